"""What every template of a campaign is given."""

from functools import cached_property
from typing import Any

from kitgen import __version__
from kitgen.crawl.book.blocks import frame_of
from kitgen.crawl.book.illustrations import Illustrator
from kitgen.crawl.book.measures import Measures
from kitgen.crawl.book.paging import Page
from kitgen.crawl.book.runs import html_of
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.book.symbols import symbols
from kitgen.crawl.entries.chapters import every_entry
from kitgen.crawl.entries.model import Entry
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.maps.pages import Cartographer
from kitgen.crawl.maps.views import gm_view, player_view
from kitgen.crawl.model import rules
from kitgen.crawl.model.edition import hero_game
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.travel import Travel
from kitgen.english import capital
from kitgen.press.documents import Part, PrintOptions
from kitgen.systems import ruleset

STYLES = ("hexcrawl/crawl.css", "hexcrawl/entries.css")
BOOK_STYLES = ("hexcrawl/book.css",)


def rules_data(terrains: dict[str, str], hex_miles: int = 0) -> dict[str, Any]:
    """`terrains` gives the bundled terrain that each is like."""
    return {"rules": rules, "ruleset": ruleset, "terrains": terrains, "travel": Travel(hex_miles)}


class Printing:
    """One campaign, about to be printed."""

    def __init__(self, campaign: Campaign, options: PrintOptions, wording: Wording | None = None) -> None:
        """`wording` is the campaign's, if there is one already."""
        self.wording, self.options, self.frame = wording or Wording(campaign), options, frame_of(options)
        self.campaign = campaign = self.wording.campaign
        self.title = capital(campaign.realm.name)
        self.footer = f"Seed {campaign.seed} · kitgen {__version__}"
        self.setter, self.art = Setter(self.wording, self.frame), Illustrator(self.wording, options.colour)
        self.measures = Measures(self.setter, self.art)
        self.terrains = {terrain: campaign.like(terrain) for terrain in campaign.encounters}
        self.hero_rules = ruleset.rule_set(game) if (game := hero_game(campaign.settings)) else None
        self.styles = (*STYLES, *(self.hero_rules.styles if self.hero_rules else ()))

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return every_entry(self.wording)

    @cached_property
    def gm_maps(self) -> Cartographer:
        return Cartographer(gm_view(self.campaign), self.options.colour)

    @cached_property
    def player_maps(self) -> Cartographer:
        return Cartographer(player_view(self.campaign), self.options.colour)

    def part(self, name: str, data: dict[str, Any] | None = None, **section: Any) -> Part:
        """A part for the GM's eyes."""
        campaign = self.campaign
        shared = {
            **rules_data(self.terrains, campaign.settings.hex_miles),
            **{"campaign": campaign, "realm": campaign.realm, "mystery": campaign.mystery},
            **{"wording": self.wording, "system": self.wording.system, "level": self.wording.level},
            **{"setter": self.setter, "text": self.setter.text, "html_of": html_of},
        }
        return Part(f"hexcrawl/{name}.html", shared | (data or {}), marks=symbols(self.options.colour), **section)

    def composed(self, name: str, pages: list[Page], bookmark: str = "", **section: Any) -> Part:
        """Pages of the book whose blocks are already measured and dealt."""
        heads = [(page.inner, page.outer) for page in pages]
        part = self.part(name, {"bookmark": bookmark}, heads=heads, dealt=pages, styles=BOOK_STYLES, **section)
        if not self.options.templates:  # With nothing more to print from, a page is reused while its blocks last.
            part.data = {"bookmark": bookmark, "campaign": {"home": self.campaign.home}, "html_of": html_of}
        return part
