"""The entries outside the key: the realm, the plot, the timeline, the factions and the encounter tables."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kitgen.crawl.entries.happenings import fact
from kitgen.crawl.entries.key import Key, letter
from kitgen.crawl.entries.lines import bold, foe_lines, joined, step_line, stopped, uncounted
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.entries.overlay import written_over
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.layers import Event
from kitgen.crawl.model.marks import Mark, literal
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.plots import Faction, Mystery
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.rules import WEATHER_HALF_DAYS
from kitgen.crawl.model.threads import PLOT
from kitgen.crawl.model.travel import Travel
from kitgen.english import capital, listed

REALM, TIMELINE = "realm", "timeline"
_entries: WeakKeyDictionary[Wording, dict[str, Entry]] = WeakKeyDictionary()


def _finished(entry: Entry, wording: Wording, events: Iterable[Event | None]) -> Entry:
    entry.add("changed", "Since then", *(Line(fact(event), f"Day {event.day}") for event in events if event))
    return written_over(entry, wording.campaign.written.get(entry.key), wording)


def realm_entry(campaign: Campaign) -> Entry:
    wording = Wording(campaign)
    campaign, realm = wording.campaign, wording.campaign.realm
    entry = Entry(REALM, capital(realm.name), "the land and its past")
    entry.add("history", "History", *realm.history)
    entry.add("omen", "Lately", campaign.mystery.omen if campaign.mystery else "")
    entry.add("home", "Home", f"{mention(campaign.by_label[campaign.home])}.")
    entry.add("opening", "The opening scene", realm.opening)
    return _finished(entry, wording, (event for event in campaign.events if event.kind in ("note", "told")))


def mystery_entry(wording: Wording, mystery: Mystery) -> Entry:
    by_label, mystery = wording.campaign.by_label, wording.campaign.mystery or mystery
    entry = Entry(PLOT, wording.plain(mystery.title), "the mystery")
    entry.add("truth", "Truth", mystery.truth)
    entry.add(
        "villain", "Villain", mystery.villain and f"{bold(mystery.villain)}, at {mention(by_label[mystery.culprit])}."
    )
    entry.add("dilemma", "Choice", mystery.dilemma)
    for number, conclusion in enumerate(mystery.conclusions):
        places = listed(
            joined(str(Mark("place", clue.at, "hex", clue.at)), clue.label and f"({literal(clue.label)})")
            for clue in conclusion.clues
        )
        entry.add(
            f"conclusion {letter(number)}",
            f"Conclusion {letter(number)}",
            Line(conclusion.text, aside=places and f"Its clues are in {places}."),
        )
    entry.add("heart", "It ends at", f"{mention(by_label[mystery.heart])}.")
    entry.add(
        "endings", "Endings", *(Line(f"{bold(way.deed)} ({way.test}).", aside=way.success) for way in mystery.endings)
    )
    entry.add("doom", "If nobody acts", mystery.doom)
    entry.add("letter", "The letter", mystery.letter)
    return _finished(entry, wording, [*wording.play.deaths_in(mystery.villain), wording.play.stopped.get(PLOT)])


def timeline_entry(campaign: Campaign) -> Entry:
    """Its lines are those of `campaign.timeline`, in order."""
    entry = Entry(TIMELINE, "Timeline")
    entry.add(
        "steps", "Steps", *(step_line(campaign, step)._replace(hex=step.hex, aside="") for step in campaign.timeline)
    )
    return entry


def faction_entry(wording: Wording, faction: Faction) -> Entry:
    campaign, faction = wording.campaign, wording.names.factions[faction.id]
    entry = Entry(faction.id, capital(faction.name), "faction", [f"badge: {faction.badge}"])
    entry.add("seat", "Seat", f"{mention(campaign.by_label[faction.seat])}.")
    entry.add("leader", "Leader", faction.leader_text.replace(faction.leader, bold(faction.leader), 1))
    entry.add("aim", "Aim", faction.aim)
    entry.add("holds", "Holds", faction.holds_text)
    entry.add("wants", "Wants", faction.wants_text)
    entry.add("relations", "Relations", joined(faction.enmity, faction.pact))
    entry.add("offer", "Offers", faction.offer)
    entry.add("foes", "Foes", *foe_lines(filter(None, [faction.member]), wording, is_minor=True))
    return _finished(entry, wording, [wording.play.stopped.get(faction.id)])


def _sky(campaign: Campaign, grade: str, words: str) -> str:
    """What it is like, and what it costs."""
    delay = WEATHER_HALF_DAYS.get(grade, 0)
    cost = ", +" + Travel(campaign.settings.hex_miles).time(delay).replace(" ", "\u00a0") if delay else ""
    cost += f" and {Mark('harm', 'light', words='light harm')}" * (grade == "severe")
    return f"{bold(capital(grade) + ':')}\u00a0{literal(words[:1].lower() + words[1:])}{cost}."


def encounters_entry(wording: Wording, terrain: str) -> Entry:
    campaign, rows = wording.campaign, wording.campaign.encounters[terrain]
    entry = Entry(f"{terrain} encounters", capital(terrain), "encounters")
    lines = (Line(row.text, str(n), aside=stopped(capital(row.wants))) for n, row in enumerate(rows, 1))
    entry.add("rows", "Encounters", *lines)
    skies = (_sky(campaign, grade, words) for grade, words in campaign.weather.get(terrain, {}).items())
    entry.add("weather", "Weather", " ".join(skies))
    met = {row.creature: number for number, row in reversed(list(enumerate(rows, 1)))}
    foes = sorted((each for each in campaign.bestiary if each.id in met), key=lambda each: met[each.id])
    figures = zip(foes, map(uncounted, foe_lines(foes, wording, is_minor=True)), strict=True)
    entry.add("foes", "Foes", *(line._replace(cue=str(met[foe.id])) for foe, line in figures))
    return entry


def every_entry(wording: Wording) -> dict[str, Entry]:
    """By key, in the book's order. They are worked out once for each wording, so do not change them."""
    if wording not in _entries:
        _entries[wording] = _every_entry(wording)
    return _entries[wording]


def _every_entry(wording: Wording) -> dict[str, Entry]:
    campaign, key = wording.campaign, Key(wording)
    entries = [
        realm_entry(campaign),
        *([mystery_entry(wording, campaign.mystery)] if campaign.mystery else []),
        timeline_entry(campaign),
        *(faction_entry(wording, faction) for faction in campaign.factions),
        *map(key.entry, campaign.hexes),
        *(encounters_entry(wording, terrain) for terrain in campaign.encounters),
    ]
    return {entry.key: entry for entry in entries}


def in_full(campaign: Campaign) -> Campaign:
    """A copy to read, with all that a brief book leaves out."""
    return replace(campaign, settings=replace(campaign.settings, detail="full"))


def one_entry(wording: Wording, key: str) -> Entry:
    """That of a hex, a faction, the mystery or the realm."""
    campaign = wording.campaign
    if key in campaign.by_label:
        return Key(wording).entry(campaign.by_label[key])
    if key == PLOT and campaign.mystery:
        return mystery_entry(wording, campaign.mystery)
    return realm_entry(campaign) if key == REALM else faction_entry(wording, wording.names.factions[key])
