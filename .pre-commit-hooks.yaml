- id: vmod-check
  name: vmod check
  description: Check a wargame pack against its schemas and rules.
  language: python
  entry: vmod check
  # The pack's folder. Findings span files, so the whole pack is checked whatever has changed.
  args: [.]
  pass_filenames: false
  # pre-commit passes over deleted files, and a deletion can break a pack.
  always_run: true
