/* Finds the gaps in a cuFFT layout, and copies between such a layout and one without. */
#pragma once

#include <hip/hip_runtime_api.h>
#include <string.h>

/* `count` elements that lie `stride` elements apart in the program's memory. */
struct cu2hipDetailFftAxis {
  long long count, stride;
};

/* The input or the output of a plan. */
struct cu2hipDetailFftSide {
  /* As hipFFT is told. */
  long long embed[3], stride, distance;
  size_t elementBytes;
  /* The fastest first. Those that follow on each other are joined. */
  struct cu2hipDetailFftAxis axes[4];
  int axisCount;
  /* Zero and null where hipFFT works on the program's memory. */
  size_t packedBytes;
  void *buffer;
};

struct cu2hipDetailFftRequest {
  long long n[3];
  /* Without both `inembed` and `onembed`, cuFFT ignores the rest of the layout. */
  int hasLayout;
  struct cu2hipDetailFftSide in, out;
};

static inline void cu2hipDetailFftDescribe(struct cu2hipDetailFftSide *side, long long stride,
                                           long long distance, size_t elementBytes) {
  side->stride = stride;
  side->distance = distance;
  side->elementBytes = elementBytes;
}

static inline void cu2hipDetailFftAddAxis(struct cu2hipDetailFftSide *side, long long count,
                                          long long stride) {
  struct cu2hipDetailFftAxis *next = side->axes + side->axisCount;
  if (count == 1)
    return;
  if (side->axisCount > 0 && next[-1].count * next[-1].stride == stride) {
    next[-1].count *= count;
    return;
  }
  next->count = count;
  next->stride = stride;
  ++side->axisCount;
}

/* Whether the axes, in some order, cover every element from the first to the last. */
static inline int cu2hipDetailFftIsDense(const struct cu2hipDetailFftSide *side) {
  long long elements = 1, last = 0;
  for (int i = 0; i < side->axisCount; ++i) {
    elements *= side->axes[i].count;
    last += (side->axes[i].count - 1) * side->axes[i].stride;
  }
  return last < elements;
}

/* Gives a side with gaps the layout of a buffer without. `isHalved` for a real transform's complex
 * side. */
static inline void cu2hipDetailFftPackSide(struct cu2hipDetailFftSide *side, const long long *n,
                                           int rank, long long batch, int isHalved) {
  const int isInterleaved = side->distance < side->stride;
  long long counts[3], stride = side->stride, elements = 1;
  if (isInterleaved)
    cu2hipDetailFftAddAxis(side, batch, side->distance);
  for (int i = rank - 1; i >= 0; --i) {
    counts[i] = isHalved && i == rank - 1 ? n[i] / 2 + 1 : n[i];
    cu2hipDetailFftAddAxis(side, counts[i], stride);
    stride *= side->embed[i];
    elements *= counts[i];
  }
  if (!isInterleaved)
    cu2hipDetailFftAddAxis(side, batch, side->distance);
  if (elements < 1 || batch < 1 || cu2hipDetailFftIsDense(side))
    return;
  memcpy(side->embed, counts, rank * sizeof *counts);
  side->stride = isInterleaved ? batch : 1;
  side->distance = isInterleaved ? 1 : elements;
  side->packedBytes = elements * batch * side->elementBytes;
}

static inline void cu2hipDetailFftPack(struct cu2hipDetailFftRequest *request, int rank,
                                       long long batch) {
  const size_t in = request->in.elementBytes, out = request->out.elementBytes;
  if (!request->hasLayout) {
    cu2hipDetailFftDescribe(&request->in, 1, 0, in);
    cu2hipDetailFftDescribe(&request->out, 1, 0, out);
    return;
  }
  cu2hipDetailFftPackSide(&request->out, request->n, rank, batch, out > in);
  if (in > out)
    cu2hipDetailFftPackSide(&request->in, request->n, rank, batch, 1);
}

/* Each copy takes the elements that are adjacent, and one more axis. */
static inline int cu2hipDetailFftCopy(const struct cu2hipDetailFftSide *side, void *memory,
                                      int isPacking, hipStream_t stream) {
  const struct cu2hipDetailFftAxis *rows = side->axes, *end = side->axes + side->axisCount;
  const size_t width = (rows->stride == 1 ? rows++->count : 1) * side->elementBytes;
  const size_t pitch = rows->stride * side->elementBytes, bytes = width * rows->count;
  for (size_t copy = 0; copy < side->packedBytes / bytes; ++copy) {
    char *spread = (char *)memory, *packed = (char *)side->buffer + copy * bytes;
    size_t rest = copy;
    for (const struct cu2hipDetailFftAxis *axis = rows + 1; axis != end; rest /= axis++->count)
      spread += rest % axis->count * axis->stride * side->elementBytes;
    if (hipMemcpy2DAsync(isPacking ? packed : spread, isPacking ? width : pitch,
                         isPacking ? spread : packed, isPacking ? pitch : width, width, rows->count,
                         hipMemcpyDefault, stream) != hipSuccess)
      return 0;
  }
  return 1;
}
