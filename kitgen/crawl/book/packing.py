"""The key dealt on to pages.

Places keep their order, and so do wild hexes, but either may overtake the other to fill a page, and a place may come
forward to fill the page before a spread. A beam search finds the way with the fewest pages, the most pictures and the
least overtaking.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from kitgen.crawl.book.blocks import Block, height_of
from kitgen.crawl.book.paging import LEAST_PANORAMA, stretch
from kitgen.crawl.book.places import BARE_FROM, Unit

BEAM, FURTHEST_AHEAD = 16, 2
BETWEEN = 0.9
"""Above a place that does not head its page."""
# Costs, in pages.
SMALL_PICTURE, SHRUNK_PICTURE, BARE_SPREAD, EMPTY_PAGE, OVERTAKING, PARTED = 0.45, 0.03, 1.2, 1.5, 0.006, 0.6
OUT_OF_TURN, BACKWARDS = 0.35, 0.3
WIDEST_GAP = 0.3
"""The share of a page that a panorama looks well in."""
LEFT, RIGHT, RIGHT_OF_BARE = range(3)


class Wild(NamedTuple):
    block: Block
    pointers: list[Block]
    """To the places between it and the wild hex before, so that a page's numbers run unbroken."""


class Leaf(NamedTuple):
    """What is on a page: runs of blocks, each with the unit that it is of, if any."""

    runs: list[tuple[list[Block], Unit | None, int]]
    """The number is that of the unit's page."""


Deal = tuple[int, int, list[tuple[list[Block], int, int]]]
"""What a Leaf would be made from: its first wild hex, how many it has, and its units' runs. Most never are."""


class State(NamedTuple):
    wilds: int
    units: int
    side: int
    early: int = 0
    """A later unit that is already dealt, to fill the page before a spread."""

    def past(self, units: int, wilds: int, side: int) -> "State":
        """With so many more units dealt, and the wild hexes up to `wilds`."""
        following = self.units + units
        return (
            State(wilds, following + 1, side) if following == self.early else State(wilds, following, side, self.early)
        )


class Path(NamedTuple):
    cost: float
    leaves: list[Deal]
    earlier: "Path | None"


