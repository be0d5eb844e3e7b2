/* Driver calls whose shape HIP does not share, in the signatures of CUDA 11, 12 and 13 together.
 * Valid as C and as C++. */
#include <cuda.h>
#include <stdint.h>

static size_t CUDA_CB sharedBytes(int blockSize) { return 4 * (size_t)blockSize; }

void contexts(CUcontext context, CUdevice device) {
  CUctxCreateParams none = {0};
  cuCtxCreate(&context, CU_CTX_SCHED_SPIN, device);
  cuCtxCreate(&context, NULL, 0, device);
  cuCtxCreate(&context, &none, 0, device);
  cuCtxCreate_v3(&context, NULL, 0, 0, device);
}

void memory(CUdeviceptr to, uint64_t address, const float *host, CUmemLocation place,
            CUstream stream) {
  void *pinned;
  cuMemAllocHost(&pinned, 64);
  cuMemcpyHtoD(to + 16, host + 4, 16);
  cuMemcpyHtoDAsync(address, host, 16, stream);
  cuMemcpyDtoH(pinned, address, 16);
  cuMemcpy(to, address + 8, 16);
  cuMemcpyAsync(to, (CUdeviceptr)host, 16, stream);
  cuMemsetD2D32(address, 64, 1, 2, 3);
  cuMemAdvise(to, 16, CU_MEM_ADVISE_SET_ACCESSED_BY, CU_DEVICE_CPU);
  cuMemAdvise(to, 16, CU_MEM_ADVISE_SET_ACCESSED_BY, place);
  cuMemPrefetchAsync(to, 16, 0, stream);
  cuMemPrefetchAsync(to, 16, place, 0, stream);
  cuStreamWaitValue32(stream, address, 1, CU_STREAM_WAIT_VALUE_EQ);
  cuStreamWaitValue64(stream, to, 1, CU_STREAM_WAIT_VALUE_AND);
  cuStreamWriteValue64(stream, to, 1, CU_STREAM_WRITE_VALUE_DEFAULT);
}

void kernels(CUfunction function) {
  int grid, block;
  cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024);
  cuOccupancyMaxPotentialBlockSize(&grid, &block, function, NULL, 64, 0);
  cuOccupancyMaxPotentialBlockSize(&grid, &block, function, sharedBytes, 0, 0);
  cuOccupancyMaxPotentialBlockSizeWithFlags(&grid, &block, function, 0, 0, 0, CU_OCCUPANCY_DEFAULT);
}

void textures(CUtexref texture, CUaddress_mode mode, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
  CUmipmappedArray levels;
  cuMipmappedArrayCreate(&levels, shape, 4);
  cuTexRefSetAddressMode(texture, 0, mode);
  cuTexRefGetAddressMode(&mode, texture, 0);
  cuTexRefSetFilterMode(texture, CU_TR_FILTER_MODE_LINEAR);
}

void graphs(CUgraph graph, CUstream stream, CUcontext context, CUgraphNodeParams *params) {
  CUDA_KERNEL_NODE_PARAMS kernel = {0};
  CUDA_MEMSET_NODE_PARAMS fill = {0};
  CUgraphExecUpdateResultInfo info;
  CUstreamCaptureStatus status;
  CUgraphExec executable;
  CUgraphNode node;
  const CUgraphNode *last;
  cuuint64_t id;
  size_t count;
  kernel.gridDimX = kernel.blockDimY = 2;
  cuGraphAddKernelNode(&node, graph, NULL, 0, &kernel);
  cuGraphAddMemsetNode(&node, graph, NULL, 0, &fill, context);
  cuGraphAddNode(&node, graph, NULL, 0, params);
  cuGraphAddNode(&node, graph, NULL, NULL, 0, params);
  cuGraphGetEdges(graph, NULL, NULL, NULL, &count);
  cuGraphInstantiate(&executable, graph, &node, NULL, 0);
  cuGraphInstantiate(&executable, graph, 0);
  cuGraphExecGetFlags(executable, &id);
  cuGraphExecUpdate(executable, graph, &node, &info.result);
  cuGraphExecUpdate(executable, graph, &info);
  cuStreamGetCaptureInfo(stream, &status, &id);
  cuStreamGetCaptureInfo(stream, &status, &id, &graph, &last, &count);
  cuStreamGetCaptureInfo(stream, &status, &id, &graph, &last, NULL, &count);
}
