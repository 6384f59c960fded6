"""Profiles, for any screen that seats or shows people."""

from collections.abc import Callable, Iterable

from game.album.honours import prizes
from game.album.people import People, Profile
from game.errors import BadInputError
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas


def open_people(app: App) -> People:
    """The player is told of any profile that had to be set aside."""
    people = People()
    if notices := people.set_aside_damaged():
        app.say("\n".join(notices[:3]))
    return people


def change(app: App, work: Callable[[], None]) -> bool:
    """Makes a change to the profiles, or says why not."""
    try:
        work()
    except BadInputError as error:
        app.refuse(str(error))
        return False
    return True


def text_scale_for(people: Iterable[Profile | None]) -> float:
    """The largest that any of them needs, so that nothing moves from turn to turn."""
    return max((profile.text_scale for profile in people if profile), default=1.0)


def hat_of(profile: Profile | None) -> str | None:
    """A picture's name."""
    return prizes()[profile.hat].picture if profile and profile.hat and profile.hat in prizes() else None


def bell_of(profile: Profile | None) -> str | None:
    """A sound's name."""
    return profile.bell if profile and profile.bell and profile.bell in prizes() else None


def draw_hat(canvas: Canvas, face: Box, hat: str | None) -> None:
    """Cocked on the rim of a round portrait, since most characters wear something already."""
    if hat:
        size = min(face.w, face.h)
        spot = Box.around(face.centred(size).at(0.8, 0.13), size * 0.66)
        canvas.picture(hat, spot.kept_inside(canvas.area), degrees=24, halo=True)


def draw_face(canvas: Canvas, box: Box, profile: Profile) -> None:
    canvas.picture(profile.picture, box)
    draw_hat(canvas, box, hat_of(profile))
