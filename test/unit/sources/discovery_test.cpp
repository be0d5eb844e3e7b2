#include "sources/discovery.h"
#include "sources/include_guesser.h"

#include "support/files/paths.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace cu2hip {
namespace {

using testing::ElementsAre;

TEST(Discovery, KnowsExtensionsInAnyCase) {
  EXPECT_EQ(languageOf("A.CU"), Language::Cuda);
  EXPECT_EQ(languageOf("a.cu.H"), Language::Header);
  EXPECT_EQ(languageOf("a.c"), Language::C);
  EXPECT_EQ(languageOf("a.C"), Language::Cxx);
  EXPECT_EQ(languageOf("a.cu/Makefile"), Language::Other);
}

TEST(Discovery, ListsATreeWithoutFollowingLinks) {
  test::Sandbox box;
  for (const char *name : {"src/a.cu", ".git/HEAD", "old/.cu2hip-output", "old/a.hip"})
    box.write(name, "");
  ASSERT_FALSE(llvm::sys::fs::create_link("..", box.path("src/up")));
  ASSERT_EQ(mkfifo(box.path("pipe.cu").c_str(), 0600), 0);

  std::vector<std::pair<std::string, TreeEntry::Type>> found;
  for (const TreeEntry &entry : listTree(box.root()))
    found.emplace_back(relativePath(entry.path, box.root()), entry.type);
  using enum TreeEntry::Type;
  using testing::Pair;
  EXPECT_THAT(found, ElementsAre(Pair("pipe.cu", Unusable), Pair("src", Folder),
                                 Pair("src/a.cu", File), Pair("src/up", Link)));
  EXPECT_EQ(findRepositoryRoot(box.path("src")), box.root());
}

class Guessing : public testing::Test {
protected:
  /// The guessed flags, with paths relative to the sandbox.
  std::vector<std::string> guess(const std::string &name,
                                 const std::vector<std::string> &known = {}) {
    SourceFiles files;
    auto candidates = [&] {
      std::vector<std::string> paths;
      for (const TreeEntry &entry : listTree(box.root()))
        paths.push_back(entry.path);
      return paths;
    };
    IncludeGuesser guesser(files, candidates, [](llvm::StringRef n) { return n == "cuda.h"; });
    std::vector<std::string> flags = guesser.guess(box.path(name), known).flags;
    for (std::string &flag : flags)
      flag = flag.starts_with("/") ? relativePath(flag, box.root()) : flag;
    return flags;
  }

  test::Sandbox box;
};

TEST_F(Guessing, FollowsIncludesAndPrefersTheNearest) {
  box.write("b/src/main.cu", "#include <lib/api.h>\n#include <mpi.h>\n");
  box.write("include/lib/api.h", "#include \"config.h\"\n#include \"api.h\"\n");
  box.write("a/config.h", "");
  box.write("b/gen/config.h", "");
  EXPECT_THAT(guess("b/src/main.cu"), ElementsAre("-I", "include", "-iquote", "b/gen"));
  EXPECT_THAT(guess("b/src/main.cu", {"-I", box.path("a")}), ElementsAre("-I", "include"));
}

TEST_F(Guessing, NeverHidesAStandardOrCudaHeader) {
  box.write("one.cu", "#include <math.h>\n#include <cuda.h>\n#include <vector>\n");
  box.write("two.cu", "#include <helper.h>\n");
  for (const char *name : {"util/math.h", "util/helper.h", "compat/cuda.h", "bin/vector"})
    box.write(name, "");
  EXPECT_THAT(guess("one.cu"), testing::IsEmpty());
  EXPECT_THAT(guess("two.cu"), ElementsAre("-idirafter", "util"));
}

} // namespace
} // namespace cu2hip
