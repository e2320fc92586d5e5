"""Open country in three depths: a skyline, a vista in the middle distance, and near ground with things on it."""

from kitgen.crawl.scenes import banners, framing, land, touches
from kitgen.crawl.scenes.canvas import backdrop, boxed, choose_weather, near_corner, palette_for, travellers, zoom_for
from kitgen.crawl.scenes.composition import DARK, OVERCAST, ROOMY, SEASIDE, USUAL_HEIGHT
from kitgen.crawl.scenes.details import read_detail
from kitgen.crawl.scenes.displays import tableau
from kitgen.crawl.scenes.figures import flock, ship
from kitgen.crawl.scenes.foreground import LOW, SLIGHT, TALL, brow, swell
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.plants import tree
from kitgen.crawl.scenes.sky import sky
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.vistas import vista, vistas_for
from kitgen.crawl.scenes.water import open_water, river
from kitgen.draw.drawing import Drawing

THIN, DEEP = 84, 150
"""A panorama up to the first height may be a banner. One over the second has room for two vistas."""
FAR_PERSON = 21
"""Things whose people are no higher stand back from the near ground."""
LEAST_VISTA, LEAST_FRAME, PASSER = 56, 30, 31
PASSERS = {
    "plains": ("three horses", "three cattle", "two riders", "a porter, a dog", "four sheep, a man"),
    "hills": ("four sheep, a man", "three goats", "a rider", "a mule, a man", "two deer"),
    "forest": ("two deer", "a boar", "an archer, a dog", "a rider", "a porter"),
    "mountains": ("three goats", "a mule, a man", "a bear", "two men"),
    "swamp": ("two herons", "a stilt walker", "a porter"),
    "desert": ("three camels in a line", "a camel, a man", "two riders"),
    "jungle": ("three porters in a line", "a boar", "an archer"),
    "tundra": ("four deer", "two wolves", "a porter, a dog", "a bear"),
    "water": ("a ship", "a ferryman", "a boatwoman", "a whale"),
}
"""Who may be met anywhere in such country."""
WOODED = ("forest", "jungle")
ON_THE_BANK = ("willow", "reeds", "birches")
LOOKS_ALIVE = frozenset({"watcher", "hart"})
LOOKS_MADE = frozenset({"signpost", "gatepost", "cairn", "fence", "posts"})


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


def _beyond(
    p: Nib, country: Country, features: frozenset[str], afloat: bool, taken: complex, kinds: list[str], most: float
) -> None:
    """All that is behind things whose foot reaches to `taken`. A vista is drawn at `most` that size."""
    terrain, wide, high, horizon = country
    dry = backdrop(p, country, features, afloat, horizon + (taken.imag - horizon) * 0.7)
    room, level = (
        wide - 6 - taken.real * (0.7 if high > DEEP else 1),
        dry + (high - dry) * min(0.5, most * p.u(0.26, 0.36) * max(1, high / DEEP)),
    )
    level = min(level, horizon + 12) if terrain == "water" else level  # At sea, only the skyline gives scale.
    size = min(most, (room + 24) / 140, (level - 6) / 62)
    if not afloat:
        split, shore = dry + (high - dry) * 0.2, [(0.0, wide * 0.55)] * bool(features & SEASIDE)
        land.middle_distance(p, country, dry, split, shore + [(0.0, taken.real - 20)] * (high < DEEP))
        if high > DEEP and not shore:
            p.put(vista(p, kinds[-1], terrain), P(wide * 0.3, split), 0.6, -1)
            land.middle_distance(p, country, split + 14, taken.imag - 52, [(wide * 0.42, wide)])
        start, end = P(min(wide * p.u(0.5, 0.62), wide - 140 * size), dry), P(min(taken.real + 28, wide - 44), high - 3)
        if "river" in features:
            river(p, start, end + 12, 1, 22)
        elif terrain != "swamp" and ("road" in features or (high > DEEP and not shore)):
            land.road(p, start, end, 0.4, 12)
    if afloat and terrain not in ("water", "desert"):
        p.put(vista(p, "spinney", terrain), P(wide - 6 - 70 * size, horizon), min(size, (horizon - 4) / 58))
    elif room > LEAST_VISTA and (terrain == "water" or not afloat):
        p.put(vista(p, kinds[0], terrain), P(wide - 6 - 70 * size, level), size)


