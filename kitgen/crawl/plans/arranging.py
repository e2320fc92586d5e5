"""Shares out the paper among the rooms of one level. Many ways are rolled, and the one with fewest faults is kept."""

from collections.abc import Callable
from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from kitgen.crawl.model.plans import Room
from kitgen.crawl.plans.digging import NAVE_ROW, Box, Link, bounds, shared_wall
from kitgen.crawl.plans.props import PROPS
from kitgen.crawl.plans.reading import build_of, features_of
from kitgen.crawl.plans.styles import STYLES, side_setting
from kitgen.dice.stream import Stream

BUILT = ("building", "tower", "ship")
"""The forms whose rooms share walls."""
AREAS = {"narrow": 44, "small": 34, "plain": 52, "long": 66, "round": 66, "great": 90}
TRIES = 20
APART, UNUSABLE = 60, 10_000
"""The faults of parting two neighbours, and of a room that is too narrow."""
STOREY, BEAM, BOW = 12, 9, 4

Cells = dict[int, Box]


class Arrangement(NamedTuple):
    rooms: list[Box]
    storeys: list[Box]


def _area(room: Room) -> int:
    bulk = sum(4 + feature.many + 8 * (PROPS[feature.prop].largest >= 2) for feature in features_of(room))
    return AREAS[build_of(room)] + 26 * (room.role == "heart") + min(30, bulk)


def _misshapen(build: str, short: int, long: int, least: int) -> int:
    if build in ("long", "narrow"):
        return 2 * max(0, least + 5 - long) + 3 * max(0, short - least - 1)
    return 3 * (long - short) if build == "round" else 4 * max(0, long - 2 * short)


