"""The hunter, who wants the trouble to last: scenes that come on any route, and what the alarm costs."""

from kitgen.crawl.solo.decisions import LOSSES, scene_of
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import ONWARD, Outcome, Say, Step
from kitgen.crawl.solo.rules import ALARM_TOLLS, HARRIED_AT

STAGES = ("first", "second", "third")


def encounter(draft: Draft, title: str, then: str, stage: str = "", number: int = 0) -> str:
    """Writes a scene from that table of tables/solo/pursuit.md, and gives its key."""
    key, row = f"{title} {number}", draft.deal(title, frozenset({draft.campaign.settings.tone, stage}))
    scene = scene_of(draft, row, draft.hexes[draft.campaign.home], key, forced=True)
    return draft.add(key, "pursuit", [], then=then, scene=scene)


def stroke(draft: Draft, question: int) -> str:
    """What the hunter does when a question is answered."""
    return encounter(draft, "Strokes", ONWARD, STAGES[min(question, len(STAGES) - 1)], question)


def at_large(draft: Draft, reckoning: str) -> Step:
    """The epilogue's line for a hunter whom that scene gave no other fate."""
    fates = tuple(gain for outcome in draft.entries[reckoning].outcomes() for gain in outcome.gains)
    return Step(Say("at_large", hunter=draft.hunter.text), must=True, unless=fates)


def harrying(draft: Draft) -> Step:
    return Step(Say("harried", hunter=draft.hunter.text), LOSSES["a day"], must=True, from_alarm=HARRIED_AT)


def tolls() -> list[Step]:
    """Paid before the last foe."""
    return [
        Step(Say("toll", rung=rung), Outcome(**toll), must=True, from_alarm=alarm)
        for rung, (alarm, toll) in enumerate(ALARM_TOLLS.items())
    ]
