"""Self-play for the network of Harvest Hoppers."""
