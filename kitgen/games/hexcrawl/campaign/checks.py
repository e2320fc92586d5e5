"""Faults that a hand-edited campaign can have, beyond those of type."""

from collections.abc import Iterator

from kitgen.games.hexcrawl.campaign.records import Campaign
from kitgen.games.hexcrawl.grid import label_of
from kitgen.games.hexcrawl.rules import TERRAINS


def _faults(campaign: Campaign) -> Iterator[str]:
    for place, hex in enumerate(campaign.hexes):
        if hex.label != label_of(hex.cell) or campaign.by_label[hex.label] is not hex:
            yield f"hexes[{place}] has the label {hex.label!r}, which is used twice or is not that of its col and row"
        if campaign.like(hex.terrain) not in TERRAINS:
            yield f"hex {hex.label} has the unknown terrain {hex.terrain!r}"
    home = campaign.by_label.get(campaign.home)
    if not home or not home.settlement:
        yield f"home is {campaign.home!r}, which is not a hex with a settlement"


def first_fault(campaign: Campaign) -> str | None:
    return next(_faults(campaign), None)
