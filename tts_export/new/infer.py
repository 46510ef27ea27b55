"""Work out which key of a card each of a database's columns is, by its header and then by its values."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from tts_export.model.card import Field
from tts_export.model.columns import BUILT_IN, JOINABLE, Columns
from tts_export.model.documents import OWN_KEY
from tts_export.model.languages import PICTURE_KEYS, WORD_KEYS, in_language, split_language
from tts_export.model.mapping import IGNORE, REVERSE
from tts_export.model.names import identifier, label
from tts_export.model.records import Record, as_text
from tts_export.new.tabs import Tab
from tts_export.packs.mapping import FORMS_OWN, PRIVATE, SENDER, ColumnMatcher, words
from tts_export.source import scalars
from tts_export.source.grid import fold
from tts_export.source.node import Node, items
from tts_export.support.picture_files import ENDINGS

MOST_TYPES = 40
_LONGEST_LABEL = 25
_LONGEST_NAME = 60
_PICTURE = re.compile(rf"https?://.*|.*({'|'.join(map(re.escape, ENDINGS))})", re.IGNORECASE)
_NAME_HEADER = re.compile(r"\b(name|called|title|label|nom|nombre|nome|naam|nazwa|название|имя)\b|名")
_NOTES_HEADER = re.compile(r"((design(er)?|dev|playtest|art|balance) )?(notes?|comments?|todo)")
_ABOUT_ART = re.compile(r"(card )?(art|artwork|image|picture|illustration)\b")
_ID_HEADER = re.compile(r"(card |unique )?(id|code|uid|uuid|guid|key|slug|sku|serial|identifier|ref)")
_SECOND_FACE = re.compile(r"(?:back|reverse|flip)(?: side)? (.+)|(.+) (?:back|reverse)")
# Words that leave a header's meaning as it is, as "code" does in "type code". "Damage type" is no type.
_IDLE_WORDS = re.compile(r"\b(card|cards|code|name|id|main|primary|item|in|per|deck|of|en|english|total)\b")
_SPELT_OUT = {"Gt": "Above", "Lt": "Below", "Gte": "At Least", "Lte": "At Most"}
# What a form's questions usually ask for.
_USUAL_FIELDS = [
    Field(name, label(name), "integer", {})
    for name in ("cost", "points", "attack", "health", "power", "defense", "rarity")
]

IsPicture = Callable[[str, Tab], bool]


@dataclass(eq=False)
class Column:
    """`key` is a built-in key, "ignore" or, if the column `is_field`, the name of a field."""

    header: str
    cells: dict[Record, Node] = field(default_factory=dict)
    tabs: list[Tab] = field(default_factory=list)
    key: str = ""
    is_field: bool = False
    title: str = ""
    note: str = ""  # Why it is read so, if that is not plain.

    @cached_property
    def words(self) -> str:
        return words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", self.header))

    @cached_property
    def values(self) -> list[str]:
        """Of a list, the first item, which may be the front's."""
        return [as_text(items(node)[0]) for node in self.cells.values()]

    @cached_property
    def length(self) -> float:
        return sum(len(as_text(node)) for node in self.cells.values()) / max(len(self.cells), 1)

    @property
    def share(self) -> float:
        """How much of its tabs' rows it fills."""
        return len(self.cells) / max(sum(len(tab.records) for tab in self.tabs), 1)

    @cached_property
    def is_words(self) -> bool:
        """Whether it holds text, and not numbers, ticks or links."""
        plain = (
            scalars.number(it) is not None or scalars.boolean(it) is not None or _PICTURE.fullmatch(it)
            for it in self.values
        )
        return sum(map(bool, plain)) * 2 < len(self.values)

    @property
    def is_nested(self) -> bool:
        return any(self.header.partition(".")[0] in tab.nested for tab in self.tabs)

    def meets(self, other: "Column") -> bool:
        """Whether the two can't share a key. In YAML and JSON, only a card that has both stops that."""
        shared = set(self.tabs) & set(other.tabs)
        return any(not tab.is_document for tab in shared) or not self.cells.keys().isdisjoint(other.cells)


