"""Measures the chosen rows and prints one table. The exit status is 1 if a target does not hold."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tools.bench.figure import Figure, table
from tools.bench.rig import ROWS, measured_alone
from tools.packaging import predrawn


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    rows = parser.parse_args().rows or ROWS
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    predrawn.default_art()  # So that the rows which run from source have what the executable has.
    figures: list[Figure] = []
    for row in rows:
        print(f"Measuring {row} ...", file=sys.stderr)
        # A process for each row, so that none inherits another's memory or caches.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures += process.submit(measured_alone, row).result()
    print(table(figures))
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
