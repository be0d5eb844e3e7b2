/* Generated from lib/targets/targets.yaml; do not edit. What a chip can do: each macro is for the
 * target of device code, and each function takes a device's gcnArchName. */
#pragma once

#include <stddef.h>

/* Whether `list`, of ids that each end in a space, has the chip. Its features do not count. */
static inline int cu2hipDetailIsAmong(const char *chip, const char *list) {
  while (*list) {
    size_t same = 0;
    while (list[same] != ' ' && list[same] == chip[same])
      ++same;
    if (list[same] == ' ' && (!chip[same] || chip[same] == ':'))
      return 1;
    while (*list++ != ' ')
      continue;
  }
  return 0;
}

/* Whether the target has one of Clang's builtins. SPIR-V claims them all. */
#ifdef __has_builtin
#define CU2HIP_CHIP_HAS(name) (CU2HIP_CHIP_GENERATION && __has_builtin(__builtin_amdgcn_##name))
#else
#define CU2HIP_CHIP_HAS(name) 0
#endif

/* clang-format off */

#if defined(__gfx950__)
#define CU2HIP_CHIP_SHARED_KIB 160
#else
#define CU2HIP_CHIP_SHARED_KIB 64
#endif
static inline int cu2hipChipSharedKib(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx950 "))
    return 160;
  return 64;
}

#if defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_HAS_TEXTURES 0
#else
#define CU2HIP_CHIP_HAS_TEXTURES 1
#endif
static inline int cu2hipChipHasTextures(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx942 gfx950 gfx9-4-generic "))
    return 0;
  return 1;
}

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_FILTERS_TEXTURES 0
#else
#define CU2HIP_CHIP_FILTERS_TEXTURES 1
#endif
static inline int cu2hipChipFiltersTextures(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx90a gfx942 gfx950 gfx9-4-generic "))
    return 0;
  return 1;
}

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_DOUBLE_RATIO 1
#elif defined(__gfx906__) || defined(__gfx908__)
#define CU2HIP_CHIP_DOUBLE_RATIO 2
#elif defined(__gfx803__) || defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx909__) || defined(__gfx90c__) || defined(__gfx1010__) || defined(__gfx1011__) || defined(__gfx1012__) || defined(__gfx1013__) || defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) || defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) || defined(__gfx1036__) || defined(__gfx9_generic__) || defined(__gfx10_1_generic__) || defined(__gfx10_3_generic__)
#define CU2HIP_CHIP_DOUBLE_RATIO 16
#else
#define CU2HIP_CHIP_DOUBLE_RATIO 32
#endif
static inline int cu2hipChipDoubleRatio(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx90a gfx942 gfx950 gfx9-4-generic "))
    return 1;
  if (cu2hipDetailIsAmong(chip, "gfx906 gfx908 "))
    return 2;
  if (cu2hipDetailIsAmong(chip, "gfx803 gfx900 gfx902 gfx904 gfx909 gfx90c gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic "))
    return 16;
  return 32;
}

#if defined(__gfx942__) || defined(__gfx950__) || defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx1250__) || defined(__gfx9_4_generic__) || defined(__gfx12_generic__)
#define CU2HIP_CHIP_ATOMICS_REACH_HOST 1
#else
#define CU2HIP_CHIP_ATOMICS_REACH_HOST 0
#endif
static inline int cu2hipChipAtomicsReachHost(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx942 gfx950 gfx1200 gfx1201 gfx1250 gfx9-4-generic gfx12-generic "))
    return 1;
  return 0;
}

#if defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx906__) || defined(__gfx909__) || defined(__gfx90c__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx9_generic__)
#define CU2HIP_CHIP_WALL_CLOCK_MHZ 25
#else
#define CU2HIP_CHIP_WALL_CLOCK_MHZ 100
#endif
static inline int cu2hipChipWallClockMhz(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c gfx908 gfx90a gfx9-generic "))
    return 25;
  return 100;
}

#if defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) || defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) || defined(__gfx1152__) || defined(__gfx1153__) || defined(__gfx11_generic__)
#define CU2HIP_CHIP_CLOCK_BITS 20
#else
#define CU2HIP_CHIP_CLOCK_BITS 64
#endif
static inline int cu2hipChipClockBits(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx11-generic "))
    return 20;
  return 64;
}

