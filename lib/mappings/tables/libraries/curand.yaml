# cuRAND. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: curand
title: cuRAND
uses: [runtime]
since: "6.0"
returns: curandStatus_t
prefixes: [curand, curand_, CURAND_]
otherwise:
  why: This cuRAND name is one that hipRAND lacks, or is newer than CUDA 13.0.
  instead: Look for an equal in hipRAND, and map it with --rules.

gaps:
  internal:
    why: This belongs to cuRAND's own implementation, and hipRAND's is another.
    instead: Use the documented functions, such as hiprandGeneratePoisson or hiprand_uniform.
  mtgp:
    why: hipRAND draws from an MTGP32 state only with a whole block at once.
    instead: Call hiprand or hiprand_uniform from every thread of the block.

headers:
  curand.h: {hip: hiprand/hiprand.h, c: cu2hip/rand.h}
  curand_kernel.h: cu2hip/rand_kernel.h
  curand_discrete.h: cu2hip/rand_kernel.h
  curand_discrete2.h: cu2hip/rand_kernel.h
  curand_globals.h: cu2hip/rand_kernel.h
  curand_lognormal.h: cu2hip/rand_kernel.h
  curand_mrg32k3a.h: cu2hip/rand_kernel.h
  curand_mtgp32.h: cu2hip/rand_kernel.h
  curand_mtgp32_kernel.h: cu2hip/rand_kernel.h
  curand_normal.h: cu2hip/rand_kernel.h
  curand_normal_static.h: cu2hip/rand_kernel.h
  curand_philox4x32_x.h: cu2hip/rand_kernel.h
  curand_poisson.h: cu2hip/rand_kernel.h
  curand_precalc.h: cu2hip/rand_kernel.h
  curand_uniform.h: cu2hip/rand_kernel.h
  curand_mtgp32_host.h: hiprand/hiprand_mtgp32_host.h
  curand_mtgp32dc_p_11213.h: rocrand/rocrand_mtgp32_11213.h

macros:
  CURAND_H_: {hip: HIPRAND_H_, defined: HIPRAND_H_, value: ""}
  CURAND_VERSION: {hip: CU2HIP_RAND_VERSION, include: cu2hip/library_versions.h, value: "10300"}
  CURAND_VER_MAJOR: {hip: CU2HIP_RAND_VER_MAJOR, include: cu2hip/library_versions.h, value: "10"}
  CURAND_VER_MINOR: {hip: CU2HIP_RAND_VER_MINOR, include: cu2hip/library_versions.h, value: "3"}
  CURAND_VER_PATCH: {hip: CU2HIP_RAND_VER_PATCH, include: cu2hip/library_versions.h, value: "0"}
  CURANDAPI: {drop: true, value: ""}

types:
  curandStatus_t: {is: enum curandStatus, hip: hiprandStatus_t}
  curandRngType_t: {is: enum curandRngType, hip: hiprandRngType_t}
  curandOrdering_t: {is: enum curandOrdering, hip: hiprandOrdering_t}
  curandDirectionVectorSet_t: {is: enum curandDirectionVectorSet, hip: hiprandDirectionVectorSet_t}
  curandMethod_t: {is: enum curandMethod, gap: internal}
  curandGenerator_t: {is: struct curandGenerator_st *, hip: cu2hiprandGenerator_t, include: cu2hip/rand_generators.h}
  curandDiscreteDistribution_t: {is: struct curandDiscreteDistribution_st *, hip: hiprandDiscreteDistribution_t}
  curandDirectionVectors32_t: {is: "unsigned int[32]", hip: hiprandDirectionVectors32_t}
  curandDirectionVectors64_t: {is: "unsigned long long[64]", hip: hiprandDirectionVectors64_t}
  curandStateXORWOW_t: {is: struct curandStateXORWOW, hip: cu2hiprandState_t}
  curandStateMRG32k3a_t: {is: struct curandStateMRG32k3a, hip: cu2hiprandStateMRG32k3a_t}
  curandStatePhilox4_32_10_t: {is: struct curandStatePhilox4_32_10, hip: cu2hiprandStatePhilox4_32_10_t}
  curandStateMtgp32_t: {is: struct curandStateMtgp32, hip: hiprandStateMtgp32_t}
  curandStateSobol32_t: {is: struct curandStateSobol32, hip: hiprandStateSobol32_t}
  curandStateScrambledSobol32_t: {is: struct curandStateScrambledSobol32, hip: hiprandStateScrambledSobol32_t}
  curandStateSobol64_t: {is: struct curandStateSobol64, hip: hiprandStateSobol64_t, include: cu2hip/rand_sobol64.h}
  curandStateScrambledSobol64_t: {is: struct curandStateScrambledSobol64, hip: hiprandStateScrambledSobol64_t, include: cu2hip/rand_sobol64.h}
  curandState: {is: struct curandStateXORWOW, hip: cu2hiprandState}
  curandState_t: {is: struct curandStateXORWOW, hip: cu2hiprandState_t}
  mtgp32_kernel_params_t: {is: struct mtgp32_kernel_params, hip: mtgp32_kernel_params_t}

