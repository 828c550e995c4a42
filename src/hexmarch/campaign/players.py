"""`campaign.players`: what their screen is given, what they add to it, and its token."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from hexmarch.campaign.player_screen import PlayerScreen, PlayersView
from hexmarch.campaign.session import Session
from hexmarch.grid import Hex, HexRef
from hexmarch.play.game import Game
from hexmarch.play.knowledge.pins import Pin, Pinboard
from hexmarch.play.players.subject import TOKEN

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_TOKEN_LENGTH = 14
_TOKEN = re.compile(f"[{_LETTERS}]{{{_TOKEN_LENGTH}}}")


def new_token() -> str:
    """Some 69 bits, in letters that can be told apart and typed into a television."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_TOKEN_LENGTH))


class Players:
    """None of this is an order: undo passes it by."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def view(self) -> PlayersView:
        """Exactly what a player's screen is given when it connects."""
        screen = PlayerScreen()
        screen.catch_up(self._session)
        return msgspec.json.decode(screen.whole(), type=PlayersView)

    def pins(self) -> dict[int, Pin]:
        with self._session.as_shown() as game:
            return Pinboard(game).pins()

    def pointers(self) -> dict[str, Hex]:
        """Where each player wants to go. Pointing lasts until the clock moves on."""
        with self._session.as_shown() as game:
            return Pinboard(game).pointers()

    @property
    def pinning(self) -> bool:
        """Whether players may pin and point."""
        with self._session.reading() as game:
            return Pinboard(game).open.value

    def allow_pinning(self, allowed: bool = True) -> None:
        with self._pinboard() as (board, _):
            board.open.value = allowed

    def pin(self, hex: HexRef, text: str, who: str = "") -> int:
        """Pin a note to a hex of the players' map, and give its number."""
        with self._pinboard() as (board, shown):
            return board.pin(hex, text, who, shown)

    def unpin(self, number: int, who: str | None = None) -> None:
        """With `who`, only if the pin is theirs."""
        with self._pinboard() as (board, _):
            board.unpin(number, who)

    def removed_pins(self) -> dict[int, Pin]:
        """Those that can be put back, the last to be taken out first."""
        with self._session.as_shown() as game:
            return Pinboard(game).removed()

    def put_back_pins(self, *numbers: int, who: str | None = None) -> list[int]:
        """These, or else the last that were taken out. With `who`, only what they took out."""
        with self._pinboard() as (board, _):
            return board.put_back(numbers, who)

    def point(self, hex: HexRef | None, who: str = "") -> None:
        """`None` stops pointing."""
        with self._pinboard() as (board, shown):
            if hex is None:
                board.stop_pointing(who)
            else:
                board.point(hex, who, shown)

    def clear_pins(self) -> None:
        with self._pinboard() as (board, _):
            board.clear()

    @contextmanager
    def _pinboard(self) -> Iterator[tuple[Pinboard, Game]]:
        with self._session.aside() as game, self._session.as_shown() as shown:
            yield Pinboard(game), shown

    def token(self) -> str:
        """It is kept in the campaign, so that the players' links outlast a restart."""
        with self._session.reading() as game:
            kept = TOKEN.of(game).value
        if _TOKEN.fullmatch(kept):
            return kept
        with self._session.aside() as game:
            # Another thread or program may just have made one.
            cell = TOKEN.of(game)
            if not _TOKEN.fullmatch(cell.value):
                cell.value = new_token()
            return cell.value

    def replace_token(self) -> str:
        """Every earlier link stops working."""
        with self._session.aside() as game:
            token = TOKEN.of(game).value = new_token()
        return token
