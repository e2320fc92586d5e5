"""A dark near corner, which pushes the rest of the picture back."""

from math import exp

from kitgen.crawl.scenes.figures import figure, stag, watcher
from kitgen.crawl.scenes.geometry import P, arc, noise, opening, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import bush, crown, fern, limb, plant, reeds, trunk, tuft
from kitgen.crawl.scenes.rocks import mound, shadow, stone
from kitgen.crawl.scenes.specimens import SPECIMENS
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import WHITE

TALL = {
    "plains": ("oak", "poplars", "birches", "broadleaf", "oak", "willow"),
    "hills": ("oak", "firs", "pine", "birches", "broadleaf"),
    "forest": ("boles", "firs", "oak", "birches", "pine"),
    "mountains": ("firs", "firs", "pine", "stack"),
    "swamp": ("snag", "willow", "willow", "birches", "reeds"),
    "desert": ("palms", "palms", "stack"),
    "jungle": ("palms", "boles"),
    "tundra": ("firs", "pine", "birches"),
    "water": ("stack", "stack", "posts", "watcher"),
}
LOW = {
    "plains": ("signpost", "fence", "watcher", "log", "gatepost", "bank"),
    "hills": ("watcher", "signpost", "cairn", "gatepost", "rocks", "bank", "hart"),
    "forest": ("log", "firs", "stump", "bank", "rocks", "hart"),
    "mountains": ("watcher", "cairn", "rocks", "stack", "hart"),
    "swamp": ("reeds", "reeds", "posts", "stump"),
    "desert": ("watcher", "rocks", "cairn"),
    "jungle": ("ferns", "palms"),
    "tundra": ("cairn", "hart", "watcher", "rocks"),
    "water": ("rocks", "posts"),
}
IN_WINTER = {"oak": "firs", "poplars": "pine", "broadleaf": "snag"}
"""What stands in for a tree that is nothing without its leaves."""
SLIGHT = {"swamp": "reeds", "jungle": "ferns", "forest": "firs", "mountains": "firs"}
"""What answers from the other corner, where it is not rocks."""


@motif(4)
def verge(p: Nib, terrain: str) -> None:
    """The ground at the foot of a near thing, 70 wide."""
    if terrain in ("swamp", "water"):
        reflection(p, 2j, 46, 6)
    else:
        shadow(p, 1j, 44, 6)
    if terrain == "jungle":
        for x in (20, -14):
            p.put(fern(p), P(x, p.u(3, 6)), p.u(0.7, 1))
    elif terrain == "swamp":
        for _ in range(6):
            p.put(reeds(p), P(p.u(-22, 32), p.u(2, 6)), p.u(0.8, 1.4))
    else:
        for i in range(p.pick(1, 2, 3)):
            size = p.u(11, 20) / (1 + i * 0.4)
            stone(p, P(p.u(-16, 30), 3 + i), size, size * 0.55, True)
    grassy = terrain not in ("swamp", "water", "jungle")
    for _ in range(grassy * (6 if p.palette.snow or terrain == "desert" else 44)):
        aside = (p.shake() + p.shake()) * 17 + 5
        p.put(tuft(p), P(aside, p.u(2, 7)), p.u(0.9, 1.9) * (0.5 + 0.5 * exp(-((aside / 26) ** 2))))


