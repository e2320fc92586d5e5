"""A campaign as an Obsidian vault: a note for each entry, with the maps, the pictures and the rules of play."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from kitgen import __version__
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.index import index_lines
from kitgen.crawl.entries.chapters import REALM, TIMELINE, in_full
from kitgen.crawl.entries.model import Entry
from kitgen.crawl.entries.news import gm_news
from kitgen.crawl.entries.wording import Span
from kitgen.crawl.exchange.markdown import Writer, escaped
from kitgen.crawl.exchange.vault_rules import own_tables, rules_notes
from kitgen.crawl.model.grid import DIRECTIONS, neighbours
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.threads import PLOT
from kitgen.draw.drawing import WHITE, Drawing, Path
from kitgen.draw.svg import to_svg
from kitgen.english import capital
from kitgen.press import workers
from kitgen.press.commissions import Commission
from kitgen.press.documents import PrintOptions

LONGEST_NAME = 50
SCENE, PLAN, ART_SCALE = (340, 150), (340, 280), 1.5
START = "Start here"
CHAPTERS = {REALM: "The land", PLOT: "The mystery", TIMELINE: "Timeline"}


def _safe(name: str) -> str:
    """For a file name on any system, and for the inside of a wiki link."""
    return " ".join(re.sub(r"[^\w’ -]|_", " ", name.replace("'", "’")).split())[:LONGEST_NAME].strip()


def _path(entry: Entry, factions: list[str]) -> str:
    """With no extension. No two notes have the same file name, so links need no folder."""
    if hex := entry.hex:
        folder = "Settlements" if hex.settlement else "Sites" if hex.site else "Hexes"
        return f"{folder}/{hex.label} {_safe(entry.title or capital(hex.terrain))}".strip()
    if entry.key in factions:
        return f"Factions/F{factions.index(entry.key) + 1} {_safe(entry.title)}".strip()
    return CHAPTERS.get(entry.key) or f"Encounters/{_safe(entry.title)} encounters"


def _on_paper(art: Drawing) -> Drawing:
    """Larger for a screen, and on white, since Obsidian's own page may be black."""
    sheet = Drawing(art.width * ART_SCALE, art.height * ART_SCALE)
    sheet.shape(Path().rect(0, 0, sheet.width, sheet.height), fill=WHITE)
    sheet.place(art, scale=ART_SCALE)
    return sheet


def _svg(draw: Callable[[], Drawing], name: str) -> bytes:
    return to_svg(_on_paper(draw()), name)


