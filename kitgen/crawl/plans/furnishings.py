"""Puts in each room its chief thing, its number, its stairs and its other props, clear of the doors and each other."""

from itertools import islice
from math import ceil

from kitgen.crawl.model.plans import Passage
from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.arranging import BUILT
from kitgen.crawl.plans.chambers import IN_NICHES
from kitgen.crawl.plans.digging import overlap
from kitgen.crawl.plans.expanses import COVERS, EXPANSES, ink_of, spread
from kitgen.crawl.plans.grounds import shut
from kitgen.crawl.plans.lettering import DISC, label, mark_secret, number_room
from kitgen.crawl.plans.placing import Placer, Spot
from kitgen.crawl.plans.props import PROPS
from kitgen.crawl.plans.reading import Feature, build_of, features_of
from kitgen.crawl.plans.sheet import OUTWARDS, Sheet
from kitgen.draw.drawing import Drawing
from kitgen.draw.pen import unit
from kitgen.draw.space import Box

UPRIGHT = {"tents", "hives", "portal", "sacks", "statues", "eggs", "heap", "rope", "lamp", "spot", "pipes", "spiral"}
"""These are not turned to the wall that they stand by."""
LYING = {"table", "tomb", "boat", "cart", "map", "bodies", "grub", "lizard", "bellows", "crack", "trough", "block"}
"""These lie along the length of a room."""
IN_RANKS = {"statues", "benches", "coffins", "vats", "desk", "chair", "boots"}
"""A chief thing, if there are many, fills the floor."""
FREE_STANDING = {"vats", "heap", "eggs", "crystals", "roots", "rope", "mirror", "jars", "lamp", "oven", "trough"}
"""A chief thing, if there is only one, takes the middle."""
SUNKEN = {"pool", "stream", "pit", "shaft", "chasm", "hole"}
"""In a side view these are cut into the floor, and the next hang from the roof."""
HANGING = {"chains", "roots", "webs", "bell", "bird", "pegs", "window", "carving"}
SPANNED = {"shaft": "chasm", "pit": "chasm", "pool": "stream"}
GAPS = {"cells": 0, "pens": 0, "shelves": 0.05, "pegs": 0, "pillars": 1.1, "statues": 0.35, "lamp": 0.4}
SHRINKING = (1.0, 0.8, 0.62, 0.42)
SET_PIECE = 3.2
"""A thing of so many squares across is labelled from outside its room."""


