"""Finding every mistake in maps and packs at once. Start from `run.check`."""