def _list(items: list[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


class _Vault:
    def __init__(self, printing: Printing) -> None:
        self.printing, self.campaign, self.files = printing, printing.campaign, dict[str, bytes]()
        self.awaited: dict[str, Future[bytes]] = {}
        factions = [faction.id for faction in self.campaign.factions]
        self.paths = {key: _path(entry, factions) for key, entry in printing.entries.items()}
        self.writer = Writer(printing.wording, self._linked, line_end="\n")

    def link(self, key: str, words: str = "") -> str:
        name = self.paths[key].rpartition("/")[2]
        if words in ("", name):
            return f"[[{name}]]"
        # Nothing can be escaped inside a wiki link.
        return f"[[{name}|{words}]]" if escaped(words) == words else f"{escaped(words)} ([[{name}]])"

    def _linked(self, span: Span) -> str:
        key = span.ref
        if span.kind == "person" and (person := self.printing.wording.names.people.get(key)):
            key = person.at
        is_named = span.kind in ("place", "faction", "person") or span.text == key
        return self.link(key, span.text) if is_named and key in self.paths else escaped(span.text)

    def picture(self, name: str, art: Drawing) -> str:
        if isinstance(art, Commission) and art.facts is None:
            self.awaited[f"Pictures/{name}.svg"] = workers.submit(partial(_svg, art.draw, name))
        else:
            self.files[f"Pictures/{name}.svg"] = _svg(lambda: art, name)
        return f"![[{name}.svg]]"

    def note(self, path: str, blocks: list[str]) -> str:
        """Returns a link to it."""
        self.files[f"{path}.md"] = ("\n\n".join(filter(None, blocks)) + "\n").encode()
        return f"[[{path}]]"

    def _plans(self, entry: Entry, hex: Hex, name: str) -> Iterator[str]:
        art = self.printing.art
        for level in art.plan_levels(hex):
            yield self.picture(f"{name} plan {level + 1}", art.plan(hex, level)(*PLAN))
        if hex.settlement:
            places = art.landmarks(entry)
            yield self.picture(f"{name} plan", art.town(hex, places)(*PLAN))
            yield " · ".join(f"**{number}** {escaped(place)}" for number, place in enumerate(places, 1))

    def entry(self, entry: Entry) -> None:
        path, hex = self.paths[entry.key], entry.hex
        head, body, name = self.writer.head(entry), self.writer.body(entry), path.rpartition("/")[2]
        if hex:
            head += [self.picture(f"{name} picture", self.printing.art.scene(hex)(*SCENE))] if hex.place else []
            plans = list(self._plans(entry, hex, name))
            at = body.index("## Room 1") if "## Room 1" in body else len(body)
            body[at:at] = ["## Plan", *plans] if plans else []
            sides = zip(DIRECTIONS, map(self.campaign.by_cell.get, neighbours(hex.cell)), strict=True)
            body += ["## Next to it", _list([f"{capital(way)}: {self.link(to.label)}" for way, to in sides if to])]
        self.note(path, head + body)

    def _maps(self) -> list[str]:
        columns: dict[int, list[str]] = {}
        for hex in self.campaign.hexes:
            columns.setdefault(hex.col, []).append(self.link(hex.label, hex.label))
        gm, players = self.printing.gm_maps, self.printing.player_maps
        blocks = ["# Map", self.picture("Map picture", gm.whole())]
        blocks += ["## Hexes, by column", _list([" ".join(column) for column in columns.values()])]
        blocks += ["## Who holds what", self.picture("Factions picture", gm.faction_map(*PLAN))]
        blocks += ["## The players’ map", self.picture("Players map picture", players.whole())]
        for tie in (tie for tie in self.campaign.ties if tie.kind == "map"):
            blocks += ["## The treasure map", self.picture("Treasure map picture", gm.treasure_map(tie.about, *PLAN))]
        return blocks

    def _index(self) -> list[str]:
        people = {person.id: person.at for person in self.campaign.people if person.at}
        factions = {f"faction-{faction.id}": faction.id for faction in self.campaign.factions}
        lines = [
            (line, self.link(factions.get(line.anchor, line.label), line.label))
            for line in index_lines(self.campaign, people)
        ]
        items = [f"{'**' * x.is_place}{escaped(x.name)}{'**' * x.is_place} ({link})" for x, link in lines]
        return ["# Index", "Places and factions are in bold.", _list(items)]

    def write(self) -> dict[str, bytes]:
        printing, campaign = self.printing, self.campaign
        for entry in printing.entries.values():
            self.entry(entry)
        notes = {**rules_notes(printing), **own_tables(campaign), "Map": self._maps(), "Index": self._index()}
        if campaign.events:
            notes = {"The news": [self.writer.entry(gm_news(printing.wording)).strip()], **notes}
        chapters = [self.link(key) for key in (*CHAPTERS, campaign.home) if key in self.paths]
        chapters += [self.note(name, blocks) for name, blocks in notes.items()]
        about = (
            f"A hex crawl for {escaped(printing.wording.system.title)}. Everything here is for the game master alone, "
            f"except the players’ map. Quoted text is for reading aloud. A number such as {campaign.home} is a hex: "
            "its column, then its row."
        )
        blocks = [f"# {escaped(printing.title)}", f"> {escaped(campaign.realm.pitch)}", about, _list(chapters)]
        for folder in ("Factions", "Encounters"):
            keys = (key for key, path in self.paths.items() if path.startswith(f"{folder}/"))
            blocks += [f"## {folder}", _list(list(map(self.link, keys)))]
        self.note(START, [*blocks, f"Seed {escaped(campaign.seed)} · kitgen {__version__}"])
        return self.files | {path: picture.result() for path, picture in self.awaited.items()}


def vault(campaign: Campaign, options: PrintOptions) -> dict[str, bytes]:
    """Each file by its path. A brief book is written out in full, since a vault has no pages to save."""
    made = _Vault(Printing(in_full(campaign), options))
    try:
        with workers.watched():
            return made.write()
    finally:
        for picture in made.awaited.values():
            picture.cancel()
