"""Draws one level of a site's plan, at the size that it is printed."""

from kitgen.crawl.model.plans import Plan, Room
from kitgen.crawl.plans.built import draw_building, draw_ship, draw_tower
from kitgen.crawl.plans.dug import draw_open, draw_underground
from kitgen.crawl.plans.furnishings import Furnisher
from kitgen.crawl.plans.grounds import draw_country
from kitgen.crawl.plans.lettering import draw_scale, label
from kitgen.crawl.plans.runs import draw_runs, label_secret_ways
from kitgen.crawl.plans.section import draw_section
from kitgen.crawl.plans.sheet import Sheet
from kitgen.crawl.plans.stamps import COLOUR, MONO
from kitgen.draw.drawing import Drawing, Path

FEET = 5
FORMS = {"building": draw_building, "tower": draw_tower, "ship": draw_ship, "side": draw_section}


def draw_plan(
    plan: Plan, rooms: list[Room], level: int, width: float, height: float, colour: bool, terrain: str = ""
) -> Drawing:
    """The box is in points. `terrain` chooses the country round a building or a site in the open air."""
    sheet, art = Sheet(plan, rooms, level, width, height, COLOUR if colour else MONO), Drawing()
    if sheet.form == "open":
        draw_open(sheet, terrain)
    else:
        FORMS.get(sheet.form, draw_underground)(sheet)
    # Plans that were saved without a form have fewer, larger squares.
    draw_scale(sheet, 2 * FEET if sheet.form == "open" or not (plan.form or sheet.storeys) else FEET)
    art.place(sheet.under)
    furnishers = {room: Furnisher(sheet, room, art) for room in sheet.boxes}
    for furnisher in furnishers.values():
        furnisher.lay_ground()
    draw_runs(sheet, art, {room: furnisher.covered for room, furnisher in furnishers.items()})
    for furnisher in furnishers.values():
        furnisher.furnish()
    for arrow in sheet.arrows:
        label(sheet, "way in", arrow, None)
    for furnisher in furnishers.values():
        furnisher.letter()
    label_secret_ways(sheet)
    for furnisher in furnishers.values():
        furnisher.dress()
    draw_country(sheet, terrain)
    art.place(sheet.over)

    drawing, origin = Drawing(width, height), sheet.on_paper(0j)
    drawing.place(art, origin.real, origin.imag, scale=sheet.square, clip=Path().rect(0, 0, width, height))
    drawing.marks += sheet.leaders.marks + sheet.lettering.marks
    return drawing
