"""HEX Solitaire, by Jeff Moore: its rules, solvers, and a book of delves rolled in advance."""
