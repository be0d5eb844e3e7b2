// cuDNN, with the layouts and scaling factors that MIOpen lacks. Outputs are held to the formulas
// of cuDNN's manual, and gradients to differences of outputs.
#include "../libraries/check.h"

#include <cudnn.h>

#include <cmath>
#include <functional>
#include <vector>

#define CHECK_DNN(...) CHECK((__VA_ARGS__) == CUDNN_STATUS_SUCCESS)

const float one = 1, zero = 0, alpha = 2, beta = -0.5F;
cudnnHandle_t handle;

struct Tensor {
  int n, c, h, w;
  cudnnTensorFormat_t format = CUDNN_TENSOR_NCHW;
  int size = n * c * h * w;
  float *data = filled(size);
  cudnnTensorDescriptor_t shape = described();

  /// All differ, and none is near 0, where slopes jump.
  static float *filled(int size) {
    static int next = 0;
    float *data = managed<float>(size);
    synchronize();
    for (int index = 0; index < size; ++index)
      data[index] = (++next * 97 % 251 - 125.5F) / 64;
    return data;
  }
  cudnnTensorDescriptor_t described() const {
    cudnnTensorDescriptor_t result;
    CHECK_DNN(cudnnCreateTensorDescriptor(&result));
    CHECK_DNN(cudnnSetTensor4dDescriptor(result, format, CUDNN_DATA_FLOAT, n, c, h, w));
    return result;
  }
  float at(int i, int j, int y, int x) const {
    if (j < 0 || j >= c || y < 0 || y >= h || x < 0 || x >= w)
      return 0;
    return data[format == CUDNN_TENSOR_NCHW ? ((i * c + j) * h + y) * w + x
                                            : ((i * h + y) * w + x) * c + j];
  }
  Tensor like() const { return {n, c, h, w, format}; }
  Tensor copy() const {
    Tensor other = like();
    std::copy_n(data, size, other.data);
    return other;
  }
};

/// Writes `alpha` times its result plus `beta` times what was there.
using Pass = std::function<cudnnStatus_t(const float *alpha, const float *beta)>;

void checkOutput(const Tensor &y, const Pass &pass,
                 std::function<double(int, int, int, int)> expected) {
  Tensor old = y.copy();
  CHECK_DNN(pass(&alpha, &beta));
  synchronize();
  for (int place = 0; place < y.size; ++place) {
    int n = place / (y.c * y.h * y.w), c = place / (y.h * y.w) % y.c, h = place / y.w % y.h,
        w = place % y.w;
    CHECK(std::abs(y.at(n, c, h, w) - alpha * expected(n, c, h, w) - beta * old.at(n, c, h, w)) <
          1e-3);
  }
}

void checkGradient(const Tensor &x, const Tensor &dx, const Tensor &y, const Tensor &dy,
                   const Pass &forward, const Pass &backward) {
  auto loss = [&] {
    std::fill_n(y.data, y.size, NAN);
    CHECK_DNN(forward(&one, &zero));
    synchronize();
    double total = 0;
    for (int place = 0; place < y.size; ++place)
      total += double(y.data[place]) * dy.data[place];
    return total;
  };
  Tensor old = dx.copy();
  loss();
  CHECK_DNN(backward(&alpha, &beta));
  synchronize();
  const float step = 1.0F / 256;
  for (int place = 0; place < x.size; place += 7) {
    x.data[place] += step;
    double above = loss();
    x.data[place] -= 2 * step;
    double slope = (above - loss()) / (2 * step);
    x.data[place] += step;
    CHECK(std::abs(dx.data[place] - alpha * slope - beta * old.data[place]) < 0.01);
  }
}

