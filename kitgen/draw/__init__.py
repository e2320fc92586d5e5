"""Drawings: vector pictures that become SVG files or are stamped into PDFs."""
