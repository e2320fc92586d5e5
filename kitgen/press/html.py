"""Templates to HTML."""

import re
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from kitgen import __version__, english
from kitgen.caches import folder_beside
from kitgen.draw.dice_faces import die_face
from kitgen.errors import KitgenError
from kitgen.press.documents import Art, Part, PrintOptions
from kitgen.press.fitting import Fitting
from kitgen.press.jobs import MARKED

ART_ID = "art-"
MARK = re.compile(r' data-mark="([\w-]+)"')


def template_folders(own: Path | None) -> tuple[Path, ...]:
    bundled = Path(str(files("kitgen.templates")))
    return (own.resolve(), bundled) if own else (bundled,)


def _compiled_templates(bundled: Path) -> jinja2.BytecodeCache | None:
    pattern = f"%s.{sys.implementation.cache_tag}-{jinja2.__version__}-{__version__}.jinja"
    return jinja2.FileSystemBytecodeCache(str(folder), pattern) if (folder := folder_beside(bundled)) else None


@cache
def _environment(own: Path | None) -> jinja2.Environment:
    folders = template_folders(own)
    # Under `kitgen/` a user's template finds the one that it replaces, to extend it.
    originals = jinja2.PrefixLoader({"kitgen": jinja2.FileSystemLoader(folders[-1])})
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(folders), originals]),
        bytecode_cache=None if own else _compiled_templates(folders[-1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Each template is compiled for one kit, and folding its constants costs more than it saves.
    )
    environment.filters.update(
        cap=english.capital, listed=english.listed, words=english.number_word, a=english.with_article
    )
    environment.globals.update(release=__version__, counted=english.counted)
    return environment


def render(part: Part, options: PrintOptions, fitting: Fitting, **more: Any) -> tuple[str, list[Art]]:
    """A part's HTML, and the art that goes into its empty boxes.

    WeasyPrint would lay an SVG out again at each use, so art is stamped on afterwards.
    """
    pieces: list[Art] = []
    fitting.heights.clear()

    def art(piece: Art, style: str = "", kind: str = "art") -> Markup:
        pieces.append(piece)
        return Markup('<span id="{}{}" class="{}" style="{}"></span>').format(ART_ID, len(pieces) - 1, kind, style)

    def die(number: int) -> Markup:
        return art(die_face(number), kind="die")

    def mark(found: re.Match[str]) -> str:
        if found[1] not in part.marks:
            return found[0]
        pieces.append(part.marks[found[1]])
        return f' {MARKED}="{ART_ID}{len(pieces) - 1}"'

    try:
        template = _environment(options.templates).get_template(part.template)
        text = template.render({**part.data, **more}, art=art, die=die, fit=fitting.box, options=options)
        return MARK.sub(mark, text), pieces
    except jinja2.TemplateSyntaxError as error:
        raise KitgenError(f"{error.filename}, line {error.lineno}: {error.message}") from error
    except jinja2.TemplateNotFound as error:
        raise KitgenError(
            f"The template {part.template} needs {error.name}, which is not in the template folders."
        ) from error
    except Exception as error:
        if not options.templates:
            raise  # A fault in kitgen's own templates is a bug, not a user's mistake.
        raise KitgenError(f"The template {part.template} failed: {error}") from error
