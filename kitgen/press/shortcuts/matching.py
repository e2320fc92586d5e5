"""Which rules apply to an element. For most, that depends only on its tag and classes, and those of its ancestors."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.css import declaration_precedence

from kitgen.press.jobs import MARKED

ANY_VALUE = frozenset(("data-bookmark", "href", "id", "style", MARKED))
"""Selectors ask only whether these attributes are there."""


class Rule:
    def __init__(self, origin: str, selector: tuple[Any, ...]) -> None:
        self.test, self.specificity, self.order, self.pseudo, (declarations, _) = selector
        self.declared = [
            (name, (value, (declaration_precedence(origin, is_important), 0, self.specificity)))
            for name, value, is_important in declarations
        ]


@cache
def _rules(sheet: Any, origin: str, tag: str | None = None, kind: str | None = None) -> list[Rule]:
    """Those for a tag, for a class, or else for any element. No element is a footnote."""
    matcher = sheet.matcher
    if tag or kind:
        selectors = matcher.lower_local_name_selectors.get(tag) or matcher.class_selectors.get(kind, [])
    else:
        by_id = (selector for some in matcher.id_selectors.values() for selector in some)
        selectors = [*matcher.other_selectors, *matcher.lang_attr_selectors, *by_id]
    return [Rule(origin, selector) for selector in selectors if "note-" not in (selector[3] or "")]


class Lineage:
    """Stands in for all the elements of one kind under the same kinds of ancestor, as selectors see them.

    It has no siblings or children, so a selector that asks for those fails, and is left to try on each element.
    """

    in_html_document, namespace_url = True, ""

    def __init__(self, element: Element, parent: "Lineage | None", sheets: tuple[Any, ...]) -> None:
        self.etree_element, self.local_name = Element(element.tag, element.attrib), element.tag
        self.classes, self.parent, self._sheets = set(element.get("class", "").split()), parent, sheets
        self.ancestors: tuple[Lineage, ...] = (*parent.ancestors, parent) if parent else ()
        self._lines: dict[tuple[Any, ...], Lineage] = {}
        self._candidates = list(self._tried())
        is_settled = all(is_sure for _, is_sure in self._candidates)
        self._settled = tuple(rule for rule, _ in self._candidates) if is_settled else None

    def _tried(self) -> Iterator[tuple[Rule, bool]]:
        for sheet, origin, _ in self._sheets:
            rules = _rules(sheet, origin) + _rules(sheet, origin, self.local_name)
            rules += [rule for kind in self.classes for rule in _rules(sheet, origin, None, kind)]
            found = []
            for rule in rules:
                try:
                    if rule.test(self) and (rule.pseudo != "marker" or self.local_name == "li"):
                        found.append((rule, True))
                except AttributeError:
                    found.append((rule, False))
            yield from sorted(found, key=lambda each: (each[0].specificity, each[0].order))

    def of_child(self, element: Element) -> "Lineage":
        key = (element.tag, *[item[0] if item[0] in ANY_VALUE else item for item in element.items()])
        return self._lines.get(key) or self._lines.setdefault(key, Lineage(element, self, self._sheets))

    def rules_for(self, wrapper: Any) -> tuple[Rule, ...]:
        return self._settled or tuple([rule for rule, is_sure in self._candidates if is_sure or rule.test(wrapper)])
