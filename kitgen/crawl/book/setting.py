"""An entry's rows as measured blocks."""

from dataclasses import replace

from markupsafe import Markup

from kitgen.crawl.book.blocks import Block, Frame, height_of, stacked
from kitgen.crawl.book.cues import with_cues
from kitgen.crawl.book.easing import NBSP, eased, unbroken
from kitgen.crawl.book.own_words import set_out
from kitgen.crawl.book.paragraphs import Paragraph, abreast, broken, width_of
from kitgen.crawl.book.runs import HEX_ID, Run, hex_run, html_of, pin_run, runs_of
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.marks import marks_in, subject_of
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.rules import RUMOUR_DIE
from kitgen.english import capital
from kitgen.press.documents import Art

GUTTER, NUMBER_GUTTER, BAR, LABEL_ROOM = 6, 2.05, 1.05, 4.7
DATE_HANG, JOB_HANG, GAP, SMALL_GAP, WIDE_GAP = 3.7, 1.25, 0.16, 0.1, 0.28
TAG_HEIGHT, MARK_HANG = 1.55, 1.4
INSET = 0.25
"""Keeps text from the right edge of a tint."""
TIE_HANG, MOST_TIES, LEAST_SAVING = 6.1, 5, 2
TIE_CUES = ("From", "Faction", "Errand", "Answer")
PINNED = ("here", "inn")
MARKS = {
    **{"here": "here", "truth": "truth", "danger": "danger", "trouble": "danger", "reward": "reward"},
    **{"items": "reward", "living": "trade", "inn": "inn", "prices": "prices", "jobs": "job", "later": "time"},
    **{"foes": "foes", "ties": "ties", "lead": "sign", "find": "way", "dilemma": "fork", "endings": "fork"},
    **{"villain": "crown", "finale": "crown", "heart": "key", "doom": "time", "weather": "rain", "omen": "talk"},
    **{"finds": "clue", "rumours": "talk", "changed": "time", "home": "inn", "letter": "job"},
}
SHORT_LABELS = {
    "Treasure": "Reward",
    "The last scene": "Last scene",
    "It ends at": "Ends at",
    "If nobody acts": "Doom",
    "Relations": "Stance",
}
SPACE = Run(" ")


def cue_mark(cue: str) -> str:
    return "clue" if cue.startswith("Clue") else "time" if cue.startswith("Day") else "sign"


def _parted(paragraphs: list[Paragraph], lines: list[Line], gap: float) -> list[Paragraph]:
    """What the GM set out has its own spacing."""
    return [each if line.form else replace(each, before=gap) for each, line in zip(paragraphs, lines, strict=True)]


