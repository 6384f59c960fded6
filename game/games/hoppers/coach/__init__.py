"""What the coach knows of Harvest Hoppers."""
