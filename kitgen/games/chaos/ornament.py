"""The game's ornament: squares in good order on one side of a boundary, and tumbling on the other."""

from functools import cache

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, Drawing, Path

VIOLET = "#582a86"
"""Matches templates/chaos/chaos.css."""
PITCH = 7.5
ORDERLY_SHARE = 0.35


@cache
def _square(ink: str, solid: bool) -> Drawing:
    square, side = Drawing(), 0.6 * PITCH
    square.shape(Path().rect(-side / 2, -side / 2, side, side), stroke=ink, width=0.5, fill=ink if solid else None)
    return square


@cache
def boundary(colour: bool, width: float, height: float) -> Drawing:
    """Fills a box of any size, as a rule under a heading or as a whole cover."""
    drawing, stream, ink = Drawing(width, height), Stream("boundary"), VIOLET if colour else BLACK
    columns, rows = int(width // PITCH), max(1, int(height // PITCH))
    edge = round(columns * ORDERLY_SHARE)
    top, inset = (height - (rows - 1) * PITCH) / 2, PITCH / 2
    for row in range(rows):
        for column in range(columns):
            wild = max(0, column - edge + 1) / (columns - edge)
            if stream.uniform(0, 1) < 0.5 * wild**2:
                continue
            x = inset + column * PITCH + stream.uniform(-1, 1) * wild * PITCH * 0.6
            y = top + row * PITCH + stream.uniform(-1, 1) * wild * PITCH * 0.8
            drawing.place(
                _square(ink, stream.uniform(0, 1) < 0.35 * wild),
                min(x, width - inset),
                min(max(y, inset), height - inset),
                scale=1 - stream.uniform(0, 0.6) * wild,
                angle=stream.uniform(-100, 100) * wild,
            )
    return drawing
