static __global__ void store(int *to, int value) { *to = value; }

extern "C" int *make(int value) {
  int *made = nullptr;
  cudaMalloc(&made, sizeof *made);
  store<<<1, 1>>>(made, value);
  return made;
}

extern "C" int fetch(int *from) {
  int value = 0;
  cudaMemcpy(&value, from, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
