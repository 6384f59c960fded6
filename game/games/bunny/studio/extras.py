"""What Bunny Farm adds to the Studio's screen."""

from collections.abc import Callable

from game.assets.pack import Pack
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.bunny.pieces.cards import CARD_SHAPE, card_art, draw_card, draw_family, draw_seed
from game.games.bunny.pieces.families import character_art
from game.language import tr
from game.match.games import Game
from game.rules.bunny.cards import SEEDS, Family
from game.scenes.studio.extras import Extras, InUse
from game.ui.box import Box
from game.ui.canvas import Canvas


class BunnyExtras(Extras):
    def crowded_table(self, game: Game) -> tuple[str, str]:
        return tr("Crowded farms"), "bunny/giant/portrait"

    def in_use(self, pack: Pack) -> InUse:
        shop = load_bunny_numbers(pack).all_cards()
        return {
            **{f"art/{card_art(card)}": _card(draw_card, card, numbers) for card, numbers in shop.items()},
            **{f"art/{character_art(family, 'picture')}": _card(draw_family, family) for family in Family},
            **{
                f"art/bunny/{folder}/seed_{seed}": _card(draw_seed, seed)
                for seed in SEEDS
                for folder in ("seeds", "frames")
            },
        }


def _card(draw: Callable[..., None], *what: object) -> Callable[[Canvas, Box], None]:
    return lambda canvas, box: draw(canvas, box.centred(box.h / CARD_SHAPE, box.h), *what)
