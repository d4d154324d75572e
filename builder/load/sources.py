"""Every file that a pack is made from, to copy it whole."""

from pathlib import Path

from builder.files.inside import inside
from builder.load.factors import factors_file
from builder.load.layers import BASE_COPY, layers_of


def source_files(folder: Path) -> dict[str, Path]:
    """By their names in a copy that holds its own base. Of its art, only the factors."""
    files: dict[str, Path] = {}
    for layer in layers_of(folder):
        tables = (factors_file(home) for home in (layer.folder, layer.folder / "art"))
        names = (
            each.relative_to(layer.folder) for each in (*layer.files, *tables) if each.exists()
        )
        files = {f"{BASE_COPY}/{name}": file for name, file in files.items()}
        files |= {name.as_posix(): inside(layer.folder, name) for name in names}
    return files
