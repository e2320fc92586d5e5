"""Each terrain's encounters and weather, the bestiary, and the calendar's dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.crawl.model.marks import first_ref, without_bearings, words_of
from kitgen.crawl.model.records import Day, Encounter, Hex
from kitgen.crawl.model.rules import CALENDAR_DAYS, ENCOUNTER_DIE, ENCOUNTER_KINDS, WEATHER
from kitgen.crawl.model.site_kinds import kind_of
from kitgen.crawl.model.threads import PLOT
from kitgen.crawl.stocking.hosts import can_pay_off
from kitgen.crawl.stocking.own_tables import ANY_TERRAIN
from kitgen.crawl.stocking.telling import Telling, pointer_in, story_of
from kitgen.crawl.stocking.world import World, cell
from kitgen.crawl.stories.story import Line
from kitgen.english import capital
from kitgen.rolltables.model import Row, holds, title_key
from kitgen.systems.creatures import Creature

BESTIARY_COLUMNS = ("name", "rank", "text", "traits", "attack", "power")
MOST_PLOT_ROWS = 3
PATROL = "faction patrol"


def _kind_of(row: Row) -> str:
    stated = cell(row, "kind").casefold()
    return next((kind for number, kind in enumerate(ENCOUNTER_KINDS, 1) if stated in (str(number), kind)), "")


def _rows(world: World, terrain: str) -> list[Row]:
    tags = world.ground.terrain_tags(terrain)
    own = world.rows(f"{terrain} encounters", tags) if terrain in world.campaign.settings.own_terrains else []
    title, general = f"{world.campaign.like(terrain)} encounters", world.rows(ANY_TERRAIN, tags)
    if own and title_key(f"{terrain} encounters") in world.replaced:
        return own + general
    if general and title_key(ANY_TERRAIN) in world.replaced:
        return own + [row for row in world.rows(title, tags) if row.id in world.own_ids] + general
    return own + (world.rows(title, tags) or world.library[title].rows) + general


def bestiary_creature(telling: Telling, name: str) -> list[Creature]:
    """The creature of that name, if there is one."""
    rows = [row for row in telling.world.library["Bestiary"].rows if cell(row, "name") == name][:1] if name else []
    cells = [[row.text if column == "text" else cell(row, column) for column in BESTIARY_COLUMNS] for row in rows]
    return [telling.creature(Line("foe", " :: ".join(each), place=f"In the bestiary's {name!r}")) for each in cells]


def _note(world: World, creatures: Sequence[Creature]) -> str:
    """Puts the first in the bestiary, and gives its id there."""
    bestiary = world.campaign.bestiary
    for creature in creatures[:1]:
        if known := next((each for each in bestiary if (each.name, each.rank) == (creature.name, creature.rank)), None):
            return known.id
        bestiary.append(replace(creature, tier=0))
        bestiary.sort(key=lambda creature: words_of(creature.name))
        return creature.id
    return ""


def _roamer(world: World, hexes: list[Hex], kind: str) -> Encounter | None:
    """The occupants of a lair or camp in this terrain, abroad."""
    lairs = {hex.label for hex in hexes if hex.site and kind_of(hex.site.kind).roams_as == kind}
    for tie in world.campaign.untold if lairs else []:
        if tie.kind == "roamer" and tie.about in lairs:
            world.campaign.untold.remove(tie)
            text, creature = without_bearings(tie.text), _note(world, tie.foes)
            return Encounter(
                text=text, wants=tie.payoff, kind=kind, about=tie.about, owner=tie.owner, creature=creature
            )
    return None


def _said(telling: Telling, subject: str, rest: str, wants: str) -> Encounter:
    at, telling.slots.at = telling.slots.at, ""
    telling.slots.tier = 0
    text, wants = telling.with_subject(subject, rest, runs_on=True), capital(telling.say(wants))
    telling.slots.at = at
    return Encounter(text=without_bearings(capital(text)), wants=without_bearings(wants), owner=telling.owner)


def _write(world: World, terrain: str, hexes: list[Hex], number: int, rows: list[Row]) -> Encounter:
    stream = world.stream.fork("encounter", terrain, number)
    hex = stream.pick(hexes)
    able = [row for row in rows if not (slot := pointer_in(row)) or can_pay_off(world, hex, slot)]
    row = world.deal(able or rows)
    telling = Telling(world, hex, stream, story_of(row, "text"), world.campaign.new_id("e"))
    met = _said(telling, *telling.parts(telling.story.lines[0], 3))
    patrol = [
        each.member for each in world.campaign.factions if each.member and each.id == first_ref(met.text, "faction")
    ]
    foes = bestiary_creature(telling, cell(row, "creature")) or patrol * (_kind_of(row) == PATROL)
    met.kind, met.creature = _kind_of(row), _note(world, foes)
    for tie in telling.tie_up():
        tie.label = f"{terrain} encounter {number + 1}"
    return met


def roll_encounter(world: World, terrain: str, hexes: list[Hex], number: int) -> Encounter:
    """Row `number`, from 0, of the table for `hexes`."""
    kind, rows = ENCOUNTER_KINDS[number], _rows(world, terrain)
    fitting = [row for row in rows if _kind_of(row) == kind] or rows
    is_own = any(row.id in world.own_ids for row in fitting)
    return (not is_own and _roamer(world, hexes, kind)) or _write(world, terrain, hexes, number, fitting)


def _table(world: World, terrain: str, hexes: list[Hex], of_plot: dict[int, Encounter]) -> list[Encounter]:
    """A user's rows of no stated kind take the first places, in their own order; a long table yields twelve."""
    rows = _rows(world, terrain)
    unsorted, general = (
        [row for row in rows if not _kind_of(row)],
        world.rows(ANY_TERRAIN, world.ground.terrain_tags(terrain)),
    )
    shuffled = sorted(world.stream.fork("twelve", terrain).shuffled(unsorted), key=lambda row: row in general)
    chosen = sorted(shuffled[:ENCOUNTER_DIE], key=lambda row: (row in general, row.low))
    own = [_write(world, terrain, hexes, number, [row]) for number, row in enumerate(chosen)]
    taken = {_kind_of(row) for row in rows if row.id in world.own_ids}
    is_replaced = all(row.id in world.own_ids for row in rows)
    return own + [
        (not is_replaced and kind not in taken and of_plot.get(number)) or roll_encounter(world, terrain, hexes, number)
        for number, kind in list(enumerate(ENCOUNTER_KINDS))[len(own) :]
    ]


