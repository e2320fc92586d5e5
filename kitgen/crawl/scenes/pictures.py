"""Scenes: choose a viewpoint, then paint from the sky forwards."""

from kitgen.crawl.scenes import land, touches
from kitgen.crawl.scenes.canvas import backdrop, boxed, choose_weather, near_corner, palette_for, travellers, zoom_for
from kitgen.crawl.scenes.composition import (
    DARK,
    FRAMING,
    LOOSE,
    OVERCAST,
    PANORAMIC,
    ROOMY,
    SEASIDE,
    USUAL_HEIGHT,
    VIEWS,
    Layout,
    choose_viewpoint,
    draw_subject,
    lay_out,
    set_down,
    within_reach,
)
from kitgen.crawl.scenes.details import Detail
from kitgen.crawl.scenes.figures import flock
from kitgen.crawl.scenes.foreground import LOW, SLIGHT
from kitgen.crawl.scenes.framing import frame
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.land import Country
from kitgen.crawl.scenes.landscapes import LOOKS_ALIVE, among_country
from kitgen.crawl.scenes.moments.catalogue import MOMENTS, moment
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.places.catalogue import PLACES
from kitgen.crawl.scenes.sky import sky, wash
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import read_picture
from kitgen.crawl.scenes.things.catalogue import LIVING
from kitgen.crawl.scenes.water import river
from kitgen.draw.drawing import Drawing

HAUNTED = frozenset({"graveyard", "barrow", "dead wood", "deserted village", "graves", "bones"})
FOOTHOLDS = frozenset({"island", "raft"})
"""On open water these are as dry as a desert: nothing is reflected in them, and no grass grows."""
LEAST_CORNER, FAR_OFF = 42, 14


def _surroundings(p: Nib, country: Country, features: frozenset[str], afloat: bool, layout: Layout, bare: bool) -> None:
    """The middle distance keeps clear of the subject, and is left out if the picture is to be `bare`."""
    at, _, left, right, _ = layout
    dry = backdrop(p, country, features, afloat, at.imag, (left, right))
    if afloat:
        return
    watered = [(0.0, left)] if features & (SEASIDE | {"river"}) else []
    if "river" in features and not features & SEASIDE and left > 40:
        river(p, P(left * 0.8, dry), P(max(72, left * 0.8), country.height - 4), 1.5, 20)
    if not bare:
        land.middle_distance(p, country, dry, at.imag - 8, [*watered, (left + 16, right - 16)])
    if country.horizon > country.height * 0.5:
        land.cast_shadow(p, country, at.imag, (left, right))


def _approach(
    p: Nib, country: Country, stage: Stage, layout: Layout, afloat: bool, features: frozenset[str], company: bool
) -> None:
    """A way to the door, with someone on it if it needs `company`."""
    terrain, wide, high, _ = country
    at, size, left, _, _ = layout
    spot = P(
        max(left + 4, wide * 0.42) + (20 if "river" in features else 0),
        high - 7 if afloat else high - 4 - (high - at.imag) * 0.12,
    )
    if stage.door is not None and not afloat and terrain != "swamp":
        door = at + stage.door * size
        if (drop := high - door.imag) > 12:
            end = P(max(wide * 0.42, door.real - min(60, drop * p.u(1, 2.2))), high - 3)
            way = land.road(p, door, end, 2.2, 17 if "road" in features else 9)
            spot = way[13] if drop > 28 else spot
    if company:
        travellers(p, country, spot, min(12.5, max(9, stage.person * size)), afloat)


def _corners(p: Nib, country: Country, layout: Layout, near: list[Detail], *, is_left_free: bool) -> None:
    """Something low in those that the subject and its things leave empty."""
    terrain, room = country.terrain, country.width - layout.right
    if is_left_free and len(near) < 2 and layout.left > LEAST_CORNER:
        kinds = [kind for kind in LOW[terrain] if kind not in LOOKS_ALIVE]
        near_corner(p, country, p.pick(*kinds), -1, layout.left + 14)
    if not near and room > LEAST_CORNER:
        slight = SLIGHT.get(terrain, p.pick("rocks", "verge" if terrain in ("water", "desert") else "bush"))
        near_corner(p, country, slight, 1, room + 10, 0.6)


