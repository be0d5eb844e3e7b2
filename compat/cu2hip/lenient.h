/* nvcc accepts these things, and Clang refuses them unless it is told otherwise. It then gives them
 * the same meaning. There is no include guard, since a "diagnostic pop" may have come between. */
#if defined(__clang__) && !defined(__NVCC__)
#pragma clang diagnostic ignored "-Waddress-of-temporary"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wdynamic-exception-spec"
#pragma clang diagnostic ignored "-Welaborated-enum-class"
#pragma clang diagnostic ignored "-Wincrement-bool"
#pragma clang diagnostic ignored "-Wparentheses"
#pragma clang diagnostic ignored "-Wstatic-float-init"
#if __has_warning("-Wextraneous-template-head")
#pragma clang diagnostic ignored "-Wextraneous-template-head"
#endif
#if __has_warning("-Wmissing-template-arg-list-after-template-kw")
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#endif
#if __has_warning("-Wreturn-mismatch")
#pragma clang diagnostic ignored "-Wreturn-mismatch"
#else
#pragma clang diagnostic ignored "-Wreturn-type"
#endif
#endif

/* For a `#pragma` in a macro, with that macro's parameters in it. */
#define CU2HIP_PRAGMA(...) _Pragma(#__VA_ARGS__)

/* With -fgpu-rdc, the host must use a static device variable before device code does. */
#define CU2HIP_USED_BY_HOST(name)                                                                  \
  __attribute__((unused)) static inline void cu2hipHostUses_##name() { (void)&name; }

/* Lets host code link with the device function `name`, as under nvcc. A call stops the program. */
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__)
#define CU2HIP_HOST_SYMBOL(name)                                                                   \
  __attribute__((weak)) void cu2hipHostSymbol_##name() __asm__(#name);                             \
  void cu2hipHostSymbol_##name() { __builtin_abort(); }
#else
#define CU2HIP_HOST_SYMBOL(name)
#endif
