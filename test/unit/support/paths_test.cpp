#include "support/files/paths.h"

#include "support/sandbox.h"

#include <gtest/gtest.h>
#include <llvm/Support/FileSystem.h>

namespace cu2hip {
namespace {

TEST(Paths, ComparesWholeComponents) {
  EXPECT_TRUE(isWithin("/a/b", "/a"));
  EXPECT_TRUE(isWithin("/a", "/a"));
  EXPECT_TRUE(isWithin("/a", "/"));
  EXPECT_FALSE(isWithin("/ab", "/a"));
  EXPECT_EQ(commonPath("/a/bc/d", "/a/b"), "/a");
  EXPECT_EQ(commonPath("/a", "/b"), "/");
}

TEST(Paths, FindsTheWayBetweenTwo) {
  EXPECT_EQ(relativePath("/a/b/c", "/a"), "b/c");
  EXPECT_EQ(relativePath("/a/x", "/a/b/c"), "../../x");
  EXPECT_EQ(relativePath("/a", "/a/b"), "..");
  EXPECT_EQ(relativePath("/a", "/a"), ".");
  EXPECT_EQ(absolutePath("../x/./y", "/a/b"), "/a/x/y");
}

TEST(Paths, FollowsLinksInThePartThatExists) {
  test::Sandbox box;
  box.write("real/deep/file", "");
  ASSERT_FALSE(llvm::sys::fs::create_link("real/deep", box.path("link")));
  EXPECT_EQ(resolvedPath(box.path("link/new/x/")), box.path("real/deep/new/x"));
  EXPECT_EQ(resolvedPath(box.path("link/../new")), box.path("real/new"));
}

} // namespace
} // namespace cu2hip
