# The C functions for asynchronous copies and barriers in shared memory.
format: 1
library: pipeline
title: CUDA pipeline primitives
since: "6.0"
returns: void

gaps:
  mbarrier:
    why: AMD GPUs have no barrier objects in shared memory.
    instead: Use cuda::barrier from <cuda/barrier>, which is ported.

headers:
  cuda_pipeline.h: &header cu2hip/pipeline_primitives.h
  cuda_pipeline_primitives.h: *header
  cuda_awbarrier.h: {gap: mbarrier}
  cuda_awbarrier_primitives.h: {gap: mbarrier}

types:
  __mbarrier_t: {is: uint64_t, gap: mbarrier}
  __mbarrier_token_t: {is: uint64_t, gap: mbarrier}

functions:
  __pipeline_memcpy_async: {hip: cu2hip_pipeline_memcpy_async, include: *header}
  __pipeline_commit: {hip: cu2hip_pipeline_commit, include: *header}
  __pipeline_wait_prior: {hip: cu2hip_pipeline_wait_prior, include: *header}
  __pipeline_arrive_on: {gap: mbarrier}
  __mbarrier_init: {gap: mbarrier}
  __mbarrier_inval: {gap: mbarrier}
  __mbarrier_maximum_count: {gap: mbarrier, returns: uint32_t}
  __mbarrier_arrive: {gap: mbarrier, returns: uint64_t}
  __mbarrier_arrive_and_drop: {gap: mbarrier, returns: uint64_t}
  __mbarrier_token_pending_count: {gap: mbarrier, returns: uint32_t}
  __mbarrier_test_wait: {gap: mbarrier, returns: int}
  __mbarrier_test_wait_parity: {gap: mbarrier, returns: int}
  __mbarrier_try_wait: {gap: mbarrier, returns: int}
  __mbarrier_try_wait_parity: {gap: mbarrier, returns: int}
