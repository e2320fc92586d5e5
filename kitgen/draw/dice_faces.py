"""The faces of a d6, which the bundled typeface lacks."""

from functools import cache

from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path

SIDE = 12
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # Cells of a 3 by 3 grid.


@cache
def die_face(number: int) -> Drawing:
    face, pips, edge = Drawing(SIDE, SIDE), Path(), Path()
    near, far, bend = 0.5, SIDE - 0.5, 2.6
    edge.move(near + bend, near).line(far - bend, near).curve(far, near, far, near, far, near + bend)
    edge.line(far, far - bend).curve(far, far, far, far, far - bend, far)
    edge.line(near + bend, far).curve(near, far, near, far, near, far - bend)
    edge.line(near, near + bend).curve(near, near, near, near, near + bend, near).close()
    face.shape(edge, fill=WHITE, stroke=BLACK, width=0.7)
    for cell in PIPS[number]:
        row, column = divmod(int(cell), 3)
        pips.circle(SIDE / 2 + 2.9 * (column - 1), SIDE / 2 + 2.9 * (row - 1), 1.1)
    face.shape(pips, fill=BLACK)
    return face
