"""What makes a refusal plain, and values that each declared type must refuse."""

import re

from msgspec import inspect

from hexmarch.fields import label

VALIDATORS_WORDS = re.compile(
    r"Expected |got `|`(int|str|bool|float|array|object|null)\b|\$\.|[<>]="
    r"|Object (missing|contains)|Invalid |[Vv]alidation|is not a valid|is not one of"
    r"|not in the range|Missing (arg|opt|req)"
    r"|No such |Got unexpected|requires an argument|does not take a value|regex|enum|\bNone\b"
    r"|malformed|truncated|\(at line|Cannot (overwrite|declare)|Traceback|fault of its own"
)
ADVICE = re.compile(r" must |is needed: give |Did you mean |Give |Leave it|Try |Choose |such as")
NONSENSE = "zq zq"


def assert_plain(sentence):
    assert not VALIDATORS_WORDS.search(sentence), sentence
    assert sentence.rstrip().endswith((".", "?")), sentence
    assert len(sentence) < 600, sentence


def assert_names(sentence, name):
    """It is plain, names the field, and says what would do."""
    assert_plain(sentence)
    assert name in sentence, (name, sentence)
    assert ADVICE.search(sentence), sentence


def bare(kind):
    """Without its description, and without being optional."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType):
        given = [one for one in kind.types if not isinstance(one, inspect.NoneType)]
        return bare(given[0]) if len(given) == 1 else kind
    return kind


def misfits(kind):
    """Values of the wrong sort, and values just past each of its limits."""
    match kind := bare(kind):
        case inspect.IntType():
            below = [] if kind.ge is None else [kind.ge - 1]
            return [2.5, NONSENSE, [1], *below, *([] if kind.le is None else [kind.le + 1])]
        case inspect.StrType():
            long = ["a" * (kind.max_length + 1)] if kind.max_length else []
            return [7.5, [], *long, *[""] * bool(kind.min_length), *["\0"] * bool(kind.pattern)]
        case inspect.CollectionType():
            each = [[one] for one in misfits(kind.item_type)]
            return [7.5, {"a": 1}, *each, *[[]] * bool(kind.min_length)]
        case inspect.DictType():
            return [7.5, NONSENSE, *({"a": one} for one in misfits(kind.value_type))]
        case inspect.UnionType():
            return [7.5, [7.5]]
        case inspect.AnyType() | inspect.RawType():
            return []
        case inspect.BytesType():
            return [7.5]
    return [NONSENSE, [NONSENSE] * 9]


def spoilings(kind, good, keys=()):
    """Each way to put a misfit in one field of `good`: the data, the field's keys, its label."""
    for field in kind.fields:
        here, name = (*keys, field.encode_name), label(kind.cls, field.name)
        for bad in misfits(field.type):
            yield good | {field.encode_name: bad}, here, name
        if field.required:
            yield {key: x for key, x in good.items() if key != field.encode_name}, here, name
        inner, held = bare(field.type), good.get(field.encode_name)
        if isinstance(inner, inspect.StructType) and held:
            for bad, *where in spoilings(inner, held, here):
                yield good | {field.encode_name: bad}, *where
        elif held and isinstance(item := entries_of(inner), inspect.StructType):
            listed = isinstance(held, list | tuple)
            first = 0 if listed else next(iter(held))
            for bad, *where in spoilings(item, held[first], (*here, "1" if listed else first)):
                whole = [bad, *held[1:]] if listed else held | {first: bad}
                yield good | {field.encode_name: whole}, *where


def entries_of(kind):
    return bare(getattr(kind, "item_type", None) or getattr(kind, "value_type", None))


def structs_in(kind, seen=None):
    """Every class whose fields can be given inside it."""
    seen = {} if seen is None else seen
    if isinstance(kind := bare(kind), inspect.StructType) and kind.cls not in seen:
        seen[kind.cls] = kind
        for field in kind.fields:
            structs_in(field.type, seen)
    for inner in filter(None, (*getattr(kind, "types", ()), entries_of(kind))):
        structs_in(inner, seen)
    return seen
