"""The words of a book: each delve's name and each room's line, dealt so that none repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle

from kitgen.dice.stream import Stream
from kitgen.english import capital, curled
from kitgen.games.solitaire.rules import Room
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import Table

FOES = "monster", "beast", "boss"
VISITS = "", " II", " III", " IV", " V", " VI", " VII", " VIII"
"""A book with more delves than there are places goes back to them."""


@dataclass
class Story:
    name: str
    landmark: str
    look: str
    landing: str
    ask: str
    lines: list[str]
    """One for each room."""


def say(field: str, **slots: object) -> str:
    """A phrase from the table of words for drawn pages."""
    library = bundled("solitaire")
    expander = Expander(library, Stream())
    expander.bound.update({name: str(value) for name, value in slots.items()})
    return curled(expander.phrase(library["Words"].fields[field][0]))


def foe(kind: str, level: int) -> str:
    return bundled("solitaire")["Foes"].rows[level - 1].cells[kind]


def room_name(room: Room) -> str:
    return capital(foe(room.kind, room.level) if room.kind in FOES else say(f"{room.kind} name"))


class _Teller:
    def __init__(self, stream: Stream) -> None:
        self.library, self.stream = bundled("solitaire"), stream
        self.decks: dict[str, Iterator[str]] = {}

    def _deck(self, title: str) -> Iterator[str]:
        if title not in self.decks:
            self.decks[title] = iter(self.stream.fork(title).shuffled(row.text for row in self.library[title].rows))
        return self.decks[title]

    def _common_line(self, room: Room) -> str:
        kind = room.kind
        titles = [f"{kind} lines {room.level}", f"any {kind} lines"] if kind in FOES else [f"{kind} lines"]
        if line := next(chain(*map(self._deck, titles)), None):
            return line
        del self.decks[titles[0]]
        return self._common_line(room)

    def story(self, place: Table, visit: int, rooms: Sequence[Room]) -> Story:
        stream, fields = self.stream.fork(place.id, visit), place.fields
        own: dict[int, str] = {}
        for kind in dict.fromkeys(room.kind for room in rooms):
            spots = stream.shuffled(index for index, room in enumerate(rooms) if room.kind == kind)
            own.update(zip(spots, fields.get(kind, []), strict=False))
        name = Expander(self.library, self.stream.fork(place.id)).phrase(fields["name"][0]) + VISITS[visit]
        look, landing, ask = (curled(fields[field][0]) for field in ("look", "landing", "ask"))
        lines = [curled(own.get(index) or self._common_line(room)) for index, room in enumerate(rooms)]
        return Story(curled(name), fields["landmark"][0], look, landing, ask, lines)


def tell_stories(seed: str, delves: Sequence[Sequence[Room]]) -> list[Story]:
    stream = Stream(seed, "solitaire", "stories")
    teller, places = _Teller(stream), stream.shuffled(bundled("solitaire").stories("Delve"))
    return [
        teller.story(place, number // len(places), rooms)
        for number, (rooms, place) in enumerate(zip(delves, cycle(places)))
    ]