void convolution(cudnnTensorFormat_t format, cudnnTensorFormat_t filterFormat,
                 cudnnConvolutionMode_t mode) {
  Tensor x{2, 4, 5, 6, format}, w{6, 2, 3, 2, filterFormat}, y{2, 6, 3, 4, format};
  Tensor dx = x.like(), dw = w.like(), dy = y.like(), bias{1, 6, 1, 1};
  cudnnFilterDescriptor_t filter;
  cudnnConvolutionDescriptor_t layer;
  CHECK_DNN(cudnnCreateFilterDescriptor(&filter));
  CHECK_DNN(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, filterFormat, w.n, w.c, w.h, w.w));
  CHECK_DNN(cudnnCreateConvolutionDescriptor(&layer));
  CHECK_DNN(cudnnSetConvolution2dDescriptor(layer, 1, 0, 2, 1, 1, 2, mode, CUDNN_DATA_FLOAT));
  CHECK_DNN(cudnnSetConvolutionGroupCount(layer, 2));
  int count = 0;
  cudnnConvolutionFwdAlgoPerf_t found[4];
  CHECK_DNN(cudnnFindConvolutionForwardAlgorithm(handle, x.shape, filter, layer, y.shape, 4, &count,
                                                 found));
  CHECK(count == 2 && found[0].time > 0 && found[1].memory == 0);
  char *room = managed<char>(found[0].memory + 1);
  Pass forward = [&](auto a, auto b) {
    return cudnnConvolutionForward(handle, a, x.shape, x.data, filter, w.data, layer, found[0].algo,
                                   room, found[0].memory, b, y.shape, y.data);
  };
  checkOutput(y, forward, [&](int n, int k, int p, int q) {
    double sum = 0;
    for (int tap = 0; tap < 12; ++tap) {
      int c = tap / 6, r = tap / 2 % 3, s = tap % 2;
      sum += x.at(n, k / 3 * 2 + c, 2 * p - 1 + r, q + 2 * s) *
             (mode == CUDNN_CONVOLUTION ? w.at(k, c, 2 - r, 1 - s) : w.at(k, c, r, s));
    }
    return sum;
  });
  checkGradient(x, dx, y, dy, forward, [&](auto a, auto b) {
    return cudnnConvolutionBackwardData(handle, a, filter, w.data, dy.shape, dy.data, layer,
                                        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, nullptr, 0, b, dx.shape,
                                        dx.data);
  });
  checkGradient(w, dw, y, dy, forward, [&](auto a, auto b) {
    return cudnnConvolutionBackwardFilter(handle, a, x.shape, x.data, dy.shape, dy.data, layer,
                                          CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, nullptr, 0, b,
                                          filter, dw.data);
  });
  Pass add = [&](auto a, auto b) {
    return cudnnAddTensor(handle, a, bias.shape, bias.data, b, y.shape, y.data);
  };
  checkOutput(y, add, [&](int, int k, int, int) { return bias.data[k]; });
  Tensor dBias = bias.like();
  checkGradient(bias, dBias, y, dy, add, [&](auto a, auto b) {
    return cudnnConvolutionBackwardBias(handle, a, dy.shape, dy.data, b, dBias.shape, dBias.data);
  });
  CHECK(cudnnConvolutionForward(handle, &one, x.shape, x.data, filter, w.data, layer, found[1].algo,
                                nullptr, 0, &zero, x.shape, dx.data) == CUDNN_STATUS_BAD_PARAM);
}

/// For the layers whose two functions take the same arguments after their own settings.
#define CHECK_LAYER(forwardCall, backwardCall, expected, ...)                                      \
  do {                                                                                             \
    Pass forward = [&](auto a, auto b) {                                                           \
      return forwardCall(handle, __VA_ARGS__, a, x.shape, x.data, b, y.shape, y.data);             \
    };                                                                                             \
    checkOutput(y, forward, expected);                                                             \
    checkGradient(x, dx, y, dy, forward, [&](auto a, auto b) {                                     \
      return backwardCall(handle, __VA_ARGS__, a, y.shape, y.data, dy.shape, dy.data, x.shape,     \
                          x.data, b, dx.shape, dx.data);                                           \
    });                                                                                            \
  } while (0)

