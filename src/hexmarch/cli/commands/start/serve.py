"""Opening the app in a browser."""

import gc
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hexmarch.campaign import Campaign
from hexmarch.cli.left_off import say_left_off
from hexmarch.cli.options import campaign_argument, example, json_option, stacked
from hexmarch.cli.printing import say, say_json
from hexmarch.errors import InputError
from hexmarch.web.sockets import GmLink

if TYPE_CHECKING:
    from hexmarch.web.server import Links


_serving_options = stacked(
    click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes a free one."),
    click.option("--share", is_flag=True, help="Open the player screen to the local network."),
    click.option(
        "--public-url",
        metavar="URL",
        help="Open the player screen to a proxy or tunnel that answers at this address.",
    ),
    click.option(
        "--player-port",
        type=click.IntRange(1, 65535),
        metavar="N",
        help="The port of 127.0.0.1 to which that leads, if not 8467.",
    ),
    click.option("--no-browser", is_flag=True, help="Only print the links."),
    json_option,
)


@click.command(epilog=example("serve march.hexmarch --share"))
@campaign_argument
@_serving_options
def serve(file: Path, **options: Any) -> None:
    """Open a campaign in the browser, until Ctrl-C.

    The GM's link works only on this machine. Each link carries a token of its own.
    """
    with Campaign.open(file) as campaign:
        open_app(campaign, **options)


@click.command(epilog=example("demo"))
@click.option("--new", "afresh", is_flag=True, help="Begin again, and keep the one you played.")
@_serving_options
def demo(afresh: bool, **options: Any) -> None:
    """Play the demo in the browser, until Ctrl-C.

    It is saved like any campaign, in the folder Hexmarch among your documents, and goes on
    where you left it.
    """
    from hexmarch.web.home import open_demo

    with open_demo(afresh=afresh) as campaign:
        open_app(campaign, **options)


def open_app(
    campaign: Campaign | None = None,
    *,
    port: int | None = None,
    share: bool = False,
    public_url: str | None = None,
    player_port: int | None = None,
    no_browser: bool = False,
    as_json: bool = False,
) -> None:
    """With no campaign, it opens on the start page."""
    if player_port and public_url is None:
        raise InputError("--player-port needs --public-url, the address that players will open.")
    # Starting up makes no garbage, and looking for some takes a tenth of its time.
    gc.disable()
    # A browser sent ahead would find nobody there if the players' port were refused.
    takes_one_port = not share and public_url is None

    def ready(links: "Links") -> None:
        gc.freeze()
        gc.enable()
        if as_json:
            say_json(links._asdict())
        else:
            if campaign and (left := campaign.evenings.left_off()).has_begun:
                say_left_off(left)
            say(f"GM's screen:    {links.gm_url}")
            if campaign:
                say(f"Player screen:  {links.player_url}")
            if internet:
                say(f"The proxy or tunnel should lead to 127.0.0.1:{internet.port}.", dim=True)
            say("Every order is saved as it is given. Press Ctrl-C to stop.", dim=True)
        if not (no_browser or takes_one_port):
            _open_browser(links.gm_url)

    try:
        link = GmLink(port)
        if takes_one_port and not no_browser:
            _open_browser(link.url)
        from hexmarch.web.players.internet import Setup
        from hexmarch.web.server import Server

        internet = None if public_url is None else Setup.read(public_url, player_port)
        server = Server(campaign, link, share=share, internet=internet)
        server.stop_on_signals()
        server.run(ready)
    finally:
        gc.enable()


def _open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
