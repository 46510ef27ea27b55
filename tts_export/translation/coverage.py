"""How much of a game is translated."""

from typing import NamedTuple


class Coverage(NamedTuple):
    """Counts of the game's texts. Those `carried` had a number carried over, and count as translated.

    `ours_missing` counts the table's and the pages' own words that stay in English. Those `unusable` have
    braces that can't be filled in. `gaps` has a line for each text that is stale, missing or unusable.
    """

    language: str
    total: int
    stale: int
    missing: int
    carried: int
    ours_missing: int
    unusable: int = 0
    gaps: tuple[str, ...] = ()

    @property
    def translated(self) -> int:
        return self.total - self.stale - self.missing - self.unusable

    def __str__(self) -> str:
        share = 100 * self.translated // self.total if self.total else 100
        parts = [f"{self.translated:,} of {self.total:,} texts translated ({share}%)"] if self.total else []
        kinds = (
            (self.stale, "stale"),
            (self.missing, "missing"),
            (self.unusable, "unusable"),
            (self.carried, "with a changed number carried over"),
            (self.ours_missing, "of the table's own texts still in English"),
        )
        parts += (f"{number:,} {kind}" for number, kind in kinds if number)
        return f"{self.language}: {', '.join(parts)}"
