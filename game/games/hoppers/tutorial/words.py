"""What the coach says in Harvest Hoppers. The figures are those of the lesson's own game."""

from game.language import Message
from game.scenes.tutorial.lesson import Line

FIRST_RIDE = Message("Your first delivery")
WELCOME = Line(
    Message(
        "Hello, I’m Clover! You are Pip, and you bring vegetables to town by bicycle. The courier with the "
        "best score after three days wins."
    )
)
START = Line(
    Message("Every courier starts at a Farm. Choose the one under the arrow."),
    Message("That Farm is fine too, but I have a route in mind. Take the one under the arrow."),
)
BASKET = Line(Message("This is your basket. Your six carrots must last all day."))
COAST = Line(
    Message(
        "A turn begins with a ride. Moving one space is a Coast, and it is free. Coast to the Café next door."
    ),
    Message("Let’s start gently, with the Café under the arrow."),
)
DELIVER = Line(
    Message("After riding, you may leave a carrot where you stopped. Press Deliver."),
    Message("This Café would love a carrot. Press Deliver."),
)

RUSHING = Message("In a Rush")
TRACK = Line(
    Message(
        "That earned 1 point of Reputation. Each kind of shop pays more every time: your next Café adds 2, "
        "and your third adds 3!"
    )
)
RUSH = Line(
    Message(
        "Another Café is three spaces away. A Rush goes 2 or 3 spaces, but one carrot bounces out. Rush "
        "there!"
    ),
    Message("A second Café is worth more than a first of anything near. Rush to the arrow."),
)
DELIVER_AGAIN = Line(
    Message("Oops, there goes a carrot! It was worth it, though. Deliver to your second Café."),
    Message("After all that pedalling? Press Deliver and take your 2 points."),
)

PASSING = Message("Too late!")
SERVED = Line(
    Message(
        "Barley has just delivered to this Diner, so it has shut. Each place takes only one delivery a day."
    )
)
COAST_THROUGH = Line(
    Message("The Diner is on our way to something better, and couriers may share a space. Coast there."),
    Message("Trust me: something good lies just beyond the Diner."),
)
PASS = Line(Message("You cannot deliver here today, so you must Pass. Press Pass, and watch your basket."))
FLIPPED = Line(
    Message(
        "One carrot has flipped over. Pass again and it falls out! But if you deliver next, it is the one "
        "you hand over, and nothing is lost."
    )
)

STARS = Message("Starred restaurants")
LOCKED = Line(
    Message(
        "Starred restaurants pay best, but they wait. Three stars need three deliveries in their "
        "neighborhood today. This one needs two more."
    )
)
THREE_STARS = Line(
    Message("Anyone’s deliveries count, so Barley has helped you to open this one. Coast there and Deliver."),
    Message("The Three-Star Restaurant is open, and pays 3. Follow the arrow!"),
)
TWO_STARS = Line(
    Message(
        "Two stars need only two deliveries. You have two carrots left: one to drop and one to sell. Rush "
        "there and Deliver."
    ),
    Message("The Two-Star Restaurant pays 2. Follow the arrow!"),
)

EVENING = Message("Rest and tips")
REST = Line(
    Message(
        "Your basket is empty, so you Rest. Jump to any free Farm: tomorrow you start there. Take this one."
    ),
    Message("Any free Farm is allowed. I need you at this one for tomorrow’s lesson."),
)
TIPS = Line(
    Message(
        "Once everyone rests, each neighborhood pays tips: 5 coins for the most deliveries there, and 3 for "
        "the second most. The signs show who leads. Watch!"
    )
)
TIPS_PAID = Line(
    Message(
        "You got 3 coins for a second place, and 3 for sharing a first place. Each coin is a point, and "
        "your deliveries count again every evening."
    )
)

NEW_DAY = Message("A new day")
NEVER_TWICE = Line(
    Message(
        "Baskets are full, and the shops are open again. But this Café, with your crate at its door, stays "
        "shut to you: you never deliver to the same place twice."
    )
)
RIVALS_TOKEN = Line(
    Message("Barley served this Bakery yesterday, but it is open to you. Rush there and Deliver."),
    Message("Let’s try the Bakery that Barley served yesterday. Follow the arrow."),
)

LAST_DAY = Message("The last evening")
LAST_RIDE = Line(
    Message(
        "Let’s skip to the end of day 3. Barley is ahead, and you have one carrot left. Coast to the arrow "
        "and Deliver."
    ),
    Message("Every point counts now, and the arrow shows a good delivery."),
)
LAST_REST = Line(
    Message(
        "On the last day you need no Farm: just press Rest. If scores tie, whoever rested first today wins."
    )
)
WON = Line(
    Message(
        "Your score holds your Reputation and your coins, and it is the highest. You are the Star Courier! "
        "Games for two add a few twists: see the rule book."
    )
)
