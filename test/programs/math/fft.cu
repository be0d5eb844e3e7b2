// cuFFT's plans and layouts, against the sum that defines the transform.
#include "../libraries/check.h"

#include <cuda_fp16.h>
#include <cufftXt.h>

#include <cmath>
#include <complex>
#include <vector>

using Complex = std::complex<double>;
using Signal = std::vector<Complex>;
using Sizes = std::vector<int>;

#define CHECK_FFT(...) CHECK((__VA_ARGS__) == CUFFT_SUCCESS)

static int product(const Sizes &sizes) {
  int count = 1;
  for (int size : sizes)
    count *= size;
  return count;
}

static Signal noise(int count, bool isReal) {
  Signal signal;
  for (int i = 0; i < count; ++i)
    signal.emplace_back(i * 37 % 11 - 5, isReal ? 0 : i * 13 % 7 - 3);
  return signal;
}

static Signal transformed(const Signal &signal, const Sizes &n, int sign) {
  const int count = product(n);
  Signal result(signal.size());
  for (size_t to = 0; to < signal.size(); ++to)
    for (int from = 0; from < count; ++from) {
      double turns = 0;
      for (int axis = n.size() - 1, j = from, k = to; axis >= 0; j /= n[axis], k /= n[axis--])
        turns += double(j % n[axis] * (k % n[axis]) % n[axis]) / n[axis];
      result[to] += signal[to / count * count + from] * std::polar(1.0, sign * 2 * M_PI * turns);
    }
  return result;
}

template <class T> static bool isNear(T value, Complex expected, double tolerance) {
  return std::abs(Complex(value.x, value.y) - expected) < tolerance;
}

template <class T, class Execute>
static void complexData(Sizes n, int batch, cufftType type, Execute execute, double tolerance) {
  const Signal signal = noise(product(n) * batch, false);
  T *in = managed<T>(signal.size()), *out = managed<T>(signal.size());
  for (size_t i = 0; i < signal.size(); ++i)
    in[i].x = signal[i].real(), in[i].y = signal[i].imag();
  cufftHandle plan;
  CHECK_FFT(cufftPlanMany(&plan, n.size(), n.data(), nullptr, 1, 0, nullptr, 1, 0, type, batch));
  CHECK_FFT(execute(plan, in, out, CUFFT_FORWARD));
  CHECK_FFT(execute(plan, in, in, CUFFT_INVERSE));
  synchronize();
  const Signal forward = transformed(signal, n, -1), inverse = transformed(signal, n, 1);
  for (size_t i = 0; i < signal.size(); ++i)
    CHECK(isNear(out[i], forward[i], tolerance) && isNear(in[i], inverse[i], tolerance));
  CHECK_FFT(cufftDestroy(plan));
  CHECK_OK(cudaFree(in));
  CHECK_OK(cudaFree(out));
}

static cufftHandle simplePlan(const Sizes &n, cufftType type, int batch) {
  cufftHandle plan;
  CHECK_FFT(n.size() == 1   ? cufftPlan1d(&plan, n[0], type, batch)
            : n.size() == 2 ? cufftPlan2d(&plan, n[0], n[1], type)
                            : cufftPlan3d(&plan, n[0], n[1], n[2], type));
  return plan;
}

static void realData(const Sizes &n, int batch, bool isInPlace) {
  const Signal signal = noise(product(n) * batch, true), expected = transformed(signal, n, -1);
  const int count = signal.size(), width = n.back(), half = width / 2 + 1, rows = count / width;
  const int pitch = isInPlace ? 2 * half : width;
  cufftDoubleComplex *spectrum = managed<cufftDoubleComplex>(rows * half);
  double *real = isInPlace ? &spectrum->x : managed<double>(count);
  for (int i = 0; i < count; ++i)
    real[i / width * pitch + i % width] = signal[i].real();
  const cufftHandle forward = simplePlan(n, CUFFT_D2Z, batch);
  const cufftHandle inverse = simplePlan(n, CUFFT_Z2D, batch);
  CHECK_FFT(cufftExecD2Z(forward, real, spectrum));
  synchronize();
  for (int i = 0; i < rows * half; ++i)
    CHECK(isNear(spectrum[i], expected[i / half * width + i % half], 1e-9));
  // A real transform ignores the direction.
  CHECK_FFT(isInPlace ? cufftExecZ2D(inverse, spectrum, real)
                      : cufftXtExec(inverse, spectrum, real, CUFFT_FORWARD));
  synchronize();
  for (int i = 0; i < count; ++i)
    CHECK(std::abs(real[i / width * pitch + i % width] / product(n) - signal[i].real()) < 1e-9);
  CHECK_FFT(cufftDestroy(forward));
  CHECK_FFT(cufftDestroy(inverse));
  CHECK_OK(cudaFree(spectrum));
  if (!isInPlace)
    CHECK_OK(cudaFree(real));
}

