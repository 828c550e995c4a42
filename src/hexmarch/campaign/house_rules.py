"""A campaign's rules, beside the published ones."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from hexmarch.campaign.session import Session
from hexmarch.play.game import Game
from hexmarch.play.house_rules.declaring import on_offer
from hexmarch.play.house_rules.source import published_rules, usual_rules
from hexmarch.rules.checks import Routine
from hexmarch.rules.declarations import Part, declared, save_summary, summary
from hexmarch.rules.idle_settings import offered, waits_for
from hexmarch.rules.loading import preset_names, to_toml
from hexmarch.rules.settings import described, settings_of


class Setting(msgspec.Struct, frozen=True):
    """Values are as a GM would type them."""

    name: str
    """What `SetRules` calls it, such as `terrain.forest.dc`."""
    path: tuple[str, ...]
    value: str
    usual: str | None
    """The value that it goes back to; `None` if this campaign added it."""
    published: bool
    """Whether `usual` comes from a published source, and is no house number."""
    switch: bool
    labels: tuple[str, ...]
    """What the Rules tab calls each step of `path`."""
    waits_for: str | None
    """The house part, such as `supplies`, that is off and must be on for it to have its effect."""
    choices: tuple[str, ...]
    """The words that it can be, if it is one of a few."""
    unit: str | None
    """What its values end in, such as `feet`, where its name says that a bare figure is another."""


class Declaration(msgspec.Struct, frozen=True):
    """A statistic, a condition or a check. The save past the day's hours is of `strain`."""

    part: Part | Literal["strain"]
    name: str
    summary: str
    state: Literal["usual", "added", "changed", "removed"]
    waits_for: str | None = None


def _declarations(game: Game, part: Part) -> Iterator[Declaration]:
    own, usual = declared(game.rules, part), declared(published_rules(game), part)
    for name in sorted(own.keys() | on_offer(game, part).keys()):
        if (one := own.get(name)) is None:
            yield Declaration(part, name, "", "removed")
            continue
        needs = one.needs if isinstance(one, Routine) else None
        yield Declaration(
            part,
            name,
            summary(game.rules, one),
            "added" if name not in usual else "usual" if one == usual[name] else "changed",
            None if needs in game.parts.value else needs,
        )


class HouseRules:
    """Change them with the orders of `hexmarch.play.orders.house_rules`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def settings(self, *, idle: bool = False) -> list[Setting]:
        """Those that change something under this campaign's rules, and with `idle` the rest."""
        with self._session.reading() as game:
            rules, source, parts = game.rules, published_rules(game), game.parts.value
            usual = settings_of(usual_rules(game))
        # All of a rule set that the GM wrote is hers, what she left to its default included.
        shipped = settings_of(source) if source.name in preset_names() else {}
        return [
            Setting(
                ".".join(path),
                path,
                setting.shown(setting.value),
                setting.shown(usual[path]) if path in usual else None,
                usual.get(path) is not None
                and usual[path] == shipped.get(path)
                and not source.is_house(*path),
                isinstance(setting.value, bool),
                setting.labels,
                waits_for(parts, path),
                setting.choices,
                setting.conversion.unit if setting.conversion else None,
            )
            for path, setting in (described(rules) if idle else offered(rules, parts)).items()
        ]

    def declarations(self) -> list[Declaration]:
        """With any that were removed, and can be put back."""
        with self._session.reading() as game:
            rules, is_usual = game.rules, game.rules.strain == published_rules(game).strain
            summed = save_summary(rules)
            save = Declaration(
                "strain", rules.strain.name, summed, "usual" if is_usual else "changed"
            )
            parts: list[Part] = ["navigation", "checks", "statistics", "conditions"]
            return [save, *(x for part in parts for x in _declarations(game, part))]

    def toml(self) -> str:
        """The whole rule set, to share or to load into another campaign."""
        with self._session.reading() as game:
            return to_toml(game.rules)
