// The cache must know every header that a compile asked for, or not be used.
#include "hipcc/cache/header_probes.h"

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip {
namespace {

std::string probed(llvm::StringRef text) {
  std::optional<llvm::StringSet<>> names = probedHeaders(text);
  return names ? llvm::join(std::set(names->keys().begin(), names->keys().end()), " ") : "any";
}

TEST(HeaderProbes, WrittenNamesAreFollowedThroughMacros) {
  EXPECT_EQ(probed("#if defined(__has_include) && __has_include (<a.h>) // __has_include\n"
                   "#elif /*\n*/ __has_include_next(\\\n\"b c.h\")\n"
                   "#define __has_include(x) 0\n"
                   "#define ASK __has_include\n#define HAS(x) \\\n ASK(x)\n"
                   "#if HAS(<d/e.h>) || __has_embed(\"f\")\n"),
            "a.h b c.h d/e.h f");
}

TEST(HeaderProbes, ANameThatAMacroMakesCouldBeAny) {
  for (const char *text :
       {"#if __has_include(HEADER(local))", "#if __has_include(NAME)",
        "#define HAS(x) __has_include(#x)", "#define HAS(x) __has_include(<x.h>)",
        "#define HAS(x) __has_include(x)\n#if HAS(NAME)", "#define HAS(x, y) __has_include(y)",
        "#define HAS(x) __has_include(x)\n#define DIR a\n#if HAS(<DIR/b.h>)"})
    EXPECT_EQ(probed(text), "any") << text;
}

} // namespace
} // namespace cu2hip