def scene(
    picture: str,
    terrain: str,
    season: str,
    key: str,
    width: float,
    height: float,
    *,
    features: frozenset[str] = frozenset(),
    colour: bool = False,
    settlement: int | None = None,
) -> Drawing:
    """`picture` is a subject, touches and things: "tower, night, crows on top". The same key gives the same picture."""
    if picture in MOMENTS:
        return moment(picture, terrain, season, key, width, height, "urban" in features, colour)
    wanted = subject, asked, details = within_reach(read_picture(picture))
    place, zoom = PLACES[subject], zoom_for(width, height)
    icy = place.frozen or "ice" in asked
    wide, high, features = width / zoom, height / zoom, (features | place.features) - place.own
    p = Nib(palette_for(terrain, season, asked | {"snow"} if icy else asked, colour), subject, terrain, key)
    viewpoint = choose_viewpoint(p, place, wanted, features)
    view, afloat = VIEWS[viewpoint], terrain == "water" or place.wet or bool(asked & {"flooded", *FOOTHOLDS})
    afloat, terrain = afloat and not icy, "tundra" if icy and terrain == "water" else terrain

    setting = Setting(
        terrain if subject != "open water" else "desert" if asked & FOOTHOLDS else "water",
        view.tilt,
        ruined="ruined" in asked,
        lit="lit" in asked,
        overgrown="overgrown" in asked,
        riverside="river" in features,
        urban="urban" in features,
        city="city" in features,
        awash=subject == "open water",
        settlement=settlement,
        hung=any(detail.placing in ("on lines", "under eaves", "on racks", FRAMING) for detail in details),
        adorned=any(detail.placing == "all over" for detail in details),
    )
    grounded = not place.floats or bool(asked & touches.ON_LAND) or (not place.draw and "island" in asked)
    islanded = "island" in asked or (terrain == "water" and "flooded" not in asked) or (place.wet and grounded)
    undressed = Stage(p.palette, setting, subject, terrain, key, "subject")
    stage, near = draw_subject(place, wanted, undressed, islanded and grounded)
    has_foreground = not (undressed.built_up or setting.city)
    if not (place.draw or near or icy) and settlement is None:
        has_tree = any(detail.placing == FRAMING or detail.thing in ("tree", "fir") for detail in details)
        country = Country(terrain, wide, high, high * p.u(0.5, 0.6))
        among_country(p, stage, country, features, asked, afloat=afloat, framed=not has_tree)
        return boxed(p, width, height)
    is_framed = any(detail.placing == FRAMING for detail in near)
    is_interior = place.enclosed and place.wooded
    set_back = wide > ROOMY and has_foreground and not (is_interior or place.peopled)
    gloom = place.dark + 2 * bool(asked & DARK and not place.enclosed)
    gloom = min(gloom, 1) if undressed.built_up else gloom  # Its roofs hide most of a dark sky.
    layout = lay_out(p, stage, view, wide, high, near, gloom, set_back=set_back)

    level = view.horizon + p.shake() * 0.03 - (0.07 if features & SEASIDE and viewpoint != "above" else 0)
    horizon = min(high * level / max(1, high / USUAL_HEIGHT) ** 0.35, layout.at.imag - (14 if afloat else 9))
    if stage.horizon is not None:
        horizon = max(22, layout.at.imag + stage.horizon * layout.size)
    country, weather = Country(terrain, wide, high, horizon), choose_weather(p, asked)
    weather = "still" if place.sunlit else weather
    filled = layout.right - layout.left > wide * 0.74
    enclosed = place.enclosed
    slight = layout.right - layout.left < wide * 0.6 and not (place.dark or place.wooded)
    if weather == "clouds" and slight and terrain in OVERCAST and horizon > 52:
        weather = p.pick("clouds", "overcast")
    if enclosed:
        wash(p, P(wide / 2, horizon), wide / 2, -horizon, p.palette.dark if weather in DARK else p.palette.sky)
    else:
        is_open_on_the_right = set_back and wide - layout.right > layout.left - 70
        away = min(wide * 0.8, layout.right + 24) if is_open_on_the_right else max(wide * 0.3, layout.left - 16)
        sky(p, weather, wide, horizon, away, peaks=terrain == "mountains")
    if icy:
        land.frozen_over(p, country)
    elif enclosed and not afloat:
        land.ground(p, country, horizon)
        if place.wooded:
            land.eaves_of_a_wood(
                p, country, (layout.left if wide <= ROOMY else 0, layout.right), layout.at.imag, layout.top
            )
    elif afloat or not undressed.built_up:
        # Trees, and what hangs in them, are lost against more trees.
        leafy = place.wooded or is_framed
        behind = country._replace(terrain="plains") if leafy and terrain in ("forest", "jungle") else country
        _surroundings(p, behind, features, afloat, layout, leafy or bool(near) or filled)
    if "mist" in asked:
        touches.fog(p, wide, horizon - 6)
    p.put(stage, layout.at, layout.size)
    is_strewn = any(detail.placing in LOOSE and not detail.giant for detail in details)
    is_alive = place.peopled or any(detail.thing in LIVING for detail in details)
    has_company = not (is_alive or is_strewn or near or (not place.draw and stage.person > FAR_OFF))
    if not icy and stage.right - stage.left <= PANORAMIC:
        _approach(p, country, stage, layout, afloat, features, has_company)
    touches.air(p, asked, country, layout.at, layout.top)
    if weather in ("sun", "still") and "birds" not in asked:
        p.put(flock(p), P(max(wide * 0.3, layout.left), max(10, horizon * 0.25)))
    shore = country._replace(terrain="water") if afloat and terrain != "swamp" else country
    underfoot = setting._replace(terrain="water") if afloat else setting
    if set_back and not is_framed:
        is_bleak = weather in DARK or not HAUNTED.isdisjoint({subject, *asked})
        is_lonely = not has_company or settlement is not None
        frame(
            p, shore, layout.left + 10, is_leafless=is_bleak, is_crowded=len(near) > 1 or gloom > 0, is_lonely=is_lonely
        )
    elif is_interior and wide > ROOMY:
        frame(p, country._replace(terrain="forest"), 70, is_crowded=True)
    if has_foreground and not (filled or is_interior):
        _corners(p, shore, layout, near, is_left_free=not (set_back or is_framed))
    set_down(p, underfoot, near, layout, stage.person * layout.size, country)
    return boxed(p, width, height, may_turn=not place.handed)
