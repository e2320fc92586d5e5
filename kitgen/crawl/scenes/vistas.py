"""What holds the eye in the middle of a panorama. None is a thing that the key would have to explain."""

from kitgen.crawl.scenes.figures import figure, sheep
from kitgen.crawl.scenes.geometry import P, shape, smooth
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import bush, copse, plant, reeds, tree
from kitgen.crawl.scenes.props import fence, haystack, tent
from kitgen.crawl.scenes.rocks import cliff, crag, dune, mound, rubble, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.specimens import SPECIMENS
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import fall, pool, reflection

VISTAS = {
    "plains": ("spinney", "mere", "bivouac", "hayfield", "pasture", "hedgerow"),
    "hills": ("tor", "bluff", "spinney", "mere", "bivouac", "pasture", "hanger", "falls"),
    "forest": ("mere", "bluff", "bivouac", "spinney", "hanger", "falls"),
    "mountains": ("bluff", "mere", "tor", "bivouac", "falls", "needles", "hanger"),
    "swamp": ("drowned wood", "mere", "spinney", "reed bed"),
    "desert": ("bluff", "tor", "bivouac", "needles", "dunes", "rock arch"),
    "jungle": ("bluff", "mere", "hanger", "falls", "needles"),
    "tundra": ("tor", "bluff", "bivouac", "needles", "spinney"),
    "water": ("skerry", "headland", "rock arch", "islet", "low coast"),
}
PEOPLED, WATERY, GREEN = {"bivouac", "pasture", "hayfield"}, {"mere", "falls"}, {"pasture", "hayfield"}


def _trees(p: Nib, terrain: str, spots: str, height: float) -> None:
    for z in () if terrain in ("desert", "water") else shape(spots):
        tree(p, terrain, z + p.shake() * 4, height * p.u(0.65, 1.1) * (0.6 if terrain == "tundra" else 1))


def _knoll(p: Nib, terrain: str, height: float) -> list[complex]:
    return mound(p, 2j, 66, height, p.palette.sand if terrain == "desert" else p.palette.turf, grass=14)


def _spinney(p: Nib, terrain: str) -> None:
    _knoll(p, terrain, 14)
    _trees(p, terrain, "-8,-12 18,-10 -28,-7 36,-4 4,-6", 42)
    bush(p, -40 + 1j, 5)


def _hanger(p: Nib, terrain: str) -> None:
    """A wood on a hill."""
    _knoll(p, terrain, 32)
    _trees(p, terrain, "0,-29 10,-28 -9,-27 19,-23 5,-22 27,-17 14,-15 36,-11 24,-8 44,-4 33,-1 53,1", 22)
    _trees(p, terrain, "-36,0", 18)


def _mere(p: Nib, terrain: str) -> None:
    _trees(p, terrain, "14,-16 -16,-15 30,-14 -36,-12 48,-10", 36)
    rim = pool(p, -2j, 60, 12, 0.46)
    for x in (-18, 14, 32):
        reflection(p, P(x, -12), 12, 10)
    for z in (rim[2], rim[4], rim[12], rim[14], rim[15]):
        p.put(reeds(p), z + 1j, p.u(0.6, 0.9))
    stone(p, 56 + 3j, 16, 9, True)


def _bluff(p: Nib, terrain: str) -> None:
    _trees(p, terrain, "2,-42 20,-45 36,-43 -22,-22", 21)
    cliff(p, shape("-8,-40 14,-47 40,-44 54,-30"), -3, 0.2)
    cliff(p, shape("-42,-12 -30,-24 -6,-26 6,-16"), 0, 0.1)
    crag(p, 40 + 2j, 20, 16, 1, 3)
    rubble(p, -24 + 2j, 30)
    _trees(p, terrain, "14,4 62,3", 25)


def _falls(p: Nib, terrain: str) -> None:
    _trees(p, terrain, "-24,-34 22,-42 38,-40 -8,-36", 20)
    pool(p, -6 - 1j, 46, 6)
    cliff(p, shape("-46,-18 -32,-35 0,-38 24,-44 52,-34"), -5, 0.25)
    fall(p, -38j, 9, 34)
    crag(p, 40 + 3j, 18, 15, 1, 3)
    _trees(p, terrain, "-52,2 60,3", 30)


def _tor(p: Nib, terrain: str) -> None:
    _knoll(p, terrain, 20)
    crag(p, -15j, 22, 30, 2, 3)
    rubble(p, 10 - 3j, 36)
    _trees(p, terrain, "42,0", 30)


def _needles(p: Nib, terrain: str) -> None:
    _knoll(p, terrain, 10)
    for x, height in ((-30, 30), (34, 40), (14, 56), (-4, 42)):
        stone(p, P(x + p.shake() * 3, -4), height * 0.3, height * p.u(0.85, 1), height > 41)
    rubble(p, 0, 44, 7)
    _trees(p, terrain, "50,2 -44,2", 22)


def _rock_arch(p: Nib, terrain: str) -> None:
    outline = "-44,0 -36,-20 -32,-36 -14,-45 16,-47 38,-42 44,-22 54,0 16,0 15,-18 6,-32 -10,-33 -20,-22 -22,0"
    for x in (-32, 34):
        (reflection if terrain == "water" else shadow)(p, x, 36, 6)
    modelled(p, p.rough(shape(outline), 1.1), p.palette.stone, 0.1)
    for shade in ("-22,0 -20,-22 -10,-33 6,-32 10,-27 -6,-28 -13,-19 -14,0", "38,-42 44,-22 54,0 43,0 37,-20"):
        p.fill(p.rough(shape(shade), 0.9))
    for ledge in ("-33,-30 -20,-31", "-28,-38 4,-40 36,-36", "14,-28 42,-26", "17,-14 46,-13", "-38,-12 -23,-13"):
        p.line(p.rough(smooth(shape(ledge), 1), 0.6), 0.6, 0.1)
    crag(p, 46 + 2j, 16, 12, 1, 3)


