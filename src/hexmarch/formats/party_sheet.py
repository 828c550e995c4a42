"""A party sheet: a row for each adventurer."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.fields import read
from hexmarch.formats.hex_numbers import whole_number
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.tables import (
    Header,
    Table,
    find_header,
    flag,
    guarded,
    is_nothing,
    raise_fault,
)
from hexmarch.formats.vocabulary import words_in
from hexmarch.play.party import TRAITS, Item, Member
from hexmarch.play.party.item_lists import read_items, write_items
from hexmarch.play.party.members import Kept
from hexmarch.play.party.sheets import Declared, own_figures, unused_figures
from hexmarch.rules import RuleSet
from hexmarch.words import count, listed

_NUMBERS = {
    "slots": "slots, total slots, max slots, inventory slots, item slots, capacity",
    "filled": "filled, filled slots, slots filled, used, used slots, slots used, carried, load",
    "corpus": "corpus, corpus mod, corpus modifier, corpus bonus",
    "constitution": "constitution, con, con mod, con modifier, con save, constitution mod, "
    "constitution modifier, constitution save",
    "survival": "survival, survival mod, survival modifier, survival bonus",
    "cartography": "cartography, cartography mod, cartography modifier, cartography bonus, mapping",
    "vitality": "vitality, vit, hp, hit points",
    "corpus_score": "corpus score",
    "max_vitality": "max vitality, maximum vitality, vitality max, max vit, max hp, hp max, "
    "max hit points, hit point maximum",
    "fatigue": "fatigue",
    "exhaustion": "exhaustion",
}
_HEADINGS = {
    "name": "character, character name, name, pc, pc name, adventurer, member, hero",
    "traits": "traits, tags, roles, features",
    "items": "items, inventory, equipment, gear, possessions, kit, carrying",
    "travels_light": "travels light, travel light",
    **{trait: trait for trait in TRAITS},
    **_NUMBERS,
}
_PACE_HEADINGS = {
    "filled": "{0}, {0} carried, weight, weight carried, encumbrance, load, carried",
    "speed": "speed, move, movement, walking speed",
}
_WITH_UNIT = re.compile(r"^\s*(\d{1,3}(?:,\d{3})+|\d+)\s*[a-z.'’]{0,12}\s*$", re.IGNORECASE)
"""`1,200 cn`, or `30 ft`."""


@dataclass(frozen=True)
class PartyReading:
    members: list[Member]
    remarks: list[str]
    """Plain sentences. The first says who was read; the rest, what was skipped."""
    encoding: str | None = None
    """That in which its text was read, if it is a text file."""
    keeps: frozenset[Kept] = frozenset(get_args(Kept))
    """What it has no column for, so that members who are in the party already keep their own."""


def _numbers(rules: Declared | None) -> dict[str, str]:
    """The columns of plain numbers, each with a member's field. Weight takes the place of slots."""
    added = dict(rules.pace_figures) if rules else {}
    unused = ("slots", "filled") if "filled" in added.values() else ()
    return added | {field: field for field in _NUMBERS if field not in unused}


def _bare(amount: re.Match[str]) -> str:
    return amount[1].replace(",", "")


def read_party_sheet(tables: Sequence[Table], rules: Declared | None = None) -> PartyReading:
    own = own_figures(rules)
    headings = _HEADINGS | {x: f"{x}, {x} score, {x} mod, {x} modifier, {x} bonus" for x in own}
    numbers = _numbers(rules)
    if rules and rules.pace_figures:
        headings = {x: y for x, y in headings.items() if x in numbers or x not in _NUMBERS}
        headings |= {x: _PACE_HEADINGS[y].format(x) for x, y in rules.pace_figures.items()}
    header = find_header(tables, headings, lambda header: "name" in header.columns)
    if header is None:
        raise_fault(tables)
        raise InputError("it has no column headed “name”.")
    remarks = Remarks()
    members: dict[str, Member] = {}
    for number, cells in header.body(remarks):
        name = header.cell(cells, "name")
        if (
            not name.strip("`-:=_ ")
            or words_in(name) in (["total"], ["totals"])
            or name[:2] == "# "
        ):
            remarks.add("Skipped rows that name nobody", f"row {number}")
            continue
        if name.casefold() in members:
            raise InputError(f"row {number} names {quoted(name)} a second time.")
        if len(members) >= limits.PARTY_SIZE:
            raise InputError(f"it lists more than {limits.PARTY_SIZE} members.")
        members[name.casefold()] = _member(header, number, cells, rules, remarks)
    if not members:
        raise InputError("it lists nobody below its header.")
    names = listed(member.name for member in members.values())
    summary = f"Read {count(len(members), 'member')}: {names}."
    keeps = frozenset(get_args(Kept)).difference(header.columns)
    return PartyReading(list(members.values()), [summary, *remarks.sentences()], keeps=keeps)


