"""The way down to the last scene, its endings, and the epilogue. Anybody may go in; what they have learnt tells."""

from itertools import chain, cycle

from kitgen.crawl.model.marks import Mark, marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.plans import Room
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.threads import PLOT
from kitgen.crawl.solo.askings import hear
from kitgen.crawl.solo.decisions import LOSSES, prose, scene_of
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.errands import Errand, far_end
from kitgen.crawl.solo.foes import called, foe_of, introduced
from kitgen.crawl.solo.model import (
    BEATEN,
    DOOM,
    EPILOGUE,
    FALLEN,
    NOTHING,
    ONWARD,
    Outcome,
    Say,
    Step,
    Test,
    answer,
    hex_key,
    told,
    turn,
)
from kitgen.crawl.solo.places import UNSTATED_TEST
from kitgen.crawl.solo.pursuit import at_large, encounter, tolls
from kitgen.crawl.solo.reading import harm_in, sentences, sums_in, test_in
from kitgen.crawl.solo.retelling import as_seen, without_rulings
from kitgen.crawl.solo.rules import (
    EARLY_BY,
    FRIENDS_FOR_A_ROOM,
    RENOWN_FOR_A_GRADE,
    UNSEEN_BELOW,
)
from kitgen.crawl.solo.things import things_in
from kitgen.crawl.solo.towns import ally, factions_of
from kitgen.systems.ruleset import GRADES

FINALE, THRESHOLD, GUARD, CHOICE, LAST_CHANCE = "finale", "threshold", "guard", "choice", "last chance"
STRUGGLE, LAST_TRY, SHOWN_THE_WAY, UNSEEN = "struggle", "last try", "shown the way", "unseen"
GUARD_RANKS = ("fair", "strong", "weak", "dire")
FORKS, WHAT, WHO = 2, 0, 1
SHORT_CUTS = (Outcome(luck=1), Outcome(alarm=-2))
"""What the harder way at each fork wins."""
WAY_ROUND = (Say("shows_a_way"), Outcome(gains=(SHOWN_THE_WAY,)))
HEAD_STARTS = ((Say("turns_the_scale"), Outcome(luck=1, renown=1)), (Say("lulls_them"), Outcome(alarm=-2, renown=1)))
"""What errands that end inside win: the first a way round, and the others these in turn."""
SNATCHING, RUSHING, SIGNALLING = Test("hard", "Agility"), Test("easy", "Might"), Test("easy", "Wits")
NERVE, TALKING = Test("hard", "Sense", (UNSEEN,)), Test("hard", "Charm", (UNSEEN,))
SLIPPING_PAST = Test("very hard", "Agility", (UNSEEN,))


def is_the_plots_own(hex: Hex) -> bool:
    """Whether the site where it ends is nothing but the way down. If not, it keeps a story of its own."""
    if hex.written and hex.written.is_retold:
        return False
    return bool(hex.site and hex.part and not hex.settlement and not (hex.site.solo and hex.site.solo.ways))


def drop_unused_ways_past(draft: Draft) -> None:
    """A way past the last foe may need a thing that the book never gives."""
    offered = {step.win.to for step in draft.entries[STRUGGLE].steps}
    for key in [key for key, entry in draft.entries.items() if entry.then == CHOICE and key not in offered]:
        del draft.entries[key]


def _calls_for(room: Room) -> str:
    return (test_in(room.text) or UNSTATED_TEST).approach


