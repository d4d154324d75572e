# Your corrections. For the first one, remove the [] and the # signs below it, and put in your values.
format: 1
errata: []
#  - id: my-first
#    action: move
#    in: [$scenario]
#    unit: $unit
#    old: $hex
#    new: $neighbour
#    status: inferred
#    reason: Why the book must be wrong.
