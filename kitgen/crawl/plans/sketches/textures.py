"""What a shape may be filled with: a tint, and a pattern that is drawn once on a tile and stamped."""

from cmath import rect
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from math import floor, radians, sin, tau

from kitgen.crawl.plans.sketches.shapes import Outline, path_of
from kitgen.crawl.plans.stamps import Inks, outlined
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import Tremor, blend, line, tremor
from kitgen.draw.space import Box

TILE = 6
Strokes = Iterator[list[complex]]


def _cells(across: int, down: int, sway: float, shake: Tremor) -> Iterator[complex]:
    """The middles of staggered rows."""
    for row, col in product(range(down), range(across)):
        x, y = col + 0.25 + row % 2 / 2 + sway * shake(), row + 0.5 + sway * shake()
        yield complex(x * TILE / across, y * TILE / down)


def _marks(across: int, down: int, mark: list[list[complex]], shake: Tremor, spin: float = 0) -> Strokes:
    for at in _cells(across, down, 0.35, shake):
        turn = rect(1 + 0.25 * shake(), spin * shake())
        yield from ([at + turn * point for point in stroke] for stroke in mark)


def _ruled(count: int, shake: Tremor) -> Strokes:
    return ([complex(0, row * TILE / count), complex(TILE, row * TILE / count)] for row in range(count))


def _coursed(across: int, down: int, sway: float, shake: Tremor) -> Strokes:
    yield from _ruled(down, shake)
    for row, col in product(range(down), range(across)):
        x = (col + row % 2 / 2 + sway * shake()) * TILE / across
        yield [complex(x, row * TILE / down), complex(x, (row + 1) * TILE / down)]


def _crossed(count: int, shake: Tremor) -> Strokes:
    for stroke in _ruled(count, shake):
        yield from (stroke, [complex(at.imag, at.real) for at in stroke])


def _streaks(count: int, length: float, wave: float, shake: Tremor) -> Strokes:
    for at in _cells(round(TILE / length / 1.3), count, 0.3, shake):
        reach = length * (1 + 0.4 * shake()) / 2
        yield [at + complex(reach * step / 3, wave * sin(step + at.real)) for step in range(-3, 4)]


def _pebbles(across: int, down: int, shake: Tremor) -> Strokes:
    for at in _cells(across, down, 0.12, shake):
        rim = [rect(0.4 + 0.07 * shake(), tau * step / 7) for step in range(7)]
        yield [at + complex(each.real * TILE / across, each.imag * TILE / down) for each in (*rim, rim[0])]


