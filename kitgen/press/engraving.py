"""Drawings as PDF operators. Nothing here needs pikepdf, so a worker can do it."""

from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from weakref import WeakKeyDictionary
from zlib import compress

import msgspec

from kitgen.draw.drawing import Drawing, Matrix, Path, Placed, Raster, Shape, Text, in_tenths
from kitgen.draw.fonts import Face, plain_advance, shape

STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
PLACING = "%.5f %.5f %.5f %.5f %.2f %.2f cm"


@dataclass
class Content:
    stream: bytes = b""
    children: dict[Drawing | Text | Raster, str] = field(default_factory=dict)
    glyphs: dict[Face, dict[int, str]] = field(default_factory=dict)


_contents: WeakKeyDictionary[Drawing, Content] = WeakKeyDictionary()


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def transform(matrix: Matrix) -> str:
    return PLACING % matrix


def _stroke(points: tuple[complex, ...]) -> str:
    return (" l ".join(in_tenths(points)) + " l").replace("l", "m", 1)


def _path(path: Path) -> str:
    return "\n".join([_stroke(given) if step == "P" else STEPS[step] % given for step, given in path.steps])


def _shape(mark: Shape) -> str:
    style = f"{_rgb(mark.fill)} rg " if mark.fill else ""
    if mark.stroke:
        style += f"{_rgb(mark.stroke)} RG {mark.width:.3f} w [{' '.join(f'{part:.2f}' for part in mark.dash)}] 0 d "
    paint = ("B" if mark.stroke else "f") + "*" * mark.even_odd if mark.fill else "S" if mark.stroke else "n"
    return f"{style}{_path(mark.path)} {paint}"


def _child(child: Drawing | Text | Raster, content: Content) -> str:
    return content.children.setdefault(child, f"/X{len(content.children)}")


def _text(mark: Text, content: Content) -> str:
    glyphs = shape(mark.text, mark.face, mark.small_caps)
    if glyphs is None:
        return f"q {transform(mark.matrix)} 1 0 0 -1 0 0 cm {_child(mark, content)} Do Q"
    used, run = content.glyphs.setdefault(mark.face, {}), []
    for glyph in glyphs:
        used.setdefault(glyph.id, glyph.text)
        kern = plain_advance(glyph.id, mark.face) - glyph.advance
        run.append(f"{glyph.id:04x}>{kern}<" if kern else f"{glyph.id:04x}")
    a, b, c, d, x, y = mark.matrix
    return (
        f"BT {_rgb(mark.colour)} rg /{mark.face} {mark.size:.2f} Tf {mark.tracking * mark.size:.3f} Tc "
        f"{a:.4f} {b:.4f} {-c:.4f} {-d:.4f} {x:.2f} {y:.2f} Tm [<{''.join(run)}>] TJ ET"
    )


def _placed(mark: Placed, content: Content) -> str:
    clip = f"{_path(mark.clip)} W n " if mark.clip else ""
    return f"q {clip}{transform(mark.matrix)} {_child(mark.drawing, content)} Do Q"


def content_of(drawing: Drawing) -> Content:
    """Turn a drawing's marks into PDF operators, once for all the files that show it."""
    if drawing not in _contents:
        content, lines = Content(), ["1 J 1 j"]
        for mark in drawing.marks:
            if isinstance(mark, Shape):
                lines.append(_shape(mark))
            elif isinstance(mark, Text):
                lines.append(_text(mark, content))
            elif isinstance(mark, Raster):
                box = transform((mark.width, 0, 0, -mark.height, mark.x, mark.y + mark.height))
                lines.append(f"q {box} {_child(mark, content)} Do Q")
            else:
                lines.append(_placed(mark, content))
        content.stream = compress("\n".join(lines).encode(), 3)
        _contents[drawing] = content
    return _contents[drawing]


class Engraving(msgspec.Struct, array_like=True):
    """A drawing's content, in a form that can be saved. What it places is given by the name that its stream uses."""

    stream: bytes
    glyphs: dict[Face, dict[int, str]]
    drawings: dict[str, bytes]
    """The digest of each."""
    lines: dict[str, Text]
    rasters: dict[str, Raster]


Engravings = dict[bytes, bytes]
"""Each is packed, under its digest, after those that it places. The last is the whole picture."""


def engraved(whole: Drawing) -> Engravings:
    """Pictures that share a tree or a symbol give it the same digest, so it is stored once."""
    found: Engravings = {}

    @cache
    def digest(drawing: Drawing) -> bytes:
        content = content_of(drawing)
        children = content.children.items()
        engraving = Engraving(
            content.stream,
            content.glyphs,
            {name: digest(child) for child, name in children if isinstance(child, Drawing)},
            {name: child for child, name in children if isinstance(child, Text)},
            {name: child for child, name in children if isinstance(child, Raster)},
        )
        packed = msgspec.msgpack.encode(engraving)
        found[key := sha256(packed).digest()[:16]] = packed
        return key

    digest(whole)
    digest.cache_clear()  # It refers to itself, and would keep the drawings until the next collection.
    return found
