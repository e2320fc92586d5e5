"""Half of WeasyPrint's start-up is work that kitgen seldom or never needs."""

import ctypes.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

SELDOM_CALLED = ("fontTools.subset", "fontTools.varLib.instancer")
"""For variable fonts, and for machines whose HarfBuzz cannot make subsets."""


class _Deferred(ModuleType):
    """Stands in for a module of functions and classes, which is imported when one is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **more: getattr(import_module(self.__name__), name)(*given, **more)


@contextmanager
def quick_start() -> Iterator[None]:
    """Import WeasyPrint inside this."""
    search, deferred = (
        ctypes.util.find_library,
        {name: _Deferred(name) for name in SELDOM_CALLED if name not in sys.modules},
    )
    # Each search runs a compiler, only to find a name that WeasyPrint tries anyway. Conda's finds its own libraries.
    if sys.platform == "linux" and not Path(sys.base_prefix, "conda-meta").exists():
        ctypes.util.find_library = lambda name: None
    sys.modules.update(deferred)
    try:
        yield
    finally:
        ctypes.util.find_library = search
        for name in deferred:
            del sys.modules[name]
