"""Every way in which a bundled site with rooms can be told."""

from functools import cache

from kitgen.crawl.model.plans import Room
from kitgen.crawl.model.rules import TONES
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.stocking.sketching import composed_plan, file_name
from kitgen.crawl.stories import words
from kitgen.crawl.stories.faults import levels_of, tellings
from kitgen.crawl.stories.library import StoryLibrary
from kitgen.crawl.stories.story import slot_name

ORDER = ["entrance", "room", "extra", "heart", "secret"]


@cache
def tellings_by_file():
    """Each is a site's story, and the plot that it is a part of or else itself."""
    libraries, found = [StoryLibrary(tone) for tone in TONES], {}
    for story in {story: None for one in libraries for kind in (*SITE_KINDS, "mystery") for story in one.stories(kind)}:
        for told, parts in tellings(story):
            for each in (told, *parts.values()):
                if "entrance" in each.fields:
                    found.setdefault(file_name(each), []).append((each, [told, *parts.values()]))
    return found


def rooms_and_plan(story, company, extras=True):
    levels = levels_of(story)
    needed = {name.casefold() for level in levels for line in level for name in words.props(line.parts[-1]).beside}
    lines, rooms = [], []
    for level, told in enumerate(levels):
        for line in told if levels[1:] else sorted(told, key=lambda line: ORDER.index(line.field)):
            if extras or levels[1:] or line.field != "extra" or line.key[1] in needed:
                name, text, props = line.parts
                role, beside = line.field.replace("extra", "room"), words.props(props).beside
                rooms.append(Room(name=name, text=text, role=role, beside=beside, level=level))
                lines.append(line)
    people = {(slot := slot_name(line.parts[0])): slot for each in company for line in each.all("person")}
    return rooms, composed_plan(story, "masonry", lines, rooms, people)


def faults_of(rooms, plan):
    if not plan:
        yield "it does not draw every room"
        return
    ways = {frozenset(way.rooms) for way in plan.passages}
    numbers, reached = {room.name.casefold(): number for number, room in enumerate(rooms)}, {0}
    for _ in rooms:
        reached |= {room for way in ways if way & reached for room in way}
    for number, room in enumerate(rooms):
        if number not in reached:
            yield f"no way leads to {room.name}"
        for name in room.neighbours:
            if name.casefold() in numbers and {number, numbers[name.casefold()]} not in ways:
                yield f"its story has a way from {room.name} to {name}"
        part = plan.sketches[room.level].partition(f"\n@ {number + 1}\n")[2].partition("\n@")[0]
        if f"\n{part}".count("\nnumber ") < 1:
            yield f"{room.name} has no number"
    if "\nway " not in plan.sketches[0]:
        yield "it has no way in"
    if not all("\nscale " in sketch for sketch in plan.sketches):
        yield "it has no scale"
