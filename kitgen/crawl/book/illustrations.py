"""The campaign's pictures. They are keyed on names and hexes, never the seed, since the players see some of them."""

from functools import cached_property, partial
from itertools import pairwise

from kitgen.crawl.book.own_words import own_picture
from kitgen.crawl.entries.model import Entry
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.grid import label_of, neighbours
from kitgen.crawl.model.marks import Mark, marks_in, words_of
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.site_kinds import kind_of
from kitgen.crawl.plans.floor_plan import draw_plan
from kitgen.crawl.plans.sketches.captions import PERSON
from kitgen.crawl.plans.sketches.drafting import draw_sketch
from kitgen.crawl.plans.sketches.notation import WIDTH, height_of
from kitgen.crawl.plans.town_lettering import Names
from kitgen.crawl.plans.town_plan import draw_town
from kitgen.crawl.plans.town_reading import character_of, inn_of
from kitgen.crawl.scenes.guessing import guess, guess_opening
from kitgen.crawl.scenes.heraldry import charge_on, pale_tint, shield
from kitgen.crawl.scenes.landscapes import panorama
from kitgen.crawl.scenes.pictures import scene
from kitgen.dice.stream import Stream
from kitgen.english import capital
from kitgen.press.commissions import Painter, commissioned, recalled

MOST_LANDMARKS = 8


def _guessed(subject: str, look: str, may_change: bool) -> str:
    work = partial(guess, subject, look, may_change=may_change)
    return recalled(work, work, str)


def _picture_of(hex: Hex) -> str:
    assert hex.place
    usual = hex.settlement.size if hex.settlement else kind_of(hex.site.kind).picture if hex.site else ""
    picture = hex.place.picture
    if not picture or (hex.settlement and picture == usual):
        return _guessed(usual, words_of(hex.place.look), may_change=not hex.settlement)
    return picture


