// Promises that must hold for any input, tried on generated ones. --gtest_random_seed=N tries
// others.
#include "project_fixture.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Program.h>

#include <csignal>
#include <filesystem>
#include <poll.h>
#include <random>
#include <sys/inotify.h>
#include <sys/resource.h>

namespace cu2hip::test {
namespace {

/// One piece on a line, its tokens between spaces; `a|b` is CUDA's a, which becomes b, and `@` is a
/// number of its own.
constexpr llvm::StringRef plainCode = R"code(
void f@ ( float * p ) { cudaMalloc|hipMalloc ( & p , 4 ) ; cudaFree|hipFree ( p ) ; }
cudaError_t|hipError_t e@ = cudaSuccess|hipSuccess ;
__global__ void k@ ( int * p ) { p [ threadIdx . x ] = 1 ; } void f@ ( ) { k@ <<< 1 , 2 >>> ( 0 ) ; }
namespace n@ { int cudaMemset ( int ) ; int x = cudaMemset ( 1 ) ; }
struct S@ { int cudaSuccess ; cudaStream_t|hipStream_t s ; } ;
const char * s@ = "cudaMalloc" , * r@ = R"x(cudaFree)")x" ;
template < class T > void f@ ( T s ) { cudaStreamSynchronize|hipStreamSynchronize ( s ) ; }
int mycudaMalloc@ , cudaMalloc_@ ;
)code";

/// Code that rules move, wrap and add includes for.
constexpr llvm::StringRef reshapedCode = R"code(
__global__ void __launch_bounds__ ( 128 , 2 ) k@ ( int * p ) { * p = warpSize ; }
__device__ int f@ ( int x ) { return __shfl_down_sync ( 0xffffffff , x , 1 ) ; }
__device__ unsigned f@ ( ) { return __popc ( __ballot_sync ( __activemask ( ) , 1 ) ) ; }
__device__ int f@ ( int a ) { asm ( "add.s32\t%0,%0,1;" : "+r" ( a ) ) ; return a ; }
void f@ ( cudaEvent_t e ) { cudaEventCreate ( & e , 0 ) ; cudaGetLastError ( ) ; }
__device__ int d@ ; void f@ ( int v ) { cudaMemcpyToSymbol ( d@ , & v , 4 ) ; }
void f@ ( float * p ) { cudaMallocHost ( & p , 4 ) ; cudaFreeHost ( p ) ; }
__global__ void k@ ( ) { } void f@ ( ) { k@ << < 1 , 2 >> > ( ) ; }
__global__ void k@ ( ) { } void f@ ( ) { cudaFuncSetCacheConfig ( k@ , cudaFuncCachePreferL1 ) ; }
__device__ void f@ ( volatile int * s , int t ) { s [ t ] += s [ t + 16 ] ; s [ t ] += s [ t + 8 ] ; }
void f@ ( cudaDeviceProp p ) { if ( p . major >= 7 ) cudaGraphicsVDPAURegisterVideoSurface ( ) ; }
)code";

class Property : public ProjectTest {
protected:
  size_t below(size_t count) { return random() % count; }

  /// Random layout and comments. A comment has a number, so that it can be found again.
  std::string trivia(const std::string &lineEnd, bool isInMacro) {
    std::string note = " cudaFree(0); caf\xC3\xA9 'note" + std::to_string(notes) + ".";
    size_t kind = below(24);
    if (kind < 2)
      ++notes;
    if (kind == 0 || (kind == 1 && isInMacro))
      return " /*" + note + "*/";
    if (kind == 1)
      return " //" + note + lineEnd;
    if (kind < 4)
      return (isInMacro ? " \\" : "  ") + lineEnd + "\t";
    return kind == 4 ? " \t " : " ";
  }

  /// A file of pieces of `code`, some in macros and inactive arms, and what `|` makes of it.
  std::pair<std::string, std::string> generate(llvm::StringRef lines) {
    auto code = llvm::to_vector(llvm::split(lines.trim(), '\n'));
    std::string lineEnd = below(3) == 0 ? "\r\n" : "\n";
    std::string cuda = below(4) == 0 ? "\xEF\xBB\xBF" : "";
    std::string hip = cuda + "#include <hip/hip_runtime.h>" + lineEnd;
    cuda += "#include <cuda_runtime.h>" + lineEnd;
    auto addToBoth = [&](const std::string &text) {
      cuda += text;
      hip += text;
    };
    for (int piece = 0; piece < 24; ++piece) {
      std::string number = std::to_string(pieces++);
      llvm::StringRef tokens = code[below(code.size())];
      // Only the parser can tell the project's own names from CUDA's.
      size_t place = tokens.contains(" int cuda") ? 2 : below(5);
      bool isInMacro = place == 0;
      bool isInactive = place == 1;
      if (isInMacro)
        addToBoth("#define M" + number + " ");
      if (isInactive)
        addToBoth("#ifdef OFF" + lineEnd);
      for (llvm::StringRef token : llvm::split(tokens, ' ')) {
        auto [from, to] = token.split('|');
        std::string name = from.ends_with("@") ? from.drop_back().str() + number : from.str();
        cuda += name;
        hip += to.empty() ? name : to.str();
        addToBoth(trivia(lineEnd, isInMacro));
      }
      addToBoth(lineEnd);
      if (isInMacro || isInactive) {
        addToBoth(isInMacro ? "M" + number : "#endif");
        addToBoth(lineEnd);
      }
    }
    return {cuda, hip};
  }

