"""Random tables: one model, its readers, the bracket grammar, decks and names."""