#if defined(__gfx803__)
#define CU2HIP_CHIP_GENERATION 8
#elif defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx906__) || defined(__gfx909__) || defined(__gfx90c__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_generic__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_GENERATION 9
#elif defined(__gfx1010__) || defined(__gfx1011__) || defined(__gfx1012__) || defined(__gfx1013__) || defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) || defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) || defined(__gfx1036__) || defined(__gfx10_1_generic__) || defined(__gfx10_3_generic__)
#define CU2HIP_CHIP_GENERATION 10
#elif defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) || defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) || defined(__gfx1152__) || defined(__gfx1153__) || defined(__gfx11_generic__)
#define CU2HIP_CHIP_GENERATION 11
#elif defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define CU2HIP_CHIP_GENERATION 12
#else
#define CU2HIP_CHIP_GENERATION 0
#endif
static inline int cu2hipChipGeneration(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx803 "))
    return 8;
  if (cu2hipDetailIsAmong(chip, "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c gfx908 gfx90a gfx942 gfx950 gfx9-generic gfx9-4-generic "))
    return 9;
  if (cu2hipDetailIsAmong(chip, "gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-1-generic gfx10-3-generic "))
    return 10;
  if (cu2hipDetailIsAmong(chip, "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx11-generic "))
    return 11;
  if (cu2hipDetailIsAmong(chip, "gfx1200 gfx1201 gfx12-generic "))
    return 12;
  return 0;
}

#if defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) || defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) || defined(__gfx1152__) || defined(__gfx1153__) || defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx9_4_generic__) || defined(__gfx11_generic__) || defined(__gfx12_generic__)
#define CU2HIP_CHIP_HAS_MATRIX_CORES 1
#else
#define CU2HIP_CHIP_HAS_MATRIX_CORES 0
#endif
static inline int cu2hipChipHasMatrixCores(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx908 gfx90a gfx942 gfx950 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201 gfx9-4-generic gfx11-generic gfx12-generic "))
    return 1;
  return 0;
}

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_HAS_WIDE_MFMA 1
#else
#define CU2HIP_CHIP_HAS_WIDE_MFMA 0
#endif
static inline int cu2hipChipHasWideMfma(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx90a gfx942 gfx950 gfx9-4-generic "))
    return 1;
  return 0;
}

#if defined(__gfx90a__)
#define CU2HIP_CHIP_KEEPS_MATRIX_SUBNORMALS 0
#else
#define CU2HIP_CHIP_KEEPS_MATRIX_SUBNORMALS 1
#endif
static inline int cu2hipChipKeepsMatrixSubnormals(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx90a "))
    return 0;
  return 1;
}

#if defined(__gfx950__) || defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define CU2HIP_CHIP_HAS_OCP_FP8 1
#else
#define CU2HIP_CHIP_HAS_OCP_FP8 0
#endif
static inline int cu2hipChipHasOcpFp8(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx950 gfx1200 gfx1201 gfx12-generic "))
    return 1;
  return 0;
}

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define CU2HIP_CHIP_MOST_WAVES 8
#elif defined(__gfx803__) || defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx906__) || defined(__gfx909__) || defined(__gfx90c__) || defined(__gfx908__) || defined(__gfx9_generic__)
#define CU2HIP_CHIP_MOST_WAVES 10
#elif defined(__gfx1010__) || defined(__gfx1011__) || defined(__gfx1012__) || defined(__gfx1013__) || defined(__gfx10_1_generic__)
#define CU2HIP_CHIP_MOST_WAVES 20
#else
#define CU2HIP_CHIP_MOST_WAVES 16
#endif
static inline int cu2hipChipMostWaves(const char *chip) {
  if (cu2hipDetailIsAmong(chip, "gfx90a gfx942 gfx950 gfx9-4-generic "))
    return 8;
  if (cu2hipDetailIsAmong(chip, "gfx803 gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c gfx908 gfx9-generic "))
    return 10;
  if (cu2hipDetailIsAmong(chip, "gfx1010 gfx1011 gfx1012 gfx1013 gfx10-1-generic "))
    return 20;
  return 16;
}
