"""The words that a story may use to shape its plan."""

FORMS = ("underground", "cave", "building", "tower", "ship", "open", "side")
PROPS = (
    *("pool", "water", "stream", "well", "fountain", "ice", "pit", "shaft", "chasm", "bridge", "stairs", "ladder"),
    *("rubble", "pillars", "statue", "statues", "altar", "throne", "dais", "tomb", "coffins", "bones", "beds"),
    *("table", "desk", "benches", "shelves", "chest", "crates", "barrels", "sacks", "hoard", "cage", "cells"),
    *("chains", "fire", "oven", "forge", "cauldron", "vats", "wheel", "machine", "bell", "mirror", "circle"),
    *("portal", "crystals", "mushrooms", "roots", "tree", "plants", "nest", "webs", "tents", "cart", "rails"),
    *("boat", "rack", "loom", "hives", "pens", "gate", "curtain", "carving", "trap"),
)
NOUNS = {noun: prop for prop in PROPS for noun in (prop.removesuffix("s"), prop.removesuffix("s") + "s")}
MOST_PROPS = 4
"""How many are drawn in one room."""


def prop_and_label(text: str) -> tuple[str, str]:
    """`chest (wages)` is a chest, with "wages" lettered beside it."""
    prop, _, label = text.partition("(")
    return prop.strip().lower(), " ".join(label.strip().removesuffix(")").split())
