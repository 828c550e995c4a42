"""Small maps in the formats that are JSON. Keywords replace members of the outer object."""

import json

from tests.formats.making import read

RIVER, PATH, BORDER = ({"color": colour, "width": 4} for colour in (0xA3E8FF, 0xFFF4B7, 0xFF0000))


def read_json(document, **choices):
    return read(json.dumps(document), "map.json", **choices)


def hexfriend_pixel(q, r, orientation="flatTop", gap=0):
    if orientation == "flatTop":
        return [0.75 * (50 + gap) * q, (43.3 + gap) * (r + q / 2)]
    return [(43.3 + gap) * (q + r / 2), 0.75 * (50 + gap) * r]


def hexfriend(radius=2, field=None, **members):
    """A flower of plains, with hills at q = 1, r = 1."""
    span = range(-radius, radius + 1)
    hexes = {
        f"{q}:{r}:{-q - r}": {
            "q": q,
            "r": r,
            "tile": {"display": "Hills" if (q, r) == (1, 1) else "Plains"},
        }
        for q in span
        for r in span
        if abs(q + r) <= radius
    }
    field = {"orientation": "flatTop", "raised": "even", "mapShape": "flower"} | (field or {})
    width, height = (50, 43.3) if field["orientation"] == "flatTop" else (43.3, 50)
    styles = {"River": RIVER, "Path": PATH, "Border": BORDER}
    return {
        "title": "Vale",
        "TerrainField": {"hexWidth": width, "hexHeight": height, "hexes": hexes} | field,
        "path_styles": [{"display": name, "style": style} for name, style in styles.items()],
    } | members


def hexfriend_icon(display, q, r, **page):
    x, y = hexfriend_pixel(q, r, **page)
    return {"display": display, "x": x, "y": y}


def hexfriend_text(text, q, r, dy=-22, **style):
    x, y = hexfriend_pixel(q, r)
    return {"text": text, "x": x, "y": y + dy, "style": {"fontSize": 12, "align": "center"} | style}


def perilous_shores(side=5, hexes=None, **members):
    """Open land, with the sea down its last column."""
    cells = {
        f"q{q}_r{r}": {"q": q, "r": r}
        | ({"terrain": "water"} if q == side - 1 else {})
        | (hexes or {}).get(f"q{q}_r{r}", {})
        for q in range(side)
        for r in range(side)
    }
    return {"name": "Far Coast", "layout": "even-r", "hexes": cells} | members


def hex_kit_layer(label, sources, size=6, **members):
    tiles = [{"source": sources[at]} if at in sources else None for at in range(size)]
    return {"label": label, "visible": True, "tiles": tiles} | members


def hex_kit(*layers, width=3, height=2, info=None, **members):
    """A base of grass. `info` gives a label, whether it shows, and a note, by index."""
    size = width * height
    base = hex_kit_layer("Base", dict.fromkeys(range(size), "Kit:/Ground/grass1.png"), size)
    infos = ((info or {}).get(at, ("", False, "")) for at in range(size))
    return {
        "width": width,
        "height": height,
        "topStaggered": False,
        "layers": [base, *layers],
        "infoLayer": [
            {"label": {"text": text, "visible": shown}, "data": data} for text, shown, data in infos
        ],
    } | members


def azgaar(columns=4, pack=None, **members):
    """Two rows of cells, each 100 pixels and 100 miles square. From the west: sea, forest, hills
    and then mountains. Aldor holds the north row's land, and nobody the south's."""
    cells = [
        {
            "i": row * columns + column,
            "p": [50 + 100 * column, 50 + 100 * row],
            "h": (10, 30, 55, 80)[min(column, 3)],
            "biome": min(column, 1),
            "state": int(row == 0 and column > 0),
        }
        for row in range(2)
        for column in range(columns)
    ]
    lists = {
        "cells": cells,
        "biomes": [{"name": "Marine"}, {"name": "Taiga"}],
        "burgs": [0, {"i": 1, "name": "Port Ash", "x": 101, "y": 50, "cell": 1, "group": "town"}],
        "states": [
            {"i": 0, "name": "Neutrals"},
            {"i": 1, "name": "Aldor", "fullName": "Duchy of Aldor", "color": "#66c2a5"},
        ],
        "markers": [{"i": 0, "type": "dungeons", "x": 250, "y": 150}],
        "routes": [{"group": "roads", "points": [[101, 50, 1], [250, 50, 2]]}],
        "rivers": [{"i": 1, "name": "Wend", "cells": [columns + 2, columns + 1, columns]}],
    }
    return {
        "info": {
            "description": "Azgaar's",
            "mapName": "Erd",
            "width": 100 * columns,
            "height": 200,
        },
        "settings": {"distanceUnit": "mi", "distanceScale": 1},
        "pack": lists | (pack or {}),
        "notes": [{"id": "marker0", "name": "The Pit", "legend": "<div>Deep &amp; dark.</div>"}],
    } | members
