// Driver calls that become a support function or a call of another shape.
#include <cuda.h>

#include <cstdint>
#include <cstdio>

#define EXPECT(condition)                                                                          \
  if (!(condition))                                                                                \
  return std::printf("line %d fails\n", __LINE__), 1
#define SUCCEEDS(call) EXPECT((call) == CUDA_SUCCESS)

template <class Handle, Handle none> struct Owner {
  Handle handle = none;
  bool isEmpty() const { return handle == none; }
};
template <CUdeviceptr value> bool is(CUdeviceptr pointer) { return pointer == value; }

constexpr int rows = 8, columns = 6;

int main() {
  CUdevice device;
  CUcontext context, streamContext;
  CUctxCreateParams params = {};
  CUstream stream;
  SUCCEEDS(cuInit(0));
  SUCCEEDS(cuDeviceGet(&device, 0));
  SUCCEEDS(cuCtxCreate(&context, &params, 0, device));
  SUCCEEDS(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
  SUCCEEDS(cuStreamGetCtx(stream, &streamContext));
  EXPECT(streamContext == context);

  uint32_t words[rows][columns];
  const size_t pitch = sizeof words[0];
  CUdeviceptr filled, copied;
  SUCCEEDS(cuMemAlloc(&filled, sizeof words));
  SUCCEEDS(cuMemAlloc(&copied, sizeof words));
  Owner<CUdeviceptr, 0ULL> owner;
  EXPECT(owner.isEmpty() && is<0>(owner.handle) && !is<0>(filled));
  SUCCEEDS(cuMemsetD2D8(filled, pitch, 0x11, pitch, rows));
  SUCCEEDS(cuMemsetD2D32(filled + pitch + 4, pitch, 0xf1020304, 3, rows - 1));
  const uint64_t lastColumn = filled + pitch - 4;
  SUCCEEDS(cuMemsetD2D16Async(lastColumn, pitch, 0xabcd, 2, 3, stream));
  SUCCEEDS(cuMemcpyPeerAsync(copied, context, filled, context, sizeof words, stream));
  SUCCEEDS(cuCtxSynchronize_v2(context));
  SUCCEEDS(cuMemcpy((CUdeviceptr)words, copied, sizeof words));

  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) {
      uint32_t expected = 0x11111111;
      if (row >= 1 && column >= 1 && column <= 3)
        expected = 0xf1020304;
      if (row < 3 && column == columns - 1)
        expected = 0xabcdabcd;
      EXPECT(words[row][column] == expected);
    }

  SUCCEEDS(cuMemFree(filled));
  SUCCEEDS(cuMemFree(copied));
  SUCCEEDS(cuStreamDestroy(stream));
  SUCCEEDS(cuCtxDestroy(context));
}
