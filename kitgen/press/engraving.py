"""Drawings as PDF operators."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from io import BytesIO
from weakref import WeakKeyDictionary
from zlib import compress

import msgspec

from kitgen.draw.drawing import Drawing, Matrix, Path, Placed, Raster, Shape, Text
from kitgen.draw.fonts import Face, plain_advance, shape
from kitgen.press.pieces import Key, Piece, Pieces, form, glyph_list, key_of

STEPS = {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c ", "Z": "h "}
PLACING = "%.5f %.5f %.5f %.5f %.2f %.2f cm"
COMPRESSION = 2
"""The next level takes a third longer, and saves 3%."""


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


def _path(path: Path) -> str:
    return path.written(STEPS, move="m ", line="l ")


def _shape(mark: Shape) -> str:
    style = f"{_rgb(mark.fill)} rg " if mark.fill else ""
    if mark.stroke:
        style += f"{_rgb(mark.stroke)} RG {mark.width:.3f} w [{' '.join(f'{part:.2f}' for part in mark.dash)}] 0 d "
    paint = ("B" if mark.stroke else "f") + "*" * mark.even_odd if mark.fill else "S" if mark.stroke else "n"
    return f"{style}{_path(mark.path)}{paint}"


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
    clip = f"{_path(mark.clip)}W n " if mark.clip else ""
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
        content.stream = compress("\n".join(lines).encode(), COMPRESSION)
        _contents[drawing] = content
    return _contents[drawing]


class Engraving(msgspec.Struct):
    """A drawing as a form. Pictures that share a tree or a symbol give it the same key, so it is stored once."""

    key: Key
    pieces: Pieces
    lines: list[Text]
    """Those that the bundled typeface cannot set. It needs a piece under the `line_key` of each."""


def line_key(line: Text) -> Key:
    return sha256(msgspec.msgpack.encode((line.text, line.size, line.face, line.colour, line.width))).digest()[:16]


def _image(content: bytes) -> Piece:
    """A JPEG is stored as it is."""
    from PIL import Image

    with Image.open(BytesIO(content)) as image:
        is_jpeg = (image.format, image.mode) == ("JPEG", "RGB")
        stream, coding = (content, b"DCT") if is_jpeg else (compress(image.convert("RGB").tobytes()), b"Flate")
        head = b"<</Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8" % image.size
    return Piece(head + b"/Filter/%sDecode/Length %d>>" % (coding, len(stream)), stream=stream)


def engraved(whole: Drawing, elsewhere: Callable[[Drawing], Key | None] = lambda drawing: None) -> Engraving:
    """`elsewhere` gives the key of any drawing within it that is engraved on its own."""
    found = Engraving(b"", {}, [])

    @cache
    def key(item: Drawing | Text | Raster) -> Key:
        if isinstance(item, Text):
            found.lines.append(item)
            return line_key(item)
        if isinstance(item, Raster):
            piece = _image(item.content)
        elif known := elsewhere(item):
            return known
        else:
            content = content_of(item)
            children = {name: key(child) for child, name in content.children.items()}
            glyphs = {face: glyph_list(used.items()) for face, used in content.glyphs.items()}
            piece = form(content.stream, children, glyphs)
        found.pieces[digest := key_of(piece)] = piece
        return digest

    found.key = key(whole)
    key.cache_clear()  # It refers to itself, and would keep the drawings until the next collection.
    return found
