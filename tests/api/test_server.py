"""`longodds serve`: odd requests and busy ports."""

import socket
import threading
from functools import partial
from http.client import HTTPConnection
from runpy import run_module

import pytest

from longodds.cli import server
from longodds.errors import BadInput


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "site"
    folder.mkdir()
    (folder / "index.html").write_text("the page")
    (folder.parent / "private.txt").write_text("not the site's")
    handler = partial(server.SiteHandler, directory=str(folder))
    with server.SiteServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()

        def get(path, headers=None):
            connection = HTTPConnection(*running.server_address)
            connection.request("GET", path, headers=headers or {})
            return connection.getresponse()

        yield get
        running.shutdown()


@pytest.mark.parametrize(
    "path",
    [
        "/%00",
        "/a%00/",
        "/index.html%00",
        "/%ff",
        "/%ed%a0%80",
        "/%",
        "/../private.txt",
        "/" + "a" * 5000,
    ],
    ids=lambda path: path[:20],
)
def test_an_odd_path_is_not_found_and_the_server_goes_on(get, path, capsys):
    assert get(path).status == 404
    assert get("/").read() == b"the page"
    assert capsys.readouterr().err == ""


def test_dates_cannot_confuse_the_page_with_another_programs_on_the_same_port(get):
    response = get("/", {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (response.status, response.getheader("Last-Modified")) == (200, None)


def test_a_busy_port_is_noticed_where_the_system_would_share_it(tmp_path, monkeypatch):
    # Windows lets a second socket bind. Here that is acted out by a bind that always works.
    monkeypatch.setattr("http.server.HTTPServer.server_bind", lambda _: None)
    monkeypatch.setattr(server.SiteServer, "server_activate", lambda _: pytest.fail("It listened."))
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(BadInput, match="in use"):
        server.serve(tmp_path, other.getsockname()[1])


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_to_reuse_an_address(monkeypatch, platform, reuses):
    monkeypatch.setattr("sys.platform", platform)
    assert run_module(server.__name__)["SiteServer"].allow_reuse_address == reuses
