"""A kit that is printed again has its changed maps drawn by a worker, while the rest is worked out."""

from functools import partial
from pathlib import Path

from kitgen.crawl.entries.standing import standing
from kitgen.crawl.maps.pages import Cartographer, every_map
from kitgen.crawl.maps.views import gm_view, player_view
from kitgen.crawl.model.grid import LARGE_MAP
from kitgen.crawl.model.records import Campaign
from kitgen.press.documents import PrintOptions
from kitgen.press.reuse import Workshop


def open_workshop(campaign: Campaign, folder: Path, options: PrintOptions) -> Workshop:
    # A user's templates may draw on any file in their folder.
    workshop = Workshop(None if options.templates else folder)
    # In a first printing no worker is spare, and a large map would take one too much memory.
    if workshop.is_reprint and len(campaign.hexes) < LARGE_MAP:
        campaign = standing(campaign)
        for view in (gm_view(campaign), player_view(campaign)):
            promised = Cartographer(view, options.colour).promised(options)
            workshop.draw_apart(promised, partial(every_map, view, options))
    return workshop
