"""The twenty kinds of site, in the order of the d20. All that kitgen knows of a kind, but for its stories, is here."""

from typing import NamedTuple

RUINED = r"(?:abandoned|deserted|ruined|lost|forgotten|sunken|underwater|dead|ghost)"
OTHER_KIND = "point of interest"
"""The kind of a user's site that is none of the twenty."""


class Kind(NamedTuple):
    hidden: int
    """Added to the terrain's cover, for the grade of finding it."""
    when: str
    """Where natural land puts it."""
    picture: str
    """What its illustration shows, if its story does not say."""
    plan_style: str = "masonry"
    roams_as: str = ""
    """The kind of encounter that its occupants are, abroad."""
    nouns: str = ""
    """A pattern for what a user's map may call it."""
    map_types: str = ""
    """More words that mean it as a hex's type, but not in a label, where "The Keep" may well be lived in."""
    icon: str = ""
    """Strokes, as maps/pictures.py describes them."""


SITE_KINDS = {
    "abandoned village": Kind(
        0, "land", "deserted village",
        nouns=rf"{RUINED} (?:village|town|hamlet|farm)|(?:village|town|thorp) ruin",
        icon="""
        w M 2 9 2 1 6 -4 7.5 -1 8.5 -2 10 1 10 9 Z
        w M -10 9 -10 -1 -4 -8 -2.5 -4 -3.5 -2 -.5 -1 0 2 2 3 2 9 Z
        l M -11.5 .5 -4 -8.5 2.5 -1.5 M -1.5 -7.5 -3 -4.5 M 1 -5 -.5 -2.5
        k M -7 9 -7 3 -3.6 3 -3.6 9 Z M 5 2 7.4 2 7.4 5 5 5 Z
        l M -11 9 11 9
        """,
    ),
    "ancient ruins": Kind(
        0, "land", "ruins", plan_style="ruins",
        nouns="ruin|pyramid|ziggurat|tomb|barrow|dungeon",
        map_types="castle palace",
        icon="""
        w M -8.5 7 -8.5 -6 -5 -6 -5 7 Z M -1.8 7 -1.8 -6 1.7 -6 1.7 7 Z M 5 7 5 -1 6.6 .4 8.5 -2.4 8.5 7 Z
        r M -10 -6 -10 -9.4 4 -9.4 2.4 -7.8 3.2 -6 Z
        w M -10.5 9.4 -10.5 7 10.5 7 10.5 9.4 Z
        t M -6.2 -4 -6.2 5.5 M .5 -4 .5 5.5 M 7.3 1.5 7.3 5.5
        """,
    ),
    "mysterious cave": Kind(
        2, "land, !swamp", "cave", plan_style="cave",
        nouns="cave|cavern|grotto",
        icon="""
        s M -11 9 -9 0 -5.5 -3 -3 -8 2.5 -9 6 -4.5 9 -2 11 9 Z
        k M -5.5 9 -5 2 -3 -1.4 -2 1.4 -.6 -3 1.6 -2.6 2.4 .4 3.6 -1 5.4 3 5.6 9 Z
        t M 2.5 -9 2 -6 M 6 -4.5 6.6 -1 M 8 1 8.6 6 M -7.6 2 -8 5
        """,
    ),
    "haunted forest": Kind(
        0, "forest/jungle/swamp", "dead wood",
        nouns="(?:haunted|cursed) (?:forest|wood)",
        icon="""
        k M -5 9.4 Q -2 7 -2.6 0 L -7 -2.6 -10.5 -2 -7.4 -4 -9 -8.6 -5.8 -4.2 -2.2 -2.8 -2 -6.6 -4.4 -10.5 -.4 -7.6
          2.4 -11 .8 -6.4 1.4 -3 5.4 -5 7 -9.4 6.9 -5 10.8 -4.6 6.4 -3.2 2.6 0 Q 2 7 5.4 9.4 Z
        e O -1.1 1.4 .7 1.1 O 1.1 1.4 .7 1.1 O 0 5.2 .9 1.5
        t M -10.5 6 Q -8 4.4 -5.4 6 M 5 5 Q 7.6 3.4 10.5 5
        """,
    ),
    "magical spring": Kind(
        1, "land", "spring",
        nouns="spring|fountain",
        icon="""
        b O 0 6 10 3.6
        l M 0 6 0 -4 M 0 2 Q -1 -8 -5 -4.6 -7 -2.6 -7 1 M 0 2 Q 1 -8 5 -4.6 7 -2.6 7 1
        t M -5 6 Q 0 9 5 6
        a M 0 -11.5 .8 -9.3 3 -8.5 .8 -7.7 0 -5.5 -.8 -7.7 -3 -8.5 -.8 -9.3 Z O -8 -7.5 .9 .9 O 8 -7.5 .9 .9
        """,
    ),
    "sacred temple": Kind(
        1, "land", "temple", plan_style="temple",
        nouns="temple|shrine|abbey|monastery|chapel",
        map_types="law chaos church",
        icon="""
        w M -8 7 -8 -3 8 -3 8 7 Z
        k M -5.4 7 -5.4 -2 -3.4 -2 -3.4 7 Z M -1.2 7 -1.2 -2 1.2 -2 1.2 7 Z M 3.4 7 3.4 -2 5.4 -2 5.4 7 Z
        y M -10.4 -3 0 -10 10.4 -3 Z
        w M -10.4 9.4 -10.4 7 10.4 7 10.4 9.4 Z
        k O 0 -5.8 1.1 1.1
        """,
    ),
    "bandit camp": Kind(
        1, "land", "camp", roams_as="bandits",
        nouns=r"(?:bandit|brigand|outlaw|robber)s?(?: \w+)?|hideout",
        map_types="camp",
        icon="""
        l M -3 -4 -3 -11
        r M -3 -11 3.5 -9.2 -3 -7.4 Z
        w M -11 9 -3 -5 5 9 Z
        k M -5.8 9 -3 1 -.2 9 Z
        r M 8.4 7 Q 5 5 8.6 0 8.6 2.6 10.2 3.6 11 6 8.4 7 Z
        l M 6 9.4 11 7.6 M 6 7.6 11 9.4
        """,
    ),
    "monster's lair": Kind(
        1, "", "lair", plan_style="cave", roams_as="hostile creatures",
        nouns="lair|den|nest",
        icon="""
        y M -5 -4.6 Q -11.6 -4.6 -9.6 -11 -8.6 -7.4 -3 -7.4 Z M 5 -4.6 Q 11.6 -4.6 9.6 -11 8.6 -7.4 3 -7.4 Z
        w M -6.6 -2 Q -7 -8.4 0 -8.4 7 -8.4 6.6 -2 7 2 4 3.4 L 3.4 9.6 2 6.4 0 7.6 -2 6.4 -3.4 9.6 -4 3.4 Q -7 2 -6.6
          -2 Z
        k M -5 -3.4 -1.2 -1.2 -2.4 .8 -4.6 .2 Z M 5 -3.4 1.2 -1.2 2.4 .8 4.6 .2 Z M 0 1.8 1.2 4.4 -1.2 4.4 Z
        """,
    ),
    "lost city": Kind(
        2, "", "lost city", plan_style="ruins",
        nouns=rf"{RUINED} city|city ruin",
        icon="""
        y M -3 -5.6 -3 -10 3 -10 3 -5.6 Z
        w M -11 9 -11 4.4 -8.2 4.4 -8.2 -.6 -5.4 -.6 -5.4 -5.6 5.4 -5.6 5.4 -.6 8.2 -.6 8.2 4.4 11 4.4 11 9 Z
        t M -8 4.4 8 4.4 M -5.4 -.6 5.4 -.6
        k M -1 -5.6 -1 -8.4 1 -8.4 1 -5.6 Z M -1.6 -4.6 1.6 -4.6 3 9 -3 9 Z
        x M -2 -2 2 -2 M -2 .6 2 .6 M -2.4 3.2 2.4 3.2 M -2.6 5.8 2.6 5.8
        """,
    ),
    "shipwreck": Kind(
        1, "water/coast", "wreck",
        nouns="shipwreck|wreck",
        icon="""
        l M -1 3 4.6 -10.5
        w M .4 -9.4 9.6 -5.6 8 -1 6.6 -3 5 -.6 4 -3.4 1.4 -2.6 Z
        r M -10.6 -4 -6.6 -2 -6 0 9 6.4 -6.6 7 Q -10 3 -10.6 -4 Z
        x M -8 1.6 1 5.6
        l M -11 7.6 Q -8.4 10 -5.5 7.2 -2.8 10 0 7.2 2.8 10 5.5 7.2 8.4 10 11 7.6
        """,
    ),
    "enchanted grove": Kind(
        2, "forest/jungle/plains/hills/swamp", "grove",
        nouns="grove",
        icon="""
        k M -3 9 Q -.8 7 -1.2 0 L 1.2 0 Q .8 7 3 9 Z
        g M -5 2 Q -10.6 1 -8 -4 -8.6 -9 -3.6 -8.6 0 -12.6 3.6 -8.6 8.6 -9 8 -4 10.6 1 5 2 0 4 -5 2 Z
        a M 0 -7.6 1 -4.6 4 -3.6 1 -2.6 0 .4 -1 -2.6 -4 -3.6 -1 -4.6 Z M -10.4 7 Q -8 2.6 -5.6 7 Z M 10.4 7 Q 8 2.6
          5.6 7 Z
        l M -8 7 -8 9 M 8 7 8 9
        """,
    ),
    "forbidden tower": Kind(
        0, "land", "tower", plan_style="tower",
        nouns="tower|watchtower|lighthouse",
        map_types="keep fort fortress",
        icon="""
        k M -5.4 9 -3.4 -4 -5.4 -6 -5.4 -11 -3.2 -11 -3.2 -8.8 -1.1 -8.8 -1.1 -11 1.1 -11 1.1 -8.8 3.2 -8.8 3.2 -11
          5.4 -11 5.4 -6 3.4 -4 5.4 9 Z
        e M -1 -.6 -1 -3.6 0 -4.8 1 -3.6 1 -.6 Z M -1.6 8.4 -1.6 5 0 3.4 1.6 5 1.6 8.4 Z
        l M -10 9 10 9
        t M 7 -5 8.6 -4 10.4 -5.6 M -10.6 -2 -9 -1 -7.4 -2.6
        """,
    ),
    "desert oasis": Kind(
        1, "desert", "oasis",
        nouns="oasis",
        icon="""
        b O 1 6.6 10 3
        k M -6.4 6 Q -6 -1 -1.6 -6 L -.8 -5.4 Q -4 0 -4 5.6 Z
        f M -1 -6 Q -7 -9.6 -10 -2.6 -6 -6 -1 -6 -2.6 -11.6 -7.4 -10.4 -3.6 -9 -1 -6 1.6 -12 6.6 -10 2.6 -9 -1 -6 6
          -8.6 8.4 -2 4 -5.6 -1 -6 3.4 -4 2.6 .6 1 -3 -1 -6 Z
        t M 0 6.6 6 6.6
        """,
    ),
    "crashed airship": Kind(
        0, "", "burst airship",
        nouns=r"crashed \w+|airship(?: wreck)?|crash site",
        icon="""
        r M -6.6 -5 -11 -6 -9 -8 -7.6 -11.4 -4.6 -7.4 Z
        w M -8 -7.6 Q 3 -11 9 -1 10.6 2.6 10 5 L 7.4 3.4 6.6 6 4 4 2.4 5.4 Q -7.4 2 -8 -7.6 Z
        t M -8 -7.6 Q 2 -6.4 8.4 2.6 M -8 -7.6 Q -3.4 0 4 3 M -5.6 0 -7 4 M -2 3 -2.6 6
        k M -9.6 3 -1 6.6 -3 9 -8 7 Z
        l M -11 9 11 9
        """,
    ),
    "abandoned mine": Kind(
        1, "mountains/hills/desert/tundra", "mine", plan_style="mine",
        nouns="mine|quarry",
        map_types="mining",
        icon="""
        k M -6 9 -5 -5 5 -5 6 9 Z
        y M -9 9 -7.6 -5 -4.8 -5 -6 9 Z M 9 9 7.6 -5 4.8 -5 6 9 Z M -10 -5 -10 -8.2 10 -8.2 10 -5 Z
        x M -3.4 8.6 -1 1 M 3.4 8.6 1 1 M -3.4 6.6 3.4 6.6 M -2.6 4.2 2.6 4.2 M -1.8 2 1.8 2
        l M -11 9 11 9
        """,
    ),
    "strange monolith": Kind(
        0, "", "monolith",
        nouns="monolith|obelisk|menhir|monument|standing stone|stone (?:head|circle)",
        icon="""
        s M -4.8 9 -4 -7.6 0 -11 3.8 -8.6 5 9 Z
        k M 2 -9.6 3.8 -8.6 5 9 2.6 9 Z
        t M -.8 -6.6 -.8 -1 M -2.4 -5.4 -.8 -3.8 .8 -5.4 O -.8 2 1.5 1.5 M -2.4 6 .8 6
        l M -10 9 10 9 M -7 -6 -9.6 -7.6 M -7.4 -1.6 -10.4 -1.6 M 7 -6 9.6 -7.6 M 7.4 -1.6 10.4 -1.6
        """,
    ),
    "frozen lake": Kind(
        0, "mountains/tundra", "frozen lake",
        nouns="frozen (?:lake|tarn)",
        icon="""
        b M -11 5 -7 1.4 1 1 8.6 2 11 5.6 6 9.4 -6 9.4 Z
        t M -7 4 -2 5.6 1 3.6 M -2 5.6 0 8.6 M -1 6.6 6.6 5
        l M 0 -11 0 -1.4 M -4.2 -8.6 4.2 -3.8 M -4.2 -3.8 4.2 -8.6
        t M -1.6 -10.6 0 -9 1.6 -10.6 M -1.6 -1.8 0 -3.4 1.6 -1.8 M -4.6 -6.8 -2.4 -7.6 -3 -9.8 M 4.6 -6.8 2.4 -7.6 3
          -9.8 M -4.6 -5.6 -2.4 -4.8 -3 -2.6 M 4.6 -5.6 2.4 -4.8 3 -2.6
        """,
    ),
    "hidden laboratory": Kind(
        3, "land", "workshop", plan_style="laboratory",
        nouns="laboratory|lab|factory",
        icon="""
        w M -2.2 -7 -2.2 -2 -8 7 Q -8.6 9.4 -6 9.4 L 6 9.4 Q 8.6 9.4 8 7 L 2.2 -2 2.2 -7 Z
        r M -5.2 2.6 -8 7 Q -8.6 9.4 -6 9.4 L 6 9.4 Q 8.6 9.4 8 7 L 5.2 2.6 Z
        e O -2 6.4 1 1 O 2 5.2 .7 .7
        l M -3.6 -7 3.6 -7
        t O 1.4 -9.6 1.1 1.1 O 5.4 -10 1.5 1.5
        """,
    ),
    "collapsed tunnel": Kind(
        2, "mountains/hills", "tunnel", plan_style="tunnel",
        nouns="tunnel",
        icon="""
        w M -10 9 -10 0 Q -10 -9.6 0 -9.6 10 -9.6 10 0 L 10 9 Z
        k M -6.4 9 -6.4 0 Q -6.4 -6 0 -6 6.4 -6 6.4 0 L 6.4 9 Z
        t M 0 -9.6 0 -6 M -7 -7 -4.6 -4.4 M 7 -7 4.6 -4.4 M -10 -1 -6.4 -.6 M 10 -1 6.4 -.6
        s M -1 4 0 -1 4 -2 6.6 2 5 6 Z
        s M -8 9 -6.4 4 -2 2.6 1 5.6 0 9 Z
        s M 0 9 1.6 4.6 6 3.4 9 6 9 9 Z
        """,
    ),
    "portal nexus": Kind(
        2, "", "portal",
        nouns="portal|nexus|summoning circle",
        icon="""
        y O 0 -1 8.6 9.8
        k O 0 -1 5.6 6.8
        x M 0 -1 Q 1.8 -1.4 1.2 .8 -1 3 -2.6 0 -3 -4.6 1 -4.6 4.6 -3.4 3.8 1.6 2.6 4.6 -.6 4.6
        t M 0 -10.8 0 -8 M -7.4 -6 -5 -4.4 M 7.4 -6 5 -4.4 M -7.6 3.4 -5 2 M 7.6 3.4 5 2
        w M -9 9.6 -7 7 7 7 9 9.6 Z
        """,
    ),
}  # fmt: skip


def kind_of(kind: str) -> Kind:
    return SITE_KINDS.get(kind) or Kind(1, "", "ruins")
