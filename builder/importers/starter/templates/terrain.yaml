# The terrain, from your own map. The lines after # show the form; their values are made up.
format: 1
#ground:
#  - {name: Woods, colour: "#a9c79a", pattern: woods, hexes: [$hex]}
#roads:
#  - {kind: major, hexes: [$hex, $neighbour]}
#rivers:
#  - {kind: river, hexsides: [[$hex, $neighbour]]}
