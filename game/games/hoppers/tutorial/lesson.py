"""The lesson of Harvest Hoppers."""

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art
from game.games.hoppers.tutorial import judges, positions
from game.language import Message
from game.rules.hoppers.setup import Kind
from game.scenes.tutorial.lesson import Chapter, Lesson, Task

START = Task(
    Message(
        "Hello, I’m Clover! You are Pip the frog. You bring carrots to shops by bike. "
        "When the last day ends, whoever has the most points wins."
    ),
    Message("Pick a red Farm to start from. Any one will do."),
    judges.started,
    positions.EMPTY_TOWN,
    positions.STARTS,
)
COAST = Task(
    Message(
        "Your basket holds six carrots for the day. On your turn you ride, and then you deliver one. "
        "Riding one space is free. That is called a Coast."
    ),
    Message("Ride to a shop for free, then press Deliver."),
    judges.free_delivery,
    look="basket",
    teaches=("deliver",),
)
RUSH = Task(
    Message(
        "Shops of one kind pay more each time: 1 point, then 2, then 3. "
        "You may Rush up to three spaces to reach one, but a carrot falls out."
    ),
    Message("You have been to one Café. Now get 2 points with one delivery."),
    judges.two_points,
    positions.ONE_CAFE,
    look=("track", Kind.CAFE),
    teaches=("ride",),
)
PASS = Task(
    Message(
        "A shop takes one vegetable a day, then it shuts. You may still stop there, and pass. "
        "One pass is safe, but two in a row drop a carrot."
    ),
    Message("Drop nothing: ride next door to a shut shop, then to an open one, and deliver."),
    judges.nothing_dropped,
    positions.ALL_SHUT,
    "coast -2,2; deliver; coast 2,1; deliver",
    teaches=("shut", "pass"),
)
LOCKS = Task(
    Message(
        "Restaurants with stars pay more, but start each day locked. Deliveries in the same part of town "
        "open them, whoever makes them. The lock shows how many are still needed."
    ),
    Message("Take two turns. Open a lock, then deliver to that restaurant."),
    judges.starred_delivery,
    positions.ONE_CAFE,
    "coast -3,3; deliver; coast 2,1; deliver",
    teaches=("locks",),
)
TIPS = Task(
    Message(
        "Each color is a neighborhood, and its sign counts deliveries. At night it gives tips: "
        "5 coins for the most, 3 for the next. Every coin is a point."
    ),
    Message("Use your last carrot to get ahead of Barley in green Fernside."),
    judges.ahead_on_a_sign,
    positions.LAST_CARROT,
    look=("sign", 0),
    teaches=("tips",),
)
REST = Task(
    Message(
        "When your basket is empty, you rest at an empty Farm. Tomorrow you start from there. "
        "You may also rest early. When everyone rests, night comes."
    ),
    Message("Rest at a Farm next door to a Teahouse, ready for tomorrow."),
    judges.rested_by_a_teahouse,
    positions.EMPTY_BASKET,
    "coast -1,3; pass; rest -1,4",
    teaches=("rest",),
)
NEVER_TWICE = Task(
    Message(
        "It is day 2, and this time you slept in Mill Row. The shops are open again. "
        "But a shop with your box at its door stays shut for you: you have been there."
    ),
    Message("Get 2 points or more with one delivery."),
    judges.two_points,
    positions.NEW_DAY,
    teaches=("never_twice",),
)
COMPOST = Task(
    Message(
        "This chapter is only for games with two players. The Compost Club makes soil from dropped carrots. "
        "It tips whoever drops the most."
    ),
    Message("Get ahead at the Compost Club, and deliver a carrot too."),
    judges.compost_lead,
    positions.FOR_TWO,
    look=("sign", 3),
    teaches=("compost", "tips_for_two"),
)
DOUBLE_UP = Task(
    Message(
        "With two players only, you may deliver again where you did on another day. "
        "That is a Double Up, and it takes two carrots."
    ),
    Message("Deliver again at a shop with a round arrow: you were there yesterday."),
    judges.double_up,
    positions.SECOND_DAY_FOR_TWO,
    teaches=("double_up",),
)
WIN = Task(
    Message(
        "This short game ends tonight, and you have one carrot left. "
        "Your score is the points from shops and your tips, added up."
    ),
    Message("Look at the signs, and find the delivery that wins the game."),
    judges.won,
    positions.LAST_EVENING,
)

CHAPTERS = (
    Chapter(0, Message("Your first delivery"), "ui/icons/bicycle", (START, COAST)),
    Chapter(1, Message("In a Rush"), "ui/icons/rush", (RUSH,)),
    Chapter(2, Message("Too late!"), "hoppers/marks/flipped", (PASS,)),
    Chapter(3, Message("Stars and locks"), building_art(Kind.THREE_STAR), (LOCKS,)),
    Chapter(4, Message("Tips"), "ui/icons/coin", (TIPS,)),
    Chapter(8, Message("Time to rest"), building_art(Kind.FARM), (REST,)),
    Chapter(5, Message("A new day"), "ui/icons/sun", (NEVER_TWICE,)),
    Chapter(6, Message("Compost Club"), "ui/icons/compost", (COMPOST,)),
    Chapter(9, Message("Double Up"), building_art(Kind.CAFE), (DOUBLE_UP,)),
    Chapter(7, Message("The last evening"), "ceremony/trophy", (WIN,)),
)

LESSON = Lesson("hoppers", character_art("clover", "cheer"), CHAPTERS)