def gather_columns(tabs: list[Tab]) -> list[Column]:
    """The same column may be "Cost" in one tab and "cost" in the next."""
    columns: dict[str, Column] = {}
    for tab in tabs:
        own = {header: columns.setdefault(header.casefold(), Column(header)) for header in tab.headers}
        for column in dict.fromkeys(own.values()):
            column.tabs.append(tab)
        for record in tab.records:
            record.cells = [cell._replace(header=own[cell.header].header) for cell in record.cells]
            for cell in record.cells:
                columns[cell.header.casefold()].cells[record] = cell.node
    return list(columns.values())


def assign_keys(columns: list[Column], tabs: list[Tab], is_picture: IsPicture) -> None:
    """Give each column its key. Those that are no built-in key become fields."""
    by_header = {column.header.casefold(): column for column in columns}
    translations = {
        column: (original, language)
        for column in columns
        for header, language in [split_language(column.header)]
        if language and (original := by_header.get(header.casefold())) and _may_be_translated(original)
    }
    _assign_own_keys([column for column in columns if column not in translations], tabs, is_picture)
    for column, (original, language) in translations.items():
        if original.is_field or original.key.removeprefix(REVERSE) in (*WORD_KEYS, *PICTURE_KEYS):
            column.key = in_language(original.key, language)
        else:
            column.key, column.note = IGNORE, 'translate that with "tts-export translate"'


def _may_be_translated(column: Column) -> bool:
    """Words and pictures may, but "Range (m)" beside a number is another measure."""
    return column.is_words or Columns.plain().key_of(column.header) in PICTURE_KEYS


def _assign_own_keys(columns: list[Column], tabs: list[Tab], is_picture: IsPicture) -> None:
    matcher = ColumnMatcher(Columns.plain())
    matches = [matcher.match([column.header], lambda *_: False)[0] for column in columns]
    if any(match.note == FORMS_OWN for match in matches):  # Where "Name" and "ID" may be the sender's.
        matches = matcher.match([column.header for column in columns], lambda *_: False)
    claims = {}
    for column, match in zip(columns, matches, strict=True):
        if note := _why_ignored(column, match.note):
            column.key, column.note = IGNORE, note
        else:
            claims[column] = _claim(column, match.key, matcher)

    def weakness(column: Column) -> tuple[bool, bool, bool, int]:
        """A column headed "text" has a better claim than one headed "ability", and long values than short."""
        is_exact, is_long = fold(column.header) in BUILT_IN, column.length > _LONGEST_LABEL
        is_text = is_long and claims[column] == "text"
        return column.is_nested, not is_exact, not is_text, -matcher.sureness(column.header)

    for column in sorted(claims, key=weakness):
        key = claims[column]
        is_plain = matcher.is_plain(column.header) or key.startswith(REVERSE)
        if key and _suits(column, key.removeprefix(REVERSE), is_plain, is_picture):
            rivals = [other for other in columns if other.key == key and column.meets(other)]
            if all(key in JOINABLE and _are_lines(column, other) for other in rivals):
                column.key = key
        elif key in ("art", "image") and column.is_words and (is_plain or _ABOUT_ART.match(column.words)):
            column.key, column.note = IGNORE, "it names no pictures"
    for tab in tabs:
        _fill_gaps([column for column in columns if tab in column.tabs], columns, is_picture)
    _name_fields([column for column in columns if not column.key], columns)


def _stem(column: Column) -> str:
    return re.sub(r"[\d ]+$", "", column.words) or column.header


def _are_lines(column: Column, other: Column) -> bool:
    """Whether the two make one text, as "Ability 1" and "Ability 2" do."""
    return _stem(column) == _stem(other)


