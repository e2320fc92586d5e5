"""The GM's text, less what only a GM could rule on, and the rewards in it that have no mark."""

import re

from kitgen.crawl.model.marks import Mark, marks_in, with_marks_changed, words_of
from kitgen.crawl.solo.model import BOAT, GUIDE, HORSE, NOTHING, Outcome, Say, Test
from kitgen.crawl.solo.reading import OFFERS, places_in, sentences
from kitgen.crawl.solo.rules import SUPPLIES
from kitgen.english import capital

RULINGS = re.compile(
    r"\b(?:(?:dis)?advantage (?:on|to)|gives? (?:dis)?advantage|reaction rolls?|morale|the timeline|hex out)\b", re.I
)
TERMS = re.compile(r"\b(?:for \w+ (?:days?|weeks?|months?)|a (?:week|month)’s grace|once of each|takes \w+ people)\b")
GEAR_WORDS = {HORSE: "horse|mule|pony|mare", BOAT: "boat|punt|skiff|canoe|raft", GUIDE: "(?<=a )guide"}
GIVING = r"\b(?:gives?|lends?|offers?|builds?)\b"
FOOD = re.compile(rf"{GIVING}[^.;]{{0,40}}\b(?:mutton|food|cheeses?|bread|provisions|rations|meats?|board|ham|flour)\b")
OFFERING = re.compile(r"^(?:He|She|They) (?:gives?|offers?|pays?|sells?|lends?|trades?|will (?:give|pay|sell|lend))\b")
OWNED = r"\b(?:an?|the|his|her|their) (?:\w+ )?"
FEATS = {
    "Might": "main strength",
    "Agility": "agility",
    "Grit": "endurance",
    "Wits": "a clear head",
    "Sense": "a sharp eye",
    "Charm": "a ready tongue",
}
HURTS = {"light": "small hurts", "heavy": "real harm", "deadly": "grave harm"}
A_TEST, A_HARM = r"\[[^\]]*\]\((?:test|save):[^)]*\)", r"\[[^\]]*\]\(harm:\w+\)"
REWORDINGS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (rf"(?<=\)),? (?:or|against) {A_HARM}", ""),
        (rf"{A_TEST} away\b", "just out of reach"),
        (rf", {A_TEST}(?:,|(?=[.;]))| \((?:{A_TEST}|{A_HARM})\)", ""),
        (rf"(\bmakes [\w ]+) {A_TEST}", r"\1 easier"),
        (rf"\bis {A_HARM}", "hurts"),
        (rf"({A_TEST}) (?:for )?(?:each|a|per) (?:hex|round|turn)\b", r"\1"),
        (rf"\bis (?={A_TEST})", "calls for "),
        (rf"\bon (?={A_TEST})", "with "),
        (rf"\b(?:take|suffer)(s?) {A_HARM}", r"suffer\1"),
        (r"\b(?:does|deals) \[[^\]]*\]\(harm:deadly\)", "can kill"),
        (rf"\b(?:does|deals) {A_HARM}(?=[.,;])", "hurts"),
        (r"\b(?:does|deals) \[[^\]]*\]\(harm:light\)", "does harm"),
        (r"\ba round(?=[.,:;]| before\b)", "a moment"),
    )
]
DOING = re.compile(rf"(?:^|[.!?*] )(?!\w*thing)([A-Z][a-z]+ing\b[^.,;:\[]{{0,40}}?)(?:,| is| takes| needs) {A_TEST}")
TITLE = re.compile(r"\*\*(?:The |An? )?([^*]+)\.\*\* (.*)", re.S)
LEANING = re.compile(r"(?:He|She|It|They|His|Her|Its|Their)\b|[^.]*\bits?\b")
WORDS_OF_A_TALE = 5
FOR_ROUNDS = re.compile(r",? (?:for|in) (?:\[a round\]\(term:a round\)|\w+ rounds)")
CLAUSES = re.compile(r"(.*)(?:, and | until |, for |, so that )")
HOW_OFTEN = re.compile(r",? \b(?:once|twice) an? (?:day|week|night|month|year|fight),?|^Once an? \w+,? ")


def _gives(words: str, nouns: str) -> bool:
    """As in "gives ten silver and his canoe", but not "gives a purse for his boat" or "gives a horse healing"."""
    thing = rf"{OWNED}(?:{nouns})\b"
    given = rf"{GIVING}(?: you| \w+ rescuers|[^.;]{{1,30}} and)? {thing}(?=[.,;]| (?:to|for|and|as|free)\b)"
    return bool(re.search(rf"{given}|{thing} is the reward", words, re.I))


