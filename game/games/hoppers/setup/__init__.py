"""What the set-up screen shows of Harvest Hoppers."""
