"""What the set-up screen shows of Bunny Farm."""
