import builtins
import multiprocessing
import os
import subprocess
import sys

import pytest
from kits import refused, run

from kitgen.errors import KitgenError
from kitgen.press import quick_start, workers

ON_ONE_CORE = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); "
KITGEN = "from kitgen.cli import main; main()"
DICE = ["sheet", "dice-d20", "--pages", "3", "--seed", "same"]


@pytest.mark.parametrize(("method", "prelude"), [("spawn", ""), ("", ON_ONE_CORE)], ids=["spawn", "one core"])
def test_the_same_bytes_however_the_work_is_shared(tmp_path, method, prelude):
    if prelude and not hasattr(os, "sched_setaffinity"):
        pytest.skip("This system cannot keep a process to one core")
    run(*DICE, "--out", tmp_path / "here")
    command = [sys.executable, "-c", prelude + KITGEN, *DICE, "--out", tmp_path / "there"]
    result = subprocess.run(command, env=os.environ | {"KITGEN_START_METHOD": method}, capture_output=True, text=True)
    assert result.stderr == "Laying out dice-d20.pdf\n"
    assert (tmp_path / "here/dice-d20.pdf").read_bytes() == (tmp_path / "there/dice-d20.pdf").read_bytes()


def test_without_pango_the_error_says_how_to_get_it(monkeypatch, capsys):
    def fail(name, *arguments):
        print("WeasyPrint could not import some external libraries.")
        raise OSError("cannot load library 'libpango-1.0-0'")

    with (
        pytest.raises(KitgenError, match=r"needs the Pango library\. To get it: .*pango"),
        monkeypatch.context() as patch,
    ):
        patch.setattr(builtins, "__import__", fail)
        workers.load_weasyprint()
    assert capsys.readouterr().out == ""


def test_a_worker_that_dies_gives_a_clear_error_and_the_next_kit_prints(tmp_path):
    run(*DICE, "--out", tmp_path / "before")
    for worker in multiprocessing.active_children():
        worker.kill()
    assert "was stopped, perhaps for lack of memory" in refused(*DICE, "--out", tmp_path / "during")
    assert not (tmp_path / "during").exists()
    run(*DICE, "--out", tmp_path / "after")


def test_what_a_quick_start_put_off_still_works_and_nothing_stays_patched():
    script = (
        "import cffi, sys; from kitgen.press.workers import load_weasyprint\n"
        "parser = cffi.FFI; load_weasyprint(); from weasyprint.pdf import fonts\n"
        "assert cffi.FFI is parser and 'fontTools.subset' not in sys.modules\n"
        "assert type(fonts.subset.Options(hinting=False)) is sys.modules['fontTools.subset'].Options"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("kept", [None, b"", b"damaged" * 20], ids=["unwritable", "empty", "damaged"])
def test_c_declarations_work_whatever_has_become_of_the_kept_ones(tmp_path, monkeypatch, kept):
    monkeypatch.setattr(quick_start, "folder_beside", lambda _: None if kept is None else tmp_path)
    (tmp_path / quick_start.DECLARATIONS).write_bytes(kept or b"")
    for count in (2, 2, 3):
        (ffi := quick_start._Declarations()).cdef(f"typedef struct {{ char letters[{count}]; }} Word;")
        assert ffi.sizeof("Word") == count
