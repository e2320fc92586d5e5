"""A hex with no site or settlement. The GM's text is printed only where the book can play what it offers."""

from kitgen.crawl.model.marks import marks_in, words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Encounter, Hex
from kitgen.crawl.model.threads import PLOT
from kitgen.crawl.solo.decisions import LOSSES, PRIZES, harm_or_a_day, scene_of, together
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.errands import Errand
from kitgen.crawl.solo.foes import foe_of
from kitgen.crawl.solo.model import NOTHING, ONWARD, Outcome, Say, Scene, Step, Test, told
from kitgen.crawl.solo.places import later_steps
from kitgen.crawl.solo.reading import OFFERS, harm_in, sums_in, test_in
from kitgen.crawl.solo.retelling import (
    daring,
    food_in,
    gear_in,
    heals,
    without_idle_offers,
    without_rulings,
    without_title,
)
from kitgen.crawl.solo.rules import COINS, PURSE
from kitgen.crawl.solo.things import things_in
from kitgen.rolltables.model import Row
from kitgen.systems.creatures import Creature

MOST_FOES, FOE_PERCENT = 4, 30
EARNING, BARGAINING, SNEAKING = Test("hard", "Grit"), Test("hard", "Charm"), Test("easy", "Agility")
HUSHING, DOUBLING_BACK = Test("easy", "Charm"), Test("easy", "Wits")
FIGHTING_KINDS = ("wild animals", "hostile creatures", "bandits")


