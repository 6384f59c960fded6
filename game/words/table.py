"""Sentences of the frame that both games are played in."""

LOG = "Log"
RULES = "Rules"
MENU = "Pause"
UNDO = "Undo"
REDO = "Redo"
HINT = "Hint"
UNDO_TIP = "Take back your last choice, as far as the last die or card."
HINT_TIP = "See what the Hard bot would do, and why."
UNDO_TITLE = "Take back a move?"
NOTHING_TO_UNDO = "There is nothing to undo. Dice and cards that were seen stay as they fell."
NOTHING_TO_REDO = "There is nothing to redo."
NO_HINT_NOW = "Hints are for when a person is to choose."
WAIT_FOR_CHANCE = "Wait for the dice and the cards."
END_TURN_FIRST = "This turn is over. Press End turn, or Undo."
ONLY_WATCHING = "This is a replay, so nothing can be played."


def wait_for(name: str) -> str:
    return f"It is {name}’s turn."


def undo_question(name: str) -> str:
    return f"The last move was {name}’s. Is {name} happy to take it back?"


def wins(name: str) -> str:
    return f"{name} wins!"