void layers(cudnnTensorFormat_t format) {
  Tensor x{2, 4, 3, 3, format}, dx = x.like(), y{2, 4, 3, 3}, dy = y.like();
  cudnnActivationDescriptor_t activation;
  CHECK_DNN(cudnnCreateActivationDescriptor(&activation));
  for (auto mode : {CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_TANH,
                    CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_ACTIVATION_ELU}) {
    CHECK_DNN(cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0.75));
    auto activated = [&](auto... index) {
      double v = x.at(index...), positive = std::max(v, 0.0);
      return std::vector{1 / (1 + std::exp(-v)), positive, std::tanh(v), std::min(positive, 0.75),
                         v > 0 ? v : 0.75 * std::expm1(v)}[mode];
    };
    CHECK_LAYER(cudnnActivationForward, cudnnActivationBackward, activated, activation);
  }

  cudnnPoolingDescriptor_t pooling;
  CHECK_DNN(cudnnCreatePoolingDescriptor(&pooling));
  for (auto mode : {CUDNN_POOLING_MAX, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
                    CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING}) {
    CHECK_DNN(cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, 3, 1, 1, 0, 1, 1));
    auto pooled = [&](int n, int c, int h, int w) {
      double sum = 0, most = -9;
      for (int row = std::max(h - 1, 0); row <= std::min(h + 1, 2); ++row) {
        sum += x.at(n, c, row, w);
        most = std::fmax(most, x.at(n, c, row, w));
      }
      return std::vector{most, sum / 3, sum / (h == 1 ? 3 : 2)}[mode];
    };
    CHECK_LAYER(cudnnPoolingForward, cudnnPoolingBackward, pooled, pooling);
  }

  cudnnLRNDescriptor_t response;
  CHECK_DNN(cudnnCreateLRNDescriptor(&response));
  CHECK_DNN(cudnnSetLRNDescriptor(response, 3, 0.6, 0.75, 2));
  auto normalised = [&](int n, int c, int h, int w) {
    double norm = std::hypot(x.at(n, c - 1, h, w), x.at(n, c, h, w), x.at(n, c + 1, h, w));
    return x.at(n, c, h, w) / std::pow(2 + 0.2 * norm * norm, 0.75);
  };
  CHECK_LAYER(cudnnLRNCrossChannelForward, cudnnLRNCrossChannelBackward, normalised, response,
              CUDNN_LRN_CROSS_CHANNEL_DIM1);

  for (auto algorithm : {CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_LOG}) {
    Pass forward = [&](auto a, auto b) {
      return cudnnSoftmaxForward(handle, algorithm, CUDNN_SOFTMAX_MODE_CHANNEL, a, x.shape, x.data,
                                 b, y.shape, y.data);
    };
    checkOutput(y, forward, [&](int n, int c, int h, int w) {
      double total = 0;
      for (int other = 0; other < x.c; ++other)
        total += std::exp(x.at(n, other, h, w) - x.at(n, c, h, w));
      return algorithm == CUDNN_SOFTMAX_LOG ? -std::log(total) : 1 / total;
    });
    checkGradient(x, dx, y, dy, forward, [&](auto a, auto b) {
      return cudnnSoftmaxBackward(handle, algorithm, CUDNN_SOFTMAX_MODE_CHANNEL, a, y.shape, y.data,
                                  dy.shape, dy.data, b, dx.shape, dx.data);
    });
  }
}

void batchNormalisation(cudnnTensorFormat_t format) {
  Tensor x{2, 2, 3, 3, format}, dx = x.like(), y = x.like(), dy = x.like(), scale{1, 2, 1, 1};
  Tensor bias = scale.like(), dScale = scale.like(), dBias = scale.like(), mean = scale.like(),
         variance = scale.like();
  Pass forward = [&](auto a, auto b) {
    return cudnnBatchNormalizationForwardTraining(
        handle, CUDNN_BATCHNORM_SPATIAL, a, b, x.shape, x.data, y.shape, y.data, scale.shape,
        scale.data, bias.data, 1, mean.data, variance.data, 1e-5, nullptr, nullptr);
  };
  Pass backward = [&](auto a, auto b) {
    return cudnnBatchNormalizationBackward(
        handle, CUDNN_BATCHNORM_SPATIAL, a, b, a, b, x.shape, x.data, dy.shape, dy.data, dx.shape,
        dx.data, scale.shape, scale.data, dScale.data, dBias.data, 1e-5, nullptr, nullptr);
  };
  // The running variance is the unbiased one.
  checkOutput(y, forward, [&](int n, int c, int h, int w) {
    return (x.at(n, c, h, w) - mean.data[c]) / std::sqrt(variance.data[c] * 17 / 18) *
               scale.data[c] +
           bias.data[c];
  });
  checkGradient(x, dx, y, dy, forward, backward);
  checkGradient(scale, dScale, y, dy, forward, backward);
  checkGradient(bias, dBias, y, dy, forward, backward);
}

