"""Words of the set-up screen."""

START = "Start the game"
ADD_PLAYER = "Add a player"
REMOVE = "Remove this player"
MOVE_UP = "Swap seats with the player above. Turns go down the list."
GOES_FIRST = "This player goes first."
NAME_TITLE = "What is your name?"
UNNAMED = "Add a name"
NAME_TIP = "Change the name"
AT_RANDOM = "Any family"
AT_RANDOM_TEXT = "A family is dealt at random when the game starts."
FAMILIES = "The four families"
SHUFFLE = "Shuffle"
PICK_BOARDS = "Pick boards"
PICK_TITLE = "Boards that must be in the town"
MODE = "Abilities (house rules)"
FIRST_QUESTIONS = {
    "hoppers": "Who rode a bicycle most recently? Press their bicycle: they go first.",
    "bunny": "Who looks most like a bunny? Press their paw: they go first.",
}
NO_FEWER_SEATS = "It takes two to play."


def expected_length(minutes: int) -> str:
    return f"About {minutes} minutes"


def most_boards(count: int) -> str:
    return f"This town has room for {count} boards."
