"""The step itself. Nothing is invented: a lead has no payoff that it did not have."""

from itertools import count
from typing import Any

import msgspec

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.marks import Mark, first_ref, marks_in
from kitgen.crawl.stocking.marking import with_wants
from kitgen.crawl.storage.upgrades import Saved, UpgradeError
from kitgen.crawl.storage.upgrades.from_1 import shape
from kitgen.crawl.storage.upgrades.from_1.prose import Prose, Story

PLOT, DAYS_PER_STEP, TIER_FROM, WHO = "mystery", 7, (3, 5, 8), 1
WILD = "wild, land"
CLUE_NEEDS = {"told": "settlement", "found": "site", "seen": WILD}
REWARDS = ("reward", "job", "offer", "success")


def _kept(record: Any, *names: str) -> Saved:
    return {name: getattr(record, name) for name in names}


def _tie(kind: str, at: str, about: str, owner: str, text: str = "", **more: Any) -> Saved:
    return {"kind": kind, "at": at, "about": about, "owner": owner, "text": text, **more}


def _giving_the_way(text: str, about: str, form: str) -> str:
    """Format 1 added the bearing when talk came to be told."""
    own = [mark for mark in marks_in(text, "place") if mark.ref == about and mark.form != "hex"]
    first = min(own, key=lambda mark: mark.form == "name", default=None)
    return text.replace(str(first), str(first._replace(form=form)), 1) if first else text


