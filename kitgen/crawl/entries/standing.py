"""The campaign as it stands: a copy of what was rolled, with what the GM wrote and what happened laid over it.

Whatever is printed reads this copy, so a tie that has lost an end is missing from the book, the handouts and the
cards alike. It is never saved.
"""

from collections import Counter
from itertools import cycle
from string import ascii_uppercase
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kitgen.crawl.entries.happenings import fact, talk
from kitgen.crawl.entries.play import Play
from kitgen.crawl.model.layers import Block, Written, text_id
from kitgen.crawl.model.marks import first_ref, literal, marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.plots import Conclusion, Faction, Mystery, Realm
from kitgen.crawl.model.records import Campaign, Encounter, Hex
from kitgen.crawl.model.rules import MILES_IN_A_DAY
from kitgen.crawl.model.threads import PLOT, Item, Person, Step, Tie

R = TypeVar("R", bound=Struct)
BLANK = Written()
ROWS = {"past": "truth", "now": "here", "job": "jobs", "ware": "prices"}
"""The row that prints a field, where it is not of the field's name, less any `_text`."""
SITE = ("look", "setting", "now", "past", "danger", "reward", "lead", "later")
TOWN = ("look", "living", "trouble", "inn", "ware", "job", "later")
FACTION = ("leader_text", "aim", "holds_text", "wants_text", "offer")
SAID_IN_PASSING = ("lead", "errand", "map")


def _rewritten(record: R, written: Written, *fields: str) -> R:
    sections, changes = {section.key: section for section in written.sections}, dict[str, Any]()
    for name in fields:
        text, section = getattr(record, name), sections.get(ROWS.get(name, name.removesuffix("_text")))
        if not text or (written.struck and text_id(text) in written.struck):
            changes[name] = section.words(text_id(text) if text else "") if section else ""
    return replace(record, **changes)


def _over(written: Written, text: str) -> Block | None:
    """What stands in place of a rolled line, which may be nothing. None, if the line itself stands."""
    if not text or not written.struck or (id := text_id(text)) not in written.struck:
        return None
    return next((block for each in written.sections for block in each.blocks if block.rolled == id), Block())


def _day_in(block: Block, campaign: Campaign) -> int:
    """As the timeline keeps it. 0, if it gives none."""
    day = block.cue.removeprefix("Day ")
    miles = campaign.settings.hex_miles or MILES_IN_A_DAY
    return max(1, round(int(day) * MILES_IN_A_DAY / miles)) if day != block.cue and day.isdecimal() else 0


