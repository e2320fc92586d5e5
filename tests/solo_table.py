"""The solo book's rules, kept as strictly as its first pages give them. A player only chooses."""

from collections import Counter

from kitgen.crawl.model.rules import DAYS_CARRIED, WEATHER_HALF_DAYS
from kitgen.crawl.solo import rules
from kitgen.crawl.solo.model import (
    ARMOUR,
    BOAT,
    DOOM,
    EPILOGUE,
    FALLEN,
    FEEDING,
    GUIDE,
    HEALING,
    HIDING,
    HORSE,
    NOTHING,
    ONWARD,
    START,
    TRAINING,
    hex_key,
)
from kitgen.systems.ruleset import GRADES

UPKEEP = ("bed", "food", "carry", "claim_pay")


def stakes_of(step):
    """Empty for a choice that only turns the page."""
    outcomes = [each._replace(to="") for each in (step.cost, step.win, step.lose, step.hope, step.fear)]
    stakes = (step.test or step.say.data.get("test"), step.foe and step.foe.test, *outcomes)
    return stakes if any(each and each != NOTHING for each in stakes) else ()


class Over(Exception):
    pass


class Table:
    def __init__(self, campaign, book, game, saved_hero, stream):
        self.campaign, self.book, self.game, self.saved_hero = campaign, book, game, saved_hero
        self.hero, self.stream = game.adventurer(saved_hero, stream.fork("dice")), stream
        self.hex, self.day, self.owed = campaign.home, 0, 0
        self.silver, self.food, self.luck, self.friends = rules.STARTING_SILVER, DAYS_CARRIED, rules.STARTING_LUCK, 0
        self.held, self.ticked, self.uses, self.read = set(), set(), Counter(), Counter()
        self.alarm, self.renown, self.saved = rules.STARTING_ALARM, 0, []
        self.trained, self.decisions, self.is_sore = "", set(), False

    def play(self):
        """Returns the entry where the game ended."""
        key = START
        try:
            while not self.book.entries[key].is_ending:
                key = self.follow(self.book.entries[key])
                key = self.go_on() if key == ONWARD else key
                assert self.read.total() < 5000, f"going round in circles at {key}"
        except Over as over:
            return over.args[0]
        return key

    def wins(self):
        return self.play() == EPILOGUE

    def has(self, knack):
        return knack in self.held or any(
            self.book.things[key].knack == knack for key in self.held & self.book.things.keys()
        )

    def cross_off(self):
        if self.day == len(self.book.calendar):
            raise Over(DOOM)
        self.day += 1
        self.saved += [date for date in self.book.calendar[self.day - 1 : self.day] if date.entry]
        if not self.food and self.use(FEEDING):
            self.food = rules.SUPPLIES
        if self.food:
            self.food -= 1
            if not self.is_sore:
                self.hero.camp()
            self.is_sore = False
        else:
            self.suffer(rules.HUNGER_HARM)

    def go_on(self):
        while self.saved or self.owed:
            if not self.saved:
                self.owed -= 1
                self.cross_off()
            elif not (
                (date := self.saved.pop(0)).is_meeting and self.campaign.is_water(self.campaign.by_label[self.hex])
            ):
                return date.entry
        return hex_key(self.hex)

    def days_for(self, way):
        if way.water:
            return way.days + rules.BOATLESS_DELAY * (not self.has(BOAT))
        return max(1, way.days - self.has(HORSE))

    def set_out(self, way):
        weather = self.book.calendar[min(self.day, len(self.book.calendar) - 1)].weather
        self.hex, self.owed = way.hex, self.days_for(way)
        if WEATHER_HALF_DAYS[weather] and not way.road and not self.has(GUIDE):
            self.owed += rules.WEATHER_DELAY
            if weather == "severe":
                self.suffer(rules.STORM_HARM)
        return ONWARD

    def forage(self):
        passed = self.hero.passes(rules.FORAGE_GRADE, rules.FORAGE_APPROACH)
        self.food = min(DAYS_CARRIED, self.food + (rules.FORAGED if passed else rules.GLEANED))
        self.cross_off()
        return ONWARD

    def suffer(self, harm):
        self.hero.suffer(harm)
        if self.hero.is_out:
            raise Over(FALLEN)
        if self.hero.is_hurt and self.use(HEALING):
            self.hero.rest()

    def use(self, knack):
        """Whether a thing with that knack had a use left, which is now spent."""
        for key, thing in self.book.things.items():
            if thing.knack == knack and key in self.held and self.uses[key] < rules.USES:
                self.uses[key] += 1
                return True
        return False

    def is_open(self, entry, step):
        cost = step.cost
        return (
            id(step) not in self.ticked
            and self.held.issuperset(step.needs)
            and not (step.needs_one_of and self.held.isdisjoint(step.needs_one_of))
            and self.held.isdisjoint(step.unless)
            and step.from_day <= self.day < (step.before_day or 1000)
            and step.from_alarm <= self.alarm < (step.below_alarm or 1000)
            and min(
                self.silver + cost.silver, self.food + cost.food, self.luck + cost.luck, self.friends + cost.friends
            )
            >= 0
        )

    def grade_of(self, test):
        """Empty for one that is passed with no roll."""
        is_talented = bool(test.talent and test.talent.hero == self.saved_hero["name"])
        return ("", *GRADES)[max(0, GRADES.index(test.grade) + self.held.isdisjoint(test.eased_by) - is_talented)]

    def knack_for(self, test):
        abilities = self.game.abilities
        knacks = {
            key: abilities.get(self.book.things[key].knack) for key in sorted(self.held & self.book.things.keys())
        }
        knacks |= {TRAINING: self.trained} if TRAINING in self.held else {}
        return next(
            (key for key, each in knacks.items() if each == abilities[test.approach] and self.uses[key] < rules.USES),
            "",
        )

    def passes(self, entry, step):
        if not (grade := self.grade_of(step.test)) or self.hero.passes(grade, step.test.approach):
            return True
        if step.test.is_final:
            return False
        if knack := self.knack_for(step.test):
            self.uses[knack] += 1
        elif self.luck and self.spends_luck(entry, step):
            self.luck -= 1
        else:
            return False
        return self.hero.passes(grade, step.test.approach)

    def beats(self, foe):
        passed = not (grade := self.grade_of(foe.test)) or self.hero.passes(grade, foe.test.approach)
        if not (passed or foe.yields):
            self.suffer(rules.TRICK_HARM)
        self.is_sore |= not (passed and foe.yields)
        won = (passed and foe.yields) or self.hero.beats(foe.creature)
        if self.hero.is_out:
            raise Over(FALLEN)
        return won

    def apply(self, outcome):
        self.silver, self.friends = max(0, self.silver + outcome.silver), max(0, self.friends + outcome.friends)
        self.renown += max(0, self.friends - rules.MOST_FRIENDS)
        self.friends = min(self.friends, rules.MOST_FRIENDS)
        self.food = max(0, min(DAYS_CARRIED, self.food + outcome.food))
        self.luck = max(0, min(rules.MOST_LUCK, self.luck + outcome.luck))
        self.alarm, self.renown = max(0, self.alarm + outcome.alarm), max(0, self.renown + outcome.renown)
        self.held.update(outcome.gains)
        self.held.discard(outcome.drops)
        if outcome.rest:
            self.hero.rest()
        if self.alarm and self.use(HIDING):
            self.alarm -= 1
        if outcome.harm:
            self.is_sore = True
            self.suffer("light" if self.has(ARMOUR) else outcome.harm)
        for _ in range(outcome.days):
            self.cross_off()
        return outcome.to

    def take(self, entry, step):
        if step.once and not step.must:  # The rules have an order obeyed at every reading.
            self.ticked.add(id(step))
        self.apply(step.cost)
        won = self.passes(entry, step) if step.test else self.beats(step.foe) if step.foe else True
        return self.apply(step.win if won else step.lose)

    def count(self, entry, steps, part="scene"):
        """A decision is two or more open options with different stakes. Each counts once, however often it is seen."""
        if len(set(filter(None, map(stakes_of, steps)))) > 1:
            self.decisions.add((entry.key, part))

    @property
    def score(self):
        spare = (len(self.book.calendar) - self.day) // rules.DAYS_FOR_RENOWN
        return self.renown + self.friends + self.silver // rules.SILVER_FOR_RENOWN + spare - self.alarm

    def follow(self, entry):
        self.read[entry.key] += 1
        self.take_in(entry)
        for step in entry.steps:
            if step.must and self.is_open(entry, step) and (to := self.take(entry, step)):
                return to
        if entry.scene and entry.key not in self.ticked:
            steps = [step for step in entry.scene.steps if self.is_open(entry, step)]
            self.count(entry, steps)
            if step := self.choose(entry, steps, may_pass=not entry.scene.forced):
                self.ticked.add(entry.key)
                if to := self.take(entry, step):
                    return to
        while True:
            steps = [step for step in entry.steps if not step.must and self.is_open(entry, step)]
            if not (step := self.choose(entry, steps, may_pass=bool(entry.then or entry.exits))):
                return entry.then or self.travel(entry)
            if step.say.words not in UPKEEP and stakes_of(step):
                self.count(entry, [each for each in steps if each.say.words not in UPKEEP], "choices")
            if to := self.take(entry, step):
                return to
