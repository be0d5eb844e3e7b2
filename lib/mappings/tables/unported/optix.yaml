# OptiX is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: optix
title: OptiX
prefixes: [optix, Optix, OPTIX_]
otherwise: &absent
  why: OptiX runs on NVIDIA's GPUs only.
  instead: The nearest is HIP RT, or Vulkan's ray tracing.
gaps:
  absent: *absent

headers:
  optix.h: {gap: absent}
  optix_*: {gap: absent}
  optixu/*: {gap: absent}
