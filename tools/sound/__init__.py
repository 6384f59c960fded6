"""The scripts that build and measure everything in sounds/. See docs/sound.md."""
