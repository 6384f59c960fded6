"""Words of the menu and the pause."""

LEARN = "Learn to play"
SAVED_GAMES = "Saved games"
SETTINGS = "Settings"
CONTROLS = "Controls"
STUDIO = "Studio"
RABBIT_CARE = "Rabbit care"
ABOUT = "About"
QUIT = "Quit"
QUIT_TITLE = "Leave the table?"
QUIT_QUESTION = "Any unfinished game will be here when you come back."
GAME_BLURBS = {"hoppers": "Frog couriers, 2 to 6 players", "bunny": "Seeds and dice, 2 to 4 players"}

PAUSED = "Paused"
RESUME = "Resume"
SAVE_AS = "Save a copy"
SAVE_TITLE = "Name this save"
SAVED = "Saved. It is listed under Saved games."
MAIN_MENU = "Main menu"
WHO_PLAYS = "Who plays each seat"
SAVED_AS_YOU_GO = "The game is saved after every move. Continue, on the main menu, brings it back."


def continue_game(game: str, progress: str) -> str:
    return f"Continue: {game}, {progress}"
