// Draws the Mandelbrot set in the terminal, one GPU thread per character.

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call)                                                                                \
  do {                                                                                             \
    cudaError_t status = (call);                                                                   \
    if (status != cudaSuccess) {                                                                   \
      std::fprintf(stderr, "line %d: %s\n", __LINE__, cudaGetErrorString(status));                 \
      std::exit(1);                                                                                \
    }                                                                                              \
  } while (0)

constexpr int width = 72;
constexpr int height = 27;
constexpr int shadeCount = 10;

__constant__ char shades[shadeCount];

template <int MaxSteps> __global__ void draw(char *picture, int *inside) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= width || row >= height)
    return;

  float2 c = make_float2(-2.1f + 2.8f * column / width, 2.4f * (row - height / 2) / height);
  float2 z = c;
  int steps = 0;
  for (; steps < MaxSteps && z.x * z.x + z.y * z.y < 4; ++steps)
    z = make_float2(z.x * z.x - z.y * z.y + c.x, 2 * z.x * z.y + c.y);

  if (steps == MaxSteps)
    atomicAdd(inside, 1);
  picture[row * width + column] =
      shades[steps == MaxSteps ? shadeCount - 1 : min(steps / 3, shadeCount - 2)];
}

int main() {
  char *picture;
  int *inside;
  CHECK(cudaMalloc(&picture, width * height));
  CHECK(cudaMalloc(&inside, sizeof(int)));
  CHECK(cudaMemset(inside, 0, sizeof(int)));
  CHECK(cudaMemcpyToSymbol(shades, " .:-=+*#%@", shadeCount));

  dim3 block(16, 8);
  dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  draw<100><<<grid, block>>>(picture, inside);
  CHECK(cudaGetLastError());

  std::vector<char> text(width * height);
  int count = 0;
  CHECK(cudaMemcpy(text.data(), picture, text.size(), cudaMemcpyDeviceToHost));
  CHECK(cudaMemcpy(&count, inside, sizeof(int), cudaMemcpyDeviceToHost));
  CHECK(cudaFree(picture));
  CHECK(cudaFree(inside));

  for (int row = 0; row < height; ++row)
    std::printf("%.*s\n", width, &text[row * width]);
  std::printf("%d of %d points are in the set\n", count, width * height);
}