class _Layers:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.play = campaign, Play(campaign)
        self.written = {hex.label: hex.written for hex in campaign.hexes if hex.written} | campaign.written
        self.retold = {key for key, each in self.written.items() if each.is_retold}
        held: list[Person | Item] = [*campaign.people, *campaign.items]
        self.unsaid = {each.id for each in held if each.id in self.at(each.at).unsaid}

    def at(self, key: str) -> Written:
        return self.written.get(key, BLANK)

    def _names_nobody(self, text: str) -> bool:
        return any(mark.ref in self.unsaid for mark in marks_in(text, "person", "item"))

    def _is_withdrawn(self, job: str, label: str) -> bool:
        return bool(label in self.play.states or self.play.deaths_in(job) or self._names_nobody(job))

    def _ends_a_withdrawn_job(self, tie: Tie) -> bool:
        """A settlement's first job is a line of its story, so the tie has no words of its own."""
        town = self.campaign.by_label[tie.at].settlement
        if not town or tie.kind != "errand" or tie.text or tie.label:
            return False
        is_sent_by_job = any(mark.ref == tie.about for mark in marks_in(town.job, "place"))
        return is_sent_by_job and self._is_withdrawn(town.job, tie.at)

    def hex(self, hex: Hex) -> Hex:
        written, play, site, town = self.at(hex.label), self.play, hex.site, hex.settlement
        if written is BLANK and not hex.place:
            return hex
        if site:
            site = _rewritten(site, written, *SITE)
            site.picture = "" if written.is_retold else site.picture
            if written.has_no_rooms:
                site = replace(site, rooms=[], levels=[], plan=None)
        if town:
            town = _rewritten(town, written, *TOWN)
            if self._is_withdrawn(town.job, hex.label):
                town.job = ""
            if hex.label in play.ruined:
                town = replace(town, inn="", ware="", prices={})
        if (place := site or town) and hex.label in play.states:
            place.later = ""
        return replace(_rewritten(hex, written, "text"), site=site, settlement=town)

    def _as_written(self, tie: Tie) -> Tie | None:
        near, far = self.at(tie.at), self.at(tie.about)
        if not tie.text and not tie.label:
            is_typed_over = near.text and not self.campaign.by_label[tie.at].place and tie.kind != "map"
            if is_typed_over or (tie.about in near.unsaid and tie.kind in SAID_IN_PASSING):
                return None
        if block := _over(near, tie.text):
            if not block.text:
                return None
            tie = replace(tie, text=block.text.strip("“”"), truth=block.aside, true=not block.aside)
        elif (tie.owner in self.retold and tie.owner != tie.at) or (
            tie.kind in ("job", "rumour", "sign") and self._names_nobody(tie.text)
        ):
            if not (text := far.talk.get(tie.kind)):
                return None
            tie = replace(tie, text=text, payoff="", true=True, truth="")
        if block := _over(far, tie.payoff):
            tie = replace(tie, payoff=block.text)
        elif far.is_retold and self._names_nobody(tie.payoff):
            tie = replace(tie, payoff="")
        if near.has_no_rooms or far.has_no_rooms:
            tie = replace(tie, at_room="" if near.has_no_rooms else tie.at_room)
            tie.about_room = "" if far.has_no_rooms else tie.about_room
        return tie

    def ties(self, rolled: list[Tie]) -> list[Tie]:
        """A rumour that is out of date gives its row to the news that made it so."""
        ties, told = [], Counter[tuple[str, str]]()
        for tie in filter(None, map(self._as_written, rolled)):
            if (tie.kind in ("job", "rumour") and tie.at in self.play.ruined) or self._ends_a_withdrawn_job(tie):
                continue
            if tie.kind in ("holds", "wants") and tie.owner in self.play.stopped:
                continue
            if not (event := self.play.outdating(tie)):
                ties.append(tie)
            elif tie.kind == "rumour":
                told[tie.at, event.about] += 1
                text = talk(event, told[tie.at, event.about] + self.campaign.by_label[tie.at].row)
                ties.append(replace(tie, text=text, payoff="", true=True, truth=""))
        return ties

    def timeline(self) -> list[Step]:
        """Those that were prevented are among them."""
        campaign, steps = self.campaign, []
        for step in campaign.timeline:
            if block := _over(self.at(step.hex), step.text):
                day = _day_in(block, campaign) or step.day
                steps += [replace(step, text=block.text, then=block.aside, day=day)] * bool(block.text)
            elif step.owner not in self.retold or step.owner == step.hex:
                steps.append(step)
        for label in self.written.keys() & campaign.by_label.keys():
            blocks = (block for each in self.at(label).sections if each.key == "later" for block in each.blocks)
            steps += [
                Step(day=day, hex=label, owner=label, text=block.text, then=block.aside)
                for block in blocks
                if not block.rolled and (day := _day_in(block, campaign))
            ]
        return sorted(steps, key=lambda step: (step.day, step.hex)) if steps != campaign.timeline else steps

    def faction(self, faction: Faction) -> Faction:
        faction = _rewritten(faction, self.at(faction.id), *FACTION)
        while (death := self.play.dead.get(first_ref(faction.leader, "person"))) and death.heir:
            leader = mention(death.heir)
            faction.leader_text = f"{leader} has led since day {death.day}, in place of {faction.leader}."
            faction.leader = leader
        if faction.id in self.play.stopped or self.play.deaths_in(faction.offer):
            faction.offer = ""
        return faction

    def mystery(self, mystery: Mystery) -> Mystery:
        mystery = _rewritten(mystery, self.at(PLOT), "truth", "dilemma", "doom", "letter")
        mystery = _rewritten(_rewritten(mystery, self.at("realm"), "omen"), self.at(mystery.heart), "finale")
        mystery.title = literal(self.at(PLOT).title) or mystery.title
        sections = {section.key: section for section in self.at(PLOT).sections}

        def conclusion(letter: str, rolled: Conclusion) -> Conclusion:
            section, id = sections.get(f"conclusion {letter}"), text_id(rolled.text)
            own = [block.text for block in section.blocks if block.text] if section else []
            kept = [] if own and id in self.at(PLOT).struck else [rolled.text]
            return Conclusion(text=" ".join(kept + own), clues=self.ties(rolled.clues))

        mystery.conclusions = list(map(conclusion, cycle(ascii_uppercase), mystery.conclusions))
        return mystery

    def encounter(self, row: Encounter) -> Encounter:
        if ends := [*self.play.ends_of(row.owner), *self.play.deaths_in(row.text)]:
            return Encounter(text=f"**A traveller** stops to share the news. {fact(ends[0])}", kind=row.kind)
        if row.owner in self.retold and (sign := self.at(row.owner).talk.get("sign")):
            return Encounter(text=sign, kind=row.kind, about=row.about, owner=row.owner)
        return row

    def people(self) -> list[Person]:
        heirs = [event.heir for event in self.campaign.events if event.heir]
        return [person for person in self.campaign.people if person.id not in self.unsaid] + heirs

    def realm(self, rolled: Realm) -> Realm:
        realm = _rewritten(rolled, self.at("realm"), "opening")
        return realm if realm.opening == rolled.opening else replace(realm, opening_picture="")

    def standing(self) -> Campaign:
        campaign, steps = self.campaign, self.timeline()
        copy = replace(
            campaign,
            realm=self.realm(campaign.realm),
            hexes=list(map(self.hex, campaign.hexes)),
            factions=list(map(self.faction, campaign.factions)),
            mystery=campaign.mystery and self.mystery(campaign.mystery),
            encounters={terrain: list(map(self.encounter, rows)) for terrain, rows in campaign.encounters.items()},
            ties=self.ties(campaign.ties),
            rumours=self.ties(campaign.rumours),
            timeline=[step for step in steps if not self.play.preventing(step)],
            people=self.people(),
            items=[item for item in campaign.items if item.id not in self.unsaid],
        )
        vars(copy).update(rolled=campaign, prevented=[step for step in steps if self.play.preventing(step)])
        return copy


def standing(campaign: Campaign) -> Campaign:
    """The campaign itself, if nothing lies over it or it is such a copy already."""
    has_layers = campaign.events or campaign.written or any(hex.written for hex in campaign.hexes)
    return _Layers(campaign).standing() if has_layers and "rolled" not in vars(campaign) else campaign


def as_saved(campaign: Campaign) -> Campaign:
    """That which a standing copy was made from."""
    saved: Campaign = vars(campaign).get("rolled", campaign)
    return saved


def unplayed(campaign: Campaign) -> Campaign:
    """As it stood on day 1, with all that the GM has written."""
    return standing(replace(as_saved(campaign), events=[], day=1))


def prevented_steps(campaign: Campaign) -> list[Step]:
    steps: list[Step] = vars(standing(campaign)).get("prevented", [])
    return steps
