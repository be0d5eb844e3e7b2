/* The device attributes that HIP gives only as fields of its properties. Each is CUDA's number,
 * moved into a range that HIP leaves free. */
#pragma once

#define CU2HIP_FIELD_ATTRIBUTE(number) ((hipDeviceAttribute_t)(9000 + (number)))

#define cu2hipDevAttrMaxTexture2DLayeredWidth CU2HIP_FIELD_ATTRIBUTE(27)
#define cu2hipDevAttrMaxTexture2DLayeredHeight CU2HIP_FIELD_ATTRIBUTE(28)
#define cu2hipDevAttrMaxTexture2DLayeredLayers CU2HIP_FIELD_ATTRIBUTE(29)
#define cu2hipDevAttrTccDriver CU2HIP_FIELD_ATTRIBUTE(35)
#define cu2hipDevAttrMaxTexture1DLayeredWidth CU2HIP_FIELD_ATTRIBUTE(42)
#define cu2hipDevAttrMaxTexture1DLayeredLayers CU2HIP_FIELD_ATTRIBUTE(43)
#define cu2hipDevAttrMaxTexture2DGatherWidth CU2HIP_FIELD_ATTRIBUTE(45)
#define cu2hipDevAttrMaxTexture2DGatherHeight CU2HIP_FIELD_ATTRIBUTE(46)
#define cu2hipDevAttrMaxTexture3DWidthAlt CU2HIP_FIELD_ATTRIBUTE(47)
#define cu2hipDevAttrMaxTexture3DHeightAlt CU2HIP_FIELD_ATTRIBUTE(48)
#define cu2hipDevAttrMaxTexture3DDepthAlt CU2HIP_FIELD_ATTRIBUTE(49)
#define cu2hipDevAttrMaxTextureCubemapLayeredWidth CU2HIP_FIELD_ATTRIBUTE(53)
#define cu2hipDevAttrMaxTextureCubemapLayeredLayers CU2HIP_FIELD_ATTRIBUTE(54)
#define cu2hipDevAttrMaxSurface2DWidth CU2HIP_FIELD_ATTRIBUTE(56)
#define cu2hipDevAttrMaxSurface2DHeight CU2HIP_FIELD_ATTRIBUTE(57)
#define cu2hipDevAttrMaxSurface3DWidth CU2HIP_FIELD_ATTRIBUTE(58)
#define cu2hipDevAttrMaxSurface3DHeight CU2HIP_FIELD_ATTRIBUTE(59)
#define cu2hipDevAttrMaxSurface3DDepth CU2HIP_FIELD_ATTRIBUTE(60)
#define cu2hipDevAttrMaxSurface1DLayeredWidth CU2HIP_FIELD_ATTRIBUTE(61)
#define cu2hipDevAttrMaxSurface1DLayeredLayers CU2HIP_FIELD_ATTRIBUTE(62)
#define cu2hipDevAttrMaxSurface2DLayeredWidth CU2HIP_FIELD_ATTRIBUTE(63)
#define cu2hipDevAttrMaxSurface2DLayeredHeight CU2HIP_FIELD_ATTRIBUTE(64)
#define cu2hipDevAttrMaxSurface2DLayeredLayers CU2HIP_FIELD_ATTRIBUTE(65)
#define cu2hipDevAttrMaxSurfaceCubemapWidth CU2HIP_FIELD_ATTRIBUTE(66)
#define cu2hipDevAttrMaxSurfaceCubemapLayeredWidth CU2HIP_FIELD_ATTRIBUTE(67)
#define cu2hipDevAttrMaxSurfaceCubemapLayeredLayers CU2HIP_FIELD_ATTRIBUTE(68)
#define cu2hipDevAttrMaxTexture2DLinearWidth CU2HIP_FIELD_ATTRIBUTE(70)
#define cu2hipDevAttrMaxTexture2DLinearHeight CU2HIP_FIELD_ATTRIBUTE(71)
#define cu2hipDevAttrMaxTexture2DLinearPitch CU2HIP_FIELD_ATTRIBUTE(72)
#define cu2hipDevAttrMaxTexture2DMipmappedWidth CU2HIP_FIELD_ATTRIBUTE(73)
#define cu2hipDevAttrMaxTexture2DMipmappedHeight CU2HIP_FIELD_ATTRIBUTE(74)

