/* A number means what it does in CUDA wherever it meets an enum. For C and C++. */
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <curand.h>

#include <stdio.h>
#include <string.h>

static int failures;
#define EXPECT(test) (void)((test) || (printf("line %d\n", __LINE__), ++failures))

#define TRANSPOSED (CUBLAS_OP_T)
#define NUMBER_OF(x) ((int)(x))
#define OPERATION(n) ((cublasOperation_t)(n))
#define BOTH(op) (isTransposed(op) && (op) == 1)

enum Own { ownPlain = CUBLAS_OP_N, ownUpper = CUBLAS_FILL_MODE_UPPER };
static const cublasOperation_t fixed = (cublasOperation_t)2;
static const char letters[CUBLAS_OP_C + 1] = {'N', 'T', 'C'};
static cublasOperation_t unset;
struct Call {
  size_t stored;
  cublasSideMode_t side;
};

static int isTransposed(cublasOperation_t op) { return op == CUBLAS_OP_T; }
static int statusOf(cublasStatus_t status) { return status; }

static int byLabels(cublasOperation_t op, int number) {
  switch (op) {
  case 1:
    return 10;
  case CUBLAS_OP_C:
    return 20;
  default:
    break;
  }
  switch (number) {
  case CUBLAS_OP_T:
    return 30;
  }
  return 0;
}

#ifdef __cplusplus
#include <sstream>
#include <vector>

enum class Scoped { transposed = CUBLAS_OP_T };

template<class T> int printed(T value) { return static_cast<int>(value); }
template<class T> T parsed(int number) { return static_cast<T>(number); }
template<class T> bool isPlain(T value) { return value == CUBLAS_OP_N; }
template<int number> bool isConjugate() { return number == CUBLAS_OP_C; }
template<cublasOperation_t op> struct Letter {
  static constexpr int index = op;
};
static_assert(Letter<cublasOperation_t(1)>::index == 1 && CUBLAS_GEMM_DEFAULT == -1, "");

static void checkCxx(cublasOperation_t op) {
  std::ostringstream text;
  text << op << ' ' << CUBLAS_COMPUTE_32F_FAST_TF32;
  EXPECT(text.str() == "1 77");
  std::vector<int> numbers;
  numbers.emplace_back(op);
  EXPECT(numbers[0] == 1 && static_cast<cublasOperation_t>(Scoped::transposed) == op);
  const cublasOperation_t empty{};
  EXPECT(empty == CUBLAS_OP_N && cublasOperation_t() == CUBLAS_OP_N);
  EXPECT(printed(op) == 1 && printed(CUBLAS_STATUS_NOT_SUPPORTED) == 15 && printed(112) == 112);
  EXPECT(parsed<cublasOperation_t>(1) == op && parsed<long>(1) == 1);
  EXPECT(isPlain(0) && isPlain(CUBLAS_OP_N) && !isPlain(op) && isConjugate<CUBLAS_OP_C>());
}
#else
static cublasOperation_t seen;
/* The test links no library, so this is what the call reaches. */
cublasStatus_t cublasSgemv(cublasHandle_t handle, cublasOperation_t op, int m, int n,
                           const float *alpha, const float *a, int lda, const float *x, int incx,
                           const float *beta, float *y, int incy) {
  seen = op;
  return CUBLAS_STATUS_SUCCESS;
}

static void checkC(int one) {
  const int kept = CUBLAS_OP_C, named[] = {[CUBLAS_OP_T] = 5};
  cublasOperation_t op = one;
  EXPECT(op == CUBLAS_OP_T && sizeof named == 2 * sizeof(int));
  cublasSgemv(0, kept, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  EXPECT(seen == CUBLAS_OP_C);
  cublasSgemv(0, one ? CUBLAS_OP_T : CUBLAS_OP_N, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  EXPECT(seen == CUBLAS_OP_T);
}
#endif

int main(int one, char **arguments) {
  int count = one, stored = TRANSPOSED;
  const cublasOperation_t op = (cublasOperation_t)count++, plain = OPERATION(one - 1);
  const cublasStatus_t status = CUBLAS_STATUS_INVALID_VALUE;
  const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
  const cudaError_t error = cudaErrorInvalidTexture;
  const struct Call call = {op, (cublasSideMode_t)one};
  char text[32];
  (void)arguments;

  EXPECT(unset == CUBLAS_OP_N);
  EXPECT(op == CUBLAS_OP_T && count == 2 && plain == CUBLAS_OP_N && fixed == CUBLAS_OP_C);
  EXPECT(stored == 1 && stored == CUBLAS_OP_T && isTransposed(TRANSPOSED) && BOTH(op));
  EXPECT(op && !plain && (plain ? 0 : 1) && lower < CUBLAS_FILL_MODE_UPPER);
  EXPECT(letters[op] == 'T' && sizeof letters == 3 && (cublasOperation_t)(op + 1) == fixed);
  EXPECT(call.stored == 1 && call.side == CUBLAS_SIDE_RIGHT && ownUpper == 1);
  EXPECT((cublasOperation_t)ownPlain == plain && (cublasDiagType_t)op == CUBLAS_DIAG_UNIT);
  EXPECT(byLabels(op, 0) == 10 && byLabels(fixed, 0) == 20 && byLabels(plain, 1) == 30);
  EXPECT(NUMBER_OF(op) == 1 && NUMBER_OF(status) == 7 && NUMBER_OF(112 * one) == 112);
  EXPECT(statusOf(status) == 7 && (cublasStatus_t)(12 + one) == CUBLAS_STATUS_EXECUTION_FAILED);
  EXPECT(error == 18 && (cudaError_t)(19 + one) == cudaErrorInvalidChannelDescriptor);
  EXPECT((enum cudaDeviceAttr)(15 + one) == cudaDevAttrMultiProcessorCount);
  EXPECT((CUmemorytype)(2 + one) == CU_MEMORYTYPE_ARRAY);
  EXPECT((curandRngType_t)(160 + one) == CURAND_RNG_PSEUDO_PHILOX4_32_10);
  for (int number = -1; number < 200; ++number)
    EXPECT((int)(CUdevice_P2PAttribute)number == number);
  snprintf(text, sizeof text, "%d %d %d", status, error, CUBLAS_SIDE_RIGHT);
  EXPECT(strcmp(text, "7 18 1") == 0);

#ifdef SWITCHED_ON_LATER
  cublasOperation_t later = (cublasOperation_t)stored;
  EXPECT(later == op && later == 1 && stored == CUBLAS_OP_T && (int)CUBLAS_OP_C == 2);
#endif
#ifdef __cplusplus
  checkCxx(op);
#else
  checkC(one);
#endif
  return failures;
}