def gear_in(text: str) -> tuple[str, ...]:
    words = words_of(text)
    return tuple(gear for gear, nouns in GEAR_WORDS.items() if _gives(words, nouns))


def heals(text: str) -> bool:
    return any("healing" in mark.ref for mark in marks_in(text, "term"))


def food_in(text: str) -> int:
    return SUPPLIES * bool(FOOD.search(words_of(text)))


def gifts_in(text: str) -> Outcome:
    return Outcome(food=food_in(text), rest=heals(text), gains=gear_in(text))


def without_idle_offers(text: str, errands: list[str]) -> str:
    """Less any offer that has nothing which the book can give. `errands` are the places that it can send to."""

    def is_idle(sentence: str) -> bool:
        is_kept = marks_in(sentence, *OFFERS) or gifts_in(sentence) != NOTHING or set(places_in(sentence)) & {*errands}
        return bool(OFFERING.match(sentence)) and not is_kept

    return " ".join(each for each in sentences(text) if not is_idle(each)) or text


def without_rulings(text: str) -> str:
    """A text that is all rulings is left whole."""
    return " ".join(each for each in sentences(text) if not RULINGS.search(words_of(each))) or text


def without_terms(payoff: str) -> str:
    """Less any later sentence that promises a respite or the like, which only a GM could honour."""
    first, *rest = sentences(payoff)
    kept = [each for each in rest if marks_in(each, *OFFERS) or gifts_in(each) != NOTHING or not TERMS.search(each)]
    return " ".join([first, *kept])


def _in_words(mark: Mark) -> Mark | str:
    if mark.kind in ("test", "save"):
        words = FEATS.get(mark.form, "")
    elif mark.kind == "harm":
        words = HURTS.get(mark.ref, "")
    else:
        words = "healing" * (mark.kind == "term" and "healing" in mark.ref)
    return (capital(words) if mark.words[:1].isupper() else words) or mark


def without_numbers(text: str) -> str:
    """Only the choices give rules, so the story must not seem to give others."""
    for pattern, words in REWORDINGS if marks_in(text, "test", "save", "harm") else REWORDINGS[-1:]:
        text = pattern.sub(words, text)
    return with_marks_changed(text, _in_words)


def without_title(text: str) -> str:
    """A hex's title would read as an option. It stays, as a sentence, where the next words lean on it."""
    if not (found := TITLE.match(text)):
        return text
    title, rest = found.groups()
    return f"You come upon the {title[0].lower()}{title[1:]}. {rest}" if LEANING.match(rest) else rest


def daring(text: str, test: Test) -> Say:
    """The words for a text's test: its own, where it says "Catching them is a test"."""
    doing = DOING.search(text)
    return Say("dare", doing=doing[1][0].lower() + doing[1][1:] if doing else "", approach=test.approach)


def _before_its_numbers(sentence: str) -> str:
    """As many of its clauses as have no number or term of the game. A length of time is only left out."""
    sentence = FOR_ROUNDS.sub("", sentence)
    if not (rules := marks_in(sentence, "test", "save", "harm", "term", "dice")):
        return "" if RULINGS.search(sentence) else sentence
    clauses = CLAUSES.match(sentence.partition(str(rules[0]))[0])
    return f"{clauses[1]}." if clauses else ""


def tale_of(rule: str) -> str:
    """The first two full sentences of an item's rule, less the game's numbers."""
    plain = [each for each in map(_before_its_numbers, sentences(rule)) if len(each.split()) >= WORDS_OF_A_TALE]
    tale = (capital(HOW_OFTEN.sub("", each)) for each in plain[:2])
    return " ".join(each for each in tale if each != "It works.").replace("the hex", "the land")


def as_seen(room: str) -> str:
    """A room up to its test. The choices give that, and the GM's other ways past cannot be taken."""
    kept, is_past = [], False
    for sentence in sentences(without_rulings(room)):
        if rolls := marks_in(sentence, "test", "save"):
            is_past = True
            seen = sentence.partition(str(rolls[0]))[0].rpartition(": ")[0]
            kept += [f"{seen}."] * bool(seen)
        elif marks_in(sentence, "loot", "item") or not (is_past or _has_a_rule(sentence)):
            kept.append(sentence)
    return " ".join(kept) or room


def _has_a_rule(sentence: str) -> bool:
    return bool(marks_in(sentence, "term", "harm"))
