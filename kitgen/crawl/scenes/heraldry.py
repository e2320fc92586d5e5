"""A faction's shield, which bears its badge."""

import re
from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.charges import DEVICES, PLAIN
from kitgen.crawl.scenes.geometry import P, Points, arc, mix, shape, smooth, spans
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.subjects import QUALIFIERS, charge_of
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import line

WIDTH, HEIGHT = 50, 59
CHARGE_SIZE, CHARGE_SPAN, MARK_SIZE = 1.55, 35, 1.35
OUTLINES = (
    "0,-23 22,-23 22,-23 22,-23 22.5,3 15,20 0,30",
    "0,-22 22,-24 22,-24 22,-24 21,-7 22,15 13,28 0,28.5",
    "0,-25 12,-25 22,-20 22,-20 22,-20 22,3 12,21 0,31",
    "0,-25 6,-21 15,-21 22,-24 22,-24 22,-24 19.5,-7 24,11 13,24 4,26 0,31",
    "0,-23 16,-24 16,-24 16,-24 17,-19 22,-18 22,-18 22,-18 22,19 18,25 5,25 0,30",
)
DIVISIONS = (
    "0,-40 40,-40 40,40 0,40",
    "0,-40 40,-40 40,0 -40,0 -40,40 0,40",
    "-36,-40 36,40 -40,40",
    "-30,0 -22,3 -15,-1 -7,3 0,-1 7,3 15,-1 22,3 30,0 30,40 -30,40",
    "0,-8 40,36 -40,36",
    "-40,-40 40,40 40,-40 -40,40",
)
TINCTURES = {
    "blue": (0.0, "#8fb4d9"),
    "red": (pi / 2, "#dd8b7c"),
    "green": (pi / 4, "#9cc28a"),
    "purple": (-pi / 4, "#b79ac9"),
}
"""Each with the hatching by which heralds show it in print."""
GOLD = "#f3d477"
PALE = {
    "white": WHITE,
    "silver": WHITE,
    "tin": WHITE,
    "pale": WHITE,
    "ivory": WHITE,
    "bone": WHITE,
    "chalk": WHITE,
    "gold": GOLD,
    "golden": GOLD,
    "yellow": GOLD,
    "brass": GOLD,
}


def _strokes(charge: str) -> list[tuple[Path, float, bool]]:
    """Each stroke's path, its width if it is a line, and whether it is cut out."""
    strokes = []
    for stroke in DEVICES[charge].split(";"):
        letters, text = stroke.split(maxsplit=1)
        width, text = text.split(maxsplit=1) if "l" in letters else ("0", text)
        points = shape(text, 0, CHARGE_SIZE)
        outlines: list[Points] = [smooth(points) if "s" in letters else points]
        if "o" in letters:
            outlines = [arc(c, r.real, r.imag, steps=28) for c, r in zip(points[::2], points[1::2], strict=True)]
        if "m" in letters:
            outlines += [[-z.conjugate() for z in reversed(outline)] for outline in outlines]
        turns = int(re.sub(r"\D", "", letters) or 1)
        path = Path()
        for outline in outlines:
            for turn in range(turns):
                line([z * rect(1, turn * tau / turns) for z in outline], path)
        strokes.append((path, float(width) * CHARGE_SIZE, "w" in letters))
    return strokes


def _charge(art: Drawing, charge: str, tint: str, has_margin: bool = True) -> None:
    """A margin of paper lifts it off the hatching, and a charge that is not black has a black edge."""
    strokes = _strokes(charge)
    for colour, margin in (*[(WHITE, 3.2)] * has_margin, (BLACK, 0.2 if tint == BLACK else 2 if has_margin else 4.2)):
        for path, width, cut in strokes:
            if not cut:
                art.shape(path, fill=None if width else colour, stroke=colour, width=width + margin)
    for path, width, cut in strokes:
        colour = tint if not cut else WHITE if tint == BLACK else BLACK
        art.shape(path, fill=None if width else colour, stroke=colour, width=width or 0.1)


def _field(p: Nib, tincture: str, colour: bool) -> None:
    angle, tint = TINCTURES[tincture]
    whole, part = shape("-30,-30 30,-30 30,34 -30,34"), shape(p.pick(*DIVISIONS))
    if p.dice.chance(60):
        p.fill(whole, GOLD if colour else WHITE)
        dots = Path()
        for row in range(-12, 16):
            for column in range(-10, 10):
                dots.move(x := column * 2.4 + row % 2 * 1.2, row * 2.1).line(x + 0.05, row * 2.1)
        p.art.shape(dots, stroke=BLACK, width=0.6)
    p.fill(part, tint if colour else WHITE)
    for _, start, end in spans(part, rect(1, angle), 1.5):
        p.line([start, end], 0.3 if colour else 0.45)
    p.line(part + part[:1], 0.6)


def pale_tint(badge: str) -> str | None:
    """Of the thing itself: "a crow on a white field" has none."""
    phrase = QUALIFIERS.split(badge.lower())[0]
    return next((PALE[word] for word in re.findall(r"[a-z]+", phrase) if word in PALE), None)


def charge_on(badge: str, key: str) -> str:
    return charge_of(badge) or Nib(Palette(), "charge", key).pick(*PLAIN)


def charge_mark(charge: str, tint: str, width: float, height: float) -> Drawing:
    """The charge alone, as small as a letter, at the left of the box."""
    alone, art, size = Drawing(WIDTH, HEIGHT), Drawing(width, height), MARK_SIZE * height
    _charge(alone, charge, tint, has_margin=False)
    art.place(alone, size / 2, height / 2, scale=size / CHARGE_SPAN)
    return art


def shield(badge: str, key: str, width: float, height: float, *, colour: bool = False) -> Drawing:
    """`badge` is a phrase such as "a white key". The shield is as large as fits, in the middle of the box."""
    p, field = Nib(Palette(), "shield", key), Nib(Palette(), "field", key)
    words = re.findall(r"[a-z]+", badge.lower())
    half = smooth(shape(p.pick(*OUTLINES)))
    rim = half + [-z.conjugate() for z in reversed(half)]
    inner = [mix(0, z, 0.89) for z in rim]
    _field(field, next((word for word in words if word in TINCTURES), p.pick(*TINCTURES)), colour)
    p.fill(rim, WHITE)
    p.art.place(field.art, clip=line(inner).close())
    p.art.shape(line(inner).close(), stroke=BLACK, width=0.55)
    p.art.shape(line(rim).close(), stroke=BLACK, width=0.9)
    p.band(half, [0.7 + z.real * 0.045 + 0.1 * p.shake() for z in half])
    tint = pale_tint(badge)
    _charge(p.art, charge_on(badge, key), BLACK if not tint else tint if colour else WHITE)
    art, scale = Drawing(width, height), min(width / WIDTH, height / HEIGHT)
    centre = P(width / 2, height / 2 - 3 * scale)
    art.place(p.art, centre.real, centre.imag, scale=scale)
    return art
