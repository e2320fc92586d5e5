"""The order in which a land is given its stories."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kitgen.crawl.model.names import refresh_names
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.repair import repair_ties
from kitgen.crawl.stocking import encounters, factions, settlements, sites
from kitgen.crawl.stocking.geography import name_geography
from kitgen.crawl.stocking.plot import Plot
from kitgen.crawl.stocking.siting import choose_kind
from kitgen.crawl.stocking.talk import Gossip
from kitgen.crawl.stocking.wilds import lay_trails, write_wild
from kitgen.crawl.stocking.world import World
from kitgen.rolltables.model import holds

WILDS_FOR_A_FACTION = 20


def _lay_plot(world: World, with_sites: Sequence[Hex], kinds: Mapping[str, str]) -> tuple[Plot, list[Hex]]:
    plot = Plot(world)
    is_classic = world.campaign.settings.land == "classic"
    rolled = {hex.label: choose_kind(world, hex, Counter()) for hex in with_sites if is_classic}
    return plot, plot.lay(with_sites, rolled | dict(kinds))


def _write_places(
    world: World, hexes: Sequence[Hex], with_sites: Sequence[Hex], kinds: Mapping[str, str], plot: Plot | None
) -> None:
    tellings = sites.found_sites(world, with_sites, kinds)
    tellings += [settlements.found_settlement(world, hex) for hex in hexes if hex.settlement and not hex.part]
    if plot:
        powers = plot.found() + factions.found_others(world)
        factions.set_at_odds(world.campaign.factions)
        for telling in powers:
            factions.write_faction(telling)
        plot.write()
    for telling in tellings:
        hex = telling.hex
        when = telling.story.text("when")
        hex.when = when if holds(when, world.tags(hex)) else ""
        telling.introduce()
        if hex.settlement:
            settlements.write_settlement(telling, hex.settlement)
        elif hex.site:
            sites.write_site(telling, hex.site)


def stock(
    world: World,
    hexes: Sequence[Hex],
    with_sites: Sequence[Hex],
    kinds: Mapping[str, str],
    sign_hosts: Sequence[Hex] = (),
    plot: Plot | None = None,
) -> None:
    """Write the empty `hexes`, of which `with_sites` get a site (of the kind in `kinds`, by label, if any).

    The first stocking also writes what the whole map shares; later ones tie into it. Signs go to `sign_hosts`,
    or else to `hexes`, where one is close by. A `plot` is one that has been laid in place of the first.
    """
    campaign = world.campaign
    name_geography(world)
    for hex in hexes:
        hex.tier = world.tier(hex)
    if not campaign.encounters:
        plot, with_sites = _lay_plot(world, with_sites, kinds)
        encounters.roll_calendar(world)
    _write_places(world, hexes, with_sites, kinds, plot)
    towns = [hex for hex in hexes if hex.settlement]
    for hex in towns:
        settlements.furnish(world, hex)
    if not campaign.realm.opening:
        settlements.open_at_home(world)
    gossip = Gossip(world)
    gossip.place_signs({hex.label for hex in sign_hosts or hexes})
    gossip.fill_jobs(towns)
    gossip.fill_rumours(towns)
    gossip.finish()
    encounters.fill_terrain_tables(world, plot.root if plot else None)
    pointing = {tie.at for tie in campaign.every_tie() if tie.text}
    # In no order, or the first columns would use up the room that places have for far ends.
    wilds = [hex for hex in world.stream.fork("wilds").shuffled(hexes) if not hex.place and not hex.text]
    for number, hex in enumerate(wilds):
        # Factions have no seats or prizes in new land, so they are shown in its wilds.
        write_wild(world, hex, hex.label in pointing, not plot and number < len(wilds) // WILDS_FOR_A_FACTION)
    if hexes[1:]:
        lay_trails(world, hexes)
    repair_ties(campaign)
    if plot:
        refresh_names(campaign)  # Its parts spoke of each other before all were named.
    campaign.timeline.sort(key=lambda step: step.day)
