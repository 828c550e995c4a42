"""A campaign's rules, beside the published ones."""

import msgspec

from hexmarch.campaign.session import Session
from hexmarch.play.house_rules.changing import published_rules
from hexmarch.rules.loading import to_toml
from hexmarch.rules.settings import settings_of, shown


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


class HouseRules:
    """Change them with the orders `SetRules` and `UseRules`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def settings(self) -> list[Setting]:
        with self._session.reading() as game:
            rules, source = game.rules, published_rules(game)
        usual = settings_of(source)
        return [
            Setting(
                ".".join(path),
                path,
                shown(value),
                shown(usual[path]) if path in usual else None,
                usual.get(path) is not None and not source.is_house(*path),
                isinstance(value, bool),
            )
            for path, value in settings_of(rules).items()
        ]

    def toml(self) -> str:
        """The whole rule set, to share or to load into another campaign."""
        with self._session.reading() as game:
            return to_toml(game.rules)
