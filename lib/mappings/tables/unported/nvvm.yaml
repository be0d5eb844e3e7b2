# libNVVM is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvvm
title: libNVVM
prefixes: [nvvm, NVVM_]
otherwise: &absent
  why: libNVVM compiles NVIDIA's dialect of LLVM IR to PTX.
  instead: Generate LLVM IR for the amdgcn target and compile it with comgr, or give source to hipRTC.
gaps:
  absent: *absent

headers:
  nvvm.h: {gap: absent}
