"""What the coach knows of Bunny Farm."""
