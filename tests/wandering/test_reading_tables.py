import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.rules.wandering.pasted import read_table
from hexmarch.rules.wandering.results import Band
from hexmarch.rules.wandering.tables import Tables

SIX = [(1, 3, "wolves"), (4, 4, "a bear"), (5, 6, "2d6 bandits")]


def faces(*rolled):
    left = list(rolled)

    def die(sides):
        assert 1 <= left[0] <= sides
        return left.pop(0)

    return die


@pytest.mark.parametrize(
    "text",
    [
        "1-3 wolves\n4 a bear\n5-6 2d6 bandits",
        "\ufeff1–3\twolves\r\n4\ta bear\r\n\r\n5—6\t2d6 bandits\r\n",
        "d6\n1 - 3: wolves\n4: a bear\n5 to 6: 2d6 bandits",
        "## The Old Wood (1D6)\n1-3. wolves\n4. a bear\n5-6. 2d6 bandits",
        "The Old Wood\nRoll 1d6 Encounter\n1−3) wolves\n4) a bear\n5−6) 2d6 bandits",
        "| d6 | Result |\n|:--:|---|\n| 1-3 | wolves |\n| 4 | a bear |\n| 5-6 | 2d6 bandits |",
        "| # | Result |\n|--|---|\n|**1-3**|wolves|\n|**4**|a bear|\n|**5-6**|2d6 bandits|",
        "- 1-3 wolves\n- 4 a bear\n- 5-6 2d6 bandits",
        "1-3 – wolves\n4 – a bear\n5-6 – 2d6 bandits",
        "1-3\nwolves\n4\na bear\n5-6\n2d6 bandits",
        "1-3 wolves\n4 a\nbear\n5-6 2d6\nbandits",
        "d6\n3 or less wolves\n4 a bear\n5+ 2d6 bandits",
        "5-6 2d6 bandits\n1-3 wolves\n4 a bear",
        "1-3,wolves\n4,a bear\n5-6,2d6 bandits",
        "01-03\u00a0wolves\n04\u00a0a bear\n05-06\u00a02d6 bandits",
    ],
)
def test_a_table_reads_the_same_however_it_was_pasted(text):
    assert read_table(text) == ("d6", tuple(SIX))


@pytest.mark.parametrize(
    ("text", "die", "last"),
    [
        ("01-50 a\n51-99 b\n00 c", "d100", (100, 100)),
        ("d%\n01-50 a\n51-00 b", "d100", (51, 100)),
        ("00-49 a\n50-99 b", "d100-1", (50, 99)),
        ("d100\n00-49 a\n50-99 b", "d100-1", (50, 99)),
        ("1-8 a\n9-0 b", "d10", (9, 10)),
        ("2-6 a\n7 b\n8-12 c", "2d6", (8, 12)),
        ("3-10 a\n11-18 b", "3d6", (11, 18)),
        ("d8 + d12\n2-10 a\n11-20 b", "d8+d12", (11, 20)),
        ("11-36 a\n41-66 b", "d66", (41, 66)),
        ("D66\n11-16 a\n21-66 b", "d66", (21, 66)),
        ("2d4\na\nb\nc\nd\ne\nf\ng", "2d4", (8, 8)),
    ],
)
def test_the_die_is_the_one_named_or_the_one_that_the_numbers_need(text, die, last):
    table = read_table(text)
    assert (table.die, table.entries[-1][:2]) == (die, last)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("wolves\na bear\nbandits", ["wolves", "a bear", "bandits"]),
        ("d6 wolves\n2d4 bats\na bear", ["d6 wolves", "2d4 bats", "a bear"]),
        ("* wolves\n* 3 bears\n* bats", ["wolves", "3 bears", "bats"]),
        ("3 bears\nwolves\n2 ogres\nbats", ["3 bears", "wolves", "2 ogres", "bats"]),
        ("1d4 bats\n3 bears\n2 ogres", ["1d4 bats", "3 bears", "2 ogres"]),
        ("- 3 bears\n- 2 ogres", ["3 bears", "2 ogres"]),
        ("1. wolves\n1. bats", ["wolves", "bats"]),
        ("Forest:\nwolves\nbats", ["wolves", "bats"]),
        ("d2 forest encounters\nwolves\nbats", ["wolves", "bats"]),
        ("a dragon", ["a dragon"]),
    ],
)
def test_a_plain_list_gives_each_line_the_same_chance(text, entries):
    table = read_table(text)
    assert table.die == f"d{len(entries)}"
    assert [entry.text for entry in table.entries] == entries


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1-2 a\n5-6 b", "a gap at 3-4"),
        ("d8\n1-3 a\n4-6 b", "a gap at 7-8"),
        ("1-4 a\n3-6 b", "an overlap at 3-4"),
        ("1 a\n3-4 b\n4-6 c", "a gap at 2; and an overlap at 4"),
        ("d4\n1-4 a\n5 b", "no way to roll 5"),
        ("d66\n11-25 a\n32-66 b", "a gap at 26-31"),
        ("1 a\n2\n3 c", "nothing written at 2"),
        ("1 a\n6-2 b", "6-2 runs backwards"),
        ("d6\na\nb", "d6 needs 6 entries, and the list has 2 entries"),
        ("\n", "no entries"),
        ("| d2 | 1 | 2 |\n|-|-|-|\n| Forest | | |", "no entries"),
        ("b\n" * (limits.TABLE_ENTRIES + 1), "1,000 entries"),
        ("a" * (limits.TEXT_LENGTH + 1), "50,000 characters"),
    ],
)
def test_what_is_wrong_with_a_table_is_named(text, fault):
    with pytest.raises(InputError, match=fault):
        read_table(text)


