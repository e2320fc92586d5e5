"""The clue diagram: each conclusion, under the hexes that hold its clues."""

from typing import NamedTuple

from msgspec.structs import replace

from kitgen.crawl.book.blocks import Block
from kitgen.crawl.book.paragraphs import Paragraph
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.book.symbols import hexagon
from kitgen.crawl.entries.key import letter
from kitgen.crawl.entries.lines import bold, without_number
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.model.marks import subject_of
from kitgen.crawl.model.plots import Conclusion, Mystery
from kitgen.crawl.model.threads import Tie
from kitgen.draw.drawing import BLACK, Drawing, Path
from kitgen.draw.fonts import text_width
from kitgen.press.furniture import shortened

ABREAST, BETWEEN, LETTER_ROOM = 3, 0.6, 2.8
HEXES, LABELS = 4.7, 1.1
"""Heights, in rems."""
LEAST_LABEL = 7


def _label(words: str, room: float, size: float) -> tuple[str, float]:
    """With its size. One that would touch its neighbour is cut to its last word, and then set smaller."""
    words = words.removeprefix("the ")
    words = words if text_width(words, LEAST_LABEL, "Italic") <= room else words.rpartition(" ")[2]
    size = max(LEAST_LABEL, min(size, room / max(1, text_width(words, 1, "Italic"))))
    return words if text_width(words, size, "Italic") <= room + 2 else shortened(words, size, room + 4), size


class Clues(NamedTuple):
    """Drawn over one conclusion's box."""

    clues: list[Tie]
    rem: float

    def __call__(self, width: float, height: float) -> Drawing:
        art, rem, step = Drawing(width, height), self.rem, width / max(1, len(self.clues))
        radius, lines, heads = min(1.8 * rem, 0.47 * step), Path(), Path()
        middle = height - HEXES * rem + 0.3 * rem + 0.87 * radius
        for number, clue in enumerate(self.clues):
            x = step * (number + 0.5)
            tip, foot = width / 2 + (x - width / 2) * 0.5, middle + 0.87 * radius
            art.shape(hexagon(x, middle, radius), stroke=BLACK, width=0.9)
            size = min(rem, 1.6 * radius / text_width(clue.at, 1, "Bold"))
            art.text(clue.at, x, middle + 0.33 * size, size, face="Bold", align="middle")
            label, size = _label(clue.label, step - 1, 0.85 * rem)
            art.text(label, x, middle - 0.87 * radius - 0.3 * rem, size, face="Italic", align="middle")
            lines.move(x, foot).curve(x, height - 2, tip, foot, tip, height - 3)
            heads.polygon([(tip - 2.2, height - 4.2), (tip + 2.2, height - 4.2), (tip, height)])
        art.shape(lines, stroke=BLACK, width=0.7)
        art.shape(heads, fill=BLACK)
        return art


def _parted(setter: Setter, entry: Entry, text: str, indent: float) -> tuple[Paragraph, Paragraph | None]:
    """What goes in the box, and what under it. A conclusion that opens in bold has only that in the box."""
    if not (gist := subject_of(text)):
        return setter.paragraph(entry, Line(text), indent + LETTER_ROOM, "small"), None
    rest = Line(text.removeprefix(bold(gist)).strip())
    boxed = setter.paragraph(entry, Line(bold(gist)), indent + LETTER_ROOM)
    return boxed, setter.paragraph(entry, rest, indent + 0.3, "small") if rest.text else None


def _row(setter: Setter, entry: Entry, first: int, conclusions: list[Conclusion], abreast: int) -> Block:
    frame = setter.frame
    width = (frame.width - BETWEEN * (abreast - 1)) / abreast
    texts = [_parted(setter, entry, each.text, frame.width - width) for each in conclusions]
    top = HEXES + LABELS * any(clue.label for each in conclusions for clue in each.clues)
    high = max(2.2, *(gist.height for gist, _ in texts)) + 0.6
    below = max(rest.height + 0.3 if rest else 0 for _, rest in texts)
    boxes = [
        {
            "letter": letter(first + n),
            "text": gist,
            "rest": rest,
            "art": Clues(each.clues, frame.rem),
            "left": n * (width + BETWEEN),
        }
        for n, (each, (gist, rest)) in enumerate(zip(conclusions, texts, strict=True))
    ]
    data = {"boxes": boxes, "width": width, "top": top, "high": high}
    return Block("diagram", least=top + high + below + 0.3, data=data)


def unnumbered(text: str, mystery: Mystery) -> str:
    """Without the numbers of the villain's hex and the last, which the page gives once."""
    return without_number(without_number(text, mystery.heart), mystery.culprit)


def clue_diagram(setter: Setter, entry: Entry, mystery: Mystery) -> list[Block]:
    count = len(mystery.conclusions)
    abreast = 2 if count in (2, 4) or setter.frame.width < 33 else ABREAST
    conclusions = [replace(each, text=unnumbered(each.text, mystery)) for each in mystery.conclusions]
    return [_row(setter, entry, at, conclusions[at : at + abreast], abreast) for at in range(0, count, abreast)]