def _dunes(p: Nib, terrain: str) -> None:
    for z, size in ((22 - 12j, 1.1), (-14 - 5j, 0.9), (16 + 2j, 1)):
        p.put(dune(p), z, size * 1.6, 0.55)


def _bivouac(p: Nib, terrain: str) -> None:
    _trees(p, terrain, "26,-8 46,-4", 52)
    crag(p, 44, 16, 18, 1, 3)
    p.put(tent(p), 14, 0.7)
    p.put(smoke(p, 22), -20 - 1j)
    shadow(p, -18 + 2j, 26)
    for x, way in ((-29, 1), (-11, -1)):
        p.put(figure(p, "sitter"), P(x, 3), 1.05, way)
    p.put(figure(p, "camel" if terrain == "desert" else "mule"), -48 - 2j, 1.05)


def _hayfield(p: Nib, terrain: str) -> None:
    p.put(SPECIMENS["poplars"](p), 38 - 9j, 0.6)
    p.put(copse(p, terrain), 4 - 10j)
    for z, size in ((-34 - 6j, 0.7), (-12 - 4j, 0.95), (14, 1.3)):
        p.put(haystack(p), z, size)
    fence(p, shape("28,3 62,-2"))


def _hedgerow(p: Nib, terrain: str) -> None:
    for z in shape("-22,-9 24,-8"):
        p.put(copse(p, terrain), z, 0.8)
    for kind, z, size in (("birches", -26 - 6j, 0.4), ("poplars", 38 - 4j, 0.66), ("oak", 4 - 1j, 0.5)):
        shadow(p, z + 4, 24)
        tree(p, terrain, z, 80 * size) if p.palette.bare else p.put(SPECIMENS[kind](p), z, size)
    fence(p, shape("-56,-2 -14,2"))


def _pasture(p: Nib, terrain: str) -> None:
    _knoll(p, terrain, 9)
    shadow(p, 24 - 4j, 44, 4)
    p.put(SPECIMENS["oak"](p), 20 - 5j, 0.62)
    for z in shape("-22,-5 -8,-3 -36,-1 2,1 -18,2 40,1"):
        p.put(sheep(p), z + p.shake() * 2, 0.95, p.pick(-1, 1))


def _drowned_wood(p: Nib, terrain: str) -> None:
    pool(p, -3j, 64, 10)
    for z in shape("-10,-10 30,-9 -42,-5 48,-2 10,0 -22,3"):
        reflection(p, z, 12, 7)
        plant(p, "snag", z + p.shake() * 4, p.u(30, 62))


def _reed_bed(p: Nib, terrain: str) -> None:
    p.put(SPECIMENS["willow"](p), 30 - 9j, 0.62)
    pool(p, -2j, 62, 9)
    for z in shape("-8,-9 4,-10 14,-9 22,-8 40,-7 48,-5 54,-2 -46,-4 -52,-1 44,4 36,5"):
        p.put(reeds(p), z, p.u(0.8, 1.2))
    p.put(figure(p, "heron"), -18, 1.3)


def _skerry(p: Nib, terrain: str) -> None:
    reflection(p, 3j, 80, 9)
    crag(p, 0, 36, 40, 2, 4)


def _headland(p: Nib, terrain: str) -> None:
    reflection(p, 20 + 1j, 70, 9)
    _trees(p, "hills", "22,-38 36,-41 48,-40", 16)
    cliff(p, shape("-8,-26 6,-36 34,-43 58,-38"), -1, 0.2)
    for x, height in ((-26, 24), (-44, 11)):
        reflection(p, x, 14, 5)
        stone(p, x, 6 + height * 0.3, height, True)


def _islet(p: Nib, terrain: str) -> None:
    reflection(p, 4 + 4j, 70, 8)
    mound(p, 0, 48, 12, p.palette.turf, grass=8)
    _trees(p, "hills", "-4,-10 10,-9 -16,-6 22,-4", 30)
    rubble(p, 1j, 42, 7)


def _low_coast(p: Nib, terrain: str) -> None:
    for z, reach, height in ((28 - 9j, 42, 26), (-14 - 7j, 52, 14)):
        mound(p, z, reach, height, p.palette.far, 0.55)
    for z in shape("-20,-4 34,-3"):
        p.put(copse(p, "hills"), z, 0.8)
        reflection(p, z + 2j, 44, 5)


DRAWINGS = {
    draw.__name__.strip("_").replace("_", " "): draw
    for draw in (
        *(_spinney, _hanger, _mere, _bluff, _falls, _tor, _needles, _rock_arch, _dunes),
        *(_bivouac, _hayfield, _hedgerow, _pasture, _drowned_wood, _reed_bed, _skerry, _headland, _islet, _low_coast),
    )
}


@motif(3)
def vista(p: Nib, kind: str, terrain: str) -> None:
    """About 130 wide and 60 high."""
    DRAWINGS[kind](p, terrain)


def vistas_for(p: Nib, terrain: str, *, is_seaside: bool, is_lonely: bool) -> list[str]:
    """In any order. A picture of something else is lonely, so that nothing in the distance is taken for its subject."""
    unfit = (WATERY if is_seaside or p.palette.snow else set()) | (GREEN if p.palette.bare else set())
    return p.dice.shuffled(kind for kind in VISTAS[terrain] if kind not in unfit | (PEOPLED if is_lonely else set()))
