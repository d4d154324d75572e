# This pack adds to $title, and gets that pack's later fixes.
# Any other key of a game file may stand here too, such as `version` or more `markers`.
format: 1
extends: $base
id: $id