structs:
  curandGenerator_st: {hip: cu2hiprandGenerator_st}
  curandStateXORWOW:
    hip: cu2hiprandStateXORWOW
    fields: {d: unsigned, v: "unsigned[5]", boxmuller_flag: int, boxmuller_flag_double: int, boxmuller_extra: float, boxmuller_extra_double: double}
  curandStateMRG32k3a:
    hip: cu2hiprandStateMRG32k3a
    fields: {s1: "unsigned[3]", s2: "unsigned[3]", boxmuller_flag: int, boxmuller_flag_double: int, boxmuller_extra: float, boxmuller_extra_double: double}
  curandStatePhilox4_32_10:
    hip: cu2hiprandStatePhilox4_32_10
    fields: {ctr: uint4, output: uint4, key: uint2, STATE: unsigned, boxmuller_flag: int, boxmuller_flag_double: int, boxmuller_extra: float, boxmuller_extra_double: double}
  curandStateMtgp32: {hip: hiprandStateMtgp32, declare: "struct curandStateMtgp32 { int __state; }"}
  curandStateSobol32: {hip: hiprandStateSobol32, declare: "struct curandStateSobol32 { int __state; }"}
  curandStateScrambledSobol32: {hip: hiprandStateScrambledSobol32, declare: "struct curandStateScrambledSobol32 { int __state; }"}
  curandStateSobol64: {hip: hiprandStateSobol64, declare: "struct curandStateSobol64 { int __state; }", include: cu2hip/rand_sobol64.h}
  curandStateScrambledSobol64: {hip: hiprandStateScrambledSobol64, declare: "struct curandStateScrambledSobol64 { int __state; }", include: cu2hip/rand_sobol64.h}
  mtgp32_kernel_params: {hip: mtgp32_kernel_params_t, declare: "struct mtgp32_kernel_params { int __state; }"}

enums:
  curandStatus:
    hip: hiprandStatus
    values:
      CURAND_STATUS_SUCCESS: HIPRAND_STATUS_SUCCESS
      CURAND_STATUS_VERSION_MISMATCH: HIPRAND_STATUS_VERSION_MISMATCH
      CURAND_STATUS_NOT_INITIALIZED: HIPRAND_STATUS_NOT_INITIALIZED
      CURAND_STATUS_ALLOCATION_FAILED: HIPRAND_STATUS_ALLOCATION_FAILED
      CURAND_STATUS_TYPE_ERROR: HIPRAND_STATUS_TYPE_ERROR
      CURAND_STATUS_OUT_OF_RANGE: HIPRAND_STATUS_OUT_OF_RANGE
      CURAND_STATUS_LENGTH_NOT_MULTIPLE: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE
      CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED
      CURAND_STATUS_LAUNCH_FAILURE: HIPRAND_STATUS_LAUNCH_FAILURE
      CURAND_STATUS_PREEXISTING_FAILURE: HIPRAND_STATUS_PREEXISTING_FAILURE
      CURAND_STATUS_INITIALIZATION_FAILED: HIPRAND_STATUS_INITIALIZATION_FAILED
      CURAND_STATUS_ARCH_MISMATCH: HIPRAND_STATUS_ARCH_MISMATCH
      CURAND_STATUS_INTERNAL_ERROR: HIPRAND_STATUS_INTERNAL_ERROR
  curandRngType:
    hip: hiprandRngType_t
    tagless: true
    numbers:
      CURAND_RNG_TEST: 0
      CURAND_RNG_PSEUDO_DEFAULT: 100
      CURAND_RNG_PSEUDO_MRG32K3A: 121
      CURAND_RNG_PSEUDO_MTGP32: 141
      CURAND_RNG_PSEUDO_PHILOX4_32_10: 161
      CURAND_RNG_QUASI_DEFAULT: 200
    values:
      CURAND_RNG_TEST: HIPRAND_RNG_TEST
      CURAND_RNG_PSEUDO_DEFAULT: HIPRAND_RNG_PSEUDO_DEFAULT
      CURAND_RNG_PSEUDO_XORWOW: HIPRAND_RNG_PSEUDO_XORWOW
      CURAND_RNG_PSEUDO_MRG32K3A: HIPRAND_RNG_PSEUDO_MRG32K3A
      CURAND_RNG_PSEUDO_MTGP32: HIPRAND_RNG_PSEUDO_MTGP32
      CURAND_RNG_PSEUDO_MT19937: HIPRAND_RNG_PSEUDO_MT19937
      CURAND_RNG_PSEUDO_PHILOX4_32_10: HIPRAND_RNG_PSEUDO_PHILOX4_32_10
      CURAND_RNG_QUASI_DEFAULT: HIPRAND_RNG_QUASI_DEFAULT
      CURAND_RNG_QUASI_SOBOL32: HIPRAND_RNG_QUASI_SOBOL32
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32
      CURAND_RNG_QUASI_SOBOL64: HIPRAND_RNG_QUASI_SOBOL64
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64
  curandOrdering:
    hip: hiprandOrdering
    values:
      CURAND_ORDERING_PSEUDO_BEST: HIPRAND_ORDERING_PSEUDO_BEST
      CURAND_ORDERING_PSEUDO_DEFAULT: HIPRAND_ORDERING_PSEUDO_DEFAULT
      CURAND_ORDERING_PSEUDO_SEEDED: {hip: HIPRAND_ORDERING_PSEUDO_SEEDED, differs: "The numbers are those of the default order, and not cuRAND's for this one."}
      CURAND_ORDERING_PSEUDO_LEGACY: HIPRAND_ORDERING_PSEUDO_LEGACY
      CURAND_ORDERING_PSEUDO_DYNAMIC: HIPRAND_ORDERING_PSEUDO_DYNAMIC
      CURAND_ORDERING_QUASI_DEFAULT: HIPRAND_ORDERING_QUASI_DEFAULT
  curandDirectionVectorSet:
    hip: hiprandDirectionVectorSet
    values:
      CURAND_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6
      CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
      CURAND_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6
      CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
  curandMethod:
    gap: internal
    values:
      CURAND_CHOOSE_BEST: {gap: internal}
      CURAND_ITR: {gap: internal}
      CURAND_KNUTH: {gap: internal}
      CURAND_HITR: {gap: internal}
      CURAND_M1: {gap: internal}
      CURAND_M2: {gap: internal}
      CURAND_BINARY_SEARCH: {gap: internal}
      CURAND_DISCRETE_GAUSS: {gap: internal}
      CURAND_REJECTION: {gap: internal}
      CURAND_DEVICE_API: {gap: internal}
      CURAND_FAST_REJECTION: {gap: internal}
      CURAND_3RD: {gap: internal}
      CURAND_DEFINITION: {gap: internal}
      CURAND_POISSON: {gap: internal}