def _why_ignored(column: Column, note: str) -> str:
    mistakes = sum(tab.mistaken[column.header] for tab in column.tabs)
    if mistakes > 1 and not Columns.plain().key_of(column.header):
        return "YAML can't read its values; they may need quotes"
    if not column.cells:
        return "empty"
    if column.header == OWN_KEY:
        return "the keys that the cards are listed under"
    if note in (FORMS_OWN, SENDER):
        return "the form's own"
    # A card may have an "Address" or a "Contact" too.
    if note == PRIVATE and (re.search(r"\be ?mail\b|\b(tele)?phone\b", column.words) or column.length > 8):
        return "contact details, which the copy in cards/ still has"
    is_unheaded = column.header.startswith("Column ") and all(
        tab.header_row and column.header in tab.stand_ins for tab in column.tabs
    )
    if is_unheaded and not (column.header == "Column A" and column.is_words and column.share > 0.9):
        return "it has no header"
    return "notes" if note == "ignored" or _NOTES_HEADER.fullmatch(column.words) else ""


def _claim(column: Column, key: str, matcher: ColumnMatcher) -> str:
    """The key that a header asks for, given the one that `import` would guess."""
    plain = Columns.plain()
    if _ID_HEADER.fullmatch(column.words):
        return "id"
    if side := _SECOND_FACE.fullmatch(column.words):
        inner = plain.key_of(side[1] or side[2])
        if inner in ("name", "text", "flavor", "type"):
            return f"{REVERSE}{inner}"
        if inner in ("art", "image"):
            return "back"
    if key.removeprefix(REVERSE) in ("face", "reverse"):
        return ""
    if key == "effects":
        return "text"
    if matcher.is_plain(column.header) or key == "author" or _is_question(column) or column.is_nested:
        return key
    if column.words in ("category", "card category"):
        return "type"
    key = key or matcher.key_of(column.words) or ""
    core = _IDLE_WORDS.sub("", column.words).strip()
    if core == "count":
        return "copies"
    if key in ("name", "type", "copies", "tags") and core:
        return "" if " " in core else matcher.key_of(core) or ""
    return key


def _is_question(column: Column) -> bool:
    return column.header.endswith("?") or len(column.header.split()) > 3


def _suits(column: Column, key: str, is_plain: bool, is_picture: IsPicture) -> bool:
    values = column.values
    match key:
        case "id":
            return is_id(column) and (is_plain or column.share == 1)
        case "copies":
            return sum(scalars.whole_number(value) is not None for value in values) * 2 >= len(values)
        case "type":
            distinct = {re.sub(r"[\s_-]", "", value.casefold()) for value in values}
            is_few = len(set(map(fold, values))) == len(distinct) <= MOST_TYPES
            return (
                is_few
                and column.share > (0.5 if is_plain else 0.8)
                and column.length <= _LONGEST_NAME
                and (is_plain or column.is_words)
            )
        case "text" | "flavor":
            is_long = column.length > _LONGEST_LABEL or _is_question(column) or _stem(column) != column.words
            return fold(column.header) == key or (column.is_words and (is_plain or is_long))
        case _ if key in PICTURE_KEYS:
            return _has_pictures(column, is_picture)
    return is_plain or column.is_words


def is_id(column: Column) -> bool:
    valid = all(
        re.fullmatch(BUILT_IN["id"]["pattern"], value) and len(value) <= BUILT_IN["id"]["maxLength"]
        for value in column.values
    )
    return valid and len({value.lower() for value in column.values}) == len(column.values)


def _has_pictures(column: Column, is_picture: IsPicture) -> bool:
    return any(_PICTURE.fullmatch(value) for value in column.values) or any(
        is_picture(value, column.tabs[0]) for value in column.values[:20]
    )


def _fill_gaps(own: list[Column], columns: list[Column], is_picture: IsPicture) -> None:
    """Where no header gave a tab its names, text or pictures, take the column that is most like them."""
    for keys, find in (
        (("name",), _names_column),
        (("text",), _text_column),
        (("art", "image"), _pictures_column),
    ):
        if not any(column.key in keys for column in own):
            holders = [column for column in columns if column.key in keys]
            free = [it for it in own if not it.key and not any(it.meets(holder) for holder in holders)]
            if found := find(free):
                lines = [it for it in free if keys == ("text",) and _are_lines(it, found)]
                for column in (found, *lines):
                    column.key = keys[0]


