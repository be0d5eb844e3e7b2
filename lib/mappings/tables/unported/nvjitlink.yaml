# nvJitLink is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvjitlink
title: nvJitLink
prefixes: [nvJitLink, NVJITLINK_, nvFatbin, NVFATBIN_, nvPTXCompiler, NVPTXCOMPILE_]
otherwise: &absent
  why: nvJitLink, nvFatbin and the PTX compiler work on NVIDIA's code formats.
  instead: Compile with hipRTC and -fgpu-rdc, and link the bitcode with hiprtcLinkCreate.
gaps:
  absent: *absent

headers:
  nvJitLink.h: {gap: absent}
  nvFatbin.h: {gap: absent}
  nvPTXCompiler.h: {gap: absent}
