// Makes plans, with hipFFT's checks and default layouts. No plan needs a work area.
#include "plan.h"

#include <algorithm>

namespace cu2hip::sim::fft {
namespace {

using Size = long long;

struct Types {
  hipDataType in, out;
  hipfftResult status = HIPFFT_SUCCESS;
};

Types typesOf(hipfftType type) {
  switch (type) {
  case HIPFFT_R2C:
    return {HIP_R_32F, HIP_C_32F};
  case HIPFFT_C2R:
    return {HIP_C_32F, HIP_R_32F};
  case HIPFFT_C2C:
    return {HIP_C_32F, HIP_C_32F};
  case HIPFFT_D2Z:
    return {HIP_R_64F, HIP_C_64F};
  case HIPFFT_Z2D:
    return {HIP_C_64F, HIP_R_64F};
  case HIPFFT_Z2Z:
    return {HIP_C_64F, HIP_C_64F};
  }
  return {{}, {}, HIPFFT_NOT_IMPLEMENTED};
}

Types typesOf(hipDataType in, hipDataType out, hipDataType execution) {
  const hipDataType precision = complexOf(in);
  if (precision != HIP_C_16F && precision != HIP_C_32F && precision != HIP_C_64F)
    return {in, out, HIPFFT_NOT_IMPLEMENTED};
  if (complexOf(out) != precision || execution != precision || (isReal(in) && isReal(out)))
    return {in, out, HIPFFT_INVALID_VALUE};
  return {in, out};
}

/// An array's layout as the caller gives it, with the slowest dimension first.
template <class Int> struct Layout {
  const Int *embed = nullptr;
  Int stride = 1, distance = 0;
};

template <class Int> bool hasNegative(const Int *sizes, int count) {
  return sizes && std::any_of(sizes, sizes + count, [](Int size) { return size < 0; });
}

template <class Int>
Side sideOf(const hipfftHandle_t &plan, hipDataType type, hipDataType otherType,
            const Layout<Int> &layout) {
  const size_t half = plan.lengths[0] / 2 + 1;
  Side side{type, plan.lengths};
  if (isReal(otherType))
    side.counts[0] = half;
  if (!layout.embed) {
    // In place, a row of real numbers is padded to the size of its spectrum.
    Axes padded = side.counts;
    if (isReal(type))
      padded[0] = 2 * half;
    side.strides = packedStrides(side.counts);
    side.stridesInPlace = packedStrides(padded);
    return side;
  }
  const size_t last = plan.rank - 1;
  side.strides[0] = layout.stride;
  for (size_t axis = 1; axis <= last; ++axis)
    side.strides[axis] = side.strides[axis - 1] * layout.embed[plan.rank - axis];
  // rocFFT takes a distance of 0 as a request for its default.
  side.strides[3] = layout.distance ? layout.distance : side.counts[last] * side.strides[last];
  side.stridesInPlace = side.strides;
  if (!layout.distance && plan.rank == 1 && isReal(type))
    side.stridesInPlace[3] = 2 * half * side.strides[0];
  return side;
}

template <class Int>
hipfftResult makeMany(hipfftHandle plan, int rank, const Int *n, Layout<Int> in, Layout<Int> out,
                      Types types, Int batch, size_t *workSize) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (types.status != HIPFFT_SUCCESS)
    return types.status;
  if (!in.embed != !out.embed || rank < 0 || !n || hasNegative(n, rank) ||
      std::min({in.stride, in.distance, out.stride, out.distance}) < 0)
    return HIPFFT_INVALID_VALUE;
  if (hasNegative(in.embed, rank) || hasNegative(out.embed, rank) || batch < 0)
    return HIPFFT_INVALID_SIZE;
  if (rank == 0 || rank > 3)
    library::notModelled("a hipFFT plan whose rank is not 1, 2 or 3");
  plan->lengths = {1, 1, 1, static_cast<size_t>(batch)};
  std::reverse_copy(n, n + rank, plan->lengths.begin());
  if (product(plan->lengths) == 0)
    library::notModelled("a hipFFT plan with no elements");
  plan->rank = rank;
  plan->in = sideOf(*plan, types.in, types.out, in);
  plan->out = sideOf(*plan, types.out, types.in, out);
  if (workSize)
    *workSize = 0;
  return HIPFFT_SUCCESS;
}

hipfftResult makePacked(hipfftHandle plan, std::initializer_list<int> n, hipfftType type, int batch,
                        size_t *workSize) {
  if (std::min(n) < 0 || batch < 0)
    return HIPFFT_INVALID_SIZE;
  return makeMany(plan, static_cast<int>(n.size()), n.begin(), {}, {}, typesOf(type), batch,
                  workSize);
}

template <class Make, class... Arguments>
hipfftResult createWith(Make make, hipfftHandle *plan, Arguments... arguments) {
  const hipfftResult result = hipfftCreate(plan);
  return result == HIPFFT_SUCCESS ? make(*plan, arguments..., nullptr) : result;
}

template <class Make, class... Arguments> hipfftResult tryOut(Make make, Arguments... arguments) {
  hipfftHandle_t plan;
  return make(&plan, arguments...);
}

} // namespace
} // namespace cu2hip::sim::fft

