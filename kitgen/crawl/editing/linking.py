"""A GM's words as marked text: names and hexes follow renames, and tests and foes take the game's numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from kitgen.crawl.editing.own_markdown import Runs
from kitgen.crawl.entries.lines import NUMBER_APPEARING
from kitgen.crawl.entries.wording import DEAD, Wording
from kitgen.crawl.model.grid import LABEL
from kitgen.crawl.model.marks import BOLD, ITALIC, Mark, marks_in
from kitgen.crawl.model.names import own_name
from kitgen.crawl.model.records import Hex
from kitgen.crawl.stocking.marking import marked
from kitgen.crawl.stories.words import NUMBER, TRAITS, traits
from kitgen.english import capital, with_article
from kitgen.systems.creatures import Creature
from kitgen.systems.ruleset import HARMS, Rank

IN_NUMBERS = ("creature", "test", "save", "harm", "price", "loot", "dice", "term", "cue")
STATE = "(?:ruined|cleared)"
AFTER_A_NAME = rf"(?: \((?P<at>{LABEL})(?P<way>, [\w -]+ hex(?:es)? [a-z-]+)?(?:, {STATE})?\)| \({STATE}\)|{DEAD})?"
STAT_LINE = re.compile(
    rf"\s*(?P<rank>{'|'.join(get_args(Rank))})\b(?P<traits>[^:.]*)(?:: *(?P<attack>[^,.(]+)(?P<more>[^.]*))?(?:\.|$)",
    re.I,
)
FILLER = {*HARMS, "harm", "of", "them", "armour", "as", "hard", "no", "and", "in"}


def _names(wording: Wording) -> Iterator[Mark]:
    campaign, ground = wording.campaign, wording.names.ground
    firsts = Counter(person.name.partition(" ")[0] for person in campaign.people)
    for person in campaign.people:
        first = Mark("person", person.id, "first", person.name)
        if firsts[wording.names.of(first)] == 1:
            yield first._replace(words=wording.names.of(first))
        yield first._replace(form="")
    yield from (Mark("realm", field, words=getattr(campaign.realm, field)) for field in ("name", "ancients", "fall"))
    yield from (Mark("item", item.id, words=item.name) for item in campaign.items)
    yield from (Mark("faction", faction.id, words=faction.name) for faction in campaign.factions)
    yield from (Mark("region", hex.label, words=ground.regions[hex.region].name) for hex in campaign.hexes)
    for kind, lines in (("river", ground.rivers), ("road", ground.roads)):
        dry = (label for label in lines if not campaign.is_water(campaign.by_label[label]))
        yield from (Mark(kind, label, words=lines[label].name) for label in dry)
    yield from (Mark("place", hex.label, words=own_name(hex)) for hex in campaign.hexes)


class Linker:
    """`reader` is the hex whose entry it is."""

    def __init__(self, wording: Wording, reader: Hex | None, typed: str) -> None:
        self.wording, self.reader, typed = wording, reader, typed.replace("'", "’")
        spellings = ((words, mark) for mark in _names(wording) for words in (mark.words, capital(mark.words)))
        self._names = {words.replace("'", "’"): mark for words, mark in spellings if words}
        self._names = {words: mark for words, mark in self._names.items() if words.split()[-1] in typed}

    def _carried_over(self, rolled: Iterable[str]) -> dict[str, Mark]:
        """The marks of the line that was rewritten, by the words that the game gave them."""
        found = {}
        for text in rolled:
            spans = (span for span in self.wording.spans(text, self.reader) if span.kind in IN_NUMBERS)
            for mark, span in zip(marks_in(text, *IN_NUMBERS), spans, strict=True):
                bare = re.sub(r"(?i)^an? ", "", mark.words)
                found[span.text] = mark if mark.kind == "term" else mark._replace(words=bare)
                if bare != mark.words and mark.kind != "term":
                    found[with_article(span.text)] = mark
        return found

    def _linked(self, match: re.Match[str], known: dict[str, Mark], typed: str) -> str:
        if label := match["label"]:
            return str(Mark("place", label, "hex", label)) if label in self.wording.campaign.by_label else label
        mark, after, play = known[match["name"]], typed[match.end("name") : match.end()], self.wording.play
        if mark.kind == "place":
            is_numbered = match["at"] == mark.ref and not (self.reader and self.reader.label == mark.ref)
            mark = mark._replace(form="name" if not is_numbered else "way" if match["way"] and self.reader else "")
            after = "" if is_numbered or (not match["at"] and mark.ref in play.states) else after
        after = after.removeprefix(DEAD) if mark.ref in play.dead else after
        return str(mark) + self._words(after, {})

    def _words(self, typed: str, known: dict[str, Mark]) -> str:
        names = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
        pattern = rf"(?<!\w)(?:(?P<name>{names})(?!\w){AFTER_A_NAME}|(?<![.,/-])(?P<label>{LABEL})(?!\w| silver))"
        done, text = 0, ""
        for match in re.finditer(pattern, typed.replace("'", "’")):
            text += marked(typed[done : match.start()]) + self._linked(match, known, typed)
            done = match.end()
        return text + marked(typed[done:])

    def text(self, runs: Runs, rolled: Iterable[str] = ()) -> str:
        known, text = self._carried_over(rolled) | self._names, ""
        for run in runs:
            opens = BOLD * run.is_bold + ITALIC * run.is_italic
            text += opens + self._words(run.text, known) + ITALIC * run.is_italic + BOLD * run.is_bold
        return text

    def foe(self, runs: Runs) -> Creature | None:
        """From a name in bold, a rank and any traits, such as "**Troll.** Strong brute, large: club."."""
        if len(runs) < 2 or not runs[0].is_bold or not (line := STAT_LINE.match(runs[1].text)):
            return None
        name, *number = NUMBER_APPEARING.split(runs[0].text.rstrip(". :"))
        words = re.findall(r"[\w+]+", " ".join([line["traits"], line["more"] or "", *number]).casefold())
        words = [word for word in words if word not in FILLER]
        if not all(word in TRAITS or NUMBER.fullmatch(word) for word in words):
            return None
        rest = (runs[1]._replace(text=runs[1].text[line.end() :]), *runs[2:])
        return Creature(
            name=self.text((runs[0]._replace(text=name, is_bold=False),)),
            rank=next(rank for rank in get_args(Rank) if rank == line["rank"].casefold()),
            text=self.text(tuple(run._replace(is_italic=False) for run in rest)).strip(),
            attack=(line["attack"] or "").strip(),
            tier=self.reader.tier if self.reader else 0,
            **traits(",".join(words)),
        )
