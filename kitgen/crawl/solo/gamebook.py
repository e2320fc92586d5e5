"""A campaign's gamebook: an entry for each hex, all that hangs from them, and the shuffle."""

from collections import defaultdict, deque

from msgspec.structs import replace

from kitgen.crawl.entries.standing import unplayed
from kitgen.crawl.model.edition import solo_game
from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.plots import Mystery
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.solo.days import plan_days
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.errands import Errand, choose_errands, far_end
from kitgen.crawl.solo.finale import Finale, drop_unused_ways_past, is_the_plots_own
from kitgen.crawl.solo.model import EPILOGUE, GEAR, START, Gamebook, Outcome, Passage, Say, Step, Talent, order, told
from kitgen.crawl.solo.places import PlaceStory, later_steps
from kitgen.crawl.solo.quest import write_quest
from kitgen.crawl.solo.reading import OFFERS, with_dice_rolled
from kitgen.crawl.solo.retelling import without_numbers
from kitgen.crawl.solo.rules import HEROES_OFFERED, MOST_PICTURES, OPENINGS_A_TALENT
from kitgen.crawl.solo.things import things_of
from kitgen.crawl.solo.towns import tell_the_rest, write_town
from kitgen.crawl.solo.wilds import Wilds
from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError
from kitgen.rolltables.library import bundled
from kitgen.systems.ruleset import rule_set

BOOK_LENGTH = 1 << 30
ENTRIES_A_SPREAD = 14


def _finds(draft: Draft, hex: Hex, errands: list[Errand]) -> str:
    """The entry for the errands that come of settling a place, if any do."""
    text, steps = [], []
    for errand in errands:
        if errand.tie.kind == "map":
            text.append(Say("treasure_map", label=errand.tie.about))
            steps += order(Outcome(gains=(errand.key,)))
        else:
            text.append(Say("plain", text=errand.text))
            steps.append(errand.taking(draft))
    return draft.add(f"finds at {hex.label}", hex.label, text, steps) if errands else ""


def _write_hexes(draft: Draft, stories: dict[str, PlaceStory], errands: list[Errand]) -> None:
    wilds, signs = Wilds(draft), [tie for tie in draft.campaign.ties if tie.kind == "sign" and tie.about in stories]
    for label, hex in draft.hexes.items():
        hub, own = draft.hub(label), [each for each in errands if each.tie.at == label and not each.tie.text]
        for step in later_steps(draft, hex, closing=False):
            step.unless = draft.put_right(label)
            hub.steps.append(step)
        if hex.written and hex.written.text:
            hub.text.append(Say("as_typed", text=hex.written.text))
        if label in stories:
            stories[label].write(_finds(draft, hex, own))
        elif not hex.place:
            wilds.write(hex, own)
        traces = [each for each in errands if each.tie.at == label and each.tie.text]
        plain = [
            tie.text for tie in signs if tie.at == label and draft.covers(tie.text) and not marks_in(tie.text, *OFFERS)
        ]
        hub.text += told(*([each.text for each in traces] or plain[:1]))
        hub.steps += [each.taking(draft) for each in traces]
    # An inn tells of other places' last days, so comes after them all.
    for hex in draft.hexes.values():
        if hex.settlement:
            write_town(draft, hex, hex.settlement, draft.stories)


def _open_to_talents(draft: Draft) -> None:
    """Each talent of each hero eases a few tests: some at places, and some in scenes that come on any route."""
    if not (name := solo_game(draft.campaign.settings)):
        return
    talents = [
        (approach, Talent(hero["name"], trait))
        for hero in draft.campaign.heroes.get(name, [])[:HEROES_OFFERED]
        for approach, trait in rule_set(name).talents(hero).items()
    ]
    places = [entry for key, entry in draft.entries.items() if key.startswith("scene at")]
    unavoidable = [
        entry
        for key, entry in draft.entries.items()
        if key.startswith("room") or (entry.scene and entry.scene.forced and not entry.exits)
    ]
    for entries in (places, unavoidable):
        steps = draft.stream.fork("talents").shuffled(step for entry in entries for step in entry.every_step)
        steps.sort(key=lambda step: bool(step.test and step.test.grade == "easy"))
        for approach, talent in talents * OPENINGS_A_TALENT:
            for step in steps:
                if step.test and step.test.approach == approach and not (step.test.talent or step.needs):
                    step.test = step.test._replace(talent=talent)
                    break


def _thin_pictures(draft: Draft) -> None:
    """The plot's places keep theirs, then the sites."""
    pictured = [(draft.hexes[entry.picture], entry) for entry in draft.entries.values() if entry.picture]
    for _, entry in sorted(pictured, key=lambda pair: (not pair[0].part, not pair[0].site))[MOST_PICTURES:]:
        entry.picture = ""


