"""Who holds sway where. Land belongs to the faction with the nearest seat or holding."""

from cmath import rect
from collections import Counter
from functools import cache
from math import ceil, radians
from string import ascii_uppercase

from kitgen.crawl.maps.chart import FINEST_SCALE, Chart
from kitgen.crawl.maps.geometry import bounds, centre
from kitgen.crawl.maps.layers import WATER_LAYERS
from kitgen.crawl.maps.ornaments import BORDER, framed
from kitgen.crawl.maps.overview import settlement_names, sketch_of
from kitgen.crawl.maps.palette import Palette, palette_of
from kitgen.crawl.maps.views import MapView, Power
from kitgen.crawl.model.grid import Cell, distance, label_of
from kitgen.draw.drawing import WHITE, Drawing, Path
from kitgen.draw.pen import blend, line, trace
from kitgen.draw.space import Box, Space
from kitgen.english import capital
from kitgen.press.furniture import shortened

HUES = ("#b5432c", "#3c6ea5", "#4c8a45", "#b98a16", "#7c529c", "#2d8a88")
HATCHINGS = (((45,), ()), ((0,), (0.01, 4.5)), ((90,), ()), ((-45,), (3, 3)), ((0,), ()), ((45, -45), ()))
"""Angles and dashes."""
ROLES = {
    "seat": "M -5.6 -6 5.6 -6 5.6 0 Q 5.2 5 0 7.4 -5.2 5 -5.6 0 Z",
    "holds": "M -4.6 -4.6 4.6 -4.6 4.6 4.6 -4.6 4.6 Z",
    "wants": "O 0 0 5 5 M 0 -5 0 -7 M 0 5 0 7 M -5 0 -7 0 M 5 0 7 0",
}
LINE, SIZE = 13.5, 7.5
SMALLEST_MAP = 60
SMALLEST_GRID = 0.45
"""At a smaller scale the hexes would muddle the hatching."""
MANY = 6
"""With more factions than this, only their seats are marked, and the key takes two columns."""


def territories(powers: list[Power], cells: list[Cell]) -> list[dict[Cell, None]]:
    """A seat wins a tie with a holding, and an earlier faction with a later."""
    posts = [(power.seat, number) for number, power in enumerate(powers)]
    posts += [(power.holds, number) for number, power in enumerate(powers)]
    lands: list[dict[Cell, None]] = [{} for _ in powers]
    for cell in cells if posts else ():
        lands[min(posts, key=lambda post: distance(post[0], cell))[1]][cell] = None
    return lands


def _hue(number: int, palette: Palette) -> str:
    return HUES[number % len(HUES)] if palette.washes else palette.ink


def _shade(art: Drawing, outline: Path, box: Box, number: int, scale: float, palette: Palette) -> None:
    hue, (angles, dash) = _hue(number, palette), HATCHINGS[number % len(HATCHINGS)]
    gap, reach = (4.5 * len(angles) + 3 * (number // len(HATCHINGS))) / scale, abs(complex(box.width, box.height)) / 2
    hatching, strokes = Drawing(), Path()
    for along in (rect(1, radians(-angle)) for angle in angles):
        for step in range(-int(reach / gap), int(reach / gap) + 1):
            line([box.middle + along * complex(end, step * gap) for end in (-reach, reach)], strokes)
    width = (1.1 if dash and dash[0] < 1 else 0.4) / scale
    hatching.shape(strokes, stroke=blend(hue, WHITE, 0.45), width=width, dash=tuple(part / scale for part in dash))
    hatching.shape(outline, stroke=blend(hue, WHITE, 0.45), width=3 / scale)
    if palette.washes:
        art.shape(outline, fill=blend(hue, palette.paper, 0.84))
    art.place(hatching, clip=outline)
    art.shape(outline, stroke=palette.ink, width=0.6 / scale)


@cache
def _badge(role: str, number: int, palette: Palette) -> Drawing:
    art, letter, hue = Drawing(), ascii_uppercase[number % 26], _hue(number, palette)
    art.shape(trace(ROLES[role]), fill=hue if role == "seat" else WHITE, stroke=hue, width=0.9)
    art.text(letter, 0, 2.4, 7.5, face="Bold", align="middle", colour=WHITE if role == "seat" else hue)
    return art


def _key(page: Drawing, powers: list[Power], roles: list[str], rows: int, top: float, palette: Palette) -> None:
    width = page.width / ceil(len(powers) / rows) if powers else 0
    step = min(60, page.width / 5)
    for number, power in enumerate(powers):
        left, y = number // rows * width, top + LINE * (number % rows + 0.5)
        swatch = Box.around(complex(left + 9, y), 16, LINE - 3)
        _shade(page, swatch.path(), swatch, number, 1, palette)
        name = shortened(capital(power.name), SIZE, width - 21 - len(roles) * step)
        page.text(name, left + 21, y + 2.6, SIZE, face="Bold")
        for column, role in enumerate(roles):
            x = left + width - (len(roles) - column) * step
            page.place(_badge(role, number, palette), x + 7, y, scale=0.8)
            page.text(f"{role} {label_of(getattr(power, role))}", x + 16, y + 2.4, 7)


def faction_map(land: MapView, colour: bool, powers: list[Power], width: float, height: float) -> Drawing:
    """Taller than `height` only if the key would leave no room for the map."""
    roles, rows = (list(ROLES), len(powers)) if len(powers) <= MANY else (["seat"], ceil(len(powers) / 2))
    key, box, palette = LINE * rows + 6, bounds(land.tiles), palette_of(colour)
    room = max(SMALLEST_MAP, height - key)
    page, art = Drawing(width, room + key), Drawing()
    scale = min((width - 2 * BORDER) / box.width, (room - 2 * BORDER) / box.height)
    chart = Chart(land, palette, box, scale) if scale >= FINEST_SCALE else sketch_of(land, palette)
    dry = [cell for cell, tile in chart.tiles.items() if not tile.wet]
    for number, cells in enumerate(territories(powers, dry)):
        outline = Path()
        for loop in chart.mesh.outlines(cells):
            line(loop, outline).close()
        if cells:
            _shade(art, outline, bounds(cells).grown(10), number, scale, palette)
    lines = (*WATER_LAYERS, "grid", "roads") if chart.detailed else ("coast", "water")
    art.place(chart.layers.window(box, tuple(name for name in lines if name != "grid" or scale >= SMALLEST_GRID)))
    taken, badges, crowd = Space(box, 1 / scale), Drawing(), Counter[Cell]()
    for role in roles:
        for number, power in enumerate(powers):
            cell = getattr(power, role)
            at = centre(cell) + (0, 13, -13, -13j, 13j)[crowd[cell] % 5] / scale
            at = Box.around(at, 16 / scale, 16 / scale).moved_into(box).middle
            crowd[cell] += 1
            badges.place(_badge(role, number, palette), at.real, at.imag, scale=1 / scale)
            taken.take(Box.around(at, 14 / scale, 14 / scale))
    art.place(settlement_names(chart, scale, taken, badged=set(crowd)))
    art.place(badges)
    frame = framed(page, art, box, complex(width / 2, box.height * scale / 2 + BORDER), scale, palette)
    _key(page, powers, roles, rows, frame.bottom + 6, palette)
    return page
