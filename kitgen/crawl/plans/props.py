"""The words that a story may use to shape a plan, and how each prop is set out in a room."""

from typing import Literal, NamedTuple

FORMS = ("underground", "cave", "building", "tower", "ship", "open", "side")
MOST_PROPS = 4
"""How many are drawn in one room."""
Habit = Literal["floor", "middle", "wall", "corner", "strewn"]


class Prop(NamedTuple):
    habit: Habit
    """One of the `floor` covers it or crosses it. The `middle` is for the first that wants it."""
    largest: float
    """Its scale as the chief thing in a room."""
    most: int
    """How many are drawn, if the text speaks of a great many."""
    nouns: str = ""
    """What else a text may call it, in the singular."""


PROPS = {
    "water": Prop("floor", 1, 1, "flood floodwater lake"),
    "mud": Prop("floor", 1, 1, "slurry slime mire silt dough"),
    "sand": Prop("floor", 1, 1, "gravel ash sawdust"),
    "ice": Prop("floor", 1, 1, "snow"),
    "stream": Prop("floor", 1, 1, "river channel brook waterfall"),
    "chasm": Prop("floor", 1, 1, "gulf abyss ravine"),
    "bridge": Prop("floor", 1, 1, "plank causeway walkway"),
    "rails": Prop("floor", 1, 1),
    "gate": Prop("floor", 1, 1, "grille portcullis grating turnstile"),
    "curtain": Prop("floor", 1, 1, "screen tapestry"),
    "cord": Prop("floor", 1, 1, "tripwire wire thread"),
    "beams": Prop("floor", 1, 1),
    "tracks": Prop("floor", 1, 1, "footprint bootprint"),
    "pool": Prop("middle", 2, 3, "pond puddle spring"),
    "basin": Prop("middle", 2.4, 3, "font tank cistern"),
    "well": Prop("middle", 2, 1),
    "fountain": Prop("middle", 1.8, 1, "jet spout"),
    "pit": Prop("middle", 2, 3, "pitfall trench"),
    "shaft": Prop("middle", 2, 1, "chute chimney flue"),
    "hole": Prop("middle", 2, 5, "burrow"),
    "hatch": Prop("middle", 1.3, 8, "trapdoor flagstone"),
    "trap": Prop("middle", 1.1, 1, "deadfall snare"),
    "crack": Prop("middle", 2.2, 3, "crevice fissure"),
    "circle": Prop("middle", 2.2, 1, "pentacle"),
    "map": Prop("middle", 2.4, 1, "model mosaic"),
    "table": Prop("middle", 2, 4),
    "tomb": Prop("middle", 2, 3, "bier sarcophagus"),
    "cradle": Prop("middle", 2, 1, "crib"),
    "block": Prop("middle", 2.4, 6, "slab"),
    "boulder": Prop("middle", 2.8, 7),
    "pillar": Prop("middle", 2.6, 1, "column"),
    "statue": Prop("middle", 2, 1, "idol effigy"),
    "fire": Prop("middle", 2, 3, "bonfire campfire"),
    "brazier": Prop("middle", 1.3, 4),
    "cauldron": Prop("middle", 1.7, 6, "crucible kettle"),
    "wheel": Prop("middle", 2.2, 1, "treadwheel millstone capstan"),
    "winch": Prop("middle", 1.7, 1, "windlass hoist"),
    "machine": Prop("middle", 2, 2, "engine pump lathe"),
    "bellows": Prop("middle", 1.9, 1),
    "scales": Prop("middle", 2.2, 1, "steelyard"),
    "crossbow": Prop("middle", 2, 2, "ballista catapult"),
    "anvil": Prop("middle", 1.8, 1),
    "anchor": Prop("middle", 2.4, 1),
    "loom": Prop("middle", 2.2, 3),
    "bell": Prop("middle", 2, 3, "gong"),
    "cage": Prop("middle", 2.3, 6),
    "tree": Prop("middle", 2.2, 6, "oak"),
    "nest": Prop("middle", 2, 7),
    "hoard": Prop("middle", 1.8, 1, "treasure coin"),
    "cart": Prop("middle", 1.8, 4, "wagon handcart barrow"),
    "boat": Prop("middle", 2.4, 4, "barge punt ferry"),
    "webs": Prop("middle", 2.6, 1, "cobweb net"),
    "figures": Prop("middle", 1.2, 12),
    "bodies": Prop("middle", 1.6, 6, "body corpse"),
    "giant": Prop("middle", 2.4, 1, "troll"),
    "beast": Prop("middle", 2.3, 5, "hound dog bear lion wolf wolves"),
    "horse": Prop("middle", 1.8, 8, "pony ponies mule stallion"),
    "stag": Prop("middle", 1.8, 4, "hart deer"),
    "cattle": Prop("middle", 1.6, 5, "ox oxen cow bull goat"),
    "sheep": Prop("middle", 1.2, 8, "ewe lamb"),
    "serpent": Prop("middle", 2.4, 5, "snake worm"),
    "hydra": Prop("middle", 2.2, 1),
    "dragon": Prop("middle", 1.9, 1, "wyvern"),
    "lizard": Prop("middle", 2.4, 6, "crocodile salamander newt"),
    "bird": Prop("middle", 2.6, 6, "vulture griffon"),
    "spider": Prop("middle", 2.6, 6),
    "grub": Prop("middle", 2.4, 4, "centipede maggot"),
    "stairs": Prop("wall", 1.3, 1, "step"),
    "ladder": Prop("wall", 1.3, 3, "rung"),
    "door": Prop("wall", 1.6, 3),
    "window": Prop("wall", 1.4, 3, "spyhole"),
    "portal": Prop("wall", 1.9, 1, "arch archway"),
    "altar": Prop("wall", 1.7, 1, "shrine"),
    "throne": Prop("wall", 1.7, 1),
    "dais": Prop("wall", 1.7, 1, "stage platform"),
    "chair": Prop("wall", 1.4, 8, "stool armchair"),
    "benches": Prop("wall", 1.2, 8, "bench pew"),
    "workbench": Prop("wall", 1.4, 3, "counter"),
    "desk": Prop("wall", 1.4, 6, "lectern"),
    "beds": Prop("wall", 1.4, 14, "cot bunk bedroll hammock pallet mattress mattresses bedding"),
    "coffins": Prop("wall", 1.4, 10, "grave"),
    "statues": Prop("wall", 1.2, 14, "bust"),
    "pillars": Prop("wall", 1.2, 8),
    "shelves": Prop("wall", 1.1, 5, "shelf bookcase cupboard"),
    "rack": Prop("wall", 1.2, 4, "weapon spear"),
    "pegs": Prop("wall", 1.2, 3, "hook cloak"),
    "boots": Prop("wall", 1.1, 8, "shoe slipper"),
    "niches": Prop("wall", 1.1, 8, "alcove"),
    "carving": Prop("wall", 1.4, 2, "mural frieze painting inscription"),
    "mirror": Prop("wall", 3, 7, "lens"),
    "oven": Prop("wall", 2.2, 6, "stove kiln furnace hearth"),
    "forge": Prop("wall", 1.7, 1),
    "pipes": Prop("wall", 1.7, 1),
    "pipe": Prop("wall", 1.5, 4, "tube"),
    "lever": Prop("wall", 1.3, 4),
    "trough": Prop("wall", 1.8, 5, "sink manger"),
    "vats": Prop("wall", 2.6, 6, "tub"),
    "cells": Prop("wall", 1.2, 8),
    "pens": Prop("wall", 1.5, 4, "stall"),
    "tents": Prop("wall", 1.5, 3, "awning"),
    "hives": Prop("wall", 1.3, 7, "honeycomb"),
    "chains": Prop("wall", 1.3, 3, "fetter shackle"),
    "chest": Prop("wall", 1.4, 4, "strongbox coffer casket box"),
    "lamp": Prop("wall", 1.4, 7, "lantern candle"),
    "spot": Prop("wall", 1.2, 1),
    "barrels": Prop("corner", 1.3, 16, "cask keg butt"),
    "crates": Prop("corner", 1.3, 9, "bale boxes basket"),
    "sacks": Prop("corner", 1.2, 9, "bag"),
    "jars": Prop("corner", 1.5, 14, "crock urn flask pot bottle"),
    "rope": Prop("corner", 2.2, 4, "cable"),
    "heap": Prop("corner", 2.4, 5, "mound pile"),
    "eggs": Prop("corner", 2.4, 9),
    "rubble": Prop("strewn", 1.3, 4, "debris"),
    "bones": Prop("strewn", 1.2, 5, "skeleton skull"),
    "ribs": Prop("strewn", 2, 4, "ribcage carcass"),
    "crystals": Prop("strewn", 2.4, 5),
    "mushrooms": Prop("strewn", 1.3, 5, "toadstool fungus"),
    "roots": Prop("strewn", 2.2, 4),
    "plants": Prop("strewn", 1.2, 6, "fern flower weed"),
}
WORKS: tuple[str, ...] = (
    "temple",
    "keep",
    "tower",
    "hall",
    "mill",
    "hut",
    "kilns",
    "yard",
    "garden",
    "fold",
    "graveyard",
    "field",
)
WORKS += ("green", "gallows")
SITED = ("gate", "wall", "bridge", "boom", "quay")
"""These go where a town's roads, wall and water put them."""
SIGHTS = (*WORKS, *SITED, *(name for name, prop in PROPS.items() if prop.habit != "floor"))
MOST_SIGHTS = 4
NOUNS = {
    noun + ending: name
    for name, prop in PROPS.items()
    for noun in (name.removesuffix("s"), *prop.nouns.split())
    for ending in ("", "s")
} | {name: name for name in PROPS}


def prop_and_label(text: str) -> tuple[str, str]:
    """`chest (wages)` is a chest, with "wages" lettered beside it."""
    prop, _, label = text.partition("(")
    return prop.strip().lower(), " ".join(label.strip().removesuffix(")").split())
