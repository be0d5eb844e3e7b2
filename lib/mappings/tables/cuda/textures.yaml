# Texture and surface functions. Those of the support headers also work on GPUs that have no texture
# units. The host's side is in runtime.yaml.
format: 1
library: textures
title: CUDA texture and surface functions
implicit: true
uses: [runtime]
since: "6.2"

gaps:
  cube-gradients:
    why: HIP's function is declared, but does not sample.
    instead: Work out the level of detail, and call texCubemapLod.
  cube-surfaces:
    why: Surfaces over cube maps are not ported.
    instead: Use a layered array with six layers for each cube, and surf2DLayeredread or surf2DLayeredwrite.

functions:
  tex1Dfetch: {hip: cu2hip_tex1Dfetch, include: cu2hip/textures.h, declare: none}
  tex1D: {hip: cu2hip_tex1D, include: cu2hip/textures.h, declare: none}
  tex2D: {hip: cu2hip_tex2D, include: cu2hip/textures.h, declare: none}
  tex3D: {hip: cu2hip_tex3D, include: cu2hip/textures.h, declare: none}
  tex1DLayered: {hip: cu2hip_tex1DLayered, include: cu2hip/textures.h, declare: none}
  tex2DLayered: {hip: cu2hip_tex2DLayered, include: cu2hip/textures.h, declare: none}
  texCubemap: {hip: cu2hip_texCubemap, include: cu2hip/textures.h, declare: none}
  texCubemapLayered: {hip: cu2hip_texCubemapLayered, include: cu2hip/textures.h, declare: none}
  tex2Dgather: {hip: cu2hip_tex2Dgather, include: cu2hip/textures.h, declare: none}
  tex1DLod: {hip: cu2hip_tex1DLod, include: cu2hip/textures.h, declare: none}
  tex2DLod: {hip: cu2hip_tex2DLod, include: cu2hip/textures.h, declare: none}
  tex3DLod: {hip: cu2hip_tex3DLod, include: cu2hip/textures.h, declare: none}
  tex1DLayeredLod: {hip: cu2hip_tex1DLayeredLod, include: cu2hip/textures.h, declare: none}
  tex2DLayeredLod: {hip: cu2hip_tex2DLayeredLod, include: cu2hip/textures.h, declare: none}
  tex1DGrad: {hip: cu2hip_tex1DGrad, include: cu2hip/textures.h, declare: none}
  tex2DGrad: {hip: cu2hip_tex2DGrad, include: cu2hip/textures.h, declare: none}
  tex3DGrad: {hip: cu2hip_tex3DGrad, include: cu2hip/textures.h, declare: none}
  tex1DLayeredGrad: {hip: cu2hip_tex1DLayeredGrad, include: cu2hip/textures.h, declare: none}
  tex2DLayeredGrad: {hip: cu2hip_tex2DLayeredGrad, include: cu2hip/textures.h, declare: none}
  texCubemapLod: {hip: cu2hip_texCubemapLod, include: cu2hip/textures.h, declare: none}
  texCubemapLayeredLod: {hip: cu2hip_texCubemapLayeredLod, include: cu2hip/textures.h, declare: none}
  surf1Dread: {hip: cu2hip_surf1Dread, include: cu2hip/surfaces.h, declare: none}
  surf1Dwrite: {hip: cu2hip_surf1Dwrite, include: cu2hip/surfaces.h, declare: none}
  surf2Dread: {hip: cu2hip_surf2Dread, include: cu2hip/surfaces.h, declare: none}
  surf2Dwrite: {hip: cu2hip_surf2Dwrite, include: cu2hip/surfaces.h, declare: none}
  surf3Dread: {hip: cu2hip_surf3Dread, include: cu2hip/surfaces.h, declare: none}
  surf3Dwrite: {hip: cu2hip_surf3Dwrite, include: cu2hip/surfaces.h, declare: none}
  surf1DLayeredread: {hip: cu2hip_surf1DLayeredread, include: cu2hip/surfaces.h, declare: none}
  surf1DLayeredwrite: {hip: cu2hip_surf1DLayeredwrite, include: cu2hip/surfaces.h, declare: none}
  surf2DLayeredread: {hip: cu2hip_surf2DLayeredread, include: cu2hip/surfaces.h, declare: none}
  surf2DLayeredwrite: {hip: cu2hip_surf2DLayeredwrite, include: cu2hip/surfaces.h, declare: none}
  texCubemapGrad: {gap: cube-gradients, declare: none}
  texCubemapLayeredGrad: {gap: cube-gradients, declare: none}
  surfCubemapread: {gap: cube-surfaces, declare: none}
  surfCubemapwrite: {gap: cube-surfaces, declare: none}
  surfCubemapLayeredread: {gap: cube-surfaces, declare: none}
  surfCubemapLayeredwrite: {gap: cube-surfaces, declare: none}

declarations: |
  #ifdef __CUDA__
  template <class T, int mode> struct __cu2hip_texel { typedef T type; };
  template <class T> struct __cu2hip_texel<T, 1> { typedef float type; };
  #define __CU2HIP_TEXTURE(name) \
    template <class T> __device__ T name(cudaTextureObject_t, ...); \
    template <class T> __device__ void name(T *, cudaTextureObject_t, ...); \
    template <class T, int N, cudaTextureReadMode mode> \
    __device__ typename __cu2hip_texel<T, mode>::type name(texture<T, N, mode>, ...);
  #define __CU2HIP_SURFACE(name) \
    template <class T> __device__ T name##read(cudaSurfaceObject_t, ...); \
    template <class T> __device__ void name##read(T *, cudaSurfaceObject_t, ...); \
    template <class T> __device__ void name##write(T, cudaSurfaceObject_t, ...);
  __CU2HIP_TEXTURE(tex1Dfetch)
  __CU2HIP_TEXTURE(tex1D)
  __CU2HIP_TEXTURE(tex2D)
  __CU2HIP_TEXTURE(tex3D)
  __CU2HIP_TEXTURE(tex1DLayered)
  __CU2HIP_TEXTURE(tex2DLayered)
  __CU2HIP_TEXTURE(texCubemap)
  __CU2HIP_TEXTURE(texCubemapLayered)
  __CU2HIP_TEXTURE(tex2Dgather)
  __CU2HIP_TEXTURE(tex1DLod)
  __CU2HIP_TEXTURE(tex2DLod)
  __CU2HIP_TEXTURE(tex3DLod)
  __CU2HIP_TEXTURE(tex1DLayeredLod)
  __CU2HIP_TEXTURE(tex2DLayeredLod)
  __CU2HIP_TEXTURE(tex1DGrad)
  __CU2HIP_TEXTURE(tex2DGrad)
  __CU2HIP_TEXTURE(tex3DGrad)
  __CU2HIP_TEXTURE(tex1DLayeredGrad)
  __CU2HIP_TEXTURE(tex2DLayeredGrad)
  __CU2HIP_TEXTURE(texCubemapLod)
  __CU2HIP_TEXTURE(texCubemapLayeredLod)
  __CU2HIP_TEXTURE(texCubemapGrad)
  __CU2HIP_TEXTURE(texCubemapLayeredGrad)
  __CU2HIP_SURFACE(surf1D)
  __CU2HIP_SURFACE(surf2D)
  __CU2HIP_SURFACE(surf3D)
  __CU2HIP_SURFACE(surf1DLayered)
  __CU2HIP_SURFACE(surf2DLayered)
  __CU2HIP_SURFACE(surfCubemap)
  __CU2HIP_SURFACE(surfCubemapLayered)
  #endif
