// Work for across_files.cu. Nothing here asks for an error or captures a stream.
__global__ void nothing() {}
__device__ int variable;

void failThenSucceed(int *cell) {
  nothing<<<1, 4096>>>();
  cudaMemset(cell, 0, sizeof *cell);
}

int copyThereAndBack(int *cell, int value) {
  int back = 0;
  bool failed = cudaMemset(cell, 0, 4) || cudaMemcpyToSymbol(variable, &value, 4) ||
                cudaMemcpyFromSymbol(cell, variable, 4, 0, cudaMemcpyDeviceToDevice) ||
                cudaMemcpy(&back, cell, 4, cudaMemcpyDeviceToHost);
  return failed ? -1 : back;
}
