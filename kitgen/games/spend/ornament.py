"""The game's drawings: rules like a ledger's, pools of coins, and the rest clock."""

from functools import cache
from math import cos, sin, tau

from kitgen.draw.drawing import BLACK, MM, WHITE, Drawing, Path, Point
from kitgen.games.spend.rules import REST_AN_HOUR

GREEN = "#1c5a42"
"""Matches templates/spend/spend.css."""
FAINT = "#999999"
COINS_A_ROW, COINS_A_GROUP, MOST_ROWS = 20, 5, 3
MOST_COINS = COINS_A_ROW * MOST_ROWS
LEDGER_CELLS = 9
CLOCK_HOURS = 12


def _ink(colour: bool) -> str:
    return GREEN if colour else BLACK


def _at(turns: float, radius: float) -> Point:
    return radius * sin(tau * turns), -radius * cos(tau * turns)


def _stroke_through(path: Path, x: float, y: float, radius: float) -> None:
    path.move(x - radius, y + radius).line(x + radius, y - radius)


@cache
def ledger_rule(colour: bool, width: float, height: float) -> Drawing:
    """A double rule, broken by five coins of which two are spent."""
    drawing, ink, middle, radius = Drawing(width, height), _ink(colour), height / 2, 0.4 * height
    gap, coins = 7.5 * radius, Path()
    for drop, weight in ((-0.9, 1.0), (1.1, 0.35)):
        rule = Path().move(0, middle + drop).line(width / 2 - gap, middle + drop)
        drawing.shape(rule.move(width / 2 + gap, middle + drop).line(width, middle + drop), stroke=ink, width=weight)
    for place in range(-2, 3):
        x = width / 2 + 2.7 * radius * place
        coins.circle(x, middle, radius)
        if place < 0:
            _stroke_through(coins, x, middle, radius)
        else:
            coins.circle(x, middle, 0.55 * radius)
    drawing.shape(coins, stroke=ink, width=0.5)
    return drawing


@cache
def coin(state: str) -> Drawing:
    """How to mark a point that is `open`, `spent` or `lost`."""
    drawing, marks = Drawing(12, 12), Path().circle(6, 6, 5)
    if state != "open":
        _stroke_through(marks, 6, 6, 5)
    if state == "lost":
        marks.move(1, 1).line(11, 11)
    drawing.shape(marks, stroke=BLACK, width=0.8)
    return drawing


@cache
def pool(colour: bool, points: int, largest: int, width: float, height: float) -> Drawing:
    """A coin for each point and faint ones to grow into, or boxes for a running total if the largest pool needs it."""
    drawing, owned, spare = Drawing(width, height), Path(), Path()
    if largest > MOST_COINS:
        for cell in range(LEDGER_CELLS):
            owned.rect(cell * width / LEDGER_CELLS, height / 2 - 4.5 * MM, width / LEDGER_CELLS, 9 * MM)
        drawing.shape(owned, stroke=_ink(colour), width=0.5)
        return drawing
    rows = MOST_ROWS if largest > 2 * COINS_A_ROW else 2
    gap = 1.5 * MM
    pitch = (width - gap * (COINS_A_ROW // COINS_A_GROUP - 1)) / COINS_A_ROW
    drop = min(1.12 * pitch, height / (rows + 0.6))
    for number in range(rows * COINS_A_ROW):
        row, column = divmod(number, COINS_A_ROW)
        x, y = (column + 0.5) * pitch + column // COINS_A_GROUP * gap, height / 2 + (row - (rows - 1) / 2) * drop
        (owned if number < points else spare).circle(x, y, 0.43 * min(pitch, drop))
    drawing.shape(spare, stroke=FAINT, width=0.45, dash=(0.1, 1.6) if points else ())
    drawing.shape(owned, stroke=_ink(colour), width=0.75)
    return drawing


@cache
def rest_clock(colour: bool) -> Drawing:
    """A dial with the hours inside, what they give back outside, and room between for a pencil."""
    drawing, ink, middle = Drawing(300, 300), _ink(colour), 150

    def at(hours: float, radius: float) -> Point:
        x, y = _at(hours / CLOCK_HOURS, radius)
        return middle + x, middle + y

    lines, coins = Path().circle(middle, middle, 144).circle(middle, middle, 114).circle(middle, middle, 22), Path()
    for hour in range(CLOCK_HOURS):
        lines.polyline([at(hour, 22), at(hour, 144)])
        for point in range(REST_AN_HOUR):
            lines.polyline([at(hour + point / REST_AN_HOUR, 144), at(hour + point / REST_AN_HOUR, 148)])
        coins.circle(*at(hour + 0.5, 92), 14)
    drawing.shape(lines, stroke=ink, width=0.5)
    drawing.shape(Path().circle(middle, middle, 148.5), stroke=ink, width=1.4)
    drawing.shape(coins, stroke=ink, fill=WHITE, width=0.75)
    for hour in range(1, CLOCK_HOURS + 1):
        (x, y), (outer_x, outer_y) = at(hour - 0.5, 92), at(hour - 0.5, 129)
        drawing.text(str(hour), x, y + 4, 12, align="middle")
        drawing.text(f"+{hour * REST_AN_HOUR}", outer_x, outer_y + 3.5, 10.5, align="middle", face="Bold", colour=ink)
    return drawing


@cache
def seal(colour: bool) -> Drawing:
    """A d20 struck on a milled coin."""
    face, drawing, lines = Drawing(), Drawing(60, 60), Path().circle(0, 0, 29).circle(0, 0, 25)
    for notch in range(60):
        lines.polyline([_at(notch / 60, 26.5), _at(notch / 60, 29)])
    lines.polygon(_at(corner / 6, 21) for corner in range(6)).polygon(_at(corner / 3, 13) for corner in range(3))
    for corner in range(3):
        for step in (-1, 0, 1):
            lines.polyline([_at(corner / 3, 13), _at(corner / 3 + step / 6, 21)])
    face.shape(lines, stroke=_ink(colour), width=0.55)
    drawing.place(face, 30, 30)
    return drawing
