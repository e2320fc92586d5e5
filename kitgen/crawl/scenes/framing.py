"""The nearest and darkest of a scene's three depths: a bank in one corner, and what towers on it."""

from cmath import rect
from math import exp, pi

from kitgen.crawl.scenes.figures import watcher
from kitgen.crawl.scenes.geometry import P, noise, shape, smooth, taper
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import dark_bole, fern, limb, plant, reeds, snag, spray, tuft
from kitgen.crawl.scenes.rocks import stone
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import BLACK, WHITE

HEIGHT, BREADTH = 96, 96
"""Of a frame as it is drawn. Its bank runs on farther."""
TOWERING = {
    "plains": ("leaning tree", "oak", "boles", "firs", "lookout"),
    "hills": ("leaning tree", "oak", "firs", "scar", "lookout"),
    "forest": ("leaning tree", "boles", "boles", "oak", "firs"),
    "mountains": ("firs", "firs", "scar", "lookout"),
    "swamp": ("snag", "snag", "leaning tree", "boles"),
    "desert": ("palms", "scar", "lookout"),
    "jungle": ("palms", "leaning tree", "boles"),
    "tundra": ("firs", "scar", "snag", "lookout"),
    "water": ("scar",),
}
BARREN = ("desert", "water")


@motif(3)
def _leaning_tree(p: Nib, leafy: bool) -> None:
    """It leans in over the picture."""
    spine = smooth(p.rough(shape("22,-8 25,-24 17,-42 22,-58 27,-74"), 3, 99))
    bough = smooth([spine[9], *p.rough(shape("34,-62 50,-74 64,-72 80,-80"), 2.5, 99)])
    for z, angle, length in ((spine[-1], -1.2, 7), (spine[13], -2.1, 8), (bough[6], -1.4, 8), (bough[11], -1, 6)):
        limb(p, z, angle, length, 2.4, 1 if leafy else 3)
    for z, angle in () if leafy else ((bough[-2], 0.1), (bough[9], 0.5), (spine[7], -0.4)):
        limb(p, z, angle, 9, 1.7, 3)
    dark_bole(p, spine, 10, 3)
    p.pole(bough, 4.6, 0.8)
    for z in shape("15,-76 28,-85 46,-86 64,-85 80,-82 38,-77 58,-77 16,-65 31,-69 73,-74") if leafy else ():
        p.put(spray(p), z + P(p.shake() * 2, p.shake() * 2), p.u(0.85, 1.05) * (1.1 - z.real / 260), p.pick(-1, 1))


@motif(3)
def _oak(p: Nib) -> None:
    fork = P(p.u(28, 34), -p.u(36, 44))
    dark_bole(p, smooth([28 - 8j, P(p.u(24, 34), -24), fork]), 9, 7)
    for angle in (-2.3, -1.5, -0.7):
        limb(p, fork + 3j, angle, 14, 4.4, 1)
    for z in p.rough(shape("34,-85 23,-78 46,-78 33,-73 17,-67 55,-68 42,-65 24,-58 58,-57"), 2.4, 99):
        p.put(spray(p), z, p.u(0.85, 1.05), p.pick(-1, 1))


@motif(3)
def _boles(p: Nib, leafy: bool) -> None:
    for x, girth in ((p.u(40, 48), 3), (12, 4), (p.u(24, 29), 7.5)):
        spine = smooth([P(x, -8), P(x + p.shake() * 3, -32), P(x + p.shake() * 4, -54), P(x + p.u(1, 7), -80)])
        dark_bole(p, spine, girth, girth * 0.3)
        for place, angle in ((8, -0.6), (11, -2.1), (13, -0.8)):
            limb(p, spine[place], angle, 6 + girth * 0.4, girth * 0.35, 1 if leafy else 2)
    for z in p.rough(shape("17,-83 35,-85 53,-83 26,-76 46,-73 16,-69 60,-74"), 2, 99) if leafy else ():
        p.put(spray(p), z, p.u(0.75, 0.95), p.pick(-1, 1))


def _crest(x: float) -> float:
    return -3 - 15 * exp(-(((x - 24) / (22 if x < 24 else 54)) ** 2)) + 1.4 * noise(x * 0.12)


