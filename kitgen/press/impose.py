"""A user's PDF as a booklet, a pocket fold or a poster. Each function returns files named after `name`."""

from collections.abc import Sequence
from functools import partial
from math import ceil, dist
from pathlib import Path

from pikepdf import Pdf, Rectangle

from kitgen.draw.drawing import MM
from kitgen.errors import KitgenError
from kitgen.press import foreign
from kitgen.press.booklet import MOST_SHEETS_STAPLED, sides_of, signatures
from kitgen.press.documents import POCKET_PAGES, Printed, PrintOptions, Size
from kitgen.press.pocket import pocket_fold
from kitgen.press.poster import poster
from kitgen.press.sheetwork import Sheetwork, centred, visible_bounds

UNPRINTABLE = 5 * MM
BOUND = {"left": "", "right": ", bound on the right", "top": ", bound at the top"}


def _booklet(
    source: Pdf,
    title: str,
    sheet: Size,
    flip: str,
    bundles: list[int],
    sides: slice = slice(None),
    binding: str = "left",
) -> bytes:
    """`sides` picks from the fronts and backs, for a printer that does one side at a time."""
    count, (width, height), work = len(source.pages), sheet, Sheetwork(source, sheet)
    halves = [Rectangle(0, 0, width / 2, height), Rectangle(width / 2, 0, width, height)]
    halves, turn = halves[::-1] if binding == "right" else halves, 90 * (binding == "top")
    for side in sides_of(bundles, flip)[sides]:
        leaves = [(work.leaf(page), half) for page, half in zip(side.pages, halves, strict=True) if page < count]
        work.add_sheet([(leaf, centred(leaf, half, turn)) for leaf, half in leaves], upside_down=side.is_upside_down)
    return work.save(title, flip if sides == slice(None) else None)


def as_booklet(
    file: Path,
    name: str,
    options: PrintOptions,
    one_sided: bool = False,
    reverse_backs: bool = False,
    signature: int = MOST_SHEETS_STAPLED,
    pages: Sequence[foreign.PageRange] = (),
    binding: str = "",
) -> list[Printed]:
    with foreign.opened(file) as source:
        foreign.keep_as_printed(source, file, pages)
        bundles, binding = signatures(len(source.pages), signature), binding or foreign.usual_binding(source)
        sheets, stem = sum(bundles), Path(name).stem
        sides = partial(_booklet, source, file.stem, options.wide_big_sheet, options.flip, bundles, binding=binding)
        if not (one_sided or reverse_backs):
            about = f"the booklet{BOUND[binding]}"
            return [Printed(name, sides(), about, 2 * sheets, sheets, "booklet", options.flip, bundles)]
        fronts, backs = sides(slice(0, None, 2)), sides(slice(None, None, -2) if reverse_backs else slice(1, None, 2))
    turn = f"then this, with the stack turned over on its {options.flip} edge"
    return [
        Printed(f"{stem}-fronts.pdf", fronts, "print this first", sheets, sheets),
        Printed(f"{stem}-backs.pdf", backs, turn, sheets, sheets, "booklet", signatures=bundles),
    ]


def as_pocket(
    file: Path, name: str, options: PrintOptions, pages: Sequence[foreign.PageRange] = (), binding: str = ""
) -> list[Printed]:
    with foreign.opened(file) as source:
        foreign.keep_as_printed(source, file, pages)
        sheet, binding = options.wide_big_sheet, binding or foreign.usual_binding(source)
        # Pages made for the fold have margins of their own. Others' would shrink to less than a printer needs.
        panel = (sheet[1] / 2, sheet[0] / 4) if binding == "top" else (sheet[0] / 4, sheet[1] / 2)
        made_for_it = all(dist((box.width, box.height), panel) < MM for box in map(visible_bounds, source.pages))
        content = pocket_fold(source, file.stem, sheet, 0 if made_for_it else UNPRINTABLE, binding)
        sheets = ceil(len(source.pages) / POCKET_PAGES)
    return [Printed(name, content, f"{POCKET_PAGES} pages to a sheet{BOUND[binding]}", sheets, sheets, "pocket")]


def as_poster(
    file: Path,
    name: str,
    options: PrintOptions,
    page: int = 1,
    scale: float = 0,
    hex_size: float = 0,
    from_hex: float = 0,
    overlap: float = 10 * MM,
) -> list[Printed]:
    if (scale and hex_size) or (from_hex and not hex_size):
        raise KitgenError("Give either --scale, or --hex (with --from-hex if kitgen did not draw the map).")
    with foreign.opened(file) as source:
        count = len(source.pages)
        foreign.keep_as_printed(source, file, [(page, page)])
        if hex_size:
            if not (now := from_hex or foreign.hex_size(source, 0)):
                raise KitgenError(
                    f"Page {page} of {file} does not say how big its hexes are. "
                    "Measure one from flat side to flat side, and give that too, as in --from-hex 12mm."
                )
            scale = hex_size / now
        content, tiling = poster(source, 0, file.stem, options.big_sheet, scale or 2, overlap)
    (width, height), sheets = (side / MM for side in tiling.whole), tiling.across * tiling.down
    about = f"page {page} of {count} at {width:.0f} × {height:.0f} mm, {tiling.across} across and {tiling.down} down"
    return [Printed(name, content, about, sheets, sheets, "poster")]
