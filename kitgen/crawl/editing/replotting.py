"""Rolling the mystery or a faction again, in a world that otherwise stays."""

from collections.abc import Mapping

from kitgen.crawl.editing import contents
from kitgen.crawl.editing.own_words import keep_written, set_aside, written_at
from kitgen.crawl.editing.succession import pass_on
from kitgen.crawl.editing.withdrawal import Withdrawal
from kitgen.crawl.model.layers import Written
from kitgen.crawl.model.marks import Mark, change_marks, first_ref, marks_in, texts_of, words_of
from kitgen.crawl.model.names import mention, own_name
from kitgen.crawl.model.places import Settlement, Site
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.repair import repair_ties
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.model.threads import PLOT, Item, Person
from kitgen.crawl.stocking import factions
from kitgen.crawl.stocking.order import stock
from kitgen.crawl.stocking.plot import Plot
from kitgen.crawl.stocking.plot_layout import REACH
from kitgen.crawl.stocking.world import World
from kitgen.errors import KitgenError


def _world(campaign: Campaign) -> World:
    world = World(campaign)
    world.stream = world.stream.fork("again", campaign.next_id)
    return world


def _pass_mentions(campaign: Campaign, heirs: Mapping[str, str]) -> None:
    """Rolled words speak of whoever has taken over. The GM's own go on naming whom they named."""
    own = {key: written_at(campaign, key) for key in (*campaign.by_label, *campaign.written)}
    for key in own:
        keep_written(campaign, key, Written())

    def passed(mark: Mark) -> Mark:
        return mark._replace(ref=heirs.get(mark.ref, mark.ref)) if mark.kind in ("faction", "person") else mark

    change_marks(campaign, passed)
    for key, written in own.items():
        keep_written(campaign, key, written)


def _hand_over(campaign: Campaign, old: Faction, new: Faction) -> None:
    """What the GM wrote of a faction follows the entry of the one that takes its place."""
    set_aside(campaign, old.id)
    written = written_at(campaign, new.id)
    written.sections += campaign.written.pop(old.id, Written()).sections
    keep_written(campaign, new.id, written)
    set_aside(campaign, new.id)


def reroll_faction(campaign: Campaign, old: Faction) -> Faction:
    """It keeps its seat, its friends and its enemies. Those of its people whom other stories speak of stay on."""
    place, people = campaign.factions.index(old), [person for person in campaign.people if person.owner == old.id]
    gaps, world, seat = Withdrawal(campaign, old.id), _world(campaign), campaign.by_label[old.seat]
    campaign.factions.remove(old)
    stories = world.stories("faction", world.tags(seat))
    story = world.deal([each for each in stories if each.id != old.source] or stories)
    telling = factions.found_faction(world, seat, world.variant_of(story))
    factions.name_faction(telling)
    campaign.factions.insert(place, new := campaign.factions.pop())
    new.source, new.part, new.rival, new.ally = story.id, old.part, old.rival, old.ally
    factions.write_faction(telling)
    leader = first_ref(old.leader, "person")
    _pass_mentions(campaign, {old.id: new.id, **({} if old.part else {leader: first_ref(new.leader, "person")})})
    _hand_over(campaign, old, new)
    stock(world, [], [], {})
    gaps.fill(world)
    named = {mark.ref for text in texts_of(campaign) for mark in marks_in(text, "person")}
    for person in (person for person in people if person.id in named):
        person.owner = PLOT if old.part else seat.label
        if person.id == leader:
            person.role = f"who speaks for {mention(new)} in this affair" if old.part else "who once led a faction"
        campaign.people.append(person)
    contents.write_empty_hexes(campaign)
    return new


def _is_settled(campaign: Campaign, hex: Hex) -> bool:
    """Whether the GM or the players have made it theirs."""
    has_history = any(event.about == hex.label and event.kind != "seen" for event in campaign.events)
    return hex.label != campaign.home and (has_history or written_at(campaign, hex.label).is_retold)


def _clear(campaign: Campaign, hex: Hex) -> None:
    town, name = hex.settlement, own_name(hex) if "name" in hex.by_hand else hex.name
    hex.settlement = town and Settlement(name=town.name, size=town.size)
    hex.site, hex.name, hex.foes, hex.rolls = None, "" if town else name, [], hex.rolls + 1
    hex.text = hex.picture = hex.source = hex.when = hex.called = hex.part = ""
    set_aside(campaign, hex.label)


