"""What a settlement has besides its story: beds, a market, an inn with its talk and jobs, and any faction's seat."""

from kitgen.crawl.model.marks import first_ref, words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.places import Settlement
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.rules import PRICES
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import (
    BOAT,
    GEAR,
    GUIDE,
    HORSE,
    Outcome,
    Say,
    Scene,
    Step,
    Test,
    fact,
    order,
    settled,
    told,
    turn,
)
from kitgen.crawl.solo.reading import silver_in
from kitgen.crawl.solo.retelling import gear_in
from kitgen.crawl.solo.rules import BAG, GEAR_PRICES, GIFT, OFFERING

MOST_RUMOURS, TELLERS, MOST_FACTIONS = 3, 3, 3
WINNING_OVER = Test("very hard", "Charm")


def ally(faction: Faction) -> str:
    return f"ally {faction.id}"


def factions_of(draft: Draft) -> list[Faction]:
    """Those that can be called on, the plot's first."""
    seated = [each for each in draft.campaign.factions if (hex := draft.hexes.get(each.seat)) and hex.settlement]
    return sorted(seated, key=lambda faction: not faction.part)[:MOST_FACTIONS]


def _market(draft: Draft, is_small: bool) -> str:
    """Every market of a size is one entry."""
    has_water = any(map(draft.campaign.is_water, draft.hexes.values()))
    wares = [each for each in ((HORSE, GUIDE, BOAT) if is_small else GEAR) if each != BOAT or has_water]
    steps = [
        Step(Say("buy", gear=each), Outcome(gains=(each,)), cost=Outcome(silver=-GEAR_PRICES[each]), unless=(each,))
        for each in wares
    ]
    steps.append(Step(Say("false_word"), Outcome(alarm=-1), cost=Outcome(silver=-BAG)))
    if not is_small:
        steps.append(Step(Say("offering"), Outcome(luck=1), cost=Outcome(silver=-OFFERING), once=True))
    key = "stalls" if is_small else "market"
    return draft.add(key, key, [Say("wares", is_small=is_small)], steps)


def _inn(draft: Draft, hex: Hex, town: Settlement, stories: set[str]) -> str:
    campaign, label = draft.campaign, hex.label
    # Its name alone, since what an inn is known for is mostly a bargain that the book cannot strike.
    text = [Say("at_the_inn", name=words_of(town.inn).partition(". ")[0].rstrip("."))]
    rumours = [tie for tie in campaign.rumours if tie.at == label and draft.covers(tie.text)]
    text += [Say("rumour", text=tie.text) for tie in rumours[:MOST_RUMOURS]]
    steps = []
    for job in campaign.ties:
        if (job.kind, job.at) == ("job", label) and job.about in stories and draft.covers(job.text):
            text.append(Say("work", text=job.text, closes=draft.closes.get(job.about, 0)))
            pay = Outcome(silver=silver_in(job.text), friends=int(not silver_in(job.text)), gains=gear_in(job.text))
            name = mention(draft.hexes[job.about], "name")
            steps.append(Step(Say("claim_pay", name=name), pay, once=True, needs=(settled(job.about),)))
    about = dict.fromkeys(filter(None, (draft.lore_near(hex) for _ in range(TELLERS))))
    tellers = Scene([Say("tellers")], [_teller(draft, each) for each in about]) if about else None
    return draft.add(f"inn at {label}", label, text, steps, scene=tellers)


def _teller(draft: Draft, label: str) -> Step:
    return turn(fact(label), "teller", place=mention(draft.hexes[label]))


def tell_the_rest(draft: Draft) -> None:
    """A fact that nowhere else tells is heard at the nearest inn."""
    inns = [label for label, hex in draft.hexes.items() if hex.settlement]
    for label in [label for label, tellings in draft.lore.items() if not tellings]:
        near = draft.nearest([each for each in inns if each != label] or inns, draft.hexes[label])
        entry = draft.entries[f"inn at {near[0]}"] if near else draft.hub(draft.campaign.home)
        entry.scene = entry.scene or Scene([Say("tellers")], [])
        entry.scene.steps.append(_teller(draft, label))


def _court(draft: Draft, faction: Faction, stories: set[str]) -> Step:
    """To side with one is to lose its rival."""
    rivals = [
        each
        for each in factions_of(draft)
        if each is not faction
        and (first_ref(faction.rival, "faction") == each.id or first_ref(each.rival, "faction") == faction.id)
    ]
    seat, sworn = faction.seat, Outcome(gains=(ally(faction),))
    friends = Outcome(draft.add(f"oath to {faction.id}", seat, [Say("oath", faction=faction)], order(sworn)))
    wanted = next((label for label in (faction.wants, faction.holds) if label in stories), "")
    steps = [
        Step(Say("report"), friends, needs=(settled(wanted),))
        if wanted
        else Step(Say("win_over"), friends, Outcome(days=1), WINNING_OVER, once=True),
        Step(Say("gift"), friends, cost=Outcome(silver=-GIFT)),
    ]
    place = mention(draft.hexes[wanted]) if wanted else ""
    text = [Say("court", faction=faction, place=place, rivals=[each.name for each in rivals])]
    draft.remember(ally(faction), Say("ally_after", name=faction.name, rivals=[each.name for each in rivals]))
    key = draft.add(f"court of {faction.id}", seat, text, steps)
    return Step(Say("to_faction", name=faction.name), Outcome(key), unless=tuple(map(ally, (faction, *rivals))))


def write_town(draft: Draft, hex: Hex, town: Settlement, stories: set[str]) -> None:
    """`stories` are the places that can be settled."""
    hub, prices, is_home = draft.hub(hex.label), PRICES | town.prices, hex.label == draft.campaign.home
    hub.text[1:1] = told(town.look)
    hub.steps += [
        Step(Say("bed"), Outcome(rest=True), cost=Outcome(silver=0 if is_home else -prices["bed"])),
        Step(Say("food"), Outcome(food=1), cost=Outcome(silver=-prices["food"])),
        turn(_inn(draft, hex, town, stories), "to_inn"),
        turn(_market(draft, town.size == "village" and not is_home), "to_market"),
        *(_court(draft, faction, stories) for faction in factions_of(draft) if faction.seat == hex.label),
    ]
