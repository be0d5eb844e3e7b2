# The intrinsics and atomic functions that nvcc declares in every .cu file, less those for warps.
format: 1
library: device
title: CUDA device functions
implicit: true
since: "6.0"

gaps:
  clusters:
    why: AMD GPUs have no thread block clusters.
    instead: Exchange data through global memory, with a cooperative launch or a second kernel.
  constant:
    why: AMD GPUs keep constants and kernel parameters in global memory, so an address does not tell.
    instead: Pass what kind of memory it is along with the pointer.
  counters:
    why: These are the performance counters of NVIDIA's GPUs.
    instead: Remove the call, and measure with rocprofv3.
  deprecated:
    why: CUDA has deprecated this spelling, and HIP never had it.
    instead: Use the intrinsic that starts with two underscores, such as __dadd_rz or __syncthreads_count.
  named-barriers:
    why: A block has one barrier on AMD GPUs, and all its threads take part.
    instead: Use __syncthreads(), or let the groups wait on counters in shared memory.

functions:
  __brev: {hip: __brev, returns: unsigned}
  __brevll: {hip: __brevll, returns: unsigned long long}
  __byte_perm: {hip: __byte_perm, returns: unsigned, include: cu2hip/intrinsics.h}
  __clz: __clz
  __clzll: __clzll
  __cosf: {hip: __cosf, returns: float}
  __ddiv_rn: {hip: __ddiv_rn, returns: double}
  __double2float_rd: {hip: __double2float_rd, returns: float, include: cu2hip/rounding.h}
  __double2float_rn: {hip: __double2float_rn, returns: float}
  __double2float_ru: {hip: __double2float_ru, returns: float, include: cu2hip/rounding.h}
  __double2float_rz: {hip: __double2float_rz, returns: float, include: cu2hip/rounding.h}
  __double2hiint: __double2hiint
  __double2loint: __double2loint
  __double_as_longlong: {hip: __double_as_longlong, returns: long long}
  __drcp_rn: {hip: __drcp_rn, returns: double}
  __dsqrt_rn: {hip: __dsqrt_rn, returns: double}
  __exp10f: {hip: __exp10f, returns: float}
  __expf: {hip: __expf, returns: float}
  __fdividef: {hip: __fdividef, returns: float}
  __ffs: {hip: __ffs, declare: none}
  __ffsll: {hip: __ffsll, declare: none}
  __float_as_int: __float_as_int
  __float_as_uint: {hip: __float_as_uint, returns: unsigned}
  __fma_rn: {hip: __fma_rn, returns: double}
  __fmaf_rn: {hip: __fmaf_rn, returns: float}
  __funnelshift_l: {hip: __funnelshift_l, returns: unsigned}
  __funnelshift_lc: {hip: __funnelshift_lc, returns: unsigned}
  __funnelshift_r: {hip: __funnelshift_r, returns: unsigned}
  __funnelshift_rc: {hip: __funnelshift_rc, returns: unsigned}
  __hadd: {hip: __hadd, declare: none}
  __hiloint2double: {hip: __hiloint2double, returns: double}
  __int2double_rn: {hip: __int2double_rn, returns: double}
  __int2float_rd: {hip: __int2float_rd, returns: float, include: cu2hip/rounding.h}
  __int2float_rn: {hip: __int2float_rn, returns: float}
  __int2float_ru: {hip: __int2float_ru, returns: float, include: cu2hip/rounding.h}
  __int2float_rz: {hip: __int2float_rz, returns: float, include: cu2hip/rounding.h}
  __int_as_float: {hip: __int_as_float, returns: float}
  __ldg: {hip: __ldg, declare: none}
  __ll2double_rd: {hip: __ll2double_rd, returns: double}
  __ll2double_rn: {hip: __ll2double_rn, returns: double}
  __ll2double_ru: {hip: __ll2double_ru, returns: double}
  __ll2double_rz: {hip: __ll2double_rz, returns: double}
  __ll2float_rd: {hip: __ll2float_rd, returns: float}
  __ll2float_rn: {hip: __ll2float_rn, returns: float}
  __ll2float_ru: {hip: __ll2float_ru, returns: float}
  __ll2float_rz: {hip: __ll2float_rz, returns: float}
  __log10f: {hip: __log10f, returns: float}
  __log2f: {hip: __log2f, returns: float}
  __logf: {hip: __logf, returns: float}
  __longlong_as_double: {hip: __longlong_as_double, returns: double}
  __mul24: __mul24
  __mul64hi: {hip: __mul64hi, returns: long long}
  __mulhi: __mulhi
  # HIP's results are unsigned, so that differences of counts wrap.
  __popc:
    hip: __popc
    calls: [{arity: 1, becomes: "__builtin_popcount($1)"}]
  __popcll:
    hip: __popcll
    calls: [{arity: 1, becomes: "__builtin_popcountll($1)"}]
  __powf: {hip: __powf, returns: float, include: cu2hip/intrinsics.h}
  __rhadd: __rhadd
  __sad: {hip: __sad, returns: unsigned}
  __sincosf: {hip: __sincosf, returns: void}
  __sinf: {hip: __sinf, returns: float}
  __syncthreads: {hip: __syncthreads, returns: void}
  __syncthreads_and: __syncthreads_and
  __syncthreads_count: __syncthreads_count
  __syncthreads_or: __syncthreads_or
  __tanf: {hip: __tanf, returns: float}
  __threadfence: {hip: __threadfence, returns: void}
  __threadfence_block: {hip: __threadfence_block, returns: void}
  __threadfence_system: {hip: __threadfence_system, returns: void}
  __uhadd: {hip: __uhadd, returns: unsigned}
  __uint2double_rn: {hip: __uint2double_rn, returns: double}
  __uint2float_rd: {hip: __uint2float_rd, returns: float, include: cu2hip/rounding.h}
  __uint2float_rn: {hip: __uint2float_rn, returns: float}
  __uint2float_ru: {hip: __uint2float_ru, returns: float, include: cu2hip/rounding.h}
  __uint2float_rz: {hip: __uint2float_rz, returns: float, include: cu2hip/rounding.h}
  __uint_as_float: {hip: __uint_as_float, returns: float}
  __ull2double_rd: {hip: __ull2double_rd, returns: double}
  __ull2double_rn: {hip: __ull2double_rn, returns: double}
  __ull2double_ru: {hip: __ull2double_ru, returns: double}
  __ull2double_rz: {hip: __ull2double_rz, returns: double}
  __ull2float_rd: {hip: __ull2float_rd, returns: float}
  __ull2float_rn: {hip: __ull2float_rn, returns: float}
  __ull2float_ru: {hip: __ull2float_ru, returns: float}
  __ull2float_rz: {hip: __ull2float_rz, returns: float}
  __umul64hi: {hip: __umul64hi, returns: unsigned long long}
  __umulhi: {hip: __umulhi, returns: unsigned}
  __urhadd: {hip: __urhadd, returns: unsigned}
  __usad: {hip: __usad, returns: unsigned}
  atomicAdd: {hip: atomicAdd, declare: none}
  atomicAdd_system: {hip: atomicAdd_system, declare: none}
  atomicAnd: {hip: atomicAnd, include: cu2hip/atomics.h, declare: none}
  atomicAnd_system: {hip: atomicAnd_system, include: cu2hip/atomics.h, declare: none}
  atomicCAS: {hip: atomicCAS, declare: none}
  atomicCAS_system: {hip: atomicCAS_system, declare: none}
  atomicDec: {hip: atomicDec, include: cu2hip/atomics.h, declare: none}
  atomicExch: {hip: atomicExch, declare: none}
  atomicExch_system: {hip: atomicExch_system, declare: none}
  atomicInc: {hip: atomicInc, include: cu2hip/atomics.h, declare: none}
  atomicMax: {hip: atomicMax, include: cu2hip/atomics.h, declare: none}
  atomicMax_system: {hip: atomicMax_system, include: cu2hip/atomics.h, declare: none}
  atomicMin: {hip: atomicMin, include: cu2hip/atomics.h, declare: none}
  atomicMin_system: {hip: atomicMin_system, include: cu2hip/atomics.h, declare: none}
  atomicOr: {hip: atomicOr, include: cu2hip/atomics.h, declare: none}
  atomicOr_system: {hip: atomicOr_system, include: cu2hip/atomics.h, declare: none}
  atomicSub: {hip: atomicSub, declare: none}
  atomicSub_system: {hip: atomicSub_system, declare: none}
  atomicXor: {hip: atomicXor, include: cu2hip/atomics.h, declare: none}
  atomicXor_system: {hip: atomicXor_system, include: cu2hip/atomics.h, declare: none}
  clock64:
    hip: clock64
    include: cu2hip/clock.h
    note: It counts the cycles of another GPU, so timings change.
    returns: long long
  fdividef: {hip: fdividef, returns: float}

  __cvta_constant_to_generic: {hip: __cvta_constant_to_generic, include: cu2hip/address_spaces.h, returns: "void *"}
  __cvta_generic_to_constant: {hip: __cvta_generic_to_constant, include: cu2hip/address_spaces.h, returns: size_t}
  __cvta_generic_to_global: {hip: __cvta_generic_to_global, include: cu2hip/address_spaces.h, returns: size_t}
  __cvta_generic_to_grid_constant: {hip: __cvta_generic_to_grid_constant, include: cu2hip/address_spaces.h, returns: size_t}
  __cvta_generic_to_local: {hip: __cvta_generic_to_local, include: cu2hip/address_spaces.h, returns: size_t}
  __cvta_generic_to_shared: {hip: __cvta_generic_to_shared, include: cu2hip/address_spaces.h, returns: size_t}
  __cvta_global_to_generic: {hip: __cvta_global_to_generic, include: cu2hip/address_spaces.h, returns: "void *"}
  __cvta_grid_constant_to_generic: {hip: __cvta_grid_constant_to_generic, include: cu2hip/address_spaces.h, returns: "void *"}
  __cvta_local_to_generic: {hip: __cvta_local_to_generic, include: cu2hip/address_spaces.h, returns: "void *"}
  __cvta_shared_to_generic: {hip: __cvta_shared_to_generic, include: cu2hip/address_spaces.h, returns: "void *"}
  __isCtaShared: {hip: __isCtaShared, include: cu2hip/address_spaces.h, returns: unsigned}
  __isGlobal:
    hip: __isGlobal
    include: cu2hip/address_spaces.h
    differs: It is also true of __constant__ variables and kernel parameters, which AMD GPUs keep in global memory.
    returns: unsigned
  __isLocal: {hip: __isLocal, include: cu2hip/address_spaces.h, returns: unsigned}
  __isShared: {hip: __isShared, include: cu2hip/address_spaces.h, returns: unsigned}

  atomicAdd_block: {hip: atomicAdd_block, include: cu2hip/atomics.h, declare: none}
  atomicAnd_block: {hip: atomicAnd_block, include: cu2hip/atomics.h, declare: none}
  atomicCAS_block: {hip: atomicCAS_block, include: cu2hip/atomics.h, declare: none}
  atomicDec_block: {hip: atomicDec_block, include: cu2hip/atomics.h, declare: none}
  atomicDec_system: {hip: atomicDec_system, include: cu2hip/atomics.h, declare: none}
  atomicExch_block: {hip: atomicExch_block, include: cu2hip/atomics.h, declare: none}
  atomicInc_block: {hip: atomicInc_block, include: cu2hip/atomics.h, declare: none}
  atomicInc_system: {hip: atomicInc_system, include: cu2hip/atomics.h, declare: none}
  atomicMax_block: {hip: atomicMax_block, include: cu2hip/atomics.h, declare: none}
  atomicMin_block: {hip: atomicMin_block, include: cu2hip/atomics.h, declare: none}
  atomicOr_block: {hip: atomicOr_block, include: cu2hip/atomics.h, declare: none}
  atomicSub_block: {hip: atomicSub_block, include: cu2hip/atomics.h, declare: none}
  atomicXor_block: {hip: atomicXor_block, include: cu2hip/atomics.h, declare: none}

  __ldca: {hip: __ldca, include: cu2hip/cache_hints.h, declare: none}
  __ldcg: {hip: cu2hip_ldcg, include: cu2hip/cache_hints.h, declare: none}
  __ldcs: {hip: __ldcs, include: cu2hip/cache_hints.h, declare: none}
  __ldcv: {hip: __ldcv, include: cu2hip/cache_hints.h, declare: none}
  __ldlu: {hip: __ldlu, include: cu2hip/cache_hints.h, declare: none}
  __stcg: {hip: __stcg, include: cu2hip/cache_hints.h, declare: none}
  __stcs: {hip: __stcs, include: cu2hip/cache_hints.h, declare: none}
  __stwb: {hip: __stwb, include: cu2hip/cache_hints.h, declare: none}
  __stwt: {hip: __stwt, include: cu2hip/cache_hints.h, declare: none}

  __viaddmax_s16x2: {hip: __viaddmax_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmax_s16x2_relu: {hip: __viaddmax_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmax_s32: {hip: __viaddmax_s32, include: cu2hip/dpx.h}
  __viaddmax_s32_relu: {hip: __viaddmax_s32_relu, include: cu2hip/dpx.h}
  __viaddmax_u16x2: {hip: __viaddmax_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmax_u32: {hip: __viaddmax_u32, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmin_s16x2: {hip: __viaddmin_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmin_s16x2_relu: {hip: __viaddmin_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmin_s32: {hip: __viaddmin_s32, include: cu2hip/dpx.h}
  __viaddmin_s32_relu: {hip: __viaddmin_s32_relu, include: cu2hip/dpx.h}
  __viaddmin_u16x2: {hip: __viaddmin_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __viaddmin_u32: {hip: __viaddmin_u32, include: cu2hip/dpx.h, returns: unsigned}
  __vibmax_s16x2: {hip: __vibmax_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vibmax_s32: {hip: __vibmax_s32, include: cu2hip/dpx.h}
  __vibmax_u16x2: {hip: __vibmax_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vibmax_u32: {hip: __vibmax_u32, include: cu2hip/dpx.h, returns: unsigned}
  __vibmin_s16x2: {hip: __vibmin_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vibmin_s32: {hip: __vibmin_s32, include: cu2hip/dpx.h}
  __vibmin_u16x2: {hip: __vibmin_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vibmin_u32: {hip: __vibmin_u32, include: cu2hip/dpx.h, returns: unsigned}
  __vimax3_s16x2: {hip: __vimax3_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vimax3_s16x2_relu: {hip: __vimax3_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __vimax3_s32: {hip: __vimax3_s32, include: cu2hip/dpx.h}
  __vimax3_s32_relu: {hip: __vimax3_s32_relu, include: cu2hip/dpx.h}
  __vimax3_u16x2: {hip: __vimax3_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vimax3_u32: {hip: __vimax3_u32, include: cu2hip/dpx.h, returns: unsigned}
  __vimax_s16x2_relu: {hip: __vimax_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __vimax_s32_relu: {hip: __vimax_s32_relu, include: cu2hip/dpx.h}
  __vimin3_s16x2: {hip: __vimin3_s16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vimin3_s16x2_relu: {hip: __vimin3_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __vimin3_s32: {hip: __vimin3_s32, include: cu2hip/dpx.h}
  __vimin3_s32_relu: {hip: __vimin3_s32_relu, include: cu2hip/dpx.h}
  __vimin3_u16x2: {hip: __vimin3_u16x2, include: cu2hip/dpx.h, returns: unsigned}
  __vimin3_u32: {hip: __vimin3_u32, include: cu2hip/dpx.h, returns: unsigned}
  __vimin_s16x2_relu: {hip: __vimin_s16x2_relu, include: cu2hip/dpx.h, returns: unsigned}
  __vimin_s32_relu: {hip: __vimin_s32_relu, include: cu2hip/dpx.h}

  __brkpt: {hip: __brkpt, include: cu2hip/intrinsics.h, returns: void}
  __fns: {hip: cu2hip_fns, include: cu2hip/intrinsics.h, returns: unsigned}
  __nanosleep: {hip: __nanosleep, include: cu2hip/intrinsics.h, returns: void}
  __nv_bswap16: {hip: __nv_bswap16, include: cu2hip/intrinsics.h, returns: unsigned short}
  __nv_bswap32: {hip: __nv_bswap32, include: cu2hip/intrinsics.h, returns: unsigned}
  __nv_bswap64: {hip: __nv_bswap64, include: cu2hip/intrinsics.h, returns: unsigned long long}
  __trap: {hip: __trap, include: cu2hip/intrinsics.h, returns: void}
  __umul24: {hip: cu2hip_umul24, include: cu2hip/intrinsics.h, returns: unsigned}

  __dadd_rd: {hip: __dadd_rd, include: cu2hip/rounding.h, returns: double}
  __dadd_rn: {hip: cu2hip_dadd_rn, include: cu2hip/rounding.h, returns: double}
  __dadd_ru: {hip: __dadd_ru, include: cu2hip/rounding.h, returns: double}
  __dadd_rz: {hip: __dadd_rz, include: cu2hip/rounding.h, returns: double}
  __ddiv_rd: {hip: __ddiv_rd, include: cu2hip/rounding.h, returns: double}
  __ddiv_ru: {hip: __ddiv_ru, include: cu2hip/rounding.h, returns: double}
  __ddiv_rz: {hip: __ddiv_rz, include: cu2hip/rounding.h, returns: double}
  __dmul_rd: {hip: __dmul_rd, include: cu2hip/rounding.h, returns: double}
  __dmul_rn: {hip: cu2hip_dmul_rn, include: cu2hip/rounding.h, returns: double}
  __dmul_ru: {hip: __dmul_ru, include: cu2hip/rounding.h, returns: double}
  __dmul_rz: {hip: __dmul_rz, include: cu2hip/rounding.h, returns: double}
  __drcp_rd: {hip: __drcp_rd, include: cu2hip/rounding.h, returns: double}
  __drcp_ru: {hip: __drcp_ru, include: cu2hip/rounding.h, returns: double}
  __drcp_rz: {hip: __drcp_rz, include: cu2hip/rounding.h, returns: double}
  __dsqrt_rd: {hip: __dsqrt_rd, include: cu2hip/rounding.h, returns: double}
  __dsqrt_ru: {hip: __dsqrt_ru, include: cu2hip/rounding.h, returns: double}
  __dsqrt_rz: {hip: __dsqrt_rz, include: cu2hip/rounding.h, returns: double}
  __dsub_rd: {hip: __dsub_rd, include: cu2hip/rounding.h, returns: double}
  __dsub_rn: {hip: cu2hip_dsub_rn, include: cu2hip/rounding.h, returns: double}
  __dsub_ru: {hip: __dsub_ru, include: cu2hip/rounding.h, returns: double}
  __dsub_rz: {hip: __dsub_rz, include: cu2hip/rounding.h, returns: double}
  __fadd2_rd: {hip: __fadd2_rd, include: cu2hip/rounding.h, returns: float2}
  __fadd2_rn: {hip: __fadd2_rn, include: cu2hip/rounding.h, returns: float2}
  __fadd2_ru: {hip: __fadd2_ru, include: cu2hip/rounding.h, returns: float2}
  __fadd2_rz: {hip: __fadd2_rz, include: cu2hip/rounding.h, returns: float2}
  __fadd_rd: {hip: __fadd_rd, include: cu2hip/rounding.h, returns: float}
  __fadd_rn: {hip: cu2hip_fadd_rn, include: cu2hip/rounding.h, returns: float}
  __fadd_ru: {hip: __fadd_ru, include: cu2hip/rounding.h, returns: float}
  __fadd_rz: {hip: __fadd_rz, include: cu2hip/rounding.h, returns: float}
  __fdiv_rd: {hip: __fdiv_rd, include: cu2hip/rounding.h, returns: float}
  __fdiv_rn: {hip: cu2hip_fdiv_rn, include: cu2hip/rounding.h, returns: float}
  __fdiv_ru: {hip: __fdiv_ru, include: cu2hip/rounding.h, returns: float}
  __fdiv_rz: {hip: __fdiv_rz, include: cu2hip/rounding.h, returns: float}
  __ffma2_rd: {hip: __ffma2_rd, include: cu2hip/rounding.h, returns: float2}
  __ffma2_rn: {hip: __ffma2_rn, include: cu2hip/rounding.h, returns: float2}
  __ffma2_ru: {hip: __ffma2_ru, include: cu2hip/rounding.h, returns: float2}
  __ffma2_rz: {hip: __ffma2_rz, include: cu2hip/rounding.h, returns: float2}
  __fma_rd: {hip: __fma_rd, include: cu2hip/rounding.h, returns: double}
  __fma_ru: {hip: __fma_ru, include: cu2hip/rounding.h, returns: double}
  __fma_rz: {hip: __fma_rz, include: cu2hip/rounding.h, returns: double}
  __fmaf_ieee_rd: {hip: __fmaf_ieee_rd, include: cu2hip/rounding.h, returns: float}
  __fmaf_ieee_rn: {hip: __fmaf_ieee_rn, include: cu2hip/rounding.h, returns: float}
  __fmaf_ieee_ru: {hip: __fmaf_ieee_ru, include: cu2hip/rounding.h, returns: float}
  __fmaf_ieee_rz: {hip: __fmaf_ieee_rz, include: cu2hip/rounding.h, returns: float}
  __fmaf_rd: {hip: __fmaf_rd, include: cu2hip/rounding.h, returns: float}
  __fmaf_ru: {hip: __fmaf_ru, include: cu2hip/rounding.h, returns: float}
  __fmaf_rz: {hip: __fmaf_rz, include: cu2hip/rounding.h, returns: float}
  __fmul2_rd: {hip: __fmul2_rd, include: cu2hip/rounding.h, returns: float2}
  __fmul2_rn: {hip: __fmul2_rn, include: cu2hip/rounding.h, returns: float2}
  __fmul2_ru: {hip: __fmul2_ru, include: cu2hip/rounding.h, returns: float2}
  __fmul2_rz: {hip: __fmul2_rz, include: cu2hip/rounding.h, returns: float2}
  __fmul_rd: {hip: __fmul_rd, include: cu2hip/rounding.h, returns: float}
  __fmul_rn: {hip: cu2hip_fmul_rn, include: cu2hip/rounding.h, returns: float}
  __fmul_ru: {hip: __fmul_ru, include: cu2hip/rounding.h, returns: float}
  __fmul_rz: {hip: __fmul_rz, include: cu2hip/rounding.h, returns: float}
  __frcp_rd: {hip: __frcp_rd, include: cu2hip/rounding.h, returns: float}
  __frcp_rn: {hip: cu2hip_frcp_rn, include: cu2hip/rounding.h, returns: float}
  __frcp_ru: {hip: __frcp_ru, include: cu2hip/rounding.h, returns: float}
  __frcp_rz: {hip: __frcp_rz, include: cu2hip/rounding.h, returns: float}
  __frsqrt_rn: {hip: cu2hip_frsqrt_rn, include: cu2hip/rounding.h, returns: float}
  __fsqrt_rd: {hip: __fsqrt_rd, include: cu2hip/rounding.h, returns: float}
  __fsqrt_rn: {hip: cu2hip_fsqrt_rn, include: cu2hip/rounding.h, returns: float}
  __fsqrt_ru: {hip: __fsqrt_ru, include: cu2hip/rounding.h, returns: float}
  __fsqrt_rz: {hip: __fsqrt_rz, include: cu2hip/rounding.h, returns: float}
  __fsub_rd: {hip: __fsub_rd, include: cu2hip/rounding.h, returns: float}
  __fsub_rn: {hip: cu2hip_fsub_rn, include: cu2hip/rounding.h, returns: float}
  __fsub_ru: {hip: __fsub_ru, include: cu2hip/rounding.h, returns: float}
  __fsub_rz: {hip: __fsub_rz, include: cu2hip/rounding.h, returns: float}
  __saturatef: {hip: cu2hip_saturatef, include: cu2hip/rounding.h, returns: float}

  __dp2a_hi: {hip: __dp2a_hi, include: cu2hip/simd.h, declare: none}
  __dp2a_lo: {hip: __dp2a_lo, include: cu2hip/simd.h, declare: none}
  __dp4a: {hip: __dp4a, include: cu2hip/simd.h, declare: none}
  __vabs2: {hip: __vabs2, include: cu2hip/simd.h, returns: unsigned}
  __vabs4: {hip: __vabs4, include: cu2hip/simd.h, returns: unsigned}
  __vabsdiffs2: {hip: __vabsdiffs2, include: cu2hip/simd.h, returns: unsigned}
  __vabsdiffs4: {hip: __vabsdiffs4, include: cu2hip/simd.h, returns: unsigned}
  __vabsdiffu2: {hip: __vabsdiffu2, include: cu2hip/simd.h, returns: unsigned}
  __vabsdiffu4: {hip: __vabsdiffu4, include: cu2hip/simd.h, returns: unsigned}
  __vabsss2: {hip: __vabsss2, include: cu2hip/simd.h, returns: unsigned}
  __vabsss4: {hip: __vabsss4, include: cu2hip/simd.h, returns: unsigned}
  __vadd2: {hip: __vadd2, include: cu2hip/simd.h, returns: unsigned}
  __vadd4: {hip: __vadd4, include: cu2hip/simd.h, returns: unsigned}
  __vaddss2: {hip: __vaddss2, include: cu2hip/simd.h, returns: unsigned}
  __vaddss4: {hip: __vaddss4, include: cu2hip/simd.h, returns: unsigned}
  __vaddus2: {hip: __vaddus2, include: cu2hip/simd.h, returns: unsigned}
  __vaddus4: {hip: __vaddus4, include: cu2hip/simd.h, returns: unsigned}
  __vavgs2: {hip: __vavgs2, include: cu2hip/simd.h, returns: unsigned}
  __vavgs4: {hip: __vavgs4, include: cu2hip/simd.h, returns: unsigned}
  __vavgu2: {hip: __vavgu2, include: cu2hip/simd.h, returns: unsigned}
  __vavgu4: {hip: __vavgu4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpeq2: {hip: __vcmpeq2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpeq4: {hip: __vcmpeq4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpges2: {hip: __vcmpges2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpges4: {hip: __vcmpges4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgeu2: {hip: __vcmpgeu2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgeu4: {hip: __vcmpgeu4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgts2: {hip: __vcmpgts2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgts4: {hip: __vcmpgts4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgtu2: {hip: __vcmpgtu2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpgtu4: {hip: __vcmpgtu4, include: cu2hip/simd.h, returns: unsigned}
  __vcmples2: {hip: __vcmples2, include: cu2hip/simd.h, returns: unsigned}
  __vcmples4: {hip: __vcmples4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpleu2: {hip: __vcmpleu2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpleu4: {hip: __vcmpleu4, include: cu2hip/simd.h, returns: unsigned}
  __vcmplts2: {hip: __vcmplts2, include: cu2hip/simd.h, returns: unsigned}
  __vcmplts4: {hip: __vcmplts4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpltu2: {hip: __vcmpltu2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpltu4: {hip: __vcmpltu4, include: cu2hip/simd.h, returns: unsigned}
  __vcmpne2: {hip: __vcmpne2, include: cu2hip/simd.h, returns: unsigned}
  __vcmpne4: {hip: __vcmpne4, include: cu2hip/simd.h, returns: unsigned}
  __vhaddu2: {hip: __vhaddu2, include: cu2hip/simd.h, returns: unsigned}
  __vhaddu4: {hip: __vhaddu4, include: cu2hip/simd.h, returns: unsigned}
  __vmaxs2: {hip: __vmaxs2, include: cu2hip/simd.h, returns: unsigned}
  __vmaxs4: {hip: __vmaxs4, include: cu2hip/simd.h, returns: unsigned}
  __vmaxu2: {hip: __vmaxu2, include: cu2hip/simd.h, returns: unsigned}
  __vmaxu4: {hip: __vmaxu4, include: cu2hip/simd.h, returns: unsigned}
  __vmins2: {hip: __vmins2, include: cu2hip/simd.h, returns: unsigned}
  __vmins4: {hip: __vmins4, include: cu2hip/simd.h, returns: unsigned}
  __vminu2: {hip: __vminu2, include: cu2hip/simd.h, returns: unsigned}
  __vminu4: {hip: __vminu4, include: cu2hip/simd.h, returns: unsigned}
  __vneg2: {hip: __vneg2, include: cu2hip/simd.h, returns: unsigned}
  __vneg4: {hip: __vneg4, include: cu2hip/simd.h, returns: unsigned}
  __vnegss2: {hip: __vnegss2, include: cu2hip/simd.h, returns: unsigned}
  __vnegss4: {hip: __vnegss4, include: cu2hip/simd.h, returns: unsigned}
  __vsads2: {hip: __vsads2, include: cu2hip/simd.h, returns: unsigned}
  __vsads4: {hip: __vsads4, include: cu2hip/simd.h, returns: unsigned}
  __vsadu2: {hip: __vsadu2, include: cu2hip/simd.h, returns: unsigned}
  __vsadu4: {hip: __vsadu4, include: cu2hip/simd.h, returns: unsigned}
  __vseteq2: {hip: __vseteq2, include: cu2hip/simd.h, returns: unsigned}
  __vseteq4: {hip: __vseteq4, include: cu2hip/simd.h, returns: unsigned}
  __vsetges2: {hip: __vsetges2, include: cu2hip/simd.h, returns: unsigned}
  __vsetges4: {hip: __vsetges4, include: cu2hip/simd.h, returns: unsigned}
  __vsetgeu2: {hip: __vsetgeu2, include: cu2hip/simd.h, returns: unsigned}
  __vsetgeu4: {hip: __vsetgeu4, include: cu2hip/simd.h, returns: unsigned}
  __vsetgts2: {hip: __vsetgts2, include: cu2hip/simd.h, returns: unsigned}
  __vsetgts4: {hip: __vsetgts4, include: cu2hip/simd.h, returns: unsigned}
  __vsetgtu2: {hip: __vsetgtu2, include: cu2hip/simd.h, returns: unsigned}
  __vsetgtu4: {hip: __vsetgtu4, include: cu2hip/simd.h, returns: unsigned}
  __vsetles2: {hip: __vsetles2, include: cu2hip/simd.h, returns: unsigned}
  __vsetles4: {hip: __vsetles4, include: cu2hip/simd.h, returns: unsigned}
  __vsetleu2: {hip: __vsetleu2, include: cu2hip/simd.h, returns: unsigned}
  __vsetleu4: {hip: __vsetleu4, include: cu2hip/simd.h, returns: unsigned}
  __vsetlts2: {hip: __vsetlts2, include: cu2hip/simd.h, returns: unsigned}
  __vsetlts4: {hip: __vsetlts4, include: cu2hip/simd.h, returns: unsigned}
  __vsetltu2: {hip: __vsetltu2, include: cu2hip/simd.h, returns: unsigned}
  __vsetltu4: {hip: __vsetltu4, include: cu2hip/simd.h, returns: unsigned}
  __vsetne2: {hip: __vsetne2, include: cu2hip/simd.h, returns: unsigned}
  __vsetne4: {hip: __vsetne4, include: cu2hip/simd.h, returns: unsigned}
  __vsub2: {hip: __vsub2, include: cu2hip/simd.h, returns: unsigned}
  __vsub4: {hip: __vsub4, include: cu2hip/simd.h, returns: unsigned}
  __vsubss2: {hip: __vsubss2, include: cu2hip/simd.h, returns: unsigned}
  __vsubss4: {hip: __vsubss4, include: cu2hip/simd.h, returns: unsigned}
  __vsubus2: {hip: __vsubus2, include: cu2hip/simd.h, returns: unsigned}
  __vsubus4: {hip: __vsubus4, include: cu2hip/simd.h, returns: unsigned}

  __tanhf: {hip: __tanhf, include: cu2hip/special_math.h, returns: float}
  fdivide: {hip: fdivide, include: cu2hip/special_math.h, returns: double}

  __double2int_rd: {hip: cu2hip_double2int_rd, include: cu2hip/to_integer.h}
  __double2int_rn: {hip: cu2hip_double2int_rn, include: cu2hip/to_integer.h}
  __double2int_ru: {hip: cu2hip_double2int_ru, include: cu2hip/to_integer.h}
  __double2int_rz: {hip: cu2hip_double2int_rz, include: cu2hip/to_integer.h}
  __double2ll_rd: {hip: cu2hip_double2ll_rd, include: cu2hip/to_integer.h, returns: long long}
  __double2ll_rn: {hip: cu2hip_double2ll_rn, include: cu2hip/to_integer.h, returns: long long}
  __double2ll_ru: {hip: cu2hip_double2ll_ru, include: cu2hip/to_integer.h, returns: long long}
  __double2ll_rz: {hip: cu2hip_double2ll_rz, include: cu2hip/to_integer.h, returns: long long}
  __double2uint_rd: {hip: cu2hip_double2uint_rd, include: cu2hip/to_integer.h, returns: unsigned}
  __double2uint_rn: {hip: cu2hip_double2uint_rn, include: cu2hip/to_integer.h, returns: unsigned}
  __double2uint_ru: {hip: cu2hip_double2uint_ru, include: cu2hip/to_integer.h, returns: unsigned}
  __double2uint_rz: {hip: cu2hip_double2uint_rz, include: cu2hip/to_integer.h, returns: unsigned}
  __double2ull_rd: {hip: cu2hip_double2ull_rd, include: cu2hip/to_integer.h, returns: unsigned long long}
  __double2ull_rn: {hip: cu2hip_double2ull_rn, include: cu2hip/to_integer.h, returns: unsigned long long}
  __double2ull_ru: {hip: cu2hip_double2ull_ru, include: cu2hip/to_integer.h, returns: unsigned long long}
  __double2ull_rz: {hip: cu2hip_double2ull_rz, include: cu2hip/to_integer.h, returns: unsigned long long}
  __float2int_rd: {hip: cu2hip_float2int_rd, include: cu2hip/to_integer.h}
  __float2int_rn: {hip: cu2hip_float2int_rn, include: cu2hip/to_integer.h}
  __float2int_ru: {hip: cu2hip_float2int_ru, include: cu2hip/to_integer.h}
  __float2int_rz: {hip: cu2hip_float2int_rz, include: cu2hip/to_integer.h}
  __float2ll_rd: {hip: cu2hip_float2ll_rd, include: cu2hip/to_integer.h, returns: long long}
  __float2ll_rn: {hip: cu2hip_float2ll_rn, include: cu2hip/to_integer.h, returns: long long}
  __float2ll_ru: {hip: cu2hip_float2ll_ru, include: cu2hip/to_integer.h, returns: long long}
  __float2ll_rz: {hip: cu2hip_float2ll_rz, include: cu2hip/to_integer.h, returns: long long}
  __float2uint_rd: {hip: cu2hip_float2uint_rd, include: cu2hip/to_integer.h, returns: unsigned}
  __float2uint_rn: {hip: cu2hip_float2uint_rn, include: cu2hip/to_integer.h, returns: unsigned}
  __float2uint_ru: {hip: cu2hip_float2uint_ru, include: cu2hip/to_integer.h, returns: unsigned}
  __float2uint_rz: {hip: cu2hip_float2uint_rz, include: cu2hip/to_integer.h, returns: unsigned}
  __float2ull_rd: {hip: cu2hip_float2ull_rd, include: cu2hip/to_integer.h, returns: unsigned long long}
  __float2ull_rn: {hip: cu2hip_float2ull_rn, include: cu2hip/to_integer.h, returns: unsigned long long}
  __float2ull_ru: {hip: cu2hip_float2ull_ru, include: cu2hip/to_integer.h, returns: unsigned long long}
  __float2ull_rz: {hip: cu2hip_float2ull_rz, include: cu2hip/to_integer.h, returns: unsigned long long}

  __clusterDim: {gap: clusters, returns: dim3}
  __clusterDimIsSpecified: {gap: clusters, returns: unsigned}
  __clusterGridDimInClusters: {gap: clusters, returns: dim3}
  __clusterIdx: {gap: clusters, returns: dim3}
  __clusterRelativeBlockIdx: {gap: clusters, returns: dim3}
  __clusterRelativeBlockRank: {gap: clusters, returns: unsigned}
  __clusterSizeInBlocks: {gap: clusters, returns: unsigned}
  __cluster_barrier_arrive: {gap: clusters, returns: void}
  __cluster_barrier_arrive_relaxed: {gap: clusters, returns: void}
  __cluster_barrier_wait: {gap: clusters, returns: void}
  __cluster_map_shared_multicast: {gap: clusters, returns: uint2}
  __cluster_map_shared_rank: {gap: clusters, returns: "void *"}
  __cluster_query_shared_rank: {gap: clusters, returns: unsigned}
  __isClusterShared: {gap: clusters, returns: unsigned}
  __threadfence_cluster: {gap: clusters, returns: void}

  __isConstant: {gap: constant, returns: unsigned}
  __isGridConstant: {gap: constant, returns: unsigned}

  __pm0: {gap: counters, returns: unsigned}
  __pm1: {gap: counters, returns: unsigned}
  __pm2: {gap: counters, returns: unsigned}
  __pm3: {gap: counters, returns: unsigned}
  __prof_trigger: {gap: counters, returns: void}

  dadd: {gap: deprecated, returns: double}
  dmul: {gap: deprecated, returns: double}
  double2int: {gap: deprecated}
  double2ll: {gap: deprecated, returns: long long}
  double2uint: {gap: deprecated, returns: unsigned}
  double2ull: {gap: deprecated, returns: unsigned long long}
  dsub: {gap: deprecated, returns: double}
  float2double: {gap: deprecated, returns: double}
  int2double: {gap: deprecated, returns: double}
  ll2double: {gap: deprecated, returns: double}
  syncthreads_and: {gap: deprecated, returns: bool}
  syncthreads_count: {gap: deprecated}
  syncthreads_or: {gap: deprecated, returns: bool}
  uint2double: {gap: deprecated, returns: double}
  ull2double: {gap: deprecated, returns: double}

  __barrier_sync: {gap: named-barriers, returns: void}
  __barrier_sync_count: {gap: named-barriers, returns: void}

declarations: |
  #ifdef __cplusplus
  #define __CU2HIP_ATOMIC(T, name) __host__ __device__ T name(T *, T);
  #define __CU2HIP_ATOMICS(T, suffix) \
    __CU2HIP_ATOMIC(T, atomicMin##suffix) __CU2HIP_ATOMIC(T, atomicMax##suffix)
  #define __CU2HIP_BITWISE(mark, T, suffix) \
    mark __CU2HIP_ATOMIC(T, atomicAnd##suffix) mark __CU2HIP_ATOMIC(T, atomicOr##suffix) \
    mark __CU2HIP_ATOMIC(T, atomicXor##suffix)
  #define __CU2HIP_WORD_ATOMICS(T, suffix) \
    __CU2HIP_ATOMICS(T, suffix) __CU2HIP_BITWISE(, T, suffix) \
    __CU2HIP_ATOMIC(T, atomicAdd##suffix) __CU2HIP_ATOMIC(T, atomicExch##suffix) \
    __host__ __device__ T atomicCAS##suffix(T *, T, T);
  #define __CU2HIP_ATOMICS_HEADER __CU2HIP_NEEDS("cu2hip/atomics.h")
  #define __CU2HIP_WIDE_ATOMIC \
    template <class T, char (*)[sizeof(T) == 16 ? 1 : -1] = nullptr> \
    __CU2HIP_GAP("AMD GPUs have no atomics of 128 bits. Keep the value in 64 bits, such as an index.") \
    __host__ __device__ T
  #define __CU2HIP_SCOPE(suffix) \
    __CU2HIP_WORD_ATOMICS(int, suffix) __CU2HIP_WORD_ATOMICS(unsigned, suffix) \
    __CU2HIP_WORD_ATOMICS(unsigned long long, suffix) __CU2HIP_ATOMICS(long long, suffix) \
    __CU2HIP_BITWISE(__CU2HIP_ATOMICS_HEADER, long long, suffix) \
    __CU2HIP_ATOMIC(int, atomicSub##suffix) __CU2HIP_ATOMIC(unsigned, atomicSub##suffix) \
    __CU2HIP_ATOMIC(unsigned, atomicInc##suffix) __CU2HIP_ATOMIC(unsigned, atomicDec##suffix) \
    __CU2HIP_ATOMIC(float, atomicAdd##suffix) \
    __CU2HIP_ATOMIC(double, atomicAdd##suffix) \
    __CU2HIP_ATOMIC(float, atomicExch##suffix) \
    __CU2HIP_ATOMICS_HEADER __CU2HIP_ATOMIC(float2, atomicAdd##suffix) \
    __CU2HIP_ATOMICS_HEADER __CU2HIP_ATOMIC(float4, atomicAdd##suffix) \
    __CU2HIP_WIDE_ATOMIC atomicCAS##suffix(T *, T, T); __CU2HIP_WIDE_ATOMIC atomicExch##suffix(T *, T);
  __CU2HIP_SCOPE() __CU2HIP_SCOPE(_block) __CU2HIP_SCOPE(_system)
  __CU2HIP_ATOMICS_HEADER __host__ __device__ unsigned short
  atomicCAS(unsigned short *, unsigned short, unsigned short);

  // Overloads that only HIP has. Projects define them for themselves.
  namespace __cu2hip_only_hip {
  #define __CU2HIP_REAL_ATOMICS(T, suffix) \
    __CU2HIP_ATOMICS(T, suffix) __CU2HIP_ATOMIC(T, atomicSub##suffix) T atomicCAS##suffix(T *, T, T);
  #define __CU2HIP_HIP_SCOPE(suffix) \
    __CU2HIP_REAL_ATOMICS(float, suffix) __CU2HIP_REAL_ATOMICS(double, suffix) \
    __CU2HIP_ATOMIC(double, atomicExch##suffix) __CU2HIP_WORD_ATOMICS(unsigned long, suffix) \
    __CU2HIP_ATOMIC(unsigned long, atomicSub##suffix) __CU2HIP_ATOMIC(unsigned long long, atomicSub##suffix)
  __CU2HIP_HIP_SCOPE() __CU2HIP_HIP_SCOPE(_system)
  // CUDA has it only from compute capability 6.0 on.
  __CU2HIP_ATOMIC(double, atomicAdd)
  }
  #define CU2HIP_PREFERRED

  #define __CU2HIP_LOAD(name) template <class T, class... None> __host__ __device__ T name(const T *, None...);
  __CU2HIP_LOAD(__ldg) __CU2HIP_LOAD(__ldca) __CU2HIP_LOAD(__ldcg) __CU2HIP_LOAD(__ldcs)
  __CU2HIP_LOAD(__ldcv) __CU2HIP_LOAD(__ldlu)
  __CU2HIP_NEEDS("cu2hip/cache_hints.h") __host__ __device__ ushort4 __ldg(const ushort4 *);
  __host__ __device__ void __stwb(...), __stcg(...), __stcs(...), __stwt(...);

  #define __CU2HIP_DOT(name) template <class A, class B, class C> __host__ __device__ C name(A, B, C);
  __CU2HIP_DOT(__dp4a) __CU2HIP_DOT(__dp2a_lo) __CU2HIP_DOT(__dp2a_hi)

  #define __CU2HIP_VOTE(name) \
    template <class T, char (*)[__is_same(T, bool) ? 1 : -1] = nullptr, class... None> \
    __CU2HIP_GAP("CUDA has deprecated it. Use __" #name "_sync.") __device__ unsigned name(T, None...);
  __CU2HIP_VOTE(any) __CU2HIP_VOTE(all) __CU2HIP_VOTE(ballot)

  __host__ __device__ int __hadd(int, int), __ffs(int), __ffs(unsigned);
  __host__ __device__ int __ffsll(long long), __ffsll(unsigned long long);
  template <class T> __CU2HIP_NEEDS("cu2hip/intrinsics.h") __host__ __device__ int __ffs(T);
  template <class T> __CU2HIP_NEEDS("cu2hip/intrinsics.h") __host__ __device__ int __ffsll(T);
  #endif
