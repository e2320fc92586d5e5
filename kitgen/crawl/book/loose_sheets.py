"""The sheets and handouts of a campaign."""

from functools import partial

from kitgen.crawl.book.calendar import draw_calendar
from kitgen.crawl.book.context import Printing, rules_data
from kitgen.crawl.book.letter import letter_of, seal
from kitgen.crawl.entries.chapters import TIMELINE
from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.names import mention
from kitgen.press.documents import Document, Part

PLACES_ON_SCREEN = 26
BOOK = "gm/book.pdf"


def gm_sheets(printing: Printing) -> Document:
    options, campaign = printing.options, printing.campaign

    def calendar(headings: list[str]) -> object:
        return partial(draw_calendar, campaign.calendar, headings, columns=2)

    home = campaign.by_label[campaign.home].cell
    places = [hex for hex in campaign.hexes if hex.place]
    nearest = sorted(places, key=lambda hex: distance(home, hex.cell))[:PLACES_ON_SCREEN]
    screen = {
        "places": [printing.entries[hex.label] for hex in sorted(nearest, key=lambda hex: hex.cell)],
        "all_places": len(nearest) == len(places),
    }
    trackers = {"factions": campaign.factions, "shield": printing.art.shield, "mention": mention}
    sections = [
        printing.part("screen", screen, size=options.wide_sheet, late=True, pages_of=BOOK),
        Part("hexcrawl/day-log.html", rules_data({})),
        printing.part("pre-rolled-days", {"calendar": calendar}),
        printing.part("faction-tracker", {**trackers, "steps": printing.entries[TIMELINE].lines("steps")}),
    ]
    about = "referee's screen, day log, pre-rolled days, timeline"
    title = f"{printing.title}: GM's sheets"
    return Document("gm/sheets.pdf", title, options.sheet, sections, about, printing.styles, footer=printing.footer)


def handouts(printing: Printing) -> Document:
    """They carry no seed, since they end up in the players' hands."""
    campaign = printing.campaign
    maps = [tie for tie in campaign.ties if tie.kind == "map"]
    towns = [entry for entry in printing.entries.values() if entry.lines("rumours")]
    letter = letter_of(printing.wording.plain(campaign.mystery.letter)) if campaign.mystery else None
    signed = (letter.signature.split() if letter else []) or [printing.title.removeprefix("The ")]
    data = {
        "letter": letter if letter and letter.body else None,
        "seal": seal(signed[-1][:1].upper(), printing.title, printing.options.colour),
        "treasure_maps": [
            (mention(campaign.by_label[tie.at]), partial(printing.gm_maps.treasure_map, tie.about)) for tie in maps
        ],
    }
    slips = printing.part("rumour-slips", {"towns": sorted(towns, key=lambda entry: entry.key != campaign.home)})
    sections = [printing.part("handouts", data), *[slips] * bool(towns)]
    title, about = f"{printing.title}: handouts", "a letter, a treasure map and rumour slips, to cut out"
    return Document("gm/handouts.pdf", title, printing.options.sheet, sections, about, printing.styles)


def player_sheets(printing: Printing) -> Document:
    """Built from the title, the settings and the heroes alone, so that no secret can reach it."""
    campaign, options, rules = printing.campaign, printing.options, printing.hero_rules
    terrains = {terrain: campaign.like(terrain) for terrain in campaign.settings.terrains}
    sections = [
        Part("hexcrawl/journal.html", {**rules_data(terrains, campaign.settings.hex_miles), "title": printing.title}),
        Part("hexcrawl/day-log.html", rules_data({})),
        *(rules.player_sheets(campaign.heroes[campaign.settings.rules], options) if rules else []),
    ]
    about = "journal, day log" + (", heroes" if rules else "")
    return Document(
        "players/sheets.pdf", f"{printing.title}: players' sheets", options.sheet, sections, about, printing.styles
    )
