import pytest

from hexmarch.markdown import Code, Grid, Heading, Item, Paragraph, blocks, plain


def test_a_note_is_given_block_by_block_with_its_lines():
    note = "# Moor\r\n\r\nWet *all* year.\r\n\r\n3. crows\r\n   - or rooks\r\n\r\n```js\r\nx\r\n```"
    assert list(blocks(note)) == [
        Heading(1, "Moor", 1),
        Paragraph(3, "Wet *all* year."),
        Item(5, "crows", "3.", 0),
        Item(6, "or rooks", "-", 1),
        Code(8, "x", "js"),
    ]


def test_a_deep_outline_keeps_its_items_and_what_follows_it():
    outline = "".join(f"{'  ' * n}- room\n" for n in range(20))
    *_, deepest, after = blocks(f"{outline}\n# Moor")
    assert (deepest, after) == (Item(20, "room", "-", 19), Heading(22, "Moor", 1))


def test_a_table_keeps_extra_cells_and_not_the_text_under_it():
    note = "> | d2 | What |\n> |-|-|\n> | 1 | [[Wolf|wolves]] | hungry |\n> ^beasts"
    assert list(blocks(note)) == [
        Grid(1, [["d2", "What"], ["1", "[[Wolf|wolves]]", "hungry"]]),
        Paragraph(4, "^beasts"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**Ashford** (home _base_)", "Ashford (home base)"),
        ("an [ogre](monsters/ogre.md) &amp; `dice`", "an ogre & dice"),
        (r"[[Bestiary/Wolf\|wolves]], [[Bestiary/Goblin]], [[Fey#Elf]]", "wolves, Goblin, Elf"),
        ("one<br>two <script>", "one\ntwo <script>"),
        ("[see page 12] 2 * 3", "[see page 12] 2 * 3"),
    ],
)
def test_plain_text_is_what_the_markup_shows(text, words):
    assert plain(text) == words
