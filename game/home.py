"""The per-user folders for saves, settings, packs and caches."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "harvest-table"


def data_folder() -> Path:
    chosen = os.environ.get("HARVEST_TABLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path(APP_NAME, appauthor=False)


def origins_file() -> Path:
    """Where the artist's own files are, from which pictures came into packs."""
    return data_folder() / "origins.json"


def cache_folder() -> Path:
    chosen = os.environ.get("HARVEST_TABLE_HOME")
    return Path(chosen, "cache") if chosen else platformdirs.user_cache_path(APP_NAME, appauthor=False)
