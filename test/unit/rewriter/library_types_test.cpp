// The libraries' enums and handles, whose HIP types are not quite the same.
#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Ported portWithBlas(const std::string &name, const std::string &code) {
  return port({{name, "#include <cublas_v2.h>\n" + code}});
}

TEST(EnumNumbers, AreConvertedWhereTheyAreReliedOn) {
  Ported ported = portWithBlas("a.cu", R"(int f(int flag, cublasOperation_t op, const int *table) {
  op = static_cast<cublasOperation_t>(flag);
  return flag == CUBLAS_OP_T ? table[op] : 0;
})");
  EXPECT_THAT(ported.findings, IsEmpty());
  EXPECT_THAT(ported.files["a.cu"],
              AllOf(HasSubstr("op = CU2HIP_ENUM(hipblasOperation_t, flag);"),
                    HasSubstr("flag == 1 /* CUBLAS_OP_T */ ?"),
                    HasSubstr("table[CU2HIP_NUMBER(hipblasOperation_t, op)]")));
}

TEST(EnumNumbers, AreReportedWhereNoConversionHelps) {
  EXPECT_THAT(portWithBlas("a.c", R"(int f(cublasOperation_t op, cublasGemmAlgo_t algorithm) {
  ++op;
  *(int *)&op = 1;
  return algorithm;
})")
                  .findings,
              ElementsAre("a.c:3: warning enum-number", "a.c:4: warning enum-number",
                          "a.c:5: warning enum-number"));
}

TEST(EnumNumbers, LeaveNamesStatusesAndEqualNumbersAlone) {
  for (const char *name : {"a.cu", "a.c"})
    EXPECT_THAT(portWithBlas(name, R"(int f(int code, cublasOperation_t op, cudaError_t error) {
  cublasStatus_t status = cublasSetMathMode(0, (cublasMath_t)(CUBLAS_DEFAULT_MATH | CUBLAS_DEFAULT_MATH));
  enum cudaMemcpyKind kind = (enum cudaMemcpyKind)code;
  op = code ? CUBLAS_OP_T : op;
  switch (op) { case CUBLAS_OP_N: return error; default: break; }
  if (status || !status || status != 0 || status != CUBLAS_STATUS_SUCCESS || error == 2)
    return CUBLAS_STATUS_SUCCESS;
  return op == CUBLAS_OP_N;
})")
                    .files[name],
                testing::Not(testing::AnyOf(HasSubstr("CU2HIP_"), HasSubstr("/*"))));
}

TEST(UntypedHandles, KeepTheirOverloadsApart) {
  Ported ported = port({{"a.cu", R"(#include <cusparse.h>
void release(cusparseConstSpMatDescr_t matrix) { cusparseDestroySpMat(matrix); }
void release(cusparseConstDnVecDescr_t vector) { cusparseDestroyDnVec(vector); }
void f(cusparseSpMatDescr_t matrix, cusparseDnVecDescr_t vector = nullptr) {
  release(matrix);
  release(vector);
})"}});
  EXPECT_THAT(ported.findings, ElementsAre("a.cu:3: note merged-overload"));
  EXPECT_THAT(ported.files["a.cu"],
              AllOf(HasSubstr("release(matrix);\n  release_cusparse(vector);"),
                    HasSubstr("vector = nullptr)")));
}

// Dropping one of these would destroy a vector as a matrix.
TEST(UntypedHandles, AreAnErrorWhereNoNameCanTellThemApart) {
  Ported ported = port({{"a.cu", R"(#include <cusparse.h>
struct Deleter {
  void operator()(cusparseSpMatDescr_t matrix) { cusparseDestroySpMat(matrix); }
  void operator()(cusparseDnVecDescr_t vector) { cusparseDestroyDnVec(vector); }
};
template <class T> struct Traits;
template <> struct Traits<cusparseHandle_t> {};
template <> struct Traits<void *> {};
)"}});
  EXPECT_THAT(ported.findings,
              ElementsAre("a.cu:4: error merged-overload", "a.cu:7: error merged-overload"));
}

} // namespace
} // namespace cu2hip::test
