"""Layouts kept beside a kit, so that a small edit lays out only the parts that it changed."""

from concurrent.futures import Future
from hashlib import blake2b
from pathlib import Path

import msgspec

from kitgen import __version__
from kitgen.press import workers
from kitgen.press.jobs import Job, Layout

LAYOUTS = ".kitgen/layouts"


class Layouts:
    """Lays out jobs, or recalls them from the last printing in `kit`."""

    def __init__(self, kit: Path | None) -> None:
        self._earlier: dict[str, Layout] = {}
        self._current: dict[str, Future[Layout]] = {}
        if kit:
            try:
                self._earlier = msgspec.msgpack.decode((kit / LAYOUTS).read_bytes(), type=dict[str, Layout])
            except (OSError, msgspec.DecodeError):
                self._earlier = {}

    def submit(self, job: Job) -> "Future[Layout]":
        styles = [Path(job.folders[-1], name).read_bytes() for name in job.styles]
        facts = (__version__, job.html, job.size, job.forms, job.enlarge, styles)
        key = blake2b(msgspec.msgpack.encode(facts), digest_size=16).hexdigest()
        if key not in self._current:
            if key in self._earlier:
                self._current[key] = Future()
                self._current[key].set_result(self._earlier[key])
            else:
                self._current[key] = workers.submit(job)
        return self._current[key]

    def saved(self) -> bytes:
        return msgspec.msgpack.encode({key: future.result() for key, future in sorted(self._current.items())})

    def cancel(self) -> None:
        for future in self._current.values():
            future.cancel()