class Illustrator:
    def __init__(self, wording: Wording, colour: bool) -> None:
        self.campaign, self.ground, self.colour = wording.campaign, wording.names.ground, colour
        self.names = wording.names
        self.season, self.people = self.campaign.settings.season, wording.names.people

    def _key(self, *words: object) -> str:
        return " ".join(map(str, (self.campaign.realm.name, *words)))

    def _features(self, hex: Hex) -> frozenset[str]:
        return frozenset("lake" if each == "lakeside" else each for each in self.ground.features(hex))

    def scene(self, hex: Hex, *purpose: str) -> Painter:
        """Each `purpose` has a view of its own."""
        if own := own_picture(hex, is_plan=False):
            return own
        return self._scene(hex, _picture_of(hex), *purpose)

    def sight(self, hex: Hex) -> Painter | None:
        """A wild hex's own picture, unless the GM has changed the words that it shows."""
        is_rewritten = hex.written and (hex.written.text or hex.written.struck)
        return self._scene(hex, hex.picture) if hex.picture and not is_rewritten else None

    def _scene(self, hex: Hex, picture: str, *purpose: str) -> Painter:
        terrain, key = self.campaign.like(hex.terrain), self._key(hex.label, *purpose)
        features = self._features(hex) | ({"urban"} if hex.settlement and hex.settlement.size != "village" else set())
        features |= {"city"} if hex.settlement and hex.settlement.size == "city" else set()
        draw = partial(scene, picture, terrain, self.season, key, features=features, colour=self.colour)
        return commissioned(partial(draw, settlement=self._number_of(hex, purpose)) if hex.settlement else draw)

    def _number_of(self, settlement: Hex, purpose: tuple[str, ...]) -> int:
        """Counted from anywhere, so that books differ too. A second view of a place comes after them all."""
        labels = [hex.label for hex in self.campaign.hexes if hex.settlement]
        return Stream(self._key()).below(60) + (len(labels) if purpose else labels.index(settlement.label))

    def opening(self, home: Hex) -> Painter:
        assert home.place
        realm = self.campaign.realm
        picture = realm.opening_picture or guess_opening(home.place.picture, words_of(realm.opening))
        return self._scene(home, picture, "opening")

    def country(self, terrain: str, purpose: object, features: frozenset[str] = frozenset()) -> Painter:
        like, key = self.campaign.like(terrain), self._key(purpose)
        return commissioned(partial(panorama, like, self.season, key, features=features, colour=self.colour))

    def view_of(self, hex: Hex, purpose: object = "") -> Painter:
        return self.country(hex.terrain, f"{hex.label} {purpose}", self._features(hex))

    def shield(self, faction: Faction) -> Painter:
        return commissioned(partial(shield, faction.badge, self._key(faction.id), colour=self.colour))

    def charges(self) -> dict[str, str]:
        """The mark that is on each faction's shield, by its id: in outline if it is pale, unless that is taken."""
        marks: dict[str, str] = {}
        for faction in self.campaign.factions:
            mark = f"charge-{charge_on(faction.badge, self._key(faction.id))}"
            usual, other = (f"open-{mark}", mark) if pale_tint(faction.badge) else (mark, f"open-{mark}")
            marks[faction.id] = other if usual in marks.values() else usual
        return marks

    def plan_levels(self, hex: Hex) -> list[int]:
        """Those of a site that have a plan. The GM's own stands for the first."""
        levels = sorted({room.level for room in hex.site.rooms}) if hex.site and hex.site.plan else []
        return levels or [0] * bool(hex.site and own_picture(hex, is_plan=True))

    def plan_shape(self, hex: Hex, level: int) -> float:
        """Its height over its width, or 0 if it takes the shape of any box."""
        sketches = hex.site.plan.sketches if hex.site and hex.site.plan else []
        is_own = level == 0 and own_picture(hex, is_plan=True)
        return height_of(sketches[level]) / WIDTH if sketches and not is_own else 0

    def plan(self, hex: Hex, level: int) -> Painter:
        if level == 0 and (own := own_picture(hex, is_plan=True)):
            return own
        site, terrain = hex.site, self.campaign.like(hex.terrain)
        assert site and site.plan
        if site.plan.sketches:
            sketch = site.plan.sketches[level]
            people = (self.people[ref] for ref in PERSON.findall(sketch) if ref in self.people)
            names = {each.id: self.names.of(Mark("person", each.id, "first", each.name)) for each in people}
            return commissioned(partial(draw_sketch, sketch, colour=self.colour, terrain=terrain, names=names))
        marks = (mark._replace(form="first") for room in site.rooms for mark in marks_in(room.text, "person"))
        names = {mark.ref: self.names.of(mark) for mark in marks if mark.ref in self.people}
        draw = partial(draw_plan, site.plan, site.rooms, level, colour=self.colour)
        return commissioned(partial(draw, terrain=terrain, names=names, picture=_picture_of(hex)))

    @cached_property
    def _steps(self) -> set[frozenset[str]]:
        return {frozenset(pair) for road in self.campaign.roads for pair in pairwise(road.hexes)}

    def _next_settlement(self, home: Hex, first: Hex) -> str:
        """The nearest by the road that leaves through `first`, if it comes to any."""
        seen, reached = {home.label, first.label}, [first]
        for hex in reached:
            if hex.settlement:
                return hex.settlement.name
            onward = [other for other in self.campaign.beside(hex) if {hex.label, other.label} in self._steps]
            reached += [other for other in onward if other.label not in seen]
            seen.update(other.label for other in onward)
        return ""

    def _names_round(self, hex: Hex, roads: dict[int, Hex], waters: list[Hex]) -> Names:
        river, regions = self.ground.rivers.get(hex.label), {region.id: region.name for region in self.campaign.regions}
        shore = (regions.get(waters[0].region) or ("sea" if waters[0].sea else "lake")) if waters else ""
        ends = ((side, self._next_settlement(hex, first)) for side, first in roads.items())
        return Names(
            river.name.removeprefix("the ") if river else "",
            shore.removeprefix("the "),
            tuple((side, name) for side, name in ends if name),
        )

    def _river_sides(self, hex: Hex) -> list[int]:
        """Those by which its river comes in and goes out."""
        if not (river := self.ground.rivers.get(hex.label)):
            return []
        course = [*river.hexes, river.leaves]
        at = course.index(hex.label)
        ends = course[max(0, at - 1) : at + 2]
        return [side for side, cell in enumerate(neighbours(hex.cell)) if label_of(cell) in ends] or [0]

    def landmarks(self, entry: Entry) -> list[str]:
        """What a settlement's plan numbers, unless it is the GM's own."""
        names = [self.people[line.person].name for line in entry.lines("here") if line.person in self.people]
        if not entry.hex or not (town := entry.hex.settlement) or own_picture(entry.hex, is_plan=True):
            return []
        sights = [capital(label) for _, label in character_of(town).sights]
        return ["Market", inn_of(town) or "Inn", *filter(None, names)][:MOST_LANDMARKS] + sights

    def town(self, hex: Hex, places: list[str]) -> Painter:
        if own := own_picture(hex, is_plan=True):
            return own
        campaign, town = self.campaign, hex.settlement
        around = [campaign.by_cell.get(cell) for cell in neighbours(hex.cell)]
        roads = {side: other for side, other in enumerate(around) if other and {hex.label, other.label} in self._steps}
        waters = {side: other for side, other in enumerate(around) if other and campaign.is_water(other)}
        assert town
        return commissioned(
            partial(
                draw_town,
                town.name,
                town.size,
                places,
                river=self._river_sides(hex),
                shore=list(waters),
                roads=list(roads),
                names=self._names_round(hex, roads, list(waters.values())),
                terrain=campaign.like(hex.terrain),
                character=character_of(town),
                colour=self.colour,
            )
        )
