"""Draws a prop in a room: alone and large, in ranks, or along a wall."""

from cmath import rect
from itertools import islice, pairwise
from math import ceil

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.chambers import IN_NICHES
from kitgen.crawl.plans.placing import Placer, Spot
from kitgen.crawl.plans.props import PROPS
from kitgen.crawl.plans.reading import Feature, features_of
from kitgen.crawl.plans.sheet import Sheet
from kitgen.draw.drawing import BLACK, Path
from kitgen.draw.space import Box

UPRIGHT = {"sacks", "statues", "eggs", "heap", "rope", "lamp", "spot", "spiral", "hives"}
"""These are not turned to the wall that they stand by."""
LYING = {"table", "tomb", "boat", "cart", "map", "bodies", "grub", "lizard", "bellows", "crack", "trough", "block"}
"""These lie along the length of a room."""
IN_RANKS = {"statues", "benches", "coffins", "vats", "desk", "chair", "boots"}
"""A chief thing, if there are many, fills the floor."""
FREE_STANDING = {
    "portal",
    "vats",
    "heap",
    "eggs",
    "crystals",
    "roots",
    "rope",
    "mirror",
    "jars",
    "lamp",
    "oven",
    "trough",
}
"""A chief thing, if there is only one, takes the middle."""
SUNKEN = {"pool", "stream", "pit", "shaft", "chasm", "hole"}
"""In a side view these are cut into the floor, and the next hang from the roof."""
HANGING = {"chains", "roots", "webs", "bell", "bird", "pegs", "window", "carving"}
UNRAISED = {*SUNKEN, "crack", "boat", "cart", "webs", "roots", "hatch", "trap", "figures", "bird", "shaft"}
"""The chief thing of a site stands on a dais or a mound, unless it is one of these."""
GAPS = {"cells": 0, "pens": 0, "shelves": 0.05, "pegs": 0, "pillars": 1.1, "statues": 0.35, "lamp": 0.4}
SHRINKING = (1.0, 0.8, 0.62, 0.42)


def _collide(first: Spot, second: Spot) -> bool:
    apart = second.box.middle - first.box.middle
    is_near = abs(apart.real) < first.box.width * 0.95 and abs(apart.imag) < first.box.height * 0.95
    return is_near and abs(first.angle - second.angle) > 6


