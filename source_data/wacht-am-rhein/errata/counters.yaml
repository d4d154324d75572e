# yaml-language-server: $schema=../../../schemas/errata.schema.json
# Counters that the book prints with two types or sizes. Each has the other spelling as an alias.
format: 1

questions:
  - id: two-types
    question: >-
      Which type is right? 559/Lehr is IV and JIV, 653/OKW JVI and PVI, 1000/1001/OKW StMrV and StMr
      IV, 87C/V FA and Mortar, and 83/VII, 174/VIII and 991/VII are each AFA and FA. The module
      shows the first of each pair.
    scenarios: ["29", "31", "33", "34", "35", "38", "39", "41", "42", "44", "45", "46", "47", "49", "50", "51", 52-dec16, 52-dec21, 52-dec28]
    rule: "53.0"
  - id: two-sizes
    question: >-
      Which size is right? Fus/326 and 2HH/XXX are each a battalion and a company, and the nine CZ
      construction units are battalions and regiments. The module shows battalions.
    scenarios: ["31", "35", "40", "42", "46", "47", "49", "50", "51", 52-dec16, 52-dec21, 52-dec28]
    rule: "53.0"
