# NVIDIA's less common libraries, which are not ported. They are known by their headers alone.
format: 1
library: other-libraries
title: Other NVIDIA libraries

gaps:
  amgx:
    why: cu2hip has no table for AmgX.
    instead: The nearest is rocALUTION.
  cudss:
    why: cu2hip has no table for cuDSS.
    instead: The nearest are the sparse solvers of rocSOLVER and rocALUTION.
  cusparselt:
    why: cu2hip has no table for cuSPARSELt.
    instead: hipSPARSELt has a similar interface.
  mathdx:
    why: cu2hip has no table for the MathDx device libraries.
    instead: Use rocWMMA in kernels, or call hipBLAS, hipFFT and hipSOLVER from the host.
  nvcomp:
    why: cu2hip has no table for nvCOMP.
    instead: The nearest is hipCOMP.
  nvgraph:
    why: cu2hip has no table for nvGRAPH.
    instead: The nearest is hipGRAPH.
  cuquantum:
    why: cu2hip has no table for cuQuantum.
    instead: Write the contractions with hipTensor or hipBLAS.

headers:
  amgx_c.h: {gap: amgx}
  cudss.h: {gap: cudss}
  cusparseLt.h: {gap: cusparselt}
  cublasdx.hpp: {gap: mathdx}
  cufftdx.hpp: {gap: mathdx}
  curanddx.hpp: {gap: mathdx}
  cusolverdx.hpp: {gap: mathdx}
  nvcomp.h: {gap: nvcomp}
  nvcomp.hpp: {gap: nvcomp}
  nvcomp/*: {gap: nvcomp}
  nvgraph.h: {gap: nvgraph}
  custatevec.h: {gap: cuquantum}
  cutensornet.h: {gap: cuquantum}
