"""What holds the eye in the middle of a panorama. None is a thing that the key would have to explain."""

from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import P, shape
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import bush, plant, reeds, tree
from kitgen.crawl.scenes.props import tent
from kitgen.crawl.scenes.rocks import cliff, crag, mound, rubble, shadow, stone
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import pool, reflection

VISTAS = {
    "plains": ("spinney", "mere", "bivouac", "tor", "spinney"),
    "hills": ("tor", "bluff", "spinney", "mere", "bivouac"),
    "forest": ("mere", "bluff", "bivouac", "tor"),
    "mountains": ("bluff", "mere", "tor", "bivouac"),
    "swamp": ("drowned wood", "mere", "spinney"),
    "desert": ("bluff", "tor", "bivouac"),
    "jungle": ("bluff", "mere", "spinney"),
    "tundra": ("tor", "bluff", "bivouac"),
    "water": ("skerry",),
}


def _trees(p: Nib, terrain: str, spots: str, height: float) -> None:
    for z in () if terrain == "desert" else shape(spots):
        tree(p, terrain, z + p.shake() * 4, height * p.u(0.65, 1.1) * (0.6 if terrain == "tundra" else 1))


@motif(3)
def vista(p: Nib, kind: str, terrain: str) -> None:
    """About 130 wide and 60 high."""
    earth = p.palette.sand if terrain == "desert" else p.palette.turf
    if kind == "spinney":
        mound(p, 2j, 66, 14, earth, grass=14)
        _trees(p, terrain, "-8,-12 18,-10 -28,-7 36,-4 4,-6", 42)
        bush(p, -40 + 1j, 5)
    elif kind == "mere":
        _trees(p, terrain, "14,-16 -16,-15 30,-14 -36,-12 48,-10", 36)
        rim = pool(p, -2j, 60, 12, 0.46)
        for x in (-18, 14, 32):
            reflection(p, P(x, -12), 12, 10)
        for z in (rim[2], rim[4], rim[12], rim[14], rim[15]):
            p.put(reeds(p), z + 1j, p.u(0.6, 0.9))
        stone(p, 56 + 3j, 16, 9, True)
    elif kind == "bluff":
        _trees(p, terrain, "2,-42 20,-45 36,-43 -22,-22", 21)
        cliff(p, shape("-8,-40 14,-47 40,-44 54,-30"), -3, 0.2)
        cliff(p, shape("-42,-12 -30,-24 -6,-26 6,-16"), 0, 0.1)
        crag(p, 40 + 2j, 20, 16, 1, 3)
        rubble(p, -24 + 2j, 30)
        _trees(p, terrain, "14,4 62,3", 25)
    elif kind == "tor":
        mound(p, 2j, 68, 20, earth, grass=14)
        crag(p, -15j, 22, 30, 2, 3)
        rubble(p, 10 - 3j, 36)
        _trees(p, terrain, "42,0", 30)
    elif kind == "bivouac":
        _trees(p, terrain, "26,-8 46,-4", 52)
        crag(p, 44, 16, 18, 1, 3)
        p.put(tent(p), 14, 0.7)
        p.put(smoke(p, 22), -20 - 1j)
        shadow(p, -18 + 2j, 26)
        for x, way in ((-29, 1), (-11, -1)):
            p.put(figure(p, "sitter"), P(x, 3), 1.05, way)
        p.put(figure(p, "camel" if terrain == "desert" else "mule"), -48 - 2j, 1.05)
    elif kind == "drowned wood":
        pool(p, -3j, 64, 10)
        for z in shape("-10,-10 30,-9 -42,-5 48,-2 10,0 -22,3"):
            reflection(p, z, 12, 7)
            plant(p, "snag", z + p.shake() * 4, p.u(30, 62))
    else:
        reflection(p, 3j, 80, 9)
        crag(p, 0, 36, 40, 2, 4)