// There and back between two layouts with gaps, which must keep their contents.
static void gaps(int stride, int distance) {
  int n[] = {3, 6}, realEmbed[] = {3, 7}, complexEmbed[] = {3, 5};
  const int batch = 2, size = 256;
  const float gap = 99;
  const Signal signal = noise(18 * batch, true), expected = transformed(signal, {3, 6}, -1);
  const auto place = [&](int i, int width, int pitch) {
    return i / (3 * width) * distance + (i / width % 3 * pitch + i % width) * stride;
  };
  float *real = managed<float>(size);
  cufftComplex *spectrum = managed<cufftComplex>(size);
  std::vector<float> realAfter(size, gap);
  Signal spectrumAfter(size, gap);
  for (int i = 0; i < size; ++i)
    real[i] = spectrum[i].x = gap;
  for (int i = 0; i < 18 * batch; ++i)
    realAfter[place(i, 6, 7)] = 18 * (real[place(i, 6, 7)] = signal[i].real());
  for (int i = 0; i < 12 * batch; ++i)
    spectrumAfter[place(i, 4, 5)] = expected[i / 4 * 6 + i % 4];
  synchronize();
  cudaStream_t stream;
  cufftHandle forward, inverse;
  CHECK_OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK_FFT(cufftPlanMany(&forward, 2, n, realEmbed, stride, distance, complexEmbed, stride,
                          distance, CUFFT_R2C, batch));
  CHECK_FFT(cufftPlanMany(&inverse, 2, n, complexEmbed, stride, distance, realEmbed, stride,
                          distance, CUFFT_C2R, batch));
  CHECK_FFT(cufftSetStream(forward, stream));
  CHECK_FFT(cufftSetStream(inverse, stream));
  CHECK_FFT(cufftExecR2C(forward, real, spectrum));
  CHECK_OK(cudaStreamSynchronize(stream));
  for (int i = 0; i < size; ++i)
    CHECK(isNear(spectrum[i], spectrumAfter[i], 1e-4));
  CHECK_FFT(cufftExecC2R(inverse, spectrum, real));
  CHECK_OK(cudaStreamSynchronize(stream));
  for (int i = 0; i < size; ++i)
    CHECK(std::abs(real[i] - realAfter[i]) < 1e-3);
  CHECK_FFT(cufftDestroy(forward));
  CHECK_FFT(cufftDestroy(inverse));
  CHECK_OK(cudaStreamDestroy(stream));
  CHECK_OK(cudaFree(real));
  CHECK_OK(cudaFree(spectrum));
}

static void halfPrecision() {
  long long n = 16;
  const Signal signal = noise(n, false), expected = transformed(signal, {16}, -1);
  __half2 *data = managed<__half2>(n);
  for (int i = 0; i < n; ++i)
    data[i] = __floats2half2_rn(signal[i].real(), signal[i].imag());
  cufftHandle plan;
  size_t bytes;
  CHECK_FFT(cufftCreate(&plan));
  CHECK_FFT(cufftXtMakePlanMany(plan, 1, &n, nullptr, 1, 1, CUDA_C_16F, nullptr, 1, 1, CUDA_C_16F,
                                1, &bytes, CUDA_C_16F));
  CHECK_FFT(cufftXtExec(plan, data, data, CUFFT_FORWARD));
  synchronize();
  for (int i = 0; i < n; ++i)
    CHECK(isNear(__half22float2(data[i]), expected[i], 0.1));
  CHECK_FFT(cufftDestroy(plan));
  CHECK_OK(cudaFree(data));
}

static void dividedData(int batch) {
  int n = 64, devices[] = {0, 0};
  Signal signal = noise(n * batch, false);
  const Signal expected = transformed(signal, {n}, -1);
  cufftHandle plan;
  size_t bytes[2];
  cudaLibXtDesc *data;
  CHECK_FFT(cufftCreate(&plan));
  CHECK_FFT(cufftXtSetGPUs(plan, 2, devices));
  CHECK_FFT(cufftMakePlan1d(plan, n, CUFFT_Z2Z, batch, bytes));
  CHECK_FFT(cufftXtMalloc(plan, &data, CUFFT_XT_FORMAT_INPLACE));
  CHECK_FFT(cufftXtMemcpy(plan, data, signal.data(), CUFFT_COPY_HOST_TO_DEVICE));
  CHECK_FFT(cufftXtExecDescriptorZ2Z(plan, data, data, CUFFT_FORWARD));
  CHECK_FFT(cufftXtMemcpy(plan, signal.data(), data, CUFFT_COPY_DEVICE_TO_HOST));
  for (size_t i = 0; i < signal.size(); ++i)
    CHECK(std::abs(signal[i] - expected[i]) < 1e-9);
  CHECK_FFT(cufftXtFree(data));
  CHECK_FFT(cufftDestroy(plan));
}

int main() {
  for (const Sizes &n : {Sizes{1}, {16}, {45}, {77}, {134}, {4, 6}, {67, 2}, {2, 3, 5}}) {
    complexData<cufftComplex>(n, 2, CUFFT_C2C, cufftExecC2C, 1e-3);
    complexData<cufftDoubleComplex>(n, 1, CUFFT_Z2Z, cufftExecZ2Z, 1e-9);
    for (bool isInPlace : {false, true})
      realData(n, n.size() == 1 ? 3 : 1, isInPlace);
  }
  gaps(1, 30);
  gaps(2, 50);
  gaps(3, 1);
  halfPrecision();
  dividedData(1);
  dividedData(3);
  size_t bytes;
  CHECK(cufftEstimate1d(-1, CUFFT_C2C, 1, &bytes) == CUFFT_INVALID_SIZE);
  return finish();
}
