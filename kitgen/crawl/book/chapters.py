"""The composed pages outside the key: the realm, home, the plot and the factions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from kitgen.crawl.book.blocks import Block, height_of, picture
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.paging import Page, filled, flow
from kitgen.crawl.book.plot import (
    left_alone,
    mystery_blocks,
    own_steps,
    plotters,
    shield_blocks,
    timeline_blocks,
    timeline_note,
)
from kitgen.crawl.book.runs import Run, hex_run
from kitgen.crawl.book.setting import SHORT_LABELS, Setter
from kitgen.crawl.entries.chapters import REALM
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.rules import WATER
from kitgen.english import capital

SHIELD, SHIELD_HEIGHT, FACTION_HANG = 6, 6.4, 4.3
STANDING, TRACK = 13, "\u2002".join(("−3", "−2", "−1", "**0**", "+1", "+2", "+3"))
FACTION_MAP, PLOT_PICTURE = (23, 50), (7, 13)


def country_view(printing: Printing, terrain: str, purpose: object) -> Block:
    return printing.setter.view(
        printing.art.country(terrain, purpose), f"{capital(terrain)} in {printing.campaign.realm.name}"
    )


def pages_of(printing: Printing, sheets: list[list[Block]], inner: str, outer: str) -> list[Page]:
    """Gaps show each kind of land in turn."""
    land = [terrain for terrain, like in printing.terrains.items() if like != WATER]
    terrains = land or [printing.campaign.hexes[0].terrain]
    shown = (terrains[(n + len(inner)) % len(terrains)] for n in range(len(sheets)))
    views = (country_view(printing, terrain, (inner, outer, n)) for n, terrain in enumerate(shown))
    has_art = any(block.art or block.kind == "diagram" for block in sheets[0]) if sheets else False
    return [
        Page(filled(blocks, printing.frame.height, view, has_art or any(b.art for b in blocks)), inner, outer)
        for blocks, view in zip(sheets, views, strict=True)
    ]


def _rows(printing: Printing, entry: Entry, *keys: str) -> list[Block]:
    return printing.setter.rows(entry, [row for key in keys for row in entry.rows if row.key == key])


def _other_rows(printing: Printing, entry: Entry, *keys: str) -> list[Block]:
    """All but those, which are printed elsewhere. A key stands for any that it starts."""
    return printing.setter.rows(entry, [row for row in entry.rows if not row.key.startswith(keys)])


def realm_pages(printing: Printing) -> list[Page]:
    entry, campaign, setter = printing.entries[REALM], printing.campaign, printing.setter
    title = replace(setter.title(entry.title, "The land", "and its past"), bookmark="The land and its past")
    blocks, scale = [title, *_other_rows(printing, entry, "opening")], 9 / printing.frame.rem
    if campaign.factions:
        blocks += [setter.subhead("Who holds what", id="territories"), Block("gap", least=0.3, keep=True)]
        blocks.append(picture(printing.gm_maps.faction_map, FACTION_MAP[0] * scale, FACTION_MAP[1] * scale))
    return pages_of(printing, flow(blocks, printing.frame.height), printing.title, "The land")


def home_pages(printing: Printing) -> list[Page]:
    campaign, setter, realm = printing.campaign, printing.setter, printing.entries[REALM]
    entry, hex = printing.entries[campaign.home], campaign.by_label[campaign.home]
    opening = [
        setter.subhead("The opening scene", "read it out, offer the jobs, and ask which way they go", id="opening")
    ]
    opening += [Block("gap", least=0.4, keep=True), *_rows(printing, realm, "opening")]
    if campaign.mystery and campaign.mystery.letter:
        shown = Line("Before they leave, the innkeeper shows them **the letter**, left in a room.")
        opening += setter.row(realm, Row("letter", "Handout", [shown]))
    units = printing.measures.units(entry, closing=[replace(block, of="") for block in opening])
    sheets = [page for unit in units for page in ([unit.grander] if unit.grander else unit.pages)]
    views = (setter.view(printing.art.view_of(hex, n), f"Outside {entry.title}") for n in range(len(sheets)))
    height = printing.frame.height
    return [Page(filled(blocks, height, next(views), True), "Home", hex.label) for blocks in sheets]


def _faction(printing: Printing, faction: Faction, kind: str) -> list[Block]:
    """`kind` is the type of its rows."""
    entry, setter = printing.entries[faction.id], Setter(printing.wording, printing.frame, is_tight=bool(kind))
    name = [Run(entry.title), Run("\u2002seat ", "beside"), hex_run(faction.seat)]
    has_track = len(setter.words(name, SHIELD + STANDING, "subhead").lines) == 1
    below = [row for row in entry.rows if row.key.startswith(("own", "changed", "foes"))]
    rows = [row for row in entry.rows if row not in below and (row.key != "seat" or row.lines[-1].form)]
    rows += own_steps(printing, faction)
    rows += [Row("standing", "Standing", [Line(TRACK)])] * (not has_track)
    cued = ((line, Run(SHORT_LABELS.get(row.label, row.label), "tab")) for row in rows for line in row.lines)
    body = [Block("shielded", [setter.hung(entry, x, SHIELD, FACTION_HANG, [cue], kind)], keep=True) for x, cue in cued]
    title, foes = setter.words(name, SHIELD, "subhead"), setter.rows(entry, below)
    badge = setter.words([Run(capital(faction.badge))], printing.frame.width - SHIELD + 0.7, "ground")
    data = {"name": title, "track": has_track, "badge": badge}
    head = Block("faction", art=printing.art.shield(faction), least=title.height + 1.25, keep=True, data=data)
    head = replace(head, id=f"faction-{faction.id}", bookmark=entry.title)
    under_shield = max(0, SHIELD_HEIGHT + badge.height - title.height - height_of(body))
    gap = Block("gap", least=under_shield + 0.2, keep=bool(foes))
    return [replace(block, of=entry.title) for block in (head, *body, gap, *foes)]


def _pictured(printing: Printing, plot: list[Block]) -> list[Block]:
    """With the place where it ends, if there is room."""
    campaign, spare = printing.campaign, printing.frame.height - height_of(plot)
    if campaign.mystery and (heart := campaign.by_label[campaign.mystery.heart]).place and spare >= PLOT_PICTURE[0]:
        return [plot[0], picture(printing.art.scene(heart, "plot"), *PLOT_PICTURE), *plot[1:]]
    return plot


def _plot_spread(printing: Printing, plot: list[Block], timeline: list[Block]) -> list[list[Block]]:
    """Each has a page if it fits one. Spare room under the timeline shows the factions' shields."""
    campaign, height = printing.campaign, printing.frame.height
    if not (campaign.mystery and timeline and max(height_of(timeline), height_of(plot)) <= height):
        return flow([*plot, *timeline], height)
    keys = (shield_blocks(printing, with_aims) for with_aims in (True, False))
    timeline = next(([*timeline, *key] for key in keys if height_of([*key, *timeline]) <= height), timeline)
    return [_pictured(printing, plot), timeline]


