"""How Bunny Farm looks on the table."""
