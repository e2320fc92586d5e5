"""The key: all that the campaign says of each hex, gathered from its several lists."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from kitgen.crawl.entries.happenings import fact
from kitgen.crawl.entries.lines import (
    bold,
    foe_lines,
    give_bearings_once,
    item_line,
    joined,
    number_rooms,
    person_line,
    step_line,
    without_number,
)
from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.entries.overlay import written_over
from kitgen.crawl.entries.standing import standing
from kitgen.crawl.entries.wording import DISCOVERY, Wording
from kitgen.crawl.model.layers import OWN_SITE
from kitgen.crawl.model.marks import Mark, first_ref, literal, without_bearings
from kitgen.crawl.model.names import mention, own_name
from kitgen.crawl.model.places import Settlement, Site
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.rules import PRICES
from kitgen.crawl.model.threads import Tie
from kitgen.crawl.plans.reading import with_features_bold
from kitgen.english import capital, listed
from kitgen.rolltables.model import holds

T = TypeVar("T")
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
GOODS = {"food": "day’s food", "ammunition": "ten arrows"}
NEAR_ENDS = {"sign": "Sign", "trail": "Sign", "trace": "Sign", "plot": "The plot"}
LOST_GROUND = {
    (
        "shore",
        "coast",
    ): "No water lies beside it now. Boats and quays stand on dry mud, and its people cart what they shipped.",
    ("river", "ford", "bridge"): "No river runs here now, only its dry bed.",
    ("road",): "No road comes here now, only a grassy track.",
}


def _by(records: Iterable[T], label: Callable[[T], str]) -> dict[str, list[T]]:
    found: dict[str, list[T]] = defaultdict(list)
    for record in records:
        found[label(record)].append(record)
    return found


def letter(number: int) -> str:
    return LETTERS[number % len(LETTERS)]


def printed_ties(campaign: Campaign) -> list[Tie]:
    """Without those that have lost an end to the GM's words or to what happened in play."""
    return standing(campaign).every_tie()


def as_told(tie: Tie) -> str:
    """What its near end says. A job or a rumour gives no bearings."""
    return without_bearings(tie.text) if tie.kind in ("job", "rumour") else tie.text


