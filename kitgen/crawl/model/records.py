"""What `campaign.json` holds. docs/campaign-format.md describes it for users."""

from functools import cached_property
from typing import Any, Literal

from msgspec import field

from kitgen.crawl.model.grid import Cell, neighbours
from kitgen.crawl.model.layers import Event, Written
from kitgen.crawl.model.places import Settlement, Site
from kitgen.crawl.model.plots import Faction, Mystery, Realm
from kitgen.crawl.model.print_choices import PrintChoices
from kitgen.crawl.model.rules import DEFAULT_TERRAINS, SITE_PERCENT, WATER
from kitgen.crawl.model.threads import Item, Person, Step, Tie
from kitgen.record import Marked, Record
from kitgen.systems.creatures import Creature

FORMAT = 2
Season = Literal["spring", "summer", "autumn", "winter"]
Tone = Literal["classic", "grim", "whimsical"]


class Hex(Record):
    label: str
    """Also the id of whatever place is there."""
    col: int
    row: int
    terrain: str
    height: int = 0
    sea: bool = False
    """Water that is not sea is a lake."""
    region: str = ""
    site: Site | None = None
    settlement: Settlement | None = None
    name: str = ""
    """Given by hand or by an imported map, where there is no site or settlement to bear it."""
    called: str = ""
    """What others call a wild hex of the plot, such as "the ferry"."""
    text: Marked = ""
    picture: str = ""
    """What its `text` says is to be seen, in the words for a site's."""
    foes: list[Creature] = []
    """Those that are not its site's."""
    source: str = ""
    when: str = ""
    """The ground that its story was written for."""
    part: str = ""
    """The part of the plot that its story is."""
    tier: int = 0
    """How far it lay from home when it was rolled, from 0 to 3."""
    written: Written | None = None
    note: str = ""
    by_hand: list[str] = []
    """Which of `name` and `terrain` a person chose, so that no later command replaces them."""
    explored: bool = False
    rolls: int = 0
    """How often it has been rolled again."""

    @property
    def cell(self) -> Cell:
        return self.col, self.row

    @property
    def place(self) -> Site | Settlement | None:
        return self.settlement or self.site


class River(Record):
    hexes: list[str]
    """Downstream. The last is water, a hex of the river that it joins, or on the map's edge."""
    name: str = ""
    leaves: str = ""
    """The label off the map that it flows on to, if it does."""


class Road(Record):
    hexes: list[str]
    name: str = ""


class Crossing(Record):
    hex: str
    kind: Literal["ford", "bridge"]


class Region(Record):
    """A stretch of one terrain. Its hexes carry its `id`."""

    id: str
    terrain: str
    name: str = ""
    culture: str = ""
    """The style of the names in it."""


class Encounter(Record):
    text: Marked
    wants: Marked = ""
    kind: str = ""
    """Empty for a user's row of no stated kind."""
    creature: str = ""
    """An id in the bestiary."""
    about: str = ""
    """The lair that it comes from."""
    owner: str = ""


class Day(Record):
    """A day's dice, rolled in advance."""

    weather: int
    lost: int
    encounter: int
    row: int


class OwnRow(Record):
    low: int
    high: int
    cells: dict[str, str]
    when: str = ""
    open_end: int = 0
    once: bool = False


class OwnTable(Record):
    """A user's table, saved so that the campaign can grow and print without the file."""

    title: str
    die: str
    rows: list[OwnRow]
    feeds: str = ""
    """The title of the bundled table that it adds to or replaces."""
    replaces: bool = False
    typeset: bool = False


class Settings(Record):
    cols: int = 10
    rows: int = 10
    land: Literal["natural", "classic", "imported"] = "natural"
    shape: str = ""
    terrains: list[str] = field(default_factory=lambda: list(DEFAULT_TERRAINS))
    own_terrains: dict[str, str] = {}
    """Users' terrains, each with the bundled one that it is drawn and travelled like."""
    density: int = SITE_PERCENT
    season: Season = "spring"
    tone: Tone = "classic"
    detail: Literal["brief", "full"] = "full"
    rules: str = "none"
    own_rules: str = ""
    """A user's rules file, when `rules` is `own`."""
    level: int = 1
    hex_miles: int = 0
    """0 for a day's walk."""
    solo: bool = False
    cards: bool = False
    show_terrain: bool = False
    """Whether the players' map shows all the terrain."""


class Campaign(Record, dict=True):
    format: int = FORMAT
    release: str = ""
    revision: int = 0
    """How many changes have been made since it was rolled."""
    seed: str = ""
    home: str = ""
    settings: Settings = field(default_factory=Settings)
    printing: PrintChoices | None = None
    realm: Realm = field(default_factory=Realm)
    landform: dict[str, int] = {}
    """What the land generator chose, so that new land goes on in the same way."""
    hexes: list[Hex] = []
    """By column, then by row."""
    regions: list[Region] = []
    rivers: list[River] = []
    roads: list[Road] = []
    boat_routes: list[Road] = []
    crossings: list[Crossing] = []
    factions: list[Faction] = []
    mystery: Mystery | None = None
    encounters: dict[str, list[Encounter]] = {}
    bestiary: list[Creature] = []
    weather: dict[str, dict[str, str]] = {}
    """By terrain, what each grade of weather is like."""
    calendar: list[Day] = []
    ties: list[Tie] = []
    rumours: list[Tie] = []
    """In the order of each settlement's table."""
    untold: list[Tie] = []
    """Signs, jobs, rumours and roamers that no hex tells yet, for later places to tell."""
    timeline: list[Step] = []
    people: list[Person] = []
    items: list[Item] = []
    day: int = 1
    events: list[Event] = []
    """What happened in play."""
    written: dict[str, Written] = {}
    """What the GM wrote over the realm, the mystery and, by id, each faction."""
    seals: dict[str, str] = {}
    """A digest of each story's words as kitgen left them, to notice changes by hand."""
    heroes: dict[str, list[dict[str, Any]]] = {}
    """By rule set."""
    own_tables: list[OwnTable] = []
    dealt: dict[str, int] = {}
    avoided: list[str] = []
    """The stories of other campaigns, which are dealt only when no other fits."""
    next_id: int = 1
    words: list[str] = []
    """The made-up names in use."""

    @cached_property
    def by_label(self) -> dict[str, Hex]:
        return {hex.label: hex for hex in self.hexes}

    @cached_property
    def by_cell(self) -> dict[Cell, Hex]:
        return {hex.cell: hex for hex in self.hexes}

    @property
    def clues(self) -> list[Tie]:
        return [clue for each in self.mystery.conclusions for clue in each.clues] if self.mystery else []

    def every_tie(self) -> list[Tie]:
        return [*self.ties, *self.rumours, *self.clues]

    def new_id(self, letter: str) -> str:
        """Never given twice, so that nothing new takes over the mentions of what is gone."""
        self.next_id += 1
        return f"{letter}{self.next_id - 1}"

    def add_hexes(self, hexes: list[Hex]) -> None:
        self.hexes = sorted(self.hexes + hexes, key=lambda hex: hex.cell)
        self.by_label.update({hex.label: hex for hex in hexes})
        self.by_cell.update({hex.cell: hex for hex in hexes})

    def beside(self, hex: Hex) -> list[Hex]:
        return [self.by_cell[cell] for cell in neighbours(hex.cell) if cell in self.by_cell]

    def like(self, terrain: str) -> str:
        """The bundled terrain whose rules and art a terrain uses."""
        return self.settings.own_terrains.get(terrain, terrain)

    def is_water(self, hex: Hex) -> bool:
        return self.like(hex.terrain) == WATER
