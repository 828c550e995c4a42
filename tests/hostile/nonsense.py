"""Values of the right type that make no sense, and a way to plant one in plain data."""

from copy import deepcopy

TEXTS = [
    *("", " ", ".", "*", "\0", "\n", "\u202eabc", "٣", "²", "ß", "🐉", "%s{0}", "../x", "lava"),
    *("a" * 200, "a" * 5_000, "0", "-1", "1/0", "nan", "1e999", "9" * 390, f"1/{'9' * 390}"),
    *("9999.9999", "-9999.-9999", "0808/pppp", "100d1000x999999", "1d1-999999", "366d", "0s"),
]
NUMBERS = [-(10**30), -1, 0, 1, 5, 7, 99, 10**4, 10**6, 10**9, 2**63, 10**30, 10**400]


def spots(data, above=()):
    """The path to everything inside it."""
    inner = data.items() if isinstance(data, dict) else ()
    for key, value in enumerate(data) if isinstance(data, list) else inner:
        yield (*above, key)
        yield from spots(value, (*above, key))


def mangled(luck, data):
    """A copy with one thing changed."""
    holder = top = [deepcopy(data)]
    *way, last = luck.choice(list(spots(top)))
    for key in way:
        holder = holder[key]
    holder[last] = _instead_of(luck, holder[last])
    return top[0]


def _instead_of(luck, value):
    match value:
        case bool():
            return not value
        case int() | float():
            return luck.choice([*NUMBERS, "-1/3", "9" * 390, f"1/{'9' * 390}"])
        case list():
            return luck.choice([[], value[1:], value * 2, value[::-1], None])
        case dict() if value:
            lost, kept = luck.choice(list(value)), dict(value)
            moved = kept.pop(lost)
            return luck.choice([kept, kept | {luck.choice(TEXTS): moved}, {}])
    return luck.choice(TEXTS)
