"""Rolled lists of rooms, to lay out and draw."""

from kitgen.crawl.model.plans import Room
from kitgen.crawl.plans.props import PROPS

LABELS = ("wages", "dead thanes", "choked drain", "the Reeve’s rod", "salt")
NAMES = ("store", "store", "store", "squeeze", "gallery", "well", "closet", "hall", "stair")


def rolled_rooms(stream, sizes):
    """`sizes` is the number of rooms on each level."""
    rooms = [Room(name="", text="", role="room", level=level) for level, size in enumerate(sizes) for _ in range(size)]
    rooms[0].role = "entrance"
    spare = stream.shuffled(rooms[1:])
    for role in ["heart", *["secret"] * stream.below(2 + len(rooms) // 8), *["entrance"] * (len(rooms) // 10)]:
        spare.pop().role = role
    for number, room in enumerate(rooms):
        room.name = f"Room {number} {stream.pick(NAMES)}"
        props = stream.shuffled(PROPS)[: stream.pick((0, 1, 1, 2, 2, 3, 4))]
        room.props = [f"{prop} ({stream.pick(LABELS)})" if stream.chance(20) else prop for prop in props]
    for room in rooms:
        if stream.chance(15):
            room.beside = stream.pick(
                [other.name for other in rooms if other.level == room.level and other is not room]
            )
    return rooms
