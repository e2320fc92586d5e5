"""`kitgen impose`."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.lengths import Length, Pages, Scale
from kitgen.cli.options import Named, flip_option, paper_option, refuse_unused, with_usual
from kitgen.errors import KitgenError

OPTIONS_FOR = {
    "booklet": ("one_sided", "reverse_backs", "signature", "pages", "binding"),
    "pocket": ("pages", "binding"),
    "poster": ("page", "scale", "hex_size", "from_hex", "overlap"),
}


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--as", "form", type=Named(*OPTIONS_FOR), default="booklet", show_default=True, help="What to make.")
@click.option("--to", type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write.  [default: beside FILE]")
@paper_option
@flip_option
@click.option(
    "--pages", type=Pages(), help="Booklet, pocket: the pages to use, such as 1-4,7,12- or 8-5.  [default: all]"
)
@click.option(
    "--binding",
    type=Named("left", "right", "top"),
    help="Booklet, pocket: the edge of the pages at the fold.  [default: to suit FILE]",
)
@click.option("--one-sided", is_flag=True, help="Booklet: write the fronts and the backs as two files.")
@click.option("--reverse-backs", is_flag=True, help="Booklet: the same, with the backs from last to first.")
@click.option(
    "--signature",
    type=click.IntRange(1, 500),
    metavar="SHEETS",
    help="Booklet: the most sheets to fold together.  [default: 16]",
)
@click.option("--page", type=click.IntRange(1), help="Poster: the page to enlarge.  [default: 1]")
@click.option("--scale", type=Scale(), help="Poster: how much to enlarge it.  [default: 200%]")
@click.option(
    "--hex", "hex_size", type=Length(5, 300), help="Poster: enlarge a map to hexes this size across the flats."
)
@click.option("--from-hex", type=Length(1, 300), help="Poster: the size of the hexes now, if kitgen did not draw them.")
@click.option("--overlap", type=Length(5, 50), help="Poster: how much neighbouring sheets share.  [default: 10mm]")
def impose(file: Path, form: str, to: Path | None, paper: str | None, flip: str | None, **choices: Any) -> None:
    """Lay out any PDF for folding or tiling.

    \b
    Examples:
      kitgen impose zine.pdf --as booklet --to zine-booklet.pdf
      kitgen impose rules.pdf --as pocket
      kitgen impose gm/map.pdf --as poster --hex 1in
    """
    from kitgen.cli.output import save, summarise
    from kitgen.press import impose as imposition
    from kitgen.press.documents import PrintOptions

    given = {name: value for name, value in choices.items() if value}
    refuse_unused(set(given) - set(OPTIONS_FOR[form]), f"--as {form}")
    to = to or file.with_name(f"{file.stem}-{form}.pdf")
    options = PrintOptions(**with_usual({"paper": paper, "flip": flip}))
    printed = getattr(imposition, f"as_{form}")(file, to.name, options, **given)
    for target in (to.parent / made.path for made in printed):
        if target.exists() and target.samefile(file):
            raise KitgenError(f"That would overwrite {file}. Give another name with --to.")
    save(to.parent, {made.path: made.content for made in printed}, is_lone=True)
    summarise(file.name, printed, to.parent)
