# NPP is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: npp
title: NPP
prefixes: [npp, nppi, npps, nppi_, Npp, Nppi, Npps, Npp8, Npp16, Npp32, Npp64, NPP_, NPPI_]
otherwise: &absent
  why: No AMD library has NPP's interface.
  instead: The nearest is RPP (ROCm Performance Primitives) for images, and rocThrust for signals.
gaps:
  absent: *absent

headers:
  npp.h: {gap: absent}
  nppcore.h: {gap: absent}
  nppdefs.h: {gap: absent}
  nppi.h: {gap: absent}
  nppi_*: {gap: absent}
  npps.h: {gap: absent}
  npps_*: {gap: absent}
  nppversion.h: {gap: absent}

# Code tests these to learn whether a header was included.
macros:
  NV_NPP_H: {gap: absent}
  NV_NPPIDEFS_H: {gap: absent}
