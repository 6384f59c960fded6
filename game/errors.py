"""The one error that users are meant to see."""


class BadInputError(Exception):
    """A file or an argument cannot be used. The message names it and the cause."""
