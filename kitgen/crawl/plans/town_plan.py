"""Draws the plan of a settlement."""

from kitgen.crawl.plans.town_buildings import dry_streets, fortify, pave, raise_houses, raise_landmarks
from kitgen.crawl.plans.town_country import flood, plant, plough
from kitgen.crawl.plans.town_lettering import Letterer, Names
from kitgen.crawl.plans.town_reading import Character
from kitgen.crawl.plans.town_sights import Sightseer
from kitgen.crawl.plans.town_site import BUILDS, PLAIN, RIVER_REACH, Street, TownSite
from kitgen.crawl.plans.town_stamps import COLOUR, MONO
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, Drawing, Path

FRAME = 1.2
NAMELESS = Names()


def draw_town(
    name: str,
    size: str,
    places: list[str],
    width: float,
    height: float,
    *,
    river: list[int],
    shore: list[int],
    roads: list[int],
    terrain: str,
    colour: bool,
    character: Character = PLAIN,
    names: Names = NAMELESS,
) -> Drawing:
    """The box is in points. `places` are the market, the inn, homes, and last the sights.

    `river`, `shore` and `roads` index DIRECTIONS: the sides of the hex where each is.
    """
    palette, stream = COLOUR if colour else MONO, Stream("town plan", name)
    zoom = max(1, (width * height / BUILDS["village" if character.is_on_stilts else size].area) ** 0.5)
    site = TownSite(size, width / zoom, height / zoom, river, shore, roads, stream.fork("site"), character)
    streets, ground, letterer = dry_streets(site), site.ground, Letterer(site, zoom, palette)
    letterer.title(name)
    ground.take(*site.middle, site.build.market)
    for street in streets:
        ground.take_line(street.points, street.width / 2)
    if site.river:
        ground.take_line(site.river.line(), RIVER_REACH + 1.5)
    if site.build.walled:
        ground.take_line([*site.wall, site.wall[0]], 3)

    roofs, sights = Drawing(), Sightseer(site, streets, palette, stream.fork("sights"))
    for sight in character.sights:
        sights.raise_sight(sight)
    homes = len(places) - len(character.sights) - 1
    landmarks = raise_landmarks(roofs, site, streets, homes, palette.landmark, stream.fork("landmarks"))
    numbered = [(site.middle, 0 if sights.has_square else 10), *((at, 7.5) for at in landmarks), *sights.places]
    for number, (at, reach) in enumerate(numbered, 1):
        letterer.number(number, at, reach, [other for other, _ in numbered if other != at])
    for at, reach in numbered:
        letterer.keep_off(at, reach)
    _name_features(letterer, streets, names, character)
    raise_houses(roofs, site, streets, palette, stream.fork("houses"))

    art, frame = Drawing(), Path().rect(FRAME / 2, FRAME / 2, width - FRAME, height - FRAME)
    art.shape(Path().rect(0, 0, ground.width, ground.height), fill=palette.land)
    if site.build.rings:
        art.shape(Path().polygon(site.wall), fill=palette.yard)
    if not character.is_snowbound:
        plough(art, site, terrain, palette, stream.fork("fields"))
    flood(art, site, palette, stream.fork("water"))
    pave(art, site, streets, stream.fork("market"))
    plant(art, site, terrain, palette, stream.fork("trees"))
    art.place(roofs)
    if site.build.walled:
        fortify(art, site, character.has_gates)
    art.place(sights.art)

    drawing = Drawing(width, height)
    drawing.place(art, scale=zoom, clip=frame)
    drawing.shape(frame, stroke=BLACK, width=FRAME)
    drawing.place(letterer.art)
    return drawing


def _name_features(letterer: Letterer, streets: list[Street], names: Names, character: Character) -> None:
    """What the legend numbers is not named again."""
    site, numbered = letterer.site, {sight.kind for sight in character.sights}
    if site.river:
        letterer.name_river(names.river or "river", streets)
    for side, place in names.roads:
        letterer.signpost(site.roads[side], place)
    if site.sea:
        for run in site.piers:
            letterer.keep_off(pier := site.sea.at(run, 7), 6)
            site.ground.take(*pier, 8)
    if site.sea and "quay" not in numbered:
        letterer.label("quay", [site.sea.at(run, 8) for run in site.piers])
    if site.sea and names.shore:
        offing = (site.sea.at(run, 16) for run in (site.piers[0] + step for step in (45, -45, 70, -70, 25, -25)))
        letterer.label(names.shore, [at for at in offing if site.ground.has(*at, 0)], leader=False)
    if site.build.walled and character.has_gates and "gate" not in numbered:
        letterer.label("gate", [at for at, _ in site.ways_out(streets[: len(site.roads) or 1])])
    if site.is_on_stilts:
        walks = [street.points[-1] for street in streets if not street.is_main]
        letterer.label("plank walks", walks)
    elif site.spill:
        letterer.label("flood", site.spill[::8])
