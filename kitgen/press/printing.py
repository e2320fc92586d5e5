"""Printing a kit: every part is laid out in parallel, and each document is bound when its parts are in."""

from collections.abc import Iterable

from kitgen.press.commissions import remembering
from kitgen.press.documents import GUIDE, Composed, Document, File, Kit, Printed, PrintOptions
from kitgen.press.guide import print_guide
from kitgen.press.reuse import LAYOUTS, Workshop
from kitgen.press.run import Report, Run
from kitgen.press.workers import watched


def _made(files: Iterable[File]) -> dict[str, list[Printed]]:
    return {file.path: [Printed(file.path, file.content(), file.about)] for file in files}


def _print_documents(
    kit: Kit, options: PrintOptions, workshop: Workshop, report: Report, files: list[File]
) -> dict[str, list[Printed]]:
    documents = [item for item in kit.items if isinstance(item, Document) and options.pdf]
    for document in documents:
        report(f"Laying out {document.path}")
    by_path: dict[str, Run] = {}
    for document in sorted(documents, key=lambda document: isinstance(document.sections, Composed)):
        run = by_path[document.path] = Run(document, options, workshop, report)
        run.start(late=False)
        run.draw_plates(here=False)
    for run in by_path.values():
        run.cited = next((by_path.get(part.pages_of) for part in run.parts.values() if part.pages_of), None)
        run.draw_plates(here=True)
    done = _made(files)
    # Whatever is waited for, the workers have been given something else, and so has the binder.
    for run in sorted(by_path.values(), key=lambda run: (bool(run.cited), run.document.bound)):
        run.take_in()
    runs = [by_path[document.path] for document in documents]
    waiting = sorted(runs, key=lambda run: (run.has_late_parts, not run.cited, run.document.bound))
    guide = kit.guide and len(runs) > 1
    for run in waiting:
        if guide and run is waiting[-1]:  # The guide needs only page counts.
            plans = [file for each in runs for file in each.plan]
            runs.append(Run(print_guide(plans, options), options, workshop, report))
            runs[-1].start(late=False)
        done[run.document.path] = run.finish()
    if guide:
        done[GUIDE] = runs[-1].finish()
    for run in runs:
        for problem in run.problems():
            report(f"Warning: in {run.document.path}, {problem}")
    return done


def print_kit(
    kit: Kit, options: PrintOptions, report: Report = lambda message: None, workshop: Workshop | None = None
) -> list[Printed]:
    """Make a kit's files in memory. A workshop that has the kit's folder keeps its work for the next printing."""
    files = [item for item in kit.items if isinstance(item, File) and (options.pdf or item.is_data)]
    workshop = workshop or Workshop()
    try:
        with watched(), remembering(workshop.recall):
            done = _print_documents(kit, options, workshop, report, files)
    finally:
        workshop.cancel()
    printed = [file for path in (*(item.path for item in kit.items), GUIDE) for file in done.pop(path, [])]
    return [*printed, Printed(LAYOUTS, b"", in_turn=workshop.saved())] if workshop.is_kept else printed
