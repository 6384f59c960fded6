from game.assets.pack import Pack

CARDS = """
[new_cards.windmill]
kind = "farmhouse"
price = 4
points = 1
copies = 3
effects = { bonus = 3, refill = 1, steal = 1 }

[new_cards.wall]
name = "Old {Wall} <b>"
kind = "anywhere"
price = 2
points = 0
copies = 2
effects = { shelter = true }

[new_cards.barrow]
kind = "tool"
price = 5
points = 1
copies = 2
effects = { hand = 2, refill_bonus = 2, windfall = 3, third_die = true }
"""
COURIERS = """
[new_couriers."Dr. Zoë"]
colour = "#123456"
like = "misty"
chaos = "toss"
"""
FILES = {
    "bunny": "maps/house/bunny.toml",
    "hoppers": "maps/house/hoppers.toml",
    "names": "art/names.toml",
    "theme": "art/theme.toml",
}


def pack_with(folder, **texts):
    for name, text in texts.items():
        path = folder / "pack" / FILES[name]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return Pack(folder / "pack")
