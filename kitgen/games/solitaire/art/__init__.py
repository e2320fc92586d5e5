"""The pen-and-ink drawings of the delve book."""
