// CUDA's texture functions on every AMD GPU: HIP's where there are texture units, and otherwise in
// software. The names are global, so that a project's own overloads can join them.
#pragma once

#if defined(__NVCC__)

#define cu2hip_tex1Dfetch tex1Dfetch
#define cu2hip_tex1D tex1D
#define cu2hip_tex2D tex2D
#define cu2hip_tex3D tex3D
#define cu2hip_tex1DLayered tex1DLayered
#define cu2hip_tex2DLayered tex2DLayered
#define cu2hip_texCubemap texCubemap
#define cu2hip_texCubemapLayered texCubemapLayered
#define cu2hip_tex2Dgather tex2Dgather
#define cu2hip_tex1DLod tex1DLod
#define cu2hip_tex2DLod tex2DLod
#define cu2hip_tex3DLod tex3DLod
#define cu2hip_tex1DLayeredLod tex1DLayeredLod
#define cu2hip_tex2DLayeredLod tex2DLayeredLod
#define cu2hip_tex1DGrad tex1DGrad
#define cu2hip_tex2DGrad tex2DGrad
#define cu2hip_tex3DGrad tex3DGrad
#define cu2hip_tex1DLayeredGrad tex1DLayeredGrad
#define cu2hip_tex2DLayeredGrad tex2DLayeredGrad
#define cu2hip_texCubemapLod texCubemapLod
#define cu2hip_texCubemapLayeredLod texCubemapLayeredLod

#elif defined(__HIPCC__)
#include "detail/texture_sampler.h"

#if defined(CU2HIP_NO_TEXTURE_UNITS)
#define CU2HIP_EITHER(shape, software, ...) software
#else
#define CU2HIP_EITHER(shape, software, ...)                                                        \
  (cu2hip::sampler::isInSoftware(object, cu2hip::sampler::Shape::shape) ? software : __VA_ARGS__)
#endif

#if defined(CU2HIP_NO_TEXTURE_UNITS) || defined(CU2HIP_UNFILTERED_TEXTURE_UNITS)
#define CU2HIP_AT_LEVEL(shape, first, ...) first
#else
#define CU2HIP_AT_LEVEL(shape, first, ...) CU2HIP_EITHER(shape, first, __VA_ARGS__)
#endif

#define CU2HIP_LIST(...) __VA_ARGS__

// Where HIP's function is wrong, the device library is called instead: HIP's gather takes the
// channel before the one that is asked for, and its layered functions ignore the level of detail.
namespace cu2hip {
namespace hardware {

using ::tex1D;
using ::tex1Dfetch;
using ::tex1DGrad;
using ::tex1DLayered;
using ::tex1DLayeredGrad;
using ::tex1DLod;
using ::tex2D;
using ::tex2DGrad;
using ::tex2DLayered;
using ::tex2DLayeredGrad;
using ::tex2DLod;
using ::tex3D;
using ::tex3DGrad;
using ::tex3DLod;
using ::texCubemap;
using ::texCubemapLayered;
using ::texCubemapLayeredLod;
using ::texCubemapLod;

#define CU2HIP_SAMPLE(function, ...)                                                               \
  sampler::convert<T>(__builtin_bit_cast(                                                          \
      sampler::Texel,                                                                              \
      __ockl_image_##function((sampler::Descriptor)object,                                         \
                              (sampler::Descriptor)object + HIP_SAMPLER_OBJECT_OFFSET_DWORD,       \
                              __VA_ARGS__)))

#if defined(CU2HIP_UNFILTERED_TEXTURE_UNITS)
/// The hardware cannot gather, and the texture is of a kind that software does not sample.
template <class T> CU2HIP_IMAGE_FUNCTION T tex2Dgather(hipTextureObject_t, float, float, int) {
  __builtin_trap();
}
#else
template <class T>
CU2HIP_IMAGE_FUNCTION T tex2Dgather(hipTextureObject_t object, float x, float y, int channel) {
  const sampler::Float2 at = {x, y};
  return channel == 0   ? CU2HIP_SAMPLE(gather4r_2D, at)
         : channel == 1 ? CU2HIP_SAMPLE(gather4g_2D, at)
         : channel == 2 ? CU2HIP_SAMPLE(gather4b_2D, at)
                        : CU2HIP_SAMPLE(gather4a_2D, at);
}
#endif

template <class T>
CU2HIP_IMAGE_FUNCTION T tex1DLayeredLod(hipTextureObject_t object, float x, int layer,
                                        float level) {
  return CU2HIP_SAMPLE(sample_lod_1Da, sampler::Float2{x, float(layer)}, level);
}
template <class T>
CU2HIP_IMAGE_FUNCTION T tex2DLayeredLod(hipTextureObject_t object, float x, float y, int layer,
                                        float level) {
  return CU2HIP_SAMPLE(sample_lod_2Da, sampler::Float4{x, y, float(layer), 0}, level);
}
#undef CU2HIP_SAMPLE

} // namespace hardware
} // namespace cu2hip

