"""A module as adoption understands it. `build --into` starts from the same reading."""

from builder.diagnostics import InputError
from builder.importers.adopt.counters import Counters
from builder.importers.adopt.looks import Painter
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.openings import Openings
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.windows import Windows
from builder.vassal.foreign import ForeignModule


class Reading:
    """Raises InputError for a module without a map, or an extension without its module."""

    def __init__(self, module: ForeignModule) -> None:
        file = module.archive.file
        if module.is_lone_extension:
            message = f'this is an extension of "{tidy(module.root.get("module", ""))}"'
            raise InputError.at(file, "lone-extension", message, hint="name that with --module")
        if not module.maps:
            raise InputError.at(file, "unreadable-file", "the module has no map to make a board of")
        self.module = module
        self.pictures = Pictures(module)
        self.openings = Openings(module, self.pictures)
        self.windows = Windows(self.openings)
        self.painter = Painter(module, self.pictures, self.windows.shrink)
        self.counters = Counters(module, self.painter, self.openings.all)
