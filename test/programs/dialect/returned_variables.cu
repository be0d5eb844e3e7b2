// A lambda captures the variable that its function returns. Clang 21 builds that variable in the
// caller's memory, and then gives the lambda half an address.
#include "../libraries/check.h"

struct Squares {
  int at[24];
};

template <class Visit> __device__ void eachIndex(Visit visit) {
  for (int index = 0; index < 24; ++index)
    visit(index);
}

__device__ Squares squaresFrom(int first) {
  Squares squares;
  eachIndex([&](int index) { squares.at[index] = (first + index) * (first + index); });
  return squares;
}

__global__ void last() {
  const int thread = threadIdx.x;
  CHECK(squaresFrom(thread).at[thread % 24] == (thread + thread % 24) * (thread + thread % 24));
}

int main() {
  last<<<1, 64>>>();
  return finish();
}
