"""The benchmark: a module for each row, measured in turns with its baseline. See docs/performance.md."""
