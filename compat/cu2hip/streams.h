/* Streams, where HIP crashes, refuses or does not wait as CUDA does. C and C++. */
#pragma once

#include "detail/calls.h"

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipStreamLegacy hipStreamLegacy
#define cu2hipStreamGetFlags hipStreamGetFlags
#define cu2hipStreamDestroy hipStreamDestroy
#define cu2hipGraphLaunch hipGraphLaunch

#else

/* Stream 0 is the legacy stream in all of HIP's calls. Several take hipStreamLegacy for the address
 * of a stream, and hipStreamSynchronize does not let it wait for the blocking streams. */
#ifdef __HIP_STREAM_PER_THREAD
#define cu2hipStreamLegacy                                                                         \
  _Pragma("GCC warning \"with per-thread default streams, HIP takes this for the thread's own\"")  \
      hipStreamLegacy
#else
#define cu2hipStreamLegacy ((hipStream_t)0)
#endif

static inline hipError_t cu2hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  if (stream || !flags)
    return hipStreamGetFlags(stream, flags);
  *flags = hipStreamDefault;
  return hipSuccess;
}

/* HIP reads an event's stream whenever the event is queried or waited for, even after the stream
 * is destroyed. So this file's first 256 streams stay; an idle one costs little. */
static inline hipError_t cu2hipStreamDestroy(hipStream_t stream) {
  static unsigned long long destroyed;
  unsigned flags;
  if (stream && stream != hipStreamPerThread && !cu2hipDetailIsCapturing(stream) &&
      __atomic_fetch_add(&destroyed, 1, __ATOMIC_RELAXED) < 256)
    return hipStreamGetFlags(stream, &flags);
  return hipStreamDestroy(stream);
}

/* HIP cannot capture the launch of a graph: it would run it at once, and leave it out. */
static inline hipError_t cu2hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return cu2hipDetailIsCapturing(stream) ? hipErrorStreamCaptureUnsupported
                                         : hipGraphLaunch(executable, stream);
}

#endif
