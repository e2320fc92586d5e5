"""The sheets that `kitgen sheet` offers. A game adds its own as `SHEETS: dict[str, BlankSheet]` in its `sheets.py`."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from kitgen.press.documents import Document

PACKAGES = ("sheets", "hexcrawl", "solitaire", "ohe", "chaos", "spend")


class BlankSheet(NamedTuple):
    about: str
    document: Callable[..., Document]
    """Called with the PrintOptions, and with those of `takes` that the user gave."""
    takes: tuple[str, ...] = ()
    """Options of `kitgen sheet`, such as `seed`."""


def all_sheets() -> dict[str, BlankSheet]:
    modules = (f"kitgen.games.{package}.sheets" for package in PACKAGES)
    return {
        name: sheet for module in modules if find_spec(module) for name, sheet in import_module(module).SHEETS.items()
    }
