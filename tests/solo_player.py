"""Players of the solo book. They know only the map and the entries that they have read, and all travel well."""

import json
from collections import Counter
from copy import copy
from functools import cache
from heapq import heappop, heappush

from solo_table import Table

from kitgen.crawl.maps.views import known_cells
from kitgen.crawl.model.rules import DAYS_CARRIED
from kitgen.crawl.solo import rules
from kitgen.crawl.solo.finale import CHOICE, LAST_CHANCE, THRESHOLD
from kitgen.crawl.solo.gamebook import gamebook
from kitgen.crawl.solo.model import ARMOUR, BEATEN, NOTHING, ONWARD, answer, fact, hex_key, settled
from kitgen.crawl.solo.reading import places_in
from kitgen.dice.stream import Stream
from kitgen.systems.ruleset import RANKS, rule_set

UNSEEN_DAYS, WEATHER_ALLOWANCE, DAYS_A_QUESTION, DAYS_IN_HAND = 1.6, 1.3, 6, 4
FIGHT_ODDS = dict(zip(RANKS, (0.95, 0.75, 0.35, 0.08), strict=True))
HARM_WORTH = {"": 0, "light": 12, "heavy": 30, "deadly": 70}
GEAR_WORTH = {"horse": 200, "guide": 190, "boat": 20, "armour": 130, "training": 120}
UNHEARD_WORTH = 20
ONCE_A_VISIT = {"to_inn", "to_market", "to_faction"}


