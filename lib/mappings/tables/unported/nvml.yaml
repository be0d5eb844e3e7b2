# NVML is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvml
title: NVML
prefixes: [nvml, NVML_]
otherwise: &absent
  why: NVML manages NVIDIA's GPUs only.
  instead: AMD SMI (amd_smi/amdsmi.h) gives clocks, power, temperature and memory use.
gaps:
  absent: *absent

headers:
  nvml.h: {gap: absent}