@pytest.mark.parametrize("mark", [", ", ",", " - "])
def test_a_number_appearing_is_not_taken_for_part_of_the_roll(mark):
    table = read_table(f"1{mark}3 bats\n2{mark}2-8 rats\n3{mark}1 troll")
    assert table.text == "d3\n1: 3 bats\n2: 2-8 rats\n3: 1 troll"


def test_a_list_of_sixty_six_is_rolled_on_one_die():
    table = read_table("\n".join(f"beast {n}" for n in range(1, 67)))
    assert table.roll(faces(7)).text == "beast 7"
    assert read_table(table.text) == table


def test_d66_is_two_dice_read_as_digits():
    table = read_table("d66\n11-34 low\n35 this\n36-66 high")
    assert table.roll(faces(3, 5)).text == "this"


def test_entries_roll_their_dice_and_call_other_tables():
    tables = Tables({"wood": "2d4+1 orcs (Base 12), [[Errand]]", "errand": "lost\n1d6x10 m off"})
    result = tables.roll("wood", faces(1, 3, 2, 4))
    assert result == ("creatures", "5 orcs, 40 m off", (Band("orcs", 5, 12),))


def test_a_call_may_be_spelt_out_and_keeps_the_kind_of_what_it_finds():
    tables = Tables({"wood": "Roll on the Omens table", "omens": "Sign: crows"})
    assert tables.roll("wood", faces()) == ("sign", "crows", ())


@pytest.mark.parametrize(
    ("entry", "bands"),
    [
        ("A bear with two cubs", [("bear", 1)]),
        ("Wolves (1d6)", [("Wolves", 4)]),
        ("Wolves, 1d6, hungry", [("Wolves", 4)]),
        ("1d6 goblins riding 2 wolves", [("goblins", 4), ("wolves", 2)]),
        ("2-8 giant rats carrying a key", [("giant rats", 5)]),
        ("1d6 goblins and an ogre", [("goblins", 4), ("ogre", 1)]),
        ("an ogre, a troll and 1d6 goblins", [("ogre", 1), ("troll", 1), ("goblins", 4)]),
        ("1d6 orcs, 2 wolves and their chief", [("orcs", 4), ("wolves", 2), ("chief", 1)]),
        ("Wolves (1d6) and Bears (2)", [("Wolves", 4), ("Bears", 2)]),
        ("A pack of 1d6 wolves", [("wolves", 4)]),
        ("A raiding party of 2-12 orcs creeps by", [("orcs", 5)]),
        ("Wolf pack (1d6 wolves)", [("wolves", 4)]),
        ("**Bandits** - 1d6 bandits demand a toll", [("bandits", 4)]),
        ("Orcs (2-12)", [("Orcs", 5)]),
        ("Orcs 2–12", [("Orcs", 5)]),
        ("Wolf, Dire (1d6)", [("Dire Wolf", 4)]),
        ("Goblins x1d6", [("Goblins", 4)]),
        ("A pair of griffons", [("griffons", 2)]),
        ("1d6 swarms of bats", [("swarms of bats", 4)]),
        ("An ogre, a coward", [("ogre", 1)]),
        ("3 goblins carrying a chest and a key", [("goblins", 3)]),
        ("1d6 rats and 20 gp", [("rats", 4)]),
        ("2 pilgrims; behind them 3 wolves and 2 bandits", [("pilgrims", 2)]),
    ],
)
def test_who_is_met_is_read_from_the_entry(entry, bands):
    result = Tables({"wood": f"d1\n1 {entry}"}).roll("wood", faces(4))
    assert [band[:2] for band in result.bands] == bands


