// What nvcc gives host code unasked: C++'s <math.h>, and initialisers for arrays of any size.
#include <assert.h>

template <class T> bool isNumber(T value) { return isfinite(value) && !isnan(value); }

int sum(int count) {
  int values[count] = {5, count};
  double zeros[count]{};
  int total = 0;
  for (int index = 0; index < count; ++index)
    total += values[index] + (int)zeros[index];
  return total;
}

int main() {
  assert(isNumber(1.0f) && !isNumber(1 / 0.0) && signbit(-0.0f));
  static_assert(sizeof(sqrt(2.0f)) == sizeof(float), "the float overload");
  assert(sum(40) == 45);
}
