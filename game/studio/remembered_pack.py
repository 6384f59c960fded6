"""The pack that was in use the last time."""

from pathlib import Path

from game.assets.pack import Pack
from game.assets.pack_files import open_pack
from game.errors import BadInputError
from game.language import tr
from game.ui.settings import Settings


def remembered_pack(settings: Settings) -> tuple[Pack, str | None]:
    """The pack; or else the default, with a sentence for the player if the pack is gone or broken."""
    try:
        return open_pack(Path(settings.pack)) if settings.pack else Pack(), None
    except BadInputError as error:
        return Pack(), tr("Your pack could not be opened, so the default is in use.\n{cause}", cause=error)
