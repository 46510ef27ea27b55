"""Every HTML page is made here, from a Jinja template that escapes all that it is given."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any


def render_page(
    template: Path, filters: Mapping[str, Callable[..., Any]] | None = None, /, **values: object
) -> str:
    """A template can include and import the files beside it."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(filters or {})
    return environment.get_template(template.name).render(values)