def _plot_rows(plot: Telling, terrains: Sequence[str]) -> dict[str, dict[int, Encounter]]:
    """Each goes to one table: of those that it suits, the emptiest, and then the commonest terrain."""
    world, rows = plot.world, {terrain: dict[int, Encounter]() for terrain in terrains}
    hexes = [hex.terrain for hex in world.around(world.home, 6)]
    for when, kind, foe, *text in (plot.parts(line, 6) for line in plot.story.all("encounter")):
        suited = [
            terrain
            for terrain, table in rows.items()
            if holds(when, world.ground.terrain_tags(terrain))
            and int(kind) - 1 not in table
            and len(table) < MOST_PLOT_ROWS
        ]
        if suited:
            foes, met = plot.foes_named(foe), _said(plot, *text)
            met.kind, met.owner = ENCOUNTER_KINDS[int(kind) - 1], PLOT
            met.creature = _note(world, foes)
            rows[min(suited, key=lambda each: (len(rows[each]), -hexes.count(each)))][int(kind) - 1] = met
    return rows


def _weather(world: World, terrain: str) -> dict[str, str]:
    rows = world.rows("Weather descriptions", world.ground.terrain_tags(terrain))
    return {grade: next((row.text for row in rows if cell(row, "grade") == grade), grade) for grade in WEATHER}


def fill_terrain_tables(world: World, plot: Telling | None = None) -> None:
    """For each terrain that has none yet."""
    campaign = world.campaign
    terrains = dict.fromkeys([*campaign.settings.terrains, *(hex.terrain for hex in campaign.hexes)])
    new = [terrain for terrain in terrains if terrain not in campaign.encounters]
    of_plot = _plot_rows(plot, new) if plot else {}
    for terrain in new:
        hexes = [hex for hex in campaign.hexes if hex.terrain == terrain] or [world.home]
        campaign.encounters[terrain] = _table(world, terrain, hexes, of_plot.get(terrain, {}))
        campaign.weather[terrain] = _weather(world, terrain)


def roll_calendar(world: World) -> None:
    die = world.stream.fork("calendar").die
    world.campaign.calendar = [
        Day(weather=die(6), lost=die(6), encounter=die(ENCOUNTER_DIE), row=die(ENCOUNTER_DIE))
        for _ in range(CALENDAR_DAYS)
    ]
