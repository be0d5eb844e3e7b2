// Runs a plan. As in hipFFT, the plan decides the types, whichever function is called.
#include "plan.h"

namespace cu2hip::sim::fft {
namespace {

/// A real transform has one direction only.
bool hasDirection(const hipfftHandle_t &plan, int direction) {
  return plan.rank && ((direction == HIPFFT_FORWARD && !isReal(plan.out.type)) ||
                       (direction == HIPFFT_BACKWARD && !isReal(plan.in.type)));
}

hipfftResult executeOnArrays(hipfftHandle plan, const char *call, void *in, void *out,
                             int direction) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (!in || !out)
    return HIPFFT_EXEC_FAILED;
  if (!plan->devices.empty())
    library::notModelled("a hipFFT plan for several GPUs on plain arrays");
  return execute(plan, call, {plan->in.whole(in, in == out)}, {plan->out.whole(out, in == out)},
                 direction);
}

} // namespace

hipfftResult execute(hipfftHandle plan, const char *call, std::vector<Piece> in,
                     std::vector<Piece> out, int direction) {
  if (!hasDirection(*plan, direction))
    return HIPFFT_EXEC_FAILED;
  auto work = [in = std::move(in), out = std::move(out), direction, lengths = plan->lengths,
               scale = plan->scale, isToReal = isReal(plan->out.type)] {
    Values values(product(lengths));
    for (const Piece &piece : in)
      load(piece, values, lengths);
    if (isToReal)
      transformHalfSpectrum(values, lengths);
    else
      transform(values, lengths, direction == HIPFFT_BACKWARD);
    for (const Piece &piece : out)
      store(piece, values, lengths, scale);
  };
  return library::submit(plan->stream, call, std::move(work)) == hipSuccess ? HIPFFT_SUCCESS
                                                                            : HIPFFT_EXEC_FAILED;
}

} // namespace cu2hip::sim::fft

using namespace cu2hip::sim::fft;

extern "C" {

hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *in, hipfftComplex *out,
                           int direction) {
  return executeOnArrays(plan, __func__, in, out, direction);
}

hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *in, hipfftDoubleComplex *out,
                           int direction) {
  return executeOnArrays(plan, __func__, in, out, direction);
}

hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *in, hipfftComplex *out) {
  return executeOnArrays(plan, __func__, in, out, HIPFFT_FORWARD);
}

hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *in, hipfftDoubleComplex *out) {
  return executeOnArrays(plan, __func__, in, out, HIPFFT_FORWARD);
}

hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *in, hipfftReal *out) {
  return executeOnArrays(plan, __func__, in, out, HIPFFT_BACKWARD);
}

hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *in, hipfftDoubleReal *out) {
  return executeOnArrays(plan, __func__, in, out, HIPFFT_BACKWARD);
}

hipfftResult hipfftXtExec(hipfftHandle plan, void *in, void *out, int direction) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  // Unlike cuFFT, hipFFT heeds HIPFFT_FORWARD for a complex-to-real plan, and fails.
  if (isReal(plan->in.type))
    direction = HIPFFT_FORWARD;
  else if (isReal(plan->out.type) && direction != HIPFFT_FORWARD)
    direction = HIPFFT_BACKWARD;
  return hasDirection(*plan, direction) ? executeOnArrays(plan, __func__, in, out, direction)
                                        : HIPFFT_INTERNAL_ERROR;
}

} // extern "C"
