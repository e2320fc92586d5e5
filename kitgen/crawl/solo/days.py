"""The calendar, and the meetings and news that hide behind its entry numbers."""

from collections import defaultdict

from kitgen.crawl.model import rules
from kitgen.crawl.model.names import mention
from kitgen.crawl.solo.decisions import scene_of
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import Date, Say, Step
from kitgen.crawl.solo.pursuit import harrying
from kitgen.crawl.solo.rules import DAYS_A_MEETING, MOST_MEETINGS
from kitgen.crawl.solo.towns import ally, factions_of

WEEK, MOST_NEWS = rules.DAYS_PER_FACTION_STEP, 3


def _news(draft: Draft) -> dict[int, list[Step]]:
    """By the last day of each week. What happens where the plot ends is not known abroad."""
    factions, news = {each.id: each for each in factions_of(draft)}, defaultdict[int, list[Step]](list)
    for happening in sorted(draft.campaign.timeline, key=lambda step: step.day):
        day, faction = -(-draft.day_of(happening) // WEEK) * WEEK, factions.get(happening.owner)
        if day >= draft.days or happening.hex not in draft.hexes or happening.hex == draft.mystery.heart:
            continue
        if faction and draft.covers(happening.text):
            words = Say("faction_news", text=happening.text)
            news[day].append(Step(words, must=True, unless=(ally(faction), *draft.put_right(faction.holds))))
        elif happening.is_doom and happening.then and draft.hexes[happening.hex].place:
            place = mention(draft.hexes[happening.hex])
            if all(step.say and step.say.data.get("place") != place for step in news[day]):
                news[day].append(Step(Say("ill_news", place=place), must=True, unless=draft.put_right(happening.hex)))
    return news


def plan_days(draft: Draft) -> list[Date]:
    campaign, news = draft.campaign, _news(draft)
    home = draft.hexes[campaign.home]
    days = dict(enumerate(campaign.calendar[: draft.days], 1))
    free = [number for number in days if number not in news and 1 < number < draft.days - 1]
    # The first few come closer together, so that a quick game has its share.
    meetings: list[int] = []
    for number in free:
        if len(meetings) < MOST_MEETINGS and number >= max(2 * len(meetings) + 2, DAYS_A_MEETING * len(meetings) - 1):
            meetings.append(number)
    dates = []
    for number, day in days.items():
        key = f"day {number}" if number in news or number in meetings else ""
        if number in news:
            draft.add(key, "news", [Say("news")], [*news[number][-MOST_NEWS:], harrying(draft)])
        elif key:
            row = draft.deal("Meetings", frozenset({campaign.settings.tone}))
            draft.add(key, key, [], scene=scene_of(draft, row, home, key, forced=True))
        weather = rules.weather(day.weather, campaign.like(home.terrain), campaign.settings.season)
        dates.append(Date(weather, key, number in meetings))
    return dates
