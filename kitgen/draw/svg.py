"""A drawing as an SVG file that needs no font installed."""

from base64 import b64encode
from html import escape

from kitgen.draw.drawing import Drawing, Matrix, Path, Placed, Raster, Shape, Text
from kitgen.draw.fonts import UNITS_PER_EM, Face, outline, shape

ROOT = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
    'xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" stroke-linecap="round" stroke-linejoin="round"'
)
STEPS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}
TRANSFORM = "matrix(%.5g %.5g %.5g %.5g %.2f %.2f)"
Shared = Drawing | Path | tuple[int, Face]
"""What is defined once, and used by its id: a drawing, a clipping path or a glyph."""


def _outline(path: Path, style: str = "") -> str:
    return f'<path d="{path.written(STEPS, start="M")}"{style} />'


def _transform(matrix: Matrix) -> str:
    return TRANSFORM % matrix


def _shape(mark: Shape) -> str:
    style = f' fill="{mark.fill or "none"}"'
    if mark.stroke:
        style += f' stroke="{mark.stroke}" stroke-width="{mark.width:.3g}"'
    if mark.dash:
        style += f' stroke-dasharray="{" ".join(str(round(length, 2)) for length in mark.dash)}"'
    return _outline(mark.path, style + ' fill-rule="evenodd"' * mark.even_odd)


def _image(mark: Raster) -> str:
    kind = "png" if mark.content.startswith(b"\x89PNG") else "jpeg"
    source = f"data:image/{kind};base64,{b64encode(mark.content).decode()}"
    return f'<image xlink:href="{source}" x="{mark.x}" y="{mark.y}" width="{mark.width}" height="{mark.height}" />'


def _foreign_text(mark: Text) -> str:
    return (
        f'<text font-family="serif" font-size="{mark.size}" text-anchor="middle" x="{mark.width / 2}" '
        f'transform="{_transform(mark.matrix)}" fill="{mark.colour}">{escape(mark.text, quote=False)}</text>'
    )


class _Writer:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self.ids: dict[Shared, str] = {}

    def marks(self, drawing: Drawing) -> str:
        return "".join([self._mark(mark) for mark in drawing.marks])

    def _mark(self, mark: Shape | Text | Raster | Placed) -> str:
        if isinstance(mark, Placed):
            return self._placed(mark)
        if isinstance(mark, Text):
            return self._text(mark)
        return _shape(mark) if isinstance(mark, Shape) else _image(mark)

    def _define(self, thing: Shared, tag: str, inside: str = "", attributes: str = "") -> str:
        self.ids[thing] = id = f"d{len(self.ids)}"
        self.definitions.append(f'<{tag}{attributes} id="{id}">{inside}</{tag}>')
        return id

    def _text(self, mark: Text) -> str:
        glyphs = shape(mark.text, mark.face, mark.small_caps)
        if glyphs is None:
            return _foreign_text(mark)
        scale, x, tracking = mark.size / UNITS_PER_EM, 0, round(mark.tracking * UNITS_PER_EM)
        transform, uses = f"{_transform(mark.matrix)} scale({scale:g} {-scale:g})", ""
        for glyph in glyphs:
            if data := outline(*(letter := (glyph.id, mark.face))):
                id = self.ids.get(letter) or self._define(letter, "path", attributes=f' d="{data}"')
                uses += f'<use xlink:href="#{id}" x="{x}" />'
            x += glyph.advance + tracking
        return f'<g aria-label="{escape(mark.text)}" transform="{transform}" fill="{mark.colour}">{uses}</g>'

    def _placed(self, mark: Placed) -> str:
        transform = f'transform="{_transform(mark.matrix)}"'
        if layer := mark.layer and escape(mark.layer):
            names = f'id="{layer}" inkscape:groupmode="layer" inkscape:label="{layer}"'
            element = f"<g {names} {transform}>{self.marks(mark.drawing)}</g>"
        else:
            id = self.ids.get(mark.drawing) or self._define(mark.drawing, "g", self.marks(mark.drawing))
            element = f'<use xlink:href="#{id}" {transform} />'
        if mark.clip is None:
            return element
        id = self.ids.get(mark.clip) or self._define(mark.clip, "clipPath", _outline(mark.clip))
        return f'<g clip-path="url(#{id})">{element}</g>'


def to_svg(drawing: Drawing, title: str) -> bytes:
    """It is written as text, since a tree of elements takes three times as long."""
    width, height, writer = f"{drawing.width:.2f}", f"{drawing.height:.2f}", _Writer()
    marks = writer.marks(drawing)
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        f'<svg {ROOT} width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">'
        f"<title>{escape(title, quote=False)}</title><defs>{''.join(writer.definitions)}</defs>"
        f'<rect width="100%" height="100%" fill="#ffffff" />{marks}</svg>'
    ).encode()
