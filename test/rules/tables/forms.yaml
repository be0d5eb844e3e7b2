format: 1
library: forms
implicit: true
returns: int
prefixes: [call]
functions:
  callSwap: {hip: hipSwap, calls: [{arity: 2, becomes: "hipSwap($2, $1)"}]}
  callCast: {hip: hipCast, calls: [{arity: 2, when: {2: const-pointer}, becomes: "hipCast($1, (void *)$2)"}]}
  callDrop:
    hip: hipDrop
    calls:
      - {arity: 3, when: {2: zero}, becomes: "hipDrop($1, $3)"}
      - {arity: 3, gap: {why: No options., instead: Pass none.}}
