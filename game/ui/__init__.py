"""Window, scene stack, input, focus, widgets, text and motion. Knows neither game."""
