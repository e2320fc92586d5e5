"""Draws the plan of a settlement."""

from cmath import rect
from math import dist, tau

from kitgen.crawl.plans.town_buildings import dry_streets, fortify, pave, raise_houses, raise_landmarks
from kitgen.crawl.plans.town_country import flood, flood_water, plant, plough
from kitgen.crawl.plans.town_reading import Character
from kitgen.crawl.plans.town_sights import Sightseer
from kitgen.crawl.plans.town_site import PLAIN, RIVER_REACH, TownSite
from kitgen.crawl.plans.town_stamps import COLOUR, MONO
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point
from kitgen.draw.fonts import text_width
from kitgen.draw.space import Box
from kitgen.press.furniture import shortened

BORDER = 2.5
TITLE_SIZE, SMALLEST_TITLE, TITLE_TRACKING = 10.5, 6.5, 0.08
BADGE = 5.2


def draw_town(
    name: str,
    size: str,
    places: list[str],
    width: float,
    height: float,
    *,
    river: bool,
    shore: bool,
    roads: list[int],
    terrain: str,
    colour: bool,
    character: Character = PLAIN,
) -> Drawing:
    """The box is in points. `places` are the market, the inn, homes, and last the sights. `roads` index DIRECTIONS."""
    palette, stream = COLOUR if colour else MONO, Stream("town plan", name)
    site = TownSite(size, width, height, river, shore, roads, stream.fork("site"), character)
    streets, ground, lettering = dry_streets(site), site.ground, Drawing()
    lettered = _draw_title(lettering, site, name)
    ground.take(*site.middle, site.build.market)
    for street in streets:
        ground.take_line(street.points, street.width / 2)
    if site.river:
        ground.take_line(site.river.line(), RIVER_REACH + 1.5)
    if site.build.walled:
        ground.take_line([*site.wall, site.wall[0]], 3.4)

    roofs, sights = Drawing(), Sightseer(site, streets, palette, stream.fork("sights"))
    for sight in character.sights:
        sights.raise_sight(sight)
    homes = len(places) - len(character.sights) - 1
    landmarks = raise_landmarks(roofs, site, streets, homes, palette.landmark, stream.fork("landmarks"))
    numbered = [(site.middle, 0 if sights.has_square else 11), *((at, 7) for at in landmarks), *sights.places]
    for number, (at, reach) in enumerate(numbered, 1):
        spot = _badge_place(site, at, reach, [other for other, _ in numbered if other != at], lettered) if reach else at
        _draw_badge(lettering, number, spot)
        lettered.append(Box.around(complex(*spot), BADGE * 2, BADGE * 2))
    raise_houses(roofs, site, streets, palette, stream.fork("houses"))

    art, frame = Drawing(), Path().rect(BORDER, BORDER, width - 2 * BORDER, height - 2 * BORDER)
    art.shape(frame, fill=palette.land)
    if site.build.walled:
        art.shape(Path().polygon(site.wall), fill=palette.yard)
    if not character.is_snowbound:
        plough(art, site, terrain, palette, stream.fork("fields"))
    spill = flood_water(site, character.is_flooded)
    flood(art, site, spill, palette, stream.fork("water"))
    pave(art, site, streets, palette, stream.fork("market"))
    plant(art, site, terrain, palette, stream.fork("trees"))
    art.place(roofs)
    if site.build.walled:
        fortify(art, site, character.has_gates)
    art.place(sights.art)

    drawing = Drawing(width, height)
    drawing.place(art, clip=frame)
    drawing.shape(frame, stroke=BLACK, width=0.4)
    drawing.shape(Path().rect(0.5, 0.5, width - 1, height - 1), stroke=BLACK, width=1)
    drawing.place(lettering)
    return drawing


def _badge_place(site: TownSite, thing: Point, reach: float, others: list[Point], lettered: list[Box]) -> Point:
    """Touching its thing, clear of other lettering and other things, and on open ground if there is any."""
    taken = [box.grown(BADGE + 0.5) for box in lettered]

    def unfitness(at: complex) -> float:
        point = at.real, at.imag
        is_barred = not site.ground.has(*point, 9) or any(box.has(at) for box in taken)
        crowding = max(0, 20 - min((dist(point, other) for other in others), default=20))
        return 99 * is_barred + crowding + dist(point, thing) + 3 * (not site.ground.is_free(*point, 2))

    ring = (complex(*thing) + rect(reach + gap, tau * (step + 0.5) / 8) for gap in (3, 10) for step in range(8))
    best = min(ring, key=unfitness)
    spot = best.real, best.imag
    site.ground.take(*spot, BADGE - 1)
    return spot


def _draw_badge(drawing: Drawing, number: int, at: Point) -> None:
    drawing.shape(Path().circle(*at, BADGE), fill=WHITE, stroke=BLACK, width=0.9)
    size = 8.5 if number < 10 else 7
    drawing.text(str(number), at[0], at[1] + size / 3, size, face="Bold", align="middle")


def _draw_title(drawing: Drawing, site: TownSite, name: str) -> list[Box]:
    """The name and the north point go in the two corners where they hide the least road."""
    ground = site.ground
    name = shortened(name, SMALLEST_TITLE, ground.width / 2, TITLE_TRACKING)
    full = text_width(name, TITLE_SIZE, "Regular", True, TITLE_TRACKING)
    size = max(SMALLEST_TITLE, TITLE_SIZE * min(1, ground.width * 0.3 / max(1, full)))
    width = full * size / TITLE_SIZE + 12
    roads = [point for street in site.streets for point in street.points]

    def corners(across: float) -> list[Point]:
        spots = [(x, y) for y in (7, ground.height - 24) for x in (7, ground.width - 7 - across)]
        return sorted(spots, key=lambda at: sum(-4 < x - at[0] < across + 4 and -6 < y - at[1] < 23 for x, y in roads))

    x, y = corners(width)[0]
    drawing.shape(Path().rect(x, y, width, 17), fill=WHITE, stroke=BLACK, width=0.8)
    drawing.shape(Path().rect(x + 1.6, y + 1.6, width - 3.2, 13.8), stroke=BLACK, width=0.3)
    drawing.text(
        name, x + width / 2, y + 8.5 + size * 0.3, size, align="middle", small_caps=True, tracking=TITLE_TRACKING
    )
    ground.take_line([(x + 6, y + 8.5), (x + width + 2, y + 8.5)], 11)
    title = Box(x, y, x + width, y + 17)

    left, top = next(at for at in corners(18) if at[1] != y or abs(at[0] - x) > width)
    x, y = left + 9, top + 8.5
    drawing.shape(Path().circle(x, y, 10), fill=WHITE, stroke=BLACK, width=0.5)
    drawing.shape(Path().polygon([(x, y - 9), (x + 3, y + 0.5), (x, y - 1.5), (x - 3, y + 0.5)]), fill=BLACK)
    drawing.text("N", x, y + 7, 7, face="Bold", align="middle")
    ground.take(x, y, 12)
    return [title, Box.around(complex(x, y), 21, 21)]
