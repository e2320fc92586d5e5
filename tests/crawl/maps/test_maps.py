import ctypes
import math
import re
from copy import deepcopy
from functools import cache
from itertools import combinations, groupby
from xml.etree import ElementTree

import pypdfium2
import pytest
from kits import page_texts, pdf_text
from PIL import ImageStat

from kitgen.crawl.maps.blank import blank_grid
from kitgen.crawl.maps.factions import territories
from kitgen.crawl.maps.geometry import cell_at
from kitgen.crawl.maps.icons import settlement_icon, site_icon
from kitgen.crawl.maps.ornaments import show
from kitgen.crawl.maps.pages import Cartographer
from kitgen.crawl.maps.views import Power, gm_view, known_cells, player_view
from kitgen.crawl.model.grid import distance, label_of
from kitgen.crawl.model.places import Settlement, Site
from kitgen.crawl.model.plots import Realm
from kitgen.crawl.model.records import Campaign, Hex, River, Settings
from kitgen.crawl.model.rules import SETTLEMENT_SIZES, TERRAINS
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.rolling import roll_campaign
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Drawing
from kitgen.draw.space import Box
from kitgen.draw.svg import to_svg
from kitgen.press.documents import Document, Kit, Plate, PrintOptions
from kitgen.press.printing import print_kit

A4, LETTER = PrintOptions("a4"), PrintOptions("letter")
ROLLED = {
    "usual": {},
    "tiny": {"cols": 3, "rows": 3},
    "classic": {"land": "classic"},
    "wide": {"cols": 18, "rows": 7, "shape": "archipelago"},
    "dense": {"cols": 20, "rows": 20, "terrains": ["forest", "jungle", "mountains", "swamp"]},
    "large": {"cols": 26, "rows": 24},
}
EVERY = [*ROLLED, "imported"]


def imported():
    """Ragged, partly west and north of the origin, with its own terrains and a name in most hexes."""
    stream, own = Stream("imported"), {"salt flat": "desert", "glacier": "tundra", "reef": "water"}
    names = ["Old Mill", "Старая крепость", "<b>&amp;", "Tower of the Seven Winds", "On and " * 28 + "End", ""]
    cells = [(col, row) for col in range(-2, 8) for row in range(-2, 7) if distance((col, row), (3, 2)) < 5]
    hexes = [
        Hex(label=label_of(cell), col=cell[0], row=cell[1], terrain=stream.pick([*own, *TERRAINS]), name=name)
        for cell, name in zip(cells, names * 20, strict=False)
    ]
    campaign = Campaign(home="0302", hexes=hexes, settings=Settings(own_terrains=own), realm=Realm(name="Ragged"))
    campaign.rivers = [River(hexes=["0305", "0306"], leaves="0307")]
    for label in ("0302", "0305", "0306"):
        campaign.by_label[label].terrain = "plains"
    campaign.by_label["0302"].settlement = Settlement(name="Home")
    return campaign


@cache
def campaign_of(name):
    return imported() if name == "imported" else roll_campaign(name, Settings(**ROLLED[name]))


@cache
def maps_of(name):
    return Cartographer(gm_view(campaign_of(name)), colour=False)


def printed(plates, size=A4.sheet):
    return print_kit(Kit("Maps", [Document("map.pdf", "Map", size, plates)]), A4)[0].content


def printed_alone(drawing):
    return printed([Plate(lambda: drawing)], (drawing.width, drawing.height))


@cache
def edition(name, kind):
    maps = maps_of(name)
    return printed(maps.sheet_plates(A4)) if kind == "sheet" else printed(maps.book_plates(LETTER), LETTER.half_sheet)


def smallest_type(pdf):
    matrix, sizes = pypdfium2.raw.FS_MATRIX(), []
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isalnum():
                pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                sizes.append(pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d))
    return min(sizes)


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def squashed(text):
    return "".join(text.lower().split())


@pytest.mark.parametrize("kind", ["sheet", "book"])
@pytest.mark.parametrize("name", EVERY)
def test_every_number_and_name_is_printed_at_six_points_or_more(name, kind):
    pdf = edition(name, kind)
    text = squashed(pdf_text(pdf))
    for cell, tile in maps_of(name).view.tiles.items():
        assert label_of(cell).lower() in text
        assert all(squashed(word) in text for word in tile.name.split())
    assert smallest_type(pdf) >= 6


@pytest.mark.parametrize("name", EVERY)
def test_mono_sheets_are_light_on_ink_and_keep_clear_of_the_edges_and_footer(name):
    for page in pypdfium2.PdfDocument(edition(name, "sheet")):
        picture = page.render(scale=1, grayscale=True).to_pil().convert("L")
        assert 1 - ImageStat.Stat(picture).mean[0] / 255 <= 0.12
        left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 235)).getbbox()
        assert min(left, top, picture.width - right) >= 15 and picture.height - bottom >= 31


