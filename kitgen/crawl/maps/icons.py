"""Icons for places, on the map and in headings."""

import re
from functools import cache

from kitgen.crawl.maps.palette import Palette, palette_of
from kitgen.crawl.maps.pictures import EXTRAS, SETTLEMENTS, SIGNPOST
from kitgen.crawl.model.site_kinds import SITE_KINDS, kind_of
from kitgen.draw.drawing import Drawing
from kitgen.draw.pen import trace

SIDE = 24


def _pens(palette: Palette) -> dict[str, tuple[str | None, str | None, float]]:
    """Fill, stroke and width."""
    ink = palette.ink
    bodies = {
        "w": palette.stone, "s": palette.shade, "y": palette.gold, "r": palette.roof,
        "b": palette.shallows, "g": palette.leaves[0],
    }  # fmt: skip
    return {pen: (fill, ink, 0.85) for pen, fill in bodies.items()} | {
        "k": (ink, None, 0),
        "a": (palette.roof, None, 0),
        "e": (palette.stone, None, 0),
        "f": (palette.fronds if palette.washes else ink, ink, 0.5),
        "v": (palette.stone, ink, 0.55),
        "l": (None, ink, 0.9),
        "t": (None, ink, 0.5),
        "x": (None, palette.stone, 0.7),
    }


@cache
def picture(name: str, palette: Palette) -> Drawing:
    """Round its origin. A name that has no picture gets a signpost."""
    art, pens = Drawing(), _pens(palette)
    strokes = kind_of(name).icon or SETTLEMENTS.get(name) or EXTRAS.get(name, SIGNPOST)
    for pen, data in re.findall("([a-z])([^a-z]+)", strokes):
        fill, colour, width = pens[pen]
        art.shape(trace(data), fill=fill, stroke=colour, width=width)
    return art


@cache
def _boxed(name: str, colour: bool) -> Drawing:
    icon = Drawing(SIDE + 1, SIDE + 1)
    icon.place(picture(name, palette_of(colour)), icon.width / 2, icon.height / 2)
    return icon


def site_icon(kind: str, colour: bool = False) -> Drawing:
    return _boxed(kind if kind in SITE_KINDS else "", colour)


def settlement_icon(size: str, colour: bool = False) -> Drawing:
    return _boxed(size if size in SETTLEMENTS else "", colour)
