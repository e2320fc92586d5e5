"""A contact sheet of maps, to choose a seed from."""

from collections.abc import Sequence

from kitgen.games.hexcrawl.book.context import STYLES
from kitgen.games.hexcrawl.campaign.records import Campaign
from kitgen.games.hexcrawl.maps.pages import Cartographer
from kitgen.games.hexcrawl.maps.views import gm_view
from kitgen.press.documents import Document, Kit, Part, PrintOptions


def preview_kit(glimpses: Sequence[Campaign], command: str, options: PrintOptions) -> Kit:
    """`command` is what prints one of them, but for its seed."""
    worlds = [(campaign, Cartographer(gm_view(campaign), options.colour).thumbnail) for campaign in glimpses]
    sheet = Part("hexcrawl/preview.html", {"worlds": worlds, "command": command})
    return Kit("Preview", [Document("preview.pdf", "Choose a world", options.sheet, [sheet], "the maps", STYLES)])