@motif(1)
def _slope(p: Nib, tint: str, weight: float) -> None:
    """Darkest under its crest, and fraying away below."""

    def shade(z: complex) -> float:
        return 1.45 - abs(z.real - 36) / 70 - (z.imag - _crest(z.real)) / 14 + 0.3 * noise(z.real * 0.1 + z.imag)

    brow = [P(x, _crest(x)) for x in taper(2, 124, 36)]
    p.fill(face := [*brow, 110 + 0j, 6 + 0j], tint, 1)
    p.hatch(face, 0.14, 1.05, weight, shade, 8)
    p.line(brow, 1, 0.05)


@motif(2)
def _long_grass(p: Nib) -> None:
    for colour, count, sunk in ((BLACK, 140, 0.15), (WHITE, 40, 0.45), (BLACK, 56, 0.85)):
        for x in [4 + 116 * p.u(0, 1) ** 1.4 for _ in range(count)]:
            root = P(x, _crest(x) * (1 - sunk + 0.15 * p.shake()))
            lean = noise(x * 0.4) * 0.5 + p.shake() * 0.3 + 0.15
            p.flick(root, root + rect(p.u(3, 8) * (1.1 - x / 220), lean - pi / 2), 0.55, lean * 0.4, colour)


def _bank(p: Nib, terrain: str, stretch: float) -> None:
    """130 wide, times `stretch`."""
    is_bare, tint = p.palette.snow or terrain in BARREN, p.palette.sand if terrain == "desert" else p.palette.turf
    p.put(_slope(p, tint, 0.4 if is_bare or terrain == "swamp" else 0.66), 0, 1, stretch)
    for x, size in ((p.u(44, 58), p.u(15, 23)), (p.u(66, 78), 12), (p.u(90, 110), 8)):
        at = P(x * stretch, -4)
        if terrain in ("swamp", "water"):
            reflection(p, at + 14 - 1j, 30, 4)
        if terrain == "jungle" and not is_bare:
            p.put(fern(p), at + 2j, size / 26 + 0.2)
        elif terrain == "swamp":
            for aside in (-4, 5):
                p.put(reeds(p), at + aside * stretch + p.shake() * 2j, size / 24 + p.u(0.5, 0.8))
        else:
            stone(p, at, size * stretch**0.5, size * 0.62, True)
    if not is_bare:
        p.put(_long_grass(p), 0, 1, stretch)
    for x in taper(20, 100, 4) if is_bare and terrain != "water" else ():
        p.put(tuft(p), P(x * stretch, _crest(x) + 1), 1.3)


def _towering(p: Nib, kind: str, terrain: str, leafy: bool) -> None:
    if kind in ("leaning tree", "boles"):
        p.put((_boles if kind == "boles" else _leaning_tree)(p, leafy), 0)
    elif kind == "oak" and leafy:
        p.put(_oak(p), 0)
    elif kind in ("oak", "snag"):
        bare = snag(p, 80)
        size = min(78 / -bare.top, 76 / (bare.right - bare.left))
        p.put(bare, P(max(24, -bare.left * size), -11), size)
    elif kind == "lookout":
        stone(p, 29 - 8j, 44, 24, True)
        watcher(p, 28 - 30j, 31)
    elif kind == "scar":
        for x, y, high in ((p.u(20, 34), -8, p.u(38, 62)), (p.u(36, 44), -6, p.u(20, 36)), (15, -5, p.u(16, 34))):
            stone(p, P(x, y), p.u(18, 26), high, True)
        if terrain not in BARREN:
            plant(p, "fir", 52 - 9j, p.u(38, 50))
    else:
        inset = 14 if kind == "palms" else 0
        for x, high in ((p.u(44, 50), p.u(34, 42)), (13, p.u(44, 56)), (p.u(26, 31), 82)):
            plant(p, kind[:-1], P(x + inset, -10), high)


def frame(
    p: Nib,
    country: Country,
    room: float,
    *,
    is_leafless: bool = False,
    is_crowded: bool = False,
    is_lonely: bool = True,
) -> None:
    """On the left, reaching in about as far as `room`.

    If it `is_crowded` its bank leaves the near ground free, and if it `is_lonely` nobody stands on it.
    """
    terrain, _, high, _ = country
    near, size = Nib(p.palette, "frame", p.dice.below(1 << 30)), min((high - 3) / HEIGHT, room / BREADTH * 1.4, 1.5)
    unfit = {"leaning tree": room < BREADTH * size, "lookout": is_lonely}
    kind = p.dice.pick([each for each in TOWERING[terrain] if not unfit.get(each)])
    _towering(near, kind, terrain, not (is_leafless or p.palette.bare))
    _bank(near, terrain, 0.56 if is_crowded else near.u(0.8, 1))
    p.put(near, P(3, high - 2), size)
