// cuda::stream_ref, a stream that it does not own.
#pragma once

#if defined(__NVCC__)
#if __has_include(<cuda/stream_ref>)
#include <cuda/stream_ref>
#endif

#else
#include "config.h"

#include <hip/hip_runtime_api.h>

#include <stdexcept>
#include <string>

namespace cuda {

class cuda_error : public ::std::runtime_error {
public:
  cuda_error(hipError_t status, const char *text)
      : runtime_error(::std::string(hipGetErrorString(status)) + ": " + text), code(status) {}
  hipError_t status() const { return code; }

private:
  hipError_t code;
};

class stream_ref {
public:
  using value_type = hipStream_t;

  stream_ref() = default;
  constexpr stream_ref(hipStream_t stream) : stream(stream) {}
  stream_ref(int) = delete;
  stream_ref(::std::nullptr_t) = delete;

  constexpr hipStream_t get() const { return stream; }
  void sync() const { check(hipStreamSynchronize(stream), "cannot wait for the stream"); }
  void wait() const { sync(); }
  bool is_done() const {
    const hipError_t status = hipStreamQuery(stream);
    return status != hipErrorNotReady && check(status, "cannot query the stream");
  }
  bool ready() const { return is_done(); }
  int priority() const {
    int value = 0;
    check(hipStreamGetPriority(stream, &value), "cannot get the stream's priority");
    return value;
  }

  friend constexpr bool operator==(stream_ref a, stream_ref b) { return a.stream == b.stream; }
  friend constexpr bool operator!=(stream_ref a, stream_ref b) { return a.stream != b.stream; }

private:
  static bool check(hipError_t status, const char *text) {
    if (status != hipSuccess)
      cu2hip_detail::fail<cuda_error>(status, text);
    return true;
  }

  hipStream_t stream = nullptr;
};

} // namespace cuda
#endif
