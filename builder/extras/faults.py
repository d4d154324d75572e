"""The faults of the files that a module file names, found by opening each as a build would."""

from collections.abc import Callable, Iterator
from functools import partial

from builder.diagnostics import Diagnostic, InputError
from builder.extras.merging import EditorParts
from builder.extras.pages import pdf_bytes, shown
from builder.load.attachments import MARKDOWN, attached, pictures_in
from builder.model.index import Index


def faults_of(index: Index) -> list[Diagnostic]:
    faults: list[Diagnostic] = []
    for trial in _trials(index):
        try:
            trial()
        except InputError as error:
            faults += error.diagnostics
    return list(dict.fromkeys(faults))


def _trials(index: Index) -> Iterator[Callable[[], object]]:
    yield partial(EditorParts, index)
    for module in index.pack.modules:
        if module.splash:
            yield partial(_open_picture, module.splash, 1)
        files: list[tuple[str, Callable[[], object]]]
        files = [(book.file, partial(pdf_bytes, book.file)) for book in module.rulebooks]
        files += ((c.file, partial(_open_picture, c.file, c.page)) for c in module.charts if c.file)
        for name, otherwise in files:
            yield partial(_open_markdown, name) if name.lower().endswith(MARKDOWN) else otherwise


def _open_picture(name: str, page: int) -> None:
    shown(attached(name), page)


def _open_markdown(name: str) -> None:
    for _, picture in pictures_in(attached(name)):
        shown(picture)
