"""What goes where in a scene: the viewpoint, the subject, and the things in front of it."""

from typing import NamedTuple

from kitgen.crawl.scenes import touches
from kitgen.crawl.scenes.details import AT_HOME, ON_THE_SUBJECT, Detail
from kitgen.crawl.scenes.displays import display, tableau
from kitgen.crawl.scenes.fittings import colossus, hang_on, hung_on, looming, take_stands, take_yard
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.places.catalogue import Place
from kitgen.crawl.scenes.places.settlements import town_behind, village_behind
from kitgen.crawl.scenes.rocks import crag
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import Picture
from kitgen.crawl.scenes.things.catalogue import LIVING, THINGS
from kitgen.draw.drawing import MM

USUAL_HEIGHT = 42 * MM
DARK = frozenset({"night", "storm"})
SEASIDE = frozenset({"coast", "shore", "sea", "lake"})
OVERCAST = frozenset({"plains", "hills", "swamp", "tundra", "water"})
"""Country that is pale enough to bear a heavy sky."""
FRAMING = "in trees"
"""The placing that brings a near tree, which frames the picture."""
LOOSE = ("", "in rows", "in a line", "scattered")
"""Placings that need nothing but ground."""
BUILDINGS = frozenset({"cottage", "hovel", "granary", "kiln", "pavilion", "tent", "siege tower"})
"""Beside a subject, these share its scale and its ground."""
BUILDING_METRES = 3.9
"""Anything so large stands back beside the subject."""
SMALL_METRES, HELD_UP = 1.1, ("on racks", "on lines", "on poles", "on a wall")
"""Small things are brought nearer still, unless what holds them up would then be too large."""
HEADROOM, LOW_LYING = 6, 58
LOW_BOX = 70
"""A picture no higher spares little for sky and foreground."""
ROOMY = 300
"""A picture so wide has room to set its subject back, behind a foreground."""
PANORAMIC = 225
"""A subject that is broader fills a small picture, and needs no path to it."""
NEAR_PERSON = 32
"""How high someone in the foreground is. What a first look dwells on must be large enough to be made out."""


class View(NamedTuple):
    horizon: float
    foot: float
    """Where the subject stands. Both are shares of the way down the picture."""
    tilt: float
    size: float
    """The most that the subject is enlarged."""


VIEWS = {
    "level": View(0.65, 0.82, 0.16, 1.3),
    "low": View(0.73, 0.85, 0.08, 1.34),
    "high": View(0.5, 0.8, 0.24, 1.3),
    "above": View(0.36, 0.78, 0.36, 1.26),
    "framed": View(0.65, 0.82, 0.16, 1.22),
}


class Layout(NamedTuple):
    at: complex
    """Where the subject's origin goes."""
    size: float
    left: float
    right: float
    top: float


def within_reach(picture: Picture) -> Picture:
    """What is at a settlement's doors or under its eaves is too small to see from outside it."""
    is_small = any(detail.placing in (*AT_HOME, "under eaves") for detail in picture.details)
    is_far = picture.subject in ("village", "town", "city", "street")
    return picture._replace(subject="doorsteps") if is_small and is_far else picture


def choose_viewpoint(p: Nib, place: Place, picture: Picture, features: frozenset[str]) -> str:
    """A dark sky needs room and has ink enough, the sea needs a high horizon, and things need level ground."""
    asked = picture.touches
    unfit = {"above"} if asked & (DARK | {"crag"}) else set()
    unfit |= {"low"} if features & SEASIDE or asked & {"flooded", "island"} else set()
    unfit |= {"low", "framed"} if asked & DARK else set()
    unfit |= {"low", "above"} if picture.details else set()
    return p.dice.pick([name for name in place.views if name not in unfit] or place.views[:1])


def lay_out(
    p: Nib, stage: Stage, view: View, wide: float, high: float, near: list[Detail], dark: int, *, set_back: bool
) -> Layout:
    """The subject, with room beside it for what is `near`. It may all be turned later.

    Unless it is `set_back` it is as large as can be, but smaller if it is `dark` (1), its sky is (2), or both are.
    """
    tallness, breadth = max(1, high / USUAL_HEIGHT), stage.right - stage.left
    framed, is_broad = any(detail.placing == FRAMING for detail in near), breadth > PANORAMIC
    sky, growth = max(HEADROOM, high * 0.055 * tallness**2), max(1, tallness - 0.2) ** 0.5
    most = view.size * growth * (1.12 if stage.top > -LOW_LYING else 1)
    if set_back:
        start, end = (0.18, 0.96) if is_broad else (0.24, 0.84 if near else 0.92)
        ground = min(high * 0.14, max(3, (high - LOW_BOX) * 0.5))
        sky, floor, most = min(sky, ground / 2 * tallness**3), high - ground, most * 0.8
        dark = (0, 0, 1, 2)[dark] if high < USUAL_HEIGHT * 0.9 else dark
    else:
        start, end = (0.22, 0.95) if framed else (0.12, 0.88) if len(near) > 1 else (0.04, 0.8) if near else (0.1, 0.95)
        start, end = (0.025, 0.975) if is_broad else (start, end)
        floor = high * (0.9 if near and not is_broad else 0.98)
    start, end = start * wide, end * wide
    size = min(most, (end - start) / breadth, (floor - sky) / (stage.bottom - stage.top)) * (1, 0.93, 0.83, 0.7)[dark]
    foot = min(max(high * view.foot / tallness**0.1, sky - stage.top * size), floor - stage.bottom * size)
    left = start + (end - start - breadth * size) * (p.u(0.25, 0.45) if near and not framed else p.u(0.45, 0.7))
    return Layout(P(left - stage.left * size, foot), size, left, left + breadth * size, foot + stage.top * size)


