"""Every subject, with the viewpoints that suit it and what it needs round it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kitgen.crawl.scenes.places import (
    crossings,
    halls,
    hollows,
    holy,
    homesteads,
    lanes,
    monuments,
    settlements,
    ships,
    streets,
    strongholds,
    towers,
    uprights,
    waters,
    wilds,
    woods,
)
from kitgen.crawl.scenes.stage import Stage

ANY = ("level", "low", "above", "framed")
TALL = ("level", "low", "low", "framed")
SPREAD = ("level", "above", "above", "framed")
NEAR = ("level", "low", "framed")
SEA, RIVER = frozenset({"sea"}), frozenset({"river"})


class Place(NamedTuple):
    draw: Callable[[Stage], None] | None
    """With none, the picture's first thing is its subject."""
    views: tuple[str, ...] = ANY
    wet: bool = False
    """It has water in front of it, whatever the terrain."""
    floats: bool = False
    """It needs no island."""
    frozen: bool = False
    """It stands on ice."""
    grows: bool = False
    """It is drawn as the settlement that it is. Any other subject has the houses behind it."""
    dark: bool = False
    """It takes much ink, so is drawn a little smaller."""
    wooded: bool = False
    features: frozenset[str] = frozenset()
    own: frozenset[str] = frozenset()
    """Features that it draws for itself."""


