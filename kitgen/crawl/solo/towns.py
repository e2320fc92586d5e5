"""What a settlement has besides its story: beds, a market, an inn with its talk and jobs, and any faction's seat."""

from kitgen.crawl.model.marks import words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.places import Settlement
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.rules import PRICES
from kitgen.crawl.solo.decisions import LOSSES, PRIZES, listed_in, prose, together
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
    turn,
)
from kitgen.crawl.solo.reading import cues_met, sentences, silver_in
from kitgen.crawl.solo.retelling import gear_in
from kitgen.crawl.solo.rules import BAG, DRINKS, GEAR_PRICES, GIFT, OFFERING
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import Row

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
    steps = [
        Step(Say("rumour", text=tie.text), must=True, unless=(settled(tie.about),) * (tie.about in stories))
        for tie in rumours[:MOST_RUMOURS]
    ]
    for job in campaign.ties:
        if (job.kind, job.at) == ("job", label) and job.about in stories and draft.covers(job.text):
            closes = draft.closes.get(job.about, 0)
            work = Say("work", text=job.text)
            steps.append(Step(work, must=True, unless=(settled(job.about),), before_day=closes))
            pay = Outcome(silver=silver_in(job.text), friends=int(not silver_in(job.text)), gains=gear_in(job.text))
            name = mention(draft.hexes[job.about], "name")
            steps.append(Step(Say("claim_pay", name=name), pay, once=True, needs=(settled(job.about),)))
    about = dict.fromkeys(filter(None, (draft.lore_near(hex) for _ in range(TELLERS))))
    tellers = Scene([Say("tellers")], [_teller(draft, each) for each in about]) if about else None
    return draft.add(f"inn at {label}", label, text, steps, scene=tellers)


def _teller(draft: Draft, label: str) -> Step:
    words = Say("teller", place=mention(draft.hexes[label]))
    return Step(words, Outcome(fact(label)), cost=Outcome(silver=-DRINKS), unless=(settled(label),))


def tell_the_rest(draft: Draft) -> None:
    """A fact that nowhere else tells is heard at the nearest inn."""
    inns = [label for label, hex in draft.hexes.items() if hex.settlement]
    for label in [label for label, tellings in draft.lore.items() if not tellings]:
        near = draft.nearest([each for each in inns if each != label] or inns, draft.hexes[label])
        entry = draft.entries[f"inn at {near[0]}"] if near else draft.hub(draft.campaign.home)
        entry.scene = entry.scene or Scene([Say("tellers")], [])
        entry.scene.steps.append(_teller(draft, label))


def _boon(draft: Draft, faction: Faction) -> Row:
    """The nearest to what it offers the GM's party. No two factions have the same."""
    rows = list(bundled("solo")["Boons"].rows)
    for each in factions_of(draft):
        row = max(rows, key=lambda row: cues_met(row, each.offer))
        if each is faction:
            break
        rows.remove(row)
    return row


def _court(draft: Draft, faction: Faction, stories: set[str]) -> Step:
    """Only one can be joined, and that is noticed."""
    seat, boon = faction.seat, _boon(draft, faction)
    gift = together(*(PRIZES[word] for word in listed_in(boon.cells["prize"])))
    oath = [Say("oath", faction=faction, text=prose(boon.cells["given"]))]
    sworn = order(together(gift, Outcome(gains=(ally(faction),))))
    joined, noticed = Outcome(draft.add(f"oath to {faction.id}", seat, oath, sworn)), LOSSES["alarm"]
    wanted = next((label for label in (faction.wants, faction.holds) if label in stories), "")
    steps = [
        Step(Say("report"), joined, cost=noticed._replace(days=1), needs=(settled(wanted),))
        if wanted
        else Step(Say("win_over"), joined, Outcome(days=1), WINNING_OVER, cost=noticed, once=True),
        Step(Say("gift"), joined, cost=noticed._replace(silver=-GIFT)),
    ]
    place = mention(draft.hexes[wanted]) if wanted else ""
    # What is known of a leader in the plot may be a secret.
    leader = "" if faction.part else sentences(faction.leader_text)[0]
    text = [Say("court", faction=faction, leader=leader, place=place, boon=prose(boon.text))]
    draft.remember(ally(faction), Say("ally_after", faction=faction))
    key = draft.add(f"court of {faction.id}", seat, text, steps)
    return Step(Say("to_faction", name=faction.name), Outcome(key), unless=tuple(map(ally, factions_of(draft))))


def write_town(draft: Draft, hex: Hex, town: Settlement, stories: set[str]) -> None:
    """`stories` are the places that can be settled."""
    hub, prices, is_home = draft.hub(hex.label), PRICES | town.prices, hex.label == draft.campaign.home
    hub.steps += [
        Step(Say("bed"), Outcome(rest=True), cost=Outcome(silver=0 if is_home else -prices["bed"])),
        Step(Say("food"), Outcome(food=1), cost=Outcome(silver=-prices["food"])),
        turn(_inn(draft, hex, town, stories), "to_inn"),
        turn(_market(draft, town.size == "village" and not is_home), "to_market"),
        *(_court(draft, faction, stories) for faction in factions_of(draft) if faction.seat == hex.label),
    ]
