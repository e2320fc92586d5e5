"""All game text, as Markdown tables."""
