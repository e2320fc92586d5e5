"""OHE, the One Hero Engine: a d20 game for one player."""