class Setter:
    def __init__(self, wording: Wording, frame: Frame, is_tight: bool = False) -> None:
        """A tight one gives dates no column of their own, and runs a foe's habit on from its figures."""
        self.wording, self.frame, self.is_tight = wording, frame, is_tight

    def text(self, text: str, reader: Hex | None = None, opens: bool = True) -> Markup:
        """Marked text as HTML, for a template that lets WeasyPrint break its lines."""
        return html_of(runs_of(self.wording, text, reader, opens=opens))

    def words(self, runs: list[Run], indent: float = 0, kind: str = "") -> Paragraph:
        return Paragraph(broken(runs, self.frame.width - indent, kind), kind)

    def prose(self, runs: list[Run], indent: float = 0, kind: str = "") -> Paragraph:
        return Paragraph(broken(runs, self.frame.width - indent, kind, is_prose=True), kind)

    def paragraph(
        self, entry: Entry, line: Line, indent: float, kind: str = "", lead: tuple[Run, ...] = ()
    ) -> Paragraph:
        """An aside has a line of its own, if that takes no more room. A foe's has, unless room is short."""
        runs = [*lead, *runs_of(self.wording, line.text, entry.hex)]
        aside = runs_of(self.wording, line.aside, entry.hex, "i")
        ways = [[*runs, Run(gap), *aside] for gap in ("\n", " ")] if aside else [runs]
        paragraph = self.prose(ways[0], indent, kind)
        if aside and len(paragraph.lines) > 2 and (self.is_tight or not kind):
            paragraph = min(paragraph, self.prose(ways[1], indent, kind), key=lambda each: len(each.lines))
        if line.form and (line.form != "paragraph" or not aside):
            paragraph = set_out(self.wording, entry, line, ways[-1], self.frame.width - indent, kind)
        return self._named(paragraph, entry, line.text + line.aside, line.person)

    def run_on(self, entry: Entry, cued: list[tuple[list[Run], Line]], indent: float, kind: str = "") -> Paragraph:
        """Several lines in one paragraph, each after its cue."""
        runs: list[Run] = []
        for cue, line in cued:
            aside = runs_of(self.wording, line.aside, entry.hex, "i")
            runs += [*cue, SPACE, *runs_of(self.wording, line.text, entry.hex), SPACE, *aside, SPACE]
        person = next((line.person for _, line in cued if line.person), "")
        return self._named(self.prose(runs, indent, kind), entry, "".join(x.text + x.aside for _, x in cued), person)

    @staticmethod
    def _named(paragraph: Paragraph, entry: Entry, text: str, described: str) -> Paragraph:
        paragraph.people = {mark.ref: False for mark in marks_in(text, "person")}
        paragraph.people |= {described: True} if described else {}
        if paragraph.people:
            paragraph.id = f"who-{entry.key.replace(' ', '-')}"
        return paragraph

    def note(self, entry: Entry, line: Line, indent: float, kind: str = "") -> Paragraph:
        """A line that opens with its cue, if it has one."""
        if not line.cue or line.form == "item":
            return self.paragraph(entry, line, indent, kind)
        mark = "ties" if line.hex or line.cue.startswith(TIE_CUES) else cue_mark(line.cue)
        cue = Run(line.cue, "day" if mark == "time" else "cue")
        lead = (cue, SPACE, hex_run(line.hex), Run(f"{NBSP} ")) if line.hex else (cue, SPACE)
        return self.marked(entry, line, indent, mark, kind, lead)

    def marked(self, entry: Entry, line: Line, indent: float, mark: str, kind: str, lead: tuple[Run, ...]) -> Paragraph:
        """Its mark hangs to the left of its lines."""
        paragraph = self.paragraph(entry, line, indent + MARK_HANG, kind, lead)
        return replace(paragraph, cue=[Run("\u200b", "cue", mark)], hang=MARK_HANG, before=SMALL_GAP)

    def hung(self, entry: Entry, line: Line, indent: float, hang: float, cue: list[Run], kind: str = "") -> Paragraph:
        if not cue or line.form == "item":
            return self.paragraph(entry, line, indent, kind)
        hang = max(hang, sum(width_of(run, kind) for run in cue) + 0.3)
        return replace(self.paragraph(entry, line, indent + hang, kind), cue=cue, hang=hang)

    def in_columns(self, items: list[list[list[Run]]], widths: tuple[float, ...], across: int) -> list[Paragraph]:
        """Small type, to be read down each column. An item has a cell for each of `widths`."""
        depth, rows = -(-len(items) // across), []
        blank: list[list[Run]] = [[] for _ in widths]
        for number in range(depth):
            cells = [
                (room, self.words(runs, self.frame.width - room + 0.3, "small"))
                for item in [*items[number::depth], *[blank] * across][:across]
                for room, runs in zip(widths, item, strict=True)
            ]
            rows.append(abreast(cells))
        return rows

    def subhead(self, title: str, aside: str = "", **more: object) -> Block:
        paragraph = self.words([Run(title), Run(f"\u2002{aside}" * bool(aside), "beside")], kind="subhead")
        return replace(Block("subhead", [paragraph], keep=True), **more)  # type: ignore[arg-type]

    def view(self, art: Art, caption: str, label: str = "") -> Block:
        """A picture for whatever room is left on a page. `label` is the hex that it shows."""
        words = [Run(f"{caption}{NBSP * bool(label)}"), *[hex_run(label)] * bool(label)]
        return Block("picture", [self.words(words, kind="ground")], art=art)

    def labelled(self, label: str, mark: str, paragraphs: list[Paragraph], kind: str = "row") -> Block:
        label = SHORT_LABELS.get(label, label)
        lines = broken([Run(label, "tab")], LABEL_ROOM)
        label = "\n".join("".join(run.text for run in line.runs) for line in lines)
        return Block(kind, paragraphs, label, mark, least=1.21 * len(lines) if len(lines) > 1 else 0)

    def rolls(self, entry: Entry, lines: list[Line], is_rumour: bool = False) -> list[Block]:
        blocks = []
        for number, line in enumerate(line._replace(form=None) if line.cue else line for line in lines):
            paragraph = self.paragraph(entry, line._replace(aside="") if is_rumour else line, NUMBER_GUTTER + INSET)
            if is_rumour and line.aside:
                said, truth = (
                    runs_of(self.wording, *each) for each in ((line.text, entry.hex), (line.aside, entry.hex, "i"))
                )
                paragraph.lines = self.prose(
                    [*said, SPACE, Run("False", "false"), Run(NBSP), *truth], NUMBER_GUTTER + INSET
                ).lines
                paragraph.people |= self.paragraph(entry, line, NUMBER_GUTTER).people
            is_last = number == len(lines) - 1
            blocks.append(Block("roll", [paragraph], line.cue, keep=not is_last, data={"tinted": number % 2}))
        return blocks

    def _ties(self, entry: Entry, row: Row) -> list[Block]:
        """A labelled row, or a ruled section with their cues in the gutter: if they are many, or it saves room."""
        cues = [[Run(line.cue, "tab"), *([SPACE, hex_run(line.hex)] if line.hex else [])] for line in row.lines]

        def hung(indent: float, hang: float) -> list[Paragraph]:
            cued = zip(row.lines, cues, strict=True)
            return _parted([self.hung(entry, line, indent, hang, cue, "small") for line, cue in cued], row.lines, GAP)

        labelled = [self.labelled(row.label, MARKS[row.key], hung(GUTTER, TIE_HANG))]
        head = self.subhead(row.label, "what awaits a party that comes with a lead")
        ties = hung(0, GUTTER + 0.3)
        section = [head, *(Block("ties", [tie], keep=tie is not ties[-1]) for tie in ties)]
        is_shorter = height_of(section) + LEAST_SAVING * (not self.is_tight) < height_of(labelled)
        return section if is_shorter or (len(row.lines) > MOST_TIES and not self.is_tight) else labelled

    def _foes(self, entry: Entry, row: Row) -> Block:
        """An encounter's have the number of their row."""
        lines, indent = list(map(unbroken, row.lines)), GUTTER + INSET
        foes = [self.paragraph(entry, x, indent, "small", (Run(x.cue, "face"), SPACE) * bool(x.cue)) for x in lines]
        return self.labelled(
            row.label, MARKS[row.key], _parted(foes, lines, GAP if self.is_tight else WIDE_GAP), "foes"
        )

    def _dated(self, entry: Entry, lines: list[Line]) -> list[Paragraph]:
        cues = [[Run(line.cue, "b"), *[SPACE, hex_run(line.hex)] * bool(line.hex)] * bool(line.cue) for line in lines]
        if (self.is_tight or len(lines) == 1) and not any(line.form for line in lines):
            leads = [(*cue, Run(f"{NBSP} ")) if cue else () for cue in cues]
            dated = [self.paragraph(entry, x, GUTTER, "", lead) for x, lead in zip(lines, leads, strict=True)]
        else:
            dated = [self.hung(entry, x, GUTTER, DATE_HANG, cue) for x, cue in zip(lines, cues, strict=True)]
        return _parted(dated, lines, SMALL_GAP)

    def row(self, entry: Entry, row: Row) -> list[Block]:
        key, mark = row.key, MARKS.get(row.key, "quill")
        lines = eased(key, [with_cues(entry, key, line) for line in row.lines])
        if key.startswith("own") or (lines[0].form and not row.label):
            return [
                *[self.subhead(row.label), Block("gap", least=0.3, keep=True)] * bool(row.label),
                Block("prose", [self.note(entry, line, 0) for line in lines]),
            ]
        if key in ("look", "opening"):
            return [Block("aloud", [self.paragraph(entry, line, BAR, "aloud") for line in lines])]
        if key == "history":
            return [Block("prose", [self.paragraph(entry, line, 0)]) for line in lines]
        if key == "finds":
            return [
                self.labelled(line.cue or "Found", cue_mark(line.cue), [self.paragraph(entry, line, GUTTER)])
                for line in lines
            ]
        if key == "rumours":
            die = f"d{RUMOUR_DIE}, one a night" + "; roll again on a missing face" * (len(lines) < RUMOUR_DIE)
            return [self.subhead(row.label, die), *self.rolls(entry, lines, is_rumour=True)]
        if key == "wandering":
            how = (
                f"1-in-6 every twenty minutes, then d{len(lines)}" if len(lines) > 1 else "1-in-6 every twenty minutes"
            )
            return [self.subhead(row.label, how), *self.rolls(entry, lines)]
        if key.startswith("room "):
            return [Block("room", [self.note(entry, line, NUMBER_GUTTER) for line in lines], key.split()[1])]
        if key == "ties" and all(line.cue for line in lines):
            return self._ties(entry, row)
        if key == "find" and not any(line.form for line in lines):
            return [self.labelled(row.label, mark, [self.run_on(entry, [([], line) for line in lines], GUTTER)])]
        if key == "foes":
            return [self._foes(entry, row)]
        if any(line.cue and line.form != "item" for line in lines):
            return [self.labelled(row.label, mark, self._dated(entry, lines))]
        kind, box = "small" * (key == "weather"), [Run("\u200b", "box", "box")] * (key == "jobs")
        paragraphs = [self.hung(entry, line, GUTTER, JOB_HANG, box, kind) for line in lines]
        return [self.labelled(row.label, mark, _parted(paragraphs, lines, GAP if self.is_tight else WIDE_GAP))]

    def pinned(self, entry: Entry, row: Row, places: list[str]) -> list[Block]:
        """Each line that opens with one of the `places` of a town's plan has its number there."""
        if any(line.form or line.cue for line in row.lines):
            return self.row(entry, row)
        paragraphs = []
        for line in row.lines:
            subject = self.wording.plain(subject_of(line.text)).rstrip(".").casefold()
            pins = [pin_run(n) for n, place in enumerate(places, 1) if subject and subject == place.casefold()]
            lead = (pins[0], SPACE) if pins else ()
            paragraphs.append(self.paragraph(entry, with_cues(entry, row.key, line), GUTTER, "", lead))
        gap = GAP if self.is_tight else WIDE_GAP
        return [self.labelled(row.label, MARKS[row.key], _parted(paragraphs, row.lines, gap))]

    def rows(self, entry: Entry, rows: list[Row], places: list[str] | None = None) -> list[Block]:
        """`places` are those that a plan beside them numbers."""
        name = " ".join(filter(None, (entry.hex.label if entry.hex else "", entry.title)))
        sets = (self.pinned(entry, x, places) if places and x.key in PINNED else self.row(entry, x) for x in rows)
        return [replace(block, of=name) for blocks in sets for block in blocks]

    def wild(self, entry: Entry) -> Block:
        """A hex with no site or settlement, all in one block."""
        assert entry.hex
        paragraphs, label = [], entry.hex.label
        for row in entry.rows:
            if row.label and row.lines[0].form and row.key not in ("note", "foes"):
                paragraphs.append(replace(self.words([Run(row.label, "cue", "quill")], GUTTER), before=GAP))
            for line in row.lines:
                if row.key == "note":
                    paragraphs.append(self.marked(entry, line, GUTTER, "quill", "", (Run("Note", "cue"), SPACE)))
                elif row.key == "foes":
                    foe = self.marked(entry, unbroken(line), GUTTER + INSET, "foes", "small", ())
                    paragraphs.append(replace(foe, is_tinted=True, before=2 * GAP))
                elif entry.title and not paragraphs and not line.cue and line.form in (None, "paragraph"):
                    paragraphs.append(self.paragraph(entry, line, GUTTER, "", (Run(f"{entry.title}. ", "b"),)))
                else:
                    note = self.note(entry, line, GUTTER, "small" * (row.key == "ties"))
                    paragraphs.append(replace(note, before=SMALL_GAP) if line.person and not line.form else note)
        if entry.title and not (paragraphs and paragraphs[0].text.startswith(entry.title[:8])):
            paragraphs.insert(0, self.words([Run(f"{entry.title}.", "b")], GUTTER))
        ground = self.words([Run(entry.facts[0])], self.frame.width - GUTTER + 1, "ground")
        least = TAG_HEIGHT + ground.height
        return Block(
            "wild", paragraphs, label, least=least, hex=label, id=HEX_ID + label, of=label, data={"ground": ground}
        )

    def title(self, title: str, kind: str, facts: str = "", label: str = "") -> Block:
        """The kind and facts stand to its right, or under it if it is long."""
        tag = (max(GUTTER, width_of(Run(label, "b")) * 1.5 + 2.4)) * bool(label)
        beside = max(width_of(Run(kind, "tab")) * 1.1, width_of(Run(facts, "i"), "small")) + 0.8
        block = Block("title", label=label, keep=True, data={"kind": kind, "facts": facts, "tag": tag})
        for size in ("title", "short-title"):
            if len((name := self.words([Run(title)], tag + beside, size)).lines) == 1:
                return replace(block, paragraphs=[name], least=2.8)
        return self.narrow_title(block, title, 0)

    def narrow_title(self, block: Block, title: str, indent: float) -> Block:
        name = self.words([Run(title)], block.data["tag"] + indent, "short-title")
        if len(name.lines) > 1:
            name = self.words([Run(title)], block.data["tag"] + indent, "long-title")
        facts = [Run(block.data["kind"], "cue"), Run(f" · {block.data['facts']}" * bool(block.data["facts"]), "i")]
        under = self.words(facts, indent, "small")
        least = max(2.4, name.height) + 0.2 + stacked([under]) + 0.3
        return replace(block, paragraphs=[name], least=least, data={**block.data, "under": under})

    def heading(self, entry: Entry) -> Block:
        label = entry.hex.label if entry.hex else ""
        block = self.title(entry.title, capital(entry.kind), " · ".join(entry.facts), label)
        return replace(block, hex=label, id=HEX_ID + label if label else "", bookmark=f"{label} {entry.title}".strip())

    def whole(self, entry: Entry) -> list[Block]:
        """Any entry, with no pictures."""
        if entry.hex and not entry.hex.place:
            return [self.wild(entry)]
        return [self.heading(entry), *self.rows(entry, entry.rows)]
