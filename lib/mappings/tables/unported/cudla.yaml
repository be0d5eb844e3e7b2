# cuDLA is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: cudla
title: cuDLA
prefixes: [cudla, CUDLA_]
otherwise: &absent
  why: cuDLA drives an accelerator that only NVIDIA's embedded chips have.
  instead: Run the network on the GPU, with MIGraphX.
gaps:
  absent: *absent

headers:
  cudla.h: {gap: absent}
  cudlaExternalEtbl.hpp: {gap: absent}