// The forms that store their result, and those for texture references, which need texture units.
#define CU2HIP_OTHER_FORMS(name)                                                                   \
  template <class T, class... Arguments>                                                           \
  CU2HIP_IMAGE_FUNCTION void cu2hip_##name(T *result, hipTextureObject_t object,                   \
                                           Arguments... arguments) {                               \
    *result = cu2hip_##name<T>(object, arguments...);                                              \
  }                                                                                                \
  template <class T, int shape, hipTextureReadMode mode, class... Arguments>                       \
  CU2HIP_IMAGE_FUNCTION auto cu2hip_##name(texture<T, shape, mode> reference,                      \
                                           Arguments... arguments) {                               \
    return name(reference, arguments...);                                                          \
  }

#define CU2HIP_TEXTURE(name, shape, parameters, arguments, ...)                                    \
  template <class T>                                                                               \
  CU2HIP_IMAGE_FUNCTION T cu2hip_##name(hipTextureObject_t object, CU2HIP_LIST parameters) {       \
    return CU2HIP_EITHER(shape, (cu2hip::sampler::__VA_ARGS__),                                    \
                         cu2hip::hardware::name<T>(object, CU2HIP_LIST arguments));                \
  }                                                                                                \
  CU2HIP_OTHER_FORMS(name)

// Software, and targets that have no levels of detail, sample the first.
#define CU2HIP_LEVELS(base, suffix, shape, parameters, place, level)                               \
  template <class T>                                                                               \
  CU2HIP_IMAGE_FUNCTION T cu2hip_##base##suffix(hipTextureObject_t object,                         \
                                                CU2HIP_LIST parameters) {                          \
    cu2hip::sampler::unused level;                                                                 \
    return CU2HIP_AT_LEVEL(                                                                        \
        shape, cu2hip_##base<T>(object, CU2HIP_LIST place),                                        \
        cu2hip::hardware::base##suffix<T>(object, CU2HIP_LIST place, CU2HIP_LIST level));          \
  }                                                                                                \
  CU2HIP_OTHER_FORMS(base##suffix)

CU2HIP_TEXTURE(tex1Dfetch, Row, (int x), (x), fetch<T>(object, x))
CU2HIP_TEXTURE(tex1D, Row, (float x), (x),
               sample<T, cu2hip::sampler::Shape::Row>(object, x, 0, 0, 0))
CU2HIP_TEXTURE(tex2D, Plane, (float x, float y), (x, y),
               sample<T, cu2hip::sampler::Shape::Plane>(object, x, y, 0, 0))
CU2HIP_TEXTURE(tex3D, Volume, (float x, float y, float z), (x, y, z),
               sample<T, cu2hip::sampler::Shape::Volume>(object, x, y, z, 0))
CU2HIP_TEXTURE(tex1DLayered, Rows, (float x, int layer), (x, layer),
               sample<T, cu2hip::sampler::Shape::Rows>(object, x, 0, 0, layer))
CU2HIP_TEXTURE(tex2DLayered, Planes, (float x, float y, int layer), (x, y, layer),
               sample<T, cu2hip::sampler::Shape::Planes>(object, x, y, 0, layer))
CU2HIP_TEXTURE(texCubemap, Cube, (float x, float y, float z), (x, y, z),
               sampleCube<T>(object, x, y, z, 0))
CU2HIP_TEXTURE(texCubemapLayered, Cube, (float x, float y, float z, int layer), (x, y, z, layer),
               sampleCube<T>(object, x, y, z, layer))
CU2HIP_TEXTURE(tex2Dgather, Plane, (float x, float y, int channel = 0), (x, y, channel),
               gather<T>(object, x, y, channel))

CU2HIP_LEVELS(tex1D, Lod, Row, (float x, float level), (x), (level))
CU2HIP_LEVELS(tex2D, Lod, Plane, (float x, float y, float level), (x, y), (level))
CU2HIP_LEVELS(tex3D, Lod, Volume, (float x, float y, float z, float level), (x, y, z), (level))
CU2HIP_LEVELS(tex1DLayered, Lod, Rows, (float x, int layer, float level), (x, layer), (level))
CU2HIP_LEVELS(tex2DLayered, Lod, Planes, (float x, float y, int layer, float level), (x, y, layer),
              (level))
CU2HIP_LEVELS(texCubemap, Lod, Cube, (float x, float y, float z, float level), (x, y, z), (level))
CU2HIP_LEVELS(texCubemapLayered, Lod, Cube, (float x, float y, float z, int layer, float level),
              (x, y, z, layer), (level))
CU2HIP_LEVELS(tex1D, Grad, Row, (float x, float dx, float dy), (x), (dx, dy))
CU2HIP_LEVELS(tex2D, Grad, Plane, (float x, float y, float2 dx, float2 dy), (x, y), (dx, dy))
CU2HIP_LEVELS(tex3D, Grad, Volume, (float x, float y, float z, float4 dx, float4 dy), (x, y, z),
              (dx, dy))
CU2HIP_LEVELS(tex1DLayered, Grad, Rows, (float x, int layer, float dx, float dy), (x, layer),
              (dx, dy))
CU2HIP_LEVELS(tex2DLayered, Grad, Planes, (float x, float y, int layer, float2 dx, float2 dy),
              (x, y, layer), (dx, dy))

#undef CU2HIP_EITHER
#undef CU2HIP_AT_LEVEL
#undef CU2HIP_LIST
#undef CU2HIP_OTHER_FORMS
#undef CU2HIP_TEXTURE
#undef CU2HIP_LEVELS

#endif
