# NVSHMEM is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvshmem
title: NVSHMEM
prefixes: [nvshmem_, nvshmemx_, NVSHMEM_, NVSHMEMX_]
otherwise: &absent
  why: cu2hip has no table for NVSHMEM.
  instead: rocSHMEM follows the same OpenSHMEM model.
gaps:
  absent: *absent

headers:
  nvshmem.h: {gap: absent}
  nvshmemx.h: {gap: absent}
