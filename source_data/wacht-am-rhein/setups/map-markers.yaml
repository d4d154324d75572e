# yaml-language-server: $schema=../../../schemas/setups.schema.json
# Markers that the general rules put on the map. A scenario takes those in its area by their tags.
format: 1
id: map-markers
title: Fuel dumps, demolished bridges and razed Westwall
sections:
  - side: Allied
    tags: [fuel-dumps]
    rule: "16.6.1"
    place:
      - {at: NE3618, place: Francorchamps, units: [{marker: Fuel}]}
      - {at: NE3710, place: Jalhay, units: [{marker: Fuel}]}
      - {at: NE3413, place: Tiege, units: [{marker: Fuel}]}
      - {at: NE3215, place: Spa, units: [{marker: Fuel}]}
      - {at: NE4105, place: Eupen, units: [{marker: Fuel}]}
      - {at: NE2412, place: Louveigne, units: [{marker: Fuel}]}
      - {at: NE2305, place: Fleron, units: [{marker: Fuel}]}
      - {at: NE2911, place: Theux, units: [{marker: Fuel}]}
      - {at: NE3208, place: Verviers, units: [{marker: Fuel}], note: Counts double for evacuation.}

  - side: Allied
    tags: [bridges-north]
    rule: "7.3.0"
    place:
      - {hexside: [NE3521, NE3522], units: [{marker: Blown}]}
      - {hexside: [NE3322, NE3323], units: [{marker: Blown}]}
      - {hexside: [NE3224, NE3324], units: [{marker: Blown}]}
      - {hexside: [NE3120, NE3121], units: [{marker: Blown}]}
      - {hexside: [NE2920, NE2921], units: [{marker: Blown}]}
      - {at: NE3223, units: [{marker: Blown}], note: All three bridges of this hex.}

  - side: Allied
    tags: [bridges-bastogne]
    rule: "7.3.0"
    place:
      - {hexside: [SE1014, SE1114], units: [{marker: Blown}]}
      - {hexside: [SE1907, SE1908], units: [{marker: Blown}]}

  - side: Allied
    tags: [bridges-sauer]
    rule: "7.3.0"
    place:
      - {hexside: [SE4126, SE4127], units: [{marker: Blown}]}
      - {hexside: [SE4426, SE4427], units: [{marker: Blown}]}

  # The Westwall from NE4601 to NE5209 is razed too, but only the printed map shows its course.
  - side: Allied
    tags: [westwall-north]
    rule: "17.5.0"
    place:
      - {at: NE5213, units: [{marker: WW razed}]}
      - {at: NE5515, units: [{marker: WW razed}]}
      - {at: NE5617, units: [{marker: WW razed}]}
      - {at: NE5618, units: [{marker: WW razed}]}

  - side: Allied
    tags: [westwall-eifel]
    rule: "17.5.0"
    place:
      - {at: NE5730, units: [{marker: WW razed}]}
      - {at: NE5731, units: [{marker: WW razed}]}
      - {at: NE5632, units: [{marker: WW razed}]}
      - {at: NE5532, units: [{marker: WW razed}]}
      - {at: NE5433, units: [{marker: WW razed}]}
      - {at: SE4507, units: [{marker: WW razed}]}