  /// Sends SIGKILL once `translate p --in-place` has made, written or renamed that many files.
  void translateAndKill(size_t changes) const {
    pollfd watch = {inotify_init1(IN_CLOEXEC), POLLIN};
    std::string folder = box.path("p");
    ASSERT_GE(inotify_add_watch(watch.fd, folder.c_str(), IN_CREATE | IN_MOVED_TO), 0);
    std::string program = cu2hipProgram();
    llvm::sys::ProcessInfo process = llvm::sys::ExecuteNoWait(
        program, {program, "translate", folder, "--in-place"}, std::nullopt, {"", "", ""});
    ASSERT_GT(process.Pid, 0);
    // Room for one event, with the longest name here.
    std::array<char, sizeof(inotify_event) + 32> event;
    for (size_t seen = 0; seen < changes && poll(&watch, 1, 600'000) == 1; ++seen) {
      ASSERT_GT(read(watch.fd, event.data(), event.size()), 0);
      // On a busy machine, the renames would be over before this process had its turn.
      setpriority(PRIO_PROCESS, process.Pid, 15);
    }
    kill(process.Pid, SIGKILL);
    llvm::sys::Wait(process, std::nullopt);
    close(watch.fd);
  }

  std::mt19937 random{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
  unsigned notes = 0;
  unsigned pieces = 0;
};

TEST_F(Property, NoByteOutsideAnEditChanges) {
  std::map<std::string, std::string> expected;
  for (int i = 0; i < 12; ++i) {
    auto [cuda, hip] = generate(plainCode);
    box.write("p/" + std::to_string(i) + ".cu", cuda);
    expected[std::to_string(i) + ".hip"] = hip;
  }
  ASSERT_THAT(cu2hip({"translate", "p", "-o", "out"}), exits(0));
  for (const auto &[name, text] : expected)
    ASSERT_EQ(box.read("out/" + name), text);
}

TEST_F(Property, TranslatingTwiceChangesNothingAndNoCommentIsLost) {
  for (int i = 0; i < 12; ++i)
    box.write("p/" + std::to_string(i) + ".cu", generate(reshapedCode).first);
  ASSERT_THAT(cu2hip({"translate", "p", "--keep-names", "-o", "once"}),
              exits(1, "12 with changes"));
  ASSERT_THAT(cu2hip({"translate", "once", "--keep-names", "-o", "twice"}), exits(1));
  for (const auto &[name, cuda] : tree("p")) {
    std::string hip = box.read("once/" + name);
    EXPECT_EQ(box.read("twice/" + name), hip);
    for (llvm::StringRef part : llvm::drop_begin(llvm::split(cuda, "'note")))
      EXPECT_TRUE(llvm::StringRef(hip).contains(" cudaFree(0); caf\xC3\xA9 'note" +
                                                part.split('.').first.str() + "."))
          << "lost from " << name << ": " << part.take_front(60).str();
  }
}

TEST_F(Property, AKilledInPlaceRunLosesNothingAndTheNextFinishesIt) {
  constexpr size_t parts = 24;
  std::map<std::string, std::string> before;
  for (size_t i = 0; i < parts; ++i) {
    std::string name = "part-with-long-name" + std::to_string(i) + ".cu";
    before[name] = "extern cudaError_t e" + std::to_string(i) + ";\n";
    before[i % 2 == 0 ? "a-main-with-long-name.cu" : "z-main-with-long-name.cu"] +=
        "#include \"" + name + "\"\n";
  }
  auto restore = [&] {
    std::filesystem::remove_all(box.path("p"));
    for (const auto &[name, text] : before)
      box.write("p/" + name, text);
  };
  restore();
  ASSERT_THAT(cu2hip({"translate", "p", "-o", "after"}), exits(0));
  std::map<std::string, std::string> after = tree("after");

  for (int round = 0; round < 5; ++round) {
    restore();
    // Each file is made under a temporary name, moved into place, and renamed.
    translateAndKill(1 + below(3 * parts));
    for (const auto &[name, text] : before) {
      std::string newName = name.substr(0, name.size() - 2) + "hip";
      bool isRenamed = box.exists("p/" + newName);
      ASSERT_NE(box.exists("p/" + name), isRenamed) << name;
      ASSERT_THAT(box.read("p/" + (isRenamed ? newName : name)),
                  testing::AnyOf(text, after.at(newName)));
    }
    ASSERT_THAT(shell("rm -f p/.cu2hip-tmp-*; cu2hip translate p --in-place"), exits(0));
    ASSERT_EQ(names("p"), names("after"));
    // A part that was read without its includer gets an include of its own.
    for (const auto &[name, text] : after)
      ASSERT_THAT(box.read("p/" + name), testing::EndsWith(text));
  }
}

} // namespace
} // namespace cu2hip::test
