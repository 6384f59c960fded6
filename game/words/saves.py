"""What the player is told about saved games."""

DISK_FULL = "The game could not be saved, because the disk is full. Earlier saves are safe in {folder}."
READ_ONLY = "The game could not be saved, because {folder} is read-only. Earlier saves are safe."
NOT_SAVED = "The game could not be saved in {folder} ({reason}). Earlier saves are safe."
NOT_DELETED = "{path} could not be deleted ({reason})."
NOT_LISTED = "The saved games in {folder} could not be listed ({reason})."
PLAYED_ELSEWHERE = (
    "Another window has played on in this game. Nothing is lost: from here the two are saved apart."
)
