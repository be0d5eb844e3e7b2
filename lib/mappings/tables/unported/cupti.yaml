# CUPTI is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: cupti
title: CUPTI
prefixes: [cupti, CUpti_, CUpti, CUPTI_, NVPW_, NVPA_]
otherwise: &absent
  why: CUPTI reads the counters and traces of NVIDIA's driver.
  instead: Use ROCprofiler-SDK, or run the program under rocprofv3.
gaps:
  absent: *absent

headers:
  cupti.h: {gap: absent}
  cupti_*: {gap: absent}
  nvperf_*: {gap: absent}
