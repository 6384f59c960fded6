"""The rules of Bunny Farm. A game starts from `setup.BunnySetup`; `turn` has the order of play."""
