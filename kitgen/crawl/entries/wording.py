"""Marked text in today's names, the true bearings and the chosen game's numbers."""

import re
from typing import NamedTuple

from kitgen.crawl.entries.play import Play
from kitgen.crawl.entries.standing import standing
from kitgen.crawl.model.marks import NAMES, Mark, pieces, words_of
from kitgen.crawl.model.names import Names, way
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.english import capital, with_article
from kitgen.systems.system import System, load_system

OPENS_A_SENTENCE = re.compile(r"""(?:^|[.!?]["'”’)]* +|\n)["“‘]?$""")
AN_ARTICLE = re.compile(r"an? ", re.I)
DEAD = "†"
DISCOVERY = "discovery"
"""The form of the test that finds a site."""
UNMARKED = "unmarked"
"""The form of a name that is printed as ordinary words."""
BEFORE_A_TEST, AFTER_A_TEST = 60, 40
"""The letters round a test that a game may pick its skill by."""


class Span(NamedTuple):
    """A run of words. `kind` is `text`, the kind of the mark that it comes from, or what follows a place's
    name: `hex` for its number, `way` for its bearing, and `state` for what has become of it."""

    kind: str
    text: str
    ref: str = ""
    is_bold: bool = False
    is_italic: bool = False


def bracketed(spans: list[Span]) -> list[Span]:
    """For running text with no type of its own for a hex's number: that and the way there go in brackets."""
    done: list[Span] = []
    for span in spans:
        if span.kind in ("way", "state"):
            done[-1] = done[-1]._replace(text=f"{done[-1].text[:-1]}, {span.text})")
        elif span.kind == "hex" and done[1:] and (done[-2].kind, done[-2].ref) == ("place", span.ref):
            done.append(span._replace(text=f"({span.text})"))
        else:
            done.append(span)
    return done


def system_of(campaign: Campaign) -> System:
    return load_system(campaign.settings.rules, campaign.settings.own_rules)


class Wording:
    """Make another after the campaign changes. `system` is for printing in another game than the campaign's.

    Its `campaign` is that as it stands, with the GM's words and the events of play laid over it.
    """

    def __init__(self, campaign: Campaign, system: System | None = None) -> None:
        self.campaign = campaign = standing(campaign)
        self.names, self.play = Names(campaign), Play(campaign)
        self.system, self.level = system or system_of(campaign), campaign.settings.level

    def _in_numbers(self, mark: Mark, tier: int, before: str, after: str) -> str:
        system, level = self.system, self.level
        if mark.form == DISCOVERY:
            return system.discovery(mark.ref, level)
        if mark.kind in ("test", "save"):
            return (system.test if mark.kind == "test" else system.save)(mark.ref, mark.form, level, before + after)
        if mark.kind == "harm":
            return system.harm(mark.ref, level, tier)
        if mark.kind == "loot":
            return system.treasure(int(mark.ref), level, int(mark.form or 0))
        if mark.kind == "term":
            return system.term(mark.ref, level, before)
        return system.price(mark.ref) if mark.kind == "price" else mark.words

    def spans(self, text: str, reader: Hex | None = None, opens: bool = True) -> list[Span]:
        """`reader` is the hex where it is read. Unless it `opens` a sentence, it is given no capital."""
        spans: list[Span] = []
        is_bold, is_italic, so_far = False, False, "" if opens else "…"
        parts, located = pieces(text), set[tuple[str, str]]()
        for number, piece in enumerate(parts):
            if isinstance(piece, str):
                new = [Span("text", piece)]
            elif piece.kind == "bold":
                is_bold, new = not is_bold, []
            elif piece.kind == "italic":
                is_italic, new = not is_italic, []
            else:
                after = next((each for each in parts[number + 1 : number + 2] if isinstance(each, str)), "")
                if piece.kind == "place" and piece.form in ("", "way"):  # Where it lies is said once.
                    was_given = (piece.ref, piece.form) in located and self._has_name(piece.ref)
                    located |= {(piece.ref, piece.form), (piece.ref, "")}
                    piece = piece._replace(form="name") if was_given else piece
                new = self._of_mark(piece, reader, so_far[-BEFORE_A_TEST:].rpartition(". ")[2], after[:AFTER_A_TEST])
                if OPENS_A_SENTENCE.search(so_far[-6:]):
                    new[0] = new[0]._replace(text=capital(new[0].text))
            spans += [Span(*span[:3], is_bold, is_italic) for span in new] if is_bold or is_italic else new
            so_far = so_far[-BEFORE_A_TEST:] + "".join(span.text for span in new)
        return spans

    def _has_name(self, label: str) -> bool:
        return bool((hex := self.campaign.by_label.get(label)) and hex.place)

    def _of_mark(self, mark: Mark, reader: Hex | None, before: str, after: str) -> list[Span]:
        if mark.kind == "place" and (hex := self.campaign.by_label.get(mark.ref)):
            name, number = Span("place", self.names.of(mark), hex.label), Span("hex", hex.label, hex.label)
            if mark.form == "hex":
                return [number]
            if reader and hex.label == reader.label:
                return [name]
            state = self.play.states.get(hex.label) if mark.form != "was" else ""
            if mark.form == "name":
                return [name, *[Span("text", f" ({state})")] * bool(state)]
            ways = [Span("way", way(reader, hex), hex.label)] if reader and mark.form == "way" else []
            return [name, Span("text", " "), number, *ways, *([Span("state", state)] if state else [])]
        if mark.kind in NAMES:
            is_dead = mark.kind == "person" and mark.ref in self.play.dead and mark.form != "was"
            kind = "text" if mark.form == UNMARKED else mark.kind
            return [Span(kind, self.names.of(mark) + DEAD * is_dead, mark.ref)]
        words = self._in_numbers(mark, reader.tier if reader else 0, before, after)
        article = (
            with_article(words).removesuffix(words) if AN_ARTICLE.match(mark.words) and mark.kind != "term" else ""
        )
        return [*[Span("text", article)] * bool(article), Span(mark.kind, words, mark.ref)]

    def plain(self, text: str, reader: Hex | None = None, opens: bool = True) -> str:
        """A place reads "Saltby (0404)", or "Saltby (0404, two hexes north)"."""
        if "](" not in text:
            return words_of(text)
        return "".join(span.text for span in bracketed(self.spans(text, reader, opens)))
