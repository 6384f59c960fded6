"""What a canvas draws with: a pack's pictures, colours and type, and what was already made of them."""

from game.assets.pack import Pack
from game.assets.sprites import Sprites
from game.assets.theme import Theme, load_theme
from game.errors import BadInputError
from game.ui.drawing_cache import DrawingCache
from game.ui.text import Typesetter


class Materials:
    def __init__(self, pack: Pack, *, blocking: bool = False) -> None:
        """With `blocking`, every picture is ready when asked for, however long it takes."""
        self.theme_problem: str | None = None
        self.theme, self.typesetter = self._type_and_colours(pack) or _theme_of(Pack())
        self.sprites = Sprites(pack, blocking=blocking)
        self.cache = DrawingCache()
        self.text_scale = 1.0
        self.drew_pixel_art = False
        self.cut_short: set[str] = set()
        """Texts that did not fit their boxes."""

    def begin_frame(self) -> None:
        if self.sprites.collect():
            self.cache.clear()  # Stand-ins may have gone into anything.
        self.cache.begin_frame()

    def forget(self) -> None:
        """Drop everything drawn so far, as after a resize."""
        self.cache.clear()
        self.sprites.cancel_orders()
        self.typesetter.forget_sizes()

    def reload(self, pack: Pack) -> None:
        """Take everything afresh. A broken theme gives way to its last good version, or the default."""
        last_good = (self.theme, self.typesetter) if pack is self.sprites.pack else None
        self.theme, self.typesetter = self._type_and_colours(pack) or last_good or _theme_of(Pack())
        self.sprites.reload(pack)
        self.forget()

    def _type_and_colours(self, pack: Pack) -> tuple[Theme, Typesetter] | None:
        self.theme_problem = None
        try:
            return _theme_of(pack)
        except BadInputError as error:
            self.theme_problem = str(error)
            return None


def _theme_of(pack: Pack) -> tuple[Theme, Typesetter]:
    theme = load_theme(pack)
    return theme, Typesetter(pack, theme.fonts)
