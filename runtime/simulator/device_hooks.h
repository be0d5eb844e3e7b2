// cu2hip: independent of other headers
//
// Forced into each device compile. It replaces the functions of ROCm's device library that talk to
// the driver or to the texture units, before the optimiser inlines them beyond recognition.
#pragma once
#pragma clang system_header

#ifdef __HIP_DEVICE_COMPILE__
namespace __cu2hip_hooks {

typedef unsigned long long Word;
typedef __attribute__((address_space(4))) unsigned *Image;
typedef float Float2 __attribute__((ext_vector_type(2)));
typedef float Float4 __attribute__((ext_vector_type(4)));
typedef int Int2 __attribute__((ext_vector_type(2)));
typedef int Int4 __attribute__((ext_vector_type(4)));

#define CU2HIP_IMPORT(RESULT, NAME, ...)                                                           \
  __attribute__((device)) RESULT NAME(__VA_ARGS__) __asm__("hook." #NAME);
CU2HIP_IMPORT(Word, print_begin, int)
CU2HIP_IMPORT(Word, print_words, Word, unsigned, const Word *, unsigned)
CU2HIP_IMPORT(Word, print_string, Word, const char *, Word, unsigned)
CU2HIP_IMPORT(Word, heap_allocate, Word)
CU2HIP_IMPORT(void, heap_free, Word)
CU2HIP_IMPORT(void, bad_mask, unsigned)
#define CU2HIP_ON_BAD_MASK __cu2hip_hooks::bad_mask
CU2HIP_IMPORT(void, image_sample, Image, float, float, float, Float4 *)
CU2HIP_IMPORT(void, image_gather, Image, float, float, int, Float4 *)
CU2HIP_IMPORT(void, image_load, Image, int, int, int, Float4 *)
CU2HIP_IMPORT(void, image_store, Image, int, int, int, const Float4 *)
CU2HIP_IMPORT(int, image_channel_type, Image)
CU2HIP_IMPORT(int, image_channel_order, Image)
CU2HIP_IMPORT(int, image_size, Image, int)

// The label gives the library's symbol without clashing with HIP's declaration of it.
#define CU2HIP_HOOK(RESULT, NAME, ...)                                                             \
  __attribute__((device)) inline RESULT NAME(__VA_ARGS__) __asm__("__ockl_" #NAME);                \
  __attribute__((device)) inline RESULT NAME(__VA_ARGS__)
// Clang makes up the calls to these while it generates code, too late to ask for a definition.
#define CU2HIP_KEPT __attribute__((used)) Word

CU2HIP_HOOK(CU2HIP_KEPT, printf_begin, Word) { return print_begin(1); }
CU2HIP_HOOK(Word, fprintf_stdout_begin, void) { return print_begin(1); }
CU2HIP_HOOK(Word, fprintf_stderr_begin, void) { return print_begin(2); }
#define CU2HIP_APPEND(RESULT, PREFIX)                                                              \
  CU2HIP_HOOK(RESULT, PREFIX##_append_args, Word message, unsigned count, Word a, Word b, Word c,  \
              Word d, Word e, Word f, Word g, unsigned last) {                                     \
    Word words[] = {a, b, c, d, e, f, g};                                                          \
    return print_words(message, count, words, last);                                               \
  }                                                                                                \
  CU2HIP_HOOK(RESULT, PREFIX##_append_string_n, Word message, const char *text, Word size,         \
              unsigned last) {                                                                     \
    return print_string(message, text, size, last);                                                \
  }
CU2HIP_APPEND(CU2HIP_KEPT, printf)
CU2HIP_APPEND(Word, fprintf)

CU2HIP_HOOK(Word, dm_alloc, Word size) { return heap_allocate(size); }
CU2HIP_HOOK(void, dm_dealloc, Word address) { heap_free(address); }

#define CU2HIP_TEXEL(FUNCTION, ...)                                                                \
  {                                                                                                \
    Float4 texel;                                                                                  \
    FUNCTION(image, __VA_ARGS__, &texel);                                                          \
    return texel;                                                                                  \
  }
// An image has one level of detail, since the runtime makes no mipmaps. A layer is a z coordinate.
#define CU2HIP_IMAGE(SHAPE, FLOATS, INTS, ...)                                                     \
  CU2HIP_HOOK(Float4, image_sample_##SHAPE, Image image, Image, FLOATS at)                         \
  CU2HIP_TEXEL(image_sample, __VA_ARGS__)                                                          \
  CU2HIP_HOOK(Float4, image_sample_lod_##SHAPE, Image image, Image, FLOATS at, float)              \
  CU2HIP_TEXEL(image_sample, __VA_ARGS__)                                                          \
  CU2HIP_HOOK(Float4, image_load_##SHAPE, Image image, INTS at)                                    \
  CU2HIP_TEXEL(image_load, __VA_ARGS__)                                                            \
  CU2HIP_HOOK(void, image_store_##SHAPE, Image image, INTS at, Float4 texel) {                     \
    image_store(image, __VA_ARGS__, &texel);                                                       \
  }                                                                                                \
  CU2HIP_HOOK(int, image_channel_data_type_##SHAPE, Image image) {                                 \
    return image_channel_type(image);                                                              \
  }                                                                                                \
  CU2HIP_HOOK(int, image_channel_order_##SHAPE, Image image) { return image_channel_order(image); }
CU2HIP_IMAGE(1D, float, int, at, 0, 0)
CU2HIP_IMAGE(1Db, float, int, at, 0, 0)
CU2HIP_IMAGE(1Da, Float2, Int2, at.x, 0, at.y)
CU2HIP_IMAGE(2D, Float2, Int2, at.x, at.y, 0)
CU2HIP_IMAGE(2Da, Float4, Int4, at.x, at.y, at.z)
CU2HIP_IMAGE(3D, Float4, Int4, at.x, at.y, at.z)

#define CU2HIP_SIZE(RESULT, NAME, AXIS)                                                            \
  CU2HIP_HOOK(RESULT, image_##NAME, Image image) { return image_size(image, AXIS); }
CU2HIP_SIZE(int, width_1D, 0)
CU2HIP_SIZE(int, width_1Da, 0)
CU2HIP_SIZE(int, width_2D, 0)
CU2HIP_SIZE(int, width_2Da, 0)
CU2HIP_SIZE(int, width_3D, 0)
CU2HIP_SIZE(int, height_2D, 1)
CU2HIP_SIZE(int, height_2Da, 1)
CU2HIP_SIZE(int, height_3D, 1)
CU2HIP_SIZE(int, depth_3D, 2)
CU2HIP_SIZE(unsigned long, array_size_1Da, 2)
CU2HIP_SIZE(unsigned long, array_size_2Da, 2)

#define CU2HIP_GRADIENTS(SHAPE, FLOATS, SLOPE, ...)                                                \
  CU2HIP_HOOK(Float4, image_sample_grad_##SHAPE, Image image, Image, FLOATS at, SLOPE, SLOPE)      \
  CU2HIP_TEXEL(image_sample, __VA_ARGS__)
CU2HIP_GRADIENTS(1D, float, float, at, 0, 0)
CU2HIP_GRADIENTS(1Da, Float2, float, at.x, 0, at.y)
CU2HIP_GRADIENTS(2D, Float2, Float2, at.x, at.y, 0)
CU2HIP_GRADIENTS(2Da, Float4, Float2, at.x, at.y, at.z)
CU2HIP_GRADIENTS(3D, Float4, Float4, at.x, at.y, at.z)

#define CU2HIP_GATHER(NAME, CHANNEL)                                                               \
  CU2HIP_HOOK(Float4, image_gather4##NAME##_2D, Image image, Image, Float2 at)                     \
  CU2HIP_TEXEL(image_gather, at.x, at.y, CHANNEL)
CU2HIP_GATHER(r, 0)
CU2HIP_GATHER(g, 1)
CU2HIP_GATHER(b, 2)
CU2HIP_GATHER(a, 3)

#undef CU2HIP_IMPORT
#undef CU2HIP_HOOK
#undef CU2HIP_KEPT
#undef CU2HIP_APPEND
#undef CU2HIP_TEXEL
#undef CU2HIP_IMAGE
#undef CU2HIP_SIZE
#undef CU2HIP_GRADIENTS
#undef CU2HIP_GATHER

} // namespace __cu2hip_hooks
#endif
