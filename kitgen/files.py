"""Writing files so that a failure loses nothing."""

import os
import re
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from kitgen.errors import KitgenError

STAGING = ".kitgen-new-"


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


def write_files(folder: Path, contents: Mapping[str, bytes], remove: Iterable[Path] = ()) -> None:
    """Write every file in full beside its place, and only then move them all in, in the order given."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=STAGING, dir=folder) as staging:
        moves = {Path(staging, str(number)): folder / name for number, name in enumerate(contents)}
        for (staged, target), content in zip(moves.items(), contents.values(), strict=True):
            if target.is_dir():
                raise KitgenError(f"{target} is a folder, where a file must go. Move it, or write elsewhere.")
            target.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        with uninterrupted():
            for staged, target in moves.items():
                staged.replace(target)
            for path in set(remove) - set(moves.values()):
                path.unlink(missing_ok=True)
