"""The studio on a port of the loopback address, and nowhere else."""

import logging
import secrets
import socket
import sys
from pathlib import Path

from PIL import Image
from waitress.server import create_server

from builder.diagnostics import CannotRunError
from builder.files import bundled, limits
from builder.files.inside import inside
from builder.studio.app import MOST_UPLOAD_BYTES, create_app
from builder.studio.workspace import Workspace


class Studio:
    """It listens from the start, and answers once it is `run`. Port 0 is any that is free."""

    def __init__(self, pack: Path, art: Path | None = None, port: int = 0) -> None:
        if pack.resolve().is_relative_to(bundled.PACKS.resolve()):
            raise CannotRunError(
                f"the studio writes to its pack, and {pack.name} comes with vmod; run "
                f"`vmod init my-game --extends {pack.name}`, then `vmod studio my-game`"
            )
        space = Workspace(pack, art or inside(pack, "art"))
        space.index()
        try:
            listener = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise CannotRunError(f"port {port} cannot be used; choose another --port") from error
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}/{token}/"
        self._server = create_server(
            create_app(space, token, port),
            sockets=[listener],
            threads=8,
            max_request_body_size=MOST_UPLOAD_BYTES,
        )

    def run(self) -> None:
        """Until it is interrupted."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # A stroke waits for the learning thread after each of its many reads and writes.
        sys.setswitchinterval(0.0005)
        # Memory in smaller blocks stays with the thread that freed it, a whole scan for each.
        Image.core.set_block_size(64 * limits.MEGABYTE)  # type: ignore[attr-defined]
        self._server.run()