class Finale:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.mystery, self.hex = draft, draft.mystery, draft.hexes[draft.mystery.heart]
        self.site = self.hex.site if is_the_plots_own(self.hex) else None
        self.how = answer(len(self.mystery.conclusions) - 1)

    def _add(self, key: str, text: list[Say], steps: list[Step], then: str = "") -> str:
        return self.draft.add(key, FINALE, text, steps, then)

    def _spare_room(self) -> Room:
        row = self.draft.deal("Depths", frozenset({self.draft.campaign.settings.tone}))
        test = Mark("test", "hard", row.cells["approach"], "A test")
        return Room(name=prose(row.cells["name"]), text=f"{prose(row.text)} {test}.", role="room")

    def _rooms(self) -> list[Room]:
        """Those with a test come first, and the book's own fill any gap. The two at a fork differ."""
        own = [room for room in self.site.rooms if room.role == "room"] if self.site else []
        left = [room for room in own if test_in(room.text) and not marks_in(room.text, "person")]
        left.sort(key=lambda room: not harm_in(room.text))
        rooms: list[Room] = []
        while len(rooms) < 2 * FORKS:
            beside = [_calls_for(room) for room in rooms[len(rooms) // 2 * 2 :]]
            if room := next((room for room in left if _calls_for(room) not in beside), None):
                left.remove(room)
                rooms.append(room)
            else:
                left.append(self._spare_room())
        return rooms

    def _room(self, number: int, room: Room, beyond: str) -> Step:
        """Failure hurts and is heard, but does not bar the way. The first at a fork is the harder and the richer."""
        fork, is_safer = divmod(number, 2)
        test = Test("hard" if is_safer else "very hard", _calls_for(room), (answer(WHAT),))
        prize = (NOTHING if is_safer else SHORT_CUTS[fork])._replace(silver=sums_in(room.text).pay)
        past, slip = Outcome(beyond), Outcome(beyond, harm="light" if is_safer else "heavy", alarm=2 - is_safer)
        held = [
            item.id for item in self.draft.campaign.items if item.at != self.hex.label and item.at in self.draft.hexes
        ]
        steps = [
            Step(
                Say("dare", doing="", approach=test.approach),
                prize._replace(to=beyond, gains=things_in(self.draft.campaign, room.text, self.hex.label)),
                slip,
                test,
            ),
            Step(Say("with_friends"), past, cost=Outcome(friends=-FRIENDS_FOR_A_ROOM)),
            Step(Say("slowly"), past, cost=LOSSES["a day" if is_safer else "two days"]),
            *(Step(Say("use_it"), past, needs=(mark.ref,)) for mark in marks_in(room.text, "item") if mark.ref in held),
        ]
        key = self._add(f"room {number}", [Say("room", name=room.name, text=as_seen(room.text))], steps)
        return turn(key, "by_way_of", name=room.name, test=test, harm=slip.harm, prize=prize, is_safer=is_safer)

    def _guard(self, beyond: str) -> str:
        """The one of the dungeon's own foes that is the best match for a lone hero."""
        foes = [foe for foe in self.site.foes if not marks_in(foe.name, "person")] if self.site else []
        if not foes:
            return beyond
        creature, past = min(foes, key=lambda foe: GUARD_RANKS.index(foe.rank)), Outcome(beyond)
        steps = [
            Step(
                Say("stand"), past._replace(luck=1, renown=2), past._replace(alarm=2), foe=foe_of(self.draft, creature)
            ),
            Step(Say("slip_past"), past, past._replace(harm="light", alarm=2), SNATCHING),
            Step(Say("with_friends"), past, cost=Outcome(friends=-FRIENDS_FOR_A_ROOM)),
        ]
        return self._add(GUARD, [Say("guarded", text=introduced(creature))], steps)

    def _struggle(self) -> str:
        """Every way past takes a roll. What was gathered on the road gives tries that can fail without ruin."""
        past, thrown_back = Outcome(CHOICE), Outcome(harm="light", renown=-1)
        backed, foe = past._replace(luck=1, friends=1), "".join(map(called, self.mystery.foes[:1]))
        relics = tuple(item.id for item in self.draft.campaign.items if item.owner == PLOT)
        allies = tuple(map(ally, factions_of(self.draft)))
        who = answer(min(WHO, len(self.mystery.conclusions) - 1))
        tries = [
            *[Step(Say("allies"), backed, Outcome(renown=-1), SIGNALLING, needs_one_of=allies)] * bool(allies),
            Step(
                Say("rush"),
                past,
                LOSSES["light harm"],
                RUSHING,
                cost=Outcome(friends=-self.draft.tuning.friends_for_a_foe),
            ),
            *[Step(Say("trust_it"), past, thrown_back, NERVE, needs_one_of=relics)] * bool(relics),
            Step(Say("speak_out"), past._replace(renown=2), thrown_back, TALKING, needs=(who,)),
        ]
        for step in tries:
            step.once = True
        steps = [*tries, Step(Say("outwit"), past._replace(renown=3), Outcome(LAST_CHANCE), SLIPPING_PAST)]
        for creature in self.mystery.foes[:1]:
            words = Say("last_stand" if creature.rank == "dire" else "stand")
            fight = foe_of(self.draft, creature, may_yield=False)
            steps.append(Step(words, past._replace(renown=5), Outcome(LAST_CHANCE), foe=fight))
        for step in steps:
            assert step.say
            text = [Say("got_past", way=step.say.words, foe=foe)]
            step.win = step.win._replace(to=self.draft.add(f"past by {step.say.words}", CHOICE, text, then=CHOICE))
        return self._add(STRUGGLE, [Say("struggle", foe=foe)], steps)

    def _last_scene(self) -> str:
        """The foe always has the first move. A low alarm only makes what follows easier."""
        unseen = Step(Say("unawares"), Outcome(gains=(UNSEEN,)), must=True, below_alarm=UNSEEN_BELOW)
        self._add(FINALE, told(self.mystery.finale), [unseen, *tolls()], self._struggle())
        for creature in self.mystery.foes[:1]:
            entry, row = self.draft.entries[FINALE], self.draft.deal("Onsets", frozenset({creature.build or "brute"}))
            entry.text.append(Say("last_foe", text=introduced(creature)))
            entry.scene = scene_of(self.draft, row, self.hex, FINALE, forced=True)
        return FINALE

    def _deeds(self, is_last: bool) -> list[Step]:
        """The easiest costs a friend, and the harder are the better remembered."""
        tests = [test_in(ending.test) or UNSTATED_TEST for ending in self.mystery.endings]
        ranked = sorted(range(len(tests)), key=lambda number: GRADES.index(tests[number].grade))
        steps = []
        for number, (ending, test) in enumerate(zip(self.mystery.endings, tests, strict=True)):
            rank = min(ranked.index(number), 2) if tests[1:] else 1
            won = Outcome(f"ending {number}", renown=rank * RENOWN_FOR_A_GRADE)
            step = Step(Say("attempt", deed=ending.deed), won, Outcome(LAST_CHANCE, harm="light"))
            step.test = Test(GRADES[min(rank + 1, 2)], test.approach, (self.how,) * (rank < 2), is_final=is_last)
            if is_last:
                step.lose = Outcome(BEATEN)
            elif not rank:
                step.cost = LOSSES["friend"]
            steps.append(step)
        return steps

    def _endings(self, escape: Step) -> None:
        draft, mystery = self.draft, self.mystery
        self._add(CHOICE, [Say("last_choice")], self._deeds(False))
        blind = Step(Say("in_the_dark"), Outcome(BEATEN), must=True, unless=(self.how,))
        lifted = Step(Say("lifted"), Outcome(LAST_TRY), cost=Outcome(friends=-draft.tuning.friends_for_a_try))
        self._add(LAST_CHANCE, [Say("last_chance")], [blind, lifted, turn(BEATEN, "give_in")])
        self._add(LAST_TRY, [Say("last_try")], self._deeds(True))
        for number, ending in enumerate(mystery.endings):
            self._add(f"ending {number}", told(ending.success) or [Say("succeeded")], [], EPILOGUE)
        text = [Say("homecoming", goal=sentences(mystery.goal)[-1], truth=without_rulings(mystery.truth))]
        reckoning = Step(Say("reckoning", endings=len(mystery.endings)), must=True)
        early = draft.days - EARLY_BY
        tally = [
            Step(Say("in_good_time"), must=True, before_day=early + 1),
            Step(Say("only_just"), must=True, from_day=early + 1),
            Step(Say("count_renown"), must=True),
        ]
        draft.add(EPILOGUE, FINALE, text, [escape, *tally, reckoning], "", memories=draft.memories)
        self._add(DOOM, [Say("doom", text=mystery.doom)], [])
        self._add(BEATEN, [Say("beaten", foe="".join(map(called, mystery.foes[:1])), text=mystery.doom)], [])
        draft.add(FALLEN, FALLEN, [Say("fallen", home=hex_key(draft.campaign.home))], then="")

    def write(self, errands: list[Errand]) -> None:
        """Call this last, for the epilogue's sake. `errands` are those that end inside."""
        draft, rooms = self.draft, self._rooms()
        beyond = encounter(draft, "Reckonings", self._last_scene())
        escape = at_large(draft, beyond)
        for fork in reversed(range(FORKS)):
            ways = [self._room(number, rooms[number], beyond) for number in (2 * fork, 2 * fork + 1)]
            ways += [Step(Say("be_led"), Outcome(f"fork {fork + 1}"), needs=(SHOWN_THE_WAY,))] * (not fork)
            beyond = self._add(f"fork {fork}", [Say("fork", depth=fork)], ways)
            beyond = self._guard(beyond) if fork else beyond
        scene = self.site.solo if self.site else None
        text = [*told(self.site.look, self.site.setting), *told(scene.text if scene else "")] if self.site else []
        helps = zip(errands, chain([WAY_ROUND], cycle(HEAD_STARTS)), strict=False)
        steps = [
            *(far_end(draft, errand, THRESHOLD, prize, words) for errand, (words, prize) in helps),
            turn(encounter(draft, "Eves", encounter(draft, "Gates", beyond)), "go_down"),
            turn(ONWARD, "not_yet"),
        ]
        draft.add(THRESHOLD, FINALE, text, steps, "", picture=self.hex.label if self.site else "")
        hear(draft, draft.entries[THRESHOLD], scene.askings if scene else [])
        text.append(Say("no_return", how=self.how))
        words = Say("go_to", name=mention(self.hex, "name")) if self.site else Say("way_down")
        draft.hub(self.hex.label).steps.append(Step(words, Outcome(THRESHOLD)))
        self._endings(escape)
