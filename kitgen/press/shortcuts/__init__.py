"""Work that WeasyPrint repeats, or that the bundled templates never need, done once or not at all.

These replace parts of it that are not public. A user's templates may ask for anything, so they get it as it is.
tests/press/test_shortcuts.py checks that pages come out the same either way.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kitgen.press.shortcuts import (
    blocks,
    borders,
    building,
    cascade,
    glyphs,
    lines,
    painting,
    paragraphs,
    reading,
    styles,
)

STAGES = (reading, cascade, styles, building, lines, paragraphs, blocks, glyphs, borders, painting)
REPLACEMENTS: list[tuple[Any, str, Any]] = [each for stage in STAGES for each in stage.REPLACEMENTS]
"""Each is a module or class, the name of something in it, and what takes its place."""


@contextmanager
def shortcuts() -> Iterator[None]:
    """For one job. Nothing that is remembered may make its pages depend on the jobs before it."""
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in REPLACEMENTS]
    for replacement in REPLACEMENTS:
        setattr(*replacement)
    try:
        yield
    finally:
        for original in originals:
            setattr(*original)
        for stage in (cascade, lines, glyphs):
            stage.forget()
