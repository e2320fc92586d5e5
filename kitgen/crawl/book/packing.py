"""The key dealt on to pages.

Places keep their order, and so do wild hexes, but either may overtake the other to fill a page, and a place may come
forward to fill the page before a spread. A beam search finds the way with the fewest pages, the most pictures and the
least overtaking.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from kitgen.crawl.book.blocks import Block, height_of
from kitgen.crawl.book.paging import LEAST_PANORAMA, stretch
from kitgen.crawl.book.places import BARE_FROM, Unit
from kitgen.press.commissions import recalled

BEAM, FURTHEST_AHEAD = 16, 2
BETWEEN = 0.9
"""Above a place that does not head its page."""
# Costs, in pages.
SMALL_PICTURE, SHRUNK_PICTURE, BARE_SPREAD, EMPTY_PAGE, OVERTAKING, PARTED = 0.45, 0.03, 1.2, 1.5, 0.006, 0.6
OUT_OF_TURN, BACKWARDS, STRAY = 0.35, 0.3, 0.25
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
Chosen = tuple[int, int, list[tuple[int, int, bool]]]
"""A Deal without its blocks: each run is a unit, a page of it, and whether that is in its grander form."""


class State(NamedTuple):
    wilds: int
    units: int
    side: int
    early: int = 0
    """A later unit that is already dealt, to fill the page before a spread."""

    def past(self, units: int) -> tuple[int, int]:
        """Its `units` and `early`, with so many more units dealt."""
        following = self.units + units
        return (following + 1, 0) if following == self.early else (following, self.early)


Reached = tuple[int, int, int, int]
"""A State's fields. Most are never gone on from, and a plain tuple is much quicker to make."""
Move = tuple[int, int, float, list[Deal]]
"""The `wilds` and `side` that it leads to, its cost and its pages."""
Moves = tuple[tuple[int, int], list[Move]]
"""Those that lead to the same `units` and `early`."""
Path = tuple[float, list[Deal], "Path | None"]
"""Its cost, its last pages, and the path before those."""


class Way(NamedTuple):
    """Of setting one or two units on a page."""

    runs: list[tuple[list[Block], int, int]]
    cost: float
    room: float
    give: float
    is_followed: bool
    is_bare: bool


