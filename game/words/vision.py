"""The names of the previews that change how the whole window looks."""

VISIONS = {
    "usual": "Full colour",
    "grey": "Greyscale",
    "deuteranopia": "Deuteranopia",
    "protanopia": "Protanopia",
    "tritanopia": "Tritanopia",
}
DEFAULT_ON_SHOW = "Showing the default pack"
