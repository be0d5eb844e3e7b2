// A file for the host compiler gets cuRAND's numbers in device memory too.
#include <cuda_runtime.h>
#include <curand.h>

int main() {
  curandGenerator_t generator;
  unsigned *onDevice, first[5], later[5];
  return cudaMalloc(&onDevice, sizeof first) != cudaSuccess ||
         curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_XORWOW) ||
         curandSetPseudoRandomGeneratorSeed(generator, 1234) ||
         curandSetGeneratorOffset(generator, 1000003 - 5) ||
         curandGenerate(generator, onDevice, 5) ||
         cudaMemcpy(first, onDevice, sizeof first, cudaMemcpyDeviceToHost) ||
         curandGenerate(generator, onDevice, 5) ||
         cudaMemcpy(later, onDevice, sizeof later, cudaMemcpyDeviceToHost) ||
         curandDestroyGenerator(generator) || later[4] != 2300201242 || first[4] == later[4];
}
