"""Sites and settlements cut into units that need no page turn: part of a page, a page or a spread."""

from dataclasses import dataclass, field, replace
from typing import Any

from kitgen.crawl.book.blocks import Block, height_of, picture, stacked
from kitgen.crawl.book.brief import brief_blocks
from kitgen.crawl.book.cues import is_named
from kitgen.crawl.book.illustrations import Illustrator
from kitgen.crawl.book.paging import continued, flow, stretch
from kitgen.crawl.book.runs import Run, pin_run
from kitgen.crawl.book.setting import BAR, Setter
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.model.records import Hex
from kitgen.press.documents import Art

SCENE, PLAN, TOWN = (8.5, 15.5), (17, 29), (15, 26)
"""The least and most heights, in rems of ordinary type."""
TIGHT_PLAN, VILLAGE, OPENING = (13.5, 29), (11, 22), (8.5, 20)
SKETCH, TIGHT_SKETCH = 0.84, 0.7
"""How small a composed plan may be printed."""
LEGEND_COLUMNS, LEGEND_GAP = (4, 3), 0.15
STREETS = [
    (*people, *trade, *jobs, *ties)
    for people in (["here"], [])
    for trade in (["inn", "prices"], [])
    for jobs in (["jobs"], [])
    for ties in ([], ["ties"], ["later", "foes", "ties"])
]
"""The sets of rows that may stand under a town's plan."""
PICTURE_ROOM = 4
"""What a picture or plan would like beyond its least."""
SIDE_PICTURE, LEAST_SIDE_PICTURE = 0.46, 6.6
"""Its share of the page's width, and its height."""


BARE_FROM = 0.9
"""The thrift at which a place gives up its picture to keep to one page."""


@dataclass
class Unit:
    hex: Hex
    pages: list[list[Block]]
    """With its pictures at their smallest."""
    grander: list[Block] = field(default_factory=list)
    """Its first page with a picture across it, if that would fit."""
    follows: bool = False
    """It goes on from the unit before, as a dungeon's level does."""
    heads: list[str] = field(default_factory=list)
    """The running heads of pages that are not just "The key"."""


def _keyed(entry: Entry, key: str) -> list[Row]:
    return [row for row in entry.rows if row.key == key]


def _with_lines(entry: Entry, changed: dict[str, list[Line]]) -> Entry:
    rows = (row._replace(lines=changed.get(row.key, row.lines)) for row in entry.rows)
    return replace(entry, rows=[row for row in rows if row.lines])