RIPPLE = [[complex(step / 10, 0.07 * sin(step * 1.26)) for step in range(-4, 5)]]
TUFT = [[-0.1 + 0j, -0.22 - 0.2j], [0j, -0.32j], [0.1 + 0j, 0.22 - 0.2j]]
SCALLOP = [[rect(0.2, step * tau / 10) for step in range(6)]]
PATTERNS: dict[str, tuple[Callable[[Tremor], Strokes], float]] = {
    "ripples": (partial(_marks, 3, 4, RIPPLE), 0.04),
    "dots": (partial(_marks, 11, 12, [[0j, 0.01 + 0j]]), 0.06),
    "tufts": (partial(_marks, 3, 4, TUFT), 0.04),
    "cracks": (partial(_marks, 3, 3, [[-0.6 + 0.1j, -0.2 - 0.1j, 0.1 + 0.1j, 0.6], [0.1 + 0.1j, 0.4j]], spin=3), 0.035),
    "dashes": (partial(_marks, 6, 10, [[-0.17 + 0j, 0.17 + 0j]]), 0.04),
    "straws": (partial(_marks, 10, 12, [[-0.25 + 0j, 0.25 + 0j]], spin=3), 0.03),
    "scallops": (partial(_marks, 7, 9, SCALLOP, spin=0.7), 0.04),
    "thatch": (partial(_marks, 22, 8, [[-0.3j, 0.3j]], spin=0.1), 0.03),
    "hatching": (partial(_ruled, 34), 0.036),
    "furrows": (partial(_ruled, 14), 0.035),
    "net": (partial(_crossed, 16), 0.035),
    "grid": (partial(_crossed, TILE), 0.035),
    "planks": (partial(_coursed, 2, 14, 0.3), 0.028),
    "bricks": (partial(_coursed, 7, 14, 0.12), 0.03),
    "flags": (partial(_coursed, 5, 6, 0.2), 0.03),
    "strata": (partial(_streaks, 7, 2.2, 0.07), 0.028),
    "grain": (partial(_streaks, 20, 1.5, 0.04), 0.035),
    "pebbles": (partial(_pebbles, 9, 12), 0.032),
}
TEXTURES = {
    "water": ("water", "ripples", 0),
    "pool": ("water", "", 0),
    "current": ("water", "strata", 0),
    "ice": ("ice", "cracks", 0),
    "mud": ("mud", "dashes", 0),
    "sand": ("floor", "dots", 0),
    "grass": ("land", "tufts", 0),
    "field": ("land", "furrows", 0),
    "earth": ("mud", "strata", 0),
    "rubble": ("white", "pebbles", 0),
    "leaves": ("leaves", "scallops", 0),
    "bark": ("timber", "grain", 90),
    "straw": ("gold", "straws", 0),
    "thatch": ("gold", "thatch", 0),
    "planks": ("timber", "planks", 0),
    "hull": ("stone", "planks", 0),
    "masonry": ("stone", "bricks", 0),
    "bricks": ("white", "bricks", 0),
    "flags": ("floor", "flags", 0),
    "grid": ("floor", "grid", 0),
    "deep": ("depth", "hatching", -50),
    "hatching": ("", "hatching", -50),
    "stipple": ("", "dots", 0),
    "net": ("", "net", 45),
    **{tint: (tint, "", 0) for tint in ("white", "black", "floor", "stone", "timber", "gold", "land", "shadow")},
}
"""The tint, the pattern and its angle."""


def tint_of(texture: str, inks: Inks) -> str | None:
    if texture not in TEXTURES:
        raise ValueError(f"a fill is one of: {', '.join(TEXTURES)}")
    paler = {"ice": blend(inks.water, WHITE, 0.55), "depth": blend(inks.depth, WHITE, 0.2)}
    tints = inks._asdict() | paler | {"white": WHITE, "black": BLACK}
    return tints.get(TEXTURES[texture][0])


@cache
def _tile(pattern: str, ink: str) -> Drawing:
    (strokes, width), path = PATTERNS[pattern], Path()
    for stroke in strokes(tremor("tile", pattern)):
        line(stroke, path)
    if ink == BLACK:
        return outlined(path, None, width)
    tile = Drawing()
    tile.shape(path, stroke=ink, width=width)
    return tile


def pattern_over(art: Drawing, texture: str, outlines: list[Outline], inks: Inks, angle: float = 0) -> None:
    """`angle` turns the pattern from the way that it usually lies."""
    _, pattern, usual = TEXTURES[texture]
    layer, path, turn = Drawing(), path_of(outlines), rect(1, radians(usual + angle))
    if texture == "pool":
        for reach in (0.62, 0.28):
            layer.shape(path, stroke=BLACK, width=2 * reach + 0.06)
            layer.shape(path, stroke=inks.water, width=2 * reach)
    elif pattern:
        is_faint = texture in ("grid", "flags", "field", "earth")
        tile = _tile(pattern, blend(inks.grid, BLACK, 0.35 * (texture != "grid")) if is_faint else BLACK)
        cells: set[tuple[int, int]] = set()
        for outline in outlines:
            left, top, right, bottom = (floor(side / TILE) for side in Box.holding(at / turn for at in outline.points))
            cells.update(product(range(left, right + 1), range(top, bottom + 1)))
        for col, row in sorted(cells):
            at = complex(col, row) * TILE * turn
            layer.place(tile, at.real, at.imag, angle=usual + angle)
    if layer.marks:
        art.place(layer, clip=path)