def _member(
    header: Header, number: int, cells: list[str], rules: Declared | None, remarks: Remarks
) -> Member:
    fields: dict[str, Any] = {"name": header.cell(cells, "name")}
    own, numbers = own_figures(rules), _numbers(rules)
    for column in {**numbers, **own}:
        if not is_nothing(cell := header.cell(cells, column)):
            holder = fields.setdefault(own[column], {}) if column in own else fields
            figure = whole_number(cell if column in _NUMBERS else _WITH_UNIT.sub(_bare, cell))
            holder[numbers.get(column, column)] = cell if figure is None else figure
    said = " ".join(cells[at] for at in header.columns.get("traits", ()) if flag(cells[at]) is None)
    traits = {*words_in(said), *(trait for trait in TRAITS if flag(header.cell(cells, trait)))}
    for word in sorted(traits - {*TRAITS, "and"}):
        remarks.add(f"Knows only the traits {listed(TRAITS)}, so skipped", quoted(word))
    weights = (x for x, field in numbers.items() if field == "filled" and x != field)
    try:
        member: Member = read(fields | {"traits": traits & set(TRAITS)}, Member)
        if "slots" in numbers:
            member.require_room()
        member = member.gaining(*_items(header, cells, member, next(weights, "slots"), remarks))
    except (InputError, ForbiddenError) as error:
        raise InputError(f"in row {number}, {error}") from error
    return replace(member, travels_light=bool(flag(header.cell(cells, "travels_light"))))


def _items(
    header: Header, cells: list[str], member: Member, units: str, remarks: Remarks
) -> list[Item]:
    """A bare number, or `6/10`, under a heading such as Inventory names no item."""
    items: list[Item] = []
    for cell in (cells[at] for at in header.columns.get("items", ()) if not is_nothing(cells[at])):
        if any(map(str.isalpha, cell)):
            items += read_items(cell, units)
        else:
            remarks.add("Skipped items that have no name", f"{quoted(cell)} for {member.name}")
    return items


def _figure(member: Member, field: str) -> int:
    return member.full_vitality if field == "max_vitality" else int(getattr(member, field))


def write_party_sheet(members: Iterable[Member], rules: RuleSet) -> bytes:
    """CSV that `read_party_sheet` reads back, with each member's items and condition."""
    writer = csv.writer(text := io.StringIO())
    own = own_figures(rules)
    members, blank = list(members), Member("Nobody")
    # A figure from other rules is written only if somebody would lose it.
    idle = [
        x for x in unused_figures(rules) if all(_figure(y, x) == _figure(blank, x) for y in members)
    ]
    usual = {x: field for x, field in _numbers(rules).items() if x not in own and x not in idle}
    writer.writerow(["name", *usual, *own, "traits", "travels_light", "items"])
    for one in members:
        writer.writerow(
            [
                guarded(one.name),
                *(_figure(one, field) for field in usual.values()),
                *(one.level(x) if x in rules.conditions else one.statistic(rules, x) for x in own),
                " ".join(sorted(one.traits)),
                "yes" if one.travels_light else "",
                guarded(write_items(one.items)),
            ]
        )
    return text.getvalue().encode("utf-8-sig")
