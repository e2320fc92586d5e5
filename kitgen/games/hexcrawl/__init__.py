"""The hex crawl."""
