// C headers that nvcc includes unasked: <string.h>, and <assert.h> for device code.
__global__ void count(int *length, const char *text) {
#ifdef __CUDA_ARCH__
  assert(text != nullptr);
#endif
  while (text[*length] != '\0')
    ++*length;
}

int main() {
  char *text = nullptr;
  int *length = nullptr;
  cudaMallocManaged(&text, 8);
  cudaMallocManaged(&length, sizeof(int));
  memset(length, 0, sizeof(int));
  strcpy(text, "wave");
  count<<<1, 1>>>(length, text);
  cudaDeviceSynchronize();
  return *length == 4 && strlen(text) == 4 ? 0 : 1;
}
