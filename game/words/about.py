"""The About page and the page on caring for real rabbits. Each section is a heading and its text."""

UNOFFICIAL = (
    "An unofficial table",
    "Harvest Table is not made or endorsed by the makers of these games. "
    "If you enjoy them here, look for the boxed games too.",
)
HOPPERS = "Harvest Hoppers", "A game by Joel Sparks, published by Snowbright Studio."
BUNNY = (
    "Bunny Farm",
    "As far as we can tell, a game published in Chinese. Our fonts cannot show its title "
    "or its designer’s name, so the README gives both in Chinese characters.",
)
FONTS = "Fonts", "Fredoka and Nunito, by their project authors, under the SIL Open Font License."
SOUNDS = (
    "Instruments",
    "From the FluidR3_GM soundfont by Frank Wen and Toby Smithe, under the MIT License.",
)

CARE_TITLE = "Caring for real rabbits"
CARE_CAPTION = "Our bunnies live on carrots and luck. Real ones need a little more."
HAY = (
    "Hay, not carrots",
    "Hay or grass should be most of every meal, with leafy greens and fresh water. "
    "Carrots are sugary, so a slice is a treat.",
)
COMPANY = (
    "A friend to lean on",
    "Rabbits get lonely. They are happiest as a neutered pair, introduced slowly. "
    "Most would rather sit beside you than be picked up.",
)
SPACE = (
    "Room to run",
    "A hutch is only a bedroom. They need safe space all day to sprint, dig, stretch up tall and hide.",
)
VET = (
    "A vet who knows rabbits",
    "Go every year for teeth and vaccinations. A rabbit that stops eating needs a vet that same day.",
)
ADOPT = (
    "Adopt, and for life",
    "Rabbits can live ten years or more. If your family is ready, a shelter may have a pair waiting for you.",
)


def version(number: str) -> str:
    return f"Version {number}"
