"""Time every command on fresh seeds, beside the peer's baseline. docs/performance.md has the method.

python benchmarks/run.py --peer FOLDER [--runs 3] [--only TEXT] [--huge]
"""

import argparse
import compileall
import secrets
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from measure import memory, seconds

import kitgen
from kitgen.crawl.storage import store

PROGRAMS = Path(sys.executable).parent
EDIT, REWRITTEN = 0.07, "1010"


class Case(NamedTuple):
    command: str
    """With {seed}, {out}, and {inputs}, the folder that `write_inputs` fills. {entry} is a hex's, rewritten.

    {site} and {settlement} are hexes that hold one, and {wild} holds neither.
    """
    target: float | None = None
    """The most that it may take, as a share of the baseline."""
    after: str = ""
    """A size of kit to make in {out} first, untimed."""


def crawl(size: str) -> str:
    return f"hexcrawl --size {size} --seed {{seed}} --out {{out}}"


CASES = {
    "hexcrawl 10x10": Case(crawl("10x10"), 1 / 5),
    "hexcrawl 20x20": Case(crawl("20x20"), 0.4),
    **{
        f"hexcrawl 10x10 {option}": Case(f"{crawl('10x10')} {option}", 1 / 5)
        for option in ("--tone grim", "--tone whimsical", "--rules 5e", "--rules cairn")
    },
    "hexcrawl 10x10 --solo": Case(crawl("10x10") + " --solo", 0.28),
    "build 20x20, other paper": Case("build {out} --paper letter", after="20x20"),
    "reroll a wild hex in 20x20": Case("reroll {out} {wild}", EDIT, "20x20"),
    "reroll a site in 20x20": Case("reroll {out} {site}", EDIT, "20x20"),
    "reroll a settlement in 20x20": Case("reroll {out} {settlement}", EDIT, "20x20"),
    "reroll --mystery in 20x20": Case("reroll {out} --mystery", after="20x20"),
    "edit in 20x20": Case("edit {out} 1010 --note 'The bridge is out.'", EDIT, "20x20"),
    "edit --from in 20x20": Case(f"edit {{out}} {REWRITTEN} --from {{entry}}", EDIT, "20x20"),
    "reveal in 20x20": Case("reveal {out} 1515", EDIT, "20x20"),
    "record in 20x20": Case("record {out} --days 4 --seen 1515 --note 'They owe the ferryman.'", EDIT, "20x20"),
    "show in 20x20": Case("show {out} 1010", 1 / 50, "20x20"),
    "expand 10x10 by 5": Case("expand {out} --east 5", after="10x10"),
    **{
        f"export 20x20 as {form}": Case(f"export {{out}} --as {form} --to {{out}}-{name}", after="20x20")
        for form, name in {
            "pack": "a.zip",
            "players": "a.pdf",
            "markdown": "vault",
            "text-mapper": "a.txt",
            "png": "a.png",
        }.items()
    },
    "impose a 20x20 book": Case("impose {out}/gm/book.pdf --as booklet --to {out}/imposed.pdf", after="20x20"),
    "preview": Case("preview --out {out}", 1 / 5),
    "solitaire": Case("solitaire --seed {seed} --out {out}", 1 / 5),
    **{game: Case(f"{game} --seed {{seed}} --out {{out}}") for game in ("ohe", "chaos", "spend")},
    "sheet": Case("sheet day-log --out {out}"),
    "--help": Case("--help", 1 / 50),
    "roll": Case("roll 4d6kh3", 1 / 50),
    "names": Case("names --seed {seed}", 1 / 50),
    "names, 1,000": Case("names --seed {seed} --count 1000"),
    "table show": Case("table show {inputs}/100.md", 1 / 50),
    "table show, 10,000 rows": Case("table show {inputs}/10000.md", 1 / 10),
    "table show, 100,000 rows": Case("table show {inputs}/100000.md"),
    "table print, 100 rows": Case("table print {inputs}/100.md --out {out}"),
}


def write_inputs(folder: Path) -> None:
    for count in (100, 10_000, 100_000):
        rows = "".join(f"| {n} | A jar of {secrets.token_hex(3)}, sealed with wax |\n" for n in range(1, count + 1))
        (folder / f"{count}.md").write_text(f"# Finds\n\n| d{count} | Find |\n|---|---|\n{rows}", "utf-8")


