# yaml-language-server: $schema=../../schemas/terrain.schema.json
# All the terrain whose hexes the book's text gives. The rest is only on the printed map.
format: 1
ground:
  - {name: Westwall, colour: "#c9c6bd", pattern: fortified, rule: "17.5.0", hexes: [NE4601, NE5209, NE5213, NE5515, NE5617, NE5618, NE5730, NE5731, NE5632, NE5532, NE5433, SE4507]}
  - {name: Westwall, colour: "#c9c6bd", pattern: fortified, rule: "47.6.0", hexes: [NE5210]}
features:
  - {name: bridge, pattern: bridge, rule: "31.5.0", hexsides: [[NE1806, NE1705], [NE1706, NE1705], [NE1504, NE1505]]}
  - name: bridge
    pattern: bridge
    rule: "7.3.0"
    hexsides: [[NE3521, NE3522], [NE3322, NE3323], [NE3224, NE3324], [NE3120, NE3121], [NE2920, NE2921], [SE1014, SE1114], [SE1907, SE1908], [SE4126, SE4127], [SE4426, SE4427]]