@pytest.mark.parametrize("name", EVERY)
def test_no_label_covers_a_label_an_icon_or_a_number(name):
    chart = maps_of(name).chart
    things = [[box] for box in (*chart.numbers.values(), *chart.icons.values())]
    labels = [[box.grown(-0.5) for box in label.boxes] for label in chart.letterer.labels]
    for index, label in enumerate(labels):
        others = [box for other in things + labels[:index] for box in other]
        for a in label:
            assert chart.box.covers(a)
            assert not [b for b in others if overlap(a, b)]


@pytest.mark.parametrize("name", EVERY)
def test_nothing_is_drawn_through_a_hex_number(name):
    chart = maps_of(name).chart
    page = Drawing(chart.box.width, chart.box.height)
    show(page, chart.window(chart.box, ("grid",)), chart.box, complex(page.width, page.height) / 2, 1)
    picture = pypdfium2.PdfDocument(printed_alone(page))[0].render(scale=2, grayscale=True).to_pil().convert("L")
    origin = chart.box[:2] * 2

    def darkest(box):
        return picture.crop([2 * (side - start) for side, start in zip(box, origin, strict=True)]).getextrema()[0]

    assert [cell for cell, box in chart.numbers.items() if darkest(box.grown(-0.5)) < 170] == []


@pytest.mark.parametrize("name", ["usual", "classic", "large"])
def test_a_land_hex_with_no_place_in_it_shows_its_terrain(name):
    chart = maps_of(name).chart
    (terrain,) = (mark.drawing for mark in chart.layers.window(chart.box, ("terrain",)).marks)
    shown = {cell_at(complex(*mark.matrix[4:]) - 3j) for mark in terrain.marks}
    wild = {cell for cell, tile in chart.view.tiles.items() if not (tile.wet or tile.name)}
    assert len(wild - shown) <= len(wild) / 100


@pytest.mark.parametrize("name", ["usual", "large"])
def test_a_river_is_drawn_through_its_own_hexes(name):
    chart = maps_of(name).chart
    for river, course in zip(chart.view.rivers, chart.routes.rivers, strict=True):
        passed = (cell for cell, _ in groupby(map(cell_at, course.points)))
        assert all(cell in passed for cell in river.cells[1:-1])


@pytest.mark.parametrize("name", ["Home", "On and " * 28 + "End"])
def test_home_is_labelled_however_long_its_name(name):
    campaign = imported()
    campaign.by_label[campaign.home].settlement.name = name
    chart = Cartographer(gm_view(campaign), colour=False).chart
    [label] = [label for label in chart.letterer.labels if label.cell == chart.view.home]
    assert name.startswith(" ".join(label.lines).removesuffix("…"))


@pytest.mark.parametrize("name", EVERY)
def test_mono_maps_in_the_book_are_light_on_ink(name):
    for page in pypdfium2.PdfDocument(edition(name, "book")):
        assert ImageStat.Stat(page.render(scale=1, grayscale=True).to_pil().convert("L")).mean[0] >= 0.88 * 255


def test_a_map_is_one_page_until_its_hexes_would_be_too_small():
    assert [len(page_texts(edition(name, "sheet"))) for name in ("tiny", "usual", "dense")] == [1, 1, 1]
    (wide,) = maps_of("wide").sheet_plates(A4)
    assert wide.size == A4.wide_sheet
    overview, first, *others = page_texts(edition("large", "sheet"))
    assert all(name in overview for name in ("A1", "B1", "A2", "B2"))
    assert set(re.findall(r"Map (\w\d)", first)) == {"A1", "B1", "A2"}
    assert set(re.findall(r"\d{4}", first)) & set(re.findall(r"\d{4}", others[0]))


def test_the_sheet_and_the_book_share_one_layout():
    maps = maps_of("usual")
    assert maps.book_plates(A4)[0].anchor == "map"
    edition("usual", "sheet")
    windows = set(maps.chart._windows)
    maps.book_plates(A4)[0].draw(), maps.whole()
    assert set(maps.chart._windows) == windows


def test_the_legend_names_own_terrains_and_only_the_sites_present():
    assert "Salt flat 1½ days" in pdf_text(edition("imported", "sheet"))
    text, present = pdf_text(edition("tiny", "sheet")).replace("’", "'"), campaign_of("tiny").hexes
    assert {kind for kind in SITE_KINDS if kind.capitalize() in text} == {hex.site.kind for hex in present if hex.site}


def players_files(campaign):
    maps = Cartographer(player_view(campaign), colour=True)
    return to_svg(maps.whole(), "Map"), printed(maps.sheet_plates(A4))


