import pytest

from builder.diagnostics import CannotRunError
from builder.files.same import require_other_file


@pytest.mark.parametrize("name", ["game.vsav", "new/../game.vsav", "link/game.vsav", "twin.vsav"])
def test_every_spelling_of_the_input_is_refused(tmp_path, name):
    game = tmp_path / "game.vsav"
    game.write_bytes(b"game")
    (tmp_path / "link").symlink_to(tmp_path)
    (tmp_path / "twin.vsav").hardlink_to(game)
    with pytest.raises(CannotRunError, match="is the game itself"):
        require_other_file(tmp_path / name, None, game, what="the game")
    require_other_file(tmp_path / "new" / "game.vsav", game)
