"""A site's rooms, and where they lie."""

from typing import Literal

from kitgen.crawl.model.grid import Cell
from kitgen.record import Marked, Record


class Room(Record):
    name: str
    text: Marked
    role: Literal["entrance", "room", "heart", "secret"]
    props: list[str] = []
    """What its plan draws."""
    beside: str | list[str] = ""
    """The name of each room that it has a way to, on any level."""
    closed: bool = False
    """Whether it has no ways but those that it or another room states."""
    level: int = 0

    @property
    def neighbours(self) -> list[str]:
        return [name for name in ([self.beside] if isinstance(self.beside, str) else self.beside) if name]


class Passage(Record):
    rooms: tuple[int, int]
    """Indexes into the site's rooms."""
    kind: Literal["open", "door", "secret", "stairs"]
    squares: list[Cell] = []
    """The corridor's squares, in order from the first room to the second.

    With none, the way is through the wall that the rooms share, or else is a stair or trapdoor marked in both.
    """


Side = Literal["north", "east", "south", "west", "above"]


class Entrance(Record):
    room: int
    side: Side


class Storey(Record):
    """A floor of a tower or a deck of a ship. Those of one level are drawn side by side."""

    level: int
    box: tuple[int, int, int, int]


class Plan(Record):
    style: str
    rooms: list[tuple[int, int, int, int]]
    """Each room's x, y, width and height in squares, on the plan of its own level."""
    passages: list[Passage]
    form: str = ""
    """Empty for the form that its style usually has."""
    entrances: list[Entrance] = []
    """With none, the first room is entered from the west."""
    storeys: list[Storey] = []
    sketches: list[str] = []
    """How to draw each level, if the plan was composed for its story. Its rooms then have no boxes."""