def _shares(order: list[int], parts: int, stream: Stream) -> list[list[int]]:
    """The rooms in runs of nearly equal length."""
    rooms = iter(order)
    sizes = stream.shuffled((len(order) + part) // parts for part in range(parts))
    return [[next(rooms) for _ in range(size)] for size in sizes if size]


class Arranger:
    def __init__(
        self, style: str, form: str, rooms: list[Room], neighbours: list[Link], stream: Stream, is_great: bool
    ) -> None:
        self.is_great = is_great
        self.style, self.form, self.rooms, self.neighbours, self.stream = style, form, rooms, neighbours, stream
        self.areas = [_area(room) + stream.below(12) for room in rooms]
        self.builds = [build_of(room) for room in rooms]
        self.is_axial = form == "side" or (form == "underground" and STYLES[style].axial)
        self.slack = 0
        """Squares added to the paper, when the rooms would not fit."""

    def arrange(self) -> Arrangement:
        ways: dict[str, Callable[[list[int]], tuple[Cells, list[Box]]]] = {"tower": self._tower, "ship": self._ship}
        share_out = self._along_axis if self.is_axial else ways.get(self.form, self._patchwork)
        tries = []
        while True:
            for _ in range(TRIES):
                cells, storeys = share_out(self._order())
                tries.append((self._faults(cells, storeys), cells, storeys))
            faults, cells, storeys = min(tries, key=itemgetter(0))
            if faults >= UNUSABLE:
                self.slack += 1
            elif faults < APART or len(tries) > TRIES * len(self.neighbours):
                break
        frame = bounds(cells.values())
        return Arrangement([self._room_in(cells[room], frame, room) for room in range(len(cells))], storeys)

    def _order(self) -> list[int]:
        """Much as they are numbered, with the first entrance first, secrets anywhere, and neighbours together."""
        rooms, stream = self.rooms, self.stream
        order = [number for number, room in enumerate(rooms) if room.role != "secret"]
        if first := next((number for number in order if rooms[number].role == "entrance"), 0):
            order.sort(key=lambda number: number != first)
        if self.is_axial:
            order.sort(key=lambda number: rooms[number].role == "heart")
        for number, room in enumerate(rooms):
            if room.role == "secret":
                order.insert(1 + stream.below(len(order) or 1), number)
        for mover, other in self.neighbours:
            if stream.chance(65) and mover != order[0]:
                order.remove(mover)
                order.insert(max(1, order.index(other) + stream.chance(70)), mover)
        return order

    def _cut(self, order: list[int], box: Box) -> Cells:
        """Cut the box in two, and the halves likewise, until each room has a piece."""
        if len(order) == 1:
            return {order[0]: box}
        lean, luck = divmod(self.stream.below(240), 4)
        half = max(1, min(len(order) - 1, (len(order) + luck // 2 * 2 - 1 + len(order) % 2) // 2))
        first, second = (order[:half], order[half:])[:: 1 if luck % 2 else -1]
        share, whole = sum(self.areas[room] for room in first), sum(self.areas[room] for room in order)
        x, y, width, height = box
        if width * (62 + lean) > height * 100:
            cut = (width * share + whole // 2) // whole
            return self._cut(first, (x, y, cut, height)) | self._cut(second, (x + cut, y, width - cut, height))
        cut = (height * share + whole // 2) // whole
        return self._cut(first, (x, y, width, cut)) | self._cut(second, (x, y + cut, width, height - cut))

    def _patchwork(self, order: list[int]) -> tuple[Cells, list[Box]]:
        area = max(480, sum(self.areas) * 11 // 10 if len(order) < 10 else sum(self.areas))
        area = area * 2 // 3 if self.form == "building" else area
        height = isqrt(area * 10 // 15) + self.slack
        return self._cut(order, (0, 0, height * 15 // 10, height)), []

    def _tower(self, order: list[int]) -> tuple[Cells, list[Box]]:
        """Floors zigzag across the paper from the ground up. A level of a great dungeon is one wide floor."""
        if self.is_great:
            size = isqrt(sum(self.areas) * 2 // 3) + self.slack
            return self._cut(order, (0, 0, size, size)), [(0, 0, size, size)]
        floors = 3 if len(order) < 8 else max(5, (len(order) + 1) // 2)
        size = STOREY - (floors > 3) + self.slack
        east, south = (size + 2, size // 2 + 1) if floors == 3 else (size // 2 + 3, size + 1)
        cells: Cells = {}
        storeys, low = [], self.stream.below(2)
        for floor, share in enumerate(_shares(order, floors, self.stream)):
            storeys.append((floor * east, (floor + low) % 2 * south, size, size))
            cells |= self._cut(share, storeys[-1])
        return cells, storeys

    def _ship(self, order: list[int]) -> tuple[Cells, list[Box]]:
        """Decks lie one below another, each with one room in its bow."""
        length, beam = 28 + len(order) // 2 + self.slack, BEAM - (len(order) < 8) + self.slack
        cells: Cells = {}
        storeys = []
        for deck, share in enumerate(_shares(order, max(2, (len(order) + 5) // 6), self.stream)):
            top, (*aft, fore) = deck * (beam + 3), share[:: self.stream.pick((1, -1))]
            cut = (length - BOW) * sum(self.areas[room] for room in aft) // sum(self.areas[room] for room in share)
            cut = min(cut, length - 9)
            cells |= (self._cut(aft, (0, top, cut, beam)) if aft else {}) | {fore: (cut, top, length - cut, beam)}
            storeys.append((0, top, length, beam))
        return cells, storeys

    def _along_axis(self, order: list[int]) -> tuple[Cells, list[Box]]:
        """A run of main rooms, with at most one more on each hand. In a side view the run is upright."""
        stream, is_side = self.stream, self.form == "side"
        if self.style == "temple" and not is_side and len(order) < 11 and stream.chance(75):
            bays = [*_shares(order[:-1], 2 + (len(order) > 6), stream), order[-1:]]
        else:
            bays = _shares(order, max(3 + (len(order) > 7 and not is_side), (len(order) + 2) // 3), stream)
        is_climb = is_side and side_setting(self.style, self.rooms) != "shaft"
        if is_climb or (not is_side and stream.chance(50)):
            bays.reverse()
        cells, start, hand = {}, 0, stream.below(2)
        for bay in bays:
            # A climb is entered from the side, so its entrance may not be hemmed in.
            ranks = {"entrance": 3 if is_climb and len(bay) > 2 else 0, "heart": 1, "room": 2, "secret": 4}
            main, *others = sorted(bay, key=lambda room: ranks[self.rooms[room].role])
            is_heart = self.rooms[main].role == "heart"
            if is_side:
                length, wing, nave = 6 + (is_heart and len(bays) < 4), 14, 13
            else:
                length, wing, nave = 30 // len(bays) + 1 + 3 * is_heart + stream.below(2), 7, 7
            length = max(6, length)
            reach = 3 * (is_heart and not others and self.style != "tunnel")
            spans = {main: (wing - reach, nave + 2 * reach)}
            hand = 1 - hand if is_side or stream.chance(50) else hand
            spans |= {room: ((hand + turn) % 2 * (wing + nave), wing) for turn, room in enumerate(others)}
            for room, (offset, breadth) in spans.items():
                cells[room] = (offset, start, breadth, length) if is_side else (start, offset, length, breadth)
            start += length
        return cells, []

    def _faults(self, cells: Cells, storeys: list[Box]) -> int:
        least, door = (4, 2) if self.form in BUILT else (6 + (self.form in ("cave", "open")), 5)
        left, top, across, down = bounds(cells.values())
        faults = sum(APART for a, b in self.neighbours if not shared_wall(cells[a], cells[b], door))
        seen: list[Box] = []
        for number, room in enumerate(self.rooms):
            x, y, width, height = cell = cells[number]
            short, long = sorted((width, height))
            faults += UNUSABLE * (short < least - (room.role == "secret"))
            faults += _misshapen(self.builds[number], short, long, least)
            faults += 20 * (self.is_axial and room.role == "heart" and height == 7)
            if storeys:
                faults += max(0, self.areas[number] - width * height) // 4
            if room.role == "entrance" and self.form != "tower":
                is_inland = self.form == "ship" or left < x < left + across - width
                faults += 50 * (is_inland and top < y < top + down - height)
            if room.role == "secret":
                # Alone on a floor or on the axis, it would cut the open rooms in two.
                is_alone = cell in storeys[:-1] or (self.is_axial and (x == 14 if self.form == "side" else y == 7))
                faults += 70 * is_alone
                continue
            if seen:
                if not shared_wall(cell, seen[-1], door):
                    faults += 3 + 9 * (not any(shared_wall(cell, other, door) for other in seen[:-1]))
                faults += 8 * bool(room.role == "heart" and shared_wall(cell, seen[0], door))
            seen.append(cell)
        return faults

    def _size(self, room: int, width: int, height: int) -> tuple[int, int]:
        """As much of its piece as a room of its build needs."""
        short, long = sorted((width, height))
        least = 4 + (self.form != "underground")
        short, long = {
            "narrow": (min(short, least if self.form == "open" else 3), min(long, 9)),
            "long": (min(short, max(least - 1 + (len(self.rooms[room].props) > 1), long // 3)), long),
            "round": (short, short + (long > short + 3)),
            "small": (min(short, least), min(long, least + (len(self.rooms[room].props) > 1))),
        }.get(self.builds[room], (short, long))
        return (long, short) if width > height else (short, long)

    def _room_in(self, cell: Box, frame: Box, room: int) -> Box:
        """Leave rock round a room that is dug, and set back the outer walls of a building."""
        (x, y, width, height), stream = cell, self.stream
        if self.form in ("tower", "ship"):
            return cell
        is_full = self.builds[room] in ("great", "round") or len(self.rooms[room].props) > 2
        if self.form == "building":
            outer = x == 0, y == 0, x + width == frame[2], y + height == frame[3]
            is_small = self.builds[room] in ("small", "narrow")
            cuts = [
                stream.pick((0,) if is_full else (2, 3) if is_small else (1, 2, 3)) * is_outer for is_outer in outer
            ]
            least = 5 - is_small
        else:
            x, y, width, height = x + 1, y + 1, width - 2, height - 2
            if not self.is_axial and (size := self._size(room, width, height)) != (width, height):
                return x + stream.below(width - size[0] + 1), y + stream.below(height - size[1] + 1), *size
            is_secret = self.rooms[room].role == "secret"
            cuts = [stream.pick((0, 0, 0, 1) if is_full else (0, 0, 1, 1, 2)) for _ in range(4)]
            if is_secret and self.form != "side":
                cuts = [max(0, length - 5 - is_full + odd) // 2 for odd in (0, 1) for length in (width, height)]
            least = 5 if is_full or self.form != "underground" else 4
            if self.form == "side":
                cuts[1], cuts[3], least = 0, 0, 8
            elif self.is_axial:
                cuts[1] = cuts[3] = 0
                is_wing = y + height // 2 != NAVE_ROW
                spare = max(0, width - 5 - 2 * is_full) // 2
                cuts[0] = cuts[2] = spare if is_wing else min(cuts[0], spare) * (not is_full)
        west, north, east, south = cuts
        if width - west - east >= least:
            x, width = x + west, width - west - east
        if height - north - south >= least:
            y, height = y + north, height - north - south
        return x, y, width, height
