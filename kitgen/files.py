"""Writing files so that a failure loses nothing."""

import os
import re
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

from kitgen.errors import KitgenError

CAMPAIGN, HIDDEN, STAGING = "campaign.json", ".kitgen", ".kitgen-new-"
THREADS = 4
T = TypeVar("T")
Content = bytes | Iterator[bytes]


def slug(text: str) -> str:
    """Text as a file name that is safe everywhere."""
    name = re.sub(r"[\W_]+", "-", text.casefold())[:60].strip("-") or "kit"
    return f"{name}-kit" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name


@contextmanager
def uninterrupted() -> Iterator[None]:
    stops = [signal.SIGINT, signal.SIGTERM] if threading.current_thread() is threading.main_thread() else []
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def refuse_links(folder: Path, names: Iterable[str | Path]) -> None:
    """A folder may come from somebody else, so a link in it is neither followed nor replaced."""
    real = Path(os.path.realpath(folder))
    for step in sorted({step for name in names for step in (Path(name), *Path(name).parents)}):
        if (real / step).is_symlink() or Path(os.path.realpath(real / step)) != real / step:
            raise KitgenError(
                f"{folder / step} is a link, and kitgen does not write through links. "
                "Put a real file or folder in its place, or write elsewhere."
            )


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    """An error names what is in the way, and not a staging file."""
    try:
        yield
    except OSError as error:
        is_shut = target.parent.is_dir() and not os.access(target.parent, os.W_OK | os.X_OK)
        raise OSError(error.errno, error.strerror or str(error), str(target.parent if is_shut else target)) from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _make_folder(folder: Path, on_failure: ExitStack) -> None:
    if folder.is_dir():
        return
    if os.path.lexists(folder):
        raise KitgenError(f"{folder} is a file, where a folder must go. Move it, or write elsewhere.")
    _make_folder(folder.parent, on_failure)
    with _blaming(folder):
        folder.mkdir(exist_ok=True)
    on_failure.callback(_remove_if_empty, folder)


def at_once(work: Callable[[str], T], names: Collection[str]) -> dict[str, T]:
    """For reading, hashing and writing files, which threads can share."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(THREADS) as pool:
        return dict(zip(names, pool.map(work, names), strict=True))


def _stage(content: Content, staged: Path, target: Path) -> None:
    with _blaming(target), staged.open("wb") as file:
        file.writelines(content if isinstance(content, Iterator) else [content])
        file.flush()
        os.fsync(file.fileno())


def _set_aside(target: Path, spare: Path) -> None:
    """It stays in its place as well, so that even a kill leaves no gap."""
    try:
        os.link(target, spare)
    except OSError:  # Memory sticks have no hard links.
        shutil.copy2(target, spare)


def _move_in(moves: Mapping[Path, Path | None], spares: Mapping[Path, Path]) -> None:
    """Each target takes its staged file, or with none, is removed. After a failure, they go back in reverse."""
    done = []
    try:
        for target, staged in moves.items():
            with _blaming(target):
                if staged:
                    staged.replace(target)
                else:
                    target.unlink()
            done.append(target)
    except OSError:
        for target in reversed(done):
            with _blaming(target):
                if target in spares:
                    spares[target].replace(target)
                else:
                    target.unlink()
        raise


def write_files(folder: Path, contents: Mapping[str, Content], remove: Iterable[str] = ()) -> None:
    """All or nothing. Every file is written in full, and only then are they moved in, in the order given."""
    stale = [name for name in remove if name not in contents and (folder / name).is_file()]
    refuse_links(folder, [*contents, *stale])
    with ExitStack() as on_failure:
        _make_folder(folder, on_failure)
        with _blaming(folder / next(iter(contents), "")):
            scratch = tempfile.TemporaryDirectory(prefix=STAGING, dir=folder, ignore_cleanup_errors=True)
        with scratch as staging:
            moves: dict[Path, Path | None] = {}
            spares = {}
            for number, name in enumerate(dict.fromkeys([*contents, *stale])):
                target, staged = folder / name, Path(staging, str(number))
                if os.path.lexists(target) and not target.is_file():
                    what = "a folder" if target.is_dir() else "a device or a pipe"
                    raise KitgenError(f"{target} is {what}, where a file must go. Move it, or write elsewhere.")
                _make_folder(target.parent, on_failure)
                moves[target] = staged if name in contents else None
                with _blaming(target):
                    if target.exists():
                        spares[target] = staged.with_suffix(".old")
                        _set_aside(target, spares[target])
            at_once(lambda name: _stage(contents[name], cast(Path, moves[folder / name]), folder / name), contents)
            with uninterrupted():
                _move_in(moves, spares)
                on_failure.pop_all()
