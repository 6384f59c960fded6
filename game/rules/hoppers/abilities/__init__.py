"""The couriers' abilities, all of them house rules."""
