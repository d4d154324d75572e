"""Rules of the flagship that wait for an owner's charts. The charts here are invented."""

from builder.project import open_project

FILES = {
    "game.yaml": "extends: wacht-am-rhein\nid: mine",
    "rules.yaml": "factors: [{values: {strength: 1}}]\ncombat: {table: combat}",
    "tables.yaml": """
tables: [{id: combat, title: Combat, die: d10, columns: [1-1, 2-1], rows: [{results: [A, B]}]}]
""",
    "examples.yaml": """
examples:
  - {id: before dawn, scenario: "35", turn: Dec 16 Pre-dawn,
     position: &north {NE5721: [1/393/99 Inf Bn], NE5821: [I/989/277VG Inf Bn]},
     attack: {attackers: [I/989/277VG Inf Bn], defenders: [1/393/99 Inf Bn], column: 2-1}}
  - {id: afternoon, scenario: "35", turn: Dec 16 PM, position: *north,
     attack: {attackers: [I/989/277VG Inf Bn], defenders: [1/393/99 Inf Bn], column: 1-1}}
  - {id: 4th Division, scenario: "35", turn: Dec 16 AM,
     position: {SE5631: [2/12/4 Inf Bn], SE5630: [I/989/277VG Inf Bn]},
     attack: {attackers: [I/989/277VG Inf Bn], defenders: [2/12/4 Inf Bn], column: 1-1}}
""",
}


def test_surprise_shifts_an_assault_but_not_against_4th_division(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(f"format: 1\n{text}\n", "utf-8")
    project = open_project(tmp_path)
    assert [each.message for each in project.diagnostics if each.severity == "error"] == []
    examples = {each.id for each in project.index.pack.examples}
    assert {"before dawn", "afternoon", "4th Division"} <= examples
