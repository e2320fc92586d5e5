"""Paragraphs broken into lines here, and not by WeasyPrint, so that their heights are known before they are laid out.

Lengths are in rems, the size of the body type. They match templates/hexcrawl/entries.css.
"""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup
from msgspec import Struct

from kitgen.crawl.book.runs import Run, html_of
from kitgen.draw.fonts import Face, text_width
from kitgen.press.commissions import recalled

WORD_OR_GAP = re.compile(r"\n|[ \t\r\f]+|[\d,]{1,9} (?:[cgshCGSH][pP]|silver)\b|[^ \t\r\f\n]{1,12}")
CUE_SIZE, CUE_TRACKING = 0.78, 0.02
FACES: dict[str, Face] = {"": "Regular", "i": "Italic", "test": "BoldItalic", "b i": "BoldItalic"}
CAPITALS = {"wants": 0, "cue": 0.2, "false": 0.45, "tab": 0, "pin": 0.7, "face": 0.75}
"""Styles in small capitals, each with the room that it takes beside its letters."""
MARK_ROOM = {"hex": 0.76, "die": 1, "gem": 1, "box": 1}
LABEL_MARK_ROOM, TINT_PADDING = 1.25, 0.3
PLAIN = ("", "i", "b")
TRACKINGS = (0, 0.01, 0.02)
"""How much closer a paragraph's letters may be set, in ems, to save it a short last line."""
SHORTEST_LAST_LINE = 0.15
"""As a share of a full one. A shorter one takes words from the line above."""


class Type(NamedTuple):
    size: float
    leading: float
    face: Face = "Regular"


TYPES = {
    "": Type(1, 1.21),
    "small": Type(0.89, 1.07),
    "aloud": Type(1.05, 1.28, "Italic"),
    "ground": Type(0.83, 0.92, "Italic"),
    "title": Type(2.1, 2.4, "ExtraBold"),
    "short-title": Type(1.67, 2.4, "ExtraBold"),
    "long-title": Type(1.17, 1.4, "ExtraBold"),
    "subhead": Type(1.17, 1.33, "ExtraBold"),
}


def _width(text: str, style: str, kind: Type) -> float:
    if style in CAPITALS:
        return text_width(text.upper(), CUE_SIZE, "Bold") + CUE_SIZE * CUE_TRACKING * len(text)
    if style == "beside":
        return text_width(text, TYPES["small"].size, "Italic")
    face = FACES.get(style, "Bold") if style else kind.face
    return text_width(text, kind.size, "BoldItalic" if style == "b" and kind.face == "Italic" else face)


def width_of(run: Run, kind: str = "") -> float:
    mark = MARK_ROOM.get(run.mark, LABEL_MARK_ROOM) if run.mark else 0
    return _width(run.text, run.style, TYPES[kind]) + mark + CAPITALS.get(run.style, 0)


class TypeLine(NamedTuple):
    runs: list[Run]
    end: str
    """What the break after it stands for: a space, a typed line break, or nothing."""
    snug: int = 0
    """Which of TRACKINGS it is set in."""


class Piece(Struct, gc=False):
    """Part of a word, or more often all of it."""

    run: Run
    width: float
    letters: int
    """Those that tracking moves."""


class Word(Struct, gc=False):
    gap: str
    """What stands before it."""
    pieces: tuple[Piece, ...]
    width: float
    letters: int


@lru_cache(maxsize=10_000)
def _piece(text: str, style: str, mark: str, ref: str, kind: str) -> Piece:
    run = Run(text, style, mark, ref)
    return Piece(run, width_of(run, kind), len(text) * (style not in CAPITALS))


def _words(runs: tuple[Run, ...], room: float, kind: str) -> list[Word]:
    """One that is wider than a line, as Chinese text can be, is given in pieces."""
    word: list[Piece] = []
    found = [("", word)]
    for text, style, mark, ref in runs:
        for piece in WORD_OR_GAP.findall(text):
            if piece[0] not in " \t\r\f\n":
                word.append(_piece(piece, style, mark, ref, kind))
                mark = ""
            elif word or piece == "\n":
                found.append(("\n" if piece == "\n" else " ", word := []))
    words = []
    for gap, pieces in found:
        if len(pieces) == 1:
            words.append(Word(gap, (pieces[0],), pieces[0].width, pieces[0].letters))
        elif (width := sum([piece.width for piece in pieces])) > room:
            words += [Word("" if n else gap, (each,), each.width, each.letters) for n, each in enumerate(pieces)]
        elif pieces or gap == "\n":
            words.append(Word(gap, tuple(pieces), width, sum([piece.letters for piece in pieces])))
    return words


def _joined(pieces: list[tuple[str, Run]]) -> list[Run]:
    """Into as few runs as may be. A gap goes with plain words, where there are any beside it."""
    line: list[Run] = []
    texts: list[str] = []
    last = None
    for gap, piece in pieces:
        if last and not piece.mark and last.style == piece.style and last.ref == piece.ref:
            texts[-1] += gap + piece.text
            continue
        if gap and last and last.style in PLAIN:
            texts[-1], gap = texts[-1] + gap, ""
        elif gap and piece.style not in PLAIN:
            line.append(Run(gap))
            texts.append(gap)
            gap = ""
        line.append(last := piece)
        texts.append(gap + piece.text)
    return [Run(text, run.style, run.mark, run.ref) for text, run in zip(texts, line, strict=True)]