class Furnisher:
    def __init__(self, sheet: Sheet, room: int, art: Drawing) -> None:
        self.sheet, self.room, self.art, self.floor = sheet, room, art, sheet.floors[room]
        self.is_side, self.stream = sheet.form == "side", sheet.stream.fork("room", room)
        self.features, self.placer = features_of(sheet.rooms[room]), Placer(self.floor)
        self.usual = min(1.1, max(0.8, (self.floor.box.width * self.floor.box.height / 40) ** 0.3))
        self.usual *= 1.25 if self.is_side else 1
        """The scale of its lesser props."""
        self.paper = sheet.inks.floor
        self.covered: dict[str, Box] = {}
        """Where each prop has been drawn."""
        self.ways: list[tuple[str, Box]] = []

    def lay_ground(self) -> None:
        """What covers the floor, and then the chief thing, which has the first choice of room."""
        sheet, props = self.sheet, [feature.prop for feature in self.features]
        barrier = self._bar_the_way_in()
        flat = [prop for prop in EXPANSES if prop in props and prop not in barrier and self._is_flat(prop, props)]
        # A bridge crosses whatever hole or water its room has.
        spanned = next((prop for prop in SPANNED if prop in props), "")
        stand_in = SPANNED.get(spanned) if "bridge" in flat and not {"stream", "chasm", "water"} & set(flat) else None
        if stand_in:
            flat = [prop for prop in EXPANSES if prop in (*flat, stand_in) and prop != spanned]
        self.covered = spread(sheet, self.floor, flat, self.art, self.stream) | barrier
        if stand_in:
            self.covered[spanned] = self.covered[stand_in]
        if not self.is_side:
            self.paper = ink_of(sheet, next((prop for prop in COVERS[::-1] if prop in flat and prop != "sand"), ""))
        chief = next((feature for feature in self.features if feature.prop not in COVERS), None)
        if chief and chief.prop not in self.covered and chief.prop not in ("stairs", "ladder"):
            self._keep_place_for_number()
            self.covered[chief.prop] = self._chief(chief)

    def _bar_the_way_in(self) -> dict[str, Box]:
        """The gate or door of an entrance is the one that is come in by."""
        sheet, props = self.sheet, [prop for prop, _, many in self.features if prop in ("gate", "door") and many == 1]
        for entrance in sheet.entrances if props and not self.is_side else ():
            if entrance.room == self.room and (out := OUTWARDS.get(entrance.side)):
                at = sheet.threshold(entrance) + out * 0.2
                if sheet.form not in BUILT:
                    shut(sheet, "door", at, out)
                return {props[0]: Box.around(at, 0.8, 0.8)}
        return {}

    def _is_flat(self, prop: str, props: list[str]) -> bool:
        if self.is_side or prop in COVERS:
            return prop in COVERS
        if prop == "chains":
            return props[0] == prop or "chasm" in props
        if prop == "stairs":
            return props[0] == prop and build_of(self.sheet.rooms[self.room]) == "long"
        return prop != "pool" or (props[0] == prop and self.features[0].many == 1)

    def furnish(self) -> None:
        sheet = self.sheet
        number_room(sheet, self.room, self._keep_place_for_number())
        unused = {feature.prop for feature in self.features}
        for passage in sheet.stairs:
            if self.room in passage.rooms:
                way = next((way for way in self._ways(passage) if way in unused), "")
                unused.discard(way)
                self._stair(passage, way)
        if any(entrance.room == self.room and entrance.side == "above" for entrance in sheet.entrances):
            self.ways.append(("way in", self._put("spiral", 1, self.usual, "wall")))
        for prop, _, many in self.features:
            if prop not in self.covered:
                self.covered[prop] = self._put(prop, many, self.usual, PROPS[prop].habit)

    def dress(self) -> None:
        """Columns hold up a great room, and loose stone or grass lies about a rough one. No text relies on them."""
        sheet, box = self.sheet, self.floor.box
        is_rough = sheet.form in ("cave", "open") or (sheet.form == "underground" and sheet.style.walls == "hewn")
        area = box.width * box.height
        if self.is_side or sheet.form == "ship" or self.paper != sheet.inks.floor:
            return
        is_hall = build_of(sheet.rooms[self.room]) == "great" and sheet.form != "tower" and not is_rough
        if is_hall and area > 70 and "pillars" not in self.covered:
            self._colonnade(least=3)
        litter = "tuft" if sheet.form == "open" else "pebbles" if is_rough or sheet.style.walls == "broken" else ""
        for x, y in self.stream.shuffled(self.floor.outline)[: int(area / 9)] if litter else ():
            at = complex(x, y) + unit(box.middle - complex(x, y)) * self.stream.uniform(0.8, 1.5)
            if self.floor.space.is_free(Box.around(at, 0.8, 0.6)):
                angle = self.stream.below(360) * (litter == "pebbles")
                self.art.place(stamps.symbol(litter, sheet.inks), at.real, at.imag, scale=0.85, angle=angle)

    def letter(self) -> None:
        for words, box in self.ways:
            label(self.sheet, words, box, self.floor, self.paper)
        for prop, words, _ in self.features:
            if words and not (prop in COVERS and words in self.sheet.said):
                box = self.covered[prop]
                self.sheet.said.add(words)
                label(self.sheet, words, box, self.floor, self.paper, min(box.width, box.height) > SET_PIECE)

    def _keep_place_for_number(self) -> complex:
        if self.floor.number is None:
            size, box = 2 * DISC / self.sheet.square, self.floor.box
            target = complex(box.left + size, box.top + size) if self.features or self.is_side else box.middle
            spots = (spot for gap in (0.4, 0) for spot in self.placer.near(target, complex(size + gap, size + gap)))
            self.floor.number = next(spots, Spot(box)).box.middle
            self.sheet.take(Box.around(self.floor.number, size, size), self.floor)
            self.placer.shunned.append(self.floor.number)
        return self.floor.number

    def _ways(self, passage: Passage) -> tuple[str, ...]:
        """The props that may be this way. A well is one only if its room says where it leads."""
        if passage.kind == "secret":
            return ()
        here, there = self.sheet.rooms[self.room], self.sheet.rooms[sum(passage.rooms) - self.room]
        holes = ("shaft", "well") if there.name in here.neighbours else ("shaft",)
        return "stairs", "ladder", *(holes if here.level != there.level else ())

    def _stair(self, passage: Passage, way: str) -> None:
        sheet, other = self.sheet, sum(passage.rooms) - self.room
        usual = {"tower": "spiral", "ship": "ladder", "side": "ladder"}.get(sheet.form, "stairs")
        box = self.covered.get(way) or self._put("hatch" if passage.kind == "secret" else way or usual, 1, 1, "corner")
        self.covered |= {way: box} if way else {}
        if passage.kind == "secret":
            mark_secret(sheet, box.middle)
        drop = sheet.rooms[other].level - sheet.level
        if sheet.storeys and not drop:
            here, there = (sheet.boxes[room] for room in (self.room, other))
            first, second = (next((n for n, s in enumerate(sheet.storeys) if overlap(s, b)), 0) for b in (here, there))
            drop = second - first if sheet.form == "ship" else first - second
        elif sheet.form in ("tower", "building", "side"):
            drop = 0  # Their other levels may lie above or below.
        words = f"{'down ' if drop > 0 else 'up ' if drop else ''}to {other + 1}"
        if named := next((feature for feature in self.features if feature.prop == way and feature.label), None):
            self.features = tuple(
                feature._replace(label="") if feature is named else feature for feature in self.features
            )
            words = f"{named.label} {words}"
        self.ways.append((words, box))

    def _chief(self, chief: Feature) -> Box:
        """As large as its room allows, and largest in the heart of the site."""
        (prop, _, many), box, habit = chief, self.floor.box, PROPS[chief.prop].habit
        is_heart = self.sheet.rooms[self.room].role == "heart"
        if self.floor.niches and prop in IN_NICHES:
            return self._stamp("statues" if prop == "statues" else "jars", self._in_niches(), 0.85)
        if many > 1:
            is_ranked = not self.is_side and (habit == "middle" or (prop in IN_RANKS and many > 4 - 2 * is_heart))
            ranks = self._ranks(prop, many) if is_ranked else self._colonnade() if prop == "pillars" else None
            return ranks or self._put(prop, many, self.usual * (1.15 if many < 4 else 1), habit)
        prop, scale = "idol" if prop == "statue" else prop, PROPS[prop].largest * (1.25 if is_heart else 0.9)
        size, share = stamps.size_of(prop, self.is_side), (0.76 if is_heart else 0.62) - 0.1 * (len(self.features) > 2)
        if (habit != "middle" and prop not in FREE_STANDING) or self.is_side:
            return self._put(prop, 1, min(scale, share * box.width / size.real), "middle" if self.is_side else habit)
        is_turned = prop in LYING and box.height > box.width
        size = complex(size.imag, size.real) if is_turned else size
        scale = min(scale, share * box.width / size.real, share * box.height / size.imag)
        for shrunk in (scale, scale * 0.85, scale * 0.7):
            # Few things fill the corners of their boxes.
            for spot in self.placer.near(box.middle, size * shrunk * 0.82, 1.6):
                whole = Box.around(spot.box.middle, size.real * shrunk, size.imag * shrunk)
                return self._stamp(prop, [Spot(whole, 90 * is_turned)], shrunk)
        return self._put(prop, 1, min(scale, self.usual), "middle")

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
            if len(spots := [spot for spot in spots if self.floor.space.is_free(spot.box)]) >= min(many, 3):
                return self._stamp(prop, spots, scale)
        return None

    def _colonnade(self, least: int = 1) -> Box | None:
        box, spots = self.floor.box, []
        run = 1 + 0j if box.width >= box.height else 1j
        short, long = sorted((box.width, box.height))
        count, aisle = max(2, int(long / 1.6) - 1), max(0.8, short / 2 - 1.3)
        for place in range(count if not self.is_side else 0):
            pair = [box.middle + run * complex((place - (count - 1) / 2) * 1.6, side) for side in (-aisle, aisle)]
            if all(self.floor.space.is_free(Box.around(at, 0.3, 0.3)) for at in pair):
                spots += [Spot(Box.around(at, 0.5, 0.5)) for at in pair]
        return self._stamp("pillars", spots, 0.9) if len(spots) >= 2 * least else None

    def _put(self, prop: str, many: int, scale: float, habit: str) -> Box:
        """As many as fit, as large as fit. In a room that is quite full it goes in the middle."""
        if prop == "pillars" and many > 2 and (colonnade := self._colonnade()):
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
        return self._stamp(prop, [Spot(Box.around(self.floor.box.middle, 0.6, 0.6))], 0.45)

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
        corners = (box.middle + complex(x * box.width, y * box.height) / 4.5 for x in (1, -1) for y in (1, -1))
        target = max(corners, key=lambda at: min((abs(at - other) for other in placer.shunned), default=0))
        return list(islice(placer.near(so_far[0].middle if so_far else target, size + 0.1j, 3 if so_far else 99), 1))

    def _stamp(self, prop: str, spots: list[Spot], scale: float) -> Box:
        """Gives the one that a label should point to."""
        stamp = stamps.symbol(prop, self.sheet.inks, self.is_side, scale)
        for box, angle in spots:
            at, is_sunken = box.middle, self.is_side and prop in SUNKEN
            drop = box.height + 0.1 if is_sunken else 0.12 * (self.is_side and prop not in HANGING)
            (self.sheet.over if is_sunken else self.art).place(stamp, at.real, at.imag + drop, scale=scale, angle=angle)
            self.sheet.take(box.grown(-0.05), self.floor)
        self.placer.shunned.append(spots[0].box.middle)
        return spots[-1].box
