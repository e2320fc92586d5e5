"""Villages, towns and cities."""

from kitgen.crawl.model.places import Settlement
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.rules import PRICES, SETTLEMENT_SIZES, TERRAINS
from kitgen.crawl.stocking.hosts import can_pay_off
from kitgen.crawl.stocking.places import solo_scene, write_talk
from kitgen.crawl.stocking.telling import Telling, pointer_in, story_of
from kitgen.crawl.stocking.wilds import stated_picture
from kitgen.crawl.stocking.world import World, cell
from kitgen.crawl.stories import words
from kitgen.rolltables.model import Row

MORE_PEOPLE = {"village": 0, "town": 1, "city": 1}
MORE_PEOPLE_AT_HOME = 1
SCARCE_ON = 5


def _prices(world: World, hex: Hex, size: str) -> dict[str, int]:
    """What the land is short of costs more, as do beds in a city and arrows in a village."""
    terrain, tags = TERRAINS[world.campaign.like(hex.terrain)], world.tags(hex)
    extra = {
        "food": int(terrain.food_on >= SCARCE_ON),
        "water": int(terrain.water_on >= SCARCE_ON and "river" not in tags),
        "ammunition": int(size == "village"),
        "bed": {"village": -1, "town": 0, "city": 2}[size],
        "guide": terrain.lost_on,
    }
    afloat = "shore" in tags or "river" in tags
    return {item: price + extra.get(item, 0) for item, price in PRICES.items() if item != "boat" or afloat}


def _dealt(world: World, hex: Hex, title: str) -> Row:
    rows = world.rows(title, world.tags(hex)) or world.library[title].rows
    open_slots = {slot for slot in set(map(pointer_in, rows)) if not slot or can_pay_off(world, hex, slot)}
    return world.deal(world.fresh([row for row in rows if pointer_in(row) in open_slots]) or rows)


def _row_at(world: World, hex: Hex, title: str, field: str, number: int = 0, row: Row | None = None) -> Telling:
    row = row or _dealt(world, hex, title)
    return Telling(world, hex, world.stream_for(f"{title} {number}", hex), story_of(row, field))


def line(world: World, hex: Hex, title: str, row: Row | None = None) -> str:
    """A row of a plain table, as a story of its own. If none is given, one is dealt."""
    telling = _row_at(world, hex, title, "text", row=row)
    text = telling.headed("text")
    telling.tie_up()
    return text


def open_at_home(world: World) -> None:
    """An opening scene that belongs to no plot."""
    realm, row = world.campaign.realm, _dealt(world, world.home, "Openings")
    realm.opening = line(world, world.home, "Openings", row)
    realm.opening_picture = stated_picture(cell(row, "picture"))


def fill_people(world: World, hex: Hex) -> None:
    town = hex.settlement
    assert town
    wanted = 2 + (MORE_PEOPLE_AT_HOME if hex is world.home else MORE_PEOPLE[town.size])
    for number in range(sum(each.at == hex.label and each.is_described for each in world.campaign.people), wanted):
        telling = _row_at(world, hex, "Townsfolk", "person", number)
        telling.introduce()
        telling.describe()
        telling.tie_up()


def found_settlement(world: World, hex: Hex) -> Telling:
    assert hex.settlement
    story = world.deal_at(hex, world.stories("settlement", world.tags(hex)))
    telling = Telling(world, hex, world.stream_for("settlement", hex), world.variant_of(story))
    hex.settlement.source, hex.settlement.variant = story.id, telling.story.name
    return telling


def write_settlement(telling: Telling, town: Settlement) -> None:
    """Its story alone: `furnish` adds what every settlement has."""
    subject, *touches = words.picture(telling.story.text("picture") or town.size).split(", ")
    town.picture = ", ".join([town.size if subject in SETTLEMENT_SIZES else subject, *touches])
    telling.hex.foes += telling.foes()
    telling.describe()
    town.sights = [*map(telling.plain, words.sights(telling.story.text("sights")))]
    town.look, town.living, town.trouble = telling.one("look"), telling.headed("living"), telling.headed("trouble")
    town.job, town.later = telling.one("job"), telling.one("later")
    telling.dates()
    telling.tie_up()
    write_talk(telling)
    town.solo = solo_scene(telling)


def furnish(world: World, hex: Hex) -> None:
    town = hex.settlement
    assert town
    town.inn, town.ware = line(world, hex, "Inns"), line(world, hex, "Wares")
    town.prices = _prices(world, hex, town.size)
    fill_people(world, hex)
