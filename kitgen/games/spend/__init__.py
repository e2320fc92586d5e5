"""Spend-to-succeed: a d20 game in which stats are pools of points to spend."""
