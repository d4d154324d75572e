"""The packs that ship with the program."""

import functools
import shutil

from builder.files import bundled
from builder.project import open_project


@functools.cache
def bundled_project(name):
    return open_project(bundled.PACKS / name).require_clean()


def copy_of(name, folder):
    return shutil.copytree(bundled.PACKS / name, folder, dirs_exist_ok=True)