def _filled(words: list[Word], room: float, space: float, tracking: float) -> list[list[Word]]:
    line: list[Word] = []
    lines, used = [line], 0.0
    for word in words:
        width = word.width - tracking * word.letters
        used += width + (space - tracking if word.gap and line else 0)
        if word.gap == "\n" or (line and used > room):
            lines.append(line := [])
            used = width
        line.append(word)
    return lines


def _length(line: list[Word], space: float) -> float:
    return sum([word.width + space for word in line]) - space


def _last_lines(lines: list[list[Word]]) -> list[int]:
    """The numbers of those that run over from the line above and end a passage."""
    starts = [bool(line) and line[0].gap == "\n" for line in lines] + [True]
    return [number for number in range(1, len(lines)) if starts[number + 1] and not starts[number]]


def _is_one_word(line: list[Word]) -> bool:
    """A name that is bound to its hex number counts as two."""
    return len(line) < 2 and not any("\u00a0" in piece.run.text for word in line for piece in word.pieces)


def _even_out(lines: list[list[Word]], room: float, space: float) -> None:
    for number in _last_lines(lines):
        above, last = lines[number - 1 : number + 1]
        while _is_one_word(last) or _length(last, space) < SHORTEST_LAST_LINE * room:
            if _length([above[-1], *last], space) > _length(above[:-1], space):
                break
            last.insert(0, above.pop())


@lru_cache(maxsize=2_000)
def _broken(runs: tuple[Run, ...], room: float, kind: str, is_prose: bool) -> list[TypeLine]:
    words, space, size = _words(runs, room, kind), _width(" ", "", TYPES[kind]), TYPES[kind].size
    lines, snug = _filled(words, room, space, 0), 0
    if is_prose and len(lines) > 1:
        if len(closest := _filled(words, room, space, TRACKINGS[2] * size)) < len(lines):
            closer = _filled(words, room, space, TRACKINGS[1] * size)
            lines, snug = (closer, 1) if len(closer) == len(closest) else (closest, 2)
        _even_out(lines, room, space)
    ends = [line[0].gap for line in lines[1:]] + [""]
    return [
        TypeLine(
            _joined([("" if m or not n else w.gap, p.run) for n, w in enumerate(line) for m, p in enumerate(w.pieces)]),
            end,
            snug,
        )
        for line, end in zip(lines, ends, strict=True)
    ]


def forget_lines() -> None:
    _piece.cache_clear()
    _broken.cache_clear()


def broken(runs: list[Run], room: float, kind: str = "", is_prose: bool = False) -> list[TypeLine]:
    """Prose is spared a short last line. Whatever prints it must give it its paragraph's `classes`."""
    facts = tuple(runs), room, kind, is_prose
    return recalled(facts, lambda: list(_broken(*facts)), list[TypeLine])


@dataclass
class Paragraph:
    lines: list[TypeLine]
    kind: str = ""
    """A key of TYPES."""
    cue: list[Run] = field(default_factory=list)
    hang: float = 0
    """The cue hangs this far to the left of the lines."""
    before: float = 0
    """Space above it, unless it comes first."""
    id: str = ""
    people: dict[str, bool] = field(default_factory=dict)
    """The id of each person that it names, and whether it describes them."""
    indent: float = 0
    """Of an item in a list within a list."""
    cells: list[tuple[float, "Paragraph"]] = field(default_factory=list)
    """Of a table's row, each with its width. Its own `lines` are those of the tallest."""
    is_tinted: bool = False
    """A tinted paragraph that is no table's row has a little padding."""

    @property
    def height(self) -> float:
        return len(self.lines) * TYPES[self.kind].leading + TINT_PADDING * (self.is_tinted and not self.cells)

    @property
    def tracking(self) -> str:
        snug = self.lines[0].snug if self.lines and not self.cells else 0
        return f"snug-{snug}" * bool(snug)

    @property
    def classes(self) -> str:
        return f"in-{self.kind} " * bool(self.kind) + self.tracking

    @property
    def text(self) -> str:
        return "".join("".join(run.text for run in line.runs) + line.end for line in self.lines)

    @property
    def runs(self) -> list[Run]:
        """As they were before it was broken into lines."""
        return [run for line in self.lines for run in (*line.runs, Run(line.end))]

    def html(self, reflow: bool = False) -> Markup:
        """With `reflow`, only typed line breaks are kept, for a page of another width or type."""
        if self.cells:
            whole, cell = (
                sum(width for width, _ in self.cells),
                Markup('<span class="{}" style="width: {:.2f}%">{}</span>'),
            )
            cells = Markup("").join(
                cell.format(x.tracking, 99.9 * width / whole, x.html(reflow)) for width, x in self.cells
            )
            return Markup('<span class="cells{}">{}</span>').format(" tinted" * self.is_tinted, cells)
        if reflow:
            return Markup("").join(html_of(line.runs) + line.end for line in self.lines)
        return Markup("\n").join(html_of(line.runs) for line in self.lines)

    def cut(self, count: int) -> tuple["Paragraph", "Paragraph"]:
        first, rest = ([(width, cell.cut(count)[half]) for width, cell in self.cells] for half in (0, 1))
        after = Paragraph(self.lines[count:], self.kind, hang=self.hang, indent=self.indent, cells=rest)
        return replace(self, lines=self.lines[:count], cells=first), after


def abreast(cells: list[tuple[float, Paragraph]]) -> Paragraph:
    """A table's row, from its cells and their widths."""
    tallest = max((cell for _, cell in cells), key=lambda cell: cell.height)
    people = {person: is_described for _, cell in cells for person, is_described in cell.people.items()}
    return Paragraph(tallest.lines, tallest.kind, id=max(cell.id for _, cell in cells), people=people, cells=cells)
