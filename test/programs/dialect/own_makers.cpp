// A host file that has only CUDA's types, and code that GCC lets through.
#include <cassert>
#include <vector_types.h>

static inline int2 make_int2(int x, int y) {
  register int first = y;
  int2 swapped;
  swapped.x = first;
  swapped.y = x;
  return swapped;
}

int main() { assert(make_int2(1, 2).x == 2); }
