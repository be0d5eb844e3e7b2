// The promise that no source is ever lost, tested through the real program.
#include "project_fixture.h"

#include <llvm/Support/Program.h>

#include <csignal>
#include <poll.h>
#include <sys/inotify.h>

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;
using NothingIsLost = ProjectTest;

TEST_F(NothingIsLost, WritesKeepTheModeAndReplaceTheFileWhole) {
  box.write("p/a.cu", cudaCall);
  box.write("p/b.h", cudaCall);
  box.write("p/run.sh", "");
  // The hard link would show a write into the old file.
  ProcessResult result =
      shell("chmod 640 p/a.cu; chmod 444 p/b.h; chmod 755 p/run.sh; ln p/b.h old;"
            "cu2hip translate p -o out; cu2hip translate p --in-place;"
            "stat -c %a out/* p/*");
  EXPECT_EQ(result.out, "640\n444\n755\n640\n444\n755\n") << result;
  EXPECT_THAT(box.read("p/b.h"), HasSubstr(hipCall));
  EXPECT_EQ(box.read("old"), cudaCall);
}

TEST_F(NothingIsLost, AFailedWriteChangesNoFile) {
  box.write("p/a.cu", cudaCall);
  box.write("p/b.cu", cudaCall + std::string(20'000, '\n'));
  box.write("out/b.hip", "earlier output");
  auto before = tree(".");
  for (const char *where : {"--in-place", "-o out --force"}) {
    EXPECT_THAT(shell("ulimit -f 8; cu2hip translate p "s + where), exits(2, "File too large"));
    EXPECT_EQ(tree("."), before);
  }
  EXPECT_THAT(shell("cu2hip translate p/a.cu >/dev/full"), exits(2, "No space left"));
}

TEST_F(NothingIsLost, CtrlCWhileWritingLeavesAllOldOrAllNew) {
  std::string includes;
  for (int i = 0; i < 200; ++i) {
    std::string name = "h" + std::to_string(i);
    box.write("p/" + name + ".h", "extern cudaError_t " + name + ";\n");
    includes += "#include \"" + name + ".h\"\n";
  }
  box.write("p/main.cu", includes);
  auto before = tree("p");
  ASSERT_THAT(cu2hip({"translate", "p", "-o", "after"}), exits(0));

  pollfd firstWrite = {inotify_init1(IN_CLOEXEC), POLLIN};
  std::string folder = box.path("p");
  ASSERT_GE(inotify_add_watch(firstWrite.fd, folder.c_str(), IN_CREATE), 0);
  std::string program = cu2hipProgram();
  llvm::sys::ProcessInfo process = llvm::sys::ExecuteNoWait(
      program, {program, "translate", folder, "--in-place"}, std::nullopt, {"", "", ""});
  ASSERT_GT(process.Pid, 0);
  EXPECT_EQ(poll(&firstWrite, 1, 600'000), 1);
  kill(process.Pid, SIGINT);
  llvm::sys::Wait(process, std::nullopt);
  close(firstWrite.fd);
  EXPECT_THAT(tree("p"), testing::AnyOf(before, tree("after")));
}

TEST_F(NothingIsLost, AnOutputThatIsTheInputIsRefused) {
  box.write("p/a.cu", "#include \"sub/a.h\"\n");
  box.write("p/sub/a.h", cudaCall);
  ASSERT_THAT(shell("ln -s p alias; mkdir trap; ln -s ../p/sub trap/sub"), exits(0));
  auto before = tree(".");
  const std::tuple<const char *, const char *, const char *> attempts[] = {
      {"p", "p/", "is the input"},        {"p", "alias", "is the input"},
      {"p", ".", "holds the input"},      {"p", "p/sub", "is part of the input"},
      {"p", "trap", "would overwrite"},   {"p/a.cu", "alias/a.cu", "is the input"},
      {"p/a.cu", "p", "would overwrite"}, {"p/a.cu", "p/sub/a.h", "would overwrite"}};
  for (auto [input, output, message] : attempts)
    EXPECT_THAT(cu2hip({"translate", input, "-o", output}), exits(2, message)) << output;
  EXPECT_EQ(tree("."), before);
}

TEST_F(NothingIsLost, AFileIsNotTranslatedOverItsNeighbour) {
  box.write("a.cu", cudaCall);
  box.write("a.hip", "// by hand\n");
  EXPECT_THAT(cu2hip({"translate", "a.cu", "-o", "."}), exits(2, "would overwrite"));
  EXPECT_EQ(box.read("a.hip"), "// by hand\n");
}

TEST_F(NothingIsLost, ANewFolderInsideTheInputIsSafeToReuse) {
  box.write("p/a.cu", "int old;\n");
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "p/hip"}), exits(0));
  box.write("p/a.cu", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "p/hip"}), exits(0, "1 source file,"));
  EXPECT_THAT(names("p"), ElementsAre("a.cu", "hip/.cu2hip-output", "hip/a.hip"));
  EXPECT_THAT(box.read("p/hip/a.hip"), HasSubstr(hipCall));
}