class Traveller(Table):
    """Follows the book's pointers to each answer and then to the end, by way of what else there is time for."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.mapped = {self.campaign.by_cell[cell].label for cell in known_cells(self.campaign)}
        self.signposts, self.heart, self.leads, self.visits, self.today = {}, "", set(), Counter(), set()
        self.camped, self.spare, self.hero_json = 0, len(self.book.calendar), json.dumps(self.saved_hero)
        talents = self.game.talents(self.saved_hero)
        self.trained = self.game.abilities[next(iter(talents), "Charm")]

    def take_in(self, entry):
        for say in (
            *entry.text,
            *(step.say for step in entry.steps if step.must and step.say and self.is_open(entry, step)),
        ):
            if say.words == "where_to_look":
                self.signposts[say.data["question"]] = places_in(" ".join(say.data["places"]))
            elif say.words == "way_in":
                [self.heart] = places_in(say.data["place"])
            elif say.words in ("work", "rumour"):
                self.leads.update(places_in(say.data["text"]))
        if entry.key.startswith("fact "):
            self.leads.add(entry.key.removeprefix("fact "))
        self.leads.update(way.hex for way in entry.exits if way.landmark)
        self.mapped.update(way.hex for way in entry.exits)

    def spends_luck(self, entry, step):
        """The book says that luck is wanted at the end, but it is no use to the dead."""
        harm = step.lose.harm or step.fear.harm
        return entry.key == CHOICE or step.lose.to == LAST_CHANCE or bool(harm and self.hero.is_hurt)

    @property
    def is_inside(self):
        return bool(self.read["Eves 0"])

    @property
    def open_questions(self):
        return [number for number in range(self.book.questions) if answer(number) not in self.held]

    def goals(self):
        return next((self.signposts[n] for n in self.open_questions if n in self.signposts), [self.heart])

    def routes(self, start):
        """The days to each hex, and the first way to take. The map shows the terrain of only some."""
        frontier, found = [(0, -1, start)], {}
        while frontier:
            days, first, label = heappop(frontier)
            if label not in found:
                found[label] = days * WEATHER_ALLOWANCE, first
                for number, way in enumerate(self.book.entries[hex_key(label)].exits):
                    cost = self.days_for(way) if way.hex in self.mapped else UNSEEN_DAYS
                    heappush(frontier, (days + cost, number if first < 0 else first, way.hex))
        return found

    def spare_days(self, days_to_goal):
        return (
            len(self.book.calendar)
            - self.day
            - days_to_goal
            - DAYS_A_QUESTION * len(self.open_questions)
            - DAYS_IN_HAND
        )

    def destination(self, routes):
        goal = min(self.goals(), key=lambda label: (routes[label][0], label))
        onward, spare = self.routes(goal), self.spare_days(routes[goal][0])
        towns = {label for label in routes if self.campaign.by_label[label].settlement}
        wanted = (
            towns
            if self.hero.is_hurt
            else {label for label in (self.leads | towns) & routes.keys() if not self.visits[label]}
        )
        detours = [
            (routes[label][0] + onward[label][0] - routes[goal][0], label) for label in wanted - {self.hex, goal}
        ]
        limit = spare if not self.open_questions or self.hero.is_hurt else spare / 3
        self.spare = spare
        fitting = [
            (extra + routes[label][0] - 3 * (fact(label) in self.held), label)
            for extra, label in detours
            if extra <= limit
        ]
        return min(fitting, default=(0, goal))[1]

    def is_ready(self):
        return (
            not self.open_questions and self.destination(self.routes(self.hex)) == self.hex and not self.should_rest()
        )

    def should_rest(self):
        return self.hero.is_hurt and self.food and self.camped < 2 and self.spare > -DAYS_IN_HAND + 1

    def travel(self, entry):
        self.visits[self.hex] += 1
        self.today.clear()
        routes = self.routes(self.hex)
        goal = self.destination(routes)
        is_starving = not self.food and not self.campaign.by_label[self.hex].settlement
        if goal == self.hex or is_starving or (self.should_rest() and routes[goal][0] > 2):
            self.camped += 1
            return self.forage()
        self.camped = 0
        return self.set_out(entry.exits[routes[goal][1]])


class Gambler(Traveller):
    """Takes any open choice, or none, by chance. Finding the clues and pressing on at the end count as travel."""

    def choose(self, entry, steps, may_pass):
        for step in steps:
            if step.win.to == THRESHOLD and entry.exits and self.is_ready():
                return step
            if step.say.words in ("go_down", "lifted"):
                return step
        steps = [step for step in steps if id(step) not in self.today or not may_pass]
        steps = [step for step in steps if not (step.win.to == THRESHOLD and entry.exits)]
        has_clue = any(step.win.to.startswith("clue ") for step in steps)
        step = self.stream.pick([*steps, *[None] * (may_pass and not has_clue)])
        self.today.add(id(step))
        if step and step.say.words == "food":
            self.shop(entry, step)
            return self.choose(entry, steps, may_pass)
        return step

    def shop(self, entry, step):
        while self.food < DAYS_CARRIED and self.is_open(entry, step):
            self.take(entry, step)


@cache
def _odds(game, hero_json, grade, approach):
    hero, tries = json.loads(hero_json), 40
    return sum(game.adventurer(hero, Stream("odds", n)).passes(grade, approach) for n in range(tries)) / tries


class Reader(Traveller):
    """Weighs what each choice says of its risk, cost and reward, and uses what the book has told them."""

    def odds(self, test):
        odds = _odds(self.game, self.hero_json, grade, test.approach) if (grade := self.grade_of(test)) else 1
        return 1 - (1 - odds) ** 2 if self.knack_for(test) else odds

    def would_die_of(self, harm):
        """Judged on a copy of the hero, with other dice."""
        if not harm:
            return False
        double = copy(self.hero)
        vars(double).update({name: copy(value) for name, value in vars(double).items()}, stream=Stream("judging"))
        double.suffer("light" if self.has(ARMOUR) else harm)
        return double.is_out

    def worth(self, entry, outcome):
        inside, hurt = self.is_inside, self.hero.is_hurt
        spare = len(self.book.calendar) - self.day - 1 if inside else self.spare
        day = 1000 if inside and outcome.days > min(spare + 1, self.food) else 4 if inside else 12 if spare > 5 else 45
        worth = outcome.silver * (0.03 if inside else 0.3) - outcome.days * day + outcome.renown * 3
        worth -= max(outcome.alarm, -self.alarm) * 20 + GEAR_WORTH.get(outcome.drops, 0) * bool(self.open_questions)
        worth += min(outcome.food, DAYS_CARRIED - self.food) * (8 if self.food < 4 else 3)
        worth += (
            min(outcome.luck, rules.MOST_LUCK - self.luck) * 45
            + min(outcome.friends, rules.MOST_FRIENDS - self.friends) * 40
        )
        worth -= HARM_WORTH[outcome.harm] * (4 if hurt else 1) + 400 * self.would_die_of(outcome.harm)
        if outcome.days > self.food:
            worth -= HARM_WORTH[rules.HUNGER_HARM] * (4 if hurt else 1) + 400 * self.would_die_of(rules.HUNGER_HARM)
        worth += outcome.rest * (60 if hurt else 2)
        for gain in set(outcome.gains) - self.held:
            worth += GEAR_WORTH.get(gain, 0) * (0.3 + 0.7 * (spare > 3 or bool(self.open_questions))) or (
                35 if gain in self.book.things else 1
            )
        to = outcome.to
        if to.startswith("fact ") and to not in self.held:
            worth += 30 * (settled(to.removeprefix("fact ")) not in self.held)
        return worth + 150 * to.startswith(("clue ", "oath ")) - 300 * (to in (LAST_CHANCE, BEATEN))

    def worth_of_help(self, entry, step):
        """How much better it would make the best choice at the place."""
        ways = [way for way in entry.steps if way.hope != NOTHING and self.is_open(entry, way)]
        before = max((self.value(entry, way) for way in ways), default=0)
        self.held.update(step.win.gains)
        after = max((self.value(entry, way) for way in ways), default=0)
        self.held.difference_update(step.win.gains)
        return after - max(0, before)

    def value(self, entry, step):
        words, to = step.say.words, step.win.to
        if words in ("go_to", "way_down") and to == THRESHOLD:
            return 1 if self.is_ready() else -1
        if words in ONCE_A_VISIT or words in ("go_to", "to_trouble", "errand_from", "dig"):
            return -1 if id(step) in self.today else 200 - 190 * (words == "to_market") + 5 * (words == "to_inn")
        if words in ("ask", "question", "go_down"):
            return 0.5
        if words == "question_too":
            return self.worth(entry, step.cost) + UNHEARD_WORTH
        if words == "back_to":
            return -1 if id(step) in self.today else 0.5
        if words in ("bed", "food"):
            return (
                (300 if id(step) not in self.today else -1) if words == "bed" else 1 if self.food < DAYS_CARRIED else -1
            )
        if words == "make_ready":
            return self.worth(entry, step.cost) + self.worth_of_help(entry, step)
        if words == "be_led":
            return 10
        if words == "by_way_of":
            odds, data = self.odds(step.say.data["test"]), step.say.data
            return odds * self.worth(entry, data["prize"]) - (1 - odds) * (30 if data["is_safer"] else 70)
        if words == "lifted":
            return 1
        if words in ("look_again", "see_how", "not_yet", "give_in"):
            return -1
        good, bad = (
            sum(self.worth(entry, each) for each in pair) for pair in ((step.win, step.hope), (step.lose, step.fear))
        )
        bad -= 40 * bool(step.peril) * (1 + 2 * self.hero.is_hurt)
        odds = self.odds(step.test) if step.test else FIGHT_ODDS[step.foe.creature.rank] if step.foe else 1
        if step.foe:
            bad -= 120
            good -= 15 + 100 * self.hero.is_hurt
        return self.worth(entry, step.cost) + odds * good + (1 - odds) * bad

    def choose(self, entry, steps, may_pass):
        value, _, step = max(
            ((self.value(entry, each), -n, each) for n, each in enumerate(steps)), default=(0, 0, None)
        )
        if may_pass and value <= 0:
            return None
        self.today.add(id(step))
        if step.say.words in ("withdraw", "run") or step.win.to == ONWARD:
            return step
        if step.hope.silver or step.win.silver > 0:  # There is something to spend again.
            self.today -= {
                id(each)
                for each in self.book.entries[hex_key(self.hex)].steps
                if each.say and each.say.words == "to_market"
            }
        return step


class Hurrier(Reader):
    """Goes straight from clue to clue and on to the end, and looks into no place's troubles on the way."""

    def destination(self, routes):
        self.spare = 0
        return min(self.goals(), key=lambda label: (routes[label][0], label))

    def value(self, entry, step):
        return (
            -1
            if step.win.to.startswith(("first sight", "scene at", "inn at", "court of"))
            else super().value(entry, step)
        )


def games(campaigns, name, kinds=(Reader, Gambler)):
    """A player of each kind for each of each campaign's three heroes."""
    game = rule_set(name)
    for number, campaign in enumerate(campaigns):
        campaign.settings.solo, campaign.settings.rules = True, name
        campaign.heroes.setdefault(name, game.roll_heroes(Stream(campaign.seed, "heroes", name), rules.HEROES_OFFERED))
        book = gamebook(campaign)
        for hero in campaign.heroes[name]:
            yield [kind(campaign, book, game, hero, Stream(number, name, hero["name"])) for kind in kinds]
