"""Documents become HTML, then PDF, then imposed PDF. The press knows no game."""
