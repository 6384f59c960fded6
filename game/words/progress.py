"""How far a game has got."""

DAY = "Day {day} of {days}"
SETTING_UP = "Setting up"
ROUND = "Round {round}"
WON = "{name} won"
STANDING = "{game}: {progress} (actions: {actions:,})"
SEAT_SCORE = "  Seat {seat}  {name:<12} {score:>4}"