class Packer:
    def __init__(self, wilds: list[Wild], units: list[Unit], before: list[int], height: float, thrift: float) -> None:
        """`before` counts the wild hexes before each unit. `thrift`, from 0 to 1, gives up pictures to save pages."""
        self.wilds, self.units, self.before, self.height, self.thrift = wilds, units, before, height, thrift
        self.above = [height_of(wild.pointers) for wild in wilds]
        self.totals = [
            0.0,
            *accumulate(wild.block.height + above for wild, above in zip(wilds, self.above, strict=True)),
        ]
        self.between = [0, *before, len(wilds)]
        self.sizes = [self._size(unit) for unit in units]
        self.unit_totals = [0.0, *accumulate(self.sizes)]

    def _size(self, unit: Unit) -> float:
        """About the room that it will take."""
        last = (self.thrift < 0.5 and unit.grander) or unit.pages[-1]
        return self.height * (len(unit.pages) - 1) + min(
            self.height, height_of(last) + stretch(last) * (1 - self.thrift)
        )

    def _waste(self, state: State, path: Path) -> float:
        """What a way has cost beyond what it has dealt, so that one which took small things first gains nothing."""
        dealt = self.totals[state.wilds] + self.unit_totals[state.units] + (state.early and self.sizes[state.early])
        return path.cost - dealt / self.height

    def _span(self, first: int, count: int) -> float:
        """The height of so many wild hexes. The first needs no pointers."""
        return self.totals[first + count] - self.totals[first] - self.above[first] if count else 0

    def _run(self, first: int, end: int) -> list[Block]:
        blocks = [block for wild in self.wilds[first:end] for block in (*wild.pointers, wild.block)]
        return blocks[len(self.wilds[first].pointers) :]

    def _counts(self, first: int, room: float) -> list[int]:
        """How many wild hexes may be taken, into so much room."""
        count = 0
        while first + count < len(self.wilds) and self._span(first, count + 1) <= room:
            count += 1
        return list(range(count + 1))

    def _leaf(self, first: int, count: int, runs: list[tuple[list[Block], int, int]]) -> Leaf:
        """In the order of their numbers."""
        found: list[tuple[list[Block], Unit | None, int]] = []
        end = first + count
        for blocks, number, page in runs:
            unit = self.units[number]
            upto = first if page or unit.follows else end if len(unit.pages) > 1 else min(end, self.before[number])
            if upto > first:
                found.append((self._run(first, upto), None, 0))
                first = upto
            found.append((blocks, unit, page))
        return Leaf(found + ([(self._run(first, end), None, 0)] if end > first else []))

    def _wanting(self, give: float, spare: float) -> float:
        """The cost of pictures that cannot grow as far as they might, or of too wide a gap."""
        if give > spare:
            return SHRUNK_PICTURE * (give - spare) * (1 - self.thrift)
        gap = (spare - give) / self.height - WIDEST_GAP
        return EMPTY_PAGE * gap**2 if gap > 0 else 0

    def _wild_pages(self, state: State) -> Iterator[tuple[State, float, list[Deal]]]:
        first = state.wilds
        is_parting = state.units < len(self.units) and self.units[state.units].follows
        if is_parting and (state.side == LEFT or len(self.units[state.units].pages) != 2):
            return
        for count in self._counts(first, self.height):
            spare = self.height - self._span(first, count)
            is_bare = spare < LEAST_PANORAMA
            cost = 1 + self._wanting(0, spare) + PARTED * is_parting
            cost += BARE_SPREAD * (is_bare and state.side == RIGHT_OF_BARE)
            side = LEFT if state.side != LEFT else RIGHT_OF_BARE if is_bare else RIGHT
            if count or state.side != LEFT:
                yield State(first + count, state.units, side, state.early), cost, [(first, count, [])]

    def _is_followed(self, number: int) -> bool:
        return any(unit.follows for unit in self.units[number + 1 : number + 2])

    def _must_end_its_page(self, number: int) -> bool:
        """Wild hexes come between a dungeon and its levels only when pages are scarce."""
        return self._is_followed(number) and self.thrift < BARE_FROM

    def _single_pages(self, state: State, number: int) -> Iterator[tuple[State, float, list[Deal]]]:
        first, unit = state.wilds, self.units[number]
        small = SMALL_PICTURE * (1 - self.thrift)
        ways = [([(unit.pages[0], number, 0)], small * bool(unit.grander))]
        if unit.grander:
            ways.append(([(unit.grander, number, 0)], 0))
        other = self.units[number + 1 : number + 2] if number == state.units and not state.early else []
        if other and len(other[0].pages) == 1 and not other[0].follows:
            ways.append(([(unit.pages[0], number, 0), (other[0].pages[0], number + 1, 0)], 1.5 * small))
        for runs, cost in ways:
            blocks = [block for run in runs for block in run[0]]
            room, give = self.height - height_of(blocks) - BETWEEN * (len(runs) - 1), stretch(blocks)
            is_followed = self._must_end_its_page(number + len(runs) - 1)
            is_bare = not any(block.art for block in blocks)
            side = LEFT if state.side != LEFT else RIGHT_OF_BARE if is_bare else RIGHT
            cost += BARE_SPREAD * (is_bare and state.side == RIGHT_OF_BARE)
            for count in self._counts(first, room - 2 * BETWEEN) if room >= 0 else []:
                if not (count and is_followed and first + count > self.before[number]):
                    spare = room - self._span(first, count)
                    after = state.past(len(runs), first + count, side)
                    if number > state.units:
                        after = State(first + count, state.units, side, number)
                    yield after, 1 + cost + self._wanting(give, spare), [(first, count, runs)]

    def _spreads(self, state: State) -> Iterator[tuple[State, float, list[Deal]]]:
        number, unit = state.units, self.units[state.units]
        opening, *middle, last = unit.pages
        side = LEFT if (len(unit.pages) + (state.side != LEFT)) % 2 == 0 else RIGHT
        is_followed = self._must_end_its_page(number)
        room, give = self.height - height_of(opening), stretch(opening)
        leads = [0] if unit.follows else self._counts(state.wilds, room - give * (1 - self.thrift) / 2 - BETWEEN)
        for lead in (count for count in leads if not count or state.wilds + count <= self.before[number]):
            first = state.wilds + lead
            cost = len(unit.pages) + self._wanting(give, room - self._span(state.wilds, lead))
            leaves = [(state.wilds, lead, [(opening, number, 0)])]
            leaves += [(0, 0, [(blocks, number, page)]) for page, blocks in enumerate(middle, 1)]
            spare, give_after = self.height - height_of(last), stretch(last)
            for count in (
                [0] if is_followed else self._counts(first, spare - give_after * (1 - self.thrift) / 2 - BETWEEN)
            ):
                wanting = self._wanting(give_after, spare - self._span(first, count))
                wanting += BACKWARDS * (1 - self.thrift) * bool(count and first < self.before[number])
                closing = (first, count, [(last, number, len(unit.pages) - 1)])
                yield state.past(1, first + count, side), cost + wanting, [*leaves, closing]

    def _out_of_turn(self, state: State) -> Iterator[tuple[State, float, list[Deal]]]:
        for number in range(state.units + 1, min(len(self.units), state.units + 1 + FURTHEST_AHEAD)):
            unit = self.units[number]
            if len(unit.pages) == 1 and not (
                unit.follows or self._is_followed(number) or self.units[state.units].follows
            ):
                for after, cost, leaves in self._single_pages(state, number):
                    yield after, cost + OUT_OF_TURN * (number - state.units), leaves
                return

    def _moves(self, state: State) -> Iterator[tuple[State, float, list[Deal]]]:
        yield from self._wild_pages(state)
        if state.units < len(self.units):
            count = len(self.units[state.units].pages)
            if count == 1:
                yield from self._single_pages(state, state.units)
            elif state.side == LEFT or count > 2:
                yield from self._spreads(state)
            elif not state.early:
                yield from self._out_of_turn(state)

    def _overtaken(self, state: State) -> int:
        wilds, least, most = state.wilds, self.between[state.units], self.between[state.units + 1]
        return least - wilds if wilds < least else wilds - most if wilds > most else 0

    def pack(self, on_left: bool) -> list[Leaf]:
        total, overtaking = len(self.wilds) + len(self.units), OVERTAKING * (1 - 0.7 * self.thrift)
        reached: dict[int, dict[State, Path]] = defaultdict(dict)
        reached[0][State(0, 0, LEFT if on_left else RIGHT)] = Path(0, [], None)
        for done in range(total):
            paths = reached[done]
            # A right page may be left to a picture, which leads to a left page with nothing more dealt.
            for sides in ((RIGHT, RIGHT_OF_BARE), (LEFT,)):
                best = sorted(
                    (each for each in paths.items() if each[0].side in sides), key=lambda each: self._waste(*each)
                )
                for state, path in best[: BEAM // 2]:
                    for after, cost, leaves in self._moves(state):
                        cost += path.cost + overtaking * self._overtaken(after) ** 2
                        rivals = reached[after.wilds + after.units + bool(after.early)]
                        if not (rival := rivals.get(after)) or cost < rival.cost - 1e-9:
                            rivals[after] = Path(cost, leaves, path)
            del reached[done]
        last: Path | None = min(reached[total].values(), key=lambda path: path.cost)
        steps = []
        while last:
            steps.append(last.leaves)
            last = last.earlier
        return [self._leaf(*leaf) for leaves in reversed(steps) for leaf in leaves]
