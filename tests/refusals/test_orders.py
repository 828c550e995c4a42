"""Every field of every order, found from its type, refuses a bad value in a plain sentence."""

import json
import random
from pathlib import Path

import pytest
from msgspec import inspect

from hexmarch import InputError
from hexmarch.campaign.catalogue import decode_order
from hexmarch.errors import FieldError
from hexmarch.play.orders.party import EditMember
from tests.any_orders import KINDS, random_order
from tests.refusals.plain import assert_names, bare, spoilings

every_order = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)


def well_formed(kind, tries=40):
    """Orders of this kind that their types allow."""
    luck = random.Random(kind.__name__)
    for order in (random_order(luck, kind) for _ in range(tries)):
        try:
            decode_order(json.dumps(order))
        except InputError:
            continue
        yield order


def refused(order):
    with pytest.raises(FieldError) as refusal:
        decode_order(json.dumps(order))
    return refusal.value


@every_order
def test_a_value_that_misses_its_type_or_limits_is_refused_by_the_fields_label(kind):
    fullest = max(well_formed(kind), key=lambda order: len(json.dumps(order)))
    for order, keys, name in spoilings(inspect.type_info(kind), fullest):
        error = refused(order)
        assert error.field.startswith(".".join(keys)), error
        assert_names(str(error), name if error.field.count(".") < len(keys) else error.label)


@every_order
def test_a_field_that_an_order_lacks_is_refused_with_those_that_it_has(kind):
    assert_names(str(refused(next(well_formed(kind)) | {"zq": 1})), "“zq”")


@every_order
def test_text_that_must_have_a_form_says_which(kind):
    for field in inspect.type_info(kind).fields:
        if getattr(bare(field.type), "pattern", None):
            assert "text" not in refused(next(well_formed(kind)) | {field.name: "\0"}).fault


@pytest.mark.parametrize(
    ("order", "sentence"),
    [
        (
            {"type": "edit-member", "name": "Mira", "filled": 2.5},
            "“Slots filled by gear” must be a whole number from 0 to 10,000, not 2.5.",
        ),
        (
            {"type": "add-member", "member": {"name": ""}},
            "“Name” must be text of 1 to 200 characters, not left blank.",
        ),
        (
            {"type": "set-supplies", "stock": {"food": -1}},
            "“Stock › food” must be a whole number from 0 to 10,000, not -1.",
        ),
        ({"type": "travel"}, "“Destination” is needed: give a hex number, such as 0203."),
        ({"type": "travl"}, "“Type” cannot be 'travl'. Did you mean travel?"),
    ],
)
def test_what_a_refusal_says(order, sentence):
    assert str(refused(order)) == sentence


@pytest.mark.parametrize(
    "value", [2.5, "six", Path("six"), object(), "\udcff", 10**5000], ids=range(6)
)
def test_an_order_made_in_python_is_refused_in_the_same_words(begin, value):
    with pytest.raises(FieldError, match=r"^“Slots filled by gear” (must be a whole|has text)"):
        begin("p").order(EditMember("Mira", filled=value))
