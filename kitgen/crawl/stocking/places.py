"""What sites and settlements have in common: their talk, and their solo scene."""

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.places import Asking, SoloScene, Way
from kitgen.crawl.model.threads import Tie, TieKind
from kitgen.crawl.stocking.marking import marked
from kitgen.crawl.stocking.telling import Telling
from kitgen.crawl.stories import words
from kitgen.crawl.stories.story import Line, slot_name

HOSTS: dict[TieKind, str] = {"sign": "", "job": "settlement", "rumour": "settlement", "roamer": ""}


def _untold(telling: Telling, kind: TieKind, text: str) -> Tie:
    """It is about the first place that it gives the way to."""
    ways = [mark.ref for mark in marks_in(text, "place") if mark.form == "way"]
    about = telling.hex.label if telling.hex.label in ways or not ways else ways[0]
    tie = Tie(kind=kind, at="", about=about, owner=telling.owner, text=text, at_needs=HOSTS[kind])
    telling.world.campaign.untold.append(tie)
    return tie


def write_talk(telling: Telling, lines: list[Line] | None = None) -> list[Tie]:
    """What other hexes may say of it. None says it yet."""
    talk = []
    for line in lines or telling.story.all("sign", "hook", "rumour", "lie", "roamer"):
        text, second, wants, foe = telling.parts(line, 4)
        if line.field == "roamer":
            telling.slots.at = ""
            tie = _untold(telling, "roamer", telling.with_subject(text, second, runs_on=True))
            tie.payoff, telling.slots.at = telling.say(wants), telling.hex.label
            tie.foes = (telling.foes_named(foe) if foe else telling.cast.foes)[:1]
        else:
            kind: TieKind = "sign" if line.field == "sign" else "job" if line.field == "hook" else "rumour"
            tie = _untold(telling, kind, telling.elsewhere(text))
            if line.field == "lie":
                tie.true, tie.truth = False, telling.elsewhere(second)
            else:
                tie.payoff = telling.say(second)
        talk.append(tie)
    return talk


def _way(telling: Telling, line: Line) -> Way:
    deed, test, risk, prize, success, failure = telling.parts(line, 6)
    say, means, items = telling.say, words.means(test), telling.cast.items
    prizes = [slot_name(word).casefold() for word in words.listed_words(prize)]
    return Way(
        deed=say(deed),
        test=marked(test) if means == "test" else "",
        success=say(success),
        failure=say(failure),
        means=means,
        risk=risk.casefold(),
        prize=[items[word].id if word in items else word for word in prizes if word in items or word in words.PRIZES],
    )


def short_way(telling: Telling, line: Line, risk: str = "", prize: tuple[str, ...] = ()) -> Way:
    deed, test, success, failure = map(telling.say, telling.parts(line, 4))
    return Way(deed=deed, test=test, success=success, failure=failure, risk=risk, prize=list(prize))


def solo_scene(telling: Telling, danger: str = "") -> SoloScene | None:
    """A `choice` risks what the `danger` does, but a lone hero, with nobody to drag them clear, is spared the worst."""
    story, people = telling.story, telling.cast.people
    risk = "heavy harm" if any(mark.ref != "light" for mark in marks_in(danger, "harm")[:1]) else "light harm"
    scene = SoloScene(text=telling.one("solo"), fact=telling.elsewhere(story.text("fact")), after=telling.one("after"))
    scene.ways = [_way(telling, line) for line in story.all("way")]
    scene.ways += [short_way(telling, line, risk, ("money",)) for line in story.all("choice")]
    for whom, answer in (telling.parts(line, 2) for line in story.all("ask")):
        person = people.get(slot_name(whom))
        is_slot = whom.rstrip("0123456789") in ("woman", "man")
        whom = mention(person) if person else telling.phrase(f"[{whom}]" if is_slot else whom)
        scene.askings.append(Asking(whom=whom, answer=telling.say(answer)))
    for deed, success in (telling.parts(line, 2) for line in story.all("better")[:1]):
        prize = list(dict.fromkeys(word for way in scene.ways for word in way.prize))
        prize = [word for word in prize if word != "half money" or "money" not in prize]
        scene.better = Way(deed=telling.say(deed), success=telling.say(success), means="free", prize=prize)
    return scene if scene != SoloScene() else None
