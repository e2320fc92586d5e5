"""The sheets that `kitgen sheet` offers. A game adds its own as `SHEETS: dict[str, BlankSheet]` in its `sheets.py`."""

from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from kitgen.errors import KitgenError, unknown
from kitgen.press.documents import Document

PACKAGES = ("sheets", "hexcrawl", "solitaire", "ohe", "chaos", "spend")


class BlankSheet(NamedTuple):
    about: str
    document: Callable[..., Document]
    """Called with the PrintOptions, and with those of `takes` that the user gave."""
    takes: tuple[str, ...] = ()
    """Options of `kitgen sheet`, such as `seed`."""


def _by_package() -> Iterator[dict[str, BlankSheet]]:
    for package in PACKAGES:
        if find_spec(module := f"kitgen.games.{package}.sheets"):
            yield import_module(module).SHEETS


def all_sheets() -> dict[str, BlankSheet]:
    return {name: sheet for sheets in _by_package() for name, sheet in sheets.items()}


def find_sheet(name: str) -> BlankSheet:
    """Imports no more games than it must."""
    for sheets in _by_package():
        if name in sheets:
            return sheets[name]
    raise KitgenError(f"{unknown('sheet', name, all_sheets())} To see what each is: kitgen sheet --list")
