"""The gamebook's own numbers. The book prints from these."""

from typing import Any, NamedTuple

LEVEL = 1
STARTING_SILVER, STARTING_LUCK, MOST_LUCK, MOST_FRIENDS = 30, 0, 2, 5
FORAGE_GRADE, FORAGE_APPROACH, FORAGED, GLEANED = "easy", "Sense", 6, 1
WEATHER_DELAY = 1
"""Days added to a journey off the road that begins in foul or severe weather."""
BOATLESS_DELAY = 1
STORM_HARM = HUNGER_HARM = TRICK_HARM = "light"

COINS, PURSE, BAG, CHEST, SUPPLIES = 25, 50, 100, 250, 5
GEAR_PRICES = {"horse": 200, "guide": 120, "boat": 30, "armour": 200, "training": 150}
PIECES_OF_WORK = 3
"""How many times a sum that is offered "for each" is paid."""
DRINKS, OFFERING, GIFT = 15, 150, 200
RIDER, RIDERS_DAYS, LONG_DETOUR = 250, 3, 10
"""The last clue can be sent for, where fetching it would add so many days to the way to the end."""
FRIENDS_FOR_A_ROOM = 1
USES = 2
"""How often training, or a named thing that is not gear, can be used."""

STARTING_ALARM, UNSEEN_BELOW, HARRIED_AT = 1, 3, 5
ALARM_TOLLS: dict[int, dict[str, Any]] = {
    3: {"friends": -1},
    5: {"luck": -1},
    7: {"friends": -1, "harm": "light"},
    9: {"friends": -1, "luck": -1},
}
"""Before the last foe, each that the alarm has reached is paid."""

RENOWN_FOR_A_PLACE, RENOWN_FOR_HELP = 2, 1
"""The plot's own places can only be helped, since their trouble lasts until the end."""
RENOWN_FOR_A_GRADE, SILVER_FOR_RENOWN, DAYS_FOR_RENOWN = 2, 200, 5
EARLY_BY = 5

PERCENT_OF_TRAIL = 135
"""The time allowed is this share of the shortest trail through the clues, and a tuning's spare days."""
MOST_MEETINGS, DAYS_A_MEETING, MOST_ERRANDS, MOST_PICTURES = 10, 3, 10, 8
OPENINGS_A_TALENT = 2
HEROES_OFFERED = 3


class Tuning(NamedTuple):
    """What differs by game, as measured by benchmarks/solo_odds.py."""

    friends_for_a_foe: int
    friends_for_a_try: int
    fames: tuple[int, ...]
    """The renown that earns each better ending. About a fifth of the simulated reader's wins reach the last."""
    spare_days: int = 14


TUNINGS = {"ohe": Tuning(3, 4, (4, 10, 16)), "chaos": Tuning(2, 2, (5, 10, 16)), "spend": Tuning(2, 2, (2, 7, 13))}
WHIMSICAL_FAME = 4
"""Whimsical books yield this much more renown."""
CLASSIC_OHE = Tuning(3, 4, (4, 10, 16), spare_days=12)
"""These books would otherwise be much the easiest."""


def tuning(game: str, tone: str) -> Tuning:
    if (game, tone) == ("ohe", "classic"):
        return CLASSIC_OHE
    usual = TUNINGS.get(game, TUNINGS["ohe"])
    return usual._replace(fames=tuple(fame + WHIMSICAL_FAME * (tone == "whimsical") for fame in usual.fames))
