"""Questioning people at a place. All are heard before any way is chosen, but their help takes a day."""

from kitgen.crawl.model.marks import first_ref, literal, marks_in, words_of
from kitgen.crawl.model.places import Asking
from kitgen.crawl.model.threads import Person
from kitgen.crawl.solo.decisions import LOSSES
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import Outcome, Passage, Say, Step

POSSESSIVES = ("his", "her", "their", "its")


def _known_as(person: Person) -> str:
    """The start of their role, since the rest of it, or any name in it, may be a secret.

    "His daughter" is left out, as nobody has yet said who he is.
    """
    role = f" {words_of(person.role)}".partition(",")[0].partition(" who")[0].strip()
    names_another = any(mark.words in role for mark in marks_in(person.role, "person"))
    return "" if names_another or role.partition(" ")[0].lower() in POSSESSIVES else literal(role)


def _reply(draft: Draft, asking: Asking) -> Say:
    person = next((each for each in draft.campaign.people if each.id == first_ref(asking.whom, "person")), None)
    return Say("reply", whom=asking.whom, role=_known_as(person) if person else "", text=asking.answer)


def people_among(askings: list[Asking]) -> list[str]:
    return [asking.whom for asking in askings if marks_in(asking.whom, "person")]


def hear(draft: Draft, entry: Passage, askings: list[Asking]) -> None:
    """Each helps with a different one of the entry's tests. One who is alone helps with them all."""
    entry.text += [_reply(draft, asking) for asking in askings]
    tested = [step for step in entry.steps if step.test and not step.needs]
    is_a_choice, helps = len(askings) > 1 and len(tested) > 1, []
    groups = [[way] for way in tested] if is_a_choice else [tested] * bool(tested)
    for number, (asking, ways) in enumerate(zip(askings, groups, strict=False)):
        codeword = f"ready {number} for {entry.key}"
        for way in ways:
            assert way.test
            way.test = way.test._replace(eased_by=(*way.test.eased_by, codeword))
        words = Say("make_ready", whom="".join(people_among([asking] * (is_a_choice or len(askings) == 1))))
        helps.append(Step(words, Outcome(gains=(codeword,)), cost=LOSSES["a day"], unless=(codeword,)))
    entry.steps[:0] = helps
