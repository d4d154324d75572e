"""What a new pack gets besides its data: schemas for editors, and a workflow for CI."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from builder.files import bundled
from builder.load.kinds import PACK_FILES
from builder.version import VERSION

_SCHEMAS = ".schemas"
_WORKFLOW = f"""\
name: vmod
on: [push, pull_request]
permissions:
  contents: read
jobs:
  module:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # vmod is published in no package index, so this step fails until you say where it is.
      # On GitHub, open Settings > Secrets and variables > Actions > Variables, and add VMOD_SOURCE.
      # Its value is what you gave pip when you installed vmod. That is either
      #   git+ADDRESS@COMMIT, with the address of vmod's own repository, or
      #   ./vmod_builder-{VERSION}-py3-none-any.whl, a wheel that you commit beside game.yaml.
      - run: pip install "${{VMOD_SOURCE:?is not set; see .github/workflows/vmod.yml}}"
        env:
          VMOD_SOURCE: ${{{{ vars.VMOD_SOURCE }}}}
      - run: vmod check . --format github
      - run: vmod build .
      - uses: actions/upload-artifact@v7
        with:
          name: module
          path: output/*.vmod
"""


def with_tooling(files: Mapping[str, bytes], *, hints: bool = True) -> dict[str, bytes]:
    """The schemas are copied into the pack, so that an editor needs no network to find them."""
    schemas = (f"{kind}.schema.json" for kind in PACK_FILES)
    return {
        **{name: _schema_hint(PurePosixPath(name)) * hints + data for name, data in files.items()},
        **{f"{_SCHEMAS}/{name}": (bundled.SCHEMAS / name).read_bytes() for name in schemas},
        ".github/workflows/vmod.yml": _WORKFLOW.encode(),
        "output/.gitignore": b"*\n!.gitignore\n",
    }


def _schema_hint(path: PurePosixPath) -> bytes:
    kind = PurePosixPath(path.parts[0]).stem
    if path.suffix != ".yaml" or kind not in PACK_FILES:
        return b""
    top = "../" * (len(path.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={top}{_SCHEMAS}/{kind}.schema.json\n".encode()
