"""Every moment, and how it is fitted to a box."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.crawl.scenes.canvas import palette_for
from kitgen.crawl.scenes.moments import frolics, indoors, streets, wonders
from kitgen.crawl.scenes.moments.plate import WIDE, Plate
from kitgen.crawl.scenes.stage import Setting
from kitgen.draw.drawing import BLACK, Drawing, Path, Placed

RULE = 0.8


class Moment(NamedTuple):
    draw: Callable[[Plate], None]
    height: float = 116
    """How much of it must be seen, from the foot up."""
    night: bool = False


MOMENTS = {
    "taproom": Moment(indoors.taproom, 108),
    "odd bowl": Moment(indoors.odd_bowl, 110),
    "cellar hatch": Moment(indoors.cellar_hatch, 110),
    "frozen fire": Moment(indoors.frozen_fire, 110),
    "unseen arrows": Moment(streets.unseen_arrows, 104),
    "royal progress": Moment(streets.royal_progress, 120),
    "rolling coins": Moment(streets.rolling_coins, 100),
    "glass man": Moment(streets.glass_man),
    "arrow in the door": Moment(streets.arrow_in_the_door, 124),
    "sudden beech": Moment(wonders.beech, 142),
    "stuck calf": Moment(wonders.stuck_calf),
    "sunken common": Moment(wonders.sunken_common, 140),
    "sleepwalker": Moment(wonders.sleepwalker, 122, night=True),
    "tug of war": Moment(frolics.tug_of_war, 100),
    "runaway pig": Moment(frolics.runaway_pig, 100),
    "heavy coffin": Moment(frolics.heavy_coffin, 100),
    "held blanket": Moment(frolics.held_blanket, 152),
    "thief chase": Moment(frolics.thief_chase, 104),
}


def moment(
    name: str, terrain: str, season: str, key: str, width: float, height: float, urban: bool, colour: bool
) -> Drawing:
    draw, needed, night = MOMENTS[name]
    zoom = min(width / WIDE, height / needed)
    palette = palette_for(terrain, season, frozenset({"night"} if night else ()), colour)
    p = Plate(palette, Setting(terrain, 0.16, lit=night, urban=urban), key, complex(width, height) / zoom, needed)
    draw(p)
    frame = Path().rect(RULE / 2, RULE / 2, width - RULE, height - RULE)
    art = Drawing(width, height, [Placed(p.art, (zoom, 0, 0, zoom, width / 2, -p.head * zoom), frame, "")])
    art.shape(frame, stroke=BLACK, width=RULE)
    return art
