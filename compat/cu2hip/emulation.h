/* The settings with which NVIDIA's libraries emulate floating point in narrower types. AMD's
 * compute in the stated precision, so these only have to exist. For C and C++. */
#pragma once

typedef enum cu2hipEmulationStrategy {
  CU2HIP_EMULATION_STRATEGY_DEFAULT,
  CU2HIP_EMULATION_STRATEGY_PERFORMANT,
  CU2HIP_EMULATION_STRATEGY_EAGER
} cu2hipEmulationStrategy;

typedef enum cu2hipEmulationMantissaControl {
  CU2HIP_EMULATION_MANTISSA_CONTROL_DYNAMIC,
  CU2HIP_EMULATION_MANTISSA_CONTROL_FIXED
} cu2hipEmulationMantissaControl;

typedef enum cu2hipEmulationSpecialValuesSupport {
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xFFFF
} cu2hipEmulationSpecialValuesSupport;
