format: 1
library: merging
implicit: true
prefixes: [mrg]
enums:
  mrgCode:
    hip: hipCode
    values: {mrgA: hipA, mrgOldA: hipA, mrgB: hipB, mrgGone: {gap: {why: No., instead: None.}}}
