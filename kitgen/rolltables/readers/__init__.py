"""Readers from people's files into the table model."""
