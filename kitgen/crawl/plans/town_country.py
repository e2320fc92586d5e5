"""What lies round a town: fields, wild country and water."""

from math import cos, degrees, sin, tau

from kitgen.crawl.plans import town_stamps as stamps
from kitgen.crawl.plans.outlines import Polygon
from kitgen.crawl.plans.town_site import FLOOD, RIVER_REACH, TownSite
from kitgen.crawl.plans.town_stamps import Palette
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point

FIELD = 24
WOODED = {"forest": 0.1, "jungle": -0.2, "plains": 0.95, "hills": 0.9, "swamp": 0.9, "mountains": 1, "tundra": 1.1}
"""The lower the number, the more trees."""
FARMED_PERCENT = {"plains": 75, "hills": 55, "forest": 35}
WILD = {"hills": stamps.HILL, "mountains": stamps.CRAG, "swamp": stamps.REEDS, "desert": stamps.DUNE}


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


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
    for col, row in posts:
        if max(col, row) == reach:
            continue
        corners: Polygon = [posts[col, row], posts[col + 1, row], posts[col + 1, row + 1], posts[col, row + 1]]
        middle = _between(corners[0], corners[2], 0.5)
        # Fields come in blocks, as they would round a farm.
        wanted = FARMED_PERCENT.get(terrain, 22) + 45 * sin(middle[0] / 45 + phase) * cos(middle[1] / 50 + phase)
        if not site.ground.is_free(*middle, 4.5) or not stream.chance(int(wanted * 1.3)):
            continue
        if any(
            site.outness(corner) < (FLOOD if site.is_on_stilts else 1.02) or site.is_wet(corner) for corner in corners
        ):
            continue
        turn = stream.below(2)
        a, b, c, d = (_between(corner, middle, 0.08) for corner in corners[turn:] + corners[:turn])
        art.shape(Path().polygon([a, b, c, d]), fill=stream.pick(palette.crops), stroke=palette.furrow, width=0.45)
        lines, count = Path() if stream.chance(30) else furrows, stream.between(7, 11)
        for furrow in range(1, count):
            lines.polyline([_between(a, b, furrow / count), _between(d, c, furrow / count)])
        if lines is not furrows:
            art.shape(lines, stroke=palette.furrow, width=0.55, dash=(0.01, 1.7))
        for corner in corners:
            site.ground.take(*_between(corner, middle, 0.55), 6)
    art.shape(furrows, stroke=palette.furrow, width=0.25)


def flood_water(site: TownSite, is_flooded: bool) -> Polygon:
    """All round a town on stilts, and over the low end of one that is flooded."""
    turns = [tau * step / 60 for step in range(60)]
    if site.is_on_stilts:
        return [site.edge(turn, FLOOD + 0.06 * sin(7 * turn)) for turn in turns]
    x, y = site.edge(bank.facing if (bank := site.sea or site.river) else 0.3, 0.95)
    reaches = ((turn, 44 + 7 * sin(3 * turn) + 3 * sin(8 * turn)) for turn in turns if is_flooded)
    return [(x + 1.3 * reach * cos(turn), y + reach * sin(turn)) for turn, reach in reaches]


def flood(art: Drawing, site: TownSite, spill: Polygon, palette: Palette, stream: Stream) -> None:
    waters = [site.river.line(-RIVER_REACH) + site.river.line(RIVER_REACH)[::-1]] if site.river else []
    waters += [site.sea.line() + site.sea.line(site.ground.width)[::-1]] if site.sea else []
    waters += [spill] * bool(spill)
    for water in waters:
        art.shape(Path().polygon(water), stroke=BLACK, width=1.5)
    for water in waters:
        art.shape(Path().polygon(water), fill=palette.water)
    for share in (0.93, 0.84, 0.7, 0.5) if spill else ():
        middle = _between(spill[0], spill[len(spill) // 2], 0.5)
        ripple = Path().polygon(_between(middle, point, share) for point in spill)
        art.shape(ripple, stroke=palette.ripple, width=0.25, dash=(9, 5, 3, 8))
    if site.river:
        for out in (-3.6, 0.4, 3.8):
            line = [point for point in site.river.line(out) if not site.in_sea(point)]
            art.shape(Path().polyline(line), stroke=palette.ripple, width=0.25, dash=(stream.between(6, 16), 5, 3, 7))
    if site.sea:
        for out, dash in ((2.2, ()), (5, (30, 3)), (9, (14, 5)), (14.5, (7, 8)), (22, (4, 13))):
            art.shape(Path().polyline(site.sea.line(out)), stroke=palette.ripple, width=0.25, dash=dash)
        heading = degrees(site.sea.facing)
        for run in (-36, -13, 12, 35):
            if not site.in_river(foot := site.sea.at(run, -2), 6):
                pier, length = Drawing(), stream.between(14, 22)
                planks = Path().rect(0, -1.7, length, 3.4)
                for plank in range(2, length, 2):
                    planks.move(plank, -1.7).line(plank, 1.7)
                pier.shape(planks, fill=WHITE, stroke=BLACK, width=0.4)
                pier.place(stamps.BOAT, length - 3, stream.pick((-4.6, 4.6)), angle=stream.between(-8, 8))
                art.place(pier, *foot, angle=heading)
        art.place(stamps.BOAT, *site.sea.at(stream.pick((-62, 60)), 22), scale=1.4, angle=stream.below(360))


def plant(art: Drawing, site: TownSite, terrain: str, palette: Palette, stream: Stream) -> None:
    """Fill what ground is left: garden trees within the town, and woods or wilds without."""
    ground, phase, spiky = site.ground, stream.uniform(0, 6), terrain in ("mountains", "tundra", "desert")
    bareness = WOODED.get(terrain, 1.9) * 1.3 - 0.6
    for row in range(int(ground.height / 6)):
        for col in range(int(ground.width / 6.5)):
            jitter, luck = divmod(stream.below(6400), 100)
            x, y = (col + row % 2 / 2) * 6.5 + jitter % 8 / 2, row * 6 + 2 + jitter // 8 / 2
            is_wood = sin(x / 31 + phase) + sin(y / 23 + 2 * phase) > bareness
            if luck > (82 if is_wood else 45) or not ground.is_free(x, y, 2.4) or site.in_sea((x, y), 5):
                continue
            in_town = (outness := site.outness((x, y))) < 1
            if site.is_on_stilts and outness < FLOOD + 0.1:
                if luck < 5:
                    art.place(stamps.REEDS, x, y, scale=0.8)
                continue
            if (luck < 32) if in_town else (is_wood or luck < 2):
                scale = 0.75 if in_town else 0.95 + luck % 5 / 12
                art.place(stamps.tree(luck % 4, palette.leaves, spiky), x, y, scale=scale)
            elif not in_town and terrain in WILD and ground.is_free(x, y, 7):
                art.place(WILD[terrain], x, y)
                ground.take(x, y, 7)
            elif not in_town and luck < 12:
                art.place(stamps.TUFT, x, y)
