"""Bold type for whoever a row brings on, so that a GM can find them at a glance."""

import re
from collections.abc import Iterable

from kitgen.crawl.entries.lines import bold, foe_name
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.model.marks import Mark, literal, marks_in, pieces, words_of
from kitgen.english import NUMBER_WORDS

CUED_ROWS = ("here", "truth", "trouble", "inn", "room")
MOST_CUES = 3
HOW_MANY = rf"(?:(?:{'|'.join(NUMBER_WORDS[2:])}|[\dd+]+) )?"


def _pattern(foes: Iterable[Line]) -> re.Pattern[str] | None:
    """Those foes by their whole names, singular or plural, each with any number before it."""
    names = [foe_name(foe) for foe in foes if not marks_in(foe_name(foe), "person")]
    stems = [re.escape(name) for name in (words_of(x).rstrip(".").lower().removeprefix("the ") for x in names) if name]
    return re.compile(rf"\b{HOW_MANY}(?:{'|'.join(stems)})(?:e?s)?(?![\w’-])", re.I) if stems else None


def is_named(foe: Line, lines: list[Line]) -> bool:
    if people := {mark.ref for mark in marks_in(foe_name(foe), "person")}:
        return any(mark.ref in people for line in lines for mark in marks_in(line.text, "person"))
    last_word = "".join(words_of(foe_name(foe)).rstrip(".").lower().split()[-1:])
    return any(re.search(rf"\b{re.escape(last_word)}", words_of(line.text), re.I) for line in lines)


def with_names_bold(
    text: str, kinds: tuple[str, ...], most: int = MOST_CUES, foes: re.Pattern[str] | None = None
) -> str:
    """So many marks of those kinds, each at its first mention, and the first of the `foes`."""
    parts, seen, is_bold = [], set[tuple[str, str]](), False
    for piece in pieces(text):
        is_free = not is_bold and len(seen) < most
        if isinstance(piece, Mark):
            is_bold ^= piece.kind == "bold"
            is_new = piece.kind in kinds and piece[:2] not in seen
            parts.append(bold(str(piece)) if is_new and is_free else str(piece))
            seen |= {piece[:2]} if is_new else set()
        elif is_free and foes and (found := foes.search(piece)):
            parts += [literal(piece[: found.start()]), bold(literal(found[0])), literal(piece[found.end() :])]
            foes = None
        else:
            parts.append(literal(piece))
    return "".join(parts)


def with_cues(entry: Entry, key: str, line: Line) -> Line:
    """The GM's own words are left as they are."""
    if line.form or line.cue or line.person or not key.startswith(CUED_ROWS):
        return line
    foes = _pattern(entry.lines("foes")) if key.startswith("room") else None
    return line._replace(text=with_names_bold(line.text, ("person",), foes=foes))
