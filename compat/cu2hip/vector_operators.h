/* HIP's vector types have operators of their own. CU2HIP_PREFERRED marks an operator of the
 * project's as the one to call where the two are equally good: Clang prefers the function that has
 * more enable_if attributes, and atomics.h uses one. Under other compilers, cu2hip calls such
 * operators by name. */
#ifndef CU2HIP_VECTOR_OPERATORS_H
#define CU2HIP_VECTOR_OPERATORS_H

#if defined(__clang__) && !defined(__NVCC__)
#define CU2HIP_PREFERRED __attribute__((enable_if(true, ""), enable_if(true, "")))
#else
#define CU2HIP_PREFERRED
#endif

#endif
