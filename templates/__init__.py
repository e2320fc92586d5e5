"""Page templates and stylesheets."""
