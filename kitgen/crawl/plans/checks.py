"""Faults in a saved plan, which a user may have changed by hand."""

from collections.abc import Iterator
from itertools import pairwise

from kitgen.crawl.model.places import Site
from kitgen.crawl.model.plans import Passage, Plan
from kitgen.crawl.plans.digging import squares_of
from kitgen.crawl.plans.props import FORMS
from kitgen.crawl.plans.styles import STYLES

PLAN_SQUARES, MOST_ROOMS, MOST_PASSAGES, LONGEST_SKETCH = 128, 30, 90, 30_000


def _is_corridor(plan: Plan, passage: Passage) -> bool:
    """An unbroken line of squares, from beside one room to beside the other."""
    squares = passage.squares
    if len(set(squares)) < len(squares):
        return False
    inside = [set(squares_of(plan.rooms[room])) for room in passage.rooms]
    ends_touch = all(
        not room.isdisjoint({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
        for room, (x, y) in zip(inside, (squares[0], squares[-1]), strict=True)
    )
    steps = {abs(ax - bx) + abs(ay - by) for (ax, ay), (bx, by) in pairwise(squares)}
    return ends_touch and steps <= {1} and (inside[0] | inside[1]).isdisjoint(squares)


def plan_faults(site: Site) -> Iterator[str]:
    if not (plan := site.plan):
        return
    if plan.style not in STYLES:
        yield f"has the style {plan.style[:40]!r}, which is not one of: {', '.join(STYLES)}"
    if plan.form and plan.form not in FORMS:
        yield f"has the form {plan.form[:40]!r}, which is not one of: {', '.join(FORMS)}"
    if plan.sketches:
        if max(room.level for room in site.rooms) >= len(plan.sketches) if site.rooms else True:
            yield "needs rooms, and one of its sketches for each of their levels"
        if max(map(len, plan.sketches)) > LONGEST_SKETCH:
            yield f"has a sketch of over {LONGEST_SKETCH:,} characters"
        return
    if not 1 < len(plan.rooms) == len(site.rooms) <= MOST_ROOMS or len(plan.passages) > MOST_PASSAGES:
        yield f"needs a box for each of the site's rooms (2 to {MOST_ROOMS}), and at most {MOST_PASSAGES} passages"
        return
    if not all(0 <= entrance.room < len(plan.rooms) for entrance in plan.entrances):
        yield "has entrances that are not to its rooms, counted from 0"
    if max(len(plan.entrances), len(plan.storeys)) > MOST_ROOMS:
        yield f"has more than {MOST_ROOMS} entrances or storeys"
    for field, boxes in (("rooms", plan.rooms), ("storeys", [storey.box for storey in plan.storeys])):
        for number, (x, y, width, height) in enumerate(boxes):
            if min(x, y) < 0 or min(width, height) < 2 or max(x + width, y + height) > PLAN_SQUARES:
                yield f"has {field}[{number}] under 2 squares across, or outside the first {PLAN_SQUARES} squares"
                return
    for number, passage in enumerate(plan.passages):
        if not all(0 <= room < len(plan.rooms) for room in passage.rooms) or len(set(passage.rooms)) < 2:
            yield f"has passages[{number}] between {passage.rooms}, and it needs two of its rooms, counted from 0"
        elif passage.squares and passage.kind != "stairs" and not _is_corridor(plan, passage):
            yield f"has passages[{number}], whose squares do not lead from its first room to its second"
