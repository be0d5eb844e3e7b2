// Batch normalisation, and local response normalisation across channels.
#include "tensors.h"

#include <cmath>

namespace cu2hip::sim::dnn {
namespace {

/// The elements that share a mean are those with one place among the parameters.
struct Batch {
  Tensor data, parameters;

  size_t groupOf(size_t place) const { return parameters.placeOf(data.indexAt(place)); }
  double count() const {
    return static_cast<double>(data.size()) / static_cast<double>(parameters.size());
  }

  template <typename Term> Values sums(Term term) const {
    Values totals(parameters.size());
    for (size_t place = 0; place < data.size(); ++place)
      totals[groupOf(place)] += term(place, groupOf(place));
    return totals;
  }
  Values means(const Values &x) const {
    return sums([&](size_t place, size_t) { return x[place] / count(); });
  }
  Values variances(const Values &x, const Values &mean) const {
    return sums(
        [&](size_t place, size_t group) { return std::pow(x[place] - mean[group], 2) / count(); });
  }

  void normalise(Values x, const Values &mean, const Values &factor, const void *scale,
                 const void *bias, void *y) const {
    Values scales = parameters.load(scale);
    Values biases = parameters.load(bias);
    for (size_t place = 0; place < x.size(); ++place) {
      size_t group = groupOf(place);
      x[place] = (x[place] - mean[group]) * factor[group] * scales[group] + biases[group];
    }
    data.store(y, x);
  }

  void blend(void *running, const Values &latest, double weight, double momentum) const {
    Values values = parameters.load(running);
    for (size_t group = 0; group < values.size(); ++group)
      values[group] += momentum * (weight * latest[group] - values[group]);
    parameters.store(running, values);
  }
};

Values inverseDeviations(Values variances, double epsilon) {
  for (double &value : variances)
    value = 1 / std::sqrt(value + epsilon);
  return variances;
}

// NOLINTNEXTLINE(readability-identifier-naming): MIOpen's names are made of it.
struct LRN : miopenLRNDescriptor {
  int window = 1;
  double alpha = 0, beta = 0, k = 0;

