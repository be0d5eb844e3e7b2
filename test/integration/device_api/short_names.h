// The types as functions.txt names them.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
typedef signed char schar;
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;
typedef long long ll;
typedef unsigned long long ull;
typedef __half_raw half_raw;
typedef __half2_raw half2_raw;
typedef __nv_bfloat16 bf16;
typedef __nv_bfloat162 bf162;
typedef __nv_bfloat16_raw bf16_raw;
typedef __nv_bfloat162_raw bf162_raw;
struct alignas(16) Wide {
  ull low, high;
};
