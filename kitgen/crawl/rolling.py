"""A new campaign from a seed."""

import gc
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from kitgen import __version__
from kitgen.crawl.editing.own_words import seal
from kitgen.crawl.land.survey import lay_land
from kitgen.crawl.model.edition import hero_game, solo_game
from kitgen.crawl.model.grid import LARGE_MAP
from kitgen.crawl.model.records import Campaign, OwnTable, Settings
from kitgen.crawl.stocking.geography import name_geography
from kitgen.crawl.stocking.order import stock
from kitgen.crawl.stocking.plot import Plot
from kitgen.crawl.stocking.siting import choose_site_hexes
from kitgen.crawl.stocking.world import World
from kitgen.crawl.stories.library import forget_stories
from kitgen.dice.stream import Stream
from kitgen.systems.ruleset import SavedHero, rule_set

TRIES_AT_NAMES = 20
HEROES = 4


def roll_campaign(
    seed: str, settings: Settings, own_tables: Sequence[OwnTable] = (), avoided: Sequence[str] = ()
) -> Campaign:
    campaign = Campaign(
        release=__version__, seed=seed, settings=settings, own_tables=list(own_tables), avoided=list(avoided)
    )
    lay_land(campaign)
    world = World(campaign)
    stock(world, campaign.hexes, choose_site_hexes(world, campaign.hexes), {})
    seal(campaign)
    if len(campaign.hexes) >= LARGE_MAP:
        del world
        forget_stories()
        gc.collect()
    return campaign


def glimpse(seed: str, settings: Settings, avoided: Sequence[str] = ()) -> Campaign:
    """The land, names and pitch that `roll_campaign` gives this seed, without the time that its stories take."""
    campaign = Campaign(seed=seed, settings=deepcopy(settings), avoided=list(avoided))
    lay_land(campaign)
    world = World(campaign)
    name_geography(world)
    Plot(world)
    return campaign


def choose_edition(campaign: Campaign, edition: Mapping[str, Any]) -> None:
    """Change how it is printed. A setting that is None stays as it was."""
    for name, value in edition.items():
        if value is not None:
            setattr(campaign.settings, name, value)
    if campaign.settings.solo and campaign.settings.rules == "none":
        campaign.settings.rules = solo_game(campaign.settings)
    roll_additions(campaign)


def _roll_heroes(campaign: Campaign, game: str) -> list[SavedHero]:
    """They are rolled again if one shares a first name with somebody in the world."""
    taken, stream = {person.name.partition(" ")[0] for person in campaign.people}, Stream(campaign.seed, "heroes", game)
    for attempt in range(TRIES_AT_NAMES):
        heroes = rule_set(game).roll_heroes(stream.fork("again", attempt) if attempt else stream, HEROES)
        if taken.isdisjoint(hero["name"].partition(" ")[0] for hero in heroes):
            break
    return heroes


def roll_additions(campaign: Campaign) -> None:
    """Roll the heroes that the settings now ask for and the campaign lacks."""
    for game in filter(None, (hero_game(campaign.settings), solo_game(campaign.settings))):
        if game not in campaign.heroes:
            campaign.heroes[game] = _roll_heroes(campaign, game)