variables:
  mtgp32dc_params_fast_11213: {hip: mtgp32dc_params_fast_11213, type: "int[200]"}

enum-parameters:
  - functions: "curandCreateGenerator|curandCreateGeneratorHost"
    takes: {2: curandRngType}

functions:
  curand: {hip: hiprand, returns: unsigned int}
  curand4: {hip: hiprand4, returns: uint4}
  curandCreateGenerator:
    hip: cu2hiprandCreateGenerator
    include: cu2hip/rand_generators.h
    since: "6.2"
    differs: &others XORWOW, Philox and MRG32k3a give cuRAND's numbers. The other generators are hipRAND's, which does not promise them. The distribution is the same.
    calls:
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_DEFAULT}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 0)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_XORWOW}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 0)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_PHILOX4_32_10}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 0)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_MRG32K3A}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 0)", include: cu2hip/rand_generators.h}
  curandCreateGeneratorHost:
    hip: cu2hiprandCreateGeneratorHost
    include: cu2hip/rand_generators.h
    since: "6.2"
    differs: *others
    calls:
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_DEFAULT}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 1)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_XORWOW}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 1)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_PHILOX4_32_10}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 1)", include: cu2hip/rand_generators.h}
      - {arity: 2, when: {2: is CURAND_RNG_PSEUDO_MRG32K3A}, becomes: "cu2hiprandCreateOwnGenerator($1, $2, 1)", include: cu2hip/rand_generators.h}
  curandCreatePoissonDistribution: hiprandCreatePoissonDistribution
  curandDestroyDistribution: hiprandDestroyDistribution
  curandDestroyGenerator: {hip: cu2hiprandDestroyGenerator, include: cu2hip/rand_generators.h}
  curandGenerate: {hip: cu2hiprandGenerate, include: cu2hip/rand_generators.h}
  curandGenerateBinomial: {gap: internal}
  curandGenerateBinomialMethod: {gap: internal}
  curandGenerateLogNormal: {hip: cu2hiprandGenerateLogNormal, include: cu2hip/rand_generators.h}
  curandGenerateLogNormalDouble: {hip: cu2hiprandGenerateLogNormalDouble, include: cu2hip/rand_generators.h}
  curandGenerateLongLong: {hip: cu2hiprandGenerateLongLong, include: cu2hip/rand_generators.h}
  curandGenerateNormal: {hip: cu2hiprandGenerateNormal, include: cu2hip/rand_generators.h}
  curandGenerateNormalDouble: {hip: cu2hiprandGenerateNormalDouble, include: cu2hip/rand_generators.h}
  curandGeneratePoisson: {hip: cu2hiprandGeneratePoisson, include: cu2hip/rand_generators.h, differs: &sequence "The numbers are not cuRAND's for the same seed, so results that were stored or are compared exactly can change. The distribution is the same."}
  curandGeneratePoissonMethod: {gap: internal}
  curandGenerateSeeds: {hip: cu2hiprandGenerateSeeds, include: cu2hip/rand_generators.h}
  curandGenerateUniform: {hip: cu2hiprandGenerateUniform, include: cu2hip/rand_generators.h}
  curandGenerateUniformDouble: {hip: cu2hiprandGenerateUniformDouble, include: cu2hip/rand_generators.h}
  curandGetDirectionVectors32: hiprandGetDirectionVectors32
  curandGetDirectionVectors64: hiprandGetDirectionVectors64
  curandGetProperty: {hip: cu2hiprandGetProperty, include: cu2hip/rand.h, differs: "It gives hipRAND's version, which is numbered differently."}
  curandGetScrambleConstants32: hiprandGetScrambleConstants32
  curandGetScrambleConstants64: hiprandGetScrambleConstants64
  curandGetVersion: {hip: hiprandGetVersion, differs: "It gives hipRAND's version, which is numbered differently."}
  curandMakeMTGP32Constants: hiprandMakeMTGP32Constants
  curandMakeMTGP32KernelState: {hip: hiprandMakeMTGP32KernelState, differs: *sequence}
  curandSetGeneratorOffset: {hip: cu2hiprandSetGeneratorOffset, include: cu2hip/rand_generators.h}
  curandSetGeneratorOrdering: {hip: cu2hiprandSetGeneratorOrdering, include: cu2hip/rand_generators.h, since: "6.2"}
  curandSetPseudoRandomGeneratorSeed: {hip: cu2hiprandSetPseudoRandomGeneratorSeed, include: cu2hip/rand_generators.h}
  curandSetQuasiRandomGeneratorDimensions: {hip: cu2hiprandSetQuasiRandomGeneratorDimensions, include: cu2hip/rand_generators.h}
  curandSetStream: {hip: cu2hiprandSetStream, include: cu2hip/rand_generators.h}
  curand_discrete: {hip: hiprand_discrete, returns: unsigned int, differs: *sequence}
  curand_discrete4: {hip: hiprand_discrete4, returns: uint4, differs: *sequence}
  curand_init: {hip: hiprand_init, returns: void}
  curand_log_normal: {hip: hiprand_log_normal, returns: float}
  curand_log_normal2: {hip: hiprand_log_normal2, returns: float2}
  curand_log_normal2_double: {hip: hiprand_log_normal2_double, returns: double2}
  curand_log_normal4: {hip: hiprand_log_normal4, returns: float4}
  curand_log_normal4_double: {hip: hiprand_log_normal4_double, returns: double4}
  curand_log_normal_double: {hip: hiprand_log_normal_double, returns: double}
  curand_mtgp32_single: {gap: mtgp, returns: float}
  curand_mtgp32_single_specific: {gap: mtgp, returns: float}
  curand_mtgp32_specific: {gap: mtgp, returns: unsigned int}
  curand_normal: {hip: hiprand_normal, returns: float}
  curand_normal2: {hip: hiprand_normal2, returns: float2}
  curand_normal2_double: {hip: hiprand_normal2_double, returns: double2}
  curand_normal4: {hip: hiprand_normal4, returns: float4}
  curand_normal4_double: {hip: hiprand_normal4_double, returns: double4}
  curand_normal_double: {hip: hiprand_normal_double, returns: double}
  curand_poisson: {hip: hiprand_poisson, returns: unsigned int, differs: &poisson "For a mean from 64 to 4000, the numbers are not cuRAND's for the same seed. The distribution is the same."}
  curand_poisson4: {hip: hiprand_poisson4, returns: uint4, differs: *poisson}
  curand_uniform: {hip: hiprand_uniform, returns: float}
  curand_uniform2_double: {hip: hiprand_uniform2_double, returns: double2}
  curand_uniform4: {hip: hiprand_uniform4, returns: float4}
  curand_uniform4_double: {hip: hiprand_uniform4_double, returns: double4}
  curand_uniform_double: {hip: hiprand_uniform_double, returns: double}
  skipahead: {hip: skipahead, returns: void}
  skipahead_sequence: {hip: skipahead_sequence, returns: void}
  skipahead_subsequence: {hip: skipahead_subsequence, returns: void}
