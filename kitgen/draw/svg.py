"""A drawing as an SVG file that needs no font installed."""

from base64 import b64encode
from typing import Any

import svgwrite

from kitgen.draw.drawing import Drawing, Matrix, Path, Placed, Raster, Shape, Text
from kitgen.draw.fonts import UNITS_PER_EM, Face, outline, shape

INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
STEPS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}


def _data(path: Path) -> str:
    return path.written(STEPS, start="M")


def _transform(matrix: Matrix) -> str:
    return "matrix({:.5g} {:.5g} {:.5g} {:.5g} {:.2f} {:.2f})".format(*matrix)


class _Writer:
    def __init__(self, drawing: Drawing) -> None:
        size = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
        self.svg = svgwrite.Drawing(size=[f"{side}pt" for side in size], viewBox="0 0 " + " ".join(size), debug=False)
        self.svg.update({"stroke-linecap": "round", "stroke-linejoin": "round", "xmlns:inkscape": INKSCAPE})
        self.ids: dict[Drawing | Path | tuple[int, Face], str] = {}

    def fill(self, group: Any, drawing: Drawing) -> Any:
        for mark in drawing.marks:
            if isinstance(mark, Shape):
                group.add(self._shape(mark))
            elif isinstance(mark, Text):
                group.add(self._text(mark))
            elif isinstance(mark, Raster):
                kind = "png" if mark.content.startswith(b"\x89PNG") else "jpeg"
                source = f"data:image/{kind};base64,{b64encode(mark.content).decode()}"
                group.add(self.svg.image(source, (mark.x, mark.y), (mark.width, mark.height)))
            else:
                group.add(self._placed(mark))
        return group

    def _define(self, thing: Drawing | Path | tuple[int, Face], element: Any) -> None:
        element["id"] = self.ids[thing] = f"d{len(self.ids)}"
        self.svg.defs.add(element)

    def _shape(self, mark: Shape) -> Any:
        element = self.svg.path(_data(mark.path), fill=mark.fill or "none")
        if mark.stroke:
            element.stroke(mark.stroke, f"{mark.width:.3g}")
        if mark.dash:
            element.dasharray([round(length, 2) for length in mark.dash])
        if mark.even_odd:
            element["fill-rule"] = "evenodd"
        return element

    def _text(self, mark: Text) -> Any:
        glyphs = shape(mark.text, mark.face, mark.small_caps)
        if glyphs is None:
            line = self.svg.text(mark.text, x=[mark.width / 2], transform=_transform(mark.matrix), fill=mark.colour)
            line.update({"font-family": "serif", "font-size": mark.size, "text-anchor": "middle"})
            return line
        scale = mark.size / UNITS_PER_EM
        line = self.svg.g(transform=f"{_transform(mark.matrix)} scale({scale:g} {-scale:g})", fill=mark.colour)
        line["aria-label"] = mark.text
        x = 0
        for glyph in glyphs:
            if data := outline(glyph.id, mark.face):
                if (glyph.id, mark.face) not in self.ids:
                    self._define((glyph.id, mark.face), self.svg.path(data))
                line.add(self.svg.use(f"#{self.ids[glyph.id, mark.face]}", x=x))
            x += glyph.advance + round(mark.tracking * UNITS_PER_EM)
        return line

    def _placed(self, mark: Placed) -> Any:
        if mark.layer:
            element = self.fill(self.svg.g(id=mark.layer), mark.drawing)
            element.update({"inkscape:groupmode": "layer", "inkscape:label": mark.layer})
        else:
            if mark.drawing not in self.ids:
                self._define(mark.drawing, self.fill(self.svg.g(), mark.drawing))
            element = self.svg.use(f"#{self.ids[mark.drawing]}")
        element["transform"] = _transform(mark.matrix)
        if mark.clip is None:
            return element
        if mark.clip not in self.ids:
            clip = self.svg.clipPath()
            clip.add(self.svg.path(_data(mark.clip)))
            self._define(mark.clip, clip)
        clipped = self.svg.g(clip_path=f"url(#{self.ids[mark.clip]})")
        clipped.add(element)
        return clipped


def to_svg(drawing: Drawing, title: str) -> bytes:
    writer = _Writer(drawing)
    writer.svg.set_desc(title=title)
    writer.svg.add(writer.svg.rect(size=("100%", "100%"), fill="#ffffff"))
    text: str = writer.fill(writer.svg, drawing).tostring()
    vars(writer.svg).clear()  # It refers to itself, and would keep every element until the next collection.
    return b'<?xml version="1.0" encoding="utf-8"?>\n' + text.encode()
