"""The words on the print-and-play sheets, and about writing them."""

from game.rules.bunny.cards import GIANT_BUNNY, WINNING_SCORE
from game.rules.hoppers.tips import FIRST_TIP, SECOND_TIP, TWO_PLAYER_TIPS

NOT_A_FOLDER = "{path} is not a folder. Choose a folder for the PDFs; nothing was written."
READ_ONLY = "{path}: the folder is read-only. Choose another for the PDFs; nothing was written."
IN_THE_WAY = (
    "{path} is in the way: Harvest Table did not print it, or it has been changed since. "
    "Move it or choose another folder; nothing was written."
)
UNWRITABLE = "{path}: cannot be written ({cause})"
TOO_MANY_CARDS = "{path}: the shop has {count} cards, and no more than {most} can be printed"

PAGE = "{game}: {title} (page {number} of {count})"
RULER = "{mm} mm at true size"
CREDITS = {
    "hoppers": "Unofficial: not the publisher's art or numbers. "
    "Harvest Hoppers is by Joel Sparks, published by Snowbright Studio.",
    "bunny": "Unofficial: not the publisher's art or numbers. "
    "Bunny Farm appears to be by Li Xiao'en (name given in pinyin).",
}

FIRST_PAGE = "Before you print"
SUBTITLE = "An unofficial print-and-play set from Harvest Table"
CONTENTS = "Pages"
MAKING = "Making it"
ADVICE = (
    "Print on one side, at 100% or “Actual size”, then measure the ruler at the foot of a page. "
    "Thick paper handles best.",
    "Where a dashed line runs down a page, fold along it with the pictures outward and glue the halves "
    "together. Each piece then has its back.",
    "Cut from mark to mark with a knife and a straightedge. Stop short of the paper's edge, "
    "and the marks stay in place for the next cut.",
)
GAME_ADVICE = {
    "hoppers": (
        "The neighborhoods fit around the pond in any order, each with its Three-Star Restaurant at the "
        "water. No Farm may touch two establishments of one kind.",
        "Each courier needs three baskets of six vegetables, and seven more to mark the Reputation Track. "
        "The rest are spares.",
        "Chaos mode needs an ordinary die. The faces around the pond show which way the Bell pushes.",
        "The rules are in Harvest Table's menu.",
    ),
    "bunny": (
        "Seeds lie on the fields, and each field's buildings go above it, along the top of the farm.",
        "Stick each row of faces on a 16 mm die. Or roll ordinary dice, and read a 5 as 2 and a 6 as 0.",
        "The rules are in Harvest Table's menu.",
    ),
}

TRUE_SIZE = "Print at 100%, not “Fit to page”."
CUT = "Cut from mark to mark."
CUT_OUTLINE = "Cut along the thin black outline."
FOLD = "Fold along the dashed line and glue the halves together. Then cut from mark to mark."
STAND_UP = (
    "Cut out the couriers, fold each into a tent at the dashed lines, and glue one flap over the other."
)
STICK = "Cut from mark to mark. Each row of faces covers one die."

NEIGHBORHOODS = "Neighborhoods"
COURIERS = "Couriers, Compost Club, pond"
TRACK = "Reputation Track"
VEGETABLES = "Vegetables"
COINS = "Coins"
ABILITIES = "Ability cards"
REST_ORDER = "Rested on day 3"
WHOSE_ABILITY = "{name} · {mode}"
TIPS_RULE = (
    f"Each day's tips, in each neighborhood: {FIRST_TIP} coins for the most deliveries so far, and "
    f"{SECOND_TIP} for the second most. Two tied for most get {SECOND_TIP} each; other ties get nothing."
)
COMPOST_RULE = (
    "For two players. Vegetables lost by Rushing, Passing or Doubling Up go here, and count for tips as one "
    f"more neighborhood. Only its leader is tipped, as in town: {TWO_PLAYER_TIPS[1]} coins on day 1, "
    f"{TWO_PLAYER_TIPS[2]} on day 2 and {TWO_PLAYER_TIPS[3]} on day 3."
)

FARMS = "Farms"
SEEDS = "Seeds"
SHOP = "Buildings and tools"
FAMILIES = "Families and odds"
CARROTS = "Carrots and dice"
FARM_NAME = "{family} Farm"
TURN = f"Sow, harvest, purchase, draw. The first to {WINNING_SCORE} points wins."
ODDS = "Harvest odds"
SHARE = "{rolls}/36"
GIANT_BUNNY_RULE = f"On a {GIANT_BUNNY}, the Giant Bunny eats every field with a {GIANT_BUNNY} on top."


def pages(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
