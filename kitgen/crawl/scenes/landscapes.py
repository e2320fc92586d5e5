"""Pictures of open country."""

from kitgen.crawl.scenes import banners, land, touches
from kitgen.crawl.scenes.canvas import backdrop, boxed, choose_weather, near_corner, palette_for, travellers, zoom_for
from kitgen.crawl.scenes.composition import (
    SEASIDE,
)
from kitgen.crawl.scenes.figures import flock, ship
from kitgen.crawl.scenes.foreground import LOW, SLIGHT, TALL
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import tree
from kitgen.crawl.scenes.sky import sky
from kitgen.crawl.scenes.vistas import VISTAS, vista
from kitgen.crawl.scenes.water import open_water, river
from kitgen.draw.drawing import Drawing

THIN = 84
"""A panorama that is no higher is a banner."""


def _banner(p: Nib, country: Country, features: frozenset[str]) -> None:
    terrain, wide, high, horizon = country
    sky(p, "clear" if terrain != "desert" else "sun", wide, horizon, wide * 0.48)
    banners.far_country(p, country)
    if terrain == "water":
        open_water(p, wide, horizon, high)
    else:
        land.ground(p, country, horizon)
        banners.middle_country(p, country)
        if features & SEASIDE:
            land.shore(p, country, horizon + 4)
        elif "river" in features:
            river(p, P(wide * 0.54, horizon), P(wide * 0.58, high - 3), 2, 20)
        elif "road" in features:
            land.road(p, P(wide * 0.54, horizon), P(wide * 0.44, high - 3), 1, 14)
    banners.near_country(p, country)
    if terrain != "water":
        travellers(p, country, P(wide * p.u(0.42, 0.48), high - 7), min(17, high * 0.28), False)
        if "river" not in features:
            land.wildlife(p, terrain, P(wide * 0.58, high - 8))
    p.put(flock(p), P(wide * p.u(0.5, 0.56), 11))


def panorama(
    terrain: str,
    season: str,
    key: str,
    width: float,
    height: float,
    *,
    features: frozenset[str] = frozenset(),
    colour: bool = False,
) -> Drawing:
    """Open country, with nothing in it that the key would have to explain."""
    p, zoom = Nib(palette_for(terrain, season, frozenset(), colour), "panorama", terrain, key), zoom_for(width, height)
    wide, high, afloat = width / zoom, height / zoom, terrain == "water"
    if high <= THIN:
        _banner(p, Country(terrain, wide, high, high * p.u(0.66, 0.72)), features)
        return boxed(p, width, height)
    seaside, horizon = bool(features & SEASIDE), high * p.u(0.44, 0.6)
    country, asked = Country(terrain, wide, high, horizon), frozenset({"mist"} if p.dice.chance(20) else ())
    sky(p, choose_weather(p, asked), wide, horizon, wide * p.u(0.3, 0.6))
    dry = backdrop(p, country, features, afloat, horizon + (high - horizon) * 0.6)
    if asked:
        touches.fog(p, wide, horizon)
    spot = P(wide * p.u(0.36, 0.52), high - 7 - (high - horizon) * 0.1)
    kinds = p.dice.shuffled(kind for kind in VISTAS[terrain] if kind != "mere" or not (seaside or p.palette.snow))
    frame = p.pick(*TALL[terrain], *LOW[terrain][:2])
    if not afloat:
        split = dry + (high - dry) * 0.2
        land.middle_distance(p, country, dry, split, [(0, wide * 0.55)] if seaside else [])
        land.middle_distance(p, country, split, high - 20, [(0 if seaside else wide * 0.3, wide * 0.9)])
        if high > 130 and not seaside and frame not in TALL[terrain]:
            p.put(vista(p, kinds[1], terrain), P(wide * 0.28, split), 0.7, -1)
        if "river" in features:
            river(p, P(wide * p.u(0.42, 0.6), dry), P(spot.real + 50, high - 3), 1, 24)
        if terrain != "swamp" and ("road" in features or ("river" not in features and p.dice.chance(60))):
            spot = land.road(p, P(wide * p.u(0.42, 0.56), dry), P(spot.real - 14, high - 3), 0.4, 14)[14]
    level = dry + (high - dry) * p.u(0.42, 0.58)
    size = min(1.25, wide / 300, (level - 8) / 66) * p.u(0.86, 1)
    p.put(vista(p, kinds[0], terrain), P(wide - 8 - 74 * size, level), size)
    if afloat:
        p.put(ship(p), spot - 3j, min(1.4, high / 85))
    else:
        for x in (0.2, 0.27) if terrain in ("forest", "jungle") else ():
            tree(p, terrain, P(wide * x, high * p.u(0.84, 0.9)), min(80, high * p.u(0.3, 0.5)))
        if kinds[0] != "bivouac":
            travellers(p, country, spot, 9 + high / 50, False)
        if "river" not in features:
            land.wildlife(p, terrain, P(wide * 0.64, high - 11))
    near_corner(p, country, frame, -1, wide * 0.34)
    if high > 100:
        near_corner(p, country, SLIGHT.get(terrain, "rocks"), 1, wide * 0.22, 0.55)
    p.put(flock(p), P(wide * p.u(0.6, 0.8), max(10, horizon * 0.3)))
    return boxed(p, width, height)
