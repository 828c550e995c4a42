"""A refusal names a field as the screen does, because the two are held to one list."""

import re
from pathlib import Path

from msgspec import inspect

import hexmarch
from hexmarch.fields import label
from hexmarch.fields.labels import ANYWHERE, declared
from hexmarch.rules import RuleSet
from tests.any_orders import KINDS
from tests.refusals.plain import structs_in
from tests.refusals.routes import ROUTES, body_of

STATIC = Path(hexmarch.__file__).parent / "web" / "static"
LABELLED = [
    re.compile(r'name: "(\w+)",(?:\s*\w+: [^,{}\n]+,)*?\s*label: "([^"]+)"'),
    re.compile(
        r'(?:\w\(|\[)"([a-z_]+)", "([A-Z][^"]+)", [^)\]]|(?:whole|tick)\("(\w+)", "([^"]+)"'
    ),
]
"""A field of a form, written out or as the arguments of a helper."""


def owners():
    """The keys of each class and route that takes input."""
    kinds = [*KINDS, RuleSet, *filter(None, map(body_of, ROUTES.values()))]
    structs = {cls for kind in kinds for cls in structs_in(inspect.type_info(kind))}
    for base in {base for cls in structs for base in cls.__mro__ if "hexmarch" in base.__module__}:
        yield base.__name__, base.__struct_fields__
    for route in ROUTES.values():
        yield route.handler_name, route.parsed_fn_signature.parameters


def test_every_declared_label_belongs_to_a_field():
    real = {(name, key) for owner, keys in owners() for key in keys for name in (owner, ANYWHERE)}
    assert {(owner, key) for owner, keys in declared().items() for key in keys} - real == set()


def takers(script):
    """The classes and routes that a script sends to, with their keys."""
    kinds = [kind for kind in KINDS if f'"{kind.__struct_config__.tag}"' in script]
    for (_, path), route in ROUTES.items():
        if f'"{path}"' in script:
            yield route.handler_name, route.parsed_fn_signature.parameters
            kinds += filter(None, [body_of(route)])
    for kind in kinds:
        for cls in structs_in(inspect.type_info(kind)):
            yield cls, cls.__struct_fields__


def test_each_form_labels_its_fields_as_their_refusals_do():
    compared, drifted = 0, []
    for path in STATIC.rglob("*.js"):
        script = path.read_text("utf-8")
        sent_to = list(takers(script))
        for found in (x for pattern in LABELLED for x in pattern.findall(script)):
            key, shown = filter(None, found)
            names = {label(owner, key) for owner, keys in sent_to if key in keys}
            compared += bool(names)
            if names and shown not in names:
                drifted.append(f"{path.name} calls {key} {shown!r}; labels.toml has {names}")
    assert not drifted, "\n".join(drifted)
    assert compared > 70
