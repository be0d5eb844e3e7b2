#pragma once

#include <cuda_runtime.h>

struct Body {
  char kind;
  float4 colour;
  double4 position;
  short id;
  int2 size;
};

#ifdef __cplusplus
extern "C"
#endif
    size_t fillInC(struct Body *body);
