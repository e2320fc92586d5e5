"""One package for each game: its rules, and the documents that it prints."""
