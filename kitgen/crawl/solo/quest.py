"""The mystery: the opening, the clues, and the answers that they give."""

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Hex
from kitgen.crawl.solo.decisions import LOSSES, prose
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import START, Outcome, Say, Step, Test, answer, hex_key, order, settled, told
from kitgen.crawl.solo.pursuit import encounter, stroke
from kitgen.crawl.solo.retelling import without_title
from kitgen.crawl.solo.rules import DRINKS, LONG_DETOUR, RIDER, RIDERS_DAYS
from kitgen.crawl.solo.travel import days_from

PRYING, DRAWING_OUT = Test("hard", "Sense"), Test("easy", "Charm")


def _signposts(draft: Draft, question: int) -> Say:
    labels = dict.fromkeys(clue.at for clue in draft.mystery.conclusions[question].clues)
    return Say("where_to_look", question=question, places=[mention(draft.hexes[label]) for label in labels])


def _ways_to_a_clue(hex: Hex, key: str, question: int, can_be_settled: bool) -> list[Step]:
    """The clue is always had. The choice is whether to pay for it in days, in alarm or in risk.

    It means nothing to whoever has not answered the question before.
    """
    found, betrayed = Outcome(key), Outcome(key, alarm=2)
    if hex.settlement:
        steps = [
            Step(Say("loosen_tongues"), found, betrayed, DRAWING_OUT, cost=Outcome(silver=-DRINKS)),
            Step(Say("ask_around"), found, cost=LOSSES["a day"]),
        ]
    elif hex.site and can_be_settled:
        steps = [
            Step(Say("search_freely"), found, needs=(settled(hex.label),)),
            Step(Say("search_by_stealth"), found, betrayed._replace(harm="light"), PRYING),
            Step(Say("watch_and_wait"), found, cost=LOSSES["a day"]),
        ]
    else:
        steps = [
            Step(Say("look_into"), found, cost=LOSSES["alarm"]),
            Step(Say("watch_and_wait"), found, cost=LOSSES["a day"]),
        ]
    for step in steps:
        step.needs, step.unless = (*[answer(question - 1)] * bool(question), *step.needs), (answer(question),)
    return steps


def _clue_told(hex: Hex, text: str) -> list[Say]:
    """A bare quotation is given a speaker, who is named only if the hex is plainly about them."""
    if not text.startswith("“"):
        return told(text)
    people = [] if hex.place else marks_in(hex.text, "person")
    is_theirs = len(people) == 1 and without_title(hex.text).startswith(str(people[0])) and people[0].words not in text
    return [Say("spoken_clue", whom=str(people[0]) if is_theirs else "", text=text)]


def _offer_riders(draft: Draft, question: int) -> None:
    """Silver can spare the player a long ride out and back."""
    to_the_end = days_from(draft.exits, draft.mystery.heart)
    clues = {clue.at: days_from(draft.exits, clue.at) for clue in draft.mystery.conclusions[question].clues}
    for label in (label for label, hex in draft.hexes.items() if hex.settlement):
        if min(days[label] + to_the_end[at] for at, days in clues.items()) - to_the_end[label] >= LONG_DETOUR:
            key = draft.add("clue by rider", f"question {question}", [Say("rider_returns")], then=answer(question))
            step = Step(Say("send_rider"), Outcome(key), cost=Outcome(silver=-RIDER, days=RIDERS_DAYS))
            step.needs, step.unless = (answer(question - 1),), (answer(question),)
            draft.hub(label).steps.append(step)


def write_quest(draft: Draft, stories: set[str]) -> None:
    """The realm's own opening scene is left out, since it brings a party of strangers together."""
    mystery, home = draft.mystery, draft.hexes[draft.campaign.home]
    opening = [
        Say("beginning", home=mention(home), omen=mystery.omen, goal=mystery.goal),
        Say("hunter", name=draft.hunter.text, tale=prose(draft.hunter.cells["tale"])),
        _signposts(draft, 0),
    ]
    draft.add(START, START, opening, then=encounter(draft, "Settings out", hex_key(home.label)))
    for question, conclusion in enumerate(mystery.conclusions):
        story, text = f"question {question}", [Say("answered", question=question, text=conclusion.text)]
        if question == 0 and draft.campaign.realm.history:
            text.append(Say("history", text=" ".join(draft.campaign.realm.history[:2])))
        is_last = question + 1 == len(mystery.conclusions)
        # The letter tells much of the first answer, and its signature may tell the second.
        if mystery.letter and question == min(1, len(mystery.conclusions) - 1):
            text.append(Say("old_letter", text=mystery.letter))
        text.append(
            Say("way_in", place=mention(draft.hexes[mystery.heart])) if is_last else _signposts(draft, question + 1)
        )
        draft.add(
            answer(question), story, text, order(Outcome(gains=(answer(question),), alarm=1)), stroke(draft, question)
        )
        if is_last and question:
            _offer_riders(draft, question)
        for number, clue in enumerate(conclusion.clues):
            key = draft.add(
                f"clue {number} to {question}",
                story,
                _clue_told(draft.hexes[clue.at], clue.text),
                then=answer(question),
            )
            draft.hub(clue.at).steps += _ways_to_a_clue(draft.hexes[clue.at], key, question, clue.at in stories)
