r"""Marked text: prose whose facts are links, such as `[Saltby](place:0606/way)` or `[light harm](harm:light)`.

The words in a mark are for whoever reads the file. Printing goes by what follows them: a kind, what it refers to, and
any form. `**` starts and ends bold, and a backslash keeps `[`, `]`, `*` or itself as text.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from kitgen.record import Marked

BOLD = "**"
NAMES = ("place", "person", "faction", "item", "river", "road", "region", "realm")
"""Kinds whose words are the name of what they refer to. A river, road or region is known by a hex that it is in."""
KINDS = (*NAMES, "creature", "test", "save", "harm", "price", "loot", "dice", "term", "cue", "italic")
PIECE = re.compile(r"\\([\\\[\]*])|\*\*|\[((?:[^\\\[\]]|\\.)*+)\]\((\w+):([^()/]*)(?:/([^()]*))?\)")
SPECIAL, ESCAPED = re.compile(r"[\\\[\]*]"), re.compile(r"\\(.)")


def literal(text: str) -> str:
    """Marked text that says just this."""
    return SPECIAL.sub(r"\\\g<0>", text)


class Mark(NamedTuple):
    kind: str
    ref: str = ""
    form: str = ""
    words: str = ""

    def __str__(self) -> str:
        if self.kind == "bold":
            return BOLD
        return f"[{literal(self.words)}]({self.kind}:{self.ref}{'/' * bool(self.form)}{self.form})"


ITALIC = str(Mark("italic"))
"""Starts and ends italics, which only a GM writes."""


@lru_cache(maxsize=8_000)
def _mark(kind: str | None, ref: str, form: str | None, words: str) -> Mark:
    return Mark(kind, ref, form or "", ESCAPED.sub(r"\1", words) if "\\" in words else words) if kind else Mark("bold")


@lru_cache(maxsize=8_000)
def pieces(text: str) -> tuple[str | Mark, ...]:
    """Plain runs and marks, in order."""
    found: list[str | Mark] = []
    run = next(parts := iter(PIECE.split(text)))
    for escaped, words, kind, ref, form, after in zip(*[parts] * 6, strict=True):
        if escaped:
            run += escaped + after
        else:
            found += run, _mark(kind, ref, form, words)
            run = after
    return tuple(filter(None, (*found, run)))


def marks_in(text: str, *kinds: str) -> list[Mark]:
    if "](" not in text and "bold" not in kinds:
        return []
    return [piece for piece in pieces(text) if isinstance(piece, Mark) and piece.kind in kinds]


def first_ref(text: str, kind: str) -> str:
    return next((mark.ref for mark in marks_in(text, kind)), "")


def words_of(text: str) -> str:
    """As it was written, with the names that it had then."""
    return "".join(piece if isinstance(piece, str) else piece.words for piece in pieces(text))


def subject_of(text: str) -> str:
    """What it opens with in bold."""
    return text.split(BOLD)[1] if text.startswith(BOLD) else ""


def with_marks_changed(text: str, change: Callable[[Mark], Mark | str]) -> str:
    """`change` gives another mark, or plain words. A text with nothing to change is left exactly as it is."""
    if "](" not in text:
        return text
    before = pieces(text)
    after = tuple([piece if isinstance(piece, str) else change(piece) for piece in before])
    return text if after == before else "".join(literal(x) if isinstance(x, str) else str(x) for x in after)


def without_bearings(text: str) -> str:
    return with_marks_changed(text, lambda mark: mark._replace(form="") if mark.form == "way" else mark)


def _holds_marked(hint: Any) -> bool:
    if hint == Marked:
        return True
    is_record = isinstance(hint, type) and issubclass(hint, Struct)
    return bool(marked_fields(hint)) if is_record else any(map(_holds_marked, get_args(hint)))


@cache
def marked_fields(kind: type) -> tuple[str, ...]:
    return tuple(name for name, hint in get_type_hints(kind, include_extras=True).items() if _holds_marked(hint))


def _gather(values: Iterable[Any], found: list[str]) -> list[str]:
    for value in filter(None, values):
        if isinstance(value, str):
            found.append(value)
        elif isinstance(value, Struct):
            _gather([getattr(value, name) for name in marked_fields(type(value))], found)
        else:
            _gather(value.values() if isinstance(value, dict) else value, found)
    return found


def texts_of(value: Any) -> list[str]:
    """Every marked text in a record, at any depth."""
    return _gather([value], [])


def change_marks(value: Any, change: Callable[[Mark], Mark | str]) -> Any:
    """In every marked text of a record, or of a list of them."""
    if isinstance(value, str):
        return with_marks_changed(value, change)
    if isinstance(value, Struct):
        for name in marked_fields(type(value)):
            setattr(value, name, change_marks(getattr(value, name), change))
    elif value:
        for key in value if isinstance(value, dict) else range(len(value)):
            value[key] = change_marks(value[key], change)
    return value
