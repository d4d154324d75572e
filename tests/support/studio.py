"""A studio in this process, called as its page calls it."""

import io
import time

from builder.studio.app import create_app
from builder.studio.workspace import Workspace

ORIGIN = "http://127.0.0.1:8000"


class Owner:
    def __init__(self, pack):
        self.pack, self.art = pack, pack / "art"
        self.client = create_app(Workspace(pack, self.art), "token", 8000).test_client()

    def get(self, address):
        response = self.client.get(f"{ORIGIN}/token/api/{address}")
        assert response.status_code == 200, response.text
        return response.json

    def send(self, address, **body):
        """The reason for which it is refused, at once or as a job, or None."""
        before = self.get("status")["finished"]
        options = {"data": body["data"]} if "data" in body else {"json": body}
        url, headers = f"{ORIGIN}/token/api/{address}", {"Origin": ORIGIN}
        response = self.client.post(url, headers=headers, **options)
        assert response.status_code in (200, 400), response.text
        while (status := self.get("status"))["progress"]:
            time.sleep(0.02)
        has_failed = status["failed"] and status["finished"] > before
        return status["outcome"] if has_failed else response.json.get("error")

    def do(self, address, **body):
        assert self.send(address, **body) is None

    def add(self, kind, file, image, front=""):
        stream = io.BytesIO()
        image.save(stream, "PNG", compress_level=1)
        self.do(f"scans?kind={kind}&file={file}&front={front}", data=stream.getvalue())

    def members(self, places, board="valley"):
        """The numbers of hexes, or of hexsides given as `0101-0102`."""
        known = self.get(f"boards/{board}")
        numbers = [sorted(map(known["names"].index, each.split("-"))) for each in places]
        return [known["sides"].index(each) if each[1:] else each[0] for each in numbers]

    def paint(self, kind, name, *places, mode="paint", board="valley"):
        members = self.members(places, board)
        return self.send(f"boards/{board}/stroke", kind=kind, name=name, members=members, mode=mode)

    def wait_for_learning(self):
        deadline = time.monotonic() + 60
        while learning := self.get("status")["learning"]:
            assert time.monotonic() < deadline, learning
            time.sleep(0.05)