def plot_pages(printing: Printing) -> list[Page]:
    """The plot and its timeline, from a left page, and then the factions and the places that are left alone."""
    campaign, setter, height = printing.campaign, printing.setter, printing.frame.height
    plot = mystery_blocks(printing, campaign.mystery) if campaign.mystery else []
    kinds = ("",) if printing.options.large_print else ("", "small")
    timelines = [timeline_blocks(printing, kind) for kind in kinds]
    aside = "each takes its steps on their days"
    head = replace(setter.title("Factions", "The powers", aside), least=2.4, id="factions", bookmark="Factions")
    subhead = setter.subhead("Factions", aside, id=head.id, bookmark=head.bookmark)
    factions = [
        [*[head] * bool(campaign.factions), *(b for each in campaign.factions for b in _faction(printing, each, kind))]
        for kind in kinds
    ]
    places, note = left_alone(printing), timeline_note(printing, False)

    def ways() -> Iterator[tuple[list[list[Block]], list[list[Block]]]]:
        """The spread and what follows it, from the best looking."""
        for above, below in ((timeline_note(printing, True), places), (note, [])):
            for timeline, form in product(timelines, factions):
                if max(height_of(timeline), height_of(plot)) <= height and plot:
                    facing, *rest = flow([*timeline, *above, *[subhead] * bool(form), *form[1:], *below], height)
                    if any(block.kind == "faction" for block in facing):
                        yield [_pictured(printing, plot), facing], rest
            for timeline, form in product(timelines, factions):
                rest = flow([*form, *below], height) if form or below else []
                yield _plot_spread(printing, plot, [*timeline, *above]), rest

    def cost(way: tuple[list[list[Block]], list[list[Block]]]) -> tuple[int, int, bool]:
        """Pages, and then whether any faction of the timeline is overleaf from it."""
        spread, rest = way
        facing = sum(block.kind == "faction" for page in spread for block in page)
        return max(2, len(spread)), len(spread) + len(rest), facing < len(plotters(printing))

    spread, rest = min(ways(), key=cost)
    pages = pages_of(printing, [*spread, *rest], "Plots and powers", "Factions")
    for page in pages[: len(spread)]:
        page.outer = "The mystery" if campaign.mystery else "Timeline"
    return pages
