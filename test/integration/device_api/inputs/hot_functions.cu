// Each kernel is `baseline` with one operation more. instruction_counts_test.cpp has their limits.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#define KERNEL(name, T, value) \
  extern "C" __global__ void name(T *p, const T *q) { T a = q[threadIdx.x], b = q[threadIdx.x + 64], c = q[threadIdx.x + 128]; p[threadIdx.x] = value; }
KERNEL(baseline, int, a ^ b ^ c)
KERNEL(dot4, int, __dp4a(a, b, c))
KERNEL(permute_constant, unsigned, __byte_perm(a, b, 0x5140) ^ c)
KERNEL(permute, unsigned, __byte_perm(a, b, c))
KERNEL(subtract_bytes, unsigned, __vsubss4(a, b) ^ c)
KERNEL(warp_sum, int, __reduce_add_sync(0xffffffff, a ^ b ^ c))
KERNEL(shuffle_neighbour, int, __shfl_xor_sync(0xffffffff, a ^ b ^ c, 1))
KERNEL(round_to_int, float, __int_as_float(__float2int_rn(a) ^ __float_as_int(b) ^ __float_as_int(c)))
KERNEL(fma_towards_zero, float, __fmaf_rz(a, b, c))
KERNEL(half_max, __half2, __hmax2(__hmax2(a, b), c))
KERNEL(bf16_fma, __nv_bfloat162, __hfma2(a, b, c))
KERNEL(to_fp8, float, __int_as_float(__nv_cvt_float2_to_fp8x2(make_float2(a, b), __NV_SATFINITE, __NV_E4M3) ^ __float_as_int(c)))
#include <mma.h>
extern "C" __global__ void with_wmma(const half *a, const half *b, float *c, int k) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> fa;
  fragment<matrix_b, 16, 16, 16, half, col_major> fb;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0.f);
#pragma unroll 1
  for (int i = 0; i < k; i += 16) {
    load_matrix_sync(fa, a + i, k);
    load_matrix_sync(fb, b + i, k);
    mma_sync(sum, fa, fb, sum);
  }
  store_matrix_sync(c, sum, 16, mem_row_major);
}
extern "C" __global__ void with_mma(const uint4 *a, const uint2 *b, float4 *c, int k) {
  float4 d = {0, 0, 0, 0};
#pragma unroll 1
  for (int i = 0; i < k; ++i) {
    uint4 x = a[i * 32 + threadIdx.x];
    uint2 y = b[i * 32 + threadIdx.x];
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+f"(d.x), "+f"(d.y), "+f"(d.z), "+f"(d.w)
        : "r"(x.x), "r"(x.y), "r"(x.z), "r"(x.w), "r"(y.x), "r"(y.y));
  }
  c[threadIdx.x] = d;
}
