"""What artists and designers edit, read through a pack."""
