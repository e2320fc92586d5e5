"""Draws one level of a site's plan, at the size that it is printed."""

from kitgen.crawl.model.plans import Plan, Room
from kitgen.crawl.plans.built import draw_building, draw_ship, draw_tower
from kitgen.crawl.plans.dressing import dress
from kitgen.crawl.plans.dug import draw_open, draw_underground
from kitgen.crawl.plans.furnishings import Furnisher
from kitgen.crawl.plans.grounds import draw_country
from kitgen.crawl.plans.lettering import draw_margins
from kitgen.crawl.plans.reading import people_in
from kitgen.crawl.plans.runs import draw_runs, label_secret_ways, trace_brook
from kitgen.crawl.plans.section import draw_section
from kitgen.crawl.plans.sheet import Sheet
from kitgen.crawl.plans.stamps import COLOUR, MONO
from kitgen.draw.drawing import Drawing, Path

FEET = 5
FORMS = {"building": draw_building, "tower": draw_tower, "ship": draw_ship, "side": draw_section}


def _whereabouts(rooms: list[Room], names: dict[str, str]) -> list[list[str]]:
    """The names of those in each room. One who is shown in several is in the last."""
    homes = {person: number for number, room in enumerate(rooms) for person in people_in(room) if person in names}
    return [[names[person] for person, home in homes.items() if home == at] for at in range(len(rooms))]


def _furnish(sheet: Sheet, ground: Drawing, people: list[list[str]]) -> None:
    furnishers = {room: Furnisher(sheet, room, ground) for room in sheet.boxes}
    brook = trace_brook(sheet)
    for furnisher in furnishers.values():
        furnisher.lay_ground()
    draw_runs(sheet, ground, {room: furnisher.covered for room, furnisher in furnishers.items()}, brook)
    for room, furnisher in furnishers.items():
        furnisher.furnish(people[room])
    for furnisher in furnishers.values():
        furnisher.letter()
    label_secret_ways(sheet)
    for furnisher in furnishers.values():
        if furnisher.paper == sheet.inks.floor:
            dress(furnisher.setter, set(furnisher.covered))


def draw_plan(
    plan: Plan,
    rooms: list[Room],
    level: int,
    width: float,
    height: float,
    colour: bool,
    terrain: str = "",
    names: dict[str, str] | None = None,
    picture: str = "",
) -> Drawing:
    """The box is in points. `terrain` chooses the country round a site, and `names` are its people's, by their ids.

    A building is drawn in the manner of the subject of its `picture`.
    """
    subject = picture.partition(",")[0].strip().lower()
    sheet, art = Sheet(plan, rooms, level, width, height, COLOUR if colour else MONO, subject), Drawing()
    if sheet.form == "open":
        draw_open(sheet, terrain)
    else:
        FORMS.get(sheet.form, draw_underground)(sheet)
    # Plans that were saved without a form have fewer, larger squares.
    draw_margins(sheet, 2 * FEET if sheet.form == "open" or not (plan.form or sheet.storeys) else FEET)
    ground = Drawing()
    _furnish(sheet, ground, _whereabouts(rooms, names or {}))
    draw_country(sheet, terrain)
    for layer in (sheet.under, sheet.dressing, ground, sheet.things, sheet.over):
        art.place(layer)

    drawing, origin = Drawing(width, height), sheet.on_paper(0j)
    drawing.place(art, origin.real, origin.imag, scale=sheet.square, clip=Path().rect(0, 0, width, height))
    drawing.marks += sheet.leaders.marks + sheet.lettering.marks
    return drawing
