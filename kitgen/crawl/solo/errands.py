"""The GM's ties as errands: taken on at one end, and carried out and paid at the other."""

from collections import Counter
from typing import NamedTuple

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.threads import PLOT, Tie
from kitgen.crawl.solo.decisions import LOSSES, PRIZES, harm_or_a_day, together
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import NOTHING, ONWARD, Outcome, Say, Scene, Step, Test, order, told
from kitgen.crawl.solo.reading import entrusted_in, harm_in, places_in, silver_in, sums_in, test_in
from kitgen.crawl.solo.retelling import daring, food_in, gear_in, gifts_in, without_rulings, without_terms
from kitgen.crawl.solo.rules import MOST_ERRANDS
from kitgen.crawl.solo.things import things_in

KINDS = ("errand", "lead", "trail", "trace", "map")
HAGGLING = Test("hard", "Charm")
MOST_TO_A_HEX = 2


class Errand(NamedTuple):
    tie: Tie
    text: str
    """What is said at the near end."""
    key: str
    """Both its codeword and the entry of its far end."""

    def taking(self, draft: Draft) -> Step:
        """Nobody would refuse a mere lead, so only a sum to be carried is a choice."""
        place, carried = mention(draft.hexes[self.tie.about]), entrusted_in(self.text)
        words = Say("carry" if carried else "take_on", place=place)
        return Step(words, Outcome(silver=carried, gains=(self.key,)), must=not carried, once=bool(carried))


def _near_end(draft: Draft, tie: Tie) -> str:
    hex = draft.hexes[tie.at]
    own = hex.settlement.job if hex.settlement else hex.site.lead if hex.site else hex.text
    return tie.text or (own if tie.about in places_in(own) else "")


def _can_be_played(draft: Draft, tie: Tie) -> bool:
    if tie.kind not in KINDS or not tie.payoff or tie.label or tie.at == tie.about:
        return False
    if tie.at not in draft.hexes or tie.about not in draft.hexes or tie.at == draft.mystery.heart:
        return False
    if tie.kind == "map":
        return bool(draft.hexes[tie.at].site)
    text = _near_end(draft, tie)
    # The plot's hexes are printed whatever they hold. Others must ask and offer nothing but the errand.
    is_plain = not (marks_in(text, "test", "save", "item") or sums_in(text).price)
    return bool(text) and draft.covers(text + tie.payoff) and (is_plain or tie.owner == PLOT)


def choose_errands(draft: Draft) -> list[Errand]:
    """The plot's first, then the shortest."""
    ties = [tie for tie in draft.campaign.ties if _can_be_played(draft, tie)]
    ties.sort(
        key=lambda tie: (tie.kind != "map", tie.owner != PLOT, tie.kind == "trace", draft.stream.rank(tie.payoff))
    )
    errands: list[Errand] = []
    ends: Counter[str] = Counter()
    for tie in ties:
        is_asked = tie.owner == PLOT and not tie.text and not draft.hexes[tie.at].place
        if is_asked or (len(errands) < MOST_ERRANDS and ends[tie.about] < MOST_TO_A_HEX and not ends[f"from {tie.at}"]):
            errands.append(Errand(tie, _near_end(draft, tie), f"errand {len(errands)}"))
            ends.update((tie.about, f"from {tie.at}"))
    return errands


def _pay_at_home(draft: Draft, errand: Errand) -> Outcome:
    """Those who live at a site or a settlement pay there, on your return. Gives the codeword to claim it with."""
    tie, promised, done = errand.tie, sums_in(errand.text).pay, f"{errand.key} done"
    if not (promised and draft.hexes[tie.at].place) or any(sums_in(tie.payoff)) or tie.about == draft.mystery.heart:
        return NOTHING
    words = Say("claim_pay", name=mention(draft.hexes[tie.about], "name"))
    draft.hub(tie.at).steps.append(Step(words, Outcome(silver=promised), once=True, needs=(done,)))
    return Outcome(gains=(done,))


def _options(draft: Draft, errand: Errand, besides: Outcome, is_paid_later: bool) -> list[Step]:
    tie, promised = errand.tie, 0 if is_paid_later else sums_in(errand.text).pay
    if carried := entrusted_in(errand.text):
        thanks = together(PRIZES["friend"], besides)
        return [Step(Say("hand_over"), thanks, cost=Outcome(silver=-carried)), Step(Say("keep_it"), PRIZES["shame"])]
    price, found = (0, silver_in(tie.payoff)) if tie.kind == "map" else sums_in(tie.payoff)
    things = things_in(draft.campaign, tie.payoff, tie.about)
    if len(things) < len(marks_in(tie.payoff, "item")):  # They are had only in return for another.
        things = ()
    is_favour = bool(marks_in(errand.text + tie.payoff, "person"))
    thanks = PRIZES["friend" if is_favour else "luck"]
    prize = together(
        Outcome(silver=max(found, promised), food=food_in(errand.text), gains=(*things, *gear_in(errand.text))),
        gifts_in(tie.payoff),
        besides,
    )
    test, steps = test_in(tie.payoff), []
    if prize.silver <= price and (price or besides == NOTHING):
        if is_favour and not (price or test):
            return [
                Step(Say("enlist"), together(prize, thanks), cost=LOSSES["alarm"]),
                Step(Say("be_forgotten"), together(prize, PRIZES["cover"])),
            ]
        prize = together(prize, thanks, PRIZES["luck"] if price else thanks)
    if price:
        steps.append(Step(Say("pay_up"), prize, cost=Outcome(silver=-price)))
    elif test:
        steps.append(Step(Say("take_time"), prize, cost=LOSSES["two days"]))
    if price or test:
        words = daring(tie.payoff, test) if test else Say("haggle")
        return [*steps, Step(words, prize, harm_or_a_day(harm_in(tie.payoff)), test or HAGGLING)]
    steps.append(Step(Say("collect"), prize))
    if is_favour and prize.silver and not found:
        steps.append(Step(Say("waive"), together(prize._replace(silver=0), thanks)))
    return steps


def far_end(
    draft: Draft, errand: Errand, back: str = ONWARD, besides: Outcome = NOTHING, why: Say | None = None
) -> Step:
    """Writes its entry, and gives the choice that leads there. `why` accounts for what it wins `besides`."""
    tie, claim = errand.tie, _pay_at_home(draft, errand)
    text = told(without_terms(without_rulings(tie.payoff))) + ([why] if why else [])
    text += [Say("pay_waits", place=mention(draft.hexes[tie.at]))] * (claim != NOTHING)
    options = _options(draft, errand, together(besides, claim), claim != NOTHING)
    if is_certain := len(options) == 1:
        draft.add(errand.key, errand.key, text, order(options[0].win), back)
    else:
        draft.add(errand.key, errand.key, [], then=back, scene=Scene(text, options))
    words = Say("dig") if tie.kind == "map" else Say("errand_from", place=mention(draft.hexes[tie.at]))
    return Step(words, Outcome(errand.key), once=is_certain, needs=(errand.key,))
