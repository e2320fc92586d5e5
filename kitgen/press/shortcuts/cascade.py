"""Giving each element its style. Those with the same rules that inherit the same values share one, in every job."""

import gc
from collections.abc import Iterable
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from weasyprint import css
from weasyprint.css.properties import INHERITED

from kitgen.press.shortcuts.matching import Lineage, Rule

MOST_STYLES = 2000
STYLE_ATTRIBUTE = (css.declaration_precedence("author", False), 0, (1, 0, 0))
Declared = dict[str, tuple[Any, Any]]
"""Each property's value and weight."""
_find_stylesheets = css.find_stylesheets
_styles: dict[tuple[Any, int], Any] = {}


def _winners(declarations: Iterable[tuple[str, tuple[Any, Any]]]) -> Declared:
    declared: Declared = {}
    for name, weighted in declarations:
        if name not in declared or declared[name][1] <= weighted[1]:
            declared[name] = weighted
    return declared


@cache
def _declarations(text: str) -> list[tuple[str, tuple[Any, Any]]]:
    checked = css.preprocess_declarations(None, tinycss2.parse_blocks_contents(text))
    return [(name, (value, STYLE_ATTRIBUTE)) for name, value, _ in checked]


class Cascade:
    """What some rules and a `style` attribute declare."""

    def __init__(self, rules: tuple[Rule, ...], attribute: str) -> None:
        def declared(pseudo: str | None) -> list[tuple[str, tuple[Any, Any]]]:
            return [each for rule in rules if rule.pseudo == pseudo for each in rule.declared]

        own = [each for text in attribute.split(";") for each in _declarations(text.strip())]
        self.declared = _winners(own + declared(None))
        self.pseudos = {rule.pseudo: _winners(declared(rule.pseudo)) for rule in rules if rule.pseudo}
        self.passed_on = {
            name: weighted
            for name, weighted in self.declared.items()
            if name in INHERITED or name.startswith(("text_decoration_", "__"))
        }
        self.passed_on_key = repr(self.passed_on)
        self.copies_parent = any(
            value == "inherit" and name not in INHERITED for name, (value, _) in self.declared.items()
        )


_cascade = cache(Cascade)


@cache
def _top(sheets: tuple[Any, ...]) -> Lineage:
    return Lineage(Element("document"), None, sheets)


def forget() -> None:
    """Only in a long book, whose pictures come in ever more heights."""
    if len(_styles) > MOST_STYLES:
        _styles.clear()
        for remembered in (_cascade, _declarations, _top):
            remembered.cache_clear()
        gc.collect()


class Styles(css.StyleFor):  # type: ignore[misc]
    """A style's `estate` is one with only what it passes on, which many share, and their children with them."""

    def __init__(self, html: Any, sheets: list[Any], hints: bool, fonts: Any, targets: Any) -> None:
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config, self.initial_page_sizes = sheets, fonts, {"box": None, "area": None}
        root = html.wrapper_element
        lineage = _top(tuple(sheets)).of_child(root.etree_element)
        cascade = _cascade(
            lineage.rules_for(root),
            f'-weasy-lang: "{root.lang}";' * bool(root.lang) + root.etree_element.get("style", ""),
        )
        if (key := (repr(cascade.declared), id(fonts))) not in _styles:
            _styles[key] = style = css.ComputedStyle(
                None, cascade.declared, None, css.InitialStyle(fonts), None, fonts, {}
            )
            style.estate, style.pseudos = style, cascade.pseudos
        self._root = self._computed_styles[root.etree_element, None] = _styles[key]
        self._give_styles(root, lineage, self._root)

    def _new(self, parent: Any, declared: Declared, pseudo: str | None = None) -> Any:
        return css.ComputedStyle(parent, declared, pseudo, self._root, None, self.font_config, {})

    def _shared(self, cascade: Cascade, parent: Any) -> Any:
        style, estate = self._new(parent, cascade.declared), parent.estate
        if cascade.passed_on:
            if (key := (cascade.passed_on_key, id(estate))) not in _styles:
                _styles[key] = self._new(estate, cascade.passed_on)
                _styles[key].estate = _styles[key]
            estate = _styles[key]
        style.estate, style.anonymous_style, style.pseudos = estate, estate.anonymous_style, cascade.pseudos
        return style

    def _give_styles(self, parent: Any, lineage: Lineage, above: Any) -> None:
        wrapper, styles = None, self._computed_styles
        for index, element in enumerate(parent.etree_children):
            wrapper, own = type(parent)(element, parent, index, wrapper, True), lineage.of_child(element)
            cascade = _cascade(own.rules_for(wrapper), element.get("style", ""))
            source = above if cascade.copies_parent else above.estate
            if (style := _styles.get(key := (cascade, id(source)))) is None:
                style = _styles[key] = self._shared(cascade, source)
            styles[element, None] = style
            for pseudo, declared in cascade.pseudos.items():
                styles[element, pseudo] = self._new(style, declared, pseudo)
            if len(element):
                self._give_styles(wrapper, own, style)


def _own_stylesheets(wrapper: Any, *more: Any) -> Any:
    return () if wrapper.etree_element.find(".//style") is None else _find_stylesheets(wrapper, *more)


REPLACEMENTS = [(css, "StyleFor", Styles), (css, "find_stylesheets", _own_stylesheets)]