def _names_column(columns: list[Column]) -> Column | None:
    """By its header, and then by short text that is seldom repeated."""

    def likeness(column: Column) -> tuple[int, bool, float]:
        hints = bool(_NAME_HEADER.search(column.words)) * (1 + ("card" in column.words))
        variety = len(set(column.values)) / len(column.values) * column.share
        return hints * (variety > 0.3), column.length <= 30, round(variety, 1)

    fitting = [it for it in columns if it.is_words and it.length <= _LONGEST_NAME and not it.is_nested]
    fitting = [it for it in fitting if likeness(it)[0] or (likeness(it)[2] >= 0.5 and not _is_sentences(it))]
    return max(fitting, key=likeness, default=None)


def _is_sentences(column: Column) -> bool:
    return sum(value.endswith((".", "?", "。")) for value in column.values) * 2 > len(column.values)


def _text_column(columns: list[Column]) -> Column | None:
    """The column with the most prose. Several that are alike stay fields, which print with their labels."""

    def size(column: Column) -> float:
        return column.length * len(column.cells)

    prose = sorted(filter(_is_prose, columns), key=size, reverse=True)
    rivals = (it for it in prose[1:] if size(it) * 2 > size(prose[0]) and not _are_lines(it, prose[0]))
    return prose[0] if prose and next(rivals, None) is None else None


def _is_prose(column: Column) -> bool:
    has_lists = any(isinstance(node.value, list) for node in column.cells.values())
    if not column.is_words or column.is_nested or has_lists:
        return False
    is_long = column.length > _LONGEST_LABEL or _is_sentences(column) or _stem(column) == "line"
    has_spaces = any(" " in value or not value.isascii() for value in column.values)
    return "text" in column.words.split() or (is_long and has_spaces)


def _pictures_column(columns: list[Column]) -> Column | None:
    def is_pictures(column: Column) -> bool:
        is_detail = re.search(r"icon|symbol|logo|frame|border|background|back|template|mask", column.words)
        files = [value for value in column.values if value.lower().partition("?")[0].endswith(ENDINGS)]
        return not is_detail and len(set(files)) * 2 > len(column.values)

    return next(filter(is_pictures, columns), None)


def _name_fields(fields: list[Column], columns: list[Column]) -> None:
    asked = ColumnMatcher(Columns(_USUAL_FIELDS))
    taken = {*BUILT_IN, IGNORE, "tag", "not"}
    last_parts = [fold(column.header.rpartition(".")[2]) for column in columns]
    by_words = {column.words: column for column in columns}
    for column in sorted(fields, key=lambda it: bool(_SECOND_FACE.fullmatch(it.words))):
        titles = {tab.titles.get(column.header, column.header) for tab in column.tabs}
        header = titles.pop() if len(titles) == 1 else column.header
        side = _SECOND_FACE.fullmatch(column.words)
        if side and (front := by_words.get(side[1] or side[2])) and front.is_field:
            column.key = f"{REVERSE}{front.key}"
            continue
        if column.tabs[0].is_document:
            last = header.rpartition(".")[2]
            is_enough = (
                last_parts.count(fold(last)) == 1
                and len(last) > 1
                and not Columns.plain().key_of(last)
                and header.startswith(("stats.", "attributes.", "properties.", "data."))
            )
            header = last if is_enough else header.replace(".", " ")
            if column.is_words and len(set(column.values)) * 2 < len(column.values):
                header = re.sub(r"(?<=.)_(code|id)$", "", header)
        # "How much does it cost?" and "Cost (in coins)" are the cost.
        usual = asked.key_of(header) if _is_question(column) or "(" in header else None
        if not usual or usual in taken or [asked.key_of(it.header) for it in fields].count(usual) > 1:
            usual = None
        column.key, column.is_field = usual or identifier(header, taken), True
        column.title = _title(usual if usual and "(" not in header else header)
        taken.add(column.key)


def _title(header: str) -> str:
    header = " ".join(header.strip(":").split()) or header
    if header.isupper() and len(header) > 3:
        header = header.lower()
    if header.islower() or " " not in header:
        header = label(header)
    return " ".join(_SPELT_OUT.get(word, word) for word in header.split())
