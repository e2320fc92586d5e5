"""Towers that stand alone."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.geometry import P, arc, both, box, shape, taper
from kitgen.crawl.scenes.masonry import block, doorway, drum, face, window
from kitgen.crawl.scenes.plants import bush, ivy
from kitgen.crawl.scenes.rocks import crag, mound, rubble, shadow
from kitgen.crawl.scenes.stage import Stage


def _knoll(p: Stage) -> None:
    mound(p, 8j, 70, 11, p.earth, 0.9, 16)
    shadow(p, 26, 44, 4)


def round_tower(p: Stage) -> None:
    radius, height = p.u(17, 20), p.u(60, 66)
    drum(p, -1j, radius, height, "battlements", p.u(0.78, 0.9))
    doorway(p, P(-radius * 0.25, 1.5), 8, 14)
    p.peaks += [P(x * radius, -height - 6) for x in (-0.9, 0.9)]
    rubble(p, 34 + 2j, 14, 3)
    bush(p, -radius - 12 + 3j, 6)


def pointed_tower(p: Stage) -> None:
    _knoll(p)
    drum(p, -1j, 15, 54, "cone")
    doorway(p, -4 + 1j, 8, 14)


def square_tower(p: Stage) -> None:
    """Blind, but for slits under its eaves."""
    _knoll(p)
    face(p, shape("12,1 11,-62 25,-64 27,-3"), True)
    face(p, shape("-22,0 -20,-62 11,-62 12,1"), False)
    p.faces = [shape("-22,-16 -20,-50 11,-50 12,-16")]
    for x in taper(-15, 6, 5):
        window(p, x - 52j, 1.8, 7)
    p.fill(shape("-26,-63 16,-63 31,-65 25,-60 11,-59.6 -20,-60"))
    p.solid(shape("-28,-63 -2,-77 16,-63"), p.palette.stone, 1, 0.6)
    p.fill(shape("16,-63 -2,-77 33,-65"), halo=0.5)
    p.peaks.append(-2 - 77j)


def split_tower(p: Stage) -> None:
    _knoll(p)
    p.fill(shape("-12,0 -20,-52 20,-52 12,0"))
    for x, lean in ((-10, -0.27), (10, 0.27), (0, 0.02)):
        part = Stage(p.palette, p.setting._replace(ruined=False), "slice", x)
        face(part, part.rough(shape("-7,2 -7,-58 -2,-58 -2,-55 2,-55 2,-58 7,-58 7,2"), 0.7), x > 0)
        window(part, -30j, 3, 8)
        part.put(ivy(part), -2, 1.5)
        p.tip(part, x, rect(1, lean))
    p.ruined = False
    p.solid(box(-28 - 55j, 56, -2.5), p.palette.wood, 0.9)
    block(p, 8 - 57j, 22, 10, 11, "flat")
    p.fill(shape("-16,-69 -1,-79 17,-69"), halo=0.5)
    window(p, -2 - 59j, 3.5, 6)


def two_towers(p: Stage) -> None:
    """One whole, and the stump of the other."""
    mound(p, 8j, 92, 10, p.earth, 0.9, 16)
    drum(p, 52 - 2j, 16, 62 if p.ruined else 34, "broken")
    rubble(p, 60 + 2j, 24, 6)
    drum(p, -48 - 1j, 16, 62, "battlements")
    p.fill(box(-50 - 38j, 5, -9))
    p.line([-47 - 40j, -29 - 44j, -29 - 20j], 0.7)
    p.solid(shape("-34,-20 -24,-20 -25.5,-13 -32.5,-13"), p.palette.thatch, 0.9, 0.5)


def fire_basket(p: Stage, at: complex) -> None:
    p.solid(wood := p.rough(both("0,-15 9,-12 6,-2 0,-1", at), 0.8), p.palette.wood, 0.8, 0.7)
    p.hatch(wood, -0.5, 1.8, 0.9)
    for x in taper(-1, 1, 6):
        p.pole([at + 5 * x, at + P(10 * x, -7), at + P(12 * x, -16)], 1.3, 0.8)
    p.line(arc(at - 10j, 11, 1.6, 0, pi, 6), 1.2)


def beacon(p: Stage) -> None:
    crag(p, 4j, 56, 18, 1, 5)
    drum(p, -6j, 15, 40, "flat", 0.9)
    doorway(p, -4 - 4j, 7, 12)
    fire_basket(p, -47j)
    for x in (-14, 14):
        p.pole([P(x, -46), P(x, -67)], 1.4, 1.2)
    p.fill(shape("-20,-66 0,-77 20,-66"), halo=0.6)
    crag(p, 34 + 7j, 16, 14, 1, 3)