void arithmetic() {
  Tensor a{2, 3, 2, 2, CUDNN_TENSOR_NHWC}, b{1, 3, 1, 2}, c{2, 3, 2, 2}, norms{2, 1, 2, 2};
  cudnnOpTensorDescriptor_t greater;
  cudnnReduceTensorDescriptor_t norm;
  CHECK_DNN(cudnnCreateOpTensorDescriptor(&greater));
  CHECK_DNN(cudnnSetOpTensorDescriptor(greater, CUDNN_OP_TENSOR_MAX, CUDNN_DATA_FLOAT,
                                       CUDNN_PROPAGATE_NAN));
  CHECK_DNN(cudnnCreateReduceTensorDescriptor(&norm));
  CHECK_DNN(cudnnSetReduceTensorDescriptor(norm, CUDNN_REDUCE_TENSOR_NORM2, CUDNN_DATA_FLOAT,
                                           CUDNN_PROPAGATE_NAN, CUDNN_REDUCE_TENSOR_NO_INDICES,
                                           CUDNN_32BIT_INDICES));
  checkOutput(
      c,
      [&](auto x, auto y) {
        return cudnnTransformTensor(handle, x, a.shape, a.data, y, c.shape, c.data);
      },
      [&](auto... index) { return a.at(index...); });
  checkOutput(
      c,
      [&](auto x, auto y) {
        return cudnnOpTensor(handle, greater, x, a.shape, a.data, x, b.shape, b.data, y, c.shape,
                             c.data);
      },
      [&](int n, int k, int h, int w) { return std::max(a.at(n, k, h, w), b.at(0, k, 0, w)); });
  checkOutput(
      norms,
      [&](auto x, auto y) {
        return cudnnReduceTensor(handle, norm, nullptr, 0, nullptr, 0, x, a.shape, a.data, y,
                                 norms.shape, norms.data);
      },
      [&](int n, int, int h, int w) {
        return std::hypot(a.at(n, 0, h, w), a.at(n, 1, h, w), a.at(n, 2, h, w));
      });
  CHECK_DNN(cudnnSetTensor(handle, a.shape, a.data, &beta));
  CHECK_DNN(cudnnScaleTensor(handle, a.shape, a.data, &alpha));
  synchronize();
  CHECK(a.data[0] == -1 && a.data[a.size - 1] == -1);
}

void dropout() {
  Tensor x{1, 4, 8, 8}, first = x.like(), second = x.like(), dx = x.like();
  cudnnDropoutDescriptor_t layer;
  size_t stateBytes, maskBytes;
  CHECK_DNN(cudnnDropoutGetStatesSize(handle, &stateBytes));
  CHECK_DNN(cudnnDropoutGetReserveSpaceSize(x.shape, &maskBytes));
  char *mask = managed<char>(maskBytes);
  CHECK_DNN(cudnnCreateDropoutDescriptor(&layer));
  CHECK_DNN(
      cudnnSetDropoutDescriptor(layer, handle, 0.75F, managed<char>(stateBytes), stateBytes, 1));
  for (float *y : {first.data, second.data})
    CHECK_DNN(cudnnDropoutForward(handle, layer, x.shape, x.data, x.shape, y, mask, maskBytes));
  CHECK_DNN(
      cudnnDropoutBackward(handle, layer, x.shape, x.data, x.shape, dx.data, mask, maskBytes));
  synchronize();
  int kept = 0, changed = 0;
  for (int place = 0; place < x.size; ++place) {
    CHECK(dx.data[place] == second.data[place] &&
          (first.data[place] == 0 || first.data[place] == 4 * x.data[place]));
    kept += first.data[place] != 0;
    changed += first.data[place] != second.data[place];
  }
  CHECK(kept > 32 && kept < 96 && changed > 32);
}

int main() {
  CHECK_DNN(cudnnCreate(&handle));
  for (auto format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
    convolution(format, format, CUDNN_CONVOLUTION);
    convolution(format, CUDNN_TENSOR_NCHW, CUDNN_CROSS_CORRELATION);
    layers(format);
    batchNormalisation(format);
  }
  arithmetic();
  dropout();
  CHECK_DNN(cudnnDestroy(handle));
  return finish();
}
