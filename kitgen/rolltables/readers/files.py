"""From a file or a folder to its tables."""

from pathlib import Path

from kitgen.errors import KitgenError
from kitgen.rolltables.model import Reading
from kitgen.rolltables.readers.decoding import read_text
from kitgen.rolltables.readers.markdown import read_markdown


def read_tables(path: Path) -> Reading:
    """The tables of a file, or of every file under a folder in sorted order."""
    reading = Reading()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file == path or (file.suffix == ".md" and not file.name.startswith(".")):
            reading.tables += read_markdown(read_text(file), str(file)).tables
        elif file.is_file():
            reading.skipped.append(f"{file}: not a kind of file that holds tables")
    if not reading.tables:
        raise KitgenError(f"There is no table in {path}. Write one as a list or a pipe table under a heading.")
    return reading
