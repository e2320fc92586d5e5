"""A campaign's kit. Printing reads the campaign and nothing else, but for the solo book's own tables."""

from functools import partial

from kitgen.crawl.book.cards import crawl_cards
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.gm_book import gm_book
from kitgen.crawl.book.loose_sheets import gm_sheets, handouts, player_sheets
from kitgen.crawl.book.news import gm_page, players_page
from kitgen.crawl.book.paragraphs import forget_lines
from kitgen.crawl.book.pictures import place_pictures
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.maps.pages import Cartographer
from kitgen.crawl.model.grid import LARGE_MAP
from kitgen.crawl.model.marks import pieces
from kitgen.crawl.model.records import Campaign
from kitgen.press.commissions import recalled
from kitgen.press.documents import Composed, Document, File, Kit, PrintOptions


def _svg(maps: Cartographer) -> bytes:
    """This is the last use of a map's chart, and the book's lines are set by now."""
    if is_large := len(maps.view.tiles) >= LARGE_MAP:
        forget_lines()
        pieces.cache_clear()
    svg = maps.svg()
    if is_large:
        maps.forget()
    return svg


def _maps(printing: Printing, maps: Cartographer, folder: str, footer: str) -> list[Document | File]:
    plates = Composed(partial(maps.sheet_plates, printing.options))
    sheet = Document(f"{folder}/map.pdf", maps.title, printing.options.big_sheet, plates, maps.about, footer=footer)
    svg = partial(recalled, maps.svg_facts, partial(_svg, maps), bytes)
    return [sheet, File(f"{folder}/map.svg", svg, "the same, to edit or share")]


def player_files(printing: Printing) -> list[Document | File]:
    return [*_maps(printing, printing.player_maps, "players", ""), player_sheets(printing)]


def crawl_kit(campaign: Campaign, options: PrintOptions, wording: Wording | None = None) -> Kit:
    printing = Printing(campaign, options, wording)
    items: list[Document | File] = [
        gm_book(printing),
        *_maps(printing, printing.gm_maps, "gm", printing.footer),
        gm_sheets(printing),
        handouts(printing),
        place_pictures(printing),
        *([crawl_cards(printing)] if campaign.settings.cards else []),
        *player_files(printing),
        *([gm_page(printing), players_page(printing)] if campaign.events else []),
    ]
    if campaign.settings.solo:
        from kitgen.crawl.solo.book import solo_book

        items.append(solo_book(printing))
    return Kit(printing.title, items)
