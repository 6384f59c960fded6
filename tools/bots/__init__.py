"""Fitting and measuring the computer players."""
