"""Replacing what is in a hex, or the ground under it."""

from kitgen.crawl.editing.succession import pass_on, release_part
from kitgen.crawl.editing.user_input import ANY
from kitgen.crawl.editing.withdrawal import Withdrawal
from kitgen.crawl.land.survey import mend_land
from kitgen.crawl.model.ground import Ground
from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.names import own_name, refresh_names
from kitgen.crawl.model.places import Settlement, Site, Size
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.repair import repair_ties
from kitgen.crawl.model.rules import WATER, discovery_grade
from kitgen.crawl.stocking.marking import marked
from kitgen.crawl.stocking.order import stock
from kitgen.crawl.stocking.settlements import fill_people, open_at_home
from kitgen.crawl.stocking.talk import Gossip
from kitgen.crawl.stocking.world import World
from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.rolltables.model import holds


def choose(hex: Hex, part: str, by_hand: bool) -> None:
    hex.by_hand = sorted({*hex.by_hand, part} if by_hand else set(hex.by_hand) - {part})


def _empty(campaign: Campaign, hex: Hex, size: Size | None = None, plot_can_stay: bool = False) -> Withdrawal:
    """Leaves what a person wrote, and an unwritten settlement if there is a `size`."""
    if hex.name:
        choose(hex, "name", True)
    name = own_name(hex) if "name" in hex.by_hand else ""
    release_part(campaign, hex, plot_can_stay)
    hex.settlement = Settlement(name=name, size=size) if size else None
    hex.site, hex.name, hex.foes = None, "" if size else name, []
    hex.text = hex.picture = hex.source = hex.when = hex.called = ""
    hex.rolls += 1
    return Withdrawal(campaign, hex.label)


def restock(campaign: Campaign, hex: Hex, kind: str = "", size: Size | None = None) -> None:
    """Gives a hex a new site of that `kind`, or a new settlement of that `size`, or else makes it wild."""
    had_site, had_town = bool(hex.site), bool(hex.settlement)
    gaps = _empty(campaign, hex, size, plot_can_stay=not (kind or size or campaign.is_water(hex)))
    if size and not had_town:
        lay_terrain(campaign, hex, hex.terrain)
    hex.site = Site(kind="", name="") if kind else None  # So that what needs a site there stays.
    repair_ties(campaign)
    if (had_site and not kind) or (had_town and not size):
        pass_on(campaign, hex, had_site)
    world = World(campaign)
    stock(world, [hex], [hex] if kind else [], {hex.label: kind} if kind not in ("", ANY) else {}, gaps.sign_hosts)
    gaps.fill(world)
    if hex.label == campaign.home:
        open_at_home(world)


def _is_stale(hex: Hex, tags: frozenset[str]) -> bool:
    """Whether a wild hex's text tells of ground that it does not have."""
    return not holds(hex.when, tags) or any(mark.kind not in tags for mark in marks_in(hex.text, "river", "road"))


def lay_terrain(campaign: Campaign, hex: Hex, terrain: str) -> None:
    """Rivers, roads and shores may change far off. A wild hex that told of them is left empty, to be written again."""
    ground = Ground(campaign)
    before = {other.label: ground.tags(other) for other in campaign.hexes}
    hex.terrain = terrain
    mend_land(campaign, hex.label)
    ground = Ground(campaign)
    for other in campaign.hexes:
        tags = ground.tags(other)
        if other is not hex and not other.place and tags != before[other.label] and _is_stale(other, tags):
            _empty(campaign, other)


def write_empty_hexes(campaign: Campaign) -> None:
    """Also names new regions and rivers, gives a new terrain its tables, and repairs every tie."""
    empty = [hex for hex in campaign.hexes if not (hex.place or hex.text)]
    for hexes in [[hex] for hex in empty] or [[]]:
        stock(World(campaign), hexes, [], {})
    refresh_names(campaign)


def change_terrain(campaign: Campaign, hex: Hex, terrain: str) -> None:
    """A site or settlement stays. A wild hex is written again, since its text tells of the ground."""
    was_water = campaign.is_water(hex)
    lay_terrain(campaign, hex, terrain)
    if site := hex.site:
        site.grade = discovery_grade(site.kind, campaign.like(terrain))
        if campaign.is_water(hex) and not was_water:
            world = World(campaign)
            site.setting = marked(curled(world.deal_row("Odd settings", world.tags(hex)).text))
        elif was_water and not campaign.is_water(hex):
            site.setting = ""
    elif not hex.settlement and not (
        hex.part and "land" in (tags := Ground(campaign).tags(hex)) and not _is_stale(hex, tags)
    ):
        _empty(campaign, hex)


def move_home(campaign: Campaign, hex: Hex) -> None:
    """Home has more people and more leads than other settlements, and the opening scene."""
    campaign.home = hex.label
    gossip = Gossip(world := World(campaign))
    fill_people(world, hex)
    gossip.fill_jobs([hex])
    gossip.finish()
    open_at_home(world)


def reroll(campaign: Campaign, hex: Hex) -> None:
    """A site, a settlement or a wild hex becomes another. On classic land the terrain's die is rolled again too."""
    if campaign.settings.land == "classic" and "terrain" not in hex.by_hand:
        fitting = [name for name in campaign.settings.terrains if not hex.settlement or campaign.like(name) != WATER]
        terrain = Stream(campaign.seed, "terrain again", hex.label, hex.rolls).pick(fitting or [hex.terrain])
        if terrain != hex.terrain:
            lay_terrain(campaign, hex, terrain)
    restock(campaign, hex, ANY if hex.site else "", hex.settlement.size if hex.settlement else None)
    write_empty_hexes(campaign)