TEST_F(NothingIsLost, InPlaceTwiceKeepsTheEditsMadeBetween) {
  box.write("p/a.cu", needsSupport);
  box.write("p/b.h", cudaCall);
  ASSERT_THAT(shell("cu2hip translate p --in-place --rules rules.yaml;"
                    "for f in p/a.hip p/b.h p/cu2hip/runtime.h; do echo '// mine' >>$f; done"),
              exits(0));
  auto edited = tree("p");
  box.write("p/new.cu", needsSupport);
  EXPECT_THAT(cu2hip({"translate", "p", "--in-place", "--rules", "rules.yaml"}),
              exits(0, "p/cu2hip/runtime.h: warning: differs"));
  EXPECT_THAT(tree("p"), testing::IsSupersetOf(edited));
  EXPECT_TRUE(box.exists("p/new.hip"));
}

TEST_F(NothingIsLost, ARenameNeverOverwritesAHipFile) {
  box.write("p/x.cu", cudaCall);
  box.write("p/x.hip", "// by hand\n");
  auto both = ElementsAre(Pair("x.cu", HasSubstr(hipCall)), Pair("x.hip", "// by hand\n"));
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out"}), exits(0, "[file-kept]"));
  EXPECT_THAT(tree("out"), both);
  EXPECT_THAT(cu2hip({"translate", "p/x.cu", "--in-place"}), exits(0, "[file-kept]"));
  EXPECT_THAT(tree("p"), both);
}

TEST_F(NothingIsLost, AFileThatAHipFileIncludesKeepsItsName) {
  box.write("p/kernels.cu", cudaCall);
  box.write("p/wrapper.hip", "#include \"kernels.cu\"\n");
  EXPECT_THAT(cu2hip({"translate", "p", "--in-place"}), exits(0, "[file-kept]"));
  EXPECT_THAT(names("p"), ElementsAre("kernels.cu", "wrapper.hip"));
}

TEST_F(NothingIsLost, TwoFilesNeverGetOneName) {
  box.write("p/x.cu", "int lower;\n");
  box.write("p/x.CU", "int upper;\n");
  EXPECT_THAT(cu2hip({"translate", "p", "--in-place"}), exits(0, "[file-kept]"));
  EXPECT_THAT(tree("p"),
              ElementsAre(Pair("x.cu", HasSubstr("lower")), Pair("x.hip", HasSubstr("upper"))));
}

std::string utf16(const std::string &latin1, bool isBigEndian) {
  std::string bytes;
  for (char c : latin1)
    bytes += isBigEndian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST_F(NothingIsLost, EncodingsComeOutAsTheyWentIn) {
  auto files = [](const std::string &header, const std::string &call, const std::string &suffix) {
    auto source = [&](const std::string &comment, const std::string &end) {
      return "#include <" + header + ">" + end + "// " + comment + end + "int s = " + call + "();" +
             end;
    };
    return std::map<std::string, std::string>{
        {"bom" + suffix, "\xEF\xBB\xBF" + source("é", "\n")},
        {"crlf" + suffix, source("", "\r\n")},
        {"latin1" + suffix, source("caf\xE9", "\n")},
        // The comment ends in the byte of a backslash, which must not hide the next line.
        {"shift-jis" + suffix, source("\x82\xA0\x87\x90\x95\x5C", "\n")},
        {"utf16le" + suffix, "\xFF\xFE" + utf16(source("caf\xE9", "\r\n"), false)},
        {"utf16be" + suffix, "\xFE\xFF" + utf16(source("caf\xE9", "\n"), true)},
        {"utf16le-bare" + suffix, utf16(source("caf\xE9", "\n"), false)},
        {"utf16be-bare" + suffix, utf16(source("caf\xE9", "\n"), true)}};
  };
  for (const auto &[name, bytes] : files("cuda_runtime.h", "cudaDeviceReset", ".cu"))
    box.write("p/" + name, bytes);
  EXPECT_THAT(cu2hip({"translate", "p", "--in-place"}), exits(0, "no findings"));
  EXPECT_EQ(tree("p"), files("hip/hip_runtime.h", "hipDeviceReset", ".hip"));
}

TEST_F(NothingIsLost, UnusualNamesWork) {
  box.write("my p/A.CU", "#include \"d\xC3\xA9j\xC3\xA0 vu.CUH\"\n");
  box.write("my p/d\xC3\xA9j\xC3\xA0 vu.CUH", cudaCall);
  box.write("my p/-caf\xE9.cu", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "my p", "-o", "my out"}), exits(0, "no findings"));
  EXPECT_THAT(tree("my out"), ElementsAre(Pair("-caf\xE9.hip", EndsWith(hipCall)),
                                          Pair("A.hip", HasSubstr("vu.CUH")),
                                          Pair(StartsWith("d"), EndsWith(hipCall))));
}

