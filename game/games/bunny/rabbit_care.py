"""What real rabbits need, for the child who now wants one."""

from game.language import Message, tr
from game.scenes.overlays.picture_page import PicturePage, Section
from game.ui.app import App

SECTIONS = (
    Section(
        "hoppers/decor/hay_cart",
        Message("Hay, not carrots"),
        Message(
            "Hay or grass should be most of every meal, with leafy greens and fresh water. "
            "Carrots are sugary, so a slice is a treat."
        ),
    ),
    Section(
        "bunny/families/macaron/cheer",
        Message("A friend to lean on"),
        Message(
            "Rabbits get lonely. They are happiest as a neutered pair, introduced slowly. "
            "Most would rather sit beside you than be picked up."
        ),
    ),
    Section(
        "bunny/giant/hop_2",
        Message("Room to run"),
        Message(
            "A hutch is only a bedroom. They need safe space all day to sprint, dig, stretch up tall "
            "and hide."
        ),
    ),
    Section(
        "bunny/farm/shield",
        Message("A vet who knows rabbits"),
        Message(
            "Go every year for teeth and vaccinations. A rabbit that stops eating needs a vet that same day."
        ),
    ),
    Section(
        "bunny/cards/farmhouse",
        Message("Adopt, and for life"),
        Message(
            "Rabbits can live ten years or more. If your family is ready, a shelter may have a pair "
            "waiting for you."
        ),
    ),
)


class RabbitCare(PicturePage):
    def __init__(self, app: App) -> None:
        caption = tr("Our bunnies live on carrots and luck. Real ones need a little more.")
        super().__init__(app, tr("Caring for real rabbits"), "title/rabbit_care", caption, SECTIONS)
