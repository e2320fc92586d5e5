"""Run kitgen from a checkout, setting up `.venv` on first use.

python3 run.py hexcrawl --seed grey-heron    any kitgen command
python3 run.py test [PYTEST OPTIONS]         lint, types, import rules and tests
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def call(program: str, *arguments: str, cwd: "Path | None" = None) -> None:
    """Ctrl-C reaches the program too, which is left to tidy up and end."""
    process = subprocess.Popen([str(PROGRAMS / program), *arguments], cwd=cwd)
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    if code := process.wait():
        sys.exit(code)
    signal.signal(signal.SIGINT, handler)


def set_up(extras: str) -> None:
    """Install the project, unless that was done for this `pyproject.toml` in this folder."""
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    done = VENV / f"installed-{state}{extras}"
    if done.exists():
        return
    if not find_spec("ensurepip"):
        sys.exit("This Python cannot install packages. On Debian or Ubuntu, run: sudo apt install python3-venv")
    print(f"Setting up {VENV}, which is done only once", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    call("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}", cwd=ROOT)
    call("python", "-m", "compileall", "-q", "kitgen", cwd=ROOT)
    done.touch()


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("kitgen needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        for check in CHECKS:
            call(*check, cwd=ROOT)
        call("pytest", "--numprocesses=auto", "--dist=loadfile", *arguments[1:], cwd=ROOT)
    else:
        set_up("")
        call("kitgen", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