def draw_subject(place: Place, picture: Picture, stage: Stage, islanded: bool) -> tuple[Stage, list[Detail]]:
    """With all that is on it, and the things that are left for the foreground."""
    fittings = [detail for detail in picture.details if detail.placing in ON_THE_SUBJECT]
    near = [detail for detail in picture.details if detail not in fittings]
    if stage.setting.urban and not place.grows:
        town_behind(stage)
    elif stage.setting.settlement is not None and not place.grows:
        village_behind(stage)
    if place.draw:
        for detail in [detail for detail in near if detail.giant]:
            looming(stage, near.pop(near.index(detail)))
        place.draw(stage)
        stage.stand_clear()
        for details in (near, fittings):
            for detail in [detail for detail in details if hung_on(stage, detail)]:
                hang_on(stage, details.pop(details.index(detail)))
        for detail in [detail for detail in near if detail.placing in LOOSE][: len(stage.stands)]:
            take_stands(stage, near.pop(near.index(detail)))
        for detail in [detail for detail in near if detail.placing != FRAMING][: len(stage.yards)]:
            take_yard(stage, near.pop(near.index(detail)))
        for side, detail in zip((1, -1), [each for each in near if _is_building(each)], strict=False):
            if not place.floats and stage.terrain != "water":
                _build_beside(stage, near.pop(near.index(detail)), side)
    elif near and (near[0].giant or picture.details[0] == near[0]):
        first = near.pop(0)
        laden = any(detail.placing == "on top" for detail in fittings)
        if first.giant:
            colossus(stage, first, laden)
        else:
            company = [each for each in near if each.placing != FRAMING and not each.giant and _can_join(stage, each)]
            near = [each for each in near if each not in company]
            tableau(stage, [first, *company])
        for detail in [each for each in near if each.thing in LIVING and each.many and not each.placing][
            : len(stage.stands)
        ]:
            take_stands(stage, near.pop(near.index(detail)))
    elif not fittings:
        crag(stage, 0, 30, 12, 1, 4)
    near = [detail._replace(placing="on racks") if detail.placing == "under eaves" else detail for detail in near]
    return touches.dressed(stage, picture.touches, fittings, islanded), near


def _can_join(stage: Stage, detail: Detail) -> bool:
    return stage.terrain != "water" or THINGS[detail.thing].swims


def _is_building(detail: Detail) -> bool:
    return detail.thing in BUILDINGS and detail.placing in LOOSE


def _build_beside(stage: Stage, detail: Detail, side: int) -> None:
    annexe = Stage(stage.palette, stage.setting, "annexe", stage.dice.below(1 << 30))
    annexe.person = min(stage.person, 12) * (0.85 if detail.many else 1)
    display(annexe, detail, 66)
    x = min(stage.right, 96) - annexe.left - 14 if side > 0 else max(stage.left, -96) - annexe.right + 14
    stage.put(annexe, P(x, 5))


def _on_its_ground(p: Nib, setting: Setting, detail: Detail, room: float, person: float) -> Stage:
    """On water, what cannot swim is given a bank."""
    stranded, key = setting.terrain == "water" and not THINGS[detail.thing].swims, p.dice.below(1 << 30)
    things = Stage(p.palette, setting._replace(terrain="plains") if stranded else setting, "display", key)
    things.person = person
    display(things, detail, room)
    if not stranded:
        return things
    bank = Stage(p.palette, setting, "bank", key)
    touches.bank(bank, things.left, things.right)
    bank.put(things, 0)
    return bank


def set_down(p: Nib, setting: Setting, details: list[Detail], layout: Layout, person: float, country: Country) -> None:
    """In the near corners, and then between them. By the subject, people are `person` high."""
    wide, high = country.width, country.height
    growth = min(1.9, high / USUAL_HEIGHT) ** 0.5
    near = growth * NEAR_PERSON * min(1, wide / 320) ** 0.5
    if setting.settlement is not None:  # Its doors are close behind, and would make giants of them.
        near = min(near, max(near * 0.68, person * 1.45))
    plots = [(min(max(layout.right - 34, wide * 0.56), wide * 0.68), wide - 10, 1), (wide * 0.44, wide * 0.62, 1)]
    framed = any(detail.placing == FRAMING for detail in details)
    plots.insert(
        1 + framed, (wide * 0.19 if wide > ROOMY else 10, max(min(layout.left + 30, wide * 0.4), wide * 0.3), -1)
    )
    placed = []
    for detail in details:
        if detail.placing == FRAMING:
            things = _on_its_ground(p, setting, detail, 84, near * 1.2 / max(1, growth))
            scale = min(max(1.1, growth), (high - 12) / -things.top, wide * 0.34 / (things.right - things.left))
            placed.append((things, P(6 - things.left * scale, high - 8), scale, 1))
            continue
        start, end, side = plots.pop(0)
        metres = THINGS[detail.thing].metres
        large = metres > BUILDING_METRES and not detail.placing
        size = person * 1.3 if _is_building(detail) else near * (0.72 if large else 1 if detail.many else 1.35)
        size *= 1.3 if metres < SMALL_METRES and detail.placing not in HELD_UP else 1
        things = _on_its_ground(p, setting, detail, min(120, end - start), size)
        level = high - 4 - max(4, things.bottom)
        scale = min(1, (level - HEADROOM) / max(1, -things.top), (end - start + 30) / (things.right - things.left))
        half = (things.right - things.left) / 2
        middle = min(max((start + end) / 2, half * scale + 6), wide - 6 - half * scale)
        placed.append((things, P(middle - (things.left + half) * side * scale, level), scale, side))
    for things, at, scale, side in sorted(placed, key=lambda each: each[1].imag):
        p.put(things, at, scale, side)
