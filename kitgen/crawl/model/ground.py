"""What lies in each hex, worked out once for stories' conditions and entries' headings alike."""

from functools import cache

from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.rules import WATER
from kitgen.crawl.model.threads import OUTSIDE


@cache
def _with_tags(tags: frozenset[str], *more: str) -> frozenset[str]:
    """The same set each time, so that what is known about it is quickly found."""
    return tags.union(more)


class Ground:
    """Make another after the land changes."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        # Where two meet, the first is the greater and gives its name.
        self.rivers = {label: river for river in reversed(campaign.rivers) for label in river.hexes}
        self.roads = {label: road for road in reversed(campaign.roads) for label in road.hexes}
        self.regions = {region.id: region for region in campaign.regions}
        self._sailed = {label for route in campaign.boat_routes for label in route.hexes}
        self._crossings = {crossing.hex: crossing.kind for crossing in campaign.crossings}
        self._tags: dict[str, frozenset[str]] = {}

    def features(self, hex: Hex) -> list[str]:
        """Such as `coast`, `river`, `road` and `ford`."""
        campaign, label = self.campaign, hex.label
        if campaign.is_water(hex):
            return ["boat route"] * (label in self._sailed)
        seas = [other.sea for other in campaign.beside(hex) if campaign.is_water(other)]
        facts = {
            "coast" if any(seas) else "lakeside": bool(seas),
            "river": label in self.rivers,
            "road": label in self.roads,
            self._crossings.get(label, ""): label in self._crossings,
        }
        return [feature for feature, is_here in facts.items() if is_here]

    def described(self, hex: Hex) -> str:
        """Such as "forest, river, road"."""
        return ", ".join([hex.terrain if hex.terrain != WATER else "sea" if hex.sea else "lake", *self.features(hex)])

    def terrain_tags(self, terrain: str) -> frozenset[str]:
        like, settings = self.campaign.like(terrain), self.campaign.settings
        return frozenset({terrain, like, settings.season, settings.tone, *["land"] * (like != WATER)})

    def tags(self, hex: Hex) -> frozenset[str]:
        """What a `when` can ask of it."""
        if hex.label not in self._tags:
            campaign, tags = self.campaign, set(self.features(hex))
            if campaign.is_water(hex):
                is_inshore = not all(map(campaign.is_water, campaign.beside(hex)))
                tags |= {"sea" if hex.sea else "lake", *["inshore"] * is_inshore}
            elif tags & {"coast", "lakeside"}:
                tags.add("shore")
            if hex.settlement:
                tags.add(hex.settlement.size)
            self._tags[hex.label] = self.terrain_tags(hex.terrain) | tags
        return self._tags[hex.label]

    def host_tags(self, hex: Hex) -> frozenset[str]:
        """What the end of a tie can ask of it."""
        return _with_tags(self.tags(hex), OUTSIDE, "settlement" if hex.settlement else "site" if hex.site else "wild")
