"""Why a table cannot be set."""

PLAYER_COUNT = "{game} is for {least} to {most} players, not {count}."
UNKNOWN_BOARD = "There is no neighborhood map called “{board}”."
TOO_FEW_BOARDS = "This town needs {count} neighborhood maps, and the pack has {found}."
TOO_MANY_BOARDS = "This town has room for {count} neighborhoods, not {chosen}."
NO_TOWN = (
    "No {count} of these neighborhoods fit together: in every order, a Farm touches two establishments "
    "of one kind. Move a Farm or the shops beside it, or add another map."
)
NO_TOWN_WITH = (
    "No town of {count} neighborhoods can hold {boards}: in every order, a Farm touches two "
    "establishments of one kind. Move a Farm or the shops beside it, or choose other maps."
)
