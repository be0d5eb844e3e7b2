// An error and a capture both outlast the calls that another file, or another thread, makes.
// cu2hip-run: other_file.cu
#include "check.h"

#include <cuda.h>
#include <thread>

void failThenSucceed(int *cell);
int copyThereAndBack(int *cell, int value);

__global__ void add(int *cell, int amount) { *cell += amount; }

int main() {
  int *cell, *cells;
  CHECK_OK(cudaMalloc(&cell, 4));
  failThenSucceed(cell);
  CHECK(cudaPeekAtLastError() != cudaSuccess && cudaGetLastError() != cudaSuccess);
  CHECK_OK(cudaGetLastError());

  cudaStream_t stream;
  cudaFunction_t function;
  CHECK_OK(cudaMallocManaged(&cells, 8));
  CHECK_OK(cudaGetFuncBySymbol(&function, (const void *)add));
  CHECK_OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  cells[0] = cells[1] = 0;
  CHECK_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  std::thread([&] { CHECK(copyThereAndBack(cell, 5) == 5); }).join();

  int amount = 2;
  void *arguments[] = {&cells, &amount};
  CUDA_MEMCPY3D box = {};
  box.srcMemoryType = box.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  box.srcDevice = (CUdeviceptr)cells;
  box.dstDevice = (CUdeviceptr)(cells + 1);
  box.WidthInBytes = box.srcPitch = box.dstPitch = 4;
  box.Height = box.Depth = box.srcHeight = box.dstHeight = 1;
  CHECK_OK(cuStreamWriteValue32(stream, (CUdeviceptr)cells, 40, 0));
  CHECK_OK(cuStreamWaitValue32(stream, (CUdeviceptr)cells, 40, CU_STREAM_WAIT_VALUE_EQ));
  CHECK_OK(cuLaunchCooperativeKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments));
  CHECK_OK(cuMemcpy3DAsync(&box, stream));

  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK_OK(cudaStreamEndCapture(stream, &graph));
  CHECK(cells[0] == 0 && cells[1] == 0);
  CHECK_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK_OK(cudaGraphLaunch(executable, stream));
  CHECK_OK(cudaStreamSynchronize(stream));
  CHECK(cells[1] == 42);

  // A captured copy can be read back, and aimed elsewhere.
  cudaGraphNode_t node;
  size_t count = 1;
  cudaMemcpy3DParms copy;
  CHECK_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK_OK(cudaMemcpyAsync(cells, cell, 4, cudaMemcpyDeviceToDevice, stream));
  CHECK_OK(cudaStreamEndCapture(stream, &graph));
  CHECK_OK(cudaGraphGetNodes(graph, &node, &count));
  CHECK_OK(cudaGraphMemcpyNodeGetParams(node, &copy));
  copy.dstPtr.ptr = cells + 1;
  CHECK_OK(cudaGraphMemcpyNodeSetParams(node, &copy));
  CHECK_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK_OK(cudaGraphLaunch(executable, stream));
  CHECK_OK(cudaStreamSynchronize(stream));
  CHECK(cells[0] == 42 && cells[1] == 5);
  return failures;
}