class Key:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.campaign = wording, wording.campaign
        campaign, mystery = self.campaign, self.campaign.mystery
        ties = [tie for tie in printed_ties(campaign) if tie.kind != "clue"]
        self.said_at, self.said_of = _by(ties, lambda tie: tie.at), _by(ties, lambda tie: tie.about)
        self._people = _by(campaign.people, lambda person: person.at)
        self._items = _by(campaign.items, lambda item: item.at)
        self._steps = _by(campaign.timeline, lambda step: step.hex)
        self._seated = _by(campaign.factions, lambda faction: faction.seat)
        lettered = [
            (letter(n), clue) for n, each in enumerate(mystery.conclusions if mystery else []) for clue in each.clues
        ]
        self._clues = _by(lettered, lambda pair: pair[1].at)

    def _told(self, hex: Hex, kind: str) -> list[Tie]:
        return [tie for tie in self.said_at[hex.label] if tie.kind == kind]

    def _here(self, hex: Hex) -> list[Line]:
        dead = self.wording.play.dead
        people = [person_line(each, dead.get(each.id)) for each in self._people[hex.label] if each.is_described]
        for faction in self._seated[hex.label]:
            leader = first_ref(faction.leader, "person")
            text = (
                faction.leader_text.replace(faction.leader, bold(faction.leader), 1)
                or f"{bold(faction.leader)} is here."
            )
            leads = "Led" if faction.id in self.wording.play.stopped or leader in dead else "Leads"
            people.append(Line(f"{text} {leads} {mention(faction)} from here.", person=leader))
        return people

    def _clue_lines(self, hex: Hex, room: str = "") -> list[Line]:
        is_planned = self.campaign.settings.detail == "full"
        return [
            Line(clue.text, f"Clue {name}")
            for name, clue in self._clues[hex.label]
            if (clue.at_room if is_planned else "") == room
        ]

    def _finds(self, hex: Hex) -> list[Line]:
        """Clues, signs and the like, each on a line of its own."""
        lines = self._clue_lines(hex)
        for tie in self.said_at[hex.label]:
            if tie.kind in NEAR_ENDS:
                lines.append(Line(tie.text, NEAR_ENDS[tie.kind]))
            elif tie.kind == "map":
                cache = mention(self.campaign.by_label[tie.about])
                lines.append(Line(f"**The treasure map** (a handout) is hidden here. It leads to {cache}.", "Map"))
        return lines

    def _payoff(self, tie: Tie) -> str:
        """As its far end prints it, which is beside the number of its near end unless an encounter tells it."""
        is_named = not tie.label and self.campaign.by_label[tie.at].place
        return without_number(tie.payoff, tie.at) if is_named else tie.payoff

    def _far_end(self, tie: Tie) -> Line:
        if tie.kind in ("holds", "wants"):
            faction, payoff = self.wording.names.factions.get(tie.owner), self._payoff(tie)
            is_unnamed = faction and first_ref(payoff, "faction") != faction.id
            return Line(f"{mention(faction)}: {payoff}" if faction and is_unnamed else payoff, "Faction")
        if tie.label:
            return Line(joined(tie.payoff, f"({literal(capital(tie.label))}.)"), "Errand")
        cue = "Seen" if tie.kind == "sign" else "From"
        return Line(joined("The treasure map:" * (tie.kind == "map"), self._payoff(tie)), cue, tie.at)

    def _ties(self, hex: Hex) -> list[Line]:
        """The far end of all that points here, but for what lies in a room."""
        mystery, is_planned = self.campaign.mystery, self.campaign.settings.detail == "full"
        ties = [tie for tie in self.said_of[hex.label] if tie.kind != "plot"]
        lines = [self._far_end(tie) for tie in ties if tie.payoff and not (tie.about_room and is_planned)]
        for number, conclusion in enumerate(mystery.conclusions if mystery else []):
            if any(clue.about == hex.label for clue in conclusion.clues):
                lines.append(Line(conclusion.text, f"Answer {letter(number)}"))
        return lines

    def _in_rooms(self, hex: Hex) -> list[Line]:
        """Where to look for the far ends that are printed with their rooms."""
        names = [room.name for room in hex.site.rooms] if hex.site and self.campaign.settings.detail == "full" else []
        ties = [tie for tie in self.said_of[hex.label] if tie.kind != "plot" and tie.about_room in names]
        lines = (Line(f"See room {names.index(tie.about_room) + 1}.", "From", tie.at) for tie in ties)
        return list(dict.fromkeys(lines))

    def _heard_of(self, hex: Hex) -> str:
        """Where else the players may have been told of a site, which makes it easier to find."""
        sources = {tie.at for tie in self.said_of[hex.label] if tie.kind != "plot" and not tie.payoff}
        return f"Heard of at {listed(str(Mark('place', at, 'hex', at)) for at in sorted(sources))}." if sources else ""

    def _site(self, entry: Entry, hex: Hex, site: Site) -> None:
        system, level = self.wording.system, self.wording.level
        entry.kind = site.kind.replace("'", "’")
        entry.facts.append(system.levels(level, hex.tier))
        entry.add("look", "Read aloud", site.look)
        discovery = joined(f"{Mark('test', site.grade, DISCOVERY, site.grade)}.", site.setting)
        entry.add("find", "To find", discovery, self._heard_of(hex))
        entry.add("here", "Here", *self._here(hex), site.now)
        entry.add("truth", "Truth", site.past)
        entry.add("danger", "Danger", site.danger)
        entry.add("reward", "Reward", site.reward, *map(item_line, self._items[hex.label]))
        entry.add("lead", "Lead", site.lead)

    def _prices(self, town: Settlement) -> str:
        """Short enough for a line: what is free is left out, and a coin with a long name is named once."""
        supply = self.wording.system.supply
        goods = [
            f"{GOODS.get(item, item)} {supply(item, silver, PRICES.get(item, 0))}"
            for item, silver in town.prices.items()
            if silver
        ]
        coin = "".join(goods[:1]).rpartition(" ")[2]
        if len(coin) > 2 and all(each.endswith(coin) for each in goods):
            return f"In {coin}: " + " · ".join(each.removesuffix(f" {coin}") for each in goods)
        return capital(" · ".join(goods))

    def _settlement(self, entry: Entry, hex: Hex, town: Settlement) -> None:
        entry.kind = f"home, a {town.size}" if hex.label == self.campaign.home else town.size
        entry.add("look", "Read aloud", town.look)
        entry.add("living", "Lives on", town.living)
        entry.add("trouble", "Trouble", town.trouble)
        entry.add("here", "Here", *self._here(hex))
        entry.add("inn", "Inn", town.inn)
        entry.add("prices", "Prices", literal(self._prices(town)), town.ware)
        entry.add("jobs", "Jobs", without_bearings(town.job), *map(as_told, self._told(hex, "job")))

    def _lost_ground(self, hex: Hex) -> list[str]:
        """A place keeps its story when the land round it is edited, so the entry says what has gone."""
        if not hex.place:
            return []
        tags = self.wording.names.ground.tags(hex)
        unmet = [clause for clause in hex.when.split(",") if "!" not in clause and not holds(clause, tags)]
        asked = {tag.strip() for clause in unmet for tag in clause.split("/")}
        return [words for lost, words in LOST_GROUND.items() if "land" in tags and asked & set(lost)][:1]

    def _happened(self, hex: Hex) -> list[Line]:
        """By day: what was recorded of it and of its people, and the steps that have fallen due there."""
        play, campaign = self.wording.play, self.campaign
        here = {hex.label, *(x.id for x in self._people[hex.label]), *(x.id for x in self._seated[hex.label])}
        events = [event for event in campaign.events if event.about in here and event.kind != "seen"]
        lines = [step_line(campaign, step) for step in self._steps[hex.label] if play.has_come(step)]
        lines += [Line(fact(event), f"Day {event.day}") for event in events]
        return sorted(lines, key=lambda line: int(line.cue.split()[-1]))

    def _inside(self, entry: Entry, hex: Hex, site: Site) -> None:
        for number, room in enumerate(site.rooms, 1):
            name = bold(literal(room.name) + " (secret)" * (room.role == "secret") + ".")
            hidden = [self._far_end(tie) for tie in self.said_of[hex.label] if tie.about_room == room.name]
            text = f"{name} {with_features_bold(room)}"
            entry.add(f"room {number}", f"Room {number}", text, *self._clue_lines(hex, room.name), *hidden)
        entry.add("wandering", "Wandering", *(Line(text, str(number)) for number, text in enumerate(site.wandering, 1)))
        if site.rooms:
            number_rooms(entry, [room.name for room in site.rooms])

    def entry(self, hex: Hex) -> Entry:
        hex = self.campaign.by_label[hex.label]
        campaign, mystery, place = self.campaign, self.campaign.mystery, hex.place
        entry = Entry(hex.label, capital(own_name(hex)), facts=[self.wording.names.ground.described(hex)], hex=hex)
        typed = literal(hex.written.text) if hex.written else ""
        if hex.site:
            self._site(entry, hex, hex.site)
        elif hex.settlement:
            self._settlement(entry, hex, hex.settlement)
        entry.facts += filter(None, [self.wording.play.states.get(hex.label)])
        entry.add("changed", "Since then", *self._lost_ground(hex), *self._happened(hex))
        entry.add("text", "Also" if place and place.source != OWN_SITE else "", typed or hex.text)
        if not place:
            entry.add("here", "Here", *self._here(hex))
        if not hex.site:
            entry.add("items", "Treasure", *map(item_line, self._items[hex.label]))
        entry.add("finds", "Found here", *self._finds(hex))
        is_heart = mystery is not None and hex.label == mystery.heart
        if mystery and is_heart:
            entry.add("finale", "The last scene", mystery.finale)
        steps = [step_line(campaign, step) for step in self._steps[hex.label] if not self.wording.play.has_come(step)]
        entry.add("later", "If left alone", place.later if place else "", *steps)
        foes = [
            *(hex.site.foes if hex.site else []),
            *hex.foes,
            *(foe for tie in self.said_of[hex.label] for foe in tie.foes),
            *(foe for each in self._seated[hex.label] for foe in each.foes),
        ]
        for foe in mystery.foes if mystery else []:
            person = self.wording.names.people.get(first_ref(foe.name, "person"))
            foes += [foe] * (is_heart or bool(person and person.at == hex.label))
        living = foe_lines((x for x in foes if not self.wording.play.is_dead(x.name)), self.wording, not place)
        # In a wild hex it is often a tie that brings the foe on, so its figures come last.
        entry.add("foes", "Foes", *(living if place else []))
        entry.add("ties", "Ties", *self._ties(hex), *self._in_rooms(hex))
        entry.add("foes", "Foes", *([] if place else living))
        rumours = (
            Line(f"“{as_told(tie)}”", str(row), aside=tie.truth) for row, tie in enumerate(self._told(hex, "rumour"), 1)
        )
        entry.add("rumours", "Rumours", *rumours)
        entry.add("note", "Note", literal(hex.note))
        if hex.site and campaign.settings.detail == "full":
            self._inside(entry, hex, hex.site)
        give_bearings_once(entry, ("lead", "finds", "later"))
        return written_over(entry, hex.written, self.wording)

    def answer(self, tie: Tie) -> str:
        """What the entry at a tie's far end prints that pays it off."""
        hex, mystery = self.campaign.by_label[tie.about], self.campaign.mystery
        if tie.kind == "clue" and mystery:
            return next(each.text for each in mystery.conclusions if tie in each.clues)
        own = [hex.site.past, hex.site.now] if hex.site else [hex.settlement.trouble] if hex.settlement else []
        if found := self._payoff(tie) or ("" if hex.written else next(filter(None, (*own, hex.text)), "")):
            return found
        rows = sorted(self.entry(hex).rows, key=lambda row: row.key not in ("truth", "trouble", "text"))
        return next((line.text for row in rows for line in row.lines), mention(hex, "name"))
