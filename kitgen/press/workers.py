"""The processes that lay out pages and draw pictures."""

import contextlib
import gc
import io
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.connection import wait
from typing import TYPE_CHECKING, TypeVar

from kitgen.call_stack import in_one_chunk
from kitgen.errors import KitgenError
from kitgen.files import uninterrupted

if TYPE_CHECKING:
    from kitgen.press.jobs import Job

T = TypeVar("T")
MOST_WORKERS = 4
"""The one process that composes and binds cannot keep more busy, and each takes over 100 MB."""
TURN = 0.0005
"""The seconds that a thread waits for its turn. Those that feed the workers leave them idle at the usual 0.005."""
GIVING_WAY = 3
"""Two workers then weigh as much as the process that feeds them, which so keeps a core to itself."""
LONGEST_SOCKET_FOLDER = 60
CAN_FORK = sys.platform == "linux" and len(os.fsencode(tempfile.gettempdir())) <= LONGEST_SOCKET_FOLDER
START_METHOD = os.environ.get("KITGEN_START_METHOD") or ("forkserver" if CAN_FORK else "spawn")
INSTALL_PANGO = {
    "darwin": (
        "brew install pango\n"
        'If you have it, run: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:$DYLD_FALLBACK_LIBRARY_PATH"'
    ),
    "win32": (
        "install MSYS2 from msys2.org, then run in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango\n"
        r"If you have it, set WEASYPRINT_DLL_DIRECTORIES to the folder of its DLLs, such as C:\msys64\ucrt64\bin"
    ),
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (or: sudo dnf install pango)",
}


_preloaded = ["kitgen.press.preload"]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def load_weasyprint() -> None:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # Without Pango it prints a page of advice.
            from kitgen.press.quick_start import quick_start

            with quick_start():
                import kitgen.press.layout  # noqa: F401
    except OSError as error:
        how = INSTALL_PANGO.get(sys.platform, INSTALL_PANGO["linux"])
        with_conda = "In a conda environment, run this instead: conda install -c conda-forge pango"
        raise KitgenError(f"Printing needs the Pango library. To get it: {how}\n{with_conda}") from error


def _start_worker(scratch: str) -> None:
    gc.freeze()
    tempfile.tempdir = scratch
    if hasattr(os, "nice"):
        os.nice(GIVING_WAY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def lay_out(job: "Job") -> bytes:
    """For `submit`, since only workers load WeasyPrint."""
    load_weasyprint()
    from kitgen.press import layout

    return layout.lay_out(job).packed()


def preload(styles: Iterable[str] = (), folders: tuple[str, ...] = ()) -> None:
    """WeasyPrint and those stylesheets, for a module that the fork server imports."""
    with contextlib.suppress(KitgenError):  # The first job reports it.
        load_weasyprint()
        from kitgen.press import layout

        for name in styles:
            layout.parsed(name, folders)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """For WeasyPrint's copies of the fonts, which a worker ends too abruptly to remove."""
    return tempfile.TemporaryDirectory(prefix="kitgen-", ignore_cleanup_errors=True)


@cache
def _pool() -> ProcessPoolExecutor:
    os.environ["PYTHONSAFEPATH"] = "1"  # Or workers would import whatever lies in the current folder.
    context = multiprocessing.get_context(START_METHOD)
    if START_METHOD == "forkserver":
        from multiprocessing import forkserver

        context.set_forkserver_preload(_preloaded)
        with uninterrupted():  # The server inherits this, so Ctrl-C prints nothing from it.
            forkserver.ensure_running()
    sys.setswitchinterval(TURN)
    return ProcessPoolExecutor(min(cores(), MOST_WORKERS), context, _start_worker, (_scratch().name,))


def warm_up(*modules: str) -> None:
    """Start loading WeasyPrint in the background while the caller rolls its dice, and with a fork server, those too."""
    _preloaded[1:] = modules
    pool = _pool()
    if START_METHOD != "forkserver":
        for _ in range(min(cores(), MOST_WORKERS)):
            pool.submit(load_weasyprint)


def rehearse(work: Callable[[], None], spare_cores: int = 0) -> None:
    """Give each worker something to do while the caller is busy, so that its first real job starts at full speed."""

    def hand_out() -> None:
        with contextlib.suppress(RuntimeError, OSError, EOFError):  # Real work reports whatever is wrong.
            for _ in range(min(cores() - spare_cores, MOST_WORKERS)):
                pool.submit(work)

    pool = _pool()
    threading.Thread(target=hand_out).start()  # No worker can start until the server has loaded WeasyPrint.


def dismiss() -> None:
    """Once they have done what they were given. Any more work starts new ones."""
    _pool().shutdown()
    _pool.cache_clear()


@contextlib.contextmanager
def watched() -> Iterator[None]:
    """Wait for layouts inside this."""
    try:
        yield
    except BrokenProcessPool as error:
        _pool.cache_clear()
        raise KitgenError(
            "A process that was laying out pages was stopped, perhaps for lack of memory. Nothing was written. "
            "Close other programs, or print something smaller."
        ) from error


def submit(work: Callable[[], T]) -> Future[T]:
    return _pool().submit(in_one_chunk, work)


def submit_soon(work: Callable[[], T]) -> Future[T]:
    """The caller goes on at once, even if no worker can start yet."""
    return ThreadPoolExecutor(1).submit(lambda: submit(work).result())
