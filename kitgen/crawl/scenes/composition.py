"""What goes where in a scene: the viewpoint, the subject, and the things in front of it."""

from typing import NamedTuple

from kitgen.crawl.scenes import touches
from kitgen.crawl.scenes.details import ON_THE_SUBJECT, Detail
from kitgen.crawl.scenes.displays import display
from kitgen.crawl.scenes.fittings import colossus
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Stretch
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.places.catalogue import Place
from kitgen.crawl.scenes.places.settlements import town_behind
from kitgen.crawl.scenes.rocks import crag
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import Picture
from kitgen.crawl.scenes.things.beasts import BEASTS
from kitgen.crawl.scenes.things.catalogue import THINGS
from kitgen.crawl.scenes.things.people import PEOPLE
from kitgen.draw.drawing import MM

USUAL_HEIGHT = 42 * MM
DARK = frozenset({"night", "storm"})
SEASIDE = frozenset({"coast", "shore", "sea", "lake"})
NARROW, TALL = 280, 140
"""A picture that is narrow and not tall has room for one display."""
PLOTS = (((0.35, 1),), ((0.31, 1), (0.2, 0.85), (0.12, 0.6)))
"""The share of the picture's width and the scale for one display, and for each of several."""


class View(NamedTuple):
    horizon: float
    foot: float
    """Where the subject stands. Both are shares of the way down the picture."""
    tilt: float
    size: float
    """The most that the subject is enlarged."""


VIEWS = {
    "level": View(0.62, 0.82, 0.16, 1.4),
    "low": View(0.78, 0.87, 0.08, 1.5),
    "high": View(0.5, 0.84, 0.24, 1.3),
    "above": View(0.32, 0.8, 0.36, 1.3),
    "framed": View(0.62, 0.8, 0.16, 1.25),
}


class Layout(NamedTuple):
    at: complex
    """Where the subject's origin goes."""
    size: float
    left: float
    right: float
    top: float


def choose_viewpoint(p: Nib, place: Place, picture: Picture, features: frozenset[str]) -> str:
    """A dark sky needs room and has ink enough, the sea needs a high horizon, and things take the place of a frame."""
    asked = picture.touches
    unfit = {"above"} if asked & (DARK | {"crag"}) else set()
    unfit |= {"low"} if features & SEASIDE or asked & {"flooded", "island"} else set()
    unfit |= {"low", "framed"} if asked & DARK else set()
    unfit |= {"framed", "above"} if picture.details else set()
    return p.dice.pick([name for name in place.views if name not in unfit] or place.views[:1])


def lay_out(p: Nib, stage: Stage, viewpoint: str, wide: float, high: float, taken: Stretch, dark: int) -> Layout:
    """The subject as large as the view allows, between what is `taken` at each side. It may all be turned later.

    To spare ink it is smaller for each of its sky and itself that is `dark`.
    """
    view, tallness, breadth = VIEWS[viewpoint], max(1, high / USUAL_HEIGHT), stage.right - stage.left
    # In a tall picture the subject is seen over what stands in front of it.
    hidden = max(0.25, 0.8 - (tallness - 1))
    start = taken[0] * hidden or wide * (0.15 if viewpoint == "framed" else 0.12)
    end = wide - (taken[1] * hidden * 0.8 or wide * (0.13 if viewpoint == "framed" else 0.03))
    floor = high - (9 if taken[0] else 4)
    size = min(view.size * tallness**0.5, (end - start) / breadth, (floor - 3) / (stage.bottom - stage.top))
    size = (
        min(size, (1.12 if dark < 2 else 0.95) * tallness**0.5 * min(1, high / USUAL_HEIGHT) ** 0.5) if dark else size
    )
    foot = min(max(high * view.foot / tallness**0.3, 3 - stage.top * size), floor - stage.bottom * size)
    left = start + (end - start - breadth * size) * p.u(0.4, 0.6)
    return Layout(P(left - stage.left * size, foot), size, left, left + breadth * size, foot + stage.top * size)


def draw_subject(place: Place, picture: Picture, stage: Stage, islanded: bool) -> tuple[Stage, list[Detail]]:
    """With all that is on it, and the things that are left for the foreground."""
    fittings = [detail for detail in picture.details if detail.placing in ON_THE_SUBJECT]
    near = [detail for detail in picture.details if detail not in fittings]
    if stage.setting.urban and not place.grows:
        town_behind(stage)
    if place.draw:
        place.draw(stage)
        if stage.square is not None and near and near[0].thing in PEOPLE | BEASTS and not near[0].giant:
            crowd = Stage(stage.palette, stage.setting, "crowd", stage.dice.below(1 << 30))
            display(crowd, near.pop(0), 130)
            stage.put(crowd, stage.square, 0.68)
    elif near and picture.details[0] == near[0]:
        first = near.pop(0)
        laden = any(detail.placing == "on top" for detail in fittings)
        colossus(stage, first, laden) if first.giant else display(stage, first, 150)
    elif not fittings:
        crag(stage, 0, 30, 12, 1, 4)
    return touches.dressed(stage, picture.touches, fittings, islanded), near


def _on_its_ground(p: Nib, setting: Setting, detail: Detail, room: float) -> Stage:
    """On water, what cannot swim is given a bank."""
    stranded, key = setting.terrain == "water" and not THINGS[detail.thing].swims, p.dice.below(1 << 30)
    things = Stage(p.palette, setting._replace(terrain="plains") if stranded else setting, "display", key)
    display(things, detail, room)
    if not stranded:
        return things
    bank = Stage(p.palette, setting, "bank", key)
    touches.bank(bank, things.left, things.right)
    bank.put(things, 0)
    return bank


def draw_displays(
    p: Nib, setting: Setting, details: list[Detail], wide: float, high: float, dwarfed: bool
) -> list[tuple[Stage, float]]:
    """Each with its scale. The first has the most room, and beside something giant they are `dwarfed`."""
    shown, details = [], details[: 1 if wide < NARROW and high < TALL else None]
    for detail, (share, most) in zip(details, PLOTS[len(details) > 1], strict=False):
        scale = (min(most, 0.72) if dwarfed and not detail.placing else most) * min(1.3, (high / 104) ** 0.7)
        room = wide * share * max(1, high / USUAL_HEIGHT) ** 0.5
        near = _on_its_ground(p, setting, detail, min(130, max(76 if detail.placing else 40, room / scale)))
        shown.append((near, min(scale, room * 1.1 / (near.right - near.left), (high - 8) / (4 - near.top))))
    return shown


def set_down(p: Nib, shown: list[tuple[Stage, float]], layout: Layout, wide: float, high: float) -> None:
    """To the left of the subject, to its right and in front of it, as close in as there is room for."""
    for place, (near, scale) in reversed(list(enumerate(shown))):
        width = (near.right - near.left) * scale
        lefts = max(6, (layout.left - width) * 0.6), min(wide - 6 - width, layout.right - 8), layout.left + 40
        p.put(near, P(lefts[place] - near.left * scale, high - 4 - 4 * scale), scale)
