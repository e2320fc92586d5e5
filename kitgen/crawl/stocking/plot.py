"""The through-line: a plot laid on the map, with its parts, clues, stages and traces."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.marks import first_ref, marks_in
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.places import Settlement, Site
from kitgen.crawl.model.plots import Conclusion, Mystery
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.model.threads import PLOT, Step, Tie
from kitgen.crawl.stocking import factions
from kitgen.crawl.stocking.cast import Cast
from kitgen.crawl.stocking.hosts import NEEDS
from kitgen.crawl.stocking.lodging import lodge
from kitgen.crawl.stocking.places import short_way, write_talk
from kitgen.crawl.stocking.plot_layout import HEART_DISTANCE, REACH, choose_plot, lay_out_plot
from kitgen.crawl.stocking.settlements import line, write_settlement
from kitgen.crawl.stocking.sites import new_site, write_site
from kitgen.crawl.stocking.telling import Telling
from kitgen.crawl.stocking.wilds import stated_picture, write_text
from kitgen.crawl.stocking.world import World
from kitgen.crawl.stories import words
from kitgen.crawl.stories.faults import CONCLUSIONS
from kitgen.crawl.stories.story import FACTION, SETTLEMENT, Line, slot_name
from kitgen.rolltables.model import holds, title_key

CLUE_HOSTS = {"told": NEEDS["town"], "found": NEEDS["site"], "seen": NEEDS["wild"]}
CLUE_DISTANCES = (1, 3, 4)
"""From home, by conclusion: the trail leads outward, but stays in reach on the largest map."""
CACHE_DISTANCE, TRACKS_REACH = 3, 2
WHO = 1
"""The conclusion that names the villain."""


class Plot:
    """Call `lay`, found the map's other sites, then `found` and `write`."""

    def __init__(self, world: World) -> None:
        self.world, self.cast, self.source = world, Cast(), choose_plot(world)
        self.parts = {name: part.in_tone(world.tone) for name, part in self.source.branches.items()}
        self.root = Telling(
            world, world.home, world.stream.fork(PLOT), self.source.in_tone(world.tone), PLOT, self.cast
        )
        self.story, self.realm = self.root.story, world.campaign.realm
        # These two come before any slot has a meaning.
        naming = Telling(world, world.home, world.stream.fork("fall"))
        self.realm.fall, self.realm.pitch = (naming.plain(self.story.text(name)) for name in ("fall", "pitch"))
        self.tellings: dict[str, Telling] = {}
        self.lodgers: set[str] = set()
        self._used: Counter[str] = Counter()

    def lay(self, with_sites: Sequence[Hex], kinds: Mapping[str, str]) -> list[Hex]:
        """Returns those of `with_sites` that are left for other stories."""
        world, places = self.world, [part for part in self.parts.values() if part.part_kind != FACTION]
        layout = lay_out_plot(world, places, with_sites, kinds)
        self.cast.places, self.lodgers = {"home": world.home} | layout.hexes, layout.lodgers
        for name, hex in layout.hexes.items():
            self._used[hex.label] += 1
            if name not in self.lodgers:
                when = self.parts[name].text("when")
                hex.part, hex.when = name, when if holds(when, world.tags(hex)) else ""
                if self.parts[name].part_kind in SITE_KINDS:
                    hex.site = Site(kind=kinds.get(hex.label, self.parts[name].part_kind), name=hex.name)
        return layout.other_sites

    def _somewhere(
        self, needs: str, steps: int, purpose: str, never: Sequence[Hex] = (), start: Hex | None = None
    ) -> Hex:
        """A hex that the plot has little else in, about so many steps from `start` or from home."""
        world, rank = self.world, self.world.stream.fork(purpose).rank
        near, start = [world.home, *world.around(world.home, 2 * REACH)], start or world.home
        chosen = min(
            near,
            key=lambda hex: (
                any(hex is other for other in never),
                not holds(needs, world.ground.host_tags(hex)),
                world.campaign.is_water(hex),
                self._used[hex.label] * 3 + abs(distance(hex.cell, start.cell) - steps),
                rank(hex.label),
            ),
        )
        self._used[chosen.label] += 1
        return chosen

    def found(self) -> list[Telling]:
        """Everybody and everything gets a name. Returns the plot's factions, to be written with the others."""
        world, places = self.world, self.cast.places
        places["heart"] = places.get("heart") or self._somewhere("site", HEART_DISTANCE, "heart")
        culprit = places.get(slot_name(self.story.text("culprit")).casefold())
        places["culprit"] = culprit or self._somewhere("settlement", CLUE_DISTANCES[WHO], "culprit")
        self.root.slots.at, self.root.slots.tier = places["culprit"].label, world.tier(places["heart"])
        for name, part in self.parts.items():
            if part.part_kind == FACTION:
                seat = places.get(slot_name(part.text("seat")).casefold(), places["culprit"])
                self.tellings[name] = factions.found_faction(world, seat, part, self.cast)
                faction = self.cast.factions[name] = world.campaign.factions[-1]
                faction.part, faction.source = name, part.id
            else:
                self.tellings[name] = Telling(world, places[name], world.stream.fork(PLOT, name), part, PLOT, self.cast)
        for telling in (self.root, *self.tellings.values()):
            telling.introduce()
        self.root.vary()
        self.cast.bound = self.root.expander.bound
        for name, telling in self.tellings.items():
            self._name(name, telling)
        return [self.tellings[name] for name in self.cast.factions]

    def _name(self, name: str, telling: Telling) -> None:
        hex, kind = telling.hex, telling.story.part_kind
        if kind == FACTION:
            factions.name_faction(telling)
        elif name in self.lodgers:
            return
        elif hex.site:
            hex.site, hex.name = new_site(telling, hex.site.kind, hex.name), ""
            if hex.site.kind != kind:
                way_in = self.world.deal_row("Ways in", frozenset({title_key(hex.site.kind)}))
                hex.site.setting = f"{hex.site.setting} {telling.say(way_in.text)}".strip()
        elif not hex.settlement:
            hex.called = telling.plain(telling.story.text("name"))

    def _write_part(self, name: str, telling: Telling) -> None:
        hex, kind, is_lodger = telling.hex, telling.story.part_kind, name in self.lodgers
        story: Site | Settlement | str
        if kind == SETTLEMENT:
            write_settlement(telling, story := (not is_lodger and hex.settlement) or Settlement())
        elif kind in SITE_KINDS:
            write_site(telling, story := (not is_lodger and hex.site) or new_site(telling, kind, ""))
        else:
            story = write_text(telling)
        if is_lodger:
            lodge(self.world.campaign, hex, story, self.cast.places["heart"])
        elif isinstance(story, str):
            hex.text, hex.source, hex.picture = story, telling.story.id, stated_picture(telling.story.text("picture"))
        else:
            story.source = telling.story.id

    def _clue(self, number: int, at: Hex, text: str, needs: str = "") -> Tie:
        about = self.cast.places["culprit" if number == WHO else "heart"]
        return Tie(kind="clue", at=at.label, about=about.label, owner=PLOT, text=text, at_needs=needs)

    def _conclusions(self) -> list[Conclusion]:
        conclusions = [Conclusion(text=text, clues=[]) for text in self.root.all("conclusion")]
        for telling in self.tellings.values():
            for letter, label, text, room in (telling.parts(each, 4) for each in telling.story.all("clue")):
                if (number := CONCLUSIONS.index(letter.upper())) < len(conclusions):
                    conclusions[number].clues.append(clue := self._clue(number, telling.hex, telling.say(text)))
                    clue.label, clue.at_room = telling.plain(label), telling.plain(room)
        ends = [self.cast.places["heart"]], [self.cast.places["heart"], self.cast.places["culprit"]]
        for number, conclusion in enumerate(conclusions):
            for how, needs in CLUE_HOSTS.items():
                for each in self.story.all(how)[number : number + 1]:
                    hex = self._somewhere(needs, CLUE_DISTANCES[min(number, 2)], f"{how} {number}", ends[number == WHO])
                    conclusion.clues.append(self._clue(number, hex, self.root.elsewhere(each.text, hex.label), needs))
        return conclusions

    def _stages(self, doom: str) -> list[Step]:
        root, places, steps = self.root, self.cast.places, []
        for date, part, text, then in (root.parts(each, 4) for each in self.story.all("stage")):
            day, hex = (
                root.day(words.date(date), words.LAST_DATE),
                places.get(slot_name(part).casefold(), self.world.home),
            )
            steps.append(
                Step(day=day, hex=hex.label, owner=PLOT, text=root.say(text), then=root.say(then), is_doom=True)
            )
        end = Step(day=self.world.doom_day, hex=places["heart"].label, owner=PLOT, text=doom, is_doom=True)
        return steps + [end] * bool(doom)

    def _trace(self, number: int, each: Line) -> Tie:
        slot, text, payoff = self.root.parts(each, 3)
        needs = NEEDS[slot.casefold()]
        places = self.cast.places
        # Tracks are left close to what they lead to, where talk may be heard anywhere.
        sources = (hex for name, hex in places.items() if f"[{name}.way]" in text)
        source = next(sources, None) if slot.casefold() == "wild" else None
        steps = 1 + number % (TRACKS_REACH if source else HEART_DISTANCE)
        hex = self._somewhere(needs, steps, f"trace {number}", list(places.values()), source)
        text = self.root.elsewhere(text, hex.label)
        ways = [mark.ref for mark in marks_in(text, "place") if mark.form == "way"]
        about = next(iter(ways), first_ref(text, "place") or self.cast.places["heart"].label)
        payoff = self.root.elsewhere(payoff, about)
        self.world.payoffs[about] += 1
        return Tie(kind="trace", at=hex.label, about=about, owner=PLOT, text=text, payoff=payoff, at_needs=needs)

    def _treasure_map(self) -> Tie:
        world = self.world
        cache = self._somewhere(NEEDS["wild"], CACHE_DISTANCE, "cache")
        found = self._somewhere("site", 2, "treasure map", [cache, self.cast.places["heart"]])
        world.payoffs[cache.label] += 1
        tie = Tie(kind="map", at=found.label, about=cache.label, owner="map", payoff=line(world, cache, "Caches"))
        tie.at_needs, tie.about_needs = "site", NEEDS["wild"]
        return tie

    def write(self) -> None:
        campaign, root, places = self.world.campaign, self.root, self.cast.places
        for telling in (root, *self.tellings.values()):
            telling.name_items()
        foes = root.foes()
        root.describe()
        for name, telling in self.tellings.items():
            if name not in self.cast.factions:
                self._write_part(name, telling)
        prose = {
            name: root.one(name) for name in ("title", "omen", "goal", "truth", "dilemma", "finale", "doom", "letter")
        }
        mystery = campaign.mystery = Mystery(title="", heart=places["heart"].label, culprit=places["culprit"].label)
        for name, text in prose.items():
            setattr(mystery, name, text)
        villain = self.cast.people.get(slot_name(self.story.text("villain")))
        mystery.villain, mystery.source = mention(villain) if villain else "", self.source.id
        mystery.foes, mystery.conclusions = foes, self._conclusions()
        if not villain:  # The short form has no such field, and names them in a conclusion.
            named = (mark for each in mystery.conclusions[WHO : WHO + 1] for mark in marks_in(each.text, "person"))
            mystery.villain = next((str(mark._replace(form="")) for mark in named), "")
        mystery.endings = [short_way(root, each) for each in self.story.all("ending")]
        self.realm.history = root.all("history")
        self.realm.opening = root.elsewhere(self.story.text("opening"), campaign.home)
        self.realm.opening_picture = stated_picture(self.story.text("picture"))
        campaign.timeline += self._stages(mystery.doom)
        campaign.ties += [
            *map(self._trace, range(len(self.story.lines)), self.story.all("trace")),
            self._treasure_map(),
        ]
        write_talk(root)
