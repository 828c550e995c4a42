"""Items as a GM types them: `rope, 3 torches, tent (2), 20 arrows (1/20)`."""

import re
from collections.abc import Iterable

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.play.party.items import Item, added

_ENTRY = re.compile(
    r"""(?: (?<![^\s,;]) "(?:[^"]|""){1,400}"   # A name in quotes may hold anything.
          | \( [^()\n]{0,200} \)
          | (?<=[0-9]) , (?=[0-9]{3}(?![0-9]))  # 1,000
          | [^,;\n] )+""",
    re.VERBOSE,
)
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_MEASURE = r"(?:ft|feet|foot|m|metres?|meters?|yards?|yds?|inch|inches|lbs?|kg)\b"
_COUNT_FIRST = re.compile(rf"({_NUMBER})(?: ?× ?| ?x | (?!{_MEASURE}))(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(.+?)(?: x| ?×) ?({_NUMBER})", re.IGNORECASE)
_SIZE = re.compile(r"(.+?) ?\( ?(?:1/([0-9]+)|([0-9]+))(?: ?slots?)?(?: each)? ?\)", re.IGNORECASE)
_ODD_SIZE = re.compile(r".*\( ?(?:-[0-9]+|[0-9]*[./][0-9]+|[½¼¾⅓⅔])(?: ?slots?)? ?\)")
_LEAD_IN = re.compile(r"^(?:and )?(?:an? )?", re.IGNORECASE)
_LONGEST_ENTRY = 2 * limits.NAME_LENGTH + 50


def read_items(text: str, units: str = "slots") -> tuple[Item, ...]:
    """A number in brackets is the slots that each fills, or its weight in other `units`.

    `(1/20)` is twenty to a slot.
    """
    entries = [x for entry in _ENTRY.findall(text) if (x := words.printable(entry))]
    if units != "slots":
        weighed = re.compile(
            rf"\( ?({_NUMBER}) ?(?:{re.escape(units)}?)?(?: each)? ?\)", re.IGNORECASE
        )
        entries = [weighed.sub(lambda x: f"({x[1].replace(',', '')})", one) for one in entries]
    if len(entries) > limits.ITEMS:
        raise InputError(f"A list can have {limits.ITEMS} items.", typed=text)
    try:
        return added((), (_item(entry, units) for entry in entries))
    except InputError as error:
        raise InputError(str(error), typed=text) from None


def _item(entry: str, units: str) -> Item:
    shown = repr(words.shortened(entry, 40))
    too_long = InputError(f"{shown} is too long. A name can have {limits.NAME_LENGTH} letters.")
    if len(entry) > _LONGEST_ENTRY:
        raise too_long
    name, count, slots, per_slot = _LEAD_IN.sub("", entry), "", "1", "1"
    if counted := _COUNT_LAST.fullmatch(name):
        name, count = counted.groups()
    if sized := _SIZE.fullmatch(name):
        name, per_slot, slots = sized.groups("1")
    elif _ODD_SIZE.fullmatch(name):
        raise InputError(
            f"The size of {shown} must be whole {units}, as (2), or a share, as (1/2)."
        )
    if not count and (counted := _COUNT_FIRST.fullmatch(name)):
        count, name = counted.groups()
    elif not count and (counted := _COUNT_LAST.fullmatch(name)):
        name, count = counted.groups()
    if len(name) > 2 and name[0] == name[-1] == '"':
        name = name[1:-1].replace('""', '"')
    if len(name) > limits.NAME_LENGTH:
        raise too_long
    item = Item(name, int(count.replace(",", "") or 1), int(slots), int(per_slot))
    if not item.count or not item.per_slot:
        raise InputError(f"{shown} is none at all. Give a number above 0.")
    if max(item.count, item.slots, item.per_slot) > limits.SLOTS:
        raise InputError(f"{shown} is too much. A count or a size can be {limits.SLOTS:,}.")
    return item


def write_items(items: Iterable[Item]) -> str:
    """As `read_items` reads them. Empty skins are left out."""
    return ", ".join(_entry(item) for item in items if item.count)


def _entry(item: Item) -> str:
    count = f"{item.count} " if item.count > 1 else ""
    size = f" ({item.slots})" if item.slots != 1 else ""
    size = f" (1/{item.per_slot})" if item.per_slot > 1 else size
    plain = f"{count}{item.name}{size}"
    try:
        if '"' not in plain and read_items(plain) == (item.some(item.count),):
            return plain
    except InputError:
        pass
    quoted = item.name.replace('"', '""')
    return f'{count}"{quoted}"{size}'
