/* Clang gives a texture reference that is private to its file no symbol on the device. Binding it
 * then fails, and the optimiser drops every fetch. These make it external on the device alone,
 * under a name that the host has too. */
#pragma once

#if defined(__HIP_DEVICE_COMPILE__) && defined(__HIP__)
#define CU2HIP_STATIC_TEXTURE
#define CU2HIP_UNNAMED_TEXTURE(...)                                                                \
  extern "C" {                                                                                     \
  __VA_ARGS__;                                                                                     \
  }                                                                                                \
  static_assert(true, "")
#else
#define CU2HIP_STATIC_TEXTURE static
#define CU2HIP_UNNAMED_TEXTURE(...) __VA_ARGS__
#endif

#define CU2HIP_DETAIL_QUOTED(text) #text
#define CU2HIP_DETAIL_TEXTURE_NAME(name, line) #name "." CU2HIP_DETAIL_QUOTED(line)
#if !defined(__HIP__)
#define CU2HIP_TEXTURE_SYMBOL(name)
#elif defined(__CLANG_RDC__)
/* The device code of several files shares one set of symbols. */
#define CU2HIP_TEXTURE_SYMBOL(name)                                                                \
  __asm__(CU2HIP_DETAIL_TEXTURE_NAME(name, __LINE__) "." __BASE_FILE__)
#else
#define CU2HIP_TEXTURE_SYMBOL(name) __asm__(CU2HIP_DETAIL_TEXTURE_NAME(name, __LINE__))
#endif
