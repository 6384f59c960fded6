"""Which pack is in use, and remembering it."""

from pathlib import Path

from game.assets.pack import Pack
from game.assets.pack_files import open_pack
from game.errors import BadInputError
from game.language import tr
from game.ui.app import App


def choose_pack(app: App, path: Path | None) -> None:
    """None is the default. If the pack cannot be opened, nothing changes."""
    try:
        pack = open_pack(path) if path else Pack()
    except BadInputError as error:
        app.refuse(str(error))
    else:
        app.say(
            tr("Now using the pack {name}.", name=path.name) if path else tr("Now using the default pack.")
        )
        adopt_pack(app, pack)


def adopt_pack(app: App, pack: Pack) -> None:
    app.chosen_pack = pack
    app.use_pack(pack)
    remember_pack(app)


def remember_pack(app: App) -> None:
    source = app.chosen_pack.source
    # A name that is not valid Unicode cannot go into the settings file.
    app.settings.pack = str(source).encode(errors="replace").decode() if source else None
    app.settings_changed()


def compare(app: App) -> None:
    if app.chosen_pack.own is None:
        app.refuse(tr("This is the default pack. Choose another in the Studio to compare the two."))
    else:
        app.use_pack(app.chosen_pack if app.comparing else Pack())
