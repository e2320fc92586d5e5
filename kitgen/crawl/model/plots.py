"""The realm, its factions and its through-line."""

from kitgen.crawl.model.places import Way
from kitgen.crawl.model.threads import Tie
from kitgen.record import Marked, Record
from kitgen.systems.creatures import Creature


class Faction(Record):
    id: str
    name: str
    badge: str
    leader: Marked
    """This, `rival` and `ally` are each one mention."""
    seat: str
    holds: str = ""
    wants: str = ""
    """The hexes of its claims, each of which is also a tie. A map may have no place for one."""
    rival: Marked = ""
    ally: Marked = ""
    source: str = ""
    part: str = ""
    """The part of the plot that it is."""
    leader_text: Marked = ""
    aim: Marked = ""
    offer: Marked = ""
    holds_text: Marked = ""
    wants_text: Marked = ""
    enmity: Marked = ""
    pact: Marked = ""
    member: Creature | None = None
    foes: list[Creature] = []


class Conclusion(Record):
    text: Marked
    clues: list[Tie]


class Mystery(Record):
    title: Marked
    heart: str
    culprit: str
    source: str = ""
    villain: Marked = ""
    """One mention."""
    omen: Marked = ""
    goal: Marked = ""
    truth: Marked = ""
    dilemma: Marked = ""
    conclusions: list[Conclusion] = []
    finale: Marked = ""
    foes: list[Creature] = []
    """Those of the last scene, beside the heart's own."""
    endings: list[Way] = []
    doom: Marked = ""
    letter: Marked = ""


class Realm(Record):
    name: str = ""
    pitch: str = ""
    ancients: str = ""
    fall: str = ""
    history: list[Marked] = []
    opening: Marked = ""
    opening_picture: str = ""
    """If there is none, it is guessed from the opening's words."""
