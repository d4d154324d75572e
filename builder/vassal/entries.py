"""The names of the files inside a module or a save."""

BUILD_FILE = "buildFile.xml"
# What makes a zip a module. Before VASSAL 3.5 the name had no extension.
BUILD_FILES = (BUILD_FILE, "buildFile")
MODULE_DATA = "moduledata"
SAVE_DATA = "savedata"
