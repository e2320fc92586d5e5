"""What scenes and landscapes share: the box, the weather, the backdrop and the near corners."""

from kitgen.crawl.scenes import land
from kitgen.crawl.scenes.composition import (
    SEASIDE,
    USUAL_HEIGHT,
)
from kitgen.crawl.scenes.figures import figure, party
from kitgen.crawl.scenes.foreground import corner
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Country, Stretch
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.palette import Palette, palette
from kitgen.crawl.scenes.water import open_water, reflection
from kitgen.draw.drawing import MM, Drawing, Path, Placed

USUAL_AREA = 124 * MM * 42 * MM


def palette_for(terrain: str, season: str, asked: frozenset[str], colour: bool) -> Palette:
    season = "summer" if terrain in ("desert", "jungle") else season
    bare = season == "winter" or "snow" in asked
    snow = bare or (terrain == "tundra" and season != "summer")
    return palette(season, bare=bare, snow=snow, colour=colour, night="night" in asked)


def zoom_for(width: float, height: float) -> float:
    """A small picture has fewer things in it, and not merely finer lines."""
    return float((width * height / USUAL_AREA) ** 0.25)


def boxed(p: Nib, width: float, height: float, *, may_turn: bool = True) -> Drawing:
    zoom, is_turned = zoom_for(width, height), may_turn and not p.dice.fork("turned").chance(50)
    matrix = (-zoom, 0, 0, zoom, width, 0) if is_turned else (zoom, 0, 0, zoom, 0, 0)
    return Drawing(width, height, [Placed(p.art, matrix, Path().rect(0, 0, width, height), "")])


def choose_weather(p: Nib, asked: frozenset[str]) -> str:
    fair = p.pick("clouds", "clouds", "clouds", "sun", "sun", "still")
    return next(
        (word for word in ("storm", "night") if word in asked), "still" if asked & {"mist", "snow", "smoke"} else fair
    )


def backdrop(
    p: Nib,
    country: Country,
    features: frozenset[str],
    afloat: bool,
    foot: float,
    subject: Stretch = (0, 0),
) -> float:
    """The skyline, and the ground or water. Gives where dry land begins."""
    _, width, height, horizon = country
    open_sea = features & SEASIDE and "lake" not in features and country.terrain != "water"
    land.skyline(p, country, width * (0.56 if open_sea else 0.05), width * 0.95, subject)
    if afloat:
        open_water(p, width, horizon, height)
        return horizon
    land.ground(p, country, horizon)
    if not features & SEASIDE:
        return horizon
    beach = horizon + max(4, (foot - horizon) * 0.55)
    land.shore(p, country, beach)
    return beach + 6


def near_corner(p: Nib, country: Country, kind: str, side: int, room: float, size: float = 1) -> None:
    """`side` is -1 for the left and 1 for the right, and `room` is how far in it may reach."""
    near = corner(p, country.terrain, kind)
    size *= (country.height / USUAL_HEIGHT) ** 0.55
    size = min(size, (country.height - 6) / (9 - near.top), room / (near.right - near.left))
    x = 5 - near.left * size if side < 0 else country.width - 5 - near.right * size
    p.put(near, P(x, country.height - 3 - 9 * size), size)


def travellers(p: Nib, country: Country, at: complex, height: float, afloat: bool) -> None:
    if afloat or (country.terrain == "swamp" and not p.palette.snow):
        reflection(p, at + 0.1j * height, height * 2.4, 4)
        p.put(figure(p, "boat"), at, height / 10)
    else:
        party(p, at, height, country.terrain)
