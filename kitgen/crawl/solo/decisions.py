"""The rows of tables/solo that hold a scene and its options. tables/solo/wilds.md gives the form."""

from kitgen.crawl.model.marks import literal
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Hex
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import (
    ARMOUR,
    GUIDE,
    HORSE,
    NOTHING,
    TRAINING,
    Outcome,
    Say,
    Scene,
    Step,
    Test,
    fact,
    settled,
    told,
)
from kitgen.crawl.solo.rules import BAG, CHEST, COINS, PURSE, SUPPLIES
from kitgen.english import curled
from kitgen.rolltables.model import Row
from kitgen.systems.ruleset import APPROACHES, HARMS

OPTIONS, HUNTER = ("one", "two", "three"), "HUNTER"
PRIZES = {
    "coins": Outcome(silver=COINS),
    "purse": Outcome(silver=PURSE),
    "bag": Outcome(silver=BAG),
    "supplies": Outcome(food=SUPPLIES),
    "healing": Outcome(rest=True),
    "friend": Outcome(friends=1),
    "luck": Outcome(luck=1),
    "chest": Outcome(silver=CHEST),
    "cover": Outcome(alarm=-1),
    "deep cover": Outcome(alarm=-2),
    "renown": Outcome(renown=1),
    "glory": Outcome(renown=3),
    "shame": Outcome(renown=-2),
    **{gear: Outcome(gains=(gear,)) for gear in (HORSE, GUIDE, ARMOUR, TRAINING)},
}
LOSSES = {
    "a day": Outcome(days=1),
    "coins": Outcome(silver=-COINS),
    "purse": Outcome(silver=-PURSE),
    "food": Outcome(food=-3),
    "friend": Outcome(friends=-1),
    "luck": Outcome(luck=-1),
    "two days": Outcome(days=2),
    "bag": Outcome(silver=-BAG),
    "chest": Outcome(silver=-CHEST),
    "alarm": Outcome(alarm=1),
    "much alarm": Outcome(alarm=2),
    HORSE: Outcome(drops=HORSE),
    **{f"{harm} harm": Outcome(harm=harm) for harm in HARMS},
}


def together(*outcomes: Outcome) -> Outcome:
    """Of two that give an amount of the same thing, the later holds."""
    both = Outcome(**{name: value for each in outcomes for name, value in each._asdict().items() if value})
    return both._replace(gains=tuple(dict.fromkeys(gain for each in outcomes for gain in each.gains)))


def listed_in(cell: str) -> list[str]:
    return [word.strip() for word in cell.split(",") if word.strip(" -")]


def prose(cell: str) -> str:
    return literal(curled(cell))


def _option(draft: Draft, cell: str, hex: Hex, codeword: str) -> Step:
    deed, means, risk, prize, memory = [*(part.strip() for part in cell.split("::")), ""][:5]
    grade, _, approach = means.rpartition(" ")
    step = Step(Say("attempt", deed=prose(deed)), lose=together(*(LOSSES[word] for word in listed_in(risk))))
    if approach in APPROACHES:
        step.test = Test(grade, approach)
    else:
        step.cost = together(*(LOSSES[word] for word in listed_in(means)))
        step.needs = (step.cost.drops,) * bool(step.cost.drops)
    step.win = together(*(PRIZES[word] for word in listed_in(prize) if word != "lore"))
    if "lore" in listed_in(prize):
        label = draft.lore_near(hex)
        step.win = together(step.win, Outcome(fact(label)) if label else PRIZES["luck"])
        if label:
            step.say = Say("deed_for_lore", deed=prose(deed), place=mention(draft.hexes[label]))
            step.unless = (settled(label),)
    if memory:
        step.win = together(step.win, Outcome(gains=(codeword,)))
        draft.remember(codeword, Say("plain", text=prose(memory)))
    return step


def scene_of(draft: Draft, row: Row, hex: Hex, key: str, forced: bool = False) -> Scene:
    text, *cells = (row.cells.get(name, "").replace(HUNTER, draft.hunter.text) for name in ("text", *OPTIONS))
    steps = [_option(draft, cell, hex, f"deed {number} of {key}") for number, cell in enumerate(cells) if cell]
    return Scene(told(prose(text)), steps, forced)


def harm_or_a_day(harm: str) -> Outcome:
    """Light harm alone is slept off, so it is also heard of."""
    return NOTHING._replace(harm=harm, days=int(not harm), alarm=int(harm == "light"))
