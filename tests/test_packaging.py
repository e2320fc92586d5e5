"""An installed kitgen needs nothing from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from kits import pdf_text

ROOT = Path(__file__).parent.parent
SOURCES = ("kitgen", "tables", "templates")


def test_the_wheel_holds_everything_and_runs_the_main_job(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    wanted = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(installed)
        assert {name if name.startswith("kitgen/") else f"kitgen/{name}" for name in wanted} <= set(wheel.namelist())

    (installed / "kitgen/templates/hexcrawl/cover.html").write_text("From the wheel")
    command = [sys.executable, "-m", "kitgen", "hexcrawl", "--seed", "wheel", "--size", "4x4"]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed)}, check=True, capture_output=True
    )
    assert pdf_text(tmp_path / "output/wheel/gm/book.pdf").startswith("From the wheel")


def test_nothing_is_imported_from_the_current_folder(tmp_path):
    """Such as a clone of another release, or a folder that somebody has shared."""
    (tmp_path / "kitgen").mkdir()
    (tmp_path / "kitgen/__init__.py").write_text("raise SystemExit('imported')")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    command = [Path(sys.executable).with_name("kitgen"), "hexcrawl", "--seed", "here", "--size", "3x3"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert "Contents" in pdf_text(tmp_path / "output/here/gm/book.pdf")
