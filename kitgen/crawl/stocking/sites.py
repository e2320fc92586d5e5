"""Points of interest. All are named before any is written, since each speaks of others."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from kitgen.crawl.model.layers import OWN_SITE
from kitgen.crawl.model.marks import words_of
from kitgen.crawl.model.places import Site
from kitgen.crawl.model.plans import Room
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.rules import discovery_grade
from kitgen.crawl.model.site_kinds import OTHER_KIND, SITE_KINDS, kind_of
from kitgen.crawl.plans.layout import lay_out_plan
from kitgen.crawl.stocking.marking import with_wants
from kitgen.crawl.stocking.own_tables import OWN_SITES
from kitgen.crawl.stocking.places import solo_scene, write_talk
from kitgen.crawl.stocking.siting import choose_kind
from kitgen.crawl.stocking.sketching import composed_plan
from kitgen.crawl.stocking.telling import Telling
from kitgen.crawl.stocking.world import World, story_fits
from kitgen.crawl.stories import words
from kitgen.crawl.stories.faults import MOST_ROOMS, levels_of
from kitgen.crawl.stories.story import Line, Story
from kitgen.english import capital
from kitgen.rolltables.model import Row, title_key

TOO_COMMON = ("village", "forest", "city", "lake", "camp", "spring")
KIND_WORDS = {
    title_key(kind) if kind.endswith(TOO_COMMON) else kind.split()[-1].removesuffix("s"): kind for kind in SITE_KINDS
}
"""A kind's noun is enough to name it, unless that is a word for ordinary places too."""
NAME_THEN_TEXT = re.compile(r"([^:.\[]{3,40}?)(?::| [-–—]) +(.+)", re.S)


def kind_named_in(text: str) -> str:
    """The kind that is named first in a user's words for a place."""
    found = re.search(rf"\b({'|'.join(KIND_WORDS)})s?\b", title_key(text[:60]))
    return KIND_WORDS[found[1]] if found else OTHER_KIND


def _own_row(world: World, hex: Hex) -> Row | None:
    rows = world.rows(OWN_SITES, world.tags(hex))
    return world.deal(rows) if world.fresh(rows) or (rows and title_key(OWN_SITES) in world.replaced) else None


def _found_from_row(world: World, hex: Hex, row: Row, name: str) -> Telling:
    cells = {column.casefold(): cell for column, cell in row.cells.items()}
    given, text = cells.pop("name", ""), " ".join(cells.values())
    if not given and (named := NAME_THEN_TEXT.fullmatch(text)):
        given, text = named.groups()
    telling = Telling(world, hex, world.stream_for("site", hex), Story("", given, [Line("now", capital(text))]))
    name = name or (telling.new_name([given]) if given else telling.name_from("Names for your sites"))
    hex.site = Site(kind=kind_named_in(f"{given} {text}"), name=name, source=row.id)
    return telling


def new_site(telling: Telling, kind: str, name: str) -> Site:
    """Named, and not yet written."""
    world, story, tags = telling.world, telling.story, telling.world.tags(telling.hex)
    patterns = [line.text for line in story.all("name")]
    site = Site(
        kind=kind, name=name or (telling.new_name(patterns) if patterns else telling.name_from("Names for your sites"))
    )
    is_island = "water" in tags and not story_fits(story, tags)
    if is_island or (kind == "desert oasis" and "desert" not in tags):
        site.setting = telling.say(world.deal_row("Odd settings", tags | {"oasis"}).text)
    return site


def _found_from_story(world: World, hex: Hex, kind: str, name: str) -> Telling:
    story = world.deal_at(hex, world.stories(kind, world.tags(hex)))
    telling = Telling(world, hex, world.stream_for("site", hex), world.variant_of(story))
    hex.site = new_site(telling, kind, name)
    hex.site.source, hex.site.variant = story.id, telling.story.name
    return telling


def found_sites(world: World, hexes: Sequence[Hex], kinds: Mapping[str, str]) -> list[Telling]:
    """Give each hex a named site, of the kind that `kinds` has for its label if any. A named hex lends its name."""
    so_far = Counter(hex.site.kind for hex in world.campaign.hexes if hex.site)
    tellings = []
    for hex in hexes:
        kind, name, hex.name = kinds.get(hex.label), hex.name, ""
        row = None if kind else _own_row(world, hex)
        if kind == OWN_SITE:
            tellings.append(telling := Telling(world, hex, world.stream_for("site", hex), Story("", "", [])))
            hex.site = Site(kind=OTHER_KIND, name=name or telling.name_from("Names for your sites"), source=kind)
        elif row and title_key(row.text) != title_key(kind_named_in(row.text)):
            tellings.append(_found_from_row(world, hex, row, name))
        else:
            kind = kind or (kind_named_in(row.text) if row else choose_kind(world, hex, so_far))
            so_far[kind] += 1
            tellings.append(_found_from_story(world, hex, kind, name))
    return tellings


