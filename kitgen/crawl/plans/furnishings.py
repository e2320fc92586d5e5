"""Puts in each room its chief thing, its number, its stairs and its other props, clear of the doors and each other."""

from itertools import islice

from kitgen.crawl.model.plans import Passage
from kitgen.crawl.plans.arranging import BUILT
from kitgen.crawl.plans.digging import overlap
from kitgen.crawl.plans.expanses import COVERS, EXPANSES, ink_of, spread
from kitgen.crawl.plans.grounds import shut
from kitgen.crawl.plans.lettering import DISC, label, label_beside, mark_secret, name_person, number_room
from kitgen.crawl.plans.placing import Spot
from kitgen.crawl.plans.props import PROPS
from kitgen.crawl.plans.reading import build_of, features_of
from kitgen.crawl.plans.setting_out import Setter
from kitgen.crawl.plans.sheet import OUTWARDS, Sheet
from kitgen.draw.drawing import Drawing
from kitgen.draw.space import Box

SPANNED = {"shaft": "chasm", "pit": "chasm", "pool": "stream"}
WAYS = ("stairs", "ladder", "shaft", "well")
ROOMY = 14
"""In a room of so many squares, each thing keeps floor for its label before the next is set out."""
FLOOR_TO_A_LABEL = 1500
"""In square points. A room with less leads its other labels out into the margin."""


class Furnisher:
    def __init__(self, sheet: Sheet, room: int, art: Drawing) -> None:
        self.sheet, self.room, self.art, self.floor = sheet, room, art, sheet.floors[room]
        self.is_side, self.stream = sheet.form == "side", sheet.stream.fork("room", room)
        self.features, self.setter = features_of(sheet.rooms[room]), Setter(sheet, room)
        self.paper = sheet.inks.floor
        self.covered: dict[str, Box] = {}
        """Where each prop has been drawn."""
        self.members: dict[str, list[Box]] = {}
        """The single things of each prop, any of which may have its label."""
        self.waiting: list[tuple[str, list[Box]]] = []
        """The labels that have no place yet."""
        self.labels = 0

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
            self.covered[chief.prop] = self.setter.chief(chief)
            self.members[chief.prop] = self.setter.drawn[:]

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

    def furnish(self, people: list[str]) -> None:
        sheet = self.sheet
        number_room(sheet, self.room, self._keep_place_for_number())
        if self.features and (chief := self.features[0]).prop in self.covered and chief.prop not in (*COVERS, *WAYS):
            self._name(chief.label, self._things_of(chief.prop))
            self.features = (chief._replace(label=""), *self.features[1:])
        unused = {feature.prop for feature in self.features}
        for passage in sheet.stairs:
            if self.room in passage.rooms:
                way = next((way for way in self._ways(passage) if way in unused), "")
                unused.discard(way)
                self._stair(passage, way)
        if any(entrance.room == self.room and entrance.side == "above" for entrance in sheet.entrances):
            self._name("way in", [self.setter.put("spiral", 1, self.setter.usual, "wall")])
        if people:
            self.features = tuple(each for each in self.features if each != ("figures", "", 1))
        near = (self.setter.drawn or [self.floor.box])[0].middle
        # In a side view everything stands on one line, where the props come first.
        unplaced = [
            x for x in people if self.is_side or not name_person(sheet, x, self.setter.placer, near, self.paper)
        ]
        for prop, words, many in sorted(self.features, key=lambda feature: feature.prop in COVERS):
            if prop not in self.covered:
                before = len(self.setter.drawn)
                self.covered[prop] = self.setter.put(prop, many, self.setter.usual, PROPS[prop].habit)
                self.members[prop] = self.setter.drawn[before:]
            if words and not (prop in COVERS and words in sheet.said):
                sheet.said.add(words)
                self._name(words, self._things_of(prop))
        for name in unplaced:
            self._name(name, [self.setter.put("person", 1, 1.25 if self.is_side else 1, "middle")])

    def _things_of(self, prop: str) -> list[Box]:
        """What covers the floor is named wherever there is room, and a row at either end or in the middle."""
        if prop in COVERS and not self.is_side:
            clear = self.setter.placer.near(self.covered[prop].middle, 2 + 1j)
            return [Box.around(spot.box.middle, 0, 0) for spot in islice(clear, 0, 12, 4)] or [self.covered[prop]]
        row = self.members.get(prop) or [self.covered[prop]]
        return list(dict.fromkeys(row[at] for at in (len(row) // 2, -1, 0)))

    def _name(self, words: str, things: list[Box]) -> None:
        is_roomy = not self.is_side and self.floor.box.width * self.floor.box.height >= ROOMY and not self._is_crowded
        if words and is_roomy and label_beside(self.sheet, words, things, self.floor, self.paper):
            self.labels += 1
        elif words:
            self.waiting.append((words, things))

    @property
    def _is_crowded(self) -> bool:
        return self.floor.box.width * self.floor.box.height * self.sheet.square**2 < FLOOR_TO_A_LABEL * (
            self.labels + 1
        )

    def letter(self) -> None:
        for words, things in self.waiting:
            label(self.sheet, words, things, self.floor, self.paper, is_crowded=self._is_crowded and not self.is_side)
            self.labels += 1

    def _keep_place_for_number(self) -> complex:
        if self.floor.number is None:
            size, box = 2 * DISC / self.sheet.square, self.floor.box
            target = complex(box.left + size, box.top + size) if self.features or self.is_side else box.middle
            spots = (
                spot for gap in (0.4, 0) for spot in self.setter.placer.near(target, complex(size + gap, size + gap))
            )
            self.floor.number = next(spots, Spot(box)).box.middle
            self.sheet.take(Box.around(self.floor.number, size, size), self.floor)
            self.setter.placer.shunned.append(self.floor.number)
        return self.floor.number

    def _ways(self, passage: Passage) -> tuple[str, ...]:
        """The props that may be this way. A well is one only if its room says where it leads."""
        if passage.kind == "secret":
            return ()
        here, there = self.sheet.rooms[self.room], self.sheet.rooms[sum(passage.rooms) - self.room]
        return WAYS[: 2 if here.level == there.level else 4 if there.name in here.neighbours else 3]

    def _stair(self, passage: Passage, way: str) -> None:
        sheet, other = self.sheet, sum(passage.rooms) - self.room
        drop = sheet.rooms[other].level - sheet.level
        is_level = not drop and sheet.form != "side"
        if sheet.storeys and not drop:
            here, there = (sheet.boxes[room] for room in (self.room, other))
            first, second = (next((n for n, s in enumerate(sheet.storeys) if overlap(s, b)), 0) for b in (here, there))
            drop = second - first if sheet.form == "ship" else first - second
        elif sheet.form in ("tower", "building", "side"):
            drop = 0  # Their other levels may lie above or below.
        # No stair could join two rooms on one floor.
        is_crawlway = is_level and not drop and not way
        usual = {"tower": "spiral", "ship": "ladder", "side": "ladder"}.get(sheet.form, "stairs")
        box = self.covered.get(way) or self.setter.put(
            "hatch" if passage.kind == "secret" or is_crawlway else way or usual, 1, 1, "corner"
        )
        self.covered |= {way: box} if way else {}
        if passage.kind == "secret":
            mark_secret(sheet, box.middle)
        words = f"{'crawlway ' if is_crawlway else 'down ' if drop > 0 else 'up ' if drop else ''}to {other + 1}"
        if named := next((feature for feature in self.features if feature.prop == way and feature.label), None):
            self.features = tuple(
                feature._replace(label="") if feature is named else feature for feature in self.features
            )
            words = f"{named.label} {words}"
        self._name(words, [box])
