"""The files of the starter game."""

import re

from builder.files import bundled
from builder.model.names import slug


def game_id_for(name: str) -> str:
    """Empty if the name has no letter that an id may hold."""
    return slug(name).encode("ascii", "ignore").decode()[:90].strip("-")


def starter_files(name: str) -> dict[str, bytes]:
    """By path within the pack. The game's id, and so its module's file, is made from `name`."""
    folder = bundled.PACKS / "starter"
    texts = {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*.yaml"))
    }
    if game_id := game_id_for(name):
        line = f'id: "{game_id}"'
        texts["game.yaml"] = re.sub(r"(?m)^id: .*$", line, texts["game.yaml"], count=1)
    return {path: text.encode() for path, text in texts.items()}
