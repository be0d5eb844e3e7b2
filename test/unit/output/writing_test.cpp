#include "output/file_changes.h"
#include "output/unified_diff.h"

#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip {
namespace {

using testing::HasSubstr;
using Type = FileChange::Type;

std::string apply(const std::vector<FileChange> &changes) {
  return llvm::toString(applyChanges(changes));
}

TEST(FileChanges, OneFailureChangesNothing) {
  test::Sandbox box;
  box.write("a", "old");
  box.write("blocked/file", "");
  EXPECT_THAT(apply({{Type::Write, box.path("a"), "new"},
                     {Type::Write, box.path("new/folder/b"), "b"},
                     {Type::Write, box.path("blocked"), "c"}}),
              HasSubstr("not a regular file"));
  EXPECT_EQ(box.read("a"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(box.root()), {}), 2);
}

TEST(FileChanges, AnEditMadeMeanwhileIsNotOverwritten) {
  test::Sandbox box;
  EXPECT_THAT(apply({{.path = box.write("a", "edited"), .content = "new", .before = "read"}}),
              HasSubstr("changed after it was read"));
  EXPECT_EQ(box.read("a"), "edited");
}

TEST(FileChanges, ARenameNeverReplaces) {
  test::Sandbox box;
  FileChange change = {.path = box.write("a.cu", "cuda"), .content = "hip"};
  change.renameTo = box.write("a.hip", "mine");
  EXPECT_THAT(apply({change}), HasSubstr("it exists"));
  EXPECT_EQ(box.read("a.cu") + box.read("a.hip"), "cudamine");
}

std::string diffOf(const FileDiff &diff) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printDiff(out, diff);
  return text;
}

TEST(UnifiedDiff, SplitsHunksAndMarksAMissingLineEnd) {
  EXPECT_EQ(
      diffOf({"a.cu",
              "a.hip",
              "1\n2\n3\n4\n5\n6\n7\n8",
              "0\n1\n2\n3\n4\n5\n6\n7\nX",
              {1, 1, 2, 3, 4, 5, 6, 7, 8}}),
      "diff --git a/a.cu b/a.hip\nrename from a.cu\nrename to a.hip\n--- a/a.cu\n+++ b/a.hip\n"
      "@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
      "@@ -5,4 +6,4 @@\n 5\n 6\n 7\n-8\n\\ No newline at end of file\n"
      "+X\n\\ No newline at end of file\n");
  EXPECT_EQ(diffOf({"a", "a", "same", "same"}), "");
}

} // namespace
} // namespace cu2hip
