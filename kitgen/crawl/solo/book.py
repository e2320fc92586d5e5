"""The solo book. It carries no seed, since the seed would give the GM's book."""

from dataclasses import replace
from functools import partial
from typing import Any

from kitgen.crawl.book.blocks import frame_of
from kitgen.crawl.book.context import Printing
from kitgen.crawl.entries.standing import unplayed
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.maps.pages import Cartographer
from kitgen.crawl.model import rules as crawl_rules
from kitgen.crawl.model.edition import solo_game
from kitgen.crawl.model.marks import Mark, with_marks_changed
from kitgen.crawl.solo import model, rules
from kitgen.crawl.solo.dice_strips import draw_strips
from kitgen.crawl.solo.gamebook import gamebook
from kitgen.crawl.solo.setting import with_lines_broken
from kitgen.dice.stream import Stream
from kitgen.press.documents import Document, Part, Plate
from kitgen.systems import ruleset
from kitgen.systems.system import load_system

ENTRY_ID = "entry-"
ENTRIES_PER_PART = 140


def _cartographer(printing: Printing, book: model.Gamebook) -> Cartographer:
    """Of the hexes that the book covers, and with its own times for a journey."""
    cells = {printing.campaign.by_label[label].cell for label in book.hexes}
    view = printing.player_maps.view.countryside(cells.__contains__)
    miles = view.hex_miles or crawl_rules.MILES_IN_A_DAY
    return Cartographer(replace(view, whole_days=True, hex_miles=miles), printing.options.colour)


def solo_book(printing: Printing) -> Document:
    if printing.campaign.events:
        printing = Printing(unplayed(printing.campaign), printing.options)
    campaign = printing.campaign
    name, book = solo_game(campaign.settings), gamebook(campaign)
    game, wording = ruleset.rule_set(name), Wording(campaign, load_system(name))
    wording.level, heroes = rules.LEVEL, campaign.heroes[name][: rules.HEROES_OFFERED]

    def in_reach(mark: Mark) -> Mark:
        """A place beyond the edge is only a name."""
        return mark._replace(form="name") if mark.kind == "place" and mark.ref not in book.hexes else mark

    shared = {
        "book": book,
        "game": game,
        "system": wording.system,
        "text": lambda text, opens=True: wording.plain(with_marks_changed(text, in_reach), opens=opens),
        "title": printing.title,
        "rules": rules,
        "crawl": crawl_rules,
        "model": model,
        "with_lines_broken": partial(with_lines_broken, width=frame_of(printing.options).width),
        "grades": ruleset.GRADES,
        "picture": lambda label: printing.art.scene(campaign.by_label[label]),
        "treasure_map": lambda label: partial(printing.gm_maps.treasure_map, label),
    }

    def part(name: str, data: dict[str, Any] | None = None, **section: Any) -> Part:
        return Part(f"hexcrawl/solo/{name}.html", shared | (data or {}), **section)

    # The opening is printed with the rules, so that no secret lies beside it.
    entries = [entry for entry in book.entries.values() if entry.key != model.START]
    count = max(1, round(len(entries) / ENTRIES_PER_PART))
    runs = [entries[run * len(entries) // count : (run + 1) * len(entries) // count] for run in range(count)]
    strips = partial(draw_strips, game.dice, Stream(campaign.seed, "solo", "dice"))
    sections: list[Part | Plate] = [
        part("cover", {"cover": printing.player_maps.cover, "pitch": campaign.realm.pitch}, bare=True),
        part("how-to-play", {"heroes": len(heroes)}, head="How to use this book", late=True, notes=True),
        replace(game.primer(), anchor="primer", head=game.title, notes=True),
        *(replace(game.hero_page(hero), head="Choose a hero", notes=printing.options.large_print) for hero in heroes),
        *_cartographer(printing, book).book_plates(printing.options),
        part("calendar", anchor="calendar", head="Calendar"),
        part("sheet", anchor="sheet", head="Adventure sheet", notes=True),
        part("dice", {"strips": strips}, anchor="dice", head="Dice"),
        # No entry may face a page that is always in use.
        part("entries", {"entries": runs[0]}, range_of=ENTRY_ID, side="left", notes=True),
        *(part("entries", {"entries": run}, range_of=ENTRY_ID, notes=True) for run in runs[1:]),
    ]
    return Document(
        "solo/book.pdf",
        printing.title,
        printing.options.half_sheet,
        sections,
        about="the solo gamebook",
        styles=tuple(dict.fromkeys((*printing.styles, *game.styles, "hexcrawl/solo/solo.css"))),
        bound=True,
    )
