// cuBLASXt multiplies matrices that are on the host, and leaves the gaps between columns alone.
#include <cublasXt.h>

int main() {
  const double a[] = {1, 2, 3, -1, 4, 5, 6, -1}, b[] = {1, 0, 1, 0, 1, 0}, alpha = 2, beta = 1;
  double c[] = {1, 1, -1, 1, 1, -1};
  int devices[] = {0};
  cublasXtHandle_t handle;
  if (cublasXtCreate(&handle) || cublasXtDeviceSelect(handle, 1, devices) ||
      cublasXtDgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, 3, &alpha, a, 4, b, 3, &beta, c, 3) ||
      cublasXtDestroy(handle))
    return 2;
  return !(c[0] == 9 && c[1] == 21 && c[2] == -1 && c[3] == 5 && c[4] == 11 && c[5] == -1);
}