class _Step:
    def __init__(self, old: shape.Campaign) -> None:
        self.old, self.say, self.hexes = old, Prose(old), {hex.label: hex for hex in old.hexes}
        self.ids = count(len(old.people) + 2 * len(old.factions) + 1)
        self.factions = {f"f{number}": faction for number, faction in enumerate(old.factions, 1)}
        self.stories = {hex.label: self._story(hex.label, hex.label, hex) for hex in old.hexes}
        self.stories |= {id: self._story(id, each.seat, each) for id, each in self.factions.items()}
        self.ties: list[Saved] = []
        self.timeline: list[Saved] = []

    def _story(self, owner: str, at: str, record: Any) -> Story:
        hex, home = self.hexes.get(at), self.hexes[self.old.home]
        away = distance((hex.col, hex.row), (home.col, home.row)) if hex else 0
        return Story(owner, at, sum(away >= hexes for hexes in TIER_FROM), msgspec.json.encode(record).decode())

    def _said(self, record: Any, story: Story, *names: str) -> Saved:
        return {name: self.say(getattr(record, name), story, name in REWARDS) for name in names}

    def _creature(self, old: shape.Creature, story: Story) -> Saved:
        facts = {"id": f"c{next(self.ids)}", "rank": old.rank, "tier": story.tier}
        return self._said(old, story, "name", "text") | facts

    def _way(self, old: shape.Choice, story: Story) -> Saved:
        return self._said(old, story, "deed", "test", "success", "failure")

    def _point(self, kind: str, text: str, at: str) -> None:
        for about in dict.fromkeys(mark.ref for mark in marks_in(text, "place") if mark.form != "name"):
            hex = self.hexes[about]
            needs = "settlement" if hex.settlement else "site" if hex.site else WILD
            self.ties += [_tie(kind, at, about, at, about_needs=needs)] * (about != at)

    def _site(self, old: shape.Site, story: Story) -> Saved:
        site = _kept(old, "kind", "name", "grade", "source", "plan", "found")
        site |= self._said(old, story, "setting", "look", "past", "now", "danger", "reward", "later", "lead")
        site["now"], site["foes"] = with_wants(site["now"]), [self._creature(foe, story) for foe in old.foes]
        site["rooms"] = [_kept(room, "name", "role") | {"text": self.say(room.text, story, True)} for room in old.rooms]
        risk = "light harm" if first_ref(site["danger"], "harm") in ("", "light") else "heavy harm"
        ways = [self._way(choice, story) | {"risk": risk, "prize": ["money"]} for choice in old.choices]
        self._point("lead", site["lead"], story.at)
        return site | {"solo": {"ways": ways} if ways else None}

    def _settlement(self, old: shape.Settlement, story: Story) -> Saved:
        for text in (self.say(text, story) for text in old.people):
            named = [self.say.people[mark.ref] for mark in marks_in(text, "person")[:1]]
            if not named or named[0]["owner"] != story.owner or "text" in named[0]:
                named = [self.say.meet(Mark("person", f"p{next(self.ids)}"), story)]
            named[0]["text"] = text
        town = self._said(old, story, "look", "living", "trouble", "inn", "ware", "job")
        return _kept(old, "name", "size", "source", "prices") | town

    def _hex(self, old: shape.Hex) -> Saved:
        story, is_typed = self.stories[old.label], "text" in old.by_hand
        hex = _kept(old, "label", "col", "row", "terrain", "height", "sea", "region", "name", "source", "note")
        hex |= _kept(old, "explored", "rolls") | {"tier": story.tier}
        hex["by_hand"] = [part for part in old.by_hand if part != "text"]
        hex["site"] = old.site and self._site(old.site, story)
        hex["settlement"] = old.settlement and self._settlement(old.settlement, story)
        hex["text"] = "" if is_typed else with_wants(self.say(old.text, story))
        self._point("errand", hex["text"], old.label)
        return hex | {"written": {"text": old.text} if is_typed and old.text else None}

    def _faction(self, id: str, old: shape.Faction) -> Saved:
        story = self.stories[id]
        others = {each.name: str(Mark("faction", id, words=each.name)) for id, each in self.factions.items()}
        faction = _kept(old, "name", "badge", "seat", "holds", "wants", "source") | {"id": id}
        faction |= self._said(old, story, "leader_text", "aim", "offer", "holds_text", "wants_text", "enmity", "pact")
        faction |= {"leader": str(self.say.person_marks[old.leader]), "rival": others[old.rival]}
        faction |= {"ally": others.get(old.ally, ""), "member": old.member and self._creature(old.member, story)}
        for claim in ("holds", "wants"):
            payoff = faction[f"{claim}_text"]
            self.ties.append(_tie(claim, old.seat, faction[claim], id, payoff=payoff, about_needs="site/settlement"))
        for week, text in enumerate((self.say(text, story) for text in old.steps), 1):
            hex = first_ref(text, "place") or old.seat
            self.timeline.append({"day": week * DAYS_PER_STEP, "hex": hex, "owner": id, "text": text})
        return faction

    def _mystery(self, old: shape.Mystery) -> Saved:
        story = self._story(PLOT, old.culprit, old)._replace(tier=self.stories[old.heart].tier)
        mystery = self._said(old, story, "title", "truth", "omen", "goal", "finale", "doom")
        mystery |= _kept(old, "heart", "culprit") | {"conclusions": [], "foes": [self._creature(old.foe, story)]}
        for number, conclusion in enumerate(old.conclusions):
            text, clues = self.say(conclusion.text, story), []
            for clue in conclusion.clues:
                ends = (old.culprit, old.heart) if number == WHO else (old.heart, old.culprit)
                about = next((end for end in ends if end != clue.hex), ends[0])
                said = self.say(clue.text, story._replace(at=clue.hex))
                needs = CLUE_NEEDS[clue.how] + ", outside" * (clue.hex == old.heart)  # Or it would be moved away.
                clues.append(_tie("clue", clue.hex, about, PLOT, said, at_needs=needs))
            mystery["conclusions"].append({"text": text, "clues": clues})
            if number == WHO:
                mystery["villain"] = next((str(mark._replace(form="")) for mark in marks_in(text, "person")), "")
        mystery["source"] = next((id for id in self.old.dealt if id.startswith(f"{PLOT}: ")), "")
        mystery["letter"] = self.say(old.letter, story._replace(at=""))
        return mystery | {"endings": [self._way(ending, story) for ending in old.endings]}

    def _realm(self, old: shape.Realm) -> Saved:
        story = self._story(PLOT, "", old)
        if cache := old.treasure:
            payoff = self.say(cache.text, self._story("map", cache.about, cache), True)
            needs = {"at_needs": "site", "about_needs": WILD}
            self.ties.append(_tie("map", old.treasure_map_at, cache.about, "map", payoff=payoff, **needs))
        realm = _kept(old, "name", "pitch", "ancients", "fall")
        realm["history"] = [self.say(text, story) for text in old.history]
        return realm | {"opening": self.say(old.opening, self.stories[self.old.home])}

    def _pointers(self, hex: shape.Hex) -> None:
        for sign in hex.signs:
            text = self.say(sign.text, self.stories[sign.about])
            needs = "water" if hex.terrain == "water" else "land"
            self.ties.append(_tie("sign", hex.label, sign.about, sign.about, text, at_needs=needs))
        for hook in hex.settlement.hooks if hex.settlement else []:
            text = self.say(hook.text, self.stories[hook.about], True)
            self.ties.append(_tie("job", hex.label, hook.about, hook.about, text, at_needs="settlement"))

    def _rumour(self, old: shape.Rumour) -> Saved:
        seated = [id for id, each in self.factions.items() if old.of_faction and each.seat == old.about]
        owner = min(seated, key=lambda id: self.factions[id].name[1:] not in old.text + old.truth, default=old.about)
        said = self._said(old, self.stories.get(owner, self.stories[old.heard]), "text", "truth")
        return _tie("rumour", old.heard, old.about, owner, true=old.true, at_needs="settlement", **said)

    def _untold(self, rumours: list[Saved], hexes: list[Saved]) -> list[Saved]:
        """Format 1 left talk in its record if it was told in a later change, so what has been told is left out."""
        told = {(tie["kind"], tie["owner"], tie.get("true", True)) for tie in (*rumours, *self.ties)}
        told |= {("roamer", row.about, True) for rows in self.old.encounters.values() for row in rows}
        speakers = {label: hex.place.talk for label, hex in self.hexes.items() if hex.place}
        untold, foes = [], {hex["label"]: hex["site"]["foes"] for hex in hexes if hex.get("site")}
        for owner, talk in (speakers | {id: each.talk for id, each in self.factions.items()}).items():
            story = self.stories[owner]
            for kind, text, true in (
                ("sign", talk.sign, True),
                ("job", talk.hook, True),
                ("rumour", talk.rumour, True),
                ("rumour", talk.lie, False),
                ("roamer", talk.roamer, True),
            ):
                if text and (kind, owner, true) not in told:
                    text = _giving_the_way(self.say(text, story, kind == "job"), story.at, "way" * (kind != "roamer"))
                    needs = "settlement" if kind in ("job", "rumour") else ""
                    truth = "" if true else self.say(talk.truth, story)
                    untold.append(_tie(kind, "", story.at, owner, text, true=true, truth=truth, at_needs=needs))
                    if kind == "roamer":
                        untold[-1]["foes"] = foes.get(owner, [])[:1]
        return untold

    def _encounter(self, old: shape.Encounter, creatures: dict[str, str]) -> Saved:
        story = self.stories.get(old.about) or self._story(f"e{next(self.ids)}", "", old)
        said = {"text": self.say(old.text, story._replace(tier=0)), "owner": story.owner}
        return _kept(old, "kind", "about") | said | {"creature": creatures.get(old.creature, "")}

    def run(self, saved: Saved) -> Saved:
        """In the order that gives each person to the story that made them up."""
        old = self.old
        new: Saved = saved | {"format": 2, "settings": old.settings | {"tone": "whimsical"}}
        for id, faction in self.factions.items():
            self.say.meet(self.say.person_marks[faction.leader], self.stories[id])
        new["factions"] = [self._faction(id, faction) for id, faction in self.factions.items()]
        new["mystery"] = old.mystery and self._mystery(old.mystery)
        new["hexes"] = [self._hex(hex) for hex in old.hexes]
        new["realm"] = self._realm(old.realm)
        for hex in old.hexes:
            self._pointers(hex)
        new["rumours"] = [self._rumour(rumour) for rumour in old.rumours]
        new["untold"] = self._untold(new["rumours"], new["hexes"])
        new["bestiary"] = [self._creature(each, self._story("", "", each)) for each in old.bestiary]
        ids = {was.name: now["id"] for was, now in zip(old.bestiary, new["bestiary"], strict=True)}
        new["encounters"] = {key: [self._encounter(row, ids) for row in rows] for key, rows in old.encounters.items()}
        new["timeline"] = sorted(self.timeline, key=lambda step: step["day"])
        return new | {"ties": self.ties, "people": [*self.say.people.values()], "next_id": next(self.ids)}


def upgrade(saved: Saved) -> Saved:
    old = msgspec.convert(saved, shape.Campaign)
    if fault := next(shape.faults(old), None):
        raise UpgradeError(fault)
    return _Step(old).run(saved)