  template <typename Term> double around(const Tensor &shape, size_t place, Term term) const {
    Index index = shape.indexAt(place);
    double total = 0;
    int last = std::min(index[1] + window / 2, shape.extents[1] - 1);
    for (index[1] = std::max(index[1] - window / 2, 0); index[1] <= last; ++index[1])
      total += term(shape.placeOf(index));
    return total * alpha / window;
  }
};

} // namespace

extern "C" {

miopenStatus_t miopenBatchNormalizationForwardTraining(
    miopenHandle_t handle, miopenBatchNormMode_t, void *alpha, void *beta,
    miopenTensorDescriptor_t xShape, const void *x, miopenTensorDescriptor_t, void *y,
    miopenTensorDescriptor_t parameters, void *scale, void *bias, double momentum,
    void *runningMean, void *runningVariance, double epsilon, void *savedMean, void *savedFactor) {
  Batch batch{tensor(xShape), tensor(parameters)};
  return run(handle, __func__, isPlain(alpha, beta) && batch.data.isPacked(), [=] {
    Values values = batch.data.load(x);
    Values mean = batch.means(values);
    Values variance = batch.variances(values, mean);
    Values factor = inverseDeviations(variance, epsilon);
    batch.normalise(values, mean, factor, scale, bias, y);
    if (runningMean && runningVariance) {
      batch.blend(runningMean, mean, 1, momentum);
      batch.blend(runningVariance, variance, batch.count() / std::max(batch.count() - 1, 1.0),
                  momentum);
    }
    if (savedMean && savedFactor) {
      batch.parameters.store(savedMean, mean);
      batch.parameters.store(savedFactor, factor);
    }
  });
}

miopenStatus_t
miopenBatchNormalizationForwardInference(miopenHandle_t handle, miopenBatchNormMode_t, void *alpha,
                                         void *beta, miopenTensorDescriptor_t xShape, const void *x,
                                         miopenTensorDescriptor_t, void *y,
                                         miopenTensorDescriptor_t parameters, void *scale,
                                         void *bias, void *mean, void *variance, double epsilon) {
  return run(handle, __func__, isPlain(alpha, beta),
             [=, batch = Batch{tensor(xShape), tensor(parameters)}] {
               batch.normalise(batch.data.load(x), batch.parameters.load(mean),
                               inverseDeviations(batch.parameters.load(variance), epsilon), scale,
                               bias, y);
             });
}

miopenStatus_t miopenBatchNormalizationBackward(
    miopenHandle_t handle, miopenBatchNormMode_t, const void *alpha, const void *beta,
    const void *parameterAlpha, const void *parameterBeta, miopenTensorDescriptor_t xShape,
    const void *x, miopenTensorDescriptor_t, const void *dy, miopenTensorDescriptor_t, void *dx,
    miopenTensorDescriptor_t parameters, const void *scale, void *dScale, void *dBias,
    double epsilon, const void *savedMean, const void *savedFactor) {
  return run(handle, __func__, isPlain(alpha, beta) && isPlain(parameterAlpha, parameterBeta),
             [=, batch = Batch{tensor(xShape), tensor(parameters)}] {
               Values values = batch.data.load(x);
               Values slopes = batch.data.load(dy);
               Values scales = batch.parameters.load(scale);
               bool isSaved = savedMean && savedFactor;
               Values mean = isSaved ? batch.parameters.load(savedMean) : batch.means(values);
               Values factor = isSaved ? batch.parameters.load(savedFactor)
                                       : inverseDeviations(batch.variances(values, mean), epsilon);
               auto normal = [&](size_t place, size_t group) {
                 return (values[place] - mean[group]) * factor[group];
               };
               Values ofBias = batch.sums([&](size_t place, size_t) { return slopes[place]; });
               Values ofScale = batch.sums([&](size_t place, size_t group) {
                 return slopes[place] * normal(place, group);
               });
               for (size_t place = 0; place < slopes.size(); ++place) {
                 size_t group = batch.groupOf(place);
                 slopes[place] =
                     scales[group] * factor[group] *
                     (slopes[place] -
                      (ofBias[group] + normal(place, group) * ofScale[group]) / batch.count());
               }
               batch.data.store(dx, slopes);
               batch.parameters.store(dScale, ofScale);
               batch.parameters.store(dBias, ofBias);
             });
}

CU2HIP_MIOPEN_DESCRIPTOR(LRN)

miopenStatus_t miopenSetLRNDescriptor(miopenLRNDescriptor_t self, miopenLRNMode_t mode,
                                      unsigned window, double alpha, double beta, double k) {
  if (mode != miopenLRNCrossChannel || window % 2 == 0)
    library::notModelled("MIOpen's LRN within a channel, or with an even window");
  return give(static_cast<LRN *>(self), LRN{{}, static_cast<int>(window), alpha, beta, k});
}
miopenStatus_t miopenLRNGetWorkSpaceSize(miopenTensorDescriptor_t y, size_t *bytes) {
  return give(bytes, tensor(y).size() * tensor(y).elementSize());
}

miopenStatus_t miopenLRNForward(miopenHandle_t handle, miopenLRNDescriptor_t descriptor,
                                const void *, miopenTensorDescriptor_t xShape, const void *x,
                                const void *, miopenTensorDescriptor_t, void *y, bool keepsDivisors,
                                void *room) {
  return run(handle, __func__, tensor(xShape).isPacked(),
             [=, self = *static_cast<LRN *>(descriptor), shape = tensor(xShape)] {
               Values values = shape.load(x);
               Values divisors = values;
               Values results = values;
               for (size_t place = 0; place < values.size(); ++place) {
                 divisors[place] = self.k + self.around(shape, place, [&](size_t one) {
                   return values[one] * values[one];
                 });
                 results[place] /= std::pow(divisors[place], self.beta);
               }
               shape.store(y, results);
               if (keepsDivisors)
                 shape.store(room, divisors);
             });
}

miopenStatus_t miopenLRNBackward(miopenHandle_t handle, miopenLRNDescriptor_t descriptor,
                                 const void *, miopenTensorDescriptor_t, const void *y,
                                 miopenTensorDescriptor_t, const void *dy,
                                 miopenTensorDescriptor_t xShape, const void *x, const void *,
                                 miopenTensorDescriptor_t, void *dx, const void *room) {
  return run(handle, __func__, tensor(xShape).isPacked(),
             [=, self = *static_cast<LRN *>(descriptor), shape = tensor(xShape)] {
               Values results = shape.load(x);
               Values outputs = shape.load(y);
               Values slopes = shape.load(dy);
               Values divisors = shape.load(room);
               for (size_t place = 0; place < results.size(); ++place)
                 results[place] =
                     slopes[place] / std::pow(divisors[place], self.beta) -
                     2 * self.beta * results[place] * self.around(shape, place, [&](size_t one) {
                       return slopes[one] * outputs[one] / divisors[one];
                     });
               shape.store(dx, results);
             });
}

} // extern "C"
} // namespace cu2hip::sim::dnn
