"""What a game's `sheets.py` offers to `kitgen sheet`, as `SHEETS: dict[str, BlankSheet]`."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.press.documents import Document, PrintOptions


class BlankSheet(NamedTuple):
    about: str
    document: Callable[[PrintOptions], Document]
