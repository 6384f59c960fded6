"""Text as people's editors save it."""

import json


def decoded_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark at the start; or else what Notepad calls ANSI."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
