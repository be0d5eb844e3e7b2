// PTX's reads of texture objects, and its unformatted accesses to surface objects.
#pragma once

#include "ptx_core.h"
#include "scalar.h"
#include "surfaces.h"
#include "textures.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

/// A name in the plural is for layers, whose index is the first coordinate.
enum class Layout { Row, Plane, Volume, Rows, Planes, Cube, Cubes };

/// Up to four registers, of which the instruction says whether they are floats or integers.
struct Coordinates {
  template <class... T> CU2HIP_PTX Coordinates(T... values) : at{Reg<uint32_t>(values)...} {}

  CU2HIP_PTX float real(int index) const { return at[index]; }
  CU2HIP_PTX int whole(int index) const { return at[index]; }
  CU2HIP_PTX float2 pair() const { return {real(0), real(1)}; }
  CU2HIP_PTX float4 triple() const { return {real(0), real(1), real(2), 0}; }

  Reg<uint32_t> at[4];
};

using Texture = Reg<hipTextureObject_t>;
using Surface = Reg<hipSurfaceObject_t>;

namespace detail {

template <class T> using Texel = HIP_vector_type<T, 4>;

template <class T> CU2HIP_PTX Vector<T, 4> registersOf(Texel<T> texel) {
  return {texel.x, texel.y, texel.z, texel.w};
}

template <class T, int length>
using Element = std::conditional_t<length == 1, T, HIP_vector_type<T, length>>;

} // namespace detail

template <class T, class> CU2HIP_PTX Vector<T, 4> tex_fetch(Texture texture, Coordinates at) {
  return detail::registersOf(cu2hip_tex1Dfetch<detail::Texel<T>>(texture.value, at.whole(0)));
}

#define CU2HIP_READ(wanted, function, ...)                                                         \
  if (layout == Layout::wanted)                                                                    \
  return detail::registersOf(cu2hip_##function<detail::Texel<T>>(texture.value, __VA_ARGS__))

template <Layout layout, class T, class>
CU2HIP_PTX Vector<T, 4> tex(Texture texture, Coordinates at) {
  CU2HIP_READ(Row, tex1D, at.real(0));
  CU2HIP_READ(Plane, tex2D, at.real(0), at.real(1));
  CU2HIP_READ(Volume, tex3D, at.real(0), at.real(1), at.real(2));
  CU2HIP_READ(Rows, tex1DLayered, at.real(1), at.whole(0));
  CU2HIP_READ(Planes, tex2DLayered, at.real(1), at.real(2), at.whole(0));
  CU2HIP_READ(Cube, texCubemap, at.real(0), at.real(1), at.real(2));
  CU2HIP_READ(Cubes, texCubemapLayered, at.real(1), at.real(2), at.real(3), at.whole(0));
  __builtin_unreachable();
}

template <Layout layout, class T, class>
CU2HIP_PTX Vector<T, 4> tex_level(Texture texture, Coordinates at, Reg<float> level) {
  CU2HIP_READ(Row, tex1DLod, at.real(0), level.value);
  CU2HIP_READ(Plane, tex2DLod, at.real(0), at.real(1), level.value);
  CU2HIP_READ(Volume, tex3DLod, at.real(0), at.real(1), at.real(2), level.value);
  CU2HIP_READ(Rows, tex1DLayeredLod, at.real(1), at.whole(0), level.value);
  CU2HIP_READ(Planes, tex2DLayeredLod, at.real(1), at.real(2), at.whole(0), level.value);
  CU2HIP_READ(Cube, texCubemapLod, at.real(0), at.real(1), at.real(2), level.value);
  CU2HIP_READ(Cubes, texCubemapLayeredLod, at.real(1), at.real(2), at.real(3), at.whole(0),
              level.value);
  __builtin_unreachable();
}

template <Layout layout, class T, class>
CU2HIP_PTX Vector<T, 4> tex_grad(Texture texture, Coordinates at, Coordinates dx, Coordinates dy) {
  CU2HIP_READ(Row, tex1DGrad, at.real(0), dx.real(0), dy.real(0));
  CU2HIP_READ(Plane, tex2DGrad, at.real(0), at.real(1), dx.pair(), dy.pair());
  CU2HIP_READ(Volume, tex3DGrad, at.real(0), at.real(1), at.real(2), dx.triple(), dy.triple());
  CU2HIP_READ(Rows, tex1DLayeredGrad, at.real(1), at.whole(0), dx.real(0), dy.real(0));
  CU2HIP_READ(Planes, tex2DLayeredGrad, at.real(1), at.real(2), at.whole(0), dx.pair(), dy.pair());
  __builtin_unreachable();
}
#undef CU2HIP_READ

template <int channel, class T, class>
CU2HIP_PTX Vector<T, 4> tld4(Texture texture, Coordinates at) {
  return detail::registersOf(
      cu2hip_tex2Dgather<detail::Texel<T>>(texture.value, at.real(0), at.real(1), channel));
}

#define CU2HIP_EACH_LAYOUT(access)                                                                 \
  access(Row, surf1D, at.whole(0)) access(Plane, surf2D, at.whole(0), at.whole(1))                 \
      access(Volume, surf3D, at.whole(0), at.whole(1), at.whole(2))                                \
          access(Rows, surf1DLayered, at.whole(1), at.whole(0))                                    \
              access(Planes, surf2DLayered, at.whole(1), at.whole(2), at.whole(0))
#define CU2HIP_LOAD(wanted, name, ...)                                                             \
  if (layout == Layout::wanted)                                                                    \
    cu2hip_##name##read(&element, surface.value, __VA_ARGS__, mode);
#define CU2HIP_STORE(wanted, name, ...)                                                            \
  if (layout == Layout::wanted)                                                                    \
    cu2hip_##name##write(element, surface.value, __VA_ARGS__, mode);

template <Layout layout, class T, int length, hipSurfaceBoundaryMode mode>
CU2HIP_PTX Vector<T, length> suld(Surface surface, Coordinates at) {
  detail::Element<T, length> element;
  CU2HIP_EACH_LAYOUT(CU2HIP_LOAD)
  return scalar::bitCast<Vector<T, length>>(element);
}

template <Layout layout, class T, int length, hipSurfaceBoundaryMode mode>
CU2HIP_PTX void sust(Surface surface, Coordinates at, Vector<T, length> values) {
  const auto element = scalar::bitCast<detail::Element<T, length>>(values);
  CU2HIP_EACH_LAYOUT(CU2HIP_STORE)
}
#undef CU2HIP_EACH_LAYOUT
#undef CU2HIP_LOAD
#undef CU2HIP_STORE

} // namespace ptx
} // namespace cu2hip

#endif
