"""CPython keeps its frames in 16 kB chunks, and asks the system for one each time that a call crosses a chunk's end.

A loop that happens to run at such a depth is several times slower.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
WORDS = 1 << 14


def in_one_chunk(work: Callable[[], T]) -> T:
    """Its own frame is so large that it is given a chunk with as much again to spare."""
    return work()


in_one_chunk.__code__ = in_one_chunk.__code__.replace(co_stacksize=WORDS)