using namespace cu2hip::sim::fft;

#define FFT_LAYOUT(Int)                                                                            \
  int rank, Int *n, Int *inembed, Int istride, Int idist, Int *onembed, Int ostride, Int odist,    \
      hipfftType type, Int batch
#define FFT_LAYOUT_ARGUMENTS rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch
#define FFT_LIST(...) __VA_ARGS__

/// The other ways to ask for what hipfftMakePlan##shape makes.
#define FFT_PLANNERS(shape, parameters, ...)                                                       \
  hipfftResult hipfftPlan##shape(hipfftHandle *plan, FFT_LIST parameters) {                        \
    return createWith(hipfftMakePlan##shape, plan, __VA_ARGS__);                                   \
  }                                                                                                \
  hipfftResult hipfftGetSize##shape(hipfftHandle, FFT_LIST parameters, size_t *workSize) {         \
    return tryOut(hipfftMakePlan##shape, __VA_ARGS__, workSize);                                   \
  }                                                                                                \
  hipfftResult hipfftEstimate##shape(FFT_LIST parameters, size_t *workSize) {                      \
    return tryOut(hipfftMakePlan##shape, __VA_ARGS__, workSize);                                   \
  }

extern "C" {

hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch,
                              size_t *workSize) {
  return makePacked(plan, {nx}, type, batch, workSize);
}

hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type,
                              size_t *workSize) {
  return makePacked(plan, {nx, ny}, type, 1, workSize);
}

hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type,
                              size_t *workSize) {
  return makePacked(plan, {nx, ny, nz}, type, 1, workSize);
}

hipfftResult hipfftMakePlanMany(hipfftHandle plan, FFT_LAYOUT(int), size_t *workSize) {
  return makeMany(plan, rank, n, {inembed, istride, idist}, {onembed, ostride, odist},
                  typesOf(type), batch, workSize);
}

hipfftResult hipfftMakePlanMany64(hipfftHandle plan, FFT_LAYOUT(Size), size_t *workSize) {
  return makeMany(plan, rank, n, {inembed, istride, idist}, {onembed, ostride, odist},
                  typesOf(type), batch, workSize);
}

hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, Size *n, Size *inembed, Size istride,
                                  Size idist, hipDataType in, Size *onembed, Size ostride,
                                  Size odist, hipDataType out, Size batch, size_t *workSize,
                                  hipDataType execution) {
  return makeMany(plan, rank, n, {inembed, istride, idist}, {onembed, ostride, odist},
                  typesOf(in, out, execution), batch, workSize);
}

FFT_PLANNERS(1d, (int nx, hipfftType type, int batch), nx, type, batch)
FFT_PLANNERS(2d, (int nx, int ny, hipfftType type), nx, ny, type)
FFT_PLANNERS(3d, (int nx, int ny, int nz, hipfftType type), nx, ny, nz, type)
FFT_PLANNERS(Many, (FFT_LAYOUT(int)), FFT_LAYOUT_ARGUMENTS)

hipfftResult hipfftGetSizeMany64(hipfftHandle, FFT_LAYOUT(Size), size_t *workSize) {
  return tryOut(hipfftMakePlanMany64, FFT_LAYOUT_ARGUMENTS, workSize);
}

hipfftResult hipfftXtGetSizeMany(hipfftHandle, int rank, Size *n, Size *inembed, Size istride,
                                 Size idist, hipDataType in, Size *onembed, Size ostride,
                                 Size odist, hipDataType out, Size batch, size_t *workSize,
                                 hipDataType execution) {
  return tryOut(hipfftXtMakePlanMany, rank, n, inembed, istride, idist, in, onembed, ostride, odist,
                out, batch, workSize, execution);
}

} // extern "C"
