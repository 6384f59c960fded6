"""Starts Harvest Table."""

import sys

from game.cli import main

if __name__ == "__main__":
    if sys.argv[1:]:  # A worker always has arguments, so a double click can skip this slow import.
        from multiprocessing import freeze_support

        try:
            freeze_support()  # In an executable, a worker process does all its work in here.
        except (EOFError, OSError):
            sys.exit(1)  # The game was killed while this worker was starting, so nobody is left to tell.
    sys.exit(main())
