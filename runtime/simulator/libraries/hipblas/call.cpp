#include "call.h"

#include <memory>

namespace cu2hip::sim::blas {

Operand Operand::triangle(Fill fill, Diagonal diagonal) const {
  Operand result = *this;
  (fill == HIPBLAS_FILL_MODE_UPPER ? result.shape.below : result.shape.above) =
      diagonal == HIPBLAS_DIAG_UNIT ? -1 : 0;
  return result;
}

Operand Operand::band(int below, int above) const {
  Operand result = *this;
  result.shape.storage = Matrix::Storage::Banded;
  result.shape.below = below;
  result.shape.above = above;
  return result;
}

Operand Operand::packed() const {
  Operand result = *this;
  result.shape.storage = Matrix::Storage::Packed;
  return result;
}

Operand Operand::hermitian(bool isHermitian) const {
  Operand result = *this;
  result.shape.hasRealDiagonal = isHermitian;
  return result;
}

Matrix Operand::member(int index) const {
  Matrix result = shape;
  const char *first = Address(data.pointer);
  if (data.isArrayOfPointers) {
    const char *entry = first + index * sizeof(void *);
    library::reads(entry, sizeof(void *));
    result.start = *reinterpret_cast<void *const *>(entry);
  } else {
    result.start = first + index * data.stride * static_cast<int64_t>(sizeOf(data.type));
  }
  return result;
}

Matrix Operand::read(int index) const {
  const Matrix result = member(index);
  result.declareRead();
  return result;
}

Matrix Operand::written(int index) const {
  const Matrix result = member(index);
  result.declareWrite();
  return result;
}

Matrix Operand::updated(int index) const {
  const Matrix result = read(index);
  result.declareWrite();
  return result;
}

Number Scalar::get() const {
  return onDevice.pointer ? vector(onDevice, 1, 1).read().get(0, 0) : known;
}

Call::Call(hipblasHandle_t opaque, const char *function, Size batchCount)
    : handle(static_cast<Handle *>(opaque)), name(function), count(batchCount) {
  require(handle, HIPBLAS_STATUS_NOT_INITIALIZED).require(count >= 0);
}

// hipBLAS converts the enums before rocBLAS sees anything, so this status wins over all others.
void Call::checkEnum(bool isMember, bool isAllowed) {
  if (!isMember)
    verdict = HIPBLAS_STATUS_INVALID_ENUM;
  require(isAllowed);
}

void Call::check(Operation operation) {
  checkEnum(operation >= HIPBLAS_OP_N && operation <= HIPBLAS_OP_C, true);
}

void Call::check(Fill fill) {
  checkEnum(fill >= HIPBLAS_FILL_MODE_UPPER && fill <= HIPBLAS_FILL_MODE_FULL,
            fill != HIPBLAS_FILL_MODE_FULL);
}

void Call::check(Diagonal diagonal) {
  checkEnum(diagonal == HIPBLAS_DIAG_UNIT || diagonal == HIPBLAS_DIAG_NON_UNIT, true);
}

void Call::check(Side side) {
  checkEnum(side >= HIPBLAS_SIDE_LEFT && side <= HIPBLAS_SIDE_BOTH, side != HIPBLAS_SIDE_BOTH);
}

Call &Call::require(bool holds, Status otherwise) {
  if (!verdict && !holds)
    verdict = otherwise;
  return *this;
}

Call &Call::skipIf(bool hasNoWork) {
  return require(!hasNoWork && count > 0, HIPBLAS_STATUS_SUCCESS);
}

bool Call::takesHostScalars() const {
  return handle && handle->pointerMode == HIPBLAS_POINTER_MODE_HOST;
}

Scalar Call::scalar(const Data &data) {
  Scalar result;
  if (require(data.pointer).hasEnded())
    return result;
  if (takesHostScalars())
    result.known = load(data.type, data.pointer);
  else
    result.onDevice = data;
  return result;
}

Status Call::run(std::function<void(int)> work) {
  if (verdict)
    return *verdict;
  const hipError_t error =
      library::submit(handle->stream, name, [work = std::move(work), members = count] {
        for (int member = 0; member < members; ++member)
          work(member);
      });
  return error == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

Status Call::accumulate(const Scalar &alpha, const Operand &a, const Operand &b, const Scalar &beta,
                        const Operand &c, std::function<void(const Terms &)> compute) {
  const bool hasProduct = !a.shape.isEmpty() && !alpha.is(0);
  skipIf(!hasProduct && beta.is(1));
  // With scalars on the device, rocBLAS cannot tell which pointers it needs, and checks none.
  if (takesHostScalars())
    require(c.data.pointer &&
            (!hasProduct || (a.data.pointer && (b.data.pointer || b.shape.isEmpty()))));
  return run([=, compute = std::move(compute)](int member) {
    const hipDataType type = c.data.type;
    const Number scale = hasProduct ? alpha.get() : 0;
    const Number kept = beta.get();
    if (scale == 0.0 && kept == 1.0)
      return;
    const Matrix left = scale == 0.0 ? Matrix() : a.read(member);
    const Matrix right = scale == 0.0 ? Matrix() : b.read(member);
    const Matrix result = kept == 0.0 ? c.written(member) : c.updated(member);
    if (scale == 0.0)
      result.fill([&](int i, int j) { return kept == 0.0 ? 0 : kept * result.get(i, j); });
    else
      compute({{type, scale}, left, right, {type, kept}, result});
  });
}

Status Call::reduce(const Data &result, std::function<Number()> compute) {
  require(result.pointer);
  if (!takesHostScalars())
    return run([result, compute = std::move(compute)](int) {
      const Number value = compute();
      vector(result, 1, 1).written().set(0, 0, value);
    });
  const auto value = std::make_shared<Number>();
  if (const Status status = run([value, compute = std::move(compute)](int) { *value = compute(); }))
    return status;
  if (hipStreamSynchronize(handle->stream) != hipSuccess)
    return HIPBLAS_STATUS_INTERNAL_ERROR;
  store(result.type, Address(result.pointer), *value);
  return HIPBLAS_STATUS_SUCCESS;
}

Status Call::runOnScalars(const std::function<void(bool)> &work) {
  if (verdict || !takesHostScalars())
    return run([work](int) { work(true); });
  work(false);
  return HIPBLAS_STATUS_SUCCESS;
}

} // namespace cu2hip::sim::blas
