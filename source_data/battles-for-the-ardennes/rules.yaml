# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
missions:
  - {id: german-surrender, name: "Roll for surrender, if all green", option: surrender, side: Allied, scenarios: ["1944", december-22], target: {side: German, status: [Isolated]}, text: &green Only a stack that is all green may give up., effects: [{roll: surrender}], rule: "16.52"}
  - {id: allied-surrender, name: "Roll for surrender, if all green", option: surrender, side: German, target: {side: Allied, except: [British], status: [Isolated]}, text: *green, effects: [{roll: surrender}], rule: "16.52"}

limits:
  - {id: german-reserves, scenarios: &one-map [section-20, sedan], side: German, forbid: [Reserve], if: [{side: German, status: [Reserve], at_least: 10}], text: &ten A side has ten units at most in reserve., rule: "16.951"}
  - {id: allied-reserves, scenarios: *one-map, side: Allied, forbid: [Reserve], if: [{side: Allied, status: [Reserve], at_least: 10}], text: *ten, rule: "16.951"}
  - {id: german-campaign-reserves, scenarios: &campaigns ["1940", "1944", december-22], side: German, forbid: [Reserve], if: [{side: German, status: [Reserve], at_least: 20}], text: &twenty A side has twenty units at most in reserve., rule: "16.951"}
  - {id: allied-campaign-reserves, scenarios: *campaigns, side: Allied, forbid: [Reserve], if: [{side: Allied, status: [Reserve], at_least: 20}], text: *twenty, rule: "16.951"}