class Setter:
    def __init__(self, sheet: Sheet, room: int) -> None:
        self.sheet, self.room, self.inks, self.floor = sheet, room, sheet.inks, sheet.floors[room]
        self.is_side, self.stream = sheet.form == "side", sheet.stream.fork("props", room)
        self.placer = Placer(self.floor)
        self.usual = min(1.2, max(0.8, (self.floor.box.width * self.floor.box.height / 40) ** 0.3))
        self.usual *= 1.25 if self.is_side else 1
        """The scale of its lesser props."""
        self.drawn: list[Box] = []

    def chief(self, chief: Feature) -> Box:
        """As large as its room allows, and largest in the heart of the site."""
        (prop, _, many), box, habit = chief, self.floor.box, PROPS[chief.prop].habit
        is_heart = self.sheet.rooms[self.room].role == "heart"
        if self.floor.niches and prop in IN_NICHES:
            return self._stamp("statues" if prop == "statues" else "jars", self._in_niches(), 0.85)
        if many > 1:
            is_ranked = not self.is_side and (habit == "middle" or (prop in IN_RANKS and many > 4 - 2 * is_heart))
            ranks = self._ranks(prop, many) if is_ranked else self.colonnade() if prop == "pillars" else None
            return ranks or self.put(prop, many, self.usual * (1.15 if many < 4 else 1), habit)
        scale = PROPS[prop].largest * (1.25 if is_heart else 0.9)
        size, share = (
            stamps.size_of(prop, self.is_side),
            (0.8 if is_heart else 0.62) - 0.1 * (len(features_of(self.sheet.rooms[self.room])) > 2),
        )
        if (habit != "middle" and prop not in FREE_STANDING) or self.is_side:
            return self.put(prop, 1, min(scale, share * box.width / size.real), "middle" if self.is_side else habit)
        is_turned = prop in LYING and box.height > box.width
        size = complex(size.imag, size.real) if is_turned else size
        scale = min(scale, share * box.width / size.real, share * box.height / size.imag)
        for shrunk in (scale, scale * 0.85, scale * 0.7):
            # Few things fill the corners of their boxes.
            for spot in self.placer.near(box.middle, size * shrunk * 0.82, 1.6):
                whole = Box.around(spot.box.middle, size.real * shrunk, size.imag * shrunk)
                raised = self._raise(whole, prop) if is_heart and prop not in UNRAISED else whole
                self._stamp(prop, [Spot(whole, 90 * is_turned)], shrunk)
                if raised is not whole:
                    self.sheet.take(raised.grown(-0.15), self.floor)
                    self.drawn[-1] = raised
                return raised
        return self.put(prop, 1, min(scale, self.usual), "middle")

    def _raise(self, thing: Box, prop: str) -> Box:
        """Two steps of a dais, or in the rough a patch of trodden ground, if there is floor for it."""
        sheet, dais = self.sheet, thing.grown(0.65)
        if sheet.form == "ship" or not self.floor.space.is_free(dais.grown(-0.45)):
            return thing
        is_oblong = (
            prop in LYING or abs(thing.width - thing.height) > 0.9 or prop in ("cage", "loom", "pillar", "statue")
        )
        for step, ink in ((dais, sheet.inks.floor), (dais.grown(-0.25), sheet.inks.shadow)):
            x, y = step.middle.real, step.middle.imag
            round_ = Path().ellipse(x, y, step.width / 2, step.height / 2)
            if sheet.is_rough:
                sheet.dressing.shape(round_, fill=sheet.inks.shadow)
                break
            sheet.dressing.shape(step.path() if is_oblong else round_, fill=ink, stroke=BLACK, width=0.045)
        return thing if sheet.is_rough else dais

    def _in_niches(self) -> list[Spot]:
        return [Spot(Box.around(at, 0.9, 0.9)) for at in self.floor.niches]

    def _ranks(self, prop: str, many: int) -> Box | None:
        box, size = self.floor.box, stamps.size_of(prop)
        for scale in (self.usual * (1 if many > 3 else 1.2), 0.8 * self.usual, 0.6 * self.usual):
            pitch = size * scale + (0.3 + 0.3j)
            cols = max(1, min(int(box.width * 0.7 / pitch.real), ceil((many * box.width / box.height) ** 0.5)))
            rows = max(1, min(int(box.height * 0.7 / pitch.imag), ceil(many / cols)))
            offsets = [
                complex(n % cols - (cols - 1) / 2, n // cols - (rows - 1) / 2) for n in range(min(many, cols * rows))
            ]
            places = (box.middle + complex(at.real * pitch.real, at.imag * pitch.imag) for at in offsets)
            spots = [Spot(Box.around(at, size.real * scale, size.imag * scale)) for at in places]
            if len(spots := [spot for spot in spots if self.floor.space.is_free(spot.box)]) >= min(
                many, max(3, 0.7 * min(many, 9))
            ):
                return self._stamp(prop, spots, scale)
        return None

    def colonnade(self, least: int = 1) -> Box | None:
        box, spots = self.floor.box, []
        run = 1 + 0j if box.width >= box.height else 1j
        short, long = sorted((box.width, box.height))
        count, aisle = max(2, int(long / 1.6) - 1), max(0.8, short / 2 - 1.3)
        for place in range(count if not self.is_side else 0):
            pair = [box.middle + run * complex((place - (count - 1) / 2) * 1.6, side) for side in (-aisle, aisle)]
            if all(self.floor.space.is_free(Box.around(at, 0.3, 0.3)) for at in pair):
                spots += [Spot(Box.around(at, 0.5, 0.5)) for at in pair]
        return self._stamp("pillars", spots, 0.9) if len(spots) >= 2 * least else None

    def put(self, prop: str, many: int, scale: float, habit: str) -> Box:
        """As many as fit, as large as fit. In a room that is quite full it goes in the middle."""
        if prop == "pillars" and many > 2 and (colonnade := self.colonnade()):
            return colonnade
        if prop == "benches" and many > 2 and not self.is_side and (pews := self._ranks(prop, 2 * many)):
            return pews
        size = stamps.size_of(prop, self.is_side)
        if self.is_side:
            scale = min(scale, (1.3 if prop in SUNKEN else self.floor.box.height - 0.7) / size.imag)
        elif habit == "middle":
            scale *= min(1, (2.4 if many == 1 else 1.5) / max(size.real, size.imag))
        for shrunk in (scale * share for share in SHRINKING):
            rows: list[Box] = []
            left = min(many, 4) if self.is_side else many
            while left and (spots := self._spots(prop, size * shrunk, left, habit, rows)):
                rows.append(self._stamp(prop, spots, shrunk))
                left = 0 if len(rows) > 2 and habit in ("wall", "corner") else left - len(spots)
            if rows:
                return rows[0]
        spot = next(
            self.placer.near(self.floor.box.middle, 0.3 + 0.3j), Spot(Box.around(self.floor.box.middle, 0.3, 0.3))
        )
        return self._stamp(prop, [spot], 0.5 / max(size.real, size.imag))

    def fill_in(self, prop: str, many: int) -> None:
        """A row of things that the text does not mention, if they fit at full size."""
        scale, habit = self.usual * 0.9, "corner" if PROPS[prop].habit == "corner" else "wall"
        size = stamps.size_of(prop, self.is_side) * scale
        if self.is_side:
            spots = self._spots(prop, size, 1, habit, [])
        else:
            spots = self.placer.by_a_wall(size, many, prop not in UPRIGHT, habit == "corner", GAPS.get(prop, 0.14))
        if spots:
            self._stamp(prop, spots, scale)

    def _spots(self, prop: str, size: complex, many: int, habit: str, so_far: list[Box]) -> list[Spot]:
        placer, box = self.placer, self.floor.box
        if self.is_side:
            end = self.stream.pick((box.left, box.right))
            x = so_far[0].middle.real if so_far else box.middle.real if habit == "middle" else end
            return list(islice(placer.on_the_level(size, prop in HANGING, x), 1))
        if habit != "middle":
            count = 1 if habit == "strewn" else min(many, 5) if habit == "corner" else many
            turns = habit != "strewn" and prop not in UPRIGHT
            if habit == "corner" and so_far and many < 12:
                return list(islice(placer.near(so_far[0].middle, size, 2), 1))
            if (spots := placer.by_a_wall(size, count, turns, habit != "wall", GAPS.get(prop, 0.14))) or so_far:
                return spots
        if prop == "figures":
            # They stand about the chief thing, and not in a block.
            way = rect(0.3, 2.4 * len(so_far) + 0.4)
            target = box.middle + complex(way.real * box.width, way.imag * box.height)
            return list(islice(placer.near(target, size, 2 if so_far else None), 1))
        corners = (box.middle + complex(x * box.width, y * box.height) / 4.5 for x in (1, -1) for y in (1, -1))
        target = max(corners, key=lambda at: min((abs(at - other) for other in placer.shunned), default=0))
        return list(islice(placer.near(so_far[0].middle if so_far else target, size + 0.1j, 3 if so_far else None), 1))

    def _stamp(self, prop: str, spots: list[Spot], scale: float) -> Box:
        """Gives the one that a label should point to."""
        stamp = stamps.symbol(prop, self.inks, self.is_side, scale)
        # Round a bend, the things of a row would lie on one another.
        spots = spots[:1] + [spot for last, spot in pairwise(spots) if not _collide(last, spot)]
        for box, angle in spots:
            self.drawn.append(box)
            at, is_sunken = box.middle, self.is_side and prop in SUNKEN
            drop = box.height + 0.1 if is_sunken else 0.12 * (self.is_side and prop not in HANGING)
            (self.sheet.over if is_sunken else self.sheet.things).place(
                stamp, at.real, at.imag + drop, scale=scale, angle=angle
            )
            self.sheet.take(box.grown(-0.05), self.floor)
        self.placer.shunned.append(spots[0].box.middle)
        return spots[-1].box