@pytest.mark.parametrize("entry", ["No encounter", "Nothing.", "*None*", "—", "All quiet (rest)"])
def test_an_entry_may_say_that_nothing_is_met(entry):
    assert Tables({"wood": f"d1\n1: {entry}"}).roll("wood", faces()).kind == "nothing"


@pytest.mark.parametrize(
    "entry", ["Roll twice", "Roll two more times, ignoring 4s", "Roll twice on the wood table"]
)
def test_roll_twice_is_two_more_rolls_in_which_it_does_not_count(entry):
    tables = Tables({"wood": f"1 a stoat\n2 Sign: smoke\n3 2 crows\n4 {entry}"})
    bands = (Band("stoat", 1, None), Band("crows", 2, None))
    assert tables.roll("wood", faces(4, 1, 4, 3)) == ("creatures", "a stoat; and 2 crows", bands)
    assert tables.roll("wood", faces(4, 2, 1)).text == "a stoat; and Sign: smoke"


def test_capitals_from_a_turkish_keyboard_are_read_as_any_others():
    tables = Tables({"wood": "1 ROLL TWİCE\n2 FİVE WOLVES\n3 SİGN: smoke"})
    assert tables.roll("wood", faces(1, 2, 3)).bands == (Band("WOLVES", 5, None),)
    assert tables.roll("wood", faces(3)).kind == "sign"


def test_a_roll_that_never_leaves_roll_again_still_ends():
    assert Tables({"wood": "1 Reroll\n2 a stoat"}).roll("wood", lambda _: 1).text == "a stoat"


def test_brackets_that_name_no_table_stay_as_text_and_are_pointed_out():
    tables = Tables({"wood": "wolves [see page 12]"})
    assert tables.unknown_calls("wood") == ["[see page 12]"]
    assert tables.roll("wood", faces()).text == "wolves [see page 12]"


def test_a_loop_is_named():
    with pytest.raises(InputError, match="loop: b → c → b"):
        Tables({"a": "[b]", "b": "x\n[c]", "c": "[B]"}).check()


@pytest.mark.parametrize("order", [sorted, lambda names: sorted(names, reverse=True)])
def test_tables_may_call_only_so_deep(order):
    def chain(length):
        texts = {f"t{n:02}": f"[t{n + 1:02}]" for n in range(length)}
        return Tables({name: texts[name] for name in order(texts)})

    chain(limits.TABLE_DEPTH).check()
    with pytest.raises(InputError, match="10 deep"):
        chain(limits.TABLE_DEPTH + 1).check()


def test_tables_that_would_multiply_without_end_are_refused():
    tables = Tables({f"t{n}": f"[t{n + 1}] " * 9 for n in range(9)})
    with pytest.raises(InputError, match="over 100 tables"):
        tables.roll("t0", faces())


def test_too_many_dice_in_an_entry_are_refused_before_it_is_rolled():
    with pytest.raises(InputError, match="'wood' cannot be used"):
        Tables({"wood": "a bear\n999d6 ants"}).check()
    with pytest.raises(InputError, match="over 1,000 dice"):
        Tables({"wood": "[nest] " * 11, "nest": "100d6 ants"}).check()


PIECES = [*"0126-–+|[]().:#*x%d \t\n\n\n²٣", "00", "66", "d6", "2d6", "1-", "[a]", "[b]", "wolves"]
SCRAPS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=40)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(SCRAPS, SCRAPS, st.randoms(use_true_random=False))
def test_any_text_is_refused_in_words_or_can_be_rolled(first, second, random):
    tables = Tables({"a": first, "b": second})
    try:
        tables.check()
    except InputError as error:
        refusal = str(error)
    else:
        refusal = None
        assert isinstance(tables.roll("a", lambda sides: random.randint(1, sides)).text, str)
    assert refusal is None or refusal.endswith(".")