PLACES = {
    "village": Place(settlements.village, SPREAD, grows=True),
    "town": Place(settlements.town, SPREAD, grows=True),
    "city": Place(settlements.city, ("level", "low", "above"), grows=True),
    "harbour": Place(settlements.harbour, ("level", "above"), wet=True, floats=True, features=SEA, grows=True),
    "stilt village": Place(settlements.stilt_village, ("level", "framed"), wet=True, floats=True, grows=True),
    "deserted village": Place(settlements.deserted_village, SPREAD),
    "farm": Place(homesteads.farm, SPREAD),
    "mill": Place(homesteads.mill),
    "inn": Place(homesteads.inn, NEAR, dark=True),
    "manor": Place(homesteads.manor),
    "hut": Place(homesteads.hut, NEAR),
    "workshop": Place(homesteads.workshop, NEAR),
    "castle": Place(strongholds.castle),
    "tower": Place(strongholds.tower),
    "lighthouse": Place(strongholds.lighthouse, ("level",), wet=True, floats=True, features=SEA),
    "dam": Place(crossings.dam, ("level", "low"), own=RIVER),
    "bridge": Place(crossings.bridge, ("level", "low"), own=RIVER),
    "gate": Place(strongholds.gate, NEAR),
    "stair": Place(strongholds.stair, NEAR),
    "camp": Place(strongholds.camp, SPREAD),
    "stockade": Place(strongholds.stockade, SPREAD),
    "temple": Place(holy.temple, dark=True),
    "chapel": Place(holy.chapel),
    "abbey": Place(holy.abbey, dark=True),
    "dome": Place(holy.dome),
    "ruins": Place(holy.ruins),
    "arches": Place(holy.arches, TALL),
    "lost city": Place(holy.lost_city, SPREAD),
    "graveyard": Place(holy.graveyard, NEAR),
    "portal": Place(holy.portal, NEAR, dark=True),
    "barrow": Place(monuments.barrow, NEAR),
    "statue": Place(monuments.statue, TALL),
    "stones": Place(monuments.stones),
    "monolith": Place(monuments.monolith, TALL),
    "wreck": Place(ships.wreck, TALL, floats=True),
    "airship": Place(ships.airship, ("level", "low"), floats=True),
    "cave": Place(hollows.cave, NEAR),
    "lair": Place(hollows.lair, NEAR, dark=True),
    "mine": Place(hollows.mine, NEAR),
    "tunnel": Place(hollows.tunnel, NEAR),
    "pit": Place(hollows.pit, ("above",), dark=True),
    "well": Place(hollows.well, NEAR),
    "spring": Place(wilds.spring, NEAR),
    "waterfall": Place(wilds.waterfall, NEAR, dark=True),
    "oasis": Place(wilds.oasis, SPREAD),
    "frozen lake": Place(None, ("high",), frozen=True),
    "great tree": Place(wilds.great_tree, ("level", "low"), wooded=True),
    "grove": Place(wilds.grove, ("level", "low"), wooded=True),
    "dead wood": Place(wilds.dead_wood, NEAR, wooded=True),
    "street": Place(streets.street, NEAR, grows=True, dark=True),
    "gateway": Place(settlements.gateway, NEAR, grows=True),
    "keep": Place(lanes.keep, NEAR, grows=True),
    "beacon town": Place(lanes.beacon_town, NEAR, grows=True),
    "turf huts": Place(lanes.turf_huts, NEAR, grows=True),
    "buried village": Place(lanes.buried_village, NEAR, grows=True),
    "gorge": Place(lanes.gorge, NEAR, grows=True),
    "dry stilts": Place(lanes.dry_stilts, NEAR),
    "round tower": Place(towers.round_tower, NEAR),
    "square tower": Place(towers.square_tower, NEAR),
    "split tower": Place(towers.split_tower, NEAR),
    "two towers": Place(towers.two_towers, NEAR),
    "beacon": Place(towers.beacon, NEAR),
    "barn": Place(halls.barn, NEAR),
    "hall": Place(halls.hall, NEAR),
    "blockhouse": Place(halls.blockhouse, NEAR),
    "forge": Place(halls.forge, NEAR),
    "shrine": Place(halls.shrine, NEAR),
    "timber temple": Place(halls.timber_temple, NEAR),
    "two temples": Place(halls.two_temples, NEAR, dark=True),
    "brick cone": Place(halls.brick_cone, NEAR),
    "lone gate": Place(halls.lone_gate, NEAR),
    "great wall": Place(halls.great_wall, NEAR),
    "fort": Place(halls.fort, NEAR),
    "theatre": Place(halls.theatre, NEAR),
    "launching ramp": Place(halls.launching_ramp, NEAR),
    "standing stone": Place(uprights.standing_stone, NEAR),
    "obelisk": Place(uprights.obelisk, NEAR),
    "pillar": Place(uprights.pillar, NEAR),
    "hanging stone": Place(uprights.hanging_stone, NEAR),
    "wrapped stone": Place(uprights.wrapped_stone, NEAR),
    "stone disc": Place(uprights.stone_disc, NEAR),
    "seven stones": Place(uprights.seven_stones, NEAR),
    "forest": Place(woods.forest, NEAR, dark=True, wooded=True),
    "birches": Place(woods.birches, NEAR, wooded=True),
    "orchard": Place(woods.orchard, NEAR, dark=True, wooded=True),
    "thorn hedge": Place(woods.thorn_hedge, NEAR, dark=True, wooded=True),
    "bower": Place(woods.bower, NEAR, wooded=True),
    "cleft": Place(hollows.cleft, NEAR),
    "burrow": Place(hollows.burrow, NEAR),
    "warren": Place(hollows.warren, NEAR),
    "rock door": Place(hollows.rock_door, NEAR),
    "ramp": Place(hollows.ramp, NEAR),
    "pithead": Place(hollows.pithead, NEAR),
    "engine house": Place(hollows.engine_house, NEAR),
    "ziggurat": Place(holy.ziggurat, NEAR),
    "old city": Place(holy.old_city, NEAR, dark=True),
    "dune": Place(waters.dune, NEAR),
    "sluice": Place(waters.sluice, NEAR),
    "aqueduct": Place(waters.aqueduct, NEAR),
    "moored ship": Place(ships.moored_ship, ("low",)),
    "cat's cradle": Place(uprights.cats_cradle, NEAR),
    "reed halls": Place(halls.reed_halls, ("level",), wet=True, floats=True),
    "pool": Place(waters.still_pool, ("high",)),
    "sunken city": Place(holy.sunken_city, ("above",), dark=True),
    "stepwell": Place(waters.stepwell, ("above",), dark=True),
    "ice ridge": Place(waters.ice_ridge, ("high",), frozen=True),
    "frozen wave": Place(waters.frozen_wave, ("level",), frozen=True),
    "log dam": Place(waters.log_dam, ("level", "low"), own=RIVER, dark=True),
    "dry dam": Place(partial(crossings.dam, dry=True), ("level", "low"), own=RIVER),
    "hull": Place(ships.hull, NEAR, floats=True, dark=True),
    "pointed tower": Place(towers.pointed_tower, NEAR),
    "floating dome": Place(holy.floating_dome, NEAR),
    "upturned hull": Place(ships.upturned_hull, ("level",), wet=True, floats=True),
    "knoll": Place(hollows.knoll, NEAR),
    "hollow hill": Place(hollows.hollow_hill, NEAR),
    "burst airship": Place(ships.burst_airship, NEAR, dark=True),
    "fallen balloon": Place(ships.fallen_balloon, NEAR),
    "longship": Place(ships.longship, NEAR, floats=True),
    "balloon": Place(ships.balloon, ("level",), wet=True, floats=True, dark=True),
    "open ground": Place(None, NEAR),
    "open water": Place(None, ("level",), wet=True, floats=True),
}
