/* Tensor maps drive the Tensor Memory Accelerator, which AMD GPUs lack. Libraries name them beside
 * their other paths, so they are declared, and making one fails as it does before Hopper. C and
 * C++. */
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdint.h>

#define CU2HIP_TENSOR_MAP_NUM_QWORDS 16

typedef struct __attribute__((aligned(64))) cu2hipTensorMap {
  uint64_t opaque[CU2HIP_TENSOR_MAP_NUM_QWORDS];
} cu2hipTensorMap;

typedef enum cu2hipTensorMapDataType {
  cu2hipTensorMapDataTypeUint8,
  cu2hipTensorMapDataTypeUint16,
  cu2hipTensorMapDataTypeUint32,
  cu2hipTensorMapDataTypeInt32,
  cu2hipTensorMapDataTypeUint64,
  cu2hipTensorMapDataTypeInt64,
  cu2hipTensorMapDataTypeFloat16,
  cu2hipTensorMapDataTypeFloat32,
  cu2hipTensorMapDataTypeFloat64,
  cu2hipTensorMapDataTypeBfloat16,
  cu2hipTensorMapDataTypeFloat32Ftz,
  cu2hipTensorMapDataTypeTfloat32,
  cu2hipTensorMapDataTypeTfloat32Ftz,
  cu2hipTensorMapDataType16u4Align8b,
  cu2hipTensorMapDataType16u4Align16b,
  cu2hipTensorMapDataType16u6Align16b
} cu2hipTensorMapDataType;

typedef enum cu2hipTensorMapInterleave {
  cu2hipTensorMapInterleaveNone,
  cu2hipTensorMapInterleave16b,
  cu2hipTensorMapInterleave32b
} cu2hipTensorMapInterleave;

typedef enum cu2hipTensorMapSwizzle {
  cu2hipTensorMapSwizzleNone,
  cu2hipTensorMapSwizzle32b,
  cu2hipTensorMapSwizzle64b,
  cu2hipTensorMapSwizzle128b,
  cu2hipTensorMapSwizzle128bAtom32b,
  cu2hipTensorMapSwizzle128bAtom32bFlip8b,
  cu2hipTensorMapSwizzle128bAtom64b
} cu2hipTensorMapSwizzle;

typedef enum cu2hipTensorMapL2promotion {
  cu2hipTensorMapL2PromotionNone,
  cu2hipTensorMapL2PromotionL264b,
  cu2hipTensorMapL2PromotionL2128b,
  cu2hipTensorMapL2PromotionL2256b
} cu2hipTensorMapL2promotion;

typedef enum cu2hipTensorMapFloatOOBfill {
  cu2hipTensorMapFloatOobFillNone,
  cu2hipTensorMapFloatOobFillNanRequestZeroFma
} cu2hipTensorMapFloatOOBfill;

typedef enum cu2hipTensorMapIm2ColWideMode {
  cu2hipTensorMapIm2colWideModeW,
  cu2hipTensorMapIm2colWideModeW128
} cu2hipTensorMapIm2ColWideMode;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

static inline hipError_t
cu2hipTensorMapEncodeTiled(cu2hipTensorMap *map, cu2hipTensorMapDataType type, uint32_t rank,
                           void *address, const uint64_t *sizes, const uint64_t *strides,
                           const uint32_t *box, const uint32_t *steps,
                           cu2hipTensorMapInterleave interleave, cu2hipTensorMapSwizzle swizzle,
                           cu2hipTensorMapL2promotion promotion, cu2hipTensorMapFloatOOBfill fill) {
  return hipErrorNotSupported;
}

static inline hipError_t
cu2hipTensorMapEncodeIm2col(cu2hipTensorMap *map, cu2hipTensorMapDataType type, uint32_t rank,
                            void *address, const uint64_t *sizes, const uint64_t *strides,
                            const int *lower, const int *upper, uint32_t channels, uint32_t pixels,
                            const uint32_t *steps, cu2hipTensorMapInterleave interleave,
                            cu2hipTensorMapSwizzle swizzle, cu2hipTensorMapL2promotion promotion,
                            cu2hipTensorMapFloatOOBfill fill) {
  return hipErrorNotSupported;
}

static inline hipError_t cu2hipTensorMapEncodeIm2colWide(
    cu2hipTensorMap *map, cu2hipTensorMapDataType type, uint32_t rank, void *address,
    const uint64_t *sizes, const uint64_t *strides, int lower, int upper, uint32_t channels,
    uint32_t pixels, const uint32_t *steps, cu2hipTensorMapInterleave interleave,
    cu2hipTensorMapIm2ColWideMode mode, cu2hipTensorMapSwizzle swizzle,
    cu2hipTensorMapL2promotion promotion, cu2hipTensorMapFloatOOBfill fill) {
  return hipErrorNotSupported;
}

static inline hipError_t cu2hipTensorMapReplaceAddress(cu2hipTensorMap *map, void *address) {
  return hipErrorNotSupported;
}

#pragma GCC diagnostic pop