class Places:
    def __init__(self, setter: Setter, art: Illustrator, thrift: float) -> None:
        self.thrift = thrift
        self.setter, self.art, self.height = setter, art, setter.frame.height
        self.is_full = setter.wording.campaign.settings.detail == "full"
        self.scale = 9 / setter.frame.rem

    def _picture(self, art: Art, heights: tuple[float, float], **more: Any) -> Block:
        return picture(art, heights[0] * (self.scale if heights == SCENE else 1), heights[1] * self.scale, **more)

    def _openings(self, entry: Entry) -> list[list[Block]]:
        """Its title and first look: with a picture across the page, with one beside them, and with none."""
        assert entry.hex
        setter, title, scene = self.setter, self.setter.heading(entry), self.art.scene(entry.hex)
        look = setter.rows(entry, _keyed(entry, "look"))
        title = replace(title, of=title.bookmark)
        wide = [title, self._picture(scene, SCENE, of=title.of, keep=True), *look]
        side = SIDE_PICTURE * setter.frame.width
        beside = setter.narrow_title(title, entry.title, 0)
        aloud = [setter.paragraph(entry, line, side + BAR + 0.4, "aloud") for line in entry.lines("look")]
        under = setter.words(beside.data["under"].lines[0].runs, side + 0.4, "small")
        if setter.narrow_title(title, entry.title, side + 0.4).paragraphs[0].kind == "short-title":
            beside, drop = setter.narrow_title(title, entry.title, side + 0.4), 0.0
        else:
            drop = beside.least if len(under.lines) > 1 or len(beside.data["under"].lines) > 1 else beside.least - 1.5
        least = max(beside.least + stacked(aloud) + 0.5, drop + LEAST_SIDE_PICTURE * self.scale)
        data = {**beside.data, "side": side, "drop": drop, "aloud": aloud, "title_height": beside.least}
        small = replace(beside, least=least, art=scene, data=data)
        return [wide, [small] if least < self.height / 2 else [title, *look], [title, *look]]

    def _alone(self, hex: Hex, openings: list[list[Block]], body: list[Block]) -> Unit | None:
        may_be_bare = self.thrift > BARE_FROM or not self.is_full
        wide, *others = ([*opening, *body] for opening in openings[: 3 if may_be_bare else 2])
        grander = wide if self.is_full and height_of(wide) <= self.height else []
        fitting = [blocks for blocks in others if height_of(blocks) <= self.height]
        return Unit(hex, [fitting[0]], grander) if fitting else None

    def _spread(
        self, hex: Hex, openings: list[list[Block]], body: list[Block], inside: list[Block], tail: list[Block]
    ) -> Unit | None:
        """`inside` heads the right page. Rows that the left has no room for follow it, and then `tail`.

        If some rows must cross anyway, more do, so long as that lets the pictures on both pages grow.
        """
        is_parted = height_of([*openings[0], *body]) > self.height and self.thrift < BARE_FROM
        roomy = [(openings[0], self.height - PICTURE_ROOM)] * is_parted
        for opening, height in (*roomy, *((each, self.height) for each in openings)):
            cuts = (cut for cut in range(len(body), -1, -1) if not (cut and body[cut - 1].keep))
            cut = next((cut for cut in cuts if height_of([*opening, *body[:cut]]) <= height), None)
            if cut is None:
                continue
            left, rest = [*opening, *body[:cut]], body[cut:]
            ways = [(left, rest)]
            if rest and (halves := rest[0].cut(height - height_of(left), whole_paragraphs=True)):
                ways.append(([*left, halves[0]], [halves[1], *rest[1:]]))
            for left, rest in ways:
                right = [*(inside or [continued(opening[0].of)]), *rest, *tail]
                if height_of(right) <= height:
                    return Unit(hex, [left, right])
        return None

    def _running_on(self, hex: Hex, blocks: list[Block]) -> Unit:
        return Unit(hex, flow(blocks, self.height))

    def _outside(self, hex: Hex, openings: list[list[Block]], body: list[Block]) -> Unit:
        alone = self._alone(hex, openings, body)
        return alone or self._spread(hex, openings, body, [], []) or self._running_on(hex, [*openings[0], *body])

    def _plan(self, hex: Hex, level: int, of: str, is_tight: bool) -> Block:
        art, shape = self.art.plan(hex, level), self.art.plan_shape(hex, level)
        if not shape:
            return self._picture(art, TIGHT_PLAN if is_tight else PLAN, of=of)
        whole = shape * self.setter.frame.width
        return picture(art, whole * (TIGHT_SKETCH if is_tight else SKETCH), whole + 0.3, of=of)

    def _levels(self, entry: Entry, hex: Hex) -> list[list[Block]]:
        site, setter, levels = hex.site, self.setter, []
        rows = {row.key: row for row in entry.rows if row.key.startswith("room ")}
        assert site
        numbers = sorted({room.level for room in site.rooms}) if rows else []
        if not numbers and not site.plan:
            of = f"{hex.label} {entry.title}"
            plans = (self._picture(self.art.plan(hex, level), PLAN, of=of) for level in self.art.plan_levels(hex))
            levels += [[setter.subhead("Plan", entry.title, of=of), plan] for plan in plans]
        for level in numbers:
            keys = [f"room {number}" for number, room in enumerate(site.rooms, 1) if room.level == level]
            if not (blocks := setter.rows(entry, [rows[key] for key in keys if key in rows])):
                continue
            if site.plan:
                blocks.insert(0, self._plan(hex, level, blocks[0].of, setter.is_tight and len(numbers) == 1))
            if len(numbers) > 1:
                name = site.levels[level] if level < len(site.levels) else ""
                title = f"Level {level + 1}" + f": {name}" * bool(name)
                blocks.insert(0, setter.subhead(title, of=blocks[0].of, bookmark=title))
            levels.append(blocks)
        return levels

    def _send_foes_down(self, entry: Entry, levels: list[list[Block]]) -> Entry:
        """Each goes to the first level that names it and has room. The entry is given back without those."""
        left = entry.lines("foes")
        for blocks in levels:
            rooms = [line for block in blocks if block.kind == "room" for line in entry.lines(f"room {block.label}")]
            met = [foe for foe in left if not foe.form and is_named(foe, rooms)]
            while met and height_of([*blocks, *self._foes(entry, met)]) + PICTURE_ROOM > self.height:
                met.pop()
            blocks += self._foes(entry, met)
            left = [foe for foe in left if foe not in met]
        return _with_lines(entry, {"foes": left})

    def _foes(self, entry: Entry, foes: list[Line]) -> list[Block]:
        return self.setter.rows(entry, [Row("foes", "Foes", foes)]) if foes else []

    def _with_one_level(
        self, hex: Hex, openings: list[list[Block]], body: list[Block], rooms: list[Block], wandering: list[Block]
    ) -> Unit | None:
        """If the rooms overfill their page, the table or else the plan goes on the left, facing them.

        As a last resort the ties are parted between the pages.
        """
        for opening in openings:
            if unit := (
                self._spread(hex, [opening], body, rooms, wandering)
                or self._spread(hex, [opening], [*body, *wandering], rooms, [])
                or self._spread(hex, [opening], [*body, rooms[0]], [continued(rooms[0].of), *rooms[1:]], wandering)
            ):
                return unit
        parted = [replace(block, keep=False) if block.kind == "ties" else block for block in body]
        return self._spread(hex, openings, parted, rooms, wandering)

    def _great_outside(self, entry: Entry, hex: Hex, openings: list[list[Block]], body: list[Block]) -> Unit | None:
        """A spread whose right page opens with the last scene, to be read aloud."""
        setter, lines = self.setter, entry.lines("finale")
        if not lines or any(line.form for line in lines):
            return None
        told = setter.rows(entry, [Row("look", "", lines)])
        hearts = [n for n, room in enumerate(hex.site.rooms if hex.site else [], 1) if room.role == "heart"]
        when = f"read it out in room {hearts[-1]}" if hearts else "read it out"
        head = [setter.subhead("The last scene", when, of=told[0].of), Block("gap", least=0.4, keep=True)]
        in_a_row = setter.rows(entry, _keyed(entry, "finale"))
        rest = [block for block in body if block not in in_a_row]
        return self._spread(hex, openings[:2], rest, [*head, *told], [])

    def _with_levels(
        self, entry: Entry, hex: Hex, openings: list[list[Block]], levels: list[list[Block]], wandering: list[Block]
    ) -> tuple[Unit, list[list[Block]]]:
        """What is outside a dungeon of several levels, and the pages that follow it."""
        body = self._body(self._send_foes_down(entry, levels), levels)
        if unit := self._spread(hex, openings[:2], [*body, *wandering], levels[0], []):
            return replace(unit, heads=["", f"Inside {hex.site.name if hex.site else ''}"]), levels[1:]
        if unit := self._great_outside(entry, hex, openings, [*body, *wandering]):
            return unit, levels
        # The table goes wherever it takes no page of its own.
        emptiest = min(levels, key=height_of)
        (emptiest if height_of([*emptiest, *wandering]) <= self.height else body).extend(wandering)
        unit = self._great_outside(entry, hex, openings, body) or self._outside(hex, openings, body)
        turns, _, is_bare = _awkwardness([unit])
        met = [block for block in body if block.kind == "foes" or block in wandering]
        if met and (turns or (is_bare and self.thrift < BARE_FROM)):
            # What is met in the rooms has a page of its own among theirs.
            body = [block for block in body if block not in met]
            unit = self._great_outside(entry, hex, openings, body) or self._outside(hex, openings, body)
            head = self.setter.subhead(f"Met in {hex.site.name if hex.site else ''}", of=met[0].of)
            return unit, [[head, *met], *levels]
        return unit, levels

    def _body(self, entry: Entry, levels: list[list[Block]]) -> list[Block]:
        """The rows of a site that are not its first look, its rooms or what wanders in them."""
        apart = {"look", "wandering", *(block.label for blocks in levels for block in blocks if block.kind == "room")}
        rows = [row for row in entry.rows if row.key.removeprefix("room ") not in apart]
        return self.setter.rows(entry, rows)

    def site(self, entry: Entry, hex: Hex) -> list[Unit]:
        openings, levels = self._openings(entry), self._levels(entry, hex)
        wandering = self.setter.rows(entry, _keyed(entry, "wandering"))
        head = f"Inside {hex.site.name}" if hex.site else ""
        if len(levels) > 1:
            unit, levels = self._with_levels(entry, hex, openings, levels, wandering)
        else:
            body = self._body(entry, levels)
            if levels and (spread := self._with_one_level(hex, openings, body, levels[0], wandering)):
                return [replace(spread, heads=["", head])]
            has_room = levels and len(flow([*levels[0], *wandering], self.height)) == len(flow(levels[0], self.height))
            (levels[0] if has_room else body).extend(wandering)
            unit = self._outside(hex, openings, body)
        inside = (flow(blocks, self.height) for blocks in levels)
        return [unit, *(Unit(hex, pages, follows=True, heads=[head] * len(pages)) for pages in inside)]

    def _town_plan(self, entry: Entry, hex: Hex) -> list[Block]:
        places = self.art.landmarks(entry)
        legend = [[pin_run(number), Run(f" {name}")] for number, name in enumerate(places, 1)]
        width = self.setter.frame.width
        forms = (self.setter.in_columns([[item] for item in legend], (width / n,), n) for n in LEGEND_COLUMNS)
        rows = min(forms, key=lambda rows: (any(len(row.lines) > 1 for row in rows), stacked(rows)))
        of = f"{hex.label} {entry.title}"
        is_village = hex.settlement and hex.settlement.size == "village"
        plan = self._picture(self.art.town(hex, places), VILLAGE if is_village else TOWN, of=of, keep=True)
        return [plan, Block("prose", [replace(row, before=LEGEND_GAP) for row in rows], of=of)]

    def _with_streets(
        self,
        entry: Entry,
        openings: list[list[Block]],
        rows: list[Row],
        plan: list[Block],
        tail: list[Block],
        may_cut: bool = True,
    ) -> Unit | None:
        """A spread with what a visitor finds under the plan, facing the town's story. Or else, cut where it must be."""
        assert entry.hex
        places = self.art.landmarks(entry) if plan else []
        blocks = [(row.key, block) for row in rows for block in self.setter.rows(entry, [row], places)]

        def pages(keys: tuple[str, ...]) -> list[list[Block]]:
            left, right = ([block for key, block in blocks if (key in keys) == side] for side in (False, True))
            return [[*openings[0], *left], [*plan, *right, *tail]]

        def unfitness(keys: tuple[str, ...]) -> float:
            left, right = (self.height - height_of(page) for page in pages(keys))
            wanted = SCENE[1] - SCENE[0] - PICTURE_ROOM * self.thrift
            crowding, gap = max(0, PICTURE_ROOM - right), max(0, right - stretch(plan))
            strays = 2 * ("here" in keys) + ("ties" in keys)
            return abs(left - wanted) + 2 * crowding + gap * (not tail) + PICTURE_ROOM * strays

        if fitting := [keys for keys in STREETS if plan and max(map(height_of, pages(keys))) <= self.height]:
            return Unit(entry.hex, pages(min(fitting, key=unfitness)))
        return self._spread(entry.hex, openings[:2], [block for _, block in blocks], plan, tail) if may_cut else None

    def settlement(self, entry: Entry, hex: Hex, closing: list[Block]) -> list[Unit]:
        """`closing` is what home has more: the opening scene, under its subhead.

        A second page opens with the plan. What a spread has no room for makes a page of its own, under a title.
        """
        openings, setter = self._openings(entry), self.setter
        rows = [row for row in entry.rows if row.key not in ("look", "rumours")]
        body = setter.rows(entry, rows)
        rumours = setter.rows(entry, _keyed(entry, "rumours"))
        needs_plan = self.is_full and bool(closing or (hex.settlement and hex.settlement.size != "village"))
        if not needs_plan and (alone := self._alone(hex, openings, [*body, *rumours, *closing])):
            return [alone]
        plan, streets = self._town_plan(entry, hex) if self.is_full else [], f"The streets of {entry.title}"
        heads = ["", streets * bool(plan)]
        if spread := self._with_streets(entry, openings, rows, plan, [*rumours, *closing], not (closing and plan)):
            return [replace(spread, heads=heads)]
        if not (needs_plan or closing) and (spread := self._spread(hex, openings, body, [], rumours)):
            return [spread]
        jobs = setter.rows(entry, _keyed(entry, "jobs")) if closing else []
        body = [block for block in body if block not in jobs]
        rows = [row for row in rows if not (jobs and row.key == "jobs")]
        unit, unplaced = self._with_streets(entry, openings, rows, plan, []), list[Block]()
        if unit is None:
            unit, unplaced, heads = self._spread(hex, openings, body, [], []), plan, []
        if unit is None:
            return [self._running_on(hex, [*openings[0], *body, *jobs, *rumours, *plan * needs_plan, *closing])]
        if closing:
            title = setter.title("The opening scene", "Play starts here", "read it out, then offer the jobs")
            overleaf = [replace(title, id=closing[0].id), *closing[1:], *jobs, *rumours, *unplaced]
            view = self._picture(self.art.opening(hex), OPENING)
            overleaf[1:1] = [view] * (self.is_full and height_of([view, *overleaf]) <= self.height)
        else:
            overleaf = [setter.title(f"Talk in {entry.title}", hex.label), *unplaced, *rumours]
        pages = flow(overleaf, self.height)
        return [replace(unit, heads=heads), Unit(hex, pages, follows=True)]


