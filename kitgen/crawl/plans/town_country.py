"""What lies round a town: fields, wild country and water."""

from math import cos, degrees, sin

from kitgen.crawl.plans import town_stamps as stamps
from kitgen.crawl.plans.outlines import Polygon
from kitgen.crawl.plans.town_site import FLOOD, RIVER_REACH, TownSite
from kitgen.crawl.plans.town_stamps import Palette
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point

FIELD = 19
WOODED = {"forest": 0.1, "jungle": -0.2, "plains": 0.95, "hills": 0.9, "swamp": 0.9, "mountains": 1, "tundra": 1.1}
"""The lower the number, the more trees."""
FARMED_PERCENT = {"plains": 75, "hills": 55, "forest": 35}
WILD = {"hills": stamps.HILL, "mountains": stamps.CRAG, "swamp": stamps.REEDS, "desert": stamps.DUNE}


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _under_frame(site: TownSite, at: Point) -> Point:
    """The nearest point of the picture, by which to judge a field or a wood that runs on out of it."""
    return min(max(at[0], 6), site.ground.width - 6), min(max(at[1], 6), site.ground.height - 6)


def plough(art: Drawing, site: TownSite, terrain: str, palette: Palette, stream: Stream) -> None:
    """A crooked patchwork of fields, on dry ground that nothing has taken."""
    slant, reach = stream.uniform(0.15, 1.4), int(site.ground.width / FIELD / 1.6) + 1
    posts = {}
    for col in range(-reach, reach + 1):
        for row in range(-reach, reach + 1):
            east, south = divmod(stream.below(81), 9)
            x, y = col * FIELD + east, (row * FIELD + south) * 0.8
            posts[col, row] = (
                site.middle[0] + x * cos(slant) - y * sin(slant),
                site.middle[1] + x * sin(slant) + y * cos(slant),
            )
    furrows, phase = Path(), stream.uniform(0, 6)
    sown: list[Point] = []
    for col, row in posts:
        if max(col, row) == reach:
            continue
        corners: Polygon = [posts[col, row], posts[col + 1, row], posts[col + 1, row + 1], posts[col, row + 1]]
        middle = _between(corners[0], corners[2], 0.5)
        # Fields come in blocks, as they would round a farm.
        wanted = FARMED_PERCENT.get(terrain, 22) + 45 * sin(middle[0] / 45 + phase) * cos(middle[1] / 50 + phase)
        if not site.ground.has(*middle, -8):
            continue
        if not site.ground.is_free(*_under_frame(site, middle), 5.5) or wanted < 40:
            continue
        nearest = FLOOD if site.is_on_stilts else 1.02 if site.build.walled else 0.4
        if any(site.outness(corner) < nearest or site.is_wet(corner) for corner in corners):
            continue
        inner = [_between(corner, middle, 0.25) for corner in corners]
        if not all(site.ground.is_free(*_under_frame(site, at), 0) for at in inner):
            continue
        turn = stream.below(2)
        a, b, c, d = (_between(corner, middle, 0.05) for corner in corners[turn:] + corners[:turn])
        art.shape(Path().polygon([a, b, c, d]), fill=stream.pick(palette.crops), stroke=palette.furrow, width=0.35)
        lines, count = Path() if stream.chance(30) else furrows, stream.between(6, 8)
        for furrow in range(1, count):
            lines.polyline([_between(a, b, furrow / count), _between(d, c, furrow / count)])
        if lines is not furrows:
            art.shape(lines, stroke=palette.furrow, width=0.55, dash=(0.01, 1.7))
        sown += (_between(corner, middle, 0.5) for corner in corners)
    for at in sown:
        site.ground.take(*at, 5.5)
    art.shape(furrows, stroke=palette.furrow, width=0.2)


