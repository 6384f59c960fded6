"""A pack that was painted before the table had crops and moods still shows its own art."""

import shutil

import pygame
import pytest

from game.assets.pack import Pack
from game.assets.sprites import Sprites
from game.games.bunny.pieces.own_art import crop_art, family_art
from game.rules.bunny.phase import Phase
from game.studio.check.names import unused_files
from tests.games.bunny.positions import record_where

MAGENTA = 255, 0, 255


def painted(folder, *names):
    for name in names:
        path = folder / "art" / "bunny" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture = pygame.Surface((60, 60))
        picture.fill(MAGENTA)
        pygame.image.save(picture, path)
    return Pack(folder)


@pytest.mark.parametrize(
    "name",
    ["seeds/seed_{seed}", "frames/seed_{seed}", "farm/field", "cards/{card}", "families/{family}/picture"],
)
def test_a_repainted_picture_shows_on_the_farm(launch, tmp_path, name):
    record = record_where(lambda match: match.state.phase is Phase.HARVEST, players=2)
    farm = launch(record).app.scene.match.state.farms[0]
    card = next(built.cards[0] for built in farm.buildings if built.cards)
    player = launch(
        record, pack=painted(tmp_path, name.format(seed=farm.piles[0][-1], card=card, family=farm.family))
    )
    yard = player.look().subsurface(player.app.scene.view.stage.layout.yards[0].box)
    assert pygame.mask.from_threshold(yard, MAGENTA, (8, 8, 8, 255)).count() > 500


def test_a_new_picture_is_used_unless_only_the_older_one_was_repainted(tmp_path):
    painted(tmp_path, "seeds/seed_1", "seeds/seed_2", "crops/crop_2", "families/biscuit/picture")
    shutil.copy(Pack().picture("bunny/seeds/seed_3"), tmp_path / "art" / "bunny" / "seeds")
    pack = Pack(tmp_path)
    assert [crop_art(Sprites(pack), seed) for seed in (1, 2, 3)] == [
        "bunny/seeds/seed_1",
        "bunny/crops/crop_2",
        "bunny/crops/crop_3",
    ]
    assert family_art(pack, "biscuit", "scared") == "bunny/families/biscuit/picture"
    assert family_art(pack, "macaron", "scared") == "bunny/families/macaron/scared"


def test_check_warns_of_the_pip_that_seeds_no_longer_show(tmp_path):
    (tmp_path / "art" / "ui").mkdir(parents=True)
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "art" / "ui" / "pip.png")
    [unused] = unused_files(Pack(tmp_path))
    assert "pip.png: an earlier version drew this picture" in unused.sentence