def _awkwardness(units: list[Unit]) -> tuple[int, int, bool]:
    """Page turns, then pages, then the want of a picture."""
    has_picture = any(block.art for block in units[0].pages[0][:2])
    return sum(len(unit.pages) > 2 for unit in units), sum(len(unit.pages) for unit in units), not has_picture


def has_own_pictures(entry: Entry) -> bool:
    return bool(entry.hex and entry.hex.written and entry.hex.written.pictures)


def brief_units(setter: Setter, entry: Entry) -> list[Unit]:
    assert entry.hex
    return [Unit(entry.hex, flow(brief_blocks(setter, entry), setter.frame.height))]


def units_of(
    setter: Setter, art: Illustrator, entry: Entry, thrift: float = 0, closing: list[Block] | None = None
) -> list[Unit]:
    """Set tightly, if that saves a page turn, a page or its picture."""
    assert entry.hex
    if setter.wording.campaign.settings.detail == "brief" and not (closing or has_own_pictures(entry)):
        return brief_units(setter, entry)
    forms = []
    for each in (setter, Setter(setter.wording, setter.frame, is_tight=True)):
        places = Places(each, art, thrift)
        forms.append(
            places.site(entry, entry.hex) if entry.hex.site else places.settlement(entry, entry.hex, closing or [])
        )
        if _awkwardness(forms[0]) == (0, 1, False) and thrift < BARE_FROM:
            break
    return min(reversed(forms) if thrift > BARE_FROM else forms, key=_awkwardness)