def _leave_rules_to_the_choices(draft: Draft) -> None:
    for entry in draft.entries.values():
        for say in entry.says():
            if "text" in say.data and say.words != "as_typed":
                say.data["text"] = without_numbers(with_dice_rolled(say.data["text"], draft.stream.fork(entry.key)))


def _away_from_home(mystery: Mystery, home: str) -> Mystery:
    """The first answer takes a journey, unless its only clues are at home."""
    first, *rest = mystery.conclusions
    abroad = [clue for clue in first.clues if clue.at != home]
    return replace(mystery, conclusions=[replace(first, clues=abroad or first.clues), *rest])


def _usable(steps: list[Step], gained: set[str]) -> list[Step]:
    """Orders first, and without any choice that needs what nothing gives."""
    usable = []
    for step in sorted(steps, key=lambda step: not step.must):
        any_of = tuple(each for each in step.needs_one_of if each in gained)
        if gained.issuperset(step.needs) and (any_of or not step.needs_one_of):
            step.needs_one_of = any_of
            usable.append(step)
    return usable


def _codewords(keys: set[str], stream: Stream) -> dict[str, str]:
    """In the order of the alphabet."""
    words = stream.shuffled(row.text.upper() for row in bundled("solo")["Codewords"].rows)
    named = {
        key: words[n % len(words)] + f"-{n // len(words) + 1}" * (n >= len(words)) for n, key in enumerate(sorted(keys))
    }
    return dict(sorted(named.items(), key=lambda pair: pair[1]))


def _shuffled(entries: list[Passage], stream: Stream) -> list[Passage]:
    """Each story is spaced evenly through the book, so that its entries do not share a spread."""
    stories: dict[str, list[Passage]] = defaultdict(list)
    for entry in entries:
        stories[entry.story].append(entry)
    places: dict[str, int] = {}
    for story, members in stories.items():
        draw, stride = stream.fork(story), BOOK_LENGTH // len(members)
        first = draw.below(stride)
        places |= {entry.key: first + turn * stride for turn, entry in enumerate(draw.shuffled(members))}
    waiting = deque(sorted(entries, key=lambda entry: (entry.key != START, places[entry.key])))
    order: list[Passage] = []
    while waiting:
        # Where chance has thinned the book, an entry waits until the last of its story is a spread behind.
        near = {entry.story for entry in order[-ENTRIES_A_SPREAD:]}
        place = next((place for place, entry in enumerate(waiting) if entry.story not in near), 0)
        order.append(waiting[place])
        del waiting[place]
    return order


def gamebook(campaign: Campaign) -> Gamebook:
    """It has the GM's own words, but begins on day 1, before anything that happened at their table."""
    campaign = unplayed(campaign)
    mystery = campaign.mystery and replace(
        campaign.mystery, conclusions=[each for each in campaign.mystery.conclusions if each.clues]
    )
    if not (mystery and mystery.endings and mystery.conclusions):
        raise KitgenError("The solo book needs a mystery with clues and endings. Restore it, or use --no-solo.")
    draft = Draft(campaign, _away_from_home(mystery, campaign.home))
    inside = mystery.heart if is_the_plots_own(draft.hexes[mystery.heart]) else ""
    stories = {label: PlaceStory(draft, hex) for label, hex in draft.hexes.items() if hex.place and label != inside}
    draft.stories.update(stories)
    draft.lore.update({label: 0 for label, story in stories.items() if story.has_fact})
    errands = choose_errands(draft)
    _write_hexes(draft, stories, errands)
    for errand in errands:
        if errand.tie.about != inside:
            draft.hub(errand.tie.about).steps.append(far_end(draft, errand))
    write_quest(draft, draft.stories)
    calendar = plan_days(draft)
    tell_the_rest(draft)
    Finale(draft).write([errand for errand in errands if errand.tie.about == inside])
    _open_to_talents(draft)
    _thin_pictures(draft)
    _leave_rules_to_the_choices(draft)
    gained = {gain for entry in draft.entries.values() for outcome in entry.outcomes() for gain in outcome.gains}
    for entry in draft.entries.values():
        entry.steps = _usable(entry.steps, gained)
    drop_unused_ways_past(draft)
    entries = _shuffled(list(draft.entries.values()), draft.stream.fork("order"))
    things = things_of(item for item in campaign.items if item.id in gained)
    codewords = _codewords(gained - things.keys() - set(GEAR), draft.stream.fork("codewords"))
    draft.entries[EPILOGUE].memories.sort(key=lambda step: codewords[step.needs[0]])
    return Gamebook(
        {entry.key: entry for entry in entries},
        {entry.key: number for number, entry in enumerate(entries, 1)},
        codewords,
        things,
        calendar,
        len(mystery.conclusions),
        frozenset(draft.hexes),
        draft.tuning,
    )
