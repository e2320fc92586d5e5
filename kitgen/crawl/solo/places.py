"""The story of a site or a settlement: what is seen, whom to ask, the ways to try, and how each turns out."""

from kitgen.crawl.model.marks import Mark, marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.places import Asking, SoloScene, Way
from kitgen.crawl.model.records import Hex
from kitgen.crawl.solo.askings import hear, people_among, question_apart
from kitgen.crawl.solo.decisions import LOSSES, PRIZES, prose, together
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.foes import called, foe_of, introduced
from kitgen.crawl.solo.model import (
    NOTHING,
    ONWARD,
    Outcome,
    Say,
    Step,
    Test,
    fact,
    order,
    settled,
    told,
    turn,
)
from kitgen.crawl.solo.reading import places_in, silver_in, sums_in, test_in
from kitgen.crawl.solo.retelling import gear_in
from kitgen.crawl.solo.rules import BAG, PURSE, RENOWN_FOR_A_PLACE, RENOWN_FOR_HELP

UNSTATED_TEST, FORCE = Test("hard", "Wits"), Test("hard", "Might")
RISKS = LOSSES | {"money": LOSSES["purse"]}
RUINED = "ruined"


def later_steps(draft: Draft, hex: Hex, closing: bool) -> list[Step]:
    """How a hex reads after each of its dates. The first that is `closing` ends what could be done there."""
    dated = [step for step in draft.campaign.timeline if step.hex == hex.label and step.then]
    if not closing:  # The plot's last stage is the doom in all but name.
        stages = [step for step in draft.campaign.timeline if step.is_doom and step.then]
        dated = [step for step in dated if any(other.day > step.day for other in stages)]
    dated = sorted((step for step in dated if step.is_doom != closing), key=lambda step: step.day)
    if closing and dated:
        # A lone walker could seldom be there in time, so these fall in the calendar's second half.
        draft.closes[hex.label] = (draft.days + draft.day_of(dated[0])) // 2 + 1
    days = {draft.closes[hex.label]: dated[0]} if closing and dated else {draft.day_of(step): step for step in dated}
    steps = []
    for day, until in zip(days, [*list(days)[1:], 0], strict=False):
        text = [Say("too_late" if closing else "plain", text=days[day].then)]
        key = draft.add(f"day {day} at {hex.label} {closing}", hex.label, text)
        # An order would send the player round for ever, since the entry leads back to the hex.
        steps.append(Step(Say("see_how"), Outcome(key), from_day=day, before_day=until))
    return steps


