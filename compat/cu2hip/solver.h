/* hipSOLVER in the shape of cuSOLVER's headers, which also declare all of cuBLAS. For C and C++. */
#pragma once

#include "blas.h"

#include <hipsolver/hipsolver.h>
#include <stdio.h>

/* Only functions that hipSOLVER lacks take these, but shared helper code names them. */
typedef enum cu2hipsolverPrecType_t {
  CU2HIP_SOLVER_R_8I = 1201,
  CU2HIP_SOLVER_R_8U,
  CU2HIP_SOLVER_R_64F,
  CU2HIP_SOLVER_R_32F,
  CU2HIP_SOLVER_R_16F,
  CU2HIP_SOLVER_R_16BF,
  CU2HIP_SOLVER_R_TF32,
  CU2HIP_SOLVER_R_AP,
  CU2HIP_SOLVER_C_8I = 1211,
  CU2HIP_SOLVER_C_8U,
  CU2HIP_SOLVER_C_64F,
  CU2HIP_SOLVER_C_32F,
  CU2HIP_SOLVER_C_16F,
  CU2HIP_SOLVER_C_16BF,
  CU2HIP_SOLVER_C_TF32,
  CU2HIP_SOLVER_C_AP,
} cu2hipsolverPrecType_t;

typedef enum cu2hipsolverIRSRefinement_t {
  CU2HIP_SOLVER_IRS_REFINE_NOT_SET = 1100,
  CU2HIP_SOLVER_IRS_REFINE_NONE,
  CU2HIP_SOLVER_IRS_REFINE_CLASSICAL,
  CU2HIP_SOLVER_IRS_REFINE_CLASSICAL_GMRES,
  CU2HIP_SOLVER_IRS_REFINE_GMRES,
  CU2HIP_SOLVER_IRS_REFINE_GMRES_GMRES,
  CU2HIP_SOLVER_IRS_REFINE_GMRES_NOPCOND,
  CU2HIP_SOLVER_PREC_DD = 1150,
  CU2HIP_SOLVER_PREC_SS,
  CU2HIP_SOLVER_PREC_SHT,
} cu2hipsolverIRSRefinement_t;
