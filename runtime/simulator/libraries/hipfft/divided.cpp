// Plans whose data is divided among the entries of hipfftXtSetGPUs, where all are one GPU.
#include "plan.h"

#include <algorithm>

namespace cu2hip::sim::fft {
namespace {

/// hipFFT divides the batch, or else the slowest dimension. The last piece takes the remainder.
std::vector<Piece> divide(const hipfftHandle_t &plan, const Side &side, const hipXtDesc &arrays) {
  if (!plan.rank || plan.devices.empty() || side.strides != packedStrides(side.counts))
    library::notModelled("hipFFT's descriptors, without a packed plan for several GPUs");
  const size_t axis = plan.lengths[3] > 1 ? 3 : plan.rank - 1;
  const size_t share = side.counts[axis] / plan.devices.size();
  std::vector<Piece> pieces;
  for (size_t i = 0; i < plan.devices.size(); ++i) {
    Piece piece{arrays.data[i], side.type, {}, side.counts, {}};
    piece.first[axis] = i * share;
    piece.counts[axis] = i + 1 < plan.devices.size() ? share : side.counts[axis] - i * share;
    piece.strides = packedStrides(piece.counts);
    pieces.push_back(piece);
  }
  return pieces;
}

void requireComplexInPlace(const hipfftHandle_t &plan) {
  if (plan.in.type != plan.out.type)
    library::notModelled("a real hipFFT transform in place on several GPUs");
}

hipfftResult executeDivided(hipfftHandle plan, const char *call, const hipLibXtDesc *in,
                            const hipLibXtDesc *out, int direction) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (!in || !out)
    return HIPFFT_EXEC_FAILED;
  if (in == out)
    requireComplexInPlace(*plan);
  const hipfftResult result = execute(plan, call, divide(*plan, plan->in, *in->descriptor),
                                      divide(*plan, plan->out, *out->descriptor), direction);
  return hipStreamSynchronize(plan->stream) == hipSuccess ? result : HIPFFT_EXEC_FAILED;
}

} // namespace
} // namespace cu2hip::sim::fft

using namespace cu2hip::sim::fft;

extern "C" {

hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int *gpus) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (count <= 0 || count > MAX_HIP_DESCRIPTOR_GPUS || !gpus)
    return HIPFFT_INVALID_VALUE;
  int current = 0;
  if (hipGetDevice(&current) != hipSuccess || std::count(gpus, gpus + count, current) != count)
    cu2hip::sim::library::notModelled("a hipFFT plan on other GPUs than the current one");
  plan->devices.assign(gpus, gpus + count);
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc **descriptor,
                            hipfftXtSubFormat format) {
  if (!plan || !descriptor)
    return HIPFFT_INVALID_VALUE;
  if (format == HIPFFT_XT_FORMAT_INPLACE)
    requireComplexInPlace(*plan);
  else if (format != HIPFFT_XT_FORMAT_INPUT && format != HIPFFT_XT_FORMAT_OUTPUT)
    return HIPFFT_NOT_IMPLEMENTED;
  auto *arrays = new hipXtDesc{};
  auto *made = new hipLibXtDesc{0, arrays, HIPLIB_FORMAT_HIPFFT, format, nullptr};
  const Side &side = format == HIPFFT_XT_FORMAT_INPUT ? plan->in : plan->out;
  for (const Piece &piece : divide(*plan, side, *arrays)) {
    const int i = arrays->nGPUs++;
    arrays->GPUs[i] = plan->devices[i];
    arrays->size[i] = product(piece.counts) * bytesOf(piece.type);
    if (hipMalloc(&arrays->data[i], arrays->size[i]) != hipSuccess) {
      hipfftXtFree(made);
      return HIPFFT_INTERNAL_ERROR;
    }
  }
  *descriptor = made;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftXtFree(hipLibXtDesc *descriptor) {
  if (descriptor && descriptor->descriptor) {
    for (int i = 0; i < descriptor->descriptor->nGPUs; ++i)
      (void)hipFree(descriptor->descriptor->data[i]);
    delete descriptor->descriptor;
  }
  delete descriptor;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftXtMemcpy(hipfftHandle plan, void *to, void *from, hipfftXtCopyType kind) {
  if (!plan || !to || !from)
    return HIPFFT_INVALID_VALUE;
  if (kind == HIPFFT_COPY_UNDEFINED)
    return HIPFFT_NOT_IMPLEMENTED;
  const hipXtDesc *target =
      kind == HIPFFT_COPY_DEVICE_TO_HOST ? nullptr : static_cast<hipLibXtDesc *>(to)->descriptor;
  const hipXtDesc *source =
      kind == HIPFFT_COPY_HOST_TO_DEVICE ? nullptr : static_cast<hipLibXtDesc *>(from)->descriptor;
  const hipXtDesc *arrays = source ? source : target;
  if (!arrays || (kind == HIPFFT_COPY_DEVICE_TO_DEVICE &&
                  (!source || !target || source->nGPUs != target->nGPUs)))
    return HIPFFT_INVALID_VALUE;
  // On the host, the pieces follow on each other.
  size_t offset = 0;
  for (int i = 0; i < arrays->nGPUs; offset += arrays->size[i++])
    if (hipMemcpy(target ? target->data[i] : static_cast<char *>(to) + offset,
                  source ? source->data[i] : static_cast<char *>(from) + offset, arrays->size[i],
                  hipMemcpyDefault) != hipSuccess)
      return HIPFFT_INTERNAL_ERROR;
  return HIPFFT_SUCCESS;
}

#define FFT_DIVIDED(types, direction, ...)                                                         \
  hipfftResult hipfftXtExecDescriptor##types(hipfftHandle plan, hipLibXtDesc *in,                  \
                                             hipLibXtDesc *out __VA_OPT__(, ) __VA_ARGS__) {       \
    return executeDivided(plan, __func__, in, out, direction);                                     \
  }
FFT_DIVIDED(, direction, int direction)
FFT_DIVIDED(C2C, direction, int direction)
FFT_DIVIDED(Z2Z, direction, int direction)
FFT_DIVIDED(R2C, HIPFFT_FORWARD)
FFT_DIVIDED(D2Z, HIPFFT_FORWARD)
FFT_DIVIDED(C2R, HIPFFT_BACKWARD)
FFT_DIVIDED(Z2D, HIPFFT_BACKWARD)

} // extern "C"
