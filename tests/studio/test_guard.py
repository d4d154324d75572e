import importlib.util

import pytest

from tests.support.boxed_game import STARTER

HERE = "http://127.0.0.1:8000"
STROKE = {"kind": "ground", "name": "Woods", "mode": "add"}


@pytest.mark.parametrize(
    ("method", "url", "origin", "status"),
    [
        ("GET", f"{HERE}/token/", None, 200),
        ("GET", "http://localhost:8000/token/main.js", "http://localhost:8000", 200),
        ("GET", f"{HERE}/", None, 403),
        ("GET", f"{HERE}/tökem/api/status", None, 403),
        ("GET", "http://elsewhere.test:8000/token/api/status", None, 403),
        ("GET", f"{HERE}/token/api/status", "http://elsewhere.test", 403),
        ("POST", f"{HERE}/token/api/undo", None, 403),
        ("POST", f"{HERE}/token/api/undo", "null", 403),
        ("POST", f"{HERE}/token/api/undo", "http://127.0.0.1:8001", 403),
        ("POST", f"{HERE}/token/api/undo", HERE, 400),
    ],
)
def test_only_its_own_page_is_answered(owner, method, url, origin, status):
    headers = {"Origin": origin} if origin else {}
    with owner.client.open(url, method=method, headers=headers) as response:
        assert response.status_code == status


@pytest.mark.parametrize("file", ["../secret.png", "%2e%2e/secret.png", "link.png", "notes.txt"])
def test_nothing_but_the_art_folders_pictures_is_served(owner, file):
    owner.art.mkdir(exist_ok=True)
    for path in (owner.pack / "secret.png", owner.art / "notes.txt"):
        path.write_text("private")
    (owner.art / "link.png").symlink_to(owner.pack / "secret.png")
    response = owner.client.get(f"{HERE}/token/art/{file}")
    assert (response.status_code, "private" in response.text) == (400, False)


@pytest.mark.parametrize(
    ("address", "body", "cause"),
    [
        ("names", {"cell": 1}, "the request"),
        ("names", {"cell": "x_001", "unit": "", "factors": None}, "no cell"),
        ("zones", {"sheet": "x", "zones": [{"kind": "name", "box": [9, 0, 1, 5]}]}, "in order"),
        ("scans?kind=map&file=a.exe", {"data": b""}, "is no PNG"),
        ("scans?kind=map&file=../../a.png", {"data": b"text"}, "not a PNG"),
        ("scans/none/cut", {}, "no scan"),
        ("boards/valley/propose", {}, "fit one"),
        ("boards/valley/stroke", STROKE | {"members": [999]}, "reload"),
    ],
)  # fmt: skip
def test_a_bad_request_says_why_and_leaves_nothing(owner, address, body, cause):
    def files():
        return {
            each for each in owner.pack.parent.rglob("*") if each.is_file() and each.name != ".lock"
        }

    before = files()
    assert cause in owner.send(address, **body)
    assert files() == before


def test_a_bundled_pack_is_not_written_to(studio, vmod):
    result = vmod("studio", STARTER, "--no-browser")
    assert (result.exit_code, "--extends starter" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", [["studio"], ["art", "read", "art"]])
def test_without_the_extra_a_command_says_how_to_get_it(vmod, monkeypatch, command):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    result = vmod(*command)
    assert (result.exit_code, 'pip install ".[scan]"' in result.stderr) == (2, True)