def _near_corners(p: Nib, country: Country, left: float, right: float, *, afloat: bool, framed: bool) -> None:
    """With so much room on each side. They hold nothing that could be taken for the subject."""
    terrain, wide, high, _ = country
    shore = country._replace(terrain="swamp") if afloat and terrain != "water" else country
    frames = (
        ON_THE_BANK
        if shore != country
        else (TALL if framed and (terrain in WOODED or high > DEEP or p.dice.chance(70)) else LOW)[terrain]
    )
    frame = p.pick(*[kind for kind in frames if kind not in LOOKS_ALIVE | LOOKS_MADE])
    if left > framing.BREADTH * 0.8 and wide > ROOMY and high > THIN and framed and not afloat:
        framing.frame(p, country, left - 10, is_crowded=True)
    elif left > LEAST_FRAME + 12:
        near_corner(p, shore, frame, -1, left, 0.8 if terrain == "water" else 1.15)
    if terrain in WOODED and not afloat and right > LEAST_VISTA:
        near_corner(p, shore, p.pick(*TALL[terrain]), 1, min(right - 12, wide * 0.24), 0.95)
    elif right > LEAST_FRAME and (high > USUAL_HEIGHT or afloat):
        near_corner(p, shore, SLIGHT.get(shore.terrain, "rocks"), 1, min(right, wide * 0.2), 0.5)


def among_country(
    p: Nib,
    things: Stage,
    country: Country,
    features: frozenset[str],
    asked: frozenset[str],
    *,
    afloat: bool,
    framed: bool,
    distance: float = 0.72,
) -> None:
    """Things near us and to one side, with the view opening out past them. They are `framed` by a tree.

    `distance` is the size of the vista, which must not draw the eye from a subject.
    """
    terrain, wide, high, _ = country
    is_far, breadth = things.person <= FAR_PERSON, things.right - things.left
    growth = min(1.5, max(1, high / USUAL_HEIGHT)) ** 0.4 * (1.15 if is_far else 1)
    foot = high - max(8, things.bottom + 3) - max(0, high - 90) * (0.2 if is_far or afloat else 0.08)
    size = min(growth, (wide - 24) / breadth, (foot - 4) / -things.top)
    spare = wide - breadth * size
    left = min(spare * 0.5, max(spare * p.u(0.3, 0.38), 44 * growth**3))
    right, at = left + breadth * size, P(left - things.left * size, foot)
    country = country._replace(
        horizon=min(country.horizon / (1 if afloat else max(1, high / DEEP) ** 0.5), foot - 24 * size)
    )

    weather, is_deep = choose_weather(p, asked), high > DEEP
    if is_deep and terrain == "water" and weather not in DARK:  # So much bare sea and sky would be dull.
        weather, distance = "clouds", 1.2
    if weather == "clouds" and terrain in OVERCAST and country.horizon > 56 and p.dice.chance(30):
        weather = "overcast"
    sky(p, weather, wide, country.horizon, wide * p.u(0.55, 0.7), peaks=terrain == "mountains")
    kinds = vistas_for(p, terrain, is_seaside=bool(features & SEASIDE), is_lonely=True)
    # A tree, and what hangs in it, would be lost against more trees.
    behind = country._replace(terrain="plains") if terrain in WOODED and not framed else country
    _beyond(p, behind, features, afloat, P(right, foot), kinds, growth * distance * (1 if framed else 0.6))
    if "mist" in asked:
        touches.fog(p, wide, country.horizon)
    if is_far and not afloat:
        land.cast_shadow(p, country, foot, (left, right))
    elif not afloat:
        deep = min(high - 4 - country.horizon - 6, high - foot + 17 * size) / 24
        p.put(brow(p, terrain), P(5, high - 5), deep, min(right + 56, wide - 12) / 200 / deep)
    if terrain == "water" and not is_deep and (is_far or p.dice.chance(50)):
        for across, up in ((0.2, 15), (0.8, 16), (0.68, 10), (0.3, 8), (0.84, 6)):
            p.put(swell(p), P(wide * (across + p.shake() * 0.03), high - up), min(1, wide / 340) * p.u(0.7, 1))
    else:
        _near_corners(p, country, left + 16, wide - right, afloat=afloat, framed=framed)
    p.put(things, at, size)
    touches.air(p, asked - {"mist"}, country, at, foot + things.top * size)
    if weather not in (*DARK, "overcast") and "birds" not in asked:
        p.put(flock(p), P(wide * p.u(0.6, 0.8), max(10, country.horizon * 0.3)))


