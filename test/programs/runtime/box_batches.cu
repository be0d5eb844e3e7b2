// A batch of copies in three dimensions counts in bytes, or in texels where an array takes part.
#include "check.h"

cudaMemcpy3DOperand inMemory(void *start, size_t rowLength, size_t layerHeight) {
  cudaMemcpy3DOperand side = {};
  side.type = cudaMemcpyOperandTypePointer;
  side.op.ptr.ptr = start;
  side.op.ptr.rowLength = rowLength;
  side.op.ptr.layerHeight = layerHeight;
  return side;
}

int main() {
  int volume[2][3][4], packed[2][2][2], corner[2][2] = {};
  for (int i = 0; i < 24; ++i)
    volume[i / 12][i / 4 % 3][i % 4] = i;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaMemcpy3DOperand array = {};
  array.type = cudaMemcpyOperandTypeArray;
  array.op.array.offset = {1, 1, 0};
  CHECK_OK(cudaMallocArray(&array.op.array.array, &format, 4, 4));

  cudaStream_t stream;
  cudaMemcpy3DBatchOp copies[] = {
      {inMemory(volume, 16, 3), inMemory(packed, 0, 0), {8, 2, 2}, cudaMemcpySrcAccessOrderStream},
      {inMemory(volume[1], 4, 3), array, {2, 2, 1}, cudaMemcpySrcAccessOrderDuringApiCall},
      {array, inMemory(corner, 0, 0), {2, 2, 1}, cudaMemcpySrcAccessOrderStream}};
  CHECK_OK(cudaStreamCreate(&stream));
  CHECK_OK(cudaMemcpy3DBatchAsync(2, copies, 0, stream));
  CHECK_OK(cudaMemcpy3DBatchAsync(1, copies + 2, 0, stream));
  CHECK_OK(cudaStreamSynchronize(stream));
  CHECK(packed[0][1][0] == 4 && packed[1][0][0] == 12 && packed[1][1][1] == 17);
  CHECK(corner[0][0] == 12 && corner[1][1] == 17);
  return failures;
}
