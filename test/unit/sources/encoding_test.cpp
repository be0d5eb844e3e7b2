#include "lex/scan.h"
#include "sources/source_files.h"
#include "support/encoding.h"

#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

using namespace std::string_literals;

void expectDecoding(const std::string &bytes, const std::string &text) {
  std::optional<DecodedText> decoded = decode(bytes);
  ASSERT_TRUE(decoded) << text;
  EXPECT_EQ(decoded->text, text);
  EXPECT_EQ(decoded->encode(decoded->text), bytes);
}

TEST(Encoding, WesternTextIsLeftAsItIs) {
  for (const char *text : {"", "\xEF\xBB\xBF// é\\\r\n", "puts(\"caf\xE9\\\"\");", "// don\x92t\n",
                           "printf(\"caf\xE9\\n\");", "puts(\"caf\xE9\\\n\");"})
    expectDecoding(text, text);
}

TEST(Encoding, ASecondByteIsNotABackslash) {
  expectDecoding("// \x95\x5C\nf();", "// \x95\x7F\nf();");
  expectDecoding("// \xD5\x5C\r\n", "// \xD5\x7F\r\n");
  expectDecoding("puts(\"\x83\x5C\x81\x5B\");", "puts(\"\x83\x7F\x81\x5B\");");
  expectDecoding("puts(\"\xA5\x5C\");", "puts(\"\xA5\x7F\");");
}

TEST(Encoding, Utf16WithAndWithoutAMark) {
  expectDecoding("\xFF\xFEi\0\x3D\xD8\x00\xDE"s, "\xEF\xBB\xBFi😀");
  expectDecoding("\xFE\xFF\0i\0\n"s, "\xEF\xBB\xBFi\n");
  expectDecoding("i\0n\0t\0 \0x\0;\0"s, "int x;");
  expectDecoding("\0i\0n\0t\0 \0x\0;"s, "int x;");
}

TEST(Encoding, BinaryAndDamagedFilesAreNotText) {
  EXPECT_FALSE(decode("\177ELF\2\1\1\0\0\0\0\0"s));
  EXPECT_FALSE(decode("\xFF\xFEi\0\x3D\xD8"s));
  EXPECT_FALSE(decode("\xFF\xFE\0\0i\0\0\0n\0\0\0"s));
  EXPECT_TRUE(decode("int main() {}\n\0"s));
}

TEST(SourceFiles, ShowTheDecodedTextAndKeepIt) {
  test::Sandbox box;
  std::string path = box.write("a.cu", "\xFF\xFEi\0n\0t\0"s);
  SourceFiles files;
  EXPECT_EQ(files.status(path)->getSize(), 6U);
  box.write("a.cu", "changed");
  EXPECT_EQ((*files.getBufferForFile(path))->getBuffer(), "\xEF\xBB\xBFint");
  EXPECT_FALSE(files.openFileForRead("/dev/zero"));
}

TEST(SourceScan, FindsIncludesInCodeOnly) {
  EXPECT_THAT(scanIncludes("\xEF\xBB\xBF#include \"a b.h\" // c\r\n"
                           "/* #include <no.h>\n*/ # include<b.h>\n"
                           "int n = 1'000; auto s = R\"x(\n#include <no.h>\n)x\";\n"
                           "// \\\n#include <no.h>\n"
                           "#if 0\ndon't\n#include \\\n <c.h>\n#include MACRO\n#endif"),
              testing::ElementsAre(IncludeDirective{"a b.h", false}, IncludeDirective{"b.h", true},
                                   IncludeDirective{"c.h", true}));
}

TEST(SourceScan, TellsKernelsFromTheirMention) {
  EXPECT_TRUE(hasKernelSyntax("__global__ void k();"));
  EXPECT_TRUE(hasKernelSyntax("void f() { k<<<1, 1>>>(); }"));
  EXPECT_FALSE(hasKernelSyntax("#define __global__\nauto s = \"__global__\"; // k<<<1, 1>>>\n"));
}

} // namespace
} // namespace cu2hip
