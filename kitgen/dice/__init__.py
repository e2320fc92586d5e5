"""Keyed random streams, dice notation and exact odds."""
