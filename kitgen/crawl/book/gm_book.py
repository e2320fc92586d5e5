"""The GM's book."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kitgen.crawl.book import chapters, lists
from kitgen.crawl.book.blocks import Block, height_of
from kitgen.crawl.book.context import BOOK_STYLES, Printing
from kitgen.crawl.book.encounters import encounter_pages
from kitgen.crawl.book.index import anchor_people, index_lines
from kitgen.crawl.book.key import key_pages, key_parts, measured_key
from kitgen.crawl.book.paging import Page
from kitgen.crawl.book.runs import HEX_ID, Run
from kitgen.draw.drawing import Drawing
from kitgen.press import furniture
from kitgen.press.commissions import Painter
from kitgen.press.documents import Composed, Document, Part, Plate

MOST_PAGES, MOST_WITH_RULES, USUAL_HEXES, OTHER_PAGES = 64, 72, 100, 5
"""A map of the usual size keeps to one fold. The covers, the contents and how to play are not composed here."""
LIST_HEADING, PLACE_PADDING = 3.2, 0.3
MOST_ON_CONTENTS, ROOM_ON_CONTENTS = 26, 19.7


class Composition(NamedTuple):
    realm: list[Page]
    home: list[Page]
    plots: list[Page]
    places: list[lists.Sheet]
    places_on_contents: bool
    maps: list[Plate]
    map_is_early: bool
    """Whether it comes before the plot, to bring that to a left page."""
    key: list[Page]
    key_is_on_left: bool
    encounters: list[Page]
    last_foes: list[Block]
    """The end of the bestiary, above the index."""
    names: list[lists.Sheet]
    length: int
    """In pages, without the GM's own tables or those that make up the last sheet."""


def _places(printing: Printing) -> tuple[list[lists.Sheet], bool]:
    """And whether they are few enough to go on the contents page."""
    entries, frame = [entry for entry in printing.entries.values() if entry.hex and entry.hex.place], printing.frame

    def listed(with_kinds: bool) -> list[lists.Sheet]:
        items = [
            lists.item(
                [Run(f"{entry.key}\u2002", "b"), Run(entry.title), Run(f"\n{entry.kind}" * with_kinds, "i")],
                HEX_ID + entry.key,
                frame,
            )
            for entry in entries
        ]
        return lists.dealt(items, frame, LIST_HEADING, PLACE_PADDING)

    is_short = len(entries) <= MOST_ON_CONTENTS and not printing.options.large_print
    if is_short and frame.height - LIST_HEADING - (sheets := listed(False))[0].spare <= ROOM_ON_CONTENTS:
        return sheets, True
    return listed(True), False


def _index(printing: Printing, anchors: dict[str, str], above: float) -> list[lists.Sheet]:
    items = [
        lists.item(
            [Run(line.name, "b" * line.is_place), Run(f" ({line.label})" * bool(line.label))],
            line.anchor,
            printing.frame,
            "small",
        )
        for line in index_lines(printing.campaign, anchors)
    ]
    return lists.dealt(items, printing.frame, above + LIST_HEADING)


def compose(printing: Printing) -> Composition:
    campaign, options = printing.campaign, printing.options
    realm, home, plots = chapters.realm_pages(printing), chapters.home_pages(printing), chapters.plot_pages(printing)
    (places, on_contents), (encounters, last_foes) = _places(printing), encounter_pages(printing)
    measured = measured_key(printing, campaign.by_label)
    longest_index = _index(printing, {person.id: "" for person in campaign.people}, height_of(last_foes))
    maps = printing.gm_maps.book_plates(options)  # As late as may be, since a worker may still be drawing them.
    guides = len(maps) + len(places) * (not on_contents)
    # Home and the plot start on left pages, and all that follows the plot is counted here.
    is_early = len(home) % 2 == 1 and guides % 2 == 1
    on_left = (len(plots) + guides * (not is_early)) % 2 == 0
    fillers = (len(realm) + 1) % 2 + (len(home) + guides * is_early) % 2
    others = OTHER_PAGES + bool(printing.hero_rules) + guides + fillers
    others += sum(map(len, (realm, home, plots, encounters)))
    most = MOST_PAGES if campaign.settings.rules == "none" else MOST_WITH_RULES
    is_limited = len(campaign.hexes) <= USUAL_HEXES and not options.large_print
    key = key_pages(printing, measured, on_left, is_limited * (most - others - len(longest_index)))
    anchors = anchor_people(campaign, [*home, *key, *encounters, *plots, *realm, Page(last_foes)])
    index = _index(printing, anchors, height_of(last_foes))
    length = others + len(key) + len(index)
    return Composition(
        realm, home, plots, places, on_contents, maps, is_early, key, on_left, encounters, last_foes, index, length
    )


