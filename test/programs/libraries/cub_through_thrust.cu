// Thrust's headers include CUB's.
// cu2hip-run: --devices 2
#include <thrust/execution_policy.h>

int main() {
  int inside = 0;
  {
    cub::SwitchDevice guard(1);
    inside = cub::CurrentDevice();
  }
  return !(inside == 1 && cub::CurrentDevice() == 0 && cub::DeviceCount() == 2 &&
           cub::Sum()(2, 3) == 5);
}