class Packer:
    def __init__(self, wilds: list[Wild], units: list[Unit], before: list[int], height: float, thrift: float) -> None:
        """`before` counts the wild hexes before each unit. `thrift`, up to 1, gives up pictures to save pages."""
        self.wilds, self.units, self.before, self.height, self.thrift = wilds, units, before, height, thrift
        self.above = [height_of(wild.pointers) for wild in wilds]
        self.totals = [
            0.0,
            *accumulate(wild.block.height + above for wild, above in zip(wilds, self.above, strict=True)),
        ]
        self.pictures = [0, *accumulate(bool(wild.block.art) for wild in wilds)]
        self.between = [0, *before, len(wilds)]
        self.sizes = [self._size(unit) for unit in units]
        self.unit_totals = [0.0, *accumulate(self.sizes)]
        self.spans, self.fills, self.ways = cache(self._spans), cache(self._fills), cache(self._ways)
        self.wild_pages = lru_cache(maxsize=500)(self._wild_pages)
        self.openings = [(height_of(unit.pages[0]), stretch(unit.pages[0])) for unit in units]
        self.endings = [(height_of(unit.pages[-1]), stretch(unit.pages[-1])) for unit in units]

    def _size(self, unit: Unit) -> float:
        """About the room that it will take."""
        last = (self.thrift < 0.5 and unit.grander) or unit.pages[-1]
        return self.height * (len(unit.pages) - 1) + min(
            self.height, height_of(last) + stretch(last) * (1 - self.thrift)
        )

    def _waste(self, way: tuple[Reached, Path]) -> float:
        """What a way has cost beyond what it has dealt, so that one which took small things first gains nothing."""
        (wilds, units, _, early), (cost, _, _) = way
        return cost - (self.totals[wilds] + self.unit_totals[units] + (early and self.sizes[early])) / self.height

    def _spans(self, first: int) -> list[float]:
        """The height of each number of wild hexes that a page has room for, from none. The first needs no pointers."""
        spans = (
            self.totals[end] - self.totals[first] - self.above[first] for end in range(first + 1, len(self.totals))
        )
        return [0, *takewhile(lambda span: span <= self.height, spans)]

    def _run(self, first: int, end: int) -> list[Block]:
        blocks = [block for wild in self.wilds[first:end] for block in (*wild.pointers, wild.block)]
        return blocks[len(self.wilds[first].pointers) :]

    def _fitting(self, first: int, room: float) -> list[float]:
        """Those spans that fit so much room."""
        return (spans := self.spans(first))[: bisect_right(spans, room, 1)]

    def _leaf(self, first: int, count: int, runs: list[tuple[int, int, bool]]) -> Leaf:
        """In the order of their numbers."""
        found: list[tuple[list[Block], Unit | None, int]] = []
        end = first + count
        for number, page, is_grander in runs:
            unit = self.units[number]
            upto = first if page or unit.follows else end if len(unit.pages) > 1 else min(end, self.before[number])
            if upto > first:
                found.append((self._run(first, upto), None, 0))
                first = upto
            found.append((unit.grander if is_grander else unit.pages[page], unit, page))
        return Leaf(found + ([(self._run(first, end), None, 0)] if end > first else []))

    def _wanting(self, give: float, spare: float) -> float:
        """The cost of pictures that cannot grow as far as they might, or of too wide a gap."""
        if give > spare:
            return SHRUNK_PICTURE * (give - spare) * (1 - self.thrift)
        gap = (spare - give) / self.height - WIDEST_GAP
        return EMPTY_PAGE * gap**2 if gap > 0 else 0

    def _stray(self, count: int) -> float:
        """The cost of so many wild hexes on a place's page, where one alone looks lost."""
        return STRAY * (1 - self.thrift) * (count == 1)

    def _fills(self, first: int) -> list[tuple[float, bool]]:
        """The cost of a page of each number of wild hexes, and whether it has no picture and no room for one."""
        spares = zip((self.height - span for span in self.spans(first)), self.pictures[first:], strict=False)
        seen = self.pictures[first]
        return [(1 + self._wanting(0, spare), spare < LEAST_PANORAMA and upto == seen) for spare, upto in spares]

    def _wild_pages(self, first: int, side: int, is_parting: bool) -> list[Move]:
        parted, bare = PARTED * is_parting, BARE_SPREAD * (side == RIGHT_OF_BARE)
        sides = (RIGHT, RIGHT_OF_BARE) if side == LEFT else (LEFT, LEFT)
        return [
            (first + count, sides[is_bare], cost + parted + bare * is_bare, [(first, count, [])])
            for count, (cost, is_bare) in enumerate(self.fills(first))
            if count or side != LEFT
        ]

    def _is_followed(self, number: int) -> bool:
        return any(unit.follows for unit in self.units[number + 1 : number + 2])

    def _must_end_its_page(self, number: int) -> bool:
        """Wild hexes come between a dungeon and its levels only when pages are scarce."""
        return self._is_followed(number) and self.thrift < BARE_FROM

    def _ways(self, number: int, may_share: bool) -> list[Way]:
        unit, found = self.units[number], []
        small = SMALL_PICTURE * (1 - self.thrift)
        ways = [([(unit.pages[0], number, 0)], small * bool(unit.grander))]
        if unit.grander:
            ways.append(([(unit.grander, number, 0)], 0))
        other = self.units[number + 1 : number + 2] if may_share else []
        if other and len(other[0].pages) == 1 and not other[0].follows:
            ways.append(([(unit.pages[0], number, 0), (other[0].pages[0], number + 1, 0)], 1.5 * small))
        for runs, cost in ways:
            blocks = [block for run in runs for block in run[0]]
            room, give = self.height - height_of(blocks) - BETWEEN * (len(runs) - 1), stretch(blocks)
            is_followed = self._must_end_its_page(number + len(runs) - 1)
            found.append(Way(runs, cost, room, give, is_followed, not any(block.art for block in blocks)))
        return [way for way in found if way.room >= 0]

    def _single_pages(self, state: State, number: int) -> Iterator[Moves]:
        first, delay = state.wilds, OUT_OF_TURN * (number - state.units)
        for runs, cost, room, give, is_followed, is_bare in self.ways(
            number, number == state.units and not state.early
        ):
            side = LEFT if state.side != LEFT else RIGHT_OF_BARE if is_bare else RIGHT
            cost += BARE_SPREAD * (is_bare and state.side == RIGHT_OF_BARE)
            moves: list[Move] = []
            for count, span in enumerate(self._fitting(first, room - 2 * BETWEEN)):
                if not (count and is_followed and first + count > self.before[number]):
                    whole = 1 + cost + self._wanting(give, room - span) + self._stray(count) + delay
                    moves.append((first + count, side, whole, [(first, count, runs)]))
            yield (state.units, number) if number > state.units else state.past(len(runs)), moves

    def _spreads(self, state: State) -> Iterator[Move]:
        number, unit = state.units, self.units[state.units]
        opening, *middle, last = unit.pages
        side = LEFT if (len(unit.pages) + (state.side != LEFT)) % 2 == 0 else RIGHT
        is_followed = self._must_end_its_page(number)
        (high, give), (high_after, give_after) = self.openings[number], self.endings[number]
        room, spare = self.height - high, self.height - high_after
        leads = [0] if unit.follows else self._fitting(state.wilds, room - give * (1 - self.thrift) / 2 - BETWEEN)
        for lead, taken in enumerate(leads[: 1 + max(0, self.before[number] - state.wilds)]):
            first = state.wilds + lead
            cost = len(unit.pages) + self._wanting(give, room - taken) + self._stray(lead)
            leaves = [(state.wilds, lead, [(opening, number, 0)])]
            leaves += [(0, 0, [(blocks, number, page)]) for page, blocks in enumerate(middle, 1)]
            for count, span in enumerate(
                [0] if is_followed else self._fitting(first, spare - give_after * (1 - self.thrift) / 2 - BETWEEN)
            ):
                wanting = self._wanting(give_after, spare - span)
                wanting += BACKWARDS * (1 - self.thrift) * bool(count and first < self.before[number])
                closing = (first, count, [(last, number, len(unit.pages) - 1)])
                yield first + count, side, cost + wanting + self._stray(count), [*leaves, closing]

    def _out_of_turn(self, state: State) -> Iterator[Moves]:
        for number in range(state.units + 1, min(len(self.units), state.units + 1 + FURTHEST_AHEAD)):
            unit = self.units[number]
            if len(unit.pages) == 1 and not (
                unit.follows or self._is_followed(number) or self.units[state.units].follows
            ):
                yield from self._single_pages(state, number)
                return

    def _moves(self, state: State) -> Iterator[Moves]:
        is_parting = state.units < len(self.units) and self.units[state.units].follows
        if not is_parting or (state.side != LEFT and len(self.units[state.units].pages) == 2):
            yield (state.units, state.early), self.wild_pages(state.wilds, state.side, is_parting)
        if state.units < len(self.units):
            count = len(self.units[state.units].pages)
            if count == 1:
                yield from self._single_pages(state, state.units)
            elif state.side == LEFT or count > 2:
                yield state.past(1), [*self._spreads(state)]
            elif not state.early:
                yield from self._out_of_turn(state)

    def _search(self, on_left: bool) -> list[Chosen]:
        total, overtaking = len(self.wilds) + len(self.units), OVERTAKING * (1 - 0.7 * self.thrift)
        reached: dict[int, dict[Reached, Path]] = defaultdict(dict)
        reached[0][State(0, 0, LEFT if on_left else RIGHT)] = (0, [], None)
        for done in range(total):
            paths = reached[done]
            # A right page may be left to a picture, which leads to a left page with nothing more dealt.
            for sides in ((RIGHT, RIGHT_OF_BARE), (LEFT,)):
                best = sorted((each for each in paths.items() if each[0][2] in sides), key=self._waste)
                for state, path in best[: BEAM // 2]:
                    for (units, early), moves in self._moves(State(*state)):
                        least, most, dealt = self.between[units], self.between[units + 1], units + bool(early)
                        for wilds, side, cost, leaves in moves:
                            overtaken = least - wilds if wilds < least else wilds - most if wilds > most else 0
                            cost += path[0] + overtaking * (overtaken * overtaken)
                            rivals, after = reached[wilds + dealt], (wilds, units, side, early)
                            if not (rival := rivals.get(after)) or cost < rival[0] - 1e-9:
                                rivals[after] = cost, leaves, path
            del reached[done]
        last: Path | None = min(reached[total].values(), key=lambda path: path[0])
        steps = []
        while last:
            _, leaves, last = last
            steps.append(leaves)
        return [
            (first, count, [(number, page, blocks is self.units[number].grander) for blocks, number, page in runs])
            for leaves in reversed(steps)
            for first, count, runs in leaves
        ]

    def pack(self, on_left: bool) -> list[Leaf]:
        """The search sees only sizes, so a change that leaves them alone does not repeat it."""
        sizes = [
            [[(b.height, b.least, b.most, bool(b.art)) for b in page] for page in (unit.grander, *unit.pages)]
            for unit in self.units
        ]
        follows = [unit.follows for unit in self.units]
        wilds = self.totals, self.above, self.pictures
        facts = "packing", wilds, sizes, follows, self.before, self.height, self.thrift, on_left
        chosen = recalled(facts, lambda: self._search(on_left), list[Chosen])
        del self.spans, self.fills, self.ways, self.wild_pages  # They refer to the packer, and would keep every block.
        return [self._leaf(*leaf) for leaf in chosen]
