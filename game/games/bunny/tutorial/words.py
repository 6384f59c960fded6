"""What the coach says in Bunny Farm. The figures are those of the lesson's own game."""

from game.language import Message
from game.scenes.tutorial.lesson import Line

YOUR_FARM = Message("Your farm")
WELCOME = Line(
    Message(
        "Hello, I’m Macaron! You are the Chocolate family. Grow seeds into carrots, spend carrots on "
        "points, and be the first to reach 16."
    )
)
PLACE = Line(
    Message("Every family starts with a free building, and yours is a Market. Put it on your third field."),
    Message("Any open field is allowed, but I have a plan for the third one."),
)

SOWING = Message("Sowing")
ODDS = Line(
    Message(
        "A seed is harvested when two dice add up to its number. Its blue bar shows its chances: 3 and 5 "
        "come up often, 1 and 8 hardly ever."
    )
)
SOW_ONE = Line(
    Message(
        "Pick a 5 from your hand, then your first field. "
        "A plant comes up, and the whole field takes its number."
    ),
    Message("A 5 is a good seed. Let’s keep it for your first field."),
)
SOW_MORE = Line(
    Message(
        "Each field takes one seed a turn. Sow the other 5 on your second field, and the 3 on your third."
    ),
    Message("Keep the good seeds at home: the 5 on your second field, and the 3 on your third."),
)
SOW_AWAY = Line(
    Message(
        "Your whole hand must be sown, so your neighbor gets the rest! Put the 8 on Icecream’s first field, "
        "and the 1 on the third."
    ),
    Message("Let’s cover Icecream’s best numbers: the 8 on the first field, and the 1 on the third."),
)

HARVESTING = Message("Harvest and build")
ALONE = Line(
    Message("Now for the dice. Harvest alone, and keep all your carrots. Then throw, and hope for a 5!"),
    Message("We will try that later. This time, harvest alone."),
)
HARVESTED = Line(Message("A 5! Both fields that showed a 5 were harvested, and every plant became a carrot."))
BUILD = Line(
    Message(
        "Carrots buy points. A Farmhouse gives 1 point, and 2 more carrots whenever its field is harvested. "
        "Pick it in the shop, then your first field."
    ),
    Message("That can wait. Let’s put a Farmhouse on your first field."),
)
END_TURN = Line(
    Message("A second building this turn would cost double. End your turn, and you draw five new seeds.")
)

NEIGHBORS = Message("Your neighbor")
WATCH = Line(
    Message("Next, Icecream sows and rolls. Keep watching: every roll harvests on every farm, yours too.")
)
STEAL = Line(
    Message(
        "A 3! You harvest on Icecream’s turn. That field has your Market, so you also get to steal. Take a "
        "carrot from Icecream."
    )
)
FAMILIES = Line(
    Message(
        "Each family has a trick. You can make a rival help to pay for Markets. Icecream can change the "
        "number of the Giant Bunny. Who is that? Well…"
    )
)

GIANT = Message("The Giant Bunny")
SOW_FOUR = Line(
    Message(
        "I have sown all but your 4. It is the likeliest total, but it calls the Giant Bunny! Put it on "
        "Icecream’s first field."
    ),
    Message("Icecream’s first field is full of plants. That is the place for a 4!"),
)
ROLL_FOUR = Line(
    Message("Now harvest alone, and hold on to your ears."), Message("Roll both dice yourself this time.")
)
EATEN = Line(
    Message(
        "Munch! On a 4 he eats every field that shows a 4, and nobody is paid. Only a Church keeps a field "
        "safe."
    )
)

EXPANDING = Message("More land")
EXPAND = Line(
    Message(
        "You may open a field instead of building. It costs 3 carrots, gives 1 point, and grows one more "
        "crop. Open your fourth field."
    ),
    Message("Buildings are good too, but let’s open your fourth field."),
)
END_AGAIN = Line(Message("The fifth field would cost double this turn, so it can wait. End your turn."))

TOGETHER = Message("Harvest together")
HARVEST_TOGETHER = Line(
    Message(
        "A round later, your seeds are sown. Try harvesting together: everyone rolls one die, and you pick "
        "whose to add to yours."
    ),
    Message("You know that one already. Try harvesting together."),
)
PARTNER = Line(
    Message("With more players you would have a choice. Your 2 and Icecream’s 4 make 6: take that die.")
)
SHARED = Line(
    Message(
        "Four seeds made four carrots, and your partner got half. The 2 from your Farmhouse are all yours."
    )
)
TOOL = Line(
    Message(
        "The third thing to buy is a tool, which helps your whole farm. Buy the Tractor: it rolls three "
        "dice, and you keep two."
    ),
    Message("Let’s try a tool this time: the Tractor."),
)

WINNING = Message("Sixteen points")
WINNING_BUY = Line(
    Message(
        "Let’s skip ahead. You have 12 points and a heap of carrots, and a Church is worth 4. Build it "
        "where the arrow shows!"
    ),
    Message("Only a Church wins right now, on a field where it knocks nothing down. Follow the arrow."),
)
WON = Line(
    Message("Sixteen points: you win at once! In a real game, point at anything to have it explained.")
)
