# cuTENSOR is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: cutensor
title: cuTENSOR
prefixes: [cutensor, cutensorMg, CUTENSOR_]
otherwise: &absent
  why: cu2hip has no table for cuTENSOR.
  instead: hipTensor has a similar interface, for Instinct GPUs.
gaps:
  absent: *absent

headers:
  cutensor.h: {gap: absent}
  cutensorMg.h: {gap: absent}
  cutensor/*: {gap: absent}
