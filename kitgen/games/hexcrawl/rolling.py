"""A new campaign from a seed."""

from collections.abc import Sequence

from kitgen import __version__
from kitgen.dice.stream import Stream
from kitgen.games.hexcrawl.campaign.records import Campaign, OwnTable, Settings
from kitgen.games.hexcrawl.land.survey import lay_land
from kitgen.games.hexcrawl.lore.siting import choose_site_hexes
from kitgen.games.hexcrawl.lore.stocking import stock
from kitgen.games.hexcrawl.lore.world import World
from kitgen.games.ruleset import rule_set

HEROES = 4


def roll_campaign(seed: str, settings: Settings, own_tables: Sequence[OwnTable] = ()) -> Campaign:
    campaign = Campaign(release=__version__, seed=seed, settings=settings, own_tables=list(own_tables))
    lay_land(campaign)
    world = World(campaign)
    stock(world, campaign.hexes, choose_site_hexes(world, campaign.hexes), {})
    return campaign


def roll_additions(campaign: Campaign) -> None:
    """Roll what the settings now ask for and the campaign lacks."""
    settings = campaign.settings
    if settings.solo and settings.rules == "none":
        settings.rules = "ohe"
    if settings.rules != "none" and settings.rules not in campaign.heroes:
        stream = Stream(campaign.seed, "heroes", settings.rules)
        campaign.heroes[settings.rules] = rule_set(settings.rules).roll_heroes(stream, HEROES)
