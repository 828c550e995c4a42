"""A party sheet: a row for each adventurer."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.fields import read
from hexmarch.formats.hex_numbers import whole_number
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.tables import Header, Table, find_header, flag, is_nothing, raise_fault
from hexmarch.formats.vocabulary import words_in
from hexmarch.play.party import TRAITS, Member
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
}
_HEADINGS = {
    "name": "character, character name, name, pc, pc name, adventurer, member, hero",
    "traits": "traits, tags, roles, features",
    **{trait: trait for trait in TRAITS},
    **_NUMBERS,
}


@dataclass(frozen=True)
class PartyReading:
    members: list[Member]
    remarks: list[str]
    """Plain sentences. The first says who was read; the rest, what was skipped."""
    encoding: str | None = None
    """That in which its text was read, if it is a text file."""


def read_party_sheet(tables: Sequence[Table]) -> PartyReading:
    header = find_header(tables, _HEADINGS, lambda header: "name" in header.columns)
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
        members[name.casefold()] = _member(header, number, cells, remarks)
    if not members:
        raise InputError("it lists nobody below its header.")
    names = listed(member.name for member in members.values())
    summary = f"Read {count(len(members), 'member')}: {names}."
    return PartyReading(list(members.values()), [summary, *remarks.sentences()])


def _member(header: Header, number: int, cells: list[str], remarks: Remarks) -> Member:
    fields: dict[str, object] = {"name": header.cell(cells, "name")}
    for field in _NUMBERS:
        if not is_nothing(cell := header.cell(cells, field)):
            fields[field] = cell if (figure := whole_number(cell)) is None else figure
    said = " ".join(cells[at] for at in header.columns.get("traits", ()) if flag(cells[at]) is None)
    traits = {*words_in(said), *(trait for trait in TRAITS if flag(header.cell(cells, trait)))}
    for word in sorted(traits - {*TRAITS, "and"}):
        remarks.add(f"Knows only the traits {listed(TRAITS)}, so skipped", quoted(word))
    try:
        member: Member = read(fields | {"traits": traits & set(TRAITS)}, Member)
    except InputError as error:
        raise InputError(f"in row {number}, {error}") from error
    return member
