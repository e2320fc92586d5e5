"""Chaos Boundary, pocket edition: 2d6 stories in any mix of eight genres."""
