"""Alex Schroeder's Hex Describe tables: `;name`, then rows of `weight,text`."""

import re

from kitgen.rolltables.model import TEXT, Reading
from kitgen.rolltables.readers.drafts import Draft, Notes, quoted
from kitgen.rolltables.readers.inline import PICTURE, html_words, without_emphasis

ROW = re.compile(r"(\d{1,6}), ?(.*)")
NEEDS_MAP = "needs Hex Describe's map, so it is read as a plain roll"
WORDS_ONLY = "[\0"
"""Opens brackets that are to come off."""
UNSUPPORTED = [
    (r"<img\b[^<>]*>", "", PICTURE),
    (r"\[\[redirect [^\[\]]*\]\]", "", "[[redirect ...]] needs the network, and was left out"),
    (r"\[(?:here|global) ", "[", f"[here ...] or [global ...] {NEEDS_MAP}"),
    (r"\[(?:nearby|other|later|append) ", "[", f"[nearby ...], [other ...], [later ...] or [append ...] {NEEDS_MAP}"),
    (r"\[names? for (?!an? )", "[name for ", f"[name for ...] {NEEDS_MAP}"),
    (r"\[adjacent hex\]", "(a neighbouring hex)", "[adjacent hex] needs Hex Describe's map, so it is put in words"),
    (
        r"\[(?:titlecase|highlightcase) ",
        "[capitalize ",
        "[titlecase ...] is not supported, and is read as [capitalize ...]",
    ),
    (
        r"\[(?:normalize-elvish|quote) ",
        WORDS_ONLY,
        "[normalize-elvish ...] or [quote ...] is not supported: its words are kept",
    ),
    (
        r"\[(?:[^\[\]|]+\?|![^\[\]|]+)\|\|",
        WORDS_ONLY,
        "a condition with || is not supported: its words are always kept",
    ),
    (r"\|\|", "|", "[a||b] is not supported, and is read as [a|b]"),
]
"""Each form, what it is read as, and what the user is told."""
ANY_UNSUPPORTED = re.compile("|".join(pattern for pattern, _, _ in UNSUPPORTED))


def is_hex_describe(text: str) -> bool:
    return bool(re.search(r"^;[^\n;]+\n(?:[ \t]*(?:#[^\n]*)?\n){0,20}[ \t]*\d+,", text, re.M))


def read_hex_describe(text: str, source: str) -> Reading:
    notes = Notes(source)
    drafts: dict[str, Draft] = {}
    draft = None
    lines = [line.strip() for line in text.split("\n")]
    titles = {line[1:].strip() for line in lines if line.startswith(";")}
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        row = ROW.match(line)
        if line.startswith(";"):
            # Hex Describe adds to a table that is opened again.
            draft = drafts.setdefault(line[1:].strip(), Draft(number, line[1:].strip(), numbered=False))
        elif not row or draft is None:
            notes.skip(number, f"{quoted(line)} is not a row of the form weight,text under a ;name")
        elif not int(row[1]):
            notes.skip(number, f"{quoted(row[2])} has a weight of 0, so it is never rolled")
        else:
            draft.add_weighted(int(row[1]), {TEXT: _words(row[2], number, titles, notes)}, number)
    for draft in drafts.values():
        if draft.rows:
            notes.reading.tables.append(draft.table(source))
        else:
            notes.skip(draft.line, f"{quoted(draft.title)} has no rows")
    return notes.finish()


def _words(text: str, line: int, titles: set[str], notes: Notes) -> str:
    for pattern, reading, problem in UNSUPPORTED if ANY_UNSUPPORTED.search(text) else []:
        if (found := re.search(pattern, text)) and not _opens_a_title(text, found.start(), titles):
            text = re.sub(pattern, reading, text)
            notes.warn(line, problem)
    if WORDS_ONLY in text:
        text = _without_marked_brackets(text)
    return html_words(without_emphasis(text)) if re.search(r"[*_<&]|  ", text) else text.strip()


def _opens_a_title(text: str, start: int, titles: set[str]) -> bool:
    """`[other people]` is a plain reference if there is such a table."""
    name = text[start + 1 :].partition("]")[0]
    return name in titles and not name.startswith("name for")


def _without_marked_brackets(text: str) -> str:
    kept: list[str] = []
    marked: list[bool] = []
    for piece in re.split(r"(\[\0?|\])", text):
        if piece in ("[", WORDS_ONLY):
            marked.append(piece == WORDS_ONLY)
        if piece != WORDS_ONLY and not (piece == "]" and marked and marked.pop()):
            kept.append(piece)
    return "".join(kept)
