"""Giving memory back between the stages of a very long book, each of which needs it in another form."""

import ctypes
import sys

from kitgen.press import workers

LONG_BOOK = 50
"""In parts. For a shorter one, sweeping costs more than it gains."""


def sweep() -> None:
    workers.dismiss()
    # GNU's C library keeps what is freed in small pieces, and asks the system again for large ones.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
