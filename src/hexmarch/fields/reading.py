"""msgspec decides whether data fits its type. This finds the field that did not, and says why."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import msgspec

from hexmarch import words
from hexmarch.books import decode_hook, to_json
from hexmarch.errors import FieldError, InputError
from hexmarch.fields.labels import label
from hexmarch.fields.wanted import wanted

_LISTS = (list, tuple, set, frozenset)
_SHOWN_LENGTH = 40
_MOST_LISTED = 20
_NOT_UNICODE = " has text that is not valid Unicode. Type it again."


class Spot(NamedTuple):
    """Where a value is: the keys that lead to it, and what the screen calls it."""

    keys: tuple[str, ...] = ()
    label: str = ""

    def field(self, owner: type | str, key: str) -> "Spot":
        return Spot((*self.keys, key), label(owner, key))

    def entry(self, name: object) -> "Spot":
        said = words.shortened(words.printable(str(name)), _SHOWN_LENGTH)
        return Spot((*self.keys, said), f"{self.label} › {said}" if self.label else said)

    def item(self, index: int) -> "Spot":
        return Spot((*self.keys, str(index + 1)), self.label)

    def refusal(self, fault: str) -> InputError:
        if not self.keys:
            return InputError(words.sentence(f"that{fault}".removeprefix("that: ")))
        return FieldError(".".join(self.keys), self.label, fault)


TOP = Spot()


def read(value: object, kind: Any, at: Spot = TOP, *, strict: bool = True) -> Any:
    """Plain data as a `kind`. Unless `strict`, text may stand for a number or a switch."""
    try:
        return msgspec.convert(value, kind, strict=strict, dec_hook=decode_hook, str_keys=True)
    except msgspec.ValidationError as error:
        raise _refusal(error, value, kind, at, strict) from None
    except UnicodeError:
        raise at.refusal(_NOT_UNICODE) from None


def read_json(text: bytes | str, kind: Any = Any, *, strict: bool = True) -> Any:
    try:
        value = msgspec.json.decode(text)
    except msgspec.ValidationError:
        raise InputError("That holds a number too large to read.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise InputError("That is cut short, or is not JSON in UTF-8.") from None
    except RecursionError:
        raise InputError("That is nested too deeply to read.") from None
    return read(value, kind, strict=strict)


def write_json(holder: msgspec.Struct) -> str:
    """Python lets a field hold anything, so name one that holds what JSON cannot."""
    for key, value in msgspec.structs.asdict(holder).items():
        if isinstance(value, float) and not isfinite(value):  # JSON would take it for `None`.
            raise must(holder, key, f"be an ordinary number, not {value}")
    try:
        return to_json(holder)
    except (TypeError, NotImplementedError, ValueError):
        for field in msgspec.structs.fields(holder):
            at = TOP.field(type(holder), field.name)
            try:
                to_json(getattr(holder, field.name))
            except UnicodeError:
                raise at.refusal(_NOT_UNICODE) from None
            except (TypeError, NotImplementedError, ValueError):
                raise at.refusal(f" must be {wanted(field.type)}.") from None
        raise


def must(holder: object, key: str, demand: str) -> InputError:
    """The refusal of a field that fits its type but not its fellows: it must `demand`."""
    return TOP.field(type(holder), key).refusal(f" must {demand}.")


def missing(kind: Any, at: Spot) -> InputError:
    return at.refusal(f" is needed: give {wanted(kind)}.")


@contextmanager
def blaming(holder: msgspec.Struct) -> Iterator[None]:
    """Let an error about something typed name the field of `holder` that it was typed in."""
    try:
        yield
    except InputError as error:
        if error.typed is not None:
            for at, value in _spots(holder, TOP):
                if value == error.typed and not isinstance(value, bool):
                    raise at.refusal(f": {error}") from error
        raise


def _spots(value: object, at: Spot) -> Iterator[tuple[Spot, object]]:
    yield at, value
    if isinstance(value, msgspec.Struct):
        for key in value.__struct_fields__:
            yield from _spots(getattr(value, key), at.field(type(value), key))
    elif isinstance(value, dict):
        for name, entry in value.items():
            yield at, name
            yield from _spots(entry, at.entry(name))
    elif type(value) in _LISTS and isinstance(value, _LISTS):
        for index, entry in enumerate(value):
            yield from _spots(entry, at.item(index))


def _refusal(error: Exception, value: object, kind: Any, at: Spot, strict: bool) -> InputError:
    """The first part that does not fit raises its own. Otherwise the whole is at fault."""
    for part, its_kind, spot in _parts(value, kind, at):
        read(part, its_kind, spot, strict=strict)
    cause = error.__cause__
    if isinstance(cause, FieldError):
        return Spot((*at.keys, cause.field), cause.label).refusal(cause.fault)
    if isinstance(cause, InputError) and isinstance(value, dict) and _structs(kind):
        return at.refusal(f": {cause}")
    return at.refusal(f" must be {wanted(kind)}{_instead(value)}.")


def _parts(value: object, kind: Any, at: Spot) -> Iterator[tuple[object, Any, Spot]]:
    """What is inside a value, each with the type that it should have."""
    if isinstance(value, dict) and (structs := _structs(kind)):
        yield from _fields(value, _tagged(value, structs, at), at)
    choices = choices_of(kind)
    shape, inner = get_origin(choices[0]), get_args(choices[0])
    if isinstance(value, dict) and shape in (dict, Mapping):
        for name, entry in value.items():
            yield name, inner[0], at._replace(label=f"{at.label} › a name")
            yield entry, inner[1], at.entry(name)
    elif isinstance(value, _LISTS) and len(choices) == 1:
        if hasattr(choices[0], "_fields"):
            inner = tuple(get_type_hints(choices[0], include_extras=True).values())
        elif shape not in _LISTS:
            return
        elif shape is not tuple or inner[-1] is Ellipsis:
            inner = inner[:1] * len(value)
        for index, (entry, its_kind) in enumerate(zip(value, inner, strict=False)):
            yield entry, its_kind, at.item(index)


def _fields(
    value: Mapping[Any, object], struct: type[msgspec.Struct], at: Spot
) -> Iterator[tuple[object, Any, Spot]]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    config = struct.__struct_config__
    for key in value if config.forbid_unknown_fields else ():
        if key not in fields and key != config.tag_field:
            advice = _advice(key, fields) if fields else "Leave it out."
            raise at._replace(label="").entry(key).refusal(f" means nothing here. {advice}")
    for key, field in fields.items():
        if key in value:
            yield value[key], field.type, at.field(struct, key)
        elif field.required:
            raise missing(field.type, at.field(struct, key))


def _tagged(value: Mapping[Any, object], structs: list[Any], at: Spot) -> Any:
    """Which of several classes a table says that it is."""
    key = structs[0].__struct_config__.tag_field
    if key is None or (len(structs) == 1 and key not in value):
        return structs[0]
    by_tag = {struct.__struct_config__.tag: struct for struct in structs}
    if isinstance(tag := value.get(key), str) and tag in by_tag:
        return by_tag[tag]
    fault = f"cannot be {_shown(tag) or 'that'}" if key in value else "is needed"
    raise at.field(structs[0], key).refusal(f" {fault}. {_advice(tag, by_tag)}")


def choices_of(kind: Any) -> list[Any]:
    """The types that would do, without their limits, and without `None`."""
    if get_origin(kind) is Annotated:
        return choices_of(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [x for one in get_args(kind) if one is not NoneType for x in choices_of(one)]
    return [kind]


def _structs(kind: Any) -> list[Any]:
    return [one for one in choices_of(kind) if hasattr(one, "__struct_fields__")]


def _advice(typed: object, names: Iterable[str]) -> str:
    known = list(names)
    if near := words.nearest(str(typed), known):
        return f"Did you mean {words.listed(near, 'or')}?"
    more = ["another"] if len(known) > _MOST_LISTED else []
    return f"Give {words.listed([*known[:_MOST_LISTED], *more], 'or')}."


def _instead(value: object) -> str:
    if value is None or value == "":
        return ", not left blank"
    if isinstance(value, str) and len(value) > _SHOWN_LENGTH:
        return f", and it has {len(value):,} characters"
    if isinstance(value, (*_LISTS, dict)):
        return f", and it has {words.count(len(value), 'entry', 'entries')}"
    return f", not {shown}" if (shown := _shown(value)) else ""


def _shown(value: object) -> str:
    """Empty for what would mean nothing to a GM."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return repr(value[:_SHOWN_LENGTH])
    return str(value) if isinstance(value, int | float) and abs(value) < 10**15 else ""
