// Textures, surfaces and arrays. The same checks hold for texture units, for gfx90a, which filters
// in software, and for gfx942, which does everything in software.
#include "check.h"

#include <cstring>
#include <vector>

constexpr int width = 8, height = 4, depth = 6;

/// Linear in each coordinate, so that filtering gives the same function between the texels.
__host__ __device__ float ramp(float x, float y = 0, float z = 0) {
  return 1 + x + 10 * y + 100 * z;
}

cudaMemcpy3DParms copyTo(cudaArray_t array, void *texels, size_t texelBytes, cudaExtent extent) {
  cudaMemcpy3DParms copy = {};
  copy.extent =
      make_cudaExtent(extent.width, extent.height + !extent.height, extent.depth + !extent.depth);
  copy.srcPtr =
      make_cudaPitchedPtr(texels, extent.width * texelBytes, extent.width, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  return copy;
}

cudaResourceDesc over(cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

cudaResourceDesc rampArray(size_t rows, size_t slices, unsigned flags = 0) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  const cudaExtent extent = make_cudaExtent(width, rows, slices);
  std::vector<float> texels;
  for (size_t z = 0; z < slices + !slices; ++z)
    for (size_t y = 0; y < rows + !rows; ++y)
      for (int x = 0; x < width; ++x)
        texels.push_back(ramp(x, y, z));
  cudaArray_t array = nullptr;
  CHECK_OK(cudaMalloc3DArray(&array, &format, extent, flags));
  const cudaMemcpy3DParms copy = copyTo(array, texels.data(), sizeof(float), extent);
  CHECK_OK(slices % 2 ? cudaMemcpy3DAsync(&copy) : cudaMemcpy3D(&copy));
  synchronize();
  return over(array);
}

cudaTextureObject_t sampled(const cudaResourceDesc &resource, cudaTextureFilterMode filter,
                            cudaTextureAddressMode mode = cudaAddressModeClamp,
                            bool isNormalized = false,
                            cudaTextureReadMode readMode = cudaReadModeElementType) {
  cudaTextureDesc sampler = {};
  sampler.addressMode[0] = sampler.addressMode[1] = sampler.addressMode[2] = mode;
  sampler.filterMode = filter;
  sampler.normalizedCoords = isNormalized;
  sampler.readMode = readMode;
  cudaTextureObject_t object = 0;
  CHECK_OK(cudaCreateTextureObject(&object, &resource, &sampler, nullptr));
  return object;
}

__global__ void shapes(cudaTextureObject_t row, cudaTextureObject_t plane,
                       cudaTextureObject_t volume, cudaTextureObject_t rows,
                       cudaTextureObject_t planes, bool isLinear) {
  const float x = 0.5f + threadIdx.x / 8.0f, y = 1.75f, z = 3.25f;
  const float u = isLinear ? x - 0.5f : floorf(x), v = isLinear ? 1.25f : 1,
              w = isLinear ? 2.75f : 3;
  const float2 flat = {};
  const float4 level = {};
  CHECK(tex1D<float>(row, x) == ramp(u) && tex1DLod<float>(row, x, 0) == ramp(u));
  CHECK(tex2D<float>(plane, x, y) == ramp(u, v) && tex2DLod<float>(plane, x, y, 0) == ramp(u, v));
  CHECK(tex3D<float>(volume, x, y, z) == ramp(u, v, w));
  CHECK(tex3DLod<float>(volume, x, y, z, 0) == ramp(u, v, w));
  CHECK(tex1DLayered<float>(rows, x, 2) == ramp(u, 0, 2));
  CHECK(tex1DLayeredLod<float>(rows, x, 1, 0) == ramp(u, 0, 1));
  CHECK(tex2DLayered<float>(planes, x, y, 99) == ramp(u, v, depth - 1));
  CHECK(tex2DLayeredLod<float>(planes, x, y, 4, 0) == ramp(u, v, 4));
  CHECK(tex1DGrad<float>(row, x, 0, 0) == ramp(u));
  CHECK(tex2DGrad<float>(plane, x, y, flat, flat) == ramp(u, v));
  CHECK(tex3DGrad<float>(volume, x, y, z, level, level) == ramp(u, v, w));
  CHECK(tex1DLayeredGrad<float>(rows, x, 2, 0, 0) == ramp(u, 0, 2));
  CHECK(tex2DLayeredGrad<float>(planes, x, y, 3, flat, flat) == ramp(u, v, 3));
  float stored = 0;
  tex2D(&stored, plane, x, y);
  CHECK(stored == ramp(u, v));
  const float4 around = tex2Dgather<float4>(plane, 3, 2);
  CHECK(around.x == ramp(2, 2) && around.y == ramp(3, 2) && around.z == ramp(3, 1) &&
        around.w == ramp(2, 1));
}

__global__ void expect(cudaTextureObject_t plane, float x, float y, float value) {
  CHECK(tex2D<float>(plane, x, y) == value);
}

void addressing() {
  const cudaResourceDesc plane = rampArray(height, 0);
  const auto point = cudaFilterModePoint, linear = cudaFilterModeLinear;
  const struct {
    cudaTextureFilterMode filter;
    cudaTextureAddressMode mode;
    bool isNormalized;
    float x, y, value;
  } cases[] = {
      {point, cudaAddressModeClamp, false, -3, 77, ramp(0, 3)},
      {point, cudaAddressModeWrap, false, 9.5f, 0, ramp(7)},
      {point, cudaAddressModeBorder, false, 8, 1, 0},
      {point, cudaAddressModeWrap, true, 1.3f, -0.1f, ramp(2, 3)},
      {point, cudaAddressModeMirror, true, 1.3f, -0.3f, ramp(5, 1)},
      {linear, cudaAddressModeClamp, true, 1, 0.5f, ramp(7, 1.5f)},
      {linear, cudaAddressModeWrap, true, 0, 0.125f, ramp(3.5f)},
      {linear, cudaAddressModeBorder, false, 8, 0.5f, ramp(7) / 2},
      {linear, cudaAddressModeClamp, false, 0.5f + 1.1f / 256, 0.5f, ramp(1.0f / 256)},
  };
  for (const auto &each : cases) {
    const cudaTextureObject_t object = sampled(plane, each.filter, each.mode, each.isNormalized);
    expect<<<1, 1>>>(object, each.x, each.y, each.value);
    synchronize();
    cudaResourceDesc resource;
    cudaTextureDesc sampler;
    CHECK_OK(cudaGetTextureObjectResourceDesc(&resource, object));
    CHECK_OK(cudaGetTextureObjectTextureDesc(&sampler, object));
    CHECK(resource.res.array.array == plane.res.array.array && sampler.filterMode == each.filter);
    CHECK_OK(cudaDestroyTextureObject(object));
  }
  CHECK_OK(cudaFreeArray(plane.res.array.array));
}

__global__ void formats(cudaTextureObject_t bytes, cudaTextureObject_t shorts,
                        cudaTextureObject_t halves, cudaTextureObject_t pitched) {
  const uchar4 texel = tex1Dfetch<uchar4>(bytes, 0);
  CHECK(texel.x == 0 && texel.y == 0x80 && texel.z == 0xff && texel.w == 0x7f);
  CHECK(tex1Dfetch<uchar4>(bytes, 128).y == 0 && tex1Dfetch<uchar4>(bytes, -1).y == 0);
  const float2 scaled = tex1Dfetch<float2>(shorts, 0);
  CHECK(scaled.x == -1 && scaled.y == 1 && tex1Dfetch<float>(halves, 2) == 1.5f);
  CHECK(tex2D<float4>(pitched, 0.5f, 1).z == 0.5f && tex2D<float4>(pitched, 0.5f, 1.5f).x == 1);
  CHECK(tex2Dgather<float4>(pitched, 1, 1, 2).w == 1 &&
        tex2Dgather<float4>(pitched, 1, 1, 0).w == 0);
}

void memory() {
  const unsigned short words[256] = {0x8000, 0x7fff, 0x3e00};
  char *data = nullptr;
  CHECK_OK(cudaMalloc(&data, sizeof words));
  CHECK_OK(cudaMemcpy(data, words, sizeof words, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemset(data + 256, 0xff, 1));
  const auto linear = [&](cudaChannelFormatDesc format, cudaTextureReadMode readMode) {
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = data;
    resource.res.linear.desc = format;
    resource.res.linear.sizeInBytes = sizeof words;
    return sampled(resource, cudaFilterModePoint, cudaAddressModeClamp, false, readMode);
  };
  cudaResourceDesc rows = {};
  rows.resType = cudaResourceTypePitch2D;
  rows.res.pitch2D.devPtr = data;
  rows.res.pitch2D.desc = cudaCreateChannelDesc<uchar4>();
  rows.res.pitch2D.width = rows.res.pitch2D.height = 2;
  rows.res.pitch2D.pitchInBytes = 256;
  formats<<<1, 1>>>(linear(cudaCreateChannelDesc<uchar4>(), cudaReadModeElementType),
                    linear(cudaCreateChannelDesc<short2>(), cudaReadModeNormalizedFloat),
                    linear(cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat),
                           cudaReadModeElementType),
                    sampled(rows, cudaFilterModeLinear, cudaAddressModeClamp, false,
                            cudaReadModeNormalizedFloat));
}

void copies() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaArray_t first = nullptr, second = nullptr;
  CHECK_OK(cudaMallocArray(&first, &format, 4, 4));
  CHECK_OK(cudaMallocArray(&second, &format, 4, 4));
  cudaChannelFormatDesc found;
  cudaExtent extent;
  unsigned flags = 1;
  CHECK_OK(cudaArrayGetInfo(&found, &extent, &flags, first));
  CHECK(extent.height == 4 && extent.depth == 0 && flags == 0);
  CHECK_OK(cudaGetChannelDesc(&found, second));
  CHECK(found.x == 8 && found.y == 0);

  char text[17] = {};
  CHECK_OK(cudaMemcpy2DToArray(first, 0, 0, "................", 4, 4, 4, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpyToArray(first, 3, 0, "abcdefghij", 10, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpy2DToArrayAsync(first, 2, 3, "XY", 2, 2, 1, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpy2DArrayToArray(second, 0, 0, first, 0, 0, 4, 4));
  CHECK_OK(cudaMemcpyFromArray(text, second, 1, 0, 15, cudaMemcpyDeviceToHost));
  CHECK(!strcmp(text, "..abcdefghij.XY"));
  CHECK_OK(cudaMemcpy2DFromArray(text, 2, second, 1, 1, 2, 2, cudaMemcpyDeviceToHost));
  CHECK_OK(cudaMemcpy2DFromArrayAsync(text + 4, 1, second, 0, 2, 1, 2, cudaMemcpyDeviceToHost));
  synchronize();
  CHECK(!strncmp(text, "cdghfj", 6));
  // A single row needs no pitch.
  CHECK_OK(cudaMemcpy2DToArray(first, 0, 1, "12", 0, 2, 1, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpy2DToArrayAsync(first, 2, 1, "34", 0, 2, 1, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpy2DFromArrayAsync(text, 0, first, 1, 1, 3, 1, cudaMemcpyDeviceToHost));
  CHECK_OK(cudaMemcpy2DFromArray(text + 3, 0, first, 0, 1, 1, 1, cudaMemcpyDeviceToHost));
  CHECK(!strncmp(text, "2341", 4));
  CHECK(cudaMemcpy2DToArray(first, 3, 3, text, 2, 2, 1, cudaMemcpyHostToDevice) != cudaSuccess);
  (void)cudaGetLastError();
}

struct Surfaces {
  cudaSurfaceObject_t row, plane, volume, rows, planes;
};

__global__ void writeSurfaces(Surfaces all) {
  surf1Dwrite(-1.0f, all.row, 8);
  surf2Dwrite(make_uchar4(0, 0, 0, 0xc0), all.plane, 8, 1);
  surf2Dwrite(5.0f, all.plane, 4 * width, 0, cudaBoundaryModeZero);
  surf3Dwrite(-3.0f, all.volume, 8, 1, 2);
  surf1DLayeredwrite(-4.0f, all.rows, 8, 2);
  surf2DLayeredwrite(-5.0f, all.planes, 8, 1, 2);
}

__global__ void readSurfaces(Surfaces all) {
  float next = 0;
  surf2Dread(&next, all.plane, 0, 1);
  CHECK(next == ramp(0, 1) && surf2Dread<float>(all.plane, -4, 0, cudaBoundaryModeZero) == 0);
  CHECK(surf1Dread<float>(all.row, 8) == -1 && surf2Dread<float>(all.plane, 8, 1) == -2);
  CHECK(surf3Dread<float>(all.volume, 8, 1, 2) == -3 &&
        surf3Dread<float>(all.volume, 4, 2, 3) == ramp(1, 2, 3));
  CHECK(surf1DLayeredread<float>(all.rows, 8, 2) == -4 &&
        surf1DLayeredread<float>(all.rows, 8, 1) == ramp(2, 0, 1));
  CHECK(surf2DLayeredread<float>(all.planes, 8, 1, 2) == -5 &&
        surf2DLayeredread<float>(all.planes, 8, 1, 0) == ramp(2, 1));
  const cudaSurfaceBoundaryMode clamp = cudaBoundaryModeClamp;
  CHECK(surf2Dread<float>(all.plane, -4, 1, clamp) == ramp(0, 1) &&
        surf2Dread<float>(all.plane, 400, 100, clamp) == ramp(width - 1, height - 1));
  CHECK(surf3Dread<float>(all.volume, 4, -1, 100, clamp) == ramp(1, 0, depth - 1));
}

cudaSurfaceObject_t surfaceOver(const cudaResourceDesc &resource) {
  cudaSurfaceObject_t object = 0;
  CHECK_OK(cudaCreateSurfaceObject(&object, &resource));
  return object;
}

__global__ void cubes(cudaTextureObject_t cube, cudaTextureObject_t layers) {
  const float s = 0.3f, t = -0.8f;
  const float3 directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                               {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
  const int face = threadIdx.x;
  const float3 at = directions[face];
  CHECK(texCubemap<float>(cube, 2 * at.x, 2 * at.y, 2 * at.z) == ramp(5, 0, face));
  CHECK(texCubemapLod<float>(cube, at.x, at.y, at.z, 0) == ramp(5, 0, face));
  CHECK(texCubemapLayered<float>(layers, at.x, at.y, at.z, 1) == ramp(5, 0, 6 + face));
  CHECK(texCubemapLayeredLod<float>(layers, at.x, at.y, at.z, 0, 0) == ramp(5, 0, face));
}

void cubeMaps() {
  const cudaResourceDesc cube = rampArray(width, 6, cudaArrayCubemap);
  cubes<<<1, 6>>>(
      sampled(cube, cudaFilterModePoint),
      sampled(rampArray(width, 12, cudaArrayCubemap | cudaArrayLayered), cudaFilterModePoint));

  // Its faces go to an ordinary array, which is HIP's own on most targets.
  const cudaResourceDesc plane = rampArray(height, 0);
  cudaMemcpy3DParms copy = {};
  copy.srcArray = cube.res.array.array;
  copy.srcPos = make_cudaPos(2, 1, 4);
  copy.dstArray = plane.res.array.array;
  copy.extent = make_cudaExtent(3, 2, 1);
  copy.kind = cudaMemcpyDeviceToDevice;
  CHECK_OK(cudaMemcpy3D(&copy));
  expect<<<1, 1>>>(sampled(plane, cudaFilterModePoint), 2.5f, 1.5f, ramp(4, 2, 4));
  expect<<<1, 1>>>(sampled(plane, cudaFilterModePoint), 3.5f, 1.5f, ramp(3, 1));
  synchronize();

  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t refused = nullptr;
  CHECK(cudaMalloc3DArray(&refused, &format, make_cudaExtent(4, 4, 12), cudaArrayCubemap) ==
        cudaErrorInvalidValue);
  (void)cudaGetLastError();
}

int main() {
  const unsigned access = cudaArraySurfaceLoadStore;
  const cudaResourceDesc row = rampArray(0, 0, access), plane = rampArray(height, 0, access),
                         volume = rampArray(height, depth, access),
                         rows = rampArray(0, 3, access | cudaArrayLayered),
                         planes = rampArray(height, depth, access | cudaArrayLayered);
  for (cudaTextureFilterMode filter : {cudaFilterModePoint, cudaFilterModeLinear})
    shapes<<<1, 56>>>(sampled(row, filter), sampled(plane, filter), sampled(volume, filter),
                      sampled(rows, filter), sampled(planes, filter),
                      filter == cudaFilterModeLinear);
  addressing();
  memory();
  copies();

  const Surfaces all = {surfaceOver(row), surfaceOver(plane), surfaceOver(volume),
                        surfaceOver(rows), surfaceOver(planes)};
  writeSurfaces<<<1, 1>>>(all);
  readSurfaces<<<1, 1>>>(all);
  synchronize();
  CHECK_OK(cudaDestroySurfaceObject(all.row));
  cubeMaps();
  return finish();
}
