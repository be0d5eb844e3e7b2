# Warp functions. Those of cu2hip/warp.h keep warps at 32 lanes on every GPU; with `--warp native`,
# the rule in lib/rewriter/rules/warps/native_warps.cpp takes these names first.
format: 1
library: warp
title: CUDA warp functions
implicit: true
since: "5.0"

variables:
  warpSize: {hip: cu2hip_warpSize, include: &warp cu2hip/warp.h, type: const int}

functions:
  __shfl_sync: {hip: cu2hip_shfl_sync, include: *warp, declare: none}
  __shfl_up_sync: {hip: cu2hip_shfl_up_sync, include: *warp, declare: none}
  __shfl_down_sync: {hip: cu2hip_shfl_down_sync, include: *warp, declare: none}
  __shfl_xor_sync: {hip: cu2hip_shfl_xor_sync, include: *warp, declare: none}
  __shfl: {hip: cu2hip_shfl, include: *warp, declare: none}
  __shfl_up: {hip: cu2hip_shfl_up, include: *warp, declare: none}
  __shfl_down: {hip: cu2hip_shfl_down, include: *warp, declare: none}
  __shfl_xor: {hip: cu2hip_shfl_xor, include: *warp, declare: none}
  __ballot_sync: {hip: cu2hip_ballot_sync, include: *warp, returns: unsigned}
  __any_sync: {hip: cu2hip_any_sync, include: *warp, returns: int}
  __all_sync: {hip: cu2hip_all_sync, include: *warp, returns: int}
  __uni_sync: {hip: cu2hip_uni_sync, include: *warp, returns: int}
  __ballot: {hip: cu2hip_ballot, include: *warp, returns: unsigned}
  __any: {hip: cu2hip_any, include: *warp, returns: int}
  __all: {hip: cu2hip_all, include: *warp, returns: int}
  __activemask: {hip: cu2hip_activemask, include: *warp, returns: unsigned}
  __syncwarp: {hip: cu2hip_syncwarp, include: *warp, returns: void}
  __match_any_sync: {hip: cu2hip_match_any_sync, include: *warp, returns: unsigned}
  __match_all_sync: {hip: cu2hip_match_all_sync, include: *warp, returns: unsigned}
  __reduce_add_sync: {hip: cu2hip_reduce_add_sync, include: *warp, declare: none}
  __reduce_min_sync: {hip: cu2hip_reduce_min_sync, include: *warp, declare: none}
  __reduce_max_sync: {hip: cu2hip_reduce_max_sync, include: *warp, declare: none}
  __reduce_and_sync: {hip: cu2hip_reduce_and_sync, include: *warp, returns: unsigned}
  __reduce_or_sync: {hip: cu2hip_reduce_or_sync, include: *warp, returns: unsigned}
  __reduce_xor_sync: {hip: cu2hip_reduce_xor_sync, include: *warp, returns: unsigned}

declarations: |
  #ifdef __CUDA__
  #define __CU2HIP_SHUFFLE(name) \
    template <class T> __device__ T name(T, int, int = 32); \
    template <class T> __device__ T name##_sync(unsigned, T, int, int = 32);
  __CU2HIP_SHUFFLE(__shfl)
  __CU2HIP_SHUFFLE(__shfl_up)
  __CU2HIP_SHUFFLE(__shfl_down)
  __CU2HIP_SHUFFLE(__shfl_xor)
  template <class T> __device__ T __reduce_add_sync(unsigned, T);
  template <class T> __device__ T __reduce_min_sync(unsigned, T);
  template <class T> __device__ T __reduce_max_sync(unsigned, T);
  #endif
