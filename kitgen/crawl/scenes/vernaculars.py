"""The ways in which a settlement may build, and the marks that show each one's walls and roofs."""

from math import pi
from typing import NamedTuple

from kitgen.crawl.scenes.frontages import roofing
from kitgen.crawl.scenes.geometry import P, Points, arc, bounds, noise, spans, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.pen import blend


class Vernacular(NamedTuple):
    walls: str
    cover: str
    roofs: tuple[str, str, str]
    """The forms that neighbours take in turn."""
    rise: float
    """From a cottage's eaves to its ridge."""
    loft: float = 0
    """How far a cottage's walls go on above its ground floor."""
    jetty: float = 0
    """How far each floor juts out over the last."""
    arch: float = 0.1
    """The rise of its doorways."""
    shuttered: bool = False


WHITEWASH = Vernacular("whitewash", "thatch", ("eaves", "hipped", "hipped"), 33)
MUD_BRICK = Vernacular("mud", "", ("flat", "flat", "flat"), 0, loft=27, arch=1, shuttered=True)
VERNACULARS = (
    Vernacular("timber", "tile", ("gable", "eaves", "gable"), 31, loft=18, jetty=3),
    Vernacular("rubble", "slate", ("eaves", "eaves", "gable"), 23, loft=4),
    Vernacular("arcade", "pantile", ("hipped", "gable", "hipped"), 13, loft=21, arch=1, shuttered=True),
    Vernacular("logs", "shingle", ("gable", "gable", "hipped"), 45, shuttered=True),
    WHITEWASH,
    Vernacular("brick", "tile", ("stepped", "bell", "stepped"), 44, arch=0.5),
    Vernacular("boards", "shingle", ("gambrel", "eaves", "gambrel"), 36, loft=3),
)


def vernacular(p: Stage) -> Vernacular:
    """The settlements of one book take turns. Anywhere else has one by chance."""
    number = int(p.phase) if p.setting.settlement is None else p.setting.settlement
    return MUD_BRICK if p.terrain == "desert" else VERNACULARS[number % len(VERNACULARS)]


def wall_tint(p: Nib, style: Vernacular) -> str:
    tints = p.palette
    brick = blend(tints.tile, tints.plaster, 0.3)
    return {"rubble": tints.stone, "logs": tints.wood, "boards": tints.water, "brick": brick}.get(
        style.walls, tints.plaster
    )


def roof_tint(p: Nib, style: Vernacular) -> str:
    tints = p.palette
    covers = {"thatch": tints.thatch, "slate": tints.shade, "shingle": tints.wood}
    return tints.tile if tints.snow else covers.get(style.cover, tints.tile)


def _half_timber(p: Nib, face: Points, braced: bool) -> None:
    for column, top, foot in spans(face, 1j, 11.9):
        p.pole([top, foot], 1.15, 1.15)
        if braced and abs(column) == 2:
            lean = 11.9 if top.real > 0 else -11.9
            head = top if abs(foot - top) < 26 else foot - 20j
            p.pole([head, foot + lean], 1, 1)
    corner, size = bounds(face)
    p.pole([corner + 1j * size.imag, corner + size], 1.9, 1.9)


def _rubble(p: Nib, face: Points) -> None:
    for row, z, end in spans(face, 1, 4.8):
        while (long := min(p.u(5, 10), abs(end - z))) > 3:
            if noise(p.phase + z.real * 0.09 + row * 0.7) > -0.45:
                stone = arc(z + P(long / 2, p.shake() * 0.6), long / 2 - 0.3, p.u(1.6, 2.3), -1.2, 3.9, 5)
                p.band(stone, (0.2, 0.6, 0.8, 0.6, 0.4, 0.2))
            z += long


def _logs(p: Nib, face: Points) -> None:
    for _, start, end in spans(face, 1, 4.6):
        p.dash(start, end, 0.85)
        for z in (start, end):
            p.fill(arc(z + 2.3j, 2.3, 2.2, steps=7), p.palette.plaster, edge=0.6)


def walling(p: Nib, style: Vernacular, face: Points, part: str) -> None:
    """The `part` is the ground floor, an upper one or a gable."""
    p.solid(face, wall_tint(p, style), 1)
    if style.walls == "timber":
        _half_timber(p, face, part == "upper")
    elif style.walls == "rubble":
        _rubble(p, face)
    elif style.walls == "logs" and part != "gable":
        _logs(p, face)
    elif style.walls in ("logs", "boards"):
        p.hatch(face, pi / 2, 3.4, 0.45, None, 40)
    elif style.walls == "brick":
        p.hatch(face, 0, 2.3, 0.4, lambda z: 0.6 + 0.4 * noise(z.real * 0.1 + z.imag * 0.13), 6)
    elif style.walls == "mud":
        courses(p, face, -0.1)


def covering(p: Nib, style: Vernacular, roof: Points, fall: float) -> None:
    """`fall` is the angle at which water would run down it."""
    if p.palette.snow or style.cover in ("thatch", "tile"):
        roofing(p, roof, style.cover, fall)
        return
    p.solid(roof, roof_tint(p, style), 1, 0.6)
    if style.cover == "slate":
        p.hatch(roof, 0.2 * (fall < 1), 1.8, 0.85, None, 6)
    elif style.cover == "pantile":
        for _, top, foot in spans(roof, P(0.25, 0.97) if fall > 1 else P(0.92, 0.39), 3.4):
            p.flick(foot, top, 1.1)
    else:
        for row, start, end in spans(roof, 1, 4.4):
            if (count := int(abs(end - start) / 5)) > 1:
                xs = taper(start.real + row % 2, end.real, 2 * count + 1)
                teeth = [P(x, start.imag - 2.2 * ((n + row) % 2)) for n, x in enumerate(xs)]
                p.band(teeth, [0.6] * len(teeth))
