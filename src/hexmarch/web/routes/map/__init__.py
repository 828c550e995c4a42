"""The map: its land and places, looking up hexes, imports and pictures."""

from hexmarch.web.routes.map import hexes, imports, pictures, regions

routes = [*hexes.routes, *imports.routes, *pictures.routes, *regions.routes]
feeds = [*pictures.feeds, *regions.feeds]