class Wilds:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.campaign = draft, draft.campaign
        self._met: list[Encounter] = []
        self._printed: set[str] = set()
        self._own = {Row(0, 0, row.cells).id for table in self.campaign.own_tables for row in table.rows}
        self._bestiary = {words_of(creature.name): creature for creature in self.campaign.bestiary}

    def _prize(self, hex: Hex, is_promised: bool) -> Outcome:
        """What its text offers, but for what is promised for an errand."""
        things = things_in(self.campaign, hex.text, hex.label)
        if is_promised:
            return Outcome(gains=things)
        return Outcome(silver=sums_in(hex.text).pay, food=food_in(hex.text), gains=(*things, *gear_in(hex.text)))

    def _offers(self, hex: Hex, has_errand: bool) -> list[Step]:
        prize, test, harm = self._prize(hex, has_errand), test_in(hex.text), harm_in(hex.text)
        foes = [foe_of(self.draft, creature) for creature in hex.foes[:1] if hex.part]
        spoils = prize if prize != NOTHING else together(PRIZES["coins"], PRIZES["luck"])
        steps = []
        if test:
            steps.append(Step(daring(hex.text, test), spoils, harm_or_a_day(harm), test))
        elif prize != NOTHING:
            words, test = ("bargain", BARGAINING) if prize.gains else ("earn", EARNING)
            words = "salvage" if words == "earn" and " worth " in hex.text else words
            steps.append(Step(Say(words), prize, harm_or_a_day(harm or "light"), test))
        if prize.gains and (price := sums_in(hex.text).price):
            steps.append(Step(Say("pay_up"), prize, cost=Outcome(silver=-price)))
        elif prize != NOTHING or not steps:
            if self._has_people(hex):
                share = together(PRIZES["friend"], Outcome(silver=prize.silver // 5))
                steps.append(Step(Say("lend_a_hand"), share, cost=together(LOSSES["a day"], LOSSES["alarm"])))
            else:
                steps.append(Step(Say("study"), PRIZES["luck"], cost=LOSSES["a day"]))
        price = 0 if prize.gains else sums_in(hex.text).price
        if heals(hex.text):
            steps.append(Step(Say("be_tended"), PRIZES["healing"], cost=Outcome(silver=-price)))
        elif price:
            steps.append(
                Step(Say("pay_up"), PRIZES["friend" if price >= PURSE else "renown"], cost=Outcome(silver=-price))
            )
        if len(steps) == 1:
            words, test = ("ask_for_silence", HUSHING) if self._has_people(hex) else ("false_trail", DOUBLING_BACK)
            steps.append(Step(Say(words), PRIZES["cover"], LOSSES["alarm"], test))
        return steps + [Step(Say("attack"), spoils._replace(renown=2), foe=foe) for foe in foes]

    def _has_people(self, hex: Hex) -> bool:
        return bool(marks_in(hex.text, "person"))

    def _is_playable(self, hex: Hex) -> bool:
        """One test with a prize worth having, nothing for sale or wanted elsewhere, and not printed already."""
        prize, rolls = self._prize(hex, False), [mark.kind for mark in marks_in(hex.text, "test", "save")]
        is_plain = not (marks_in(hex.text, "place", "cue") or sums_in(hex.text).price or hex.source in self._printed)
        return is_plain and rolls == ["test"] and bool(prize.gains or prize.silver > COINS)

    def _barring(self, met: Encounter, creature: Creature, hex: Hex) -> Scene:
        is_person = creature.nature == "person" or met.kind == "bandits"
        spoils = PRIZES["purse"] if is_person else PRIZES["supplies" if met.kind == "wild animals" else "luck"]
        foe = foe_of(self.draft, creature)
        steps = [
            Step(Say("stand"), spoils._replace(renown=1), foe=foe),
            Step(Say("slip_past"), lose=harm_or_a_day("light" if creature.rank == "weak" else "heavy"), test=SNEAKING),
            Step(Say("buy_off" if is_person else "go_round"), cost=LOSSES["coins" if is_person else "a day"]),
        ]
        return Scene(told(met.text), steps, forced=True)

    def _encounter(self, hex: Hex) -> Scene | None:
        """A foe from the GM's table for this terrain, the plot's first, lives here."""
        if len(self._met) == MOST_FOES or not self.draft.stream.fork("foe", hex.label).chance(FOE_PERCENT):
            return None
        rows = [
            met
            for met in self.campaign.encounters.get(hex.terrain, [])
            if met.creature in self._bestiary
            and met.kind in (*FIGHTING_KINDS, "")
            and all(met.creature != other.creature for other in self._met)
            and not marks_in(met.text, *OFFERS, "place")
            and (met.wants or not met.kind)  # An older row has its bargain in its text.
        ]
        if not rows:
            return None
        self._met.append(
            met := min(rows, key=lambda met: (met.owner != PLOT, bool(met.kind), self.draft.stream.rank(met.text)))
        )
        return self._barring(met, self._bestiary[met.creature], hex)

    def _told_by_the_gm(self, hex: Hex, errands: list[Errand]) -> None:
        draft, hub = self.draft, self.draft.hub(hex.label)
        text = told(without_title(without_idle_offers(without_rulings(hex.text), [each.tie.about for each in errands])))
        steps, taking = self._offers(hex, bool(errands)), [errand.taking(draft) for errand in errands]
        scene = Scene([Say("one_of_these")], steps) if steps[1:] else None
        for step in steps if not scene else []:
            step.once = True
            taking.append(step)
        if later := later_steps(draft, hex, closing=True):
            done = f"helped {hex.label}"
            for step in (step for step in steps if step.win != PRIZES["cover"]):
                step.win = step.win._replace(gains=(*step.win.gains, done))
            later[0].unless = (done,) * bool(steps)
            key = draft.add(f"scene at {hex.label}", hex.label, text, taking, ONWARD, scene=scene)
            visit = Step(Say("go_to", name=mention(hex, "name")), Outcome(key), before_day=draft.closes[hex.label])
            hub.steps += [*later, visit]
        else:
            hub.text += text
            hub.steps, hub.scene = hub.steps + taking, scene

    def write(self, hex: Hex, errands: list[Errand]) -> None:
        """`errands` are those that its own text gives."""
        hub, has_clue = self.draft.hub(hex.label), any(clue.at == hex.label for clue in self.campaign.clues)
        is_typed, is_rewritten = (bool(hex.written.text), bool(hex.written.sections)) if hex.written else (False, False)
        if hex.text and not is_typed and (hex.part or errands or self._is_playable(hex)):
            self._told_by_the_gm(hex, errands)
            self._printed.add(hex.source)
            return
        if not is_typed and (is_rewritten or hex.source in self._own):
            hub.text += told(hex.text)
        hub.scene = None if has_clue else self._encounter(hex)
        hub.scene = hub.scene or scene_of(
            self.draft, self.draft.deal("Wild scenes", self.draft.ground.tags(hex)), hex, hub.key
        )