def flood(art: Drawing, site: TownSite, palette: Palette, stream: Stream) -> None:
    waters = [site.river.line(-RIVER_REACH) + site.river.line(RIVER_REACH)[::-1]] if site.river else []
    waters += [site.sea.line() + site.sea.line(site.ground.width)[::-1]] if site.sea else []
    waters += [site.spill] * bool(site.spill)
    for water in waters:
        art.shape(Path().polygon(water), stroke=BLACK, width=1.7)
    for water in waters:
        art.shape(Path().polygon(water), fill=palette.water)
    for bank in (site.river.line(-4.5), site.river.line(4.5)) if site.river else ():
        ripple = Path().polyline(point for point in bank if not site.in_sea(point))
        art.shape(ripple, stroke=palette.ripple, width=0.22, dash=(stream.between(14, 24), 3, 6, 3))
    if site.sea:
        art.shape(Path().polyline(site.sea.line(2.4)), stroke=palette.ripple, width=0.22, dash=(22, 3, 9, 3))
        heading = degrees(site.sea.facing)
        for run in site.piers:
            pier, length = Drawing(), stream.between(12, 17)
            planks = Path().rect(0, -1.9, length, 3.8)
            for plank in range(2, length, 2):
                planks.move(plank, -1.9).line(plank, 1.9)
            pier.shape(planks, fill=WHITE, stroke=BLACK, width=0.45)
            pier.place(stamps.BOAT, length - 4, stream.pick((-4.8, 4.8)), angle=stream.between(-8, 8))
            art.place(pier, *site.sea.at(run, -2), angle=heading)


def plant(art: Drawing, site: TownSite, terrain: str, palette: Palette, stream: Stream) -> None:
    """Fill what is left: a few garden trees within the town, woods or wilds without, and waves on the water."""
    ground, phase, spiky = site.ground, stream.uniform(0, 6), terrain in ("mountains", "tundra", "desert")
    bareness, crowns = WOODED.get(terrain, 1.9) * 1.3 - 0.6, Drawing()
    for row in range(int(ground.height / 6) + 2):
        for col in range(int(ground.width / 6.5) + 2):
            jitter, luck = divmod(stream.below(6400), 100)
            x, y = (col + row % 2 / 2) * 6.5 + jitter % 8 / 2 - 5, row * 6 + jitter // 8 / 2 - 3
            inside = _under_frame(site, (x, y))
            if not ground.is_free(*inside, 3):
                continue
            outness = site.outness((x, y))
            if site.in_sea((x, y), 6) or (site.is_on_stilts and outness < FLOOD + 0.1):
                if luck < 16 and (site.in_sea((x, y), -7) or site.in_spill((x, y))) and ground.is_free(x, y, 5):
                    _float(art, site, (x, y), luck)
                continue
            is_wood = sin(x / 31 + phase) + sin(y / 23 + 2 * phase) > bareness + 4 * max(0, 0.9 - outness)
            is_wood = is_wood and (outness > 1 or not site.build.walled) and ground.is_free(*inside, 5.5)
            if is_wood or luck < (12 if outness < 1 else 3):
                outline, leaves = stamps.tree(luck % 4, palette.leaves, spiky)
                scale = 1.35 + luck % 5 / 12 if is_wood else 0.95
                art.place(outline, x, y, scale=scale)
                crowns.place(leaves, x, y, scale=scale)
            elif (
                outness > (1.05 if site.build.walled else 0.8)
                and luck < 45
                and terrain in WILD
                and ground.is_free(x, y, 7)
            ):
                art.place(WILD[terrain], x, y)
                ground.take(x, y, 7)
            elif luck > 90 and (outness > 1 or not site.build.walled):
                art.place(stamps.TUFT, x, y)
    art.place(crowns)


def _float(art: Drawing, site: TownSite, at: Point, luck: int) -> None:
    """A wave, or among stilts a boat or some reeds."""
    if site.is_on_stilts and luck < 4:
        art.place(stamps.BOAT if luck < 2 else stamps.REEDS, *at, angle=(luck < 2) * at[0] * 7)
    else:
        art.place(stamps.WAVE, *at)
    site.ground.take(*at, 5)
