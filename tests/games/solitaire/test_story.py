import pytest

from kitgen.cli.solitaire import MOST_DELVES
from kitgen.games.solitaire.art.figures import figure
from kitgen.games.solitaire.art.ink import MONO
from kitgen.games.solitaire.book import worked_example
from kitgen.games.solitaire.delves import chosen_delves
from kitgen.games.solitaire.pages.frame import Frame
from kitgen.games.solitaire.pages.rooms import flavour_lines
from kitgen.games.solitaire.rules import DEEPEST, Hero, Marks, Room, rooms_from
from kitgen.games.solitaire.story import FOES, tell_stories
from kitgen.press.documents import PrintOptions
from kitgen.rolltables.library import bundled

PLAIN_KINDS = "corridor", "room", "trap", "key", "gold", "stairs", "escape"


@pytest.mark.parametrize("seed", range(8))
def test_no_line_repeats_in_a_book_of_twelve(seed):
    delves = chosen_delves(str(seed), 12, Marks(seed % 3, seed % 2))
    stories = tell_stories(str(seed), [delve.rooms for delve in delves])
    lines = [line for story in stories for line in (story.name, story.look, story.landing, *story.lines)]
    assert len(set(lines)) == len(lines)


def test_the_longest_book_has_no_name_twice():
    stories = tell_stories("long", [list(rooms_from([4, 2]))] * MOST_DELVES)
    assert len({story.name for story in stories}) == MOST_DELVES
    assert all(figure(story.landmark, MONO).marks for story in stories)


def test_every_line_fits_its_room_on_the_narrowest_page():
    library, frame = bundled("solitaire"), Frame.of(PrintOptions(paper="letter"))
    printed = [(row.room, row.line) for row in worked_example()]
    for kind in (*PLAIN_KINDS, *FOES):
        for level in range(1, DEEPEST + 1):
            room = Room(kind, level, 2, (4, 4) if kind in ("key", "gold") else (4,))
            tables = map(library.get, (f"{kind} lines", f"{kind} lines {level}", f"any {kind} lines"))
            printed += [(room, row.text) for table in tables if table for row in table.rows]
            printed += [(room, line) for place in library.stories("Delve") for line in place.fields.get(kind, [])]
    assert len(printed) > 1000
    assert sorted({line for room, line in printed if len(flavour_lines(room, line, frame)) > 2}) == []


def test_the_worked_example_ends_as_its_notes_say():
    *_, before_boss, boss, escape = worked_example()
    assert (boss.room.kind, escape.room.kind) == ("boss", "escape")
    assert f"keep {Hero(0, 0, before_boss.pencilled.hero.xp).score} XP" in boss.line
    assert not escape.pencilled.hero.fallen
