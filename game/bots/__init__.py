"""Computer players, which choose an action from what one seat may see."""
