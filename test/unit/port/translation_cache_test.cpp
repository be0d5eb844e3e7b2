#include "port/translation_cache.h"

#include "sources/source_files.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

class TranslationCache : public testing::Test {
protected:
  TranslationCache() {
    box.write("a.cu", "#include \"a.h\"\nvoid f() { cudaFree(0); cudaNoSuchThing(); }\n");
    box.write("second/a.h", "cudaError_t second;\n");
    request.units = {
        {.path = box.path("a.cu"), .flags = {"-I" + box.path("first"), "-I" + box.path("second")}}};
    request.ownsHeader = [](llvm::StringRef) { return true; };
  }

  /// The texts and findings.
  std::string translate() {
    request.files = llvm::makeIntrusiveRefCnt<SourceFiles>();
    request.cache = &*cache;
    request.cacheVersion = *cacheVersionFor(ruleFiles);
    RewrittenFiles files = rewriteOrRecall(request, [&](const RewriteRequest &what) {
      ++runs;
      return rewrite(what, llvm::cantFail(Catalog::load(ruleFiles)));
    });
    std::string all;
    for (const RewrittenFile &file : llvm::cantFail(std::move(files))) {
      all += file.text;
      for (const Finding &finding : file.findings)
        all += std::to_string(finding.line) + ": " + finding.message + "\n";
    }
    return all;
  }

  Sandbox box;
  std::optional<ResultStore> cache = ResultStore::open(box.path("cache/cu2hip"));
  RewriteRequest request;
  std::vector<std::string> ruleFiles;
  unsigned runs = 0;
};

TEST_F(TranslationCache, GivesTheTextAndTheFindingsAgain) {
  std::string first = translate();
  EXPECT_THAT(first, testing::ContainsRegex("hipFree.*\n2: .*cudaNoSuchThing"));
  box.write("second/a.h", box.read("second/a.h"));
  EXPECT_EQ(translate(), first);
  EXPECT_EQ(runs, 1U);
}

TEST_F(TranslationCache, SeesAChangedHeaderAndANewOne) {
  translate();
  box.write("second/a.h", "cudaError_t edited;\n");
  EXPECT_THAT(translate(), HasSubstr("hipError_t edited"));
  box.write("first/a.h", "cudaError_t first;\n");
  EXPECT_THAT(translate(), HasSubstr("hipError_t first"));
}

TEST_F(TranslationCache, SeesFlagsSettingsAndRules) {
  auto rules = [&](const std::string &name) {
    return box.write("rules.yaml",
                     "format: 1\nlibrary: mine\nfunctions:\n  cudaNoSuchThing: " + name);
  };
  ruleFiles = {rules("one")};
  EXPECT_THAT(translate(), HasSubstr("one();"));
  rules("two");
  EXPECT_THAT(translate(), HasSubstr("two();"));
  request.units[0].flags.emplace_back("-DA");
  translate();
  request.settings.warp = WarpMode::Native;
  translate();
  EXPECT_EQ(runs, 4U);
}

} // namespace
} // namespace cu2hip::test