@motif(5)
def brow(p: Nib, terrain: str) -> None:
    """The near ground, 200 wide from its origin and 24 high, which falls away to the right and hides what is beyond."""
    crest = [
        P(t * 200, -24 * (1 - t**4) * (1 - 0.35 * (1 - t) ** 6) + 1.6 * noise(p.phase + t * 7)) for t in taper(0, 1, 41)
    ]
    face = [*crest, 150 + 2j, 30 + 2j]
    p.fill(face, p.palette.sand if terrain == "desert" else p.palette.turf)
    p.line(crest, 0.8, 0.06)

    def shade(z: complex) -> float:
        streak = 0.35 * noise(p.phase + z.imag * 0.4 + noise(z.real * 0.03))
        return 0.2 + streak + 0.75 * (z.real / 190) ** 4 - (z.imag / 24 + 0.4) ** 2 * 2 - exp(-z.real / 20)

    p.hatch(face, 0.1, 1.3, 0.36, shade, 11)
    is_bare = p.palette.snow or terrain == "desert"
    for z in p.dice.shuffled(crest[2:-1])[: 4 if is_bare else 22]:
        p.put(tuft(p), z + 0.8j, p.u(0.5, 1.1))
    for _ in range(3 if is_bare else 16):
        p.put(tuft(p), P(p.u(20, 175), p.u(-7, 1)), p.u(0.7, 1.4))
    for x, size in ((186, 9), (172, 16), (p.u(70, 140), 7)):
        if terrain in ("swamp", "jungle"):
            p.put((reeds if terrain == "swamp" else fern)(p), P(x, 0), size / (13 if terrain == "swamp" else 26))
        else:
            stone(p, P(x, p.u(-2, 0)), size, size * 0.55, True)


@motif(4)
def swell(p: Nib) -> None:
    """A near wave, 80 wide, dark under its crest."""
    peak = p.u(-10, 12)
    crest = smooth(
        [
            -42 + 0j,
            P(peak - 18, -1),
            P(peak - 4, -6),
            P(peak + 3, -5),
            P(peak - 1, -2),
            P(peak + 14, 0),
            P(peak + 22, -3),
            42 + 0j,
        ]
    )
    p.fill(face := [*crest, 20 + 3j, -20 + 3j], p.palette.water)
    p.hatch(face, -0.12, 1.1, 0.5, lambda z: 0.95 - abs(z.real - peak - 4) / 40 - (z.imag + 6) / 18, 9)
    p.line(crest, 0.9, 0.04)


@motif(4)
def _boles(p: Nib) -> None:
    for x, width in ((20, 4), (-14, 5), (1, 10)):
        spine = smooth([P(x, 2), P(x + p.shake() * 3, -28), P(x + p.shake() * 4, -52), P(x + p.u(0, 6), -76)])
        for height, angle in ((10, -0.7), (12, -2.3), (15, -1.5)):
            limb(p, spine[height], angle, 13 if p.palette.bare else 11, width * 0.42, 3 if p.palette.bare else 1)
        trunk(p, spine, width, width * 0.25)
    if not p.palette.bare:
        crown(p, P(10, -80), 34, 12, 8.5, 0.6)


def _beam(p: Nib, text: str, width: float) -> None:
    run = p.rough(shape(text), width * 0.06, 6)
    p.pole(run, width + 1.4, width + 1.2, WHITE)
    p.pole(run, width, width * 0.85)


