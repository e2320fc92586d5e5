"""Puts in each room its chief thing, its number, its stairs and its other props, clear of the doors and each other."""

from kitgen.crawl.model.plans import Passage
from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.arranging import BUILT
from kitgen.crawl.plans.digging import overlap
from kitgen.crawl.plans.expanses import COVERS, EXPANSES, ink_of, spread
from kitgen.crawl.plans.grounds import shut
from kitgen.crawl.plans.lettering import DISC, label, mark_secret, number_room
from kitgen.crawl.plans.placing import Spot
from kitgen.crawl.plans.props import PROPS
from kitgen.crawl.plans.reading import build_of, features_of
from kitgen.crawl.plans.setting_out import Setter
from kitgen.crawl.plans.sheet import OUTWARDS, Sheet
from kitgen.draw.drawing import Drawing
from kitgen.draw.pen import unit
from kitgen.draw.space import Box

SPANNED = {"shaft": "chasm", "pit": "chasm", "pool": "stream"}
SET_PIECE = 3.2
"""A thing of so many squares across is labelled from outside its room."""


class Furnisher:
    def __init__(self, sheet: Sheet, room: int, art: Drawing) -> None:
        self.sheet, self.room, self.art, self.floor = sheet, room, art, sheet.floors[room]
        self.is_side, self.stream = sheet.form == "side", sheet.stream.fork("room", room)
        self.features, self.setter = features_of(sheet.rooms[room]), Setter(sheet, room, art)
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
            self.covered[chief.prop] = self.setter.chief(chief)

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
            self.ways.append(("way in", self.setter.put("spiral", 1, self.setter.usual, "wall")))
        for prop, _, many in self.features:
            if prop not in self.covered:
                self.covered[prop] = self.setter.put(prop, many, self.setter.usual, PROPS[prop].habit)

    def dress(self) -> None:
        """Columns hold up a great room, and loose stone or grass lies about a rough one. No text relies on them."""
        sheet, box = self.sheet, self.floor.box
        is_rough = sheet.form in ("cave", "open") or (sheet.form == "underground" and sheet.style.walls == "hewn")
        area = box.width * box.height
        if self.is_side or sheet.form == "ship" or self.paper != sheet.inks.floor:
            return
        is_hall = build_of(sheet.rooms[self.room]) == "great" and sheet.form != "tower" and not is_rough
        if is_hall and area > 70 and "pillars" not in self.covered:
            self.setter.colonnade(least=3)
        litter = "tuft" if sheet.form == "open" else "pebbles" if is_rough or sheet.style.walls == "broken" else ""
        for _ in range(int(area / 10) if litter else 0):
            x, y = self.stream.pick(self.floor.outline)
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
        holes = ("shaft", "well") if there.name in here.neighbours else ("shaft",)
        return "stairs", "ladder", *(holes if here.level != there.level else ())

    def _stair(self, passage: Passage, way: str) -> None:
        sheet, other = self.sheet, sum(passage.rooms) - self.room
        usual = {"tower": "spiral", "ship": "ladder", "side": "ladder"}.get(sheet.form, "stairs")
        box = self.covered.get(way) or self.setter.put(
            "hatch" if passage.kind == "secret" else way or usual, 1, 1, "corner"
        )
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
