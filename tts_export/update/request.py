"""What `update` and `push` are asked to do."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Options:
    """`is_live` says that the save stands for a running table, which problems then speak of."""

    add: bool = False
    remove: bool = False
    copies: bool = False
    by_name: bool = False
    keep_script: bool = False
    is_live: bool = False


@dataclass(frozen=True, slots=True)
class UpdateRequest:
    """`base_url` is the tidied address of `build_folder`, or empty."""

    game: Path
    options: Options
    build_folder: Path | None
    base_url: str
    draft: bool
    language: str = ""  # If none, a table keeps the one that it has.
