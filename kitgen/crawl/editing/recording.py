"""Recording what happened in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.crawl.editing import exploring
from kitgen.crawl.editing.subjects import find_named, find_place
from kitgen.crawl.editing.user_input import clean_text
from kitgen.crawl.entries.standing import standing
from kitgen.crawl.model.layers import Event, EventKind
from kitgen.crawl.model.marks import first_ref
from kitgen.crawl.model.names import name_key, name_of
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.threads import PLOT, Person
from kitgen.crawl.storage.store import duplicate
from kitgen.english import capital
from kitgen.errors import KitgenError

LONGEST_NOTE = 2000


@dataclass
class Session:
    """As it was typed."""

    days: int = 0
    dead: tuple[str, ...] = ()
    ruined: tuple[str, ...] = ()
    cleared: tuple[str, ...] = ()
    stopped: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    note: tuple[str, ...] = ()
    told: tuple[str, ...] = ()


def _heir(campaign: Campaign, dead: str) -> Person | None:
    """The name is dealt from a copy, to leave the decks alone."""
    led = [each for each in standing(campaign).factions if first_ref(each.leader, "person") == dead]
    if not led:
        return None
    from kitgen.crawl.stocking.telling import Telling
    from kitgen.crawl.stocking.world import World

    world = World(duplicate(campaign))
    stream = world.stream.fork("heir", dead)
    telling = Telling(world, world.campaign.by_label[led[0].seat], stream)
    name = telling.slots.new_person("heir", stream.pick(["woman", "man"])).name
    return Person(id=campaign.new_id("p"), name=name, at=led[0].seat, owner=led[0].id)


def _facts(campaign: Campaign, session: Session) -> Iterator[tuple[EventKind, str, str]]:
    """Each with what it is about, and the name of that or else its words."""
    if session.days:
        yield "days", "", ""
    for typed in session.dead:
        people = {person.id: person.name for person in standing(campaign).people if person.name}
        villain = first_ref(campaign.mystery.villain, "person") if campaign.mystery else ""
        is_villain = villain in people and name_key(typed) == "villain"
        try:
            id = villain if is_villain else find_named("person called", typed, people)
        except KitgenError as error:
            raise KitgenError(f"{error} For somebody of your own, use --note or --tell.") from error
        yield "dead", id, people[id]
    places: dict[EventKind, tuple[str, ...]] = {
        "ruined": session.ruined,
        "cleared": session.cleared,
        "seen": session.seen,
    }
    for kind, names in places.items():
        for hex in (hex for typed in names for hex in find_place(campaign, typed)):
            exploring.reveal(hex, land_only=False)
            yield kind, hex.label, name_of(hex)
    factions = {faction.id: faction.name for faction in campaign.factions} | {PLOT: PLOT}
    for typed in session.stopped:
        yield "stopped", (id := find_named("faction called", typed, factions)), factions[id]
    notes: dict[EventKind, tuple[str, ...]] = {"note": session.note, "told": session.told}
    for kind, texts in notes.items():
        yield from ((kind, "", text) for typed in texts if (text := clean_text(typed, "note", LONGEST_NOTE)))


def record(campaign: Campaign, session: Session) -> list[str]:
    """Returns what was known already, and so is not recorded again."""
    number, since, known = max((event.session for event in campaign.events), default=0) + 1, campaign.day, []
    campaign.day += session.days
    for kind, about, text in _facts(campaign, session):
        if earlier := next(
            (each for each in campaign.events if about and (each.kind, each.about) == (kind, about)), None
        ):
            known.append(f"{capital(text)} was recorded as {kind} on day {earlier.day}.")
            continue
        heir = _heir(campaign, about) if kind == "dead" else None
        campaign.events.append(
            Event(day=campaign.day, kind=kind, about=about, text=text, session=number, since=since, heir=heir)
        )
    return known
