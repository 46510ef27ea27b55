"""Laying what one file says over the template that it extends."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tts_export.render.template import keys
from tts_export.render.template.layer import Layer, Length
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problems, unknown


@dataclass(eq=False)
class MergedLayer:
    """A layer, or the whole template, while files are merged into it."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    children: dict[str, "MergedLayer"] = field(default_factory=dict)
    origin: str = ""  # The file that first named it.

    def holder_of(self, name: str) -> "MergedLayer | None":
        if name in self.children:
            return self
        return next(filter(None, (child.holder_of(name) for child in self.children.values())), None)

    def holds(self, other: "MergedLayer") -> bool:
        return other is self or any(child.holds(other) for child in self.children.values())

    def depth(self) -> int:
        return max((child.depth() + 1 for child in self.children.values()), default=0)

    def scale(self, factor: float) -> None:
        def scaled(value: Any) -> Any:
            return Length(value.mm * factor, value.share) if isinstance(value, Length) else value

        if "text" in self.values or "badges" in self.values:
            self.values = {key: getattr(Layer, key) for key in ("size", "min_size")} | self.values
        for key, value in self.values.items():
            if key != "bleed":
                self.values[key] = tuple(map(scaled, value)) if key == "padding" else scaled(value)
        for child in self.children.values():
            child.scale(factor)

    def layer(self, name: str) -> Layer:
        values = {
            key: value for key, value in self.values.items() if key not in ("if", "hide", "above", "below")
        }
        return Layer(name, self.places, self.values.get("if"), layers=self.layers(), **values)

    def layers(self) -> tuple[Layer, ...]:
        return tuple(
            child.layer(name) for name, child in self.children.items() if not child.values.get("hide")
        )


def merge_template(
    draft: MergedLayer, values: dict[str, Any], typed: Mapping[str, Node], problems: Problems
) -> None:
    if size := values.get("size"):
        # What is inherited keeps its proportions; what this file adds is in real units.
        draft.scale(min(size[:2]) / min(draft.values["size"][:2]))
        draft.values["shape"] = size[2] or draft.values["shape"]
    draft.values |= values
    draft.places |= {key: node.place for key, node in typed.items()}
    colors = _entries(typed.get("colors"), "colors must be names, each with a colour", problems)
    named = read_keys(colors, dict.fromkeys(colors, keys.named_color), (), "", problems)
    draft.values["colors"] = draft.values.get("colors", {}) | named
    draft.places |= {f"colors.{name}": node.place for name, node in colors.items()}
    _merge_layers(draft, draft, typed.get("layers"), problems)


def _entries(node: Node | None, message: str, problems: Problems) -> Mapping[str, Node]:
    if node and isinstance(node.value, dict):
        return node.value
    if node and node.value is not None:
        problems.error(node.place, message)
    return {}


def read_keys(
    typed: Mapping[str, Node],
    readers: Mapping[str, Callable[[Node], Any]],
    others: tuple[str, ...],
    subject: str,
    problems: Problems,
) -> dict[str, Any]:
    values = {}
    for key, node in typed.items():
        if key in readers:
            try:
                values[key] = readers[key](node)
            except keys.ExpectedError as expected:
                found = f' is "{node.value}", but' if isinstance(node.value, str) else ""
                problems.error(node.place, f"{key}{found} must be {expected}", subject)
        elif key not in others:
            meant = keys.ELSEWHERE_CALLED.get(key.lower().replace("-", "_"), "")
            if meant in readers:
                message = f'unknown key "{key}"; did you mean "{meant}"?'
            else:
                message = unknown("key", key, [*readers, *others], "docs/cards/templates.md lists the keys")
            problems.error(node.place, message, subject)
    return values


def _merge_layers(root: MergedLayer, parent: MergedLayer, node: Node | None, problems: Problems) -> None:
    """A name is one layer throughout a template.

    Naming an inherited layer at the top changes it where it is; naming it inside another moves it there.
    """
    example = 'such as title: {text: "{name}"}'
    for name, child in _entries(node, f"layers must each have a name, {example}", problems).items():
        typed = _entries(child, f"a layer must have keys, {example}", problems)
        values = read_keys(typed, keys.LAYER, ("layers",), name, problems)
        holder = root.holder_of(name) or parent
        draft = holder.children.setdefault(name, MergedLayer(origin=child.place.file))
        if "" in draft.places and draft.places[""].file == child.place.file:
            problems.error(
                child.place, f"line {draft.places[''].line} has a layer of this name; rename one", name
            )
            continue
        if parent not in (root, holder) and not draft.holds(parent):
            parent.children[name] = holder.children.pop(name)
        if "inset" in values:
            draft.values = {
                k: v for k, v in draft.values.items() if k not in ("left", "right", "top", "bottom")
            }
        draft.values |= values
        draft.places |= {"": child.place} | {key: value.place for key, value in typed.items()}
        held = [key for key in keys.CONTENTS if key in draft.places]
        if len(held) > 1:
            problems.error(
                child.place, f"a layer can't hold both {held[0]} and {held[1]}; make it two layers", name
            )
        for side in values.keys() & {"above", "below"}:
            _move(root, name, side, typed[side], problems)
        _merge_layers(root, draft, typed.get("layers"), problems)


def _move(root: MergedLayer, name: str, side: str, node: Node, problems: Problems) -> None:
    other = keys.text(node)
    source = root.holder_of(name) or root
    draft = source.children.pop(name)
    target = root.holder_of(other)
    if target is None:
        problems.error(
            node.place, unknown("layer", other, layer_names(root), "name one that comes earlier"), name
        )
        source.children[name] = draft
        return
    items = list(target.children.items())
    items.insert(list(target.children).index(other) + (side == "above"), (name, draft))
    target.children = dict(items)


def check_blanks(root: MergedLayer, problems: Problems) -> None:
    """A misspelt name makes a new layer that shows nothing, and leaves the one that was meant as it is."""
    # Only the template's own file is blamed: one that it extends may leave a layer for others to fill.
    file = root.places["extends" if "extends" in root.places else "layers"].file
    faulty = {problem.place for problem in problems}
    for parent, name, layer in _walk(root):
        typed = layer.places.keys() - {""}
        is_spacer = "stack" in parent.places and "hide" not in typed
        if layer.origin != file or is_spacer or not typed or typed & keys.SHOWING:
            continue
        if faulty.intersection(layer.places.values()):
            continue
        inherited = [other for _, other, it in _walk(root) if it.origin != file]
        if inherited:
            message = unknown("layer", name, inherited, "a new one needs a fill, a text or an image")
            problems.warning(layer.places[""], message)
        else:
            problems.warning(layer.places[""], "it shows nothing; give it a fill, a text or an image", name)


def _walk(parent: MergedLayer) -> Iterator[tuple[MergedLayer, str, MergedLayer]]:
    for name, child in parent.children.items():
        yield parent, name, child
        yield from _walk(child)


def layer_names(draft: MergedLayer) -> list[str]:
    return [name for _, name, _ in _walk(draft)]
