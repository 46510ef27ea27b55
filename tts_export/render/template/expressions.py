"""The rules' expressions in a template: a layer's `when`, and those in braces.

Each becomes one more named value, which is worked out for each card. So nothing that draws knows of them,
and a picture's key has their results.
"""

import re
from collections.abc import Container
from dataclasses import replace

from tts_export.model.card import Card
from tts_export.model.quotes import BRACES
from tts_export.render.template.conditions import Test
from tts_export.render.template.layer import ColorChoice, Computed, Layer, Template
from tts_export.render.template.values import LABEL, TemplateValues
from tts_export.rules.printed import PrintedExpression, PrintedExpressions
from tts_export.support.problems import Place, Problems

_FILLED_IN = ("text", "note", "image", "mask", "focus", "svg", "icons", "count")


def with_expressions(
    template: Template, expressions: PrintedExpressions, values: Container[str], problems: Problems
) -> Template:
    """A name among `values` stays that value. An expression with an error is reported, and is blank."""
    computed: dict[str, Computed] = {}

    def named(source: str, place: Place, subject: str, is_condition: bool = False) -> str:
        found = expressions.compile(source, is_condition)
        if isinstance(found, str):
            problems.error(place, f'in "{source}", {found}', subject)
            found = PrintedExpression(source, "")
        name = re.sub(r"[\s*:;{}]+", "_", source)  # What braces can hold.
        while name in values or computed.setdefault(name, Computed(found, place)).expression != found:
            name += "_"
        return name

    def value(text: str, place: Place, subject: str) -> str:
        is_value = text.removesuffix(LABEL) in values or text in template.colors
        return named(text, place, subject) if not is_value and expressions.is_meant(text) else text

    def filled(layer: Layer, key: str) -> str:
        place = layer.place_of(key)
        return BRACES.sub(lambda match: f"{{{value(match[1], place, layer.name)}}}", getattr(layer, key))

    def rewritten(layer: Layer) -> Layer:
        condition = layer.condition
        if layer.when:
            test = Test(False, named(layer.when, layer.place_of("when"), layer.name, True), "", "")
            condition = tuple((*group, test) for group in condition or ((),))
        texts = {key: filled(layer, key) for key in _FILLED_IN if getattr(layer, key)}
        layers = tuple(map(rewritten, layer.layers))
        return replace(layer, condition=condition, layers=layers, **texts)  # type: ignore[arg-type]

    colors = dict(template.colors)
    for name, color in colors.items():
        if isinstance(color, ColorChoice):
            colors[name] = color._replace(by=value(color.by, template.root.place_of(f"colors.{name}"), name))
    root = rewritten(template.root)
    return replace(template, root=root, colors=colors, computed=computed) if computed else template


def with_results(
    values: TemplateValues, template: Template, card: Card | None, problems: Problems
) -> TemplateValues:
    """With what the template's expressions give for this card."""
    own = card and (card.original or card)
    results = {name: it.expression.of(own, it.place, problems) for name, it in template.computed.items()}
    return replace(values, values={**values.values, **results}) if results else values
