"""Every sentence that a player reads, whole and ready to translate."""
