// The libraries' enums and handles, whose HIP types are not quite the same.
#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> findingsOf(const std::string &name, const std::string &code) {
  return port({{name, "#include <cublas_v2.h>\n" + code}}).findings;
}

TEST(EnumNumbers, AreReportedWhereTheyAreReliedOn) {
  EXPECT_THAT(findingsOf("a.cu", R"(int f(int flag, cublasOperation_t op, const int *table) {
  op = static_cast<cublasOperation_t>(flag);
  op = (cublasOperation_t)(CUBLAS_OP_N + flag);
  switch (op) { case 1: return 0; case CUBLAS_OP_C: return 1; }
  if ((int)op == 0)
    return table[op];
  return 0;
})"),
              ElementsAre("a.cu:3: warning enum-number", "a.cu:4: warning enum-number",
                          "a.cu:5: warning enum-number", "a.cu:6: warning enum-number",
                          "a.cu:7: warning enum-number"));
}

TEST(EnumNumbers, AreReportedWhereCConvertsInSilence) {
  EXPECT_THAT(findingsOf("a.c", R"(void f(int flag) {
  cublasOperation_t named = flag ? CUBLAS_OP_T : CUBLAS_OP_N;
  cublasOperation_t numbered = flag;
})"),
              ElementsAre("a.c:4: warning enum-number"));
}

TEST(EnumNumbers, NamesStatusesAndEqualNumbersPass) {
  EXPECT_THAT(findingsOf("a.cu", R"(bool f(int code, cublasOperation_t op) {
  auto mode = (cublasMath_t)(CUBLAS_DEFAULT_MATH | CUBLAS_DEFAULT_MATH);
  auto kind = (cudaMemcpyKind)code;
  return op == CUBLAS_OP_N && (int)op == code && (cublasStatus_t)code == 0;
})"),
              IsEmpty());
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
