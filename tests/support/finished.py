"""The starter game with a module file that uses every key."""

from PIL import Image, ImageDraw

from tests.support.bundled import copy_of

MODULE = """\
format: 1
splash: pictures/cover.png
credits: [{role: Game design, name: The <b>Ford</b> Club}]
rulebooks: [{title: Rules of play, file: rules.md}, {title: Printed rules, file: book.pdf}]
charts:
  - {title: Morale, columns: [Roll, Result], rows: [[1-3, Routs], [4-6, <i>Holds]],
     note: Roll once., rule: "4"}
  - {title: Combat, table: combat}
  - {title: Player aid, file: pictures/cover.png}
  - {title: Page two, file: book.pdf, page: 2}
legend: true
facing: [{types: [Inf]}, {markers: [Trench], directions: 12}]
components:
  - {file: vassal/button.xml}
  - {file: vassal/property.xml}
traits: [{file: vassal/tired.xml, formations: [vanguard]}]
"""
RULES = """\
# Rules of play

Units *move* and then **fight**. <script>alert(1)</script> See [combat](#combat), not [this](file:///x).

## Movement

1. Pick a unit.
2. Drag it.

| Terrain | Cost |
|---|---|
| Woods | 2 |

## Combat

![The cover](pictures/cover.png)
"""
BUTTON = """\
<VASSAL.build.module.DoActionButton name="Shout" text="Shout" icon="bell.png" doReport="true"
  reportFormat="{&quot;Noise is &quot; + (Noise + 1)}"/>
"""
PROPERTY = """\
<VASSAL.build.module.properties.GlobalProperty name="Noise" initialValue="41" isNumeric="true"/>
"""
TIRED = """\
<VASSAL.build.module.PrototypeDefinition name="Tired">+/null/\
PROP;Fatigue;true,0,9,false;Tire:70\\,520:I\\,1;\tpiece;;;;/0\tnull;0;0;;0\
</VASSAL.build.module.PrototypeDefinition>
"""
FILES = {
    "module.yaml": MODULE,
    "rules.md": RULES,
    "vassal/button.xml": BUTTON,
    "vassal/property.xml": PROPERTY,
    "vassal/tired.xml": TIRED,
}


def finished_pack(folder, changes=None):
    copy_of("starter", folder)
    for name in ("pictures", "vassal/images"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, text in (FILES | (changes or {})).items():
        (folder / name).write_text(text, encoding="utf-8")
    cover = Image.new("RGB", (320, 200), "navy")
    ImageDraw.Draw(cover).text((40, 80), "Crossing at Millbrook", "white", font_size=24)
    cover.save(folder / "pictures/cover.png")
    Image.new("RGB", (20, 20), "gold").save(folder / "vassal/images/bell.png")
    pages = [Image.new("RGB", (200, 100), colour) for colour in ("red", "green")]
    pages[0].save(folder / "book.pdf", save_all=True, append_images=pages[1:])
    scenario = folder / "scenarios/1-crossing.yaml"
    scenario.write_text(
        scenario.read_text().replace("place: Ashford,", "place: Ashford, facing: 2,")
    )
    return folder
