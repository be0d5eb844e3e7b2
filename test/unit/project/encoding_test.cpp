#include "sources/encoding.h"
#include "sources/source_files.h"
#include "sources/source_scan.h"

#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/MemoryBuffer.h>

#include <random>

namespace cu2hip {
namespace {

using namespace std::string_literals;

void expectDecoding(const std::string &bytes, Encoding encoding, const std::string &text) {
  std::optional<DecodedText> decoded = decode(bytes);
  ASSERT_TRUE(decoded) << text;
  EXPECT_EQ(decoded->encoding, encoding) << text;
  EXPECT_EQ(decoded->text, text);
  EXPECT_EQ(encode(decoded->text, decoded->encoding), bytes);
}

TEST(Encoding, WesternTextIsLeftAsItIs) {
  for (const char *text : {"", "\xEF\xBB\xBF// é\r\n", "puts(\"caf\xE9\\\"\");", "// don\x92t\n",
                           "// gr\366\337er als\n"})
    expectDecoding(text, Encoding::AsciiCompatible, text);
}

TEST(Encoding, ASecondByteIsNotABackslash) {
  expectDecoding("// \x95\x5C\nf();", Encoding::ShiftJis, "// 表\nf();");
  expectDecoding("\"\x83\x5C\x81\x5B\x83\x58\xB1\"", Encoding::ShiftJis, "\"ソースｱ\"");
  expectDecoding("// \xD6\xD0\xCE\xC4\xD5\x5C\n", Encoding::Gbk, "// 中文誠\n");
  EXPECT_FALSE(compilerCanRead("// \x95\x5C\n", Encoding::ShiftJis));
  EXPECT_TRUE(compilerCanRead("\"\x82\xA0\\n\"", Encoding::ShiftJis));
}

TEST(Encoding, Utf16WithAndWithoutAMark) {
  expectDecoding("\xFF\xFEi\0\x3D\xD8\x00\xDE"s, Encoding::Utf16LittleEndian, "\xEF\xBB\xBFi😀");
  expectDecoding("\xFE\xFF\0i\0\n"s, Encoding::Utf16BigEndian, "\xEF\xBB\xBFi\n");
  expectDecoding("i\0n\0t\0"s, Encoding::Utf16LittleEndian, "int");
  expectDecoding("\0i\0n\0t"s, Encoding::Utf16BigEndian, "int");
}

TEST(Encoding, BinaryAndDamagedFilesAreNotText) {
  EXPECT_FALSE(decode("\177ELF\2\1\1\0\0\0\0\0"s));
  EXPECT_FALSE(decode("\xFF\xFEi\0\x3D\xD8"s));
  EXPECT_FALSE(decode("\xFF\xFE\0\0i\0\0\0n\0\0\0"s));
  EXPECT_TRUE(decode("int main() {}\n\0"s));
}

TEST(Encoding, WhateverIsDecodedComesBackTheSame) {
  // Shift-JIS has two codes for some characters, and 0x8790 is one of those.
  const std::string alphabet = "\x81\x82\x87\x90\xA1\xE9\xFA\xFC\xFE\xFF\\a\n\0"s;
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
  std::set<Encoding> seen;
  for (int round = 0; round < 5000; ++round) {
    std::string bytes(random() % 9, ' ');
    for (char &byte : bytes)
      byte = alphabet[random() % alphabet.size()];
    if (std::optional<DecodedText> decoded = decode(bytes)) {
      ASSERT_EQ(encode(decoded->text, decoded->encoding), bytes);
      seen.insert(decoded->encoding);
    }
  }
  EXPECT_EQ(seen.size(), 5U);
}

TEST(SourceFiles, ShowTheDecodedTextAndKeepIt) {
  test::Sandbox box;
  std::string path = box.write("a.cu", "i\0n\0t\0"s);
  SourceFiles files;
  EXPECT_EQ(files.status(path)->getSize(), 3U);
  box.write("a.cu", "changed");
  EXPECT_EQ((*files.getBufferForFile(path))->getBuffer(), "int");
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
