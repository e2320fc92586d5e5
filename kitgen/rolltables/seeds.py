"""Seeds that are easy to read out and type."""

import os

from kitgen.dice.stream import Stream
from kitgen.rolltables.library import bundled


def seeds_from(seed: str, count: int) -> list[str]:
    """Different seeds, the same ones each time for one `seed`."""
    first, second = (bundled("seeds")[title].rows[0].text.split() for title in ("Seed qualities", "Seed things"))
    stream = Stream(seed, "seeds")
    seeds: dict[str, None] = {}
    while len(seeds) < count:
        seeds[f"{stream.pick(first)}-{stream.pick(second)}-{stream.between(100, 999)}"] = None
    return list(seeds)


def fresh_seed() -> str:
    return seeds_from(os.urandom(16).hex(), 1)[0]
