"""Words of the closing ceremony."""

COUNTING = "Counting up…"
TOTAL = "Total"
SCORES = "Scores"
CHART = "Chart"
STATISTICS = "Statistics"
DICE = "Dice"
REMATCH = "Rematch"
REMATCH_TIP = "The same players again. The next one goes first."
WATCH = "Watch again"
TIPS = "Tips"
ABILITY = "Ability coins"
FARM_SOURCES = {"buildings": "Buildings", "tools": "Tools", "fields": "Bought fields"}
TITLES = {"hoppers": "Star Courier of the festival", "bunny": "The finest farm in the valley"}
TIE_BROKEN = "Won the tie by resting first"
