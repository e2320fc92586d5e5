"""Half of WeasyPrint's start-up is work that kitgen seldom or never needs."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import cffi
import cssselect2.compiler

from kitgen.caches import folder_beside, keep, unpacked

SELDOM_CALLED = ("fontTools.subset", "fontTools.varLib.instancer")
"""For variable fonts, and for machines whose HarfBuzz cannot make subsets."""
DECLARATIONS = "pango.declarations"
_FFI = cffi.FFI


class _Deferred(ModuleType):
    """Stands in for a module of functions and classes, which is imported when one is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **more: getattr(import_module(self.__name__), name)(*given, **more)


def _compiled(declarations: str) -> str:
    (parser := _FFI()).cdef(declarations)
    parser.set_source("declarations", None)
    with TemporaryDirectory() as folder:
        parser.emit_python_code(str(path := Path(folder, "declarations.py")))
        return path.read_text("utf-8")


class _Declarations:
    """Stands in for cffi's FFI. It parses Pango's C declarations once, and keeps them in cffi's own compiled form."""

    def cdef(self, source: str) -> None:
        origin, folder = (cffi.__version__ + source).encode(), folder_beside(Path(__file__).parent)
        if not (code := folder and unpacked(folder / DECLARATIONS, origin, str)):
            keep(folder, DECLARATIONS, code := _compiled(source), origin)
        exec(code, module := dict[str, Any]())
        vars(self).update({name: getattr(module["ffi"], name) for name in dir(module["ffi"]) if name[0] != "_"})


def _compiled_when_tried(source: str, *scopes: dict[str, Any]) -> Callable[[Any], Any]:
    """For `eval` in cssselect2. Most selectors are for elements that no page has."""
    test = cache(lambda: eval(source, *scopes))
    return lambda element: test()(element)


@contextmanager
def quick_start() -> Iterator[None]:
    """Import WeasyPrint inside this."""
    deferred = {name: _Deferred(name) for name in SELDOM_CALLED if name not in sys.modules}
    vars(cssselect2.compiler)["eval"] = _compiled_when_tried
    # Compiled declarations also make no search for libraries. Each runs a compiler, and only Conda and macOS need it.
    if sys.platform == "linux" and not Path(sys.base_prefix, "conda-meta").exists():
        cffi.FFI = _Declarations
    sys.modules.update(deferred)
    try:
        yield
    finally:
        cffi.FFI = _FFI
        for name in deferred:
            del sys.modules[name]
