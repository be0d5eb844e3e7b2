# NvSci is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvsci
title: NvSci
prefixes: [NvSci, NV_SCI_]
otherwise: &absent
  why: NvSci exists only on NVIDIA's embedded systems.
  instead: Share memory with hipIpcGetMemHandle or hipImportExternalMemory.
gaps:
  absent: *absent

headers:
  nvscibuf.h: {gap: absent}
  nvscierror.h: {gap: absent}
  nvscievent.h: {gap: absent}
  nvsciipc.h: {gap: absent}
  nvscistream.h: {gap: absent}
  nvscisync.h: {gap: absent}
