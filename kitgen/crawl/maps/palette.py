"""The two inks. Mono has two pale greys for water, and its marks still read on a printer that drops them."""

from dataclasses import dataclass

from kitgen.draw.drawing import BLACK, WHITE


@dataclass(frozen=True, eq=False)
class Palette:
    washes: dict[str, str]
    ink: str = BLACK
    paper: str = WHITE
    grid: str = "#adadad"
    number: str = "#4a4a4a"
    water: str = "#f0f0f0"
    shallows: str = "#e0e0e0"
    ripple: str = "#666666"
    water_ink: str = BLACK
    road: str = BLACK
    accent: str = BLACK
    roof: str = BLACK
    gold: str = WHITE
    stone: str = WHITE
    rock: str = WHITE
    shade: str = "#e4e4e4"
    leaves: tuple[str, ...] = (WHITE,) * 3
    needles: str = WHITE
    fronds: str = WHITE
    turf: str = WHITE
    sand: str = WHITE
    grass: str = "#333333"

    def ground(self, like: str) -> str:
        return self.water if like == "water" else self.washes.get(like, self.paper)


MONO = Palette({})
COLOUR = Palette(
    {
        "plains": "#f4efd0",
        "forest": "#e1e9c6",
        "mountains": "#ebe4d9",
        "swamp": "#dce4d5",
        "desert": "#faeac9",
        "hills": "#efe9c9",
        "jungle": "#cde3c4",
        "tundra": "#eef2f0",
    },
    ink="#2a2018",
    paper="#fdf9ec",
    grid="#aaa48c",
    number="#574c3c",
    water="#daeaec",
    shallows="#c3dde4",
    ripple="#5b8fa3",
    water_ink="#1f4f66",
    road="#6e3318",
    accent="#7a2a1c",
    roof="#b5432c",
    gold="#ecc566",
    stone="#faf5e8",
    rock="#f3ecdd",
    shade="#c5b9ac",
    leaves=("#b4cd8d", "#a3c285", "#c6d390"),
    needles="#89b08b",
    fronds="#78b586",
    turf="#dbd092",
    sand="#e9c37e",
    grass="#5f6436",
)


def palette_of(colour: bool) -> Palette:
    return COLOUR if colour else MONO