def _passers(p: Nib, country: Country, features: frozenset[str], asked: frozenset[str]) -> None:
    stage = Stage(p.palette, Setting(country.terrain, 0.16), "passers", p.dice.below(1 << 30))
    details = [read_detail(phrase) for phrase in p.pick(*PASSERS[country.terrain]).split(", ")]
    tableau(stage, details, min(PASSER, country.height * 0.4))
    among_country(p, stage, country, features, asked, afloat=country.terrain == "water", framed=True, distance=1)


def _prospect(p: Nib, country: Country, features: frozenset[str], asked: frozenset[str]) -> None:
    """With nobody near, and travellers to give it scale."""
    terrain, wide, high, horizon = country
    afloat = terrain == "water"
    sky(p, choose_weather(p, asked), wide, horizon, wide * p.u(0.3, 0.6), peaks=terrain == "mountains")
    kinds = vistas_for(p, terrain, is_seaside=bool(features & SEASIDE), is_lonely=False)
    _beyond(
        p, country, features | ({"road"} if p.dice.chance(50) else set()), afloat, P(wide * 0.36, high - 10), kinds, 1.2
    )
    if "mist" in asked:
        touches.fog(p, wide, horizon)
    spot = P(wide * p.u(0.42, 0.5), high - 7 - (high - horizon) * 0.1)
    if afloat:
        p.put(ship(p), spot - 3j, min(1.4, high / 85))
    else:
        for x in (0.2, 0.27) if terrain in WOODED else ():
            tree(p, terrain, P(wide * x, high * p.u(0.84, 0.9)), min(80, high * p.u(0.3, 0.5)))
        if kinds[0] != "bivouac":
            travellers(p, country, spot - 24 * ("river" in features), 9 + high / 50, False)
        land.wildlife(p, terrain, P(wide * 0.72, high - 11))
    near_corner(p, country, p.pick(*TALL[terrain], *LOW[terrain][:2]), -1, wide * 0.34)
    if high > 100:
        near_corner(p, country, SLIGHT.get(terrain, "rocks"), 1, wide * 0.22, 0.55)
    p.put(flock(p), P(wide * p.u(0.6, 0.8), max(10, horizon * 0.3)))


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
    wide, high = width / zoom, height / zoom
    rains = terrain != "desert" and not p.palette.snow and high > THIN
    asked = frozenset({"storm"} if rains and p.dice.chance(8) else {"mist"} if p.dice.chance(20) else ())
    country = Country(terrain, wide, high, high * p.u(0.44, 0.6))
    if p.dice.chance(50) and (high > THIN or terrain not in (*WOODED, "swamp")):
        _passers(p, country, features, asked)
    elif high > THIN:
        _prospect(p, country, features, asked)
    else:
        _banner(p, country._replace(horizon=high * p.u(0.66, 0.72)), features)
    return boxed(p, width, height)
