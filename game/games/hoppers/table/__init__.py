"""How Harvest Hoppers looks on the table."""
