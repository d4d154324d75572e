"""The files of a module. Its pictures are made one at a time, as they are read."""

from collections.abc import Iterator, Mapping

from builder.art.artwork import Artwork


class ModuleEntries(Mapping[str, bytes]):
    """The given files, then the pictures that the artwork has handed out so far."""

    def __init__(self, files: Mapping[str, bytes], art: Artwork) -> None:
        self.files = dict(files)
        self._pictures = {f"images/{name}": picture for name, picture in art.pictures.items()}

    def __getitem__(self, name: str) -> bytes:
        return self._pictures[name].data if name in self._pictures else self.files[name]

    def __contains__(self, name: object) -> bool:
        return name in self._pictures or name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*self.files, *self._pictures)))

    def __len__(self) -> int:
        return len(self.files.keys() | self._pictures.keys())