#define CU2HIP_FIELD_ATTRIBUTES(X)                                                                 \
  X(cu2hipDevAttrMaxTexture2DLayeredWidth, maxTexture2DLayered[0])                                 \
  X(cu2hipDevAttrMaxTexture2DLayeredHeight, maxTexture2DLayered[1])                                \
  X(cu2hipDevAttrMaxTexture2DLayeredLayers, maxTexture2DLayered[2])                                \
  X(cu2hipDevAttrTccDriver, tccDriver)                                                             \
  X(cu2hipDevAttrMaxTexture1DLayeredWidth, maxTexture1DLayered[0])                                 \
  X(cu2hipDevAttrMaxTexture1DLayeredLayers, maxTexture1DLayered[1])                                \
  X(cu2hipDevAttrMaxTexture2DGatherWidth, maxTexture2DGather[0])                                   \
  X(cu2hipDevAttrMaxTexture2DGatherHeight, maxTexture2DGather[1])                                  \
  X(cu2hipDevAttrMaxTexture3DWidthAlt, maxTexture3DAlt[0])                                         \
  X(cu2hipDevAttrMaxTexture3DHeightAlt, maxTexture3DAlt[1])                                        \
  X(cu2hipDevAttrMaxTexture3DDepthAlt, maxTexture3DAlt[2])                                         \
  X(cu2hipDevAttrMaxTextureCubemapLayeredWidth, maxTextureCubemapLayered[0])                       \
  X(cu2hipDevAttrMaxTextureCubemapLayeredLayers, maxTextureCubemapLayered[1])                      \
  X(cu2hipDevAttrMaxSurface2DWidth, maxSurface2D[0])                                               \
  X(cu2hipDevAttrMaxSurface2DHeight, maxSurface2D[1])                                              \
  X(cu2hipDevAttrMaxSurface3DWidth, maxSurface3D[0])                                               \
  X(cu2hipDevAttrMaxSurface3DHeight, maxSurface3D[1])                                              \
  X(cu2hipDevAttrMaxSurface3DDepth, maxSurface3D[2])                                               \
  X(cu2hipDevAttrMaxSurface1DLayeredWidth, maxSurface1DLayered[0])                                 \
  X(cu2hipDevAttrMaxSurface1DLayeredLayers, maxSurface1DLayered[1])                                \
  X(cu2hipDevAttrMaxSurface2DLayeredWidth, maxSurface2DLayered[0])                                 \
  X(cu2hipDevAttrMaxSurface2DLayeredHeight, maxSurface2DLayered[1])                                \
  X(cu2hipDevAttrMaxSurface2DLayeredLayers, maxSurface2DLayered[2])                                \
  X(cu2hipDevAttrMaxSurfaceCubemapWidth, maxSurfaceCubemap)                                        \
  X(cu2hipDevAttrMaxSurfaceCubemapLayeredWidth, maxSurfaceCubemapLayered[0])                       \
  X(cu2hipDevAttrMaxSurfaceCubemapLayeredLayers, maxSurfaceCubemapLayered[1])                      \
  X(cu2hipDevAttrMaxTexture2DLinearWidth, maxTexture2DLinear[0])                                   \
  X(cu2hipDevAttrMaxTexture2DLinearHeight, maxTexture2DLinear[1])                                  \
  X(cu2hipDevAttrMaxTexture2DLinearPitch, maxTexture2DLinear[2])                                   \
  X(cu2hipDevAttrMaxTexture2DMipmappedWidth, maxTexture2DMipmap[0])                                \
  X(cu2hipDevAttrMaxTexture2DMipmappedHeight, maxTexture2DMipmap[1])
