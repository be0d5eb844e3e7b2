format: 1
library: complex
title: CUDA complex numbers
since: "5.0"

headers:
  cuComplex.h: hip/hip_complex.h

macros:
  CU_COMPLEX_H_: {hip: HIP_INCLUDE_HIP_HIP_COMPLEX_H, defined: HIP_INCLUDE_HIP_HIP_COMPLEX_H}

types:
  cuFloatComplex: {hip: hipFloatComplex, is: float2}
  cuDoubleComplex: {hip: hipDoubleComplex, is: double2}
  cuComplex: {hip: hipComplex, is: float2}

functions:
  cuCadd: {hip: hipCadd, returns: cuDoubleComplex}
  cuCaddf: {hip: hipCaddf, returns: cuFloatComplex}
  cuCfma: {hip: hipCfma, returns: cuDoubleComplex}
  cuCfmaf: {hip: hipCfmaf, returns: cuComplex}
  cuCimag: {hip: hipCimag, returns: double}
  cuCimagf: {hip: hipCimagf, returns: float}
  cuCmul: {hip: hipCmul, returns: cuDoubleComplex}
  cuCmulf: {hip: hipCmulf, returns: cuFloatComplex}
  cuComplexDoubleToFloat: {hip: hipComplexDoubleToFloat, returns: cuFloatComplex}
  cuComplexFloatToDouble: {hip: hipComplexFloatToDouble, returns: cuDoubleComplex}
  cuConj: {hip: hipConj, returns: cuDoubleComplex}
  cuConjf: {hip: hipConjf, returns: cuFloatComplex}
  cuCreal: {hip: hipCreal, returns: double}
  cuCrealf: {hip: hipCrealf, returns: float}
  cuCsub: {hip: hipCsub, returns: cuDoubleComplex}
  cuCsubf: {hip: hipCsubf, returns: cuFloatComplex}
  make_cuComplex: {hip: make_hipComplex, returns: cuComplex}
  make_cuDoubleComplex: {hip: make_hipDoubleComplex, returns: cuDoubleComplex}
  make_cuFloatComplex: {hip: make_hipFloatComplex, returns: cuFloatComplex}

  cuCabs: {hip: cu2hip_Cabs, include: cu2hip/complex.h, returns: double}
  cuCabsf: {hip: cu2hip_Cabsf, include: cu2hip/complex.h, returns: float}
  cuCdiv: {hip: cu2hip_Cdiv, include: cu2hip/complex.h, returns: cuDoubleComplex}
  cuCdivf: {hip: cu2hip_Cdivf, include: cu2hip/complex.h, returns: cuFloatComplex}
