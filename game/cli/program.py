"""The command's name and its exit statuses."""

PROGRAM = "harvest-table"
BAD_INPUT, BAD_USAGE, INTERRUPTED, BROKEN_PIPE = 1, 2, 130, 141
