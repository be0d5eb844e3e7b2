#include "sources/path_patterns.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

TEST(PathPatterns, MatchAsGitIgnoreDoes) {
  const std::tuple<const char *, const char *, bool> cases[] = {
      {"vendor", "/p/a/vendor/x.cu", true},
      {"vendor/", "/p/a/vendor/x.cu", true},
      {"vendor", "/p/vendors/x.cu", false},
      {"/vendor", "/p/a/vendor/x.cu", false},
      {"./a", "/p/a/x.cu", true},
      {"*.gen.cu", "/p/a/x.gen.cu", true},
      {"a/*.cu", "/p/a/b/x.cu", false},
      {"a/**/*.cu", "/p/a/x.cu", true},
      {"a/**/*.cu", "/p/a/b/c/x.cu", true},
      {"**/b/x.[ch]", "/p/a/b/x.h", true},
      {"p", "/p/x.cu", false},
      {"*.cu", "/q/x.cu", false}};
  for (auto [pattern, path, matches] : cases)
    EXPECT_EQ((PathPatterns{"/p", {pattern}}.matches(path)), matches) << pattern << " " << path;
}

TEST(PathPatterns, ANamedFolderIsExemptAndWhatItHoldsIsNot) {
  PathPatterns patterns = {"/p", {"vendor", "*.gen.cu"}};
  EXPECT_FALSE(patterns.matches("/p/vendor/lib/x.cu", "/p/vendor/lib"));
  EXPECT_TRUE(patterns.matches("/p/vendor/lib/x.gen.cu", "/p/vendor/lib"));
}

} // namespace
} // namespace cu2hip
