"""The words of a simulation's HTML report."""

NOT_WRITTEN = "{path}: the report could not be written ({reason})."

TITLE = "{game}: simulation report"
WITH_DEFAULTS = "Games between bots, with the default maps and house numbers."
WITH_PACK = "Games between bots, with the pack “{pack}”."
GAMES = "Games"
PLAYERS = "Players"
MODE = "Mode"
AVERAGE_LENGTH = {"turns": "Turns a game", "rounds": "Rounds a game"}
ACTIONS = "Actions"
SECONDS = "Seconds to run"

EVEN = "The dashed line is an even share, {fair:.0%}. Every interval includes it."
UNEVEN = "The dashed line is an even share, {fair:.0%}. Clearly above or below it: {names}."
NO_GAMES = "no games"
WON_OF = "{label}: won {wins:,} of {games:,}"
SHARE_INTERVAL = "{low:.0%}–{high:.0%}"
STARTS = "starts"
SLOWEST = "slowest turn {seconds:.2f} s"

LENGTH = "Game length"
LENGTH_AXIS = {"turns": "Games by their number of turns", "rounds": "Games by their number of rounds"}
GAMES_OF_LENGTH = "Games: {games:,}. Length from: {length}."
MEAN = "mean {mean:.1f}"

SCORE_SOURCES = "Where the points come from"
SCORE_SOURCES_NOTE = "Average points at the end of a game."
EVERY_SEAT = "Every seat"
WINNERS = "Winners"
SOURCES = {
    "shops": "Shops",
    "two_star": "Two-Star",
    "three_star": "Three-Star",
    "tips": "Tips",
    "ability": "Ability coins",
    "buildings": "Buildings",
    "tools": "Tools",
    "fields": "Bought fields",
}

DELIVERIES = "Deliveries on the boards"
DELIVERIES_NOTE = "Average deliveries to each space, in the games that used its board."
BOARD_TOTAL = "{mean:.1f} ±{margin:.1f} a game. Games: {games:,}."
MARGIN = "±{margin:.2f}"

CARDS = "The shop"
CARDS_NOTE = (
    "A seat that is ahead can afford more, so buyers of a costly card win often whatever the card does. "
    "Compare cards of a like price. A family's free building is not a purchase."
)
FIELD = "Field"
PRICE = "price {price}, worth {points}"
BUYERS = "buyers: {count:,}"
BOUGHT = "Bought in a game"
BUYERS_WINS = "How often a buyer wins"

METHOD = (
    "Whiskers, ranges and ± are 95% intervals: Wilson's for wins, and normal ones for averages, which need "
    "some 30 games to be trusted. Bots move one seat on each game, and couriers and families are dealt "
    "evenly. Of twenty fair things, about one will look uneven by luck."
)
REPEAT = "To play the same games again with Harvest Table {version}:"
