#include <cstdlib>
#include <cuda_runtime.h>

extern "C" int *make(int value);
extern "C" int fetch(int *from);
extern "C" int tryModule(const char *path);
void squareAll(int *values, int count);

int main(int count, char **arguments) {
  int *value = make(7);
  squareAll(value, count - 1);
  return fetch(value) != std::atoi(arguments[1]) || cudaFree(value) != cudaSuccess ||
         tryModule("twice.fatbin");
}
