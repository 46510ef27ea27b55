"""Every HTML page is made here, from a Jinja template that escapes all that it is given."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tts_export.support.files import failure, reason, write_file

if TYPE_CHECKING:
    import jinja2


def page_environment(folder: Path) -> "jinja2.Environment":
    """A template can include and import the files in `folder`, and those in support/templates."""
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, Path(__file__).parent / "templates"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render_page(
    template: Path, filters: Mapping[str, Callable[..., Any]] | None = None, /, **values: object
) -> str:
    environment = page_environment(template.parent)
    environment.filters.update(filters or {})
    return environment.get_template(template.name).render(values)


def write_page(path: Path, page: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, page.encode(errors="replace"))
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        why = "a file is in the way" if in_the_way else reason(error)
        message = f"cannot be written ({why}); choose another folder with -o"
        raise failure(path, message) from None
