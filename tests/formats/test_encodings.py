import pytest

from hexmarch.errors import InputError
from hexmarch.formats import read_map_upload, read_party_upload
from hexmarch.rules.loading import preset, read_rules, to_toml
from tests.commands import said


def key(name):
    return f"hex,terrain,name\n0101,forest,{name}\n0102,hills,\n"


def place(data, **choices):
    world = read_map_upload("key.csv", data, **choices).world
    return world.places_in(world.grid.find("0101"))[0].name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Старая башня", "cp1251"),
        ("Старая башня", "koi8-r"),
        ("Łódź Źródło", "cp1250"),
        ("Château d’If", "cp1252"),
        ("Höhle der Bären", "cp1252"),
        ("古い塔", "cp932"),
        ("Łódź", "utf-8-sig"),
        ("Łódź", "utf-16-le"),
        ("The ~{odd~} +AGE- mill", "ascii"),
    ],
)
def test_a_key_is_read_in_the_encoding_that_it_was_saved_in(name, encoding):
    assert place(key(name).encode(encoding)) == name


@pytest.mark.parametrize("name", ["Château", "Søren", "Dúnedain", "Mira’s camp", "“The Gate”"])
def test_one_accent_in_a_windows_file_is_western(name):
    assert place(key(name).encode("cp1252")) == name
    party = read_party_upload("party.csv", f"name,slots\n{name},10".encode("cp1252"))
    assert party.members[0].name == name


def test_an_accent_at_the_end_of_a_long_file_still_counts():
    text = "hex,terrain,name\n" + "0102,hills,\n" * 30_000 + "0101,forest,Café\n"
    assert place(text.encode()) == "Café"


def test_the_gm_may_name_the_encoding():
    assert place(key("Faerûn").encode("cp1252"), encoding="Windows-1252") == "Faerûn"
    assert place(key("Łódź").encode("utf-8-sig"), encoding="utf-8") == "Łódź"
    party = read_party_upload("party.csv", "name,speed\nЯн,30".encode("cp866"), encoding="cp866")
    assert party.members[0].name == "Ян"


@pytest.mark.parametrize(
    ("encoding", "reason"),
    [("utf-8", "not utf-8 text"), ("klingon", "no encoding called"), ("zlib", "no encoding")],
)
def test_an_encoding_that_cannot_be_right_is_refused(encoding, reason):
    with pytest.raises(InputError, match=reason):
        place(key("Café").encode("cp1252"), encoding=encoding)


def test_rules_saved_as_utf_16_are_read():
    text = to_toml(preset("combined"))
    assert to_toml(read_rules(text.encode("utf-16"), "mine")) == text


def test_with_no_map_the_new_commands_encoding_is_the_party_sheets(tmp_path):
    (party := tmp_path / "party.csv").write_bytes("name,slots\nЯн,10".encode("cp866"))
    said("new", file := tmp_path / "a.hexmarch", "--party", party, "--encoding", "cp866")
    assert "Ян" in said("journal", file)
    party.write_bytes("name,slots\nЮля,10".encode("cp866"))
    assert "Юля" in said("party", "load", file, party, "--encoding", "cp866")
