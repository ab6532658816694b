"""Serving the built site on this computer alone."""

import errno
import socket
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..errors import BadInput

_USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Set here, because Windows takes types from its registry and often gets them wrong.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".svg": "image/svg+xml",
        ".png": "image/png",
    }

    def send_head(self) -> Any:
        # Other programs use this port too, and a date cannot tell their files from ours.
        del self.headers["If-Modified-Since"]
        try:
            return super().send_head()
        except ValueError:
            # No file can have this name: it holds a null, say, or half of a character.
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

    def send_header(self, keyword: str, value: str) -> None:
        # Given a date, the next program on this port could tell the browser to keep our page.
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def copyfile(self, source: Any, outputfile: Any) -> None:
        # Python's runtime is large, and the kernel sends it much faster than a loop can.
        with suppress(ConnectionError):
            self.connection.sendfile(source)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # Elsewhere this only spares a wait after a restart. On Windows it takes a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def server_bind(self) -> None:
        # Windows and macOS also allow it beside a program that listens on every address.
        with socket.socket() as caller:
            caller.settimeout(0.2)
            if self.server_address[1] and caller.connect_ex(self.server_address) == 0:
                raise OSError(errno.EADDRINUSE, "Address already in use")
        super().server_bind()


def site_folder() -> Path:
    """The site inside an installed package, or else the one built in a checkout."""
    package = Path(__file__).parent.parent
    for folder in (package / "site", package.parent.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise SystemExit("longodds: the site is not built; run python3 build.py")


def _open_server(folder: Path, port: int | None) -> ThreadingHTTPServer:
    """A server on `port`; without one, on the usual port or else on any that is free."""
    address = "127.0.0.1", _USUAL_PORT if port is None else port
    try:
        return SiteServer(address, partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        if port is None:
            return _open_server(folder, 0)
        raise BadInput("port", f"cannot listen on {port}: {error.strerror}") from None


def serve(folder: Path, port: int | None) -> None:
    server = _open_server(folder, port)
    with server, suppress(KeyboardInterrupt):
        print(
            f"Long Odds is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        server.serve_forever()
