"""The saved campaign: its records, its storage and its revisions."""