def _low(p: Nib, kind: str) -> None:
    if kind == "rocks":
        for aside, wide in p.pick(((18, 22), (0, 40)), ((-12, 24), (14, 20), (0, 15)), ((-4, 20), (-16, 13), (12, 25))):
            stone(p, P(aside, p.u(0, 3)), wide, min(28, wide * p.u(0.5, 1.3)), p.dice.chance(70))
    elif kind == "bush":
        bush(p, 2j, 14)
    elif kind == "watcher":
        stone(p, 18, 22, 12, True)
        stone(p, 2j, 42, 21, True)
        watcher(p, -19j, p.u(29, 36))
    elif kind == "signpost":
        _beam(p, "0,1 1,-20 2.5,-44", 2.8)
        for board in ("-3,-41 16,-43 20,-40.5 16,-37.5 -3,-36", "6,-33 -11,-33 -15,-30 -11,-27.5 6,-28"):
            p.solid(outline := shape(board), p.palette.wood, 1, 0.6)
            p.line([(outline[0] + outline[4]) / 2, (outline[1] + outline[3]) / 2], 0.8, 0.3)
        p.put(figure(p, "crow"), 1.5 - 44j, 0.9)
    elif kind in ("fence", "posts"):
        for text, width in (("-18,2 -19,-25", 3.6), ("3,1 4.5,-19", 3), ("22,0 25,-14", 2.4)):
            _beam(p, text, width)
        for text in ("-23,-20 4,-14 26,-11", "-22,-10 4,-7 20,1") if kind == "fence" else ():
            _beam(p, text, 1.6)
        p.put(figure(p, "crow"), -20 - 25j, 0.9)
    elif kind == "gatepost":
        for text in ("2,-21 27,-17", "2,-13 27,-10", "2,-5 27,-3", "2,-5 26,-17", "27,0 27,-20"):
            _beam(p, text, 1.4)
        for z in shape("-20,-6 -11,-7 -23,1 -13,2"):
            stone(p, z, 12, 8)
        p.solid(post := shape("-6,2 -5.5,-27 -1,-31 3,-27 3.5,2"), p.palette.stone, 0.9, 0.6)
        p.hatch(post, 1.45, 1, 0.45, lambda z: 0.5 + z.real / 5, 6)
    elif kind == "bank":
        for z in mound(p, 4j, 32, p.u(13, 19), p.palette.turf, 1, 12)[8:-8:3]:
            p.put(tuft(p), z + 1j, p.u(1, 1.9))
        bush(p, P(-12, -6), 8)
    elif kind == "cairn":
        _beam(p, "0,-10 1,-24 3,-36", 1.6)
        for side in (-1, 1):
            limb(p, 3 - 35j, -1.5 + side * 0.8, 7, 1.3, 2)
        for z in shape("0,-12 6,-6 -6,-5 13,1 -12,2 0,3"):
            stone(p, z, p.u(12, 15), 9, True)
    elif kind == "log":
        limb(p, 8 - 8j, -1.2, 13, 2.6, 2)
        trunk(p, smooth([-22 - 6j, -4j, 26 - 5j]), 9, 8)
        limb(p, -21 - 6j, -2.2, 7, 3, 2)
        p.solid(arc(26 - 5j, 2.6, 4.4, steps=10), p.palette.plaster, 0.9)
    elif kind == "hart":
        stone(p, 2j, 44, 12, True)
        stag(p, -10j, 42)
    elif kind == "stump":
        trunk(p, smooth([2j, -8j, 1 - 20j], 1), 14, 12)
        p.fill(shape("-5.5,-19 -5,-27 -2,-22 0,-31 3,-23 5,-26 7.5,-19 1,-17"))
        p.fill(opening(1j, 5, 9, 2))
    elif kind in ("reeds", "ferns"):
        for x in (-12, 12, 0) if kind == "reeds" else (2,):
            p.put(
                reeds(p) if kind == "reeds" else fern(p), P(x, 2), p.u(1.4, 2.1) if kind == "reeds" else p.u(1.4, 1.8)
            )
        p.reach([-34j])


def corner(p: Nib, terrain: str, kind: str) -> Nib:
    """Something near, up to about 95 high, that stands on its origin."""
    near = Nib(p.palette, "corner", p.dice.below(1 << 30))
    kind = IN_WINTER.get(kind, kind) if p.palette.bare else kind
    if kind in SPECIMENS:
        near.put(SPECIMENS[kind](near), 0, near.u(0.85, 1))
    elif kind in ("firs", "palms"):
        for rank, x in enumerate((*near.pick((15, -13), (-13, 15), (-12, 24)), 0)):
            plant(near, kind[:-1], x, near.u(30, 44) + rank * 24)
    elif kind in ("broadleaf", "snag"):
        plant(near, kind, 0, near.u(78, 92))
    elif kind == "boles":
        near.put(_boles(near), 0)
    elif kind == "stack":
        stone(near, -4, 26, near.u(44, 60), True)
        stone(near, 14 + 2j, 20, 24, True)
    else:
        _low(near, kind)
    near.put(verge(near, terrain), 0)
    return near
