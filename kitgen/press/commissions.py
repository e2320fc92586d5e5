"""Drawings that are costly to make, which the press has a worker draw, or recalls from the last printing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, partial
from hashlib import sha256
from types import FunctionType
from typing import Any, TypeVar, cast

import msgspec

from kitgen.draw.drawing import Drawing
from kitgen.press.engraving import Engraving, engraved

Painter = Callable[[float, float], Drawing]
T = TypeVar("T")
Memory = Callable[[bytes, Callable[[], bytes]], bytes]
"""Given a key and a way to make something, it gives what it has under that key, or else makes it."""
Drawn = tuple[dict[bytes, bytes], dict[bytes, Engraving]]
"""By their keys, what was `recalled` on the way to some commissions, and those themselves."""


def _forgetful(key: bytes, make: Callable[[], bytes]) -> bytes:
    return make()


memory: ContextVar[Memory] = ContextVar("memory", default=_forgetful)
"""That of the kit which is being printed."""
_decoder = cache(msgspec.msgpack.Decoder)


@contextmanager
def remembering(kept: Memory = _forgetful) -> Iterator[None]:
    """With no memory given, for work that is recalled as a whole, so that its steps are not kept as well."""
    before = memory.set(kept)
    try:
        yield
    finally:
        memory.reset(before)


def _described(thing: object) -> Any:
    if isinstance(thing, Commissioned):
        return thing.key
    if isinstance(thing, partial):
        keywords = {
            name: sorted(each) if isinstance(each, frozenset) else each for name, each in thing.keywords.items()
        }
        return thing.func, thing.args, keywords
    if isinstance(thing, FunctionType) and "<" not in thing.__qualname__:
        return thing.__module__, thing.__qualname__
    raise TypeError(f"{thing!r} is neither plain data nor a module's function")


def fingerprint(*facts: object) -> bytes:
    """Of plain data, and of functions that depend on nothing but their arguments. A set may only be a keyword."""
    return sha256(msgspec.msgpack.encode(facts, enc_hook=_described)).digest()[:16]


def recalled(facts: object, work: Callable[[], T], kind: type[T]) -> T:
    """What `work` gives, which must depend on nothing but `facts`. It is not done again for the next printing."""
    if memory.get() is _forgetful:
        return work()
    if kind is bytes:  # Packing them would keep a second copy.
        return cast(T, memory.get()(fingerprint(facts), cast(Callable[[], bytes], work)))
    packed = memory.get()(fingerprint(facts), lambda: msgspec.msgpack.encode(work()))
    return cast(T, _decoder(cast(Any, kind)).decode(packed))


class Commission(Drawing):
    """To all but the press, it is a drawing like any other.

    `draw` is a partial of a module's function, to be sent to a worker. One that must stay in this process, since it
    shares its work with others, gives all that it depends on as `facts`.
    """

    def __init__(self, width: float, height: float, draw: Callable[[], Drawing], facts: object = None) -> None:
        self.width, self.height, self.draw, self.facts = width, height, draw, facts

    @cached_property
    def marks(self) -> Any:  # type: ignore[override]
        return self.draw().marks

    @property
    def key(self) -> bytes:
        return fingerprint(self.draw if self.facts is None else self.facts, self.width, self.height)


def _fitted(paint: Painter, width: float, height: float) -> Drawing:
    drawing, box = paint(width, height), Drawing(width, height)
    if (drawing.width, drawing.height) == (width, height):
        return drawing
    box.fit(drawing, 0, 0, width, height)
    return box


class Commissioned:
    """A painter whose drawings are commissions."""

    def __init__(self, paint: Painter, facts: object = None) -> None:
        self._paint, self._facts = paint, facts

    @cached_property
    def key(self) -> bytes:
        return fingerprint(self._paint if self._facts is None else self._facts)

    def found(self) -> "Commissioned":
        """The painter itself, for one that only stands in for it."""
        return self

    def __call__(self, width: float, height: float) -> Drawing:
        return _Painting(self, width, height)


class _Painting(Commission):
    """It is known by its painter's key, so the painter is not looked for unless it must be drawn."""

    def __init__(self, painter: Commissioned, width: float, height: float) -> None:
        self.painter, self.width, self.height = painter, width, height

    @property
    def draw(self) -> Callable[[], Drawing]:  # type: ignore[override]
        return partial(_fitted, self.painter.found()._paint, self.width, self.height)

    @property
    def facts(self) -> object:  # type: ignore[override]
        return self.painter.found()._facts

    @property
    def key(self) -> bytes:
        return fingerprint(self.painter.key, self.width, self.height)


def commissioned(paint: Painter, facts: object = None) -> Painter:
    return Commissioned(paint, facts)


def carry_out(draw: Callable[[], Drawing]) -> Engraving:
    return engraved(draw())


def draw_all(commissions: Callable[[], Sequence[Drawing]]) -> Drawn:
    """For those that share their work, and so must all go to one worker."""
    notes: dict[bytes, bytes] = {}
    with remembering(lambda key, make: notes.setdefault(key, make())):
        given = [each for each in commissions() if isinstance(each, Commission)]
    return notes, {each.key: carry_out(each.draw) for each in given}
