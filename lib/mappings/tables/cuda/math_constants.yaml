format: 1
library: math-constants
title: CUDA math constants
since: "5.5"

headers:
  math_constants.h: hip/hip_math_constants.h

# The parser needs only each constant's type, not its value.
macros:
  CUDART_INF_F: {hip: HIP_INF_F, value: "1.0f"}
  CUDART_NAN_F: {hip: HIP_NAN_F, value: "1.0f"}
  CUDART_MIN_DENORM_F: {hip: HIP_MIN_DENORM_F, value: "1.0f"}
  CUDART_MAX_NORMAL_F: {hip: HIP_MAX_NORMAL_F, value: "1.0f"}
  CUDART_NEG_ZERO_F: {hip: HIP_NEG_ZERO_F, value: "1.0f"}
  CUDART_ZERO_F: {hip: HIP_ZERO_F, value: "1.0f"}
  CUDART_ONE_F: {hip: HIP_ONE_F, value: "1.0f"}
  CUDART_SQRT_HALF_F: {hip: HIP_SQRT_HALF_F, value: "1.0f"}
  CUDART_SQRT_HALF_HI_F: {hip: HIP_SQRT_HALF_HI_F, value: "1.0f"}
  CUDART_SQRT_HALF_LO_F: {hip: HIP_SQRT_HALF_LO_F, value: "1.0f"}
  CUDART_SQRT_TWO_F: {hip: HIP_SQRT_TWO_F, value: "1.0f"}
  CUDART_THIRD_F: {hip: HIP_THIRD_F, value: "1.0f"}
  CUDART_PIO4_F: {hip: HIP_PIO4_F, value: "1.0f"}
  CUDART_PIO2_F: {hip: HIP_PIO2_F, value: "1.0f"}
  CUDART_3PIO4_F: {hip: HIP_3PIO4_F, value: "1.0f"}
  CUDART_2_OVER_PI_F: {hip: HIP_2_OVER_PI_F, value: "1.0f"}
  CUDART_SQRT_2_OVER_PI_F: {hip: HIP_SQRT_2_OVER_PI_F, value: "1.0f"}
  CUDART_PI_F: {hip: HIP_PI_F, value: "1.0f"}
  CUDART_L2E_F: {hip: HIP_L2E_F, value: "1.0f"}
  CUDART_L2T_F: {hip: HIP_L2T_F, value: "1.0f"}
  CUDART_LG2_F: {hip: HIP_LG2_F, value: "1.0f"}
  CUDART_LGE_F: {hip: HIP_LGE_F, value: "1.0f"}
  CUDART_LN2_F: {hip: HIP_LN2_F, value: "1.0f"}
  CUDART_LNT_F: {hip: HIP_LNT_F, value: "1.0f"}
  CUDART_LNPI_F: {hip: HIP_LNPI_F, value: "1.0f"}
  CUDART_TWO_TO_M126_F: {hip: HIP_TWO_TO_M126_F, value: "1.0f"}
  CUDART_TWO_TO_126_F: {hip: HIP_TWO_TO_126_F, value: "1.0f"}
  CUDART_NORM_HUGE_F: {hip: HIP_NORM_HUGE_F, value: "1.0f"}
  CUDART_TWO_TO_23_F: {hip: HIP_TWO_TO_23_F, value: "1.0f"}
  CUDART_TWO_TO_24_F: {hip: HIP_TWO_TO_24_F, value: "1.0f"}
  CUDART_TWO_TO_31_F: {hip: HIP_TWO_TO_31_F, value: "1.0f"}
  CUDART_TWO_TO_32_F: {hip: HIP_TWO_TO_32_F, value: "1.0f"}
  CUDART_REMQUO_BITS_F: {hip: HIP_REMQUO_BITS_F, value: "1.0f"}
  CUDART_REMQUO_MASK_F: {hip: HIP_REMQUO_MASK_F, value: "1.0f"}
  CUDART_TRIG_PLOSS_F: {hip: HIP_TRIG_PLOSS_F, value: "1.0f"}
  CUDART_INF: {hip: HIP_INF, value: "1.0"}
  CUDART_NAN: {hip: HIP_NAN, value: "1.0"}
  CUDART_NEG_ZERO: {hip: HIP_NEG_ZERO, value: "1.0"}
  CUDART_MIN_DENORM: {hip: HIP_MIN_DENORM, value: "1.0"}
  CUDART_ZERO: {hip: HIP_ZERO, value: "1.0"}
  CUDART_ONE: {hip: HIP_ONE, value: "1.0"}
  CUDART_SQRT_TWO: {hip: HIP_SQRT_TWO, value: "1.0"}
  CUDART_SQRT_HALF: {hip: HIP_SQRT_HALF, value: "1.0"}
  CUDART_SQRT_HALF_HI: {hip: HIP_SQRT_HALF_HI, value: "1.0"}
  CUDART_SQRT_HALF_LO: {hip: HIP_SQRT_HALF_LO, value: "1.0"}
  CUDART_THIRD: {hip: HIP_THIRD, value: "1.0"}
  CUDART_TWOTHIRD: {hip: HIP_TWOTHIRD, value: "1.0"}
  CUDART_PIO4: {hip: HIP_PIO4, value: "1.0"}
  CUDART_PIO4_HI: {hip: HIP_PIO4_HI, value: "1.0"}
  CUDART_PIO4_LO: {hip: HIP_PIO4_LO, value: "1.0"}
  CUDART_PIO2: {hip: HIP_PIO2, value: "1.0"}
  CUDART_PIO2_HI: {hip: HIP_PIO2_HI, value: "1.0"}
  CUDART_PIO2_LO: {hip: HIP_PIO2_LO, value: "1.0"}
  CUDART_3PIO4: {hip: HIP_3PIO4, value: "1.0"}
  CUDART_2_OVER_PI: {hip: HIP_2_OVER_PI, value: "1.0"}
  CUDART_PI: {hip: HIP_PI, value: "1.0"}
  CUDART_PI_HI: {hip: HIP_PI_HI, value: "1.0"}
  CUDART_PI_LO: {hip: HIP_PI_LO, value: "1.0"}
  CUDART_SQRT_2PI: {hip: HIP_SQRT_2PI, value: "1.0"}
  CUDART_SQRT_2PI_HI: {hip: HIP_SQRT_2PI_HI, value: "1.0"}
  CUDART_SQRT_2PI_LO: {hip: HIP_SQRT_2PI_LO, value: "1.0"}
  CUDART_SQRT_PIO2: {hip: HIP_SQRT_PIO2, value: "1.0"}
  CUDART_SQRT_PIO2_HI: {hip: HIP_SQRT_PIO2_HI, value: "1.0"}
  CUDART_SQRT_PIO2_LO: {hip: HIP_SQRT_PIO2_LO, value: "1.0"}
  CUDART_SQRT_2OPI: {hip: HIP_SQRT_2OPI, value: "1.0"}
  CUDART_L2E: {hip: HIP_L2E, value: "1.0"}
  CUDART_L2E_HI: {hip: HIP_L2E_HI, value: "1.0"}
  CUDART_L2E_LO: {hip: HIP_L2E_LO, value: "1.0"}
  CUDART_L2T: {hip: HIP_L2T, value: "1.0"}
  CUDART_LG2: {hip: HIP_LG2, value: "1.0"}
  CUDART_LG2_HI: {hip: HIP_LG2_HI, value: "1.0"}
  CUDART_LG2_LO: {hip: HIP_LG2_LO, value: "1.0"}
  CUDART_LGE: {hip: HIP_LGE, value: "1.0"}
  CUDART_LGE_HI: {hip: HIP_LGE_HI, value: "1.0"}
  CUDART_LGE_LO: {hip: HIP_LGE_LO, value: "1.0"}
  CUDART_LN2: {hip: HIP_LN2, value: "1.0"}
  CUDART_LN2_HI: {hip: HIP_LN2_HI, value: "1.0"}
  CUDART_LN2_LO: {hip: HIP_LN2_LO, value: "1.0"}
  CUDART_LNT: {hip: HIP_LNT, value: "1.0"}
  CUDART_LNT_HI: {hip: HIP_LNT_HI, value: "1.0"}
  CUDART_LNT_LO: {hip: HIP_LNT_LO, value: "1.0"}
  CUDART_LNPI: {hip: HIP_LNPI, value: "1.0"}
  CUDART_LN2_X_1024: {hip: HIP_LN2_X_1024, value: "1.0"}
  CUDART_LN2_X_1025: {hip: HIP_LN2_X_1025, value: "1.0"}
  CUDART_LN2_X_1075: {hip: HIP_LN2_X_1075, value: "1.0"}
  CUDART_LG2_X_1024: {hip: HIP_LG2_X_1024, value: "1.0"}
  CUDART_LG2_X_1075: {hip: HIP_LG2_X_1075, value: "1.0"}
  CUDART_TWO_TO_23: {hip: HIP_TWO_TO_23, value: "1.0"}
  CUDART_TWO_TO_52: {hip: HIP_TWO_TO_52, value: "1.0"}
  CUDART_TWO_TO_53: {hip: HIP_TWO_TO_53, value: "1.0"}
  CUDART_TWO_TO_54: {hip: HIP_TWO_TO_54, value: "1.0"}
  CUDART_TWO_TO_M54: {hip: HIP_TWO_TO_M54, value: "1.0"}
  CUDART_TWO_TO_M1022: {hip: HIP_TWO_TO_M1022, value: "1.0"}
  CUDART_TRIG_PLOSS: {hip: HIP_TRIG_PLOSS, value: "1.0"}
  CUDART_DBL2INT_CVT: {hip: HIP_DBL2INT_CVT, value: "1.0"}
