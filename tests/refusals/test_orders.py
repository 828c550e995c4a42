"""Every field of every order, found from its type, refuses a bad value in a plain sentence."""

import json
import random
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from hexmarch import Campaign, HexmarchError, InputError
from hexmarch.campaign.catalogue import decode_order
from hexmarch.errors import FieldError
from hexmarch.play.orders.party import EditMember
from tests.any_orders import KINDS, random_order, random_value
from tests.hostile import well_used
from tests.refusals.plain import NONSENSE, assert_names, assert_plain, bare, spoilings
from tests.support import state_of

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


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """A campaign with something in every book: on the march, and in a fight."""
    folder = tmp_path_factory.mktemp("refusals")
    marching = well_used.make(folder / "marching.hexmarch", markup="")
    fighting = Path(shutil.copy(marching, folder / "fighting.hexmarch"))
    well_used.play(fighting, well_used.SCENES["fighting"], markup="")
    with Campaign.open(marching) as one, Campaign.open(fighting) as other:
        for campaign in (one, other):
            campaign.session.file.database.execute("PRAGMA synchronous = OFF")
        yield one, other


def tried(campaign, order):
    """The refusal, if there is one. An order that is carried out is taken back."""
    try:
        if campaign.order(decode_order(json.dumps(order))).changed:
            campaign.undo()
    except HexmarchError as error:
        return error


def senseless(kind):
    """Values that its type allows, and that mean nothing."""
    match kind := bare(kind):
        case inspect.StrType():
            return [NONSENSE, " "]
        case inspect.UnionType():
            return [NONSENSE, "9999"]
        case inspect.CustomType():
            return [-5, 10**12]
        case inspect.CollectionType():
            return [[one] for one in senseless(kind.item_type)]
        case inspect.DictType():
            return [{NONSENSE: 1}, {NONSENSE: NONSENSE}]
    return []


@every_order
def test_a_value_that_means_nothing_is_refused_by_the_fields_label(tables, kind):
    attempts = ((campaign, order) for order in well_formed(kind, 12) for campaign in tables)
    campaign, good = next((x for x in attempts if not tried(*x)), (None, None))
    if good is None:
        campaign, good = tables[0], next(well_formed(kind))
    unnamed, luck = [], random.Random(1)
    for field in inspect.type_info(kind).fields:
        if field.name == "toml":
            continue  # A file is refused by its own name, and its lines.
        # Some refusals are of the order as a whole, whatever this field holds.
        others = {key: x for key, x in good.items() if key != field.name}
        likely = good | {field.name: random_value(luck, field.type, kind.__name__, field.name)}
        anyway = {str(tried(campaign, order)) for order in (good, others, likely)}
        for bad in senseless(field.type):
            if (error := tried(campaign, good | {field.name: bad})) and str(error) not in anyway:
                assert_plain(str(error))
                if isinstance(error, InputError) and not isinstance(error, FieldError):
                    unnamed.append(f"{field.name}={bad!r}: {error}")
    assert not unnamed, "\n".join(unnamed)


@pytest.mark.parametrize(
    ("apart", "between"),
    [(["0707", "0807"], ","), (["7,7", "8,7"], ";"), (["7,7", "8,7"], " "), (["7.7", "8.7"], ", ")],
)
def test_an_entry_in_a_list_of_hexes_may_hold_several(tables, apart, between):
    campaign, compared = tables[0], 0
    for kind in KINDS:
        lists = [x.name for x in msgspec.structs.fields(kind) if "tuple[str | " in str(x.type)]
        for key, order in ((key, next(well_formed(kind))) for key in lists):
            states = []
            for hexes in ([between.join(apart)], apart):
                before = campaign.revision
                with suppress(HexmarchError):
                    campaign.order(decode_order(json.dumps(order | {key: hexes})))
                states.append(state_of(campaign))
                if campaign.revision != before:
                    campaign.undo()
                    compared += 1
            assert states[0] == states[1], (kind, key)
    assert compared > 10


def test_several_hexes_are_refused_where_one_is_wanted(tables):
    with pytest.raises(InputError, match="'0206,0306' is several hexes"):
        tables[0].hex("0206,0306")
