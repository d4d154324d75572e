"""The work for a trigger does not grow with how often others share it."""

from tests.support.modules import built, changed, entries


def test_thirty_levels_of_shared_triggers_build(tmp_path):
    """Followed path by path, they would be a thousand million."""
    levels = "".join(
        f"  - {{id: {letter}{level}, text: Both, all: [t{level - 1}, u{level - 1}]}}\n"
        for level in range(1, 31)
        for letter in "tu"
    )
    first = "  - {id: t0, text: One}\n  - {id: u0, text: Other}\n"
    edits = changed(
        ("reinforcements.yaml", "triggers:\n", f"triggers:\n{first}{levels}"),
        ("reinforcements.yaml", "when: alarm", "when: t30"),
    )
    tables = b"".join(v for name, v in entries(built(tmp_path, edits)).items() if "rules/" in name)
    assert b'"t30"' in tables and len(tables) < 100_000
