import errno
import os
import socket
import threading
import time
import webbrowser
from functools import partial
from pathlib import Path
from typing import Any

import click

from tutor.cli.data_option import data_option, prepared
from tutor.cli.network import room_addresses
from tutor.cli.server import run_server

DEFAULT_PORT = 8136
_EVERYWHERE = ("0.0.0.0", "::")


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 serves your network.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@data_option
@click.option(
    "--content",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of your own lessons, to add to the course.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the site in a browser.")
@click.option("--behind-proxy", is_flag=True, help="Trust an HTTPS proxy's X-Forwarded headers.")
@click.option("--log-requests", is_flag=True, help="Print a line for each request.")
@click.option("--no-signups", is_flag=True, help="Close sign-ups. Teachers can still add logins.")
@click.option("--new-key", is_flag=True, help="Replace the secret-key if it is lost or wrong.")
def command(
    host: str,
    port: int,
    data: Path,
    content: Path | None,
    no_browser: bool,
    behind_proxy: bool,
    log_requests: bool,
    no_signups: bool,
    new_key: bool,
) -> None:
    """Run the site."""
    if content:
        from tutor.cli.check import checked_folder

        content = checked_folder(content)
    address, port = _free_address(host, port)
    folder = prepared(data, new_key)
    local = "127.0.0.1" if address in _EVERYWHERE else address
    url = f"http://{f'[{local}]' if ':' in local else local}:{port}/"
    click.echo(f"Mahjong Tutor is at {url} (Ctrl+C stops it). Its data is in {folder}.")
    room = _announce_room(port) if address in _EVERYWHERE else None
    if not no_browser:
        threading.Thread(target=_open_when_ready, args=(local, port, url), daemon=True).start()
    config = {
        "BEHIND_PROXY": behind_proxy,
        "SIGNUPS": not no_signups,
        "CONTENT_FOLDER": content,
        "ROOM_ADDRESS": room,
    }
    run_server(partial(_load, folder, config), address, port, log_requests)


def _announce_room(port: int) -> str | None:
    addresses = room_addresses(port)
    if not addresses:
        click.echo("This computer is on no network, so phones cannot reach it.")
        return None
    click.echo(f"Phones in the room should use {addresses[0]}/")
    for other in addresses[1:]:
        click.echo(f"If they are on another of this computer's networks: {other}/")
    return addresses[0]


def _load(folder: Path, config: dict[str, Any]) -> Any:
    # Only the workers need the site.
    from tutor.web.app import create_app
    from tutor.web.warming import warm_up

    app = create_app(folder, config)
    # The home page comes first.
    later = threading.Timer(0.2, warm_up, [app])
    later.daemon = True
    later.start()
    return app


def _free_address(host: str, port: int) -> tuple[str, int]:
    """The server would share a busy port with its owner, so try the port first."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0])
        with socket.socket(family) as trial:
            if os.name == "posix":
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind(address)
            return trial.getsockname()[0], trial.getsockname()[1]
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use. Choose another with --port."
            ) from None
        cause = getattr(error, "strerror", None) or "that is no address"
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {cause}.") from None


def _open_when_ready(host: str, port: int, url: str) -> None:
    for _ in range(100):
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(url)
            return
