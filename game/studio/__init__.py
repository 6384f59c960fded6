"""A designer's tools: check, simulate and print."""
