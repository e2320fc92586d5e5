"""Random numbers keyed by purpose, so that one roll never shifts another."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Draws from a hash of a key and a counter: the same on every machine and Python, unlike `random`."""

    __slots__ = ("_count", "_key")

    def __init__(self, *key: str | int) -> None:
        self._key = blake2b("\x1f".join(map(str, key)).encode(errors="surrogatepass"), digest_size=16).digest()
        self._count = 0

    def fork(self, *purpose: str | int) -> "Stream":
        """An independent stream, the same however much has been drawn from this one."""
        return Stream(self._key.hex(), *purpose)

    def rank(self, name: str) -> int:
        """A fixed random number for a name. Sorting by it keeps the others' order when one is added."""
        return int.from_bytes(blake2b(self._key + b"#" + name.encode(), digest_size=8).digest())

    def below(self, limit: int) -> int:
        self._count += 1
        return int.from_bytes(blake2b(self._key + self._count.to_bytes(8), digest_size=8).digest()) % limit

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def uniform(self, low: float, high: float) -> float:
        """For drawing only: whatever decides a fact uses integers."""
        return low + (high - low) * self.below(1 << 30) / (1 << 30)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        left = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        raise AssertionError("The draw is below the sum of the weights")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.below(1 << 62))
