# The combat table, from your own copy of the game. Remove the [] and the # signs below it.
# The lines show the form; their values are made up.
format: 1
tables: []
#  - id: my-combat
#    title: Combat results
#    die: $die
#    columns: [1-1, 2-1]
#    rows:
#      - {to: 3, results: [A1, A1]}
#      - {from: 4, results: [A1, DR]}