def words_in(pdf: Path) -> int:
    return sum(len(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf))


class Bench:
    def __init__(self, peer: Path, work: Path, runs: int) -> None:
        self.work, self.runs, self.out = work, runs, work
        self.peer_pdf = work / "peer.pdf"
        options = ["-q", "--allowed-protocols", "file,data"]
        self.peer = [str(PROGRAMS / "weasyprint"), *options, str(peer / "book.html"), str(self.peer_pdf)]

    def prepared(self, case: Case) -> list[str]:
        """The command, for a new seed and a new folder."""
        seed = secrets.token_hex(4)
        self.out, entry = self.work / seed, self.work / f"{seed}.md"
        blanks: dict[str, object] = {"seed": seed, "out": self.out, "inputs": self.work, "entry": entry}

        def filled(command: str) -> list[str]:
            return [str(PROGRAMS / "kitgen"), *(word.format(**blanks) for word in shlex.split(command))]

        if case.after:
            seconds(filled(crawl(case.after)))
            hexes = store.load(self.out).hexes
            for kind in ("site", "settlement"):
                blanks[kind] = secrets.choice([hex.label for hex in hexes if getattr(hex, kind)])
            blanks["wild"] = secrets.choice([hex.label for hex in hexes if not hex.place])
        if "{entry}" in case.command:
            shown = subprocess.check_output(filled(f"show {{out}} {REWRITTEN}"))
            entry.write_bytes(shown + b"\n## Rumour\n\nThe bridge is out.\n")
        return filled(case.command)

    def median(self, command: Callable[[], list[str]]) -> float:
        return statistics.median(seconds(command()) for _ in range(self.runs))

    def baseline(self) -> float:
        return self.median(lambda: self.peer)

    def time(self, case: Case) -> float:
        return self.median(lambda: self.prepared(case))


def report(name: str, figure: str, share: float, target: float | None) -> None:
    verdict = f"{target:.3f} {'met' if share <= target else 'MISSED'}" if target else ""
    print(f"| {name} | {figure} | {share:.3f} | {verdict} |", flush=True)


def large_maps(bench: Bench, huge: bool) -> None:
    large = Case(crawl("40x40"))
    baseline = bench.baseline()  # Again, since a machine's speed drifts over minutes.
    taken, words = bench.time(large), words_in(bench.out / "gm/book.pdf")
    peer_rate = baseline / words_in(bench.peer_pdf)
    report("hexcrawl 40x40, per word", f"{taken:.1f} s, {words:,} words", taken / words / peer_rate, 1 / 2)
    ours, peers = memory(bench.prepared(large)).largest_process, memory(bench.peer).largest_process
    report("hexcrawl 40x40, largest process", f"{ours} MB against {peers} MB", ours / peers, 1)
    if huge:
        small, vast = bench.time(Case(crawl("32x32"))), seconds(bench.prepared(Case(crawl("100x100"))))
        report(
            "100x100 against 32x32, per hex", f"{vast:.1f} s against {small:.1f} s", vast / 100**2 / (small / 32**2), 1
        )
        total = memory(bench.prepared(Case(crawl("100x100")))).all_processes
        report("100x100, all processes against 2 GB", f"{total} MB", total / 2048, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, required=True, help="the folder with the peer's book.html and map.svg")
    parser.add_argument("--runs", type=int, default=3, help="how many runs each median is of")
    parser.add_argument("--only", default="", help="time only the work with this in its name")
    parser.add_argument("--huge", action="store_true", help="also compare 100x100 with 32x32")
    chosen = parser.parse_args()
    compileall.compile_dir(Path(kitgen.__file__).parent, quiet=1)  # As installing it does.
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(chosen.peer, Path(work), chosen.runs)
        write_inputs(bench.work)
        baseline = bench.baseline()
        print("| Work | Measured | Ratio | Target |\n|---|---|---|---|")
        report("Baseline", f"{baseline:.2f} s", 1, None)
        for name, case in CASES.items():
            if chosen.only in name:
                taken = bench.time(case)
                report(name, f"{taken:.2f} s", taken / baseline, case.target)
        if chosen.only in "hexcrawl 40x40":
            large_maps(bench, chosen.huge)


if __name__ == "__main__":
    main()
