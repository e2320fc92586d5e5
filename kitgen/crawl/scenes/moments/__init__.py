"""Whole pictures of something happening, each composed for one opening scene."""
