"""Questioning people at a place. Where each can show a way, the player chooses whom to hear first."""

from kitgen.crawl.model.marks import first_ref, literal, marks_in, words_of
from kitgen.crawl.model.places import Asking, Way
from kitgen.crawl.model.threads import Person
from kitgen.crawl.solo.bearing import bearings
from kitgen.crawl.solo.decisions import LOSSES
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import ONWARD, Outcome, Passage, Say, Step, Test, turn

POSSESSIVES = ("his", "her", "their", "its")


def _known_as(person: Person) -> str:
    """The start of their role, since the rest of it, or any name in it, may be a secret.

    "His daughter" is left out, as nobody has yet said who he is.
    """
    role = f" {words_of(person.role)}".partition(",")[0].partition(" who")[0].strip()
    names_another = any(mark.words in role for mark in marks_in(person.role, "person"))
    return "" if names_another or role.partition(" ")[0].lower() in POSSESSIVES else literal(role)


def _role(draft: Draft, asking: Asking) -> str:
    person = next((each for each in draft.campaign.people if each.id == first_ref(asking.whom, "person")), None)
    return _known_as(person) if person else ""


def _reply(draft: Draft, asking: Asking) -> Say:
    return Say("reply", whom=asking.whom, role=_role(draft, asking), text=asking.answer)


def _eased(test: Test, codeword: str) -> Test:
    return test._replace(eased_by=(*test.eased_by, codeword))


def people_among(askings: list[Asking]) -> list[str]:
    return [asking.whom for asking in askings if marks_in(asking.whom, "person")]


def hear(draft: Draft, entry: Passage, askings: list[Asking]) -> None:
    """All are heard at once, and a day with them eases the entry's tests."""
    entry.text += [_reply(draft, asking) for asking in askings]
    tested, codeword = [step for step in entry.steps if step.test and not step.needs], f"ready for {entry.key}"
    if askings and tested:
        for way in tested:
            way.test = way.test and _eased(way.test, codeword)
        words = Say("make_ready", whom="" if askings[1:] else "".join(people_among(askings)))
        entry.steps.insert(0, Step(words, Outcome(gains=(codeword,)), cost=LOSSES["a day"], unless=(codeword,)))


def question_apart(draft: Draft, sight: Passage, scene: Passage, askings: list[Asking], ways: list[Way]) -> bool:
    """Puts an entry for each answer in place of `scene`, whose first steps are `ways`. Returns whether it could."""
    roles = [_role(draft, asking) for asking in askings]
    symptom = " ".join([*(say.data.get("text", "") for say in sight.text), *(each.whom for each in askings), *roles])
    answers = [f"{each.whom} {role} {each.answer}" for each, role in zip(askings, roles, strict=True)]
    if not (borne := bearings(symptom, answers, ways)):
        return False
    del draft.entries[scene.key]
    keys = [f"{scene.key} with {number}" for number in range(len(askings))]  # Each is also its codeword.
    backs = [
        Step(Say("back_to", whom=each.whom), Outcome(key), needs=(key,))
        for each, key in zip(askings, keys, strict=True)
    ]
    leave, borne_ways = turn(ONWARD, "withdraw"), list(zip(scene.steps, borne, strict=False))
    for way, (helper, is_plain) in borne_ways:
        if way.test:
            way.test = _eased(way.test, keys[helper])
        elif way.foe:
            way.foe = way.foe._replace(test=_eased(way.foe.test, keys[helper]))
        if is_plain and way.once:  # It is printed twice, and two boxes would give two tries.
            way.once, way.unless = False, (way.lose.to,)
            way.lose = way.lose._replace(gains=way.unless)
        if (failure := draft.entries.get(way.lose.to)) and failure.then == scene.key:
            failure.then = "" if is_plain else keys[helper]
            failure.steps += [*backs, leave] * is_plain
    sight.steps = []
    for own, other in ((0, 1), (1, 0)):
        words = Say("question", whom=askings[own].whom, role=roles[own], is_person=bool(people_among([askings[own]])))
        sight.steps.append(Step(words, Outcome(keys[own], gains=(keys[own],)), unless=(keys[other],)))
        words = Say("question_too", whom=askings[other].whom, is_person=bool(people_among([askings[other]])))
        too = Step(words, Outcome(keys[other], gains=(keys[other],)), cost=LOSSES["a day"], unless=(keys[other],))
        shown = [way for way, (helper, is_plain) in borne_ways if is_plain or helper == own]
        steps = [*shown, too, backs[other], *scene.steps[len(ways) :]]
        draft.add(keys[own], scene.story, [_reply(draft, askings[own])], steps, "")
    sight.steps += [Step(backs[0].say, backs[0].win, needs=tuple(keys)), leave]
    return True
