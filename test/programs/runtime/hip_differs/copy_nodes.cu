// A graph's copy node takes new parameters in either form, however the node was made.
#include "../check.h"

int *cells;
cudaStream_t stream;

cudaMemcpy3DParms copyTo(int cell) {
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(cells, 4, 4, 1);
  copy.dstPtr = make_cudaPitchedPtr(cells, 64, 64, 1);
  copy.dstPos.x = 4 * cell;
  copy.extent = make_cudaExtent(4, 1, 1);
  copy.kind = cudaMemcpyDeviceToDevice;
  return copy;
}

/// The one cell that the graph writes.
int targetOf(cudaGraphExec_t executable) {
  int target = 0;
  for (int cell = 0; cell < 16; ++cell)
    cells[cell] = cell == 0;
  CHECK_OK(cudaGraphLaunch(executable, stream));
  CHECK_OK(cudaStreamSynchronize(stream));
  for (int cell = 1; cell < 16; ++cell)
    target += cell * cells[cell];
  return target;
}

void reaim(cudaGraph_t graph, cudaGraphNode_t node) {
  cudaGraphExec_t executable;
  cudaMemcpy3DParms copy = copyTo(2);
  CHECK_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK_OK(cudaGraphExecMemcpyNodeSetParams(executable, node, &copy));
  CHECK(targetOf(executable) == 2);
  CHECK_OK(cudaGraphExecMemcpyNodeSetParams1D(executable, node, cells + 3, cells, 4, copy.kind));
  CHECK(targetOf(executable) == 3);

  copy = copyTo(4);
  CHECK_OK(cudaGraphMemcpyNodeSetParams(node, &copy));
  CHECK_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(targetOf(executable) == 4);
  CHECK_OK(cudaGraphMemcpyNodeSetParams1D(node, cells + 5, cells, 4, copy.kind));
  CHECK_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(targetOf(executable) == 5);
}

int main() {
  cudaGraph_t graph;
  cudaGraphNode_t node;
  size_t count = 1;
  CHECK_OK(cudaMallocManaged(&cells, 64));
  CHECK_OK(cudaStreamCreate(&stream));
  CHECK_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK_OK(cudaMemcpyAsync(cells + 1, cells, 4, cudaMemcpyDeviceToDevice, stream));
  CHECK_OK(cudaStreamEndCapture(stream, &graph));
  CHECK_OK(cudaGraphGetNodes(graph, &node, &count));
  reaim(graph, node);

  cudaMemcpy3DParms copy = copyTo(1);
  CHECK_OK(cudaGraphCreate(&graph, 0));
  CHECK_OK(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copy));
  reaim(graph, node);
  return failures;
}
