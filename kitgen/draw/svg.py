"""A drawing as an SVG file that needs no font installed."""

from base64 import b64encode
from xml.etree.ElementTree import Element, SubElement, tostring

from kitgen.draw.drawing import Drawing, Matrix, Path, Placed, Raster, Shape, Text
from kitgen.draw.fonts import UNITS_PER_EM, Face, outline, shape

ROOT = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "version": "1.1",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
}
STEPS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}
LINK, TRANSFORM = "xlink:href", "matrix(%.5g %.5g %.5g %.5g %.2f %.2f)"


def _outline(path: Path) -> Element:
    return Element("path", d=path.written(STEPS, start="M"))


def _transform(matrix: Matrix) -> str:
    return TRANSFORM % matrix


def _shape(mark: Shape) -> Element:
    element = _outline(mark.path)
    element.set("fill", mark.fill or "none")
    if mark.stroke:
        element.attrib |= {"stroke": mark.stroke, "stroke-width": f"{mark.width:.3g}"}
    if mark.dash:
        element.set("stroke-dasharray", " ".join(str(round(length, 2)) for length in mark.dash))
    if mark.even_odd:
        element.set("fill-rule", "evenodd")
    return element


def _image(mark: Raster) -> Element:
    kind = "png" if mark.content.startswith(b"\x89PNG") else "jpeg"
    source = f"data:image/{kind};base64,{b64encode(mark.content).decode()}"
    return Element(
        "image", {LINK: source}, x=str(mark.x), y=str(mark.y), width=str(mark.width), height=str(mark.height)
    )


def _foreign_text(mark: Text) -> Element:
    font = {"font-family": "serif", "font-size": str(mark.size), "text-anchor": "middle"}
    line = Element("text", font, x=str(mark.width / 2), transform=_transform(mark.matrix), fill=mark.colour)
    line.text = mark.text
    return line


class _Writer:
    def __init__(self, definitions: Element) -> None:
        self.definitions = definitions
        self.links: dict[Drawing | Path | tuple[int, Face], str] = {}

    def fill(self, group: Element, drawing: Drawing) -> Element:
        for mark in drawing.marks:
            if isinstance(mark, Placed):
                group.append(self._placed(mark))
            elif isinstance(mark, Text):
                group.append(self._text(mark))
            else:
                group.append(_shape(mark) if isinstance(mark, Shape) else _image(mark))
        return group

    def _define(self, thing: Drawing | Path | tuple[int, Face], element: Element) -> None:
        element.set("id", name := f"d{len(self.links)}")
        self.links[thing] = f"#{name}"
        self.definitions.append(element)

    def _text(self, mark: Text) -> Element:
        glyphs = shape(mark.text, mark.face, mark.small_caps)
        if glyphs is None:
            return _foreign_text(mark)
        scale, x, tracking = mark.size / UNITS_PER_EM, 0, round(mark.tracking * UNITS_PER_EM)
        transform = f"{_transform(mark.matrix)} scale({scale:g} {-scale:g})"
        line = Element("g", {"aria-label": mark.text}, transform=transform, fill=mark.colour)
        for glyph in glyphs:
            if data := outline(*(letter := (glyph.id, mark.face))):
                if letter not in self.links:
                    self._define(letter, Element("path", d=data))
                SubElement(line, "use", {LINK: self.links[letter], "x": str(x)})
            x += glyph.advance + tracking
        return line

    def _placed(self, mark: Placed) -> Element:
        if mark.layer:
            layer = {"id": mark.layer, "inkscape:groupmode": "layer", "inkscape:label": mark.layer}
            element = self.fill(Element("g", layer), mark.drawing)
        else:
            if mark.drawing not in self.links:
                self._define(mark.drawing, self.fill(Element("g"), mark.drawing))
            element = Element("use", {LINK: self.links[mark.drawing]})
        element.set("transform", _transform(mark.matrix))
        if mark.clip is None:
            return element
        if mark.clip not in self.links:
            (clip := Element("clipPath")).append(_outline(mark.clip))
            self._define(mark.clip, clip)
        clipped = Element("g", {"clip-path": f"url({self.links[mark.clip]})"})
        clipped.append(element)
        return clipped


def to_svg(drawing: Drawing, title: str) -> bytes:
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    svg = Element("svg", ROOT, width=f"{width}pt", height=f"{height}pt", viewBox=f"0 0 {width} {height}")
    SubElement(svg, "title").text = title
    writer = _Writer(SubElement(svg, "defs"))
    SubElement(svg, "rect", width="100%", height="100%", fill="#ffffff")
    return b'<?xml version="1.0" encoding="utf-8"?>\n' + tostring(writer.fill(svg, drawing), "unicode").encode()
