# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
limits:
  # Not binding, since a reinforcement comes with this status and still makes its first move.
  - {id: stationary, status: [Hold], stay: true, binding: false, text: "After the turn on which it enters, the unit holds until it is activated or released.", rule: Campaign British arrivals}
