"""Self-play for Bunny Farm's network. It takes 400,000 games, so compiled code plays them."""