def _own_tables(printing: Printing) -> tuple[list[Part], Sequence[str]]:
    """And their stylesheets."""
    own_tables = printing.campaign.own_tables
    if not any(own.typeset for own in own_tables):
        return [], ()
    from kitgen.crawl.stories.library import as_table
    from kitgen.rolltables.library import Library
    from kitgen.sheets.tablebook.documents import STYLES, table_parts

    parts = table_parts(
        [as_table(own) for own in own_tables if own.typeset],
        Library(map(as_table, own_tables)),
        anchor="own-tables",
        head="Your tables",
        notes=True,
        large_print=printing.options.large_print,
    )
    return parts, STYLES


def _plate(printing: Printing, number: int) -> Drawing:
    """A page of country, where a spread would otherwise start on the wrong side."""
    page, hexes = Drawing(*printing.options.half_sheet), printing.campaign.hexes
    width, height = printing.frame.width * printing.frame.rem, printing.frame.height * printing.frame.rem
    view = printing.art.view_of(hexes[(7 * number + 3) % len(hexes)], f"plate {number}")
    page.place(view(width, 0.6 * height), furniture.SIDE_MARGIN, furniture.TOP_MARGIN + 0.17 * height)
    return page


def _sections(printing: Printing, own_tables: list[Part]) -> list[Part | Plate]:
    campaign, book = printing.campaign, compose(printing)
    part, composed = partial(printing.part, styles=BOOK_STYLES), printing.composed
    rules, home = printing.hero_rules, campaign.by_label[campaign.home]
    # In large print they outgrow their spreads, and a side would only add filler.
    spread = None if printing.options.large_print else "left"
    contents: dict[str, object] = {
        "table_titles": [own.title for own in campaign.own_tables if own.typeset],
        "hero_rules": rules,
    }
    contents["map_is_early"] = book.map_is_early
    contents["places"] = book.places[0] if book.places_on_contents else None
    sites = [hex for hex in campaign.hexes if hex.site]
    back = {"picture": printing.art.scene(home), "sites": len(sites), "shield": printing.art.shield}

    def tailpiece(name: str) -> Painter:
        return printing.art.view_of(campaign.hexes[len(name) % len(campaign.hexes)], name)

    def listing(name: str, sheets: list[lists.Sheet], above: list[Block]) -> list[Part]:
        """Sheet by sheet, so that a page number which moves has only its own laid out again."""
        parts = [
            part(
                name,
                {"sheets": some, "above": above, "runs_on": n > 0},
                heads=[("", name.title())] * len(some),
                late=True,
            )
            for n, some in enumerate([sheets] if printing.options.templates else [[sheet] for sheet in sheets])
        ]
        parts[0].anchor, parts[-1].tailpiece = name, tailpiece(name)
        return parts

    guides: list[Part | Plate] = [
        *([] if book.places_on_contents else listing("places", book.places, [])),
        *book.maps,
    ]
    return [
        part("cover", {"picture": printing.gm_maps.cover}, bare=True),
        part("contents", contents, head="Contents", late=True, tailpiece=tailpiece("contents")),
        composed("realm", book.realm, anchor="realm"),
        part("how-to-play", anchor="how-to-play", head="How to play", side=spread, tailpiece=tailpiece("how to play")),
        composed("home", book.home, anchor="home", side=spread),
        *(guides if book.map_is_early else []),
        composed("plots", book.plots, side="left"),
        *([] if book.map_is_early else guides),
        *key_parts(printing, book.key, book.key_is_on_left),
        composed("encounters", book.encounters, anchor="encounters"),
        *([replace(rules.primer(), anchor="primer", head=rules.title)] if rules else []),
        *own_tables,
        *listing("index", book.names, book.last_foes),
        part("back-cover", back, bare=True, back=True),
    ]


def gm_book(printing: Printing) -> Document:
    own_tables, table_styles = _own_tables(printing)
    return Document(
        "gm/book.pdf",
        printing.title,
        printing.options.half_sheet,
        Composed(partial(_sections, printing, own_tables)),
        about="the GM's book",
        styles=(*printing.styles, *table_styles),
        bound=True,
        facing=lambda number: Plate(partial(_plate, printing, number)),
    )
