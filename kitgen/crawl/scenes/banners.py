"""Thin panoramas, in which the country comes near enough to fill the height."""

from kitgen.crawl.scenes import land
from kitgen.crawl.scenes.figures import ship
from kitgen.crawl.scenes.geometry import P, taper
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import bush, copse, fern, plant, reeds, species
from kitgen.crawl.scenes.props import fence, haystack
from kitgen.crawl.scenes.rocks import crag, dune, hill, mesa, mountain, shadow, stone
from kitgen.crawl.scenes.sky import cloud
from kitgen.crawl.scenes.water import reflection

GROVES = {
    "forest": ((0.08, 6), (0.27, 3), (0.75, 4), (0.92, 6)),
    "jungle": ((0.08, 6), (0.27, 3), (0.75, 4), (0.92, 6)),
    "swamp": ((0.12, 3), (0.3, 1), (0.74, 2), (0.89, 3)),
    "plains": ((0.11, 3), (0.9, 2)),
    "hills": ((0.06, 3), (0.94, 3)),
    "mountains": ((0.06, 4), (0.94, 3)),
    "tundra": ((0.07, 4), (0.94, 2)),
    "desert": ((0.07, 3), (0.94, 1)),
}
"""How far across each stands, and its number of trees."""
HEIGHTS = {"mountains": mountain, "tundra": mountain, "hills": hill, "desert": mesa}


def _fitted(p: Nib, art: Nib, at: complex, width: float, height: float) -> None:
    scale = height / -art.top
    stretch = width / (art.right - art.left) / scale
    p.put(art, at - (art.left + art.right) / 2 * scale * stretch, scale, stretch)


def far_country(p: Nib, country: Country) -> None:
    """Clouds, and the heights that stand against them."""
    terrain, wide, _, horizon = country
    for across, share in ((p.u(0.28, 0.4), 0.86), (p.u(0.6, 0.72), 0.66)) if terrain != "desert" else ():
        _fitted(p, cloud(p), P(wide * across, horizon - 3), min(wide * 0.3, horizon * 3), horizon * share - 3)
    if terrain not in HEIGHTS:
        land.skyline(p, country, wide * 0.08, wide * 0.92, (0, 0))
        return
    most = (horizon - 3) * (1 if terrain == "mountains" else 0.72)
    for across, share in ((0.42, 0.75), (0.62, 1), (0.26, 0.9), (0.8, 0.7), (0.5, 0.4)):
        art = dune(p) if terrain == "desert" and share < 0.8 else HEIGHTS[terrain](p)
        height = most * share * p.u(0.88, 1) * (0.6 if terrain == "desert" and share < 0.8 else 1)
        _fitted(p, art, P(wide * (across + p.shake() * 0.03), horizon + 1), wide * (0.12 + 0.16 * share), height)


def middle_country(p: Nib, country: Country) -> None:
    """A dark line of woods under the sky, and shade on the ground."""
    terrain, wide, high, horizon = country
    for across in (0.2, 0.35, 0.66, 0.8) if terrain in ("plains", "hills", "mountains", "swamp") else ():
        p.put(copse(p, terrain), P(wide * (across + p.shake() * 0.02), horizon + p.u(1, 3)), high / 100, p.pick(-1, 1))
    for stretch in ((0, wide * 0.3), (wide * 0.62, wide)):
        land.cast_shadow(p, country, high - 8, stretch)


def _grove(p: Nib, country: Country, middle: float, count: int, tallest: float) -> None:
    terrain, wide, high, horizon = country
    reach = min(wide * 0.012, 6) * (count + 1) * (count > 1)
    places = p.dice.shuffled(taper(middle - reach, middle + reach, count + 1))[:count]
    for rank, x in enumerate(places, 1):
        near, kind = rank / count, "fir" if terrain == "forest" and (count - rank) % 2 else species(p, terrain)
        foot = horizon + (high - 6 - horizon) * (0.3 + 0.7 * near)
        height = (foot - 3) * tallest * (0.5 + 0.5 * near ** (0.3 if kind == "fir" else 1)) * p.u(0.88, 1)
        x = min(max(x, 6 + height * 0.72), wide - 6 - height * 0.72)
        (reflection if terrain == "swamp" else shadow)(p, P(x + 2, foot), height * 0.5, 2)
        plant(p, kind, P(x, foot), height)


def near_country(p: Nib, country: Country) -> None:
    """To each side, leaving the middle open."""
    terrain, wide, high, horizon = country
    foot, size = high - 6, high / 60
    for across, count in GROVES.get(terrain, ()):
        _grove(p, country, wide * (across + p.shake() * 0.015), count, 1 if abs(across - 0.5) > 0.3 else 0.78)
    if terrain == "water":
        for across, share in ((0.13, 0.62), (0.87, 0.36)):
            reflection(p, P(wide * across, foot - 3), 50 * size, 4)
            crag(p, P(wide * across, foot - 4), 22 * size, high * share, 1, 4)
        _fitted(
            p,
            vessel := ship(p),
            P(wide * 0.56, foot - 3),
            (vessel.right - vessel.left) * (foot - 9) / -vessel.top,
            foot - 9,
        )
    elif terrain == "plains":
        for across, share in ((0.76, 0.3), (0.81, 0.42)):
            p.put(rick := haystack(p), P(wide * across, foot - 3), high * share / -rick.top)
        fence(p, [P(wide * 0.19, foot), P(wide * 0.27, foot - 2), P(wide * 0.34, horizon + 4)])
    for across in (0.2, 0.24, 0.7, 0.83) if terrain not in ("water", "plains") else ():
        at = P(wide * (across + p.shake() * 0.02), foot)
        if terrain in ("swamp", "jungle"):
            p.put((reeds if terrain == "swamp" else fern)(p), at, size * (1.4 if terrain == "swamp" else 0.6))
        elif terrain == "forest":
            bush(p, at, 4 * size)
        else:
            stone(p, at, p.u(9, 20) * size, p.u(6, 12) * size, True)