class PlaceStory:
    def __init__(self, draft: Draft, hex: Hex) -> None:
        assert hex.place
        self.draft, self.hex, self.label, self.place = draft, hex, hex.label, hex.place
        self.scene = (None if hex.written and hex.written.is_retold else hex.place.solo) or SoloScene()
        self.ways = self.scene.ways or self._plain_ways()
        reward = hex.settlement.job if hex.settlement else hex.site.reward if hex.site else ""
        self.money = silver_in(reward) or PURSE
        self.foes = [foe_of(draft, each) for each in [*(hex.site.foes if hex.site else []), *hex.foes][:1]]
        self.items = {item.id for item in draft.campaign.items}
        # A short form of way names no item, so wins any that the reward does.
        self.spoils = [] if self.scene.text else [mark.ref for mark in marks_in(reward, "item")]
        self.key, self.done = f"scene at {self.label}", settled(self.label)
        self.onward = ONWARD
        """Where success leads."""

    def _plain_ways(self) -> list[Way]:
        """For a story that gives none."""
        ways = []
        for pace in ("bold", "careful"):
            row = self.draft.deal("Plain ways", frozenset({pace, "settlement" if self.hex.settlement else "site"}))
            test, risk, prize = (row.cells[name] for name in ("test", "risk", "prize"))
            deed, success, failure = (prose(row.cells[name]) for name in ("text", "success", "failure"))
            ways.append(
                Way(
                    deed=deed,
                    test=str(Mark("test", *test.rsplit(" ", 1))),
                    risk=risk,
                    prize=prize.split(", "),
                    success=success,
                    failure=failure,
                )
            )
        return ways

    def _prize(self, words: list[str]) -> Outcome:
        silver = self.money if "money" in words else max(5, self.money // 10 * 5) if "half money" in words else 0
        things = tuple(dict.fromkeys(word for word in (*words, *self.spoils) if word in self.items))
        prize = together(Outcome(silver=silver, gains=things), *(PRIZES[word] for word in words if word in PRIZES))
        return prize if prize != NOTHING else PRIZES["luck"]

    def _won(self, name: str, text: list[Say], prize: Outcome, *choices: Step) -> Outcome:
        renown = RENOWN_FOR_HELP if self.hex.part else RENOWN_FOR_A_PLACE
        paid = prize._replace(gains=(*prize.gains, self.done), renown=renown)
        steps = [*order(paid), *choices]
        return Outcome(self.draft.add(f"{name} at {self.label}", self.label, text, steps, self.onward))

    def _better_way(self, way: Way) -> Step:
        """It is easy, and failure costs only a day. A large sum can then be kept, or turned into a friend."""
        prize, sharing = self._prize(way.prize), []
        if prize.silver >= BAG and prize.friends:
            prize = prize._replace(friends=0)
            given = Outcome(friends=1, renown=prize.silver // BAG)
            sharing = [Step(Say("share_out"), given, cost=Outcome(silver=-prize.silver), once=True)]
        # Its deed would give the trick away, so is told only to whoever knows it.
        won = self._won("better way", [Say("knowing", deed=way.deed, text=way.success)], prize, *sharing)
        usual = next(filter(None, (test_in(each.test) for each in self.ways)), UNSTATED_TEST)
        test = Test("easy", usual.approach)
        return Step(Say("use_knowledge"), won, LOSSES["a day"], test, hope=prize, needs=(fact(self.label),))

    def _lost(self, number: int, way: Way, step: Step) -> Outcome:
        steps, then, text = order(step.fear), self.key, told(way.failure) or [Say("failed")]
        if step.peril == "fight":
            prize = self._prize([word for word in way.prize if word != "friend"])
            victory = Say("victory", foe=called(self.foes[0].creature), text=self.scene.after)
            won = self._won(f"victory {number}", [victory], prize)
            text += [Say("foe", text=introduced(self.foes[0].creature))]
            flight = Step(Say("run"), Outcome(ONWARD), cost=LOSSES["light harm"])
            steps, then = [Step(Say("stand"), won, Outcome(ONWARD), foe=self.foes[0], hope=prize), flight], ""
        elif step.peril:
            steps, then = order(Outcome(gains=(f"{RUINED} {self.label}",))), ONWARD
        return Outcome(self.draft.add(f"failure {number} at {self.label}", self.label, text, steps, then))

    def _way(self, number: int, way: Way, prize: Outcome) -> Step:
        gear = Outcome(gains=gear_in(way.success))
        won = self._won(f"success {number}", told(way.success) or [Say("succeeded")], together(prize, gear))
        step, risk = Step(Say("attempt", deed=way.deed), won, hope=prize), RISKS.get(way.risk, NOTHING)
        if way.means == "pay":
            step.cost = Outcome(silver=-(silver_in(way.deed) or sums_in(way.success).price or PURSE))
        elif way.means == "free":
            step.cost = risk
        else:
            if way.means == "fight" and self.foes:
                step.foe = self.foes[0]  # Losing has hurt enough.
            else:
                test = FORCE if way.means == "fight" else test_in(way.test) or UNSTATED_TEST
                step.test = test if self.has_better_way else test._replace(eased_by=(fact(self.label),))
                step.peril = way.risk if way.risk == "ruin" or (way.risk == "fight" and self.foes) else ""
                step.fear = NOTHING if step.peril else risk if risk != NOTHING else LOSSES["heavy harm"]
                if step.fear.harm:  # Harm alone is soon slept off.
                    step.fear = together(step.fear, LOSSES["alarm"])
            step.once, step.lose = True, self._lost(number, way, step)
        return step

    def _ways(self) -> list[Step]:
        prizes = [way.prize for way in self.ways]
        if not self.scene.text and prizes == [["money"], ["money"]]:
            return self._told_apart()
        return [self._way(number, way, self._prize(way.prize)) for number, way in enumerate(self.ways)]

    def _told_apart(self) -> list[Step]:
        """Two short ways have the same stakes, so the second is made the safer and the poorer."""
        bold, careful = self.ways
        careful = Way(
            deed=careful.deed, test=careful.test, success=careful.success, failure=careful.failure, risk="light harm"
        )
        bold = Way(deed=bold.deed, test=bold.test, success=bold.success, failure=bold.failure, risk="heavy harm")
        return [
            self._way(0, bold, self._prize(["money"])),
            self._way(1, careful, self._prize(["half money", "friend"])),
        ]

    def _text(self) -> tuple[list[Say], list[Asking]]:
        """A story with no scene shows its first look, and keeps its truth for whoever asks."""
        site, town = self.hex.site, self.hex.settlement
        look = told(town.look) if town else told(site.look, site.setting) if site else []
        if self.scene.text:
            return look + told(self.scene.text), self.scene.askings
        symptom, truth = (town.job, town.trouble) if town else (site.now, site.past) if site else ("", "")
        askings = self.scene.askings or [Asking(whom="", answer=truth)] * bool(truth)
        return (look + told(symptom)) or [Say("uneasy")], askings

    def _write_fact(self) -> None:
        advice = Say("advice", place=mention(self.hex), deed=self.ways[0].deed)
        text = [Say("hearsay", text=self.scene.fact)] if self.has_better_way else [advice]
        self.draft.add(fact(self.label), f"lore {self.label}", text, order(Outcome(gains=(fact(self.label),))))

    def write(self, finds: str = "") -> None:
        """`finds` is the entry for what success turns up besides."""
        draft, hub, name = self.draft, self.draft.hub(self.label), mention(self.hex, "name")
        self.onward, (text, askings) = finds or ONWARD, self._text()
        steps = self._ways()
        if (better := self.scene.better) and self.scene.fact:
            steps.append(self._better_way(better))
        if self.label in draft.lore:
            self._write_fact()
        first = draft.add(self.key, self.label, [] if askings else text, [*steps, turn(ONWARD, "withdraw")], "")
        if askings:
            steps_in = [turn(self.key, "ask", people=people_among(askings)), turn(ONWARD, "withdraw")]
            first = draft.add(f"first sight of {self.label}", self.label, text, steps_in, "")
            if not question_apart(draft, draft.entries[first], draft.entries[self.key], askings, self.ways):
                hear(draft, draft.entries[self.key], askings)
        draft.entries[first].picture = self.label
        over = (self.done, *[f"{RUINED} {self.label}"] * any(step.peril == "ruin" for step in steps))
        for step in later_steps(draft, self.hex, closing=True):
            step.unless = over
            hub.steps.append(step)
        words = Say("to_trouble") if self.hex.settlement else Say("go_to", name=name)
        hub.steps.append(Step(words, Outcome(first), unless=over, before_day=draft.closes.get(self.label, 0)))
        after = draft.add(f"after {self.label}", self.label, told(self.scene.after) or [Say("at_peace", name=name)])
        hub.steps.append(Step(Say("look_again"), Outcome(after), needs=(self.done,)))
        # The ending may have swept away whatever the plot touches.
        named = places_in(" ".join(ending.success for ending in draft.mystery.endings))
        is_touched = self.hex.part or self.label in (*named, draft.mystery.heart)
        if self.scene.after and not is_touched:
            draft.remember(self.done, Say("place_after", name=name, text=self.scene.after))
        else:
            number = sum(step.say.words == "deed_recalled" for step in draft.memories if step.say)
            draft.remember(self.done, Say("deed_recalled", name=name, number=number))

    @property
    def has_better_way(self) -> bool:
        return bool(self.scene.better and self.scene.fact)

    @property
    def has_fact(self) -> bool:
        return self.has_better_way or any(way.means == "test" for way in self.ways)
