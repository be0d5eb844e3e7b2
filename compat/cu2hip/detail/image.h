/* What the host tells device code of a texture or a surface that software reads. C and C++. */
#pragma once

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime_api.h>
#endif
#include <stdint.h>

/* Our own handles are odd, which tells them from HIP's. */
#define CU2HIP_IS_OWN(handle) ((uintptr_t)(handle) % 2 == 1)
#define CU2HIP_OWN_HANDLE(Handle, object) ((Handle)((char *)(object) + 1))
#define CU2HIP_OWN_OBJECT(Object, handle)                                                          \
  (CU2HIP_IS_OWN(handle) ? (Object *)((char *)(handle) - 1) : (Object *)0)

/* Whether software samples the pitched memory that full texture units refuse. 0 makes each tex2D
 * smaller, and such a texture an error. All the files of a program must agree. */
#ifndef CU2HIP_ANY_PITCH
#define CU2HIP_ANY_PITCH 1
#endif

/* In device memory. */
typedef struct cu2hipImage {
  /* The texels. On gfx90a, an unfiltered texture of HIP's over them, if it can make one. */
  char *texels;
  hipTextureObject_t unfiltered;
  size_t pitch;
  /* At least 1 on each axis. Layers and faces lie along the last. */
  int size[3];
  int channels, channelBytes;
  hipChannelFormatKind kind;
  hipTextureDesc sampler;
  hipResourceDesc resource;
#ifndef __HIPCC_RTC__
  /* The same two, if the driver API made it. Only the host reads them. */
  HIP_TEXTURE_DESC driverSampler;
  HIP_RESOURCE_DESC driverResource;
#endif
} cu2hipImage;
