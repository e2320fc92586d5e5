"""The washes that lie under the ink. In black and white every one is bare paper."""

from functools import cache
from typing import NamedTuple

from kitgen.draw.drawing import WHITE
from kitgen.draw.pen import blend

LEAVES = {
    "spring": ("#cfe2a0", "#e0e9b0"),
    "summer": ("#b5d092", "#cbdb9a"),
    "autumn": ("#ecc07c", "#e0a47a"),
    "winter": ("#c3cfae", "#d3d6b8"),
}
TURF = {"spring": "#e8f0cf", "summer": "#edeec8", "autumn": "#f1e9ca", "winter": "#eaebd8"}
SNOW, MOONLIGHT = "#f1f5f9", "#e1e6f4"


class Palette(NamedTuple):
    bare: bool = False
    """Broad-leaved trees have lost their leaves."""
    snow: bool = False
    leaves: tuple[str, str] = (WHITE, WHITE)
    needles: str = WHITE
    turf: str = WHITE
    sand: str = WHITE
    sky: str = WHITE
    dusk: str = WHITE
    dark: str = WHITE
    far: str = WHITE
    water: str = WHITE
    stone: str = WHITE
    shade: str = WHITE
    plaster: str = WHITE
    tile: str = WHITE
    thatch: str = WHITE
    wood: str = WHITE
    glow: str = WHITE

    @property
    def washed(self) -> bool:
        """Colour then gives some of the tone, and needs less ink to help it."""
        return self.sky != WHITE


@cache
def palette(season: str, *, bare: bool, snow: bool, colour: bool, night: bool) -> Palette:
    if not colour:
        return Palette(bare, snow)

    def lit(tint: str) -> str:
        return blend(tint, MOONLIGHT, 0.5 if night else 0)

    return Palette(
        bare,
        snow,
        (lit(LEAVES[season][0]), lit(LEAVES[season][1])),
        needles=lit("#b9d3a4"),
        turf=lit(SNOW if snow else TURF[season]),
        sand=lit(SNOW if snow else "#f8ecca"),
        sky="#e6f1f8",
        dusk="#fcebd4",
        dark="#e6eaf6",
        far=lit("#f4f6fa" if snow else "#e3e3ec"),
        water=lit("#dbedf2"),
        stone=lit("#f0eadd"),
        shade=lit("#d8d5d8"),
        plaster=lit("#fcf5e4"),
        tile=WHITE if snow else lit("#e6ad92"),
        thatch=WHITE if snow else lit("#ecd7a2"),
        wood=lit("#e8d4b8"),
        glow="#ffe28a",
    )