def _named_in_clue(secret: Room, rooms: list[Room]) -> list[str]:
    """A secret's first sentence gives its door away, so the door is in the first room that it names."""
    clue = words_of(secret.text).partition(". ")[0]
    found = [re.search(rf"\b{re.escape(room.name)}\b", clue) for room in rooms if room.role != "secret"]
    return [name[0] for name in sorted(filter(None, found), key=lambda name: (name.start(), -name.end()))[:1]]


def _rooms(telling: Telling) -> tuple[list[Room], list[Line]]:
    """And the line that tells each."""
    levels, rooms, told = levels_of(telling.story), [], []
    stated = [line.parts[2] for level in levels for line in level if line.parts[2:]]
    needed = {name.casefold() for text in stated for name in words.props(text).beside}
    for level, lines in enumerate(levels if "entrance" in telling.story.fields else []):
        spare = MOST_ROOMS - sum(line.field != "extra" for line in lines)
        extras = [line for line in lines if line.field == "extra"]
        extras = [line for line in extras if levels[1:] or telling.stream.chance(50) or line.key[1] in needed][:spare]
        order = ["entrance", "room", "extra", "heart", "secret"]
        for line in lines if levels[1:] else sorted(lines, key=lambda line: order.index(line.field)):
            if line.field != "extra" or line in extras:
                name, text, drawn = telling.parts(line, 3)
                props, beside, closed = words.props(drawn)
                room = Room(name=capital(telling.plain(name)), text=telling.say(text), role="room", level=level)
                room.props, room.beside = [*map(telling.plain, props)], [*map(telling.plain, beside)]
                room.closed = closed
                room.role = next((role for role in ("entrance", "heart", "secret") if role == line.field), "room")
                rooms.append(room)
                told.append(line)
    names = {room.name.casefold(): room.name for room in rooms}
    for room in rooms:
        room.beside = [names[name.casefold()] for name in room.neighbours if name.casefold() in names]
        if room.role == "secret" and not room.beside:
            room.beside = _named_in_clue(room, rooms)
    return rooms, told


def plain_talk(world: World, fields: Sequence[str]) -> list[Line]:
    """Pointers to a site whose writer gave none."""
    return [Line(field, world.deal_row(f"{field}s of your sites", frozenset()).text) for field in fields]


def write_site(telling: Telling, site: Site) -> None:
    story, hex, kind = (
        telling.story,
        telling.hex,
        kind_of(telling.story.part_kind if telling.story.text("is") else site.kind),
    )
    site.grade = discovery_grade(site.kind, telling.world.campaign.like(hex.terrain))
    site.picture = story.text("picture") and words.picture(story.text("picture"))
    site.foes = telling.foes()
    telling.describe()
    site.look, site.past, site.now = telling.one("look"), telling.one("past"), with_wants(telling.one("now"))
    site.danger, site.reward = telling.headed("danger"), telling.one("reward")
    site.later, site.lead, (site.rooms, told) = telling.one("later"), telling.one("lead"), _rooms(telling)
    if site.rooms:
        site.levels = [telling.plain(line.text) for line in story.all("level")] if site.rooms[-1].level else []
        site.wandering = [telling.with_subject(*telling.parts(line, 2), runs_on=True) for line in story.all("wander")]
        people = {slot: person.id for slot, person in telling.cast.people.items()}
        composed = composed_plan(story, kind.plan_style, told, site.rooms, people)
        site.plan = composed or lay_out_plan(
            kind.plan_style, story.text("form").casefold(), site.rooms, telling.stream.fork("plan")
        )
    telling.dates()
    telling.tie_up(site.lead, "lead")
    write_talk(telling)
    if "sign" not in story.fields:
        write_talk(
            telling, plain_talk(telling.world, [each for each in ("sign", "rumour") if each not in story.fields])
        )
    site.solo = solo_scene(telling, site.danger)
