# CUTLASS is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: cutlass
title: CUTLASS
prefixes: [CUTLASS_, CUTE_]
otherwise: &absent
  why: CUTLASS and CuTe are built on the instructions of NVIDIA's tensor cores.
  instead: Use Composable Kernel or rocWMMA in kernels, or hipBLASLt for whole products.
gaps:
  absent: *absent

headers:
  cutlass/*: {gap: absent}
  cute/*: {gap: absent}

namespaces:
  cutlass: {gap: absent}
  cute: {gap: absent}
