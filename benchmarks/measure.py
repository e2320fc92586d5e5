"""Timing a command, with the memory of every process that it starts."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

SECONDS_BETWEEN_LOOKS = 0.1
MEGABYTE = 1 << 20


class Memory(NamedTuple):
    """Peak resident megabytes."""

    largest_process: int
    all_processes: int


def _start(command: Sequence[str]) -> psutil.Popen:
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _check(process: psutil.Popen, command: Sequence[str]) -> None:
    if process.returncode:
        raise SystemExit(f"This failed: {' '.join(command)}")


def seconds(command: Sequence[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def memory(command: Sequence[str]) -> Memory:
    """Sampled in a run of its own, since looking takes time from the command."""
    process, largest, total = _start(command), 0, 0
    while process.poll() is None:
        with suppress(psutil.Error):
            sizes = [each.memory_info().rss for each in (process, *process.children(recursive=True))]
            largest, total = max(largest, *sizes), max(total, sum(sizes))
        time.sleep(SECONDS_BETWEEN_LOOKS)
    _check(process, command)
    return Memory(largest // MEGABYTE, total // MEGABYTE)