def _withdraw_plot(campaign: Campaign, hexes: list[Hex], plotters: list[Faction], title: str) -> Withdrawal:
    for hex in (hex for hex in campaign.hexes if hex.part and hex not in hexes):
        hex.part = ""
        held: list[Person | Item] = [*campaign.people, *campaign.items]
        for each in (each for each in held if (each.at, each.owner) == (hex.label, PLOT)):
            each.owner = hex.label
    gaps = Withdrawal(campaign, PLOT, *(each.id for each in plotters), *(hex.label for hex in hexes))
    for event in (event for event in campaign.events if event.about == PLOT):  # Or the new one would be stopped too.
        event.kind, event.about, event.text = "note", "", f"The mystery of {title} was stopped."
    campaign.factions, campaign.mystery = [each for each in campaign.factions if not each.part], None
    for hex in hexes:
        _clear(campaign, hex)
    for key in (PLOT, "realm"):
        set_aside(campaign, key)
    return gaps


def _lay(world: World, plot: Plot, sites: list[Hex]) -> list[Hex]:
    """On the old plot's ground where it can be. Returns the sites that are left for other stories."""
    campaign = world.campaign
    free = (hex for hex in world.around(world.home, REACH) if not (hex.place or hex.label in world.spared))
    spare = [hex for hex in free if hex not in sites and not campaign.is_water(hex)][::-1]
    short = max(0, sum(part.part_kind in SITE_KINDS for part in plot.parts.values()) - len(sites))
    return [hex for hex in plot.lay(sites + spare[:short], {}) if hex in sites]


def reroll_mystery(campaign: Campaign) -> str:
    """Returns its title. Other sites and settlements stay. The new plot may take wild hexes that nobody has touched."""
    if not campaign.mystery:
        raise KitgenError("This campaign has no mystery to roll again.")
    old, plotters = campaign.mystery, [faction for faction in campaign.factions if faction.part]
    hexes = [hex for hex in campaign.hexes if hex.part and not _is_settled(campaign, hex)]
    sites, cache = [hex for hex in hexes if hex.site], [tie for tie in campaign.ties if tie.kind == "map"]
    gaps, world = _withdraw_plot(campaign, hexes, plotters, words_of(old.title)), _world(campaign)
    ties = [(faction, faction.rival, faction.ally) for faction in campaign.factions]
    touched = (hex for hex in campaign.hexes if hex.place or hex.written or hex.note or hex.name or hex.explored)
    world.spared = {old.source, *(hex.label for hex in touched if hex not in hexes)}
    plot = Plot(world)
    others = _lay(world, plot, sites)
    for hex in (hex for hex in campaign.hexes if hex.part and hex not in hexes):
        Withdrawal(campaign, hex.label)
        hex.text, hex.picture, hex.source, hex.foes, hex.rolls = "", "", "", [], hex.rolls + 1
        hexes.append(hex)
    for hex in others:
        hex.site = Site(kind="", name="")  # So that what needs a site there stays.
    repair_ties(campaign)
    for hex in (hex for hex in sites if not hex.site):
        pass_on(campaign, hex, was_site=True)
    stock(world, hexes, others, {}, gaps.sign_hosts, plot)
    campaign.ties = [tie for tie in campaign.ties if tie.kind != "map" or not cache or tie is cache[0]]
    for faction, rival, ally in ties:
        faction.rival, faction.ally = rival, ally
    new = campaign.factions[len(ties) :] or campaign.factions
    heirs = {first_ref(old.villain, "person"): first_ref(campaign.mystery.villain, "person")}
    for number, faction in enumerate(plotters):
        heir = new[number % len(new)]
        heirs |= {faction.id: heir.id, first_ref(faction.leader, "person"): first_ref(heir.leader, "person")}
        _hand_over(campaign, faction, heir)
    _pass_mentions(campaign, {gone: heir for gone, heir in heirs.items() if heir})
    gaps.fill(_world(campaign))
    contents.write_empty_hexes(campaign)
    return words_of(campaign.mystery.title)