TEST_F(NothingIsLost, BinaryFilesAreCopied) {
  std::string binary = "\177ELF\2\1\1\0\0\0\0cudaFree(0);\0"s;
  box.write("p/a.cu", "");
  box.write("p/data.bin", binary);
  box.write("p/not-source.cu", binary);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out"}),
              exits(0, "p/not-source.cu: warning: not translated"));
  EXPECT_EQ(box.read("out/data.bin"), binary);
  EXPECT_EQ(box.read("out/not-source.cu"), binary);
  EXPECT_THAT(cu2hip({"translate", "p/data.bin"}), exits(2, "is not text"));
}

TEST_F(NothingIsLost, LinksAreMirroredAndLoopsEnd) {
  box.write("p/src/a.cu", cudaCall);
  box.write("elsewhere.h", "");
  EXPECT_THAT(shell("ln -s .. p/src/up; ln -s self p/self; ln -s src/a.cu p/b.cu;"
                    "ln -s \"$PWD/p/src\" p/absolute; ln -s ../elsewhere.h p/out.h;"
                    "cu2hip translate p -o deep/out"),
              exits(0, "p/out.h: warning: links to"));
  EXPECT_THAT(tree("deep/out"),
              ElementsAre(Pair("absolute", "-> src"), Pair("b.hip", "-> src/a.hip"),
                          Pair("out.h", "-> ../../elsewhere.h"), Pair("self", "-> self"),
                          Pair("src/a.hip", HasSubstr(hipCall)), Pair("src/up", "-> ..")));
}

TEST_F(NothingIsLost, WhatCannotBeReadIsReportedAndTheRestIsWritten) {
  box.write("p/a.cu", "#include \"pipe.h\"\n"s + cudaCall);
  box.write("p/secret.cu", "");
  // Root reads any file unless it gives that right up.
  ProcessResult result = shell("mkfifo p/pipe.h; chmod 0 p/secret.cu; as=; if [ $EUID = 0 ]; then "
                               "as='setpriv --bounding-set=-dac_override,-dac_read_search'; fi;"
                               "$as cu2hip translate p -o out");
  EXPECT_THAT(result, exits(1, "p/pipe.h: error: left out"));
  EXPECT_THAT(result.err,
              HasSubstr("p/secret.cu: error: left out, as it cannot be read: Permission"));
  EXPECT_THAT(tree("out"), ElementsAre(Pair("a.hip", HasSubstr(hipCall))));
}

TEST_F(NothingIsLost, AMissingPathOrABrokenTableGetsOneMessage) {
  box.write("a.cu", cudaCall);
  box.write("broken.yaml", "format: 1\nlibrary: x\nfunctons: {}\n");
  ProcessResult missing = cu2hip({"translate", "a.cu", "gone.cu", "--in-place"});
  EXPECT_EQ(missing.status, 2);
  EXPECT_EQ(missing.err, "cu2hip: error: cannot read 'gone.cu': No such file or directory\n");
  EXPECT_THAT(cu2hip({"translate", "a.cu", "--in-place", "--rules", "broken.yaml"}),
              exits(2, "broken.yaml:3:"));
  EXPECT_EQ(box.read("a.cu"), cudaCall);
}

} // namespace
} // namespace cu2hip::test