def test_no_secret_changes_the_players_map():
    campaign, changed = campaign_of("usual"), deepcopy(campaign_of("usual"))
    known, stream = known_cells(campaign), Stream("secrets")
    changed.seed, changed.factions, changed.mystery = "another", [], None
    unknown = [hex for hex in changed.hexes if hex.cell not in known]
    for hex in changed.hexes:
        hex.site = Site(kind="lost city", name="Secret") if stream.chance(30) and not hex.settlement else None
        hex.name, hex.height = "Secret", stream.die(100)
    for hex in unknown:
        # The coast is no secret.
        coastal = any(other.sea for other in changed.beside(hex))
        hex.terrain = stream.pick([terrain for terrain in TERRAINS if not (coastal and terrain == "water")])
        hex.region = stream.pick(changed.regions).id
    first, second = next((a, b) for a, b in combinations(unknown, 2) if distance(a.cell, b.cell) == 1)
    changed.rivers.insert(0, River(hexes=[first.label, second.label], name="Secret"))
    assert players_files(changed) == players_files(campaign)


def test_players_see_what_they_have_explored_and_found():
    campaign = deepcopy(campaign_of("usual"))
    hex = next(hex for hex in campaign.hexes if hex.site and hex.cell not in known_cells(campaign))
    assert player_view(campaign).tiles[hex.cell].terrain == ""
    hex.explored = True
    assert player_view(campaign).tiles[hex.cell][::4] == (hex.terrain, "")
    hex.site.found = campaign.settings.show_terrain = True
    tiles = player_view(campaign).tiles
    assert [tile.name for tile in tiles.values() if tile.site] == [hex.site.name]
    assert all(tile.terrain for tile in tiles.values())


def test_the_cover_and_the_treasure_map_give_away_no_site():
    def pictures(campaign):
        maps = Cartographer(gm_view(campaign), colour=False)
        return [to_svg(art, "") for art in (maps.cover(300, 300), maps.treasure_map("0202", 400, 300))]

    bare = deepcopy(campaign_of("usual"))
    for hex in bare.hexes:
        hex.site = None
    assert pictures(bare) == pictures(campaign_of("usual"))
    assert not re.search(r"\d", pdf_text(printed_alone(maps_of("usual").treasure_map("0202", 400, 300))))


@pytest.mark.parametrize("name", ["tiny", "usual", "large"])
def test_the_faction_map_has_a_key_to_every_faction(name):
    pdf = printed_alone(maps_of(name).faction_map(330, 310))
    assert all(f"seat {faction.seat}" in pdf_text(pdf) for faction in campaign_of(name).factions)
    assert smallest_type(pdf) >= 6


def test_land_goes_to_the_nearest_seat_or_holding():
    powers = [Power("North", (1, 1), (1, 9), (1, 5)), Power("South", (1, 5), (1, 5), (1, 1))]
    north, south = territories(powers, [(1, row) for row in range(1, 10)])
    assert ([row for _, row in north], [row for _, row in south]) == ([1, 2, 3, 8, 9], [4, 5, 6, 7])


def test_the_svg_has_named_layers_and_unique_ids():
    svg = ElementTree.fromstring(to_svg(maps_of("imported").whole(), "Map"))
    ids = [element.get("id") for element in svg.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert {"coast", "rivers", "grid", "terrain", "places", "names", "numbers", "legend", "key"} <= set(ids)


@pytest.mark.parametrize("name", ["usual", "large"])
def test_centre_of_finds_a_hex_on_the_whole_sheet(name):
    maps = maps_of(name)
    text = pypdfium2.PdfDocument(printed_alone(maps.whole()))[0].get_textpage()
    x, y = maps.centre_of((4, 7))
    left, top, right, bottom = Box.around(complex(x, maps.whole().height - y), maps.hex_size / 2, maps.hex_size)
    assert "0407" in text.get_text_bounded(left, top, right, bottom)


def test_every_kind_of_place_has_its_own_icon():
    icons = [*map(site_icon, [*SITE_KINDS, "anything else"]), *map(settlement_icon, SETTLEMENT_SIZES)]
    assert len({to_svg(icon, "") for icon in icons}) == 24


def test_blank_grids_are_numbered_where_there_is_room():
    numbered = printed_alone(blank_grid(300, 300, 50))
    assert {"0101", "0605"} <= set(re.findall(r"\d{4}", pdf_text(numbered)))
    assert smallest_type(numbered) >= 6
    assert pdf_text(printed_alone(blank_grid(300, 300, 50, numbered=False))) == ""
    assert pdf_text(printed_alone(blank_grid(300, 300, 14))) == ""
