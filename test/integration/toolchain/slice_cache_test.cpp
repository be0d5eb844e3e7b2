// The cache of compiled slices against the real compiler: each way in which one could go stale.

#include "hipcc_fixture.h"

#include "support/dependency_file.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

#include <fstream>
#include <future>

namespace cu2hip::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class SliceCacheTest : public HipccTest {
protected:
  SliceCacheTest() { options.reuseResults = true; }

  /// Writes a source whose one variable holds the macro VALUE, after `top`.
  void writeSource(const std::string &top) const {
    box.write("src/a.hip", top + "\n__attribute__((device)) int value = VALUE;\n");
  }

  Strings command() const {
    Strings arguments = flags;
    llvm::append_values(arguments, "--offload-arch=gfx90a", "--offload-device-only", "-S",
                        "-emit-llvm", "-cuid=same", "src/a.hip", "-o", "a.ll");
    return arguments;
  }

  HipccResult compile() {
    options.folder = box.root();
    fs::remove(box.path("a.ll"));
    return llvm::cantFail(runHipcc(compiler ? *compiler : rocm(), command(), options));
  }

  /// The next compile must run and give `value`, and the one after must come from the cache.
  void expectFresh(const std::string &value) {
    for (unsigned cachedJobs : {0U, 1U}) {
      HipccResult result = compile();
      ASSERT_TRUE(result.succeeded) << result.diagnostics;
      EXPECT_EQ(result.cachedJobs, cachedJobs);
      EXPECT_THAT(box.read("a.ll"), HasSubstr("i32 " + value));
    }
  }

  std::string writeScript(const std::string &name, const std::string &text) const {
    std::string path = box.write(name, "#!/bin/sh\n" + text + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  static std::string define(const std::string &value) {
    return "#undef VALUE\n#define VALUE " + value + "\n";
  }

  Strings flags = useOwnSystemHeaders();
  std::optional<Rocm> compiler;
};

TEST_F(SliceCacheTest, ChangedSource) {
  writeSource("");
  expectFresh("1111");
  writeSource(define("2222"));
  expectFresh("2222");
}

TEST_F(SliceCacheTest, MacroBeforeTheFirstInclude) {
  box.write("src/a.h", "#ifdef BIG\n" + define("2222") + "#endif\n");
  writeSource("#include \"a.h\"");
  expectFresh("1111");
  writeSource("#define BIG\n#include \"a.h\"");
  expectFresh("2222");
}

TEST_F(SliceCacheTest, ChangedHeaderWithTheSameSizeAndTime) {
  auto time = fs::last_write_time(box.write("src/a $#.h", define("2222")));
  writeSource("#ifdef __gfx90a__\n#include \"a $#.h\"\n#endif");
  expectFresh("2222");
  fs::last_write_time(box.write("src/a $#.h", define("3333")), time);
  expectFresh("3333");
}

TEST_F(SliceCacheTest, ChangedSystemHeader) {
  writeSource("");
  expectFresh("1111");
  box.write("system/value.h", define("2222"));
  expectFresh("2222");
}

TEST_F(SliceCacheTest, NewHeaderThatComesFirstInTheSearch) {
  llvm::append_values(flags, "-Ifirst", "-Isecond");
  box.write("second/sub/a.h", define("2222"));
  writeSource("#include \"sub/a.h\"");
  expectFresh("2222");
  box.write("first/sub/a.h", define("3333"));
  expectFresh("3333");
  box.write("src/sub/a.h", define("4444"));
  expectFresh("4444");
  fs::remove(box.path("src/sub/a.h"));
  expectFresh("3333");
}

TEST_F(SliceCacheTest, NewHeaderThatAMacroNames) {
  flags.emplace_back("-Iinclude");
  box.write("include/a.h", define("2222"));
  writeSource("#define QUOTE(x) #x\n#include QUOTE(a.h)");
  expectFresh("2222");
  box.write("src/a.h", define("3333"));
  expectFresh("3333");
}

TEST_F(SliceCacheTest, NewHeaderThatWasOnlyAskedAbout) {
  flags.emplace_back("-Iinclude");
  writeSource("#define HAS(x) __has_include(x)\n#if HAS(<a.h>)\n" + define("2222") + "#endif");
  expectFresh("1111");
  box.write("include/a.h", "");
  expectFresh("2222");
}

TEST_F(SliceCacheTest, NewHeaderThatAnotherFoldersMacroAsksAbout) {
  box.write("src/config/has.h", "#define HAS_LOCAL __has_include(\"local.h\")\n");
  writeSource("#include \"config/has.h\"\n#if HAS_LOCAL\n" + define("2222") + "#endif");
  expectFresh("1111");
  box.write("src/local.h", "");
  expectFresh("2222");
}

TEST_F(SliceCacheTest, NewHeaderWhoseNameAMacroMakes) {
  writeSource("#define TEXT(x) #x\n#if __has_include(TEXT(local.h))\n" + define("2222") + "#endif");
  ASSERT_TRUE(compile().succeeded);
  box.write("src/local.h", "");
  ASSERT_TRUE(compile().succeeded);
  EXPECT_THAT(box.read("a.ll"), HasSubstr("i32 2222"));
}

TEST_F(SliceCacheTest, ChangedFlag) {
  writeSource("#undef VALUE\n#define VALUE GIVEN");
  flags.emplace_back("-DGIVEN=2222");
  expectFresh("2222");
  flags.back() = "-DGIVEN=3333";
  expectFresh("3333");
  flags.emplace_back("-g");
  expectFresh("3333");
  EXPECT_THAT(box.read("a.ll"), HasSubstr("DICompileUnit"));
}

TEST_F(SliceCacheTest, ChangedFileThatAFlagNames) {
  writeSource("");
  llvm::append_values(flags, "-Xclang", "-fprofile-list=" + box.write("list", "fun:a\n"));
  expectFresh("1111");
  box.write("list", "fun:b\n");
  expectFresh("1111");
}

TEST_F(SliceCacheTest, ChangedCompiler) {
  // A ROCm whose jobs start Clang through a script.
  std::string clang = llvm::cantFail(queryCompiler(rocm())).toolFolder + "/clang";
  std::string script = writeScript("clang", "exec '" + clang + "' \"$@\" -DGIVEN=2222");
  writeScript("rocm/bin/hipcc",
              "ROCM_PATH='" + rocm().root + "' HIP_PATH='" + rocm().root + "' '" + rocm().compiler +
                  R"(' "$@" 2>&1 | sed 's|^ "[^"]*" "-cc1"| ")" + script + R"(" "-cc1"|' >&2)");
  compiler = Rocm{box.path("rocm"), box.path("rocm/bin/hipcc")};
  writeSource("#undef VALUE\n#define VALUE GIVEN");
  expectFresh("2222");
  writeScript("clang", "exec '" + clang + "' \"$@\" -DGIVEN=3333");
  expectFresh("3333");
}

TEST_F(SliceCacheTest, OverlayCountsByWhatItShows) {
  writeSource("#include \"a.h\"");
  auto show = [&](const std::string &folder, const std::string &value) {
    flags.back() =
        box.write(folder + "/overlay.yaml",
                  "{version: 0, use-external-names: false, roots: [{type: file, name: '" +
                      box.path("src/a.h") + "', external-contents: '" +
                      box.write(folder + "/a.h", define(value)) + "'}]}");
  };
  llvm::append_values(flags, "-ivfsoverlay", "");
  show("one", "2222");
  expectFresh("2222");
  show("two", "2222");
  EXPECT_EQ(compile().cachedJobs, 1U);
  show("two", "3333");
  expectFresh("3333");
}

TEST_F(SliceCacheTest, HeaderSavedDuringTheCompile) {
  box.write("src/a.h", define("2222"));
  box.write("next.h", define("3333"));
  writeSource("#include \"a.h\"");
  options.launcher =
      writeScript("launcher", "\"$@\" && if [ -e next.h ]; then cp next.h src/a.h; fi");
  compile();
  EXPECT_THAT(box.read("a.ll"), HasSubstr("i32 2222"));
  fs::remove(box.path("next.h"));
  expectFresh("3333");
}

TEST_F(SliceCacheTest, SourceThatReadsTheClockIsNeverCached) {
  writeSource("__attribute__((device)) char built[] = __TIME__;");
  compile();
  EXPECT_EQ(compile().cachedJobs, 0U);
}

TEST_F(SliceCacheTest, SecondOutputIsAlwaysWritten) {
  writeSource("");
  llvm::append_values(flags, "-Xclang", "-serialize-diagnostic-file", "-Xclang", "a.dia");
  compile();
  fs::remove(box.path("a.dia"));
  compile();
  EXPECT_TRUE(box.exists("a.dia"));
}

TEST_F(SliceCacheTest, WarningsComeBackInTheStyleAskedFor) {
  writeSource("#warning careful");
  std::string first = compile().diagnostics;
  EXPECT_THAT(first, HasSubstr("src/a.hip:1:2: warning: careful"));
  HipccResult second = compile();
  EXPECT_EQ(second.cachedJobs, 1U);
  EXPECT_EQ(second.diagnostics, first);
  flags.emplace_back("-fcolor-diagnostics");
  EXPECT_THAT(compile().diagnostics, HasSubstr("\033["));
}

TEST_F(SliceCacheTest, DamagedEntriesAreMadeAgain) {
  writeSource("");
  expectFresh("1111");
  for (const auto &entry : fs::recursive_directory_iterator(box.path("cache/results")))
    if (entry.is_regular_file())
      std::fstream(entry.path()).seekp(static_cast<std::streamoff>(entry.file_size() / 2)) << "??";
  expectFresh("1111");
}

TEST_F(SliceCacheTest, ConcurrentBuildsOfOneOutputKeepTheirOwnResults) {
  writeSource("#undef VALUE\n#define VALUE GIVEN");
  options.folder = box.root();
  std::vector<std::future<HipccResult>> builds;
  flags.emplace_back();
  for (const char *value : {"2222", "3333", "2222", "3333"}) {
    flags.back() = std::string("-DGIVEN=") + value;
    builds.push_back(std::async(std::launch::async, [this, arguments = command()] {
      return llvm::cantFail(runHipcc(rocm(), arguments, options));
    }));
  }
  for (std::future<HipccResult> &build : builds)
    EXPECT_TRUE(build.get().succeeded);
  for (const std::string value : {"2222", "3333"}) {
    flags.back() = "-DGIVEN=" + value;
    EXPECT_EQ(compile().cachedJobs, 1U);
    EXPECT_THAT(box.read("a.ll"), HasSubstr("i32 " + value));
  }
}

TEST_F(SliceCacheTest, AddedTargetIsCompiledAlone) {
  writeSource("");
  llvm::append_values(flags, "-cuid=same", "-c", "src/a.hip", "--offload-arch=gfx90a,gfx1100");
  ASSERT_TRUE(run(flags).succeeded);
  Strings compiled;
  options.progress = [&](const CompileEvent &event) {
    if (event.kind == CompileEvent::Kind::Compiled)
      compiled.push_back(event.target);
  };
  flags.back() += ",gfx942";
  ASSERT_TRUE(run(flags).succeeded);
  EXPECT_THAT(compiled, UnorderedElementsAre("gfx942", "host"));
}

TEST_F(SliceCacheTest, DependencyFileListsWhatPlainHipccsDoes) {
  box.write("src/a b.h", "#include <library.h>\n");
  box.write("library/library.h", "");
  writeSource("#include \"a b.h\"");
  llvm::append_values(flags, "--offload-arch=gfx90a", "-cuid=same", "-isystem", "library", "-c",
                      "src/a.hip", "-MP", "-MQ", "$a.o", "-MF", "a.d", "");
  auto rules = [&] {
    Strings parts = readPrerequisites(box.read("a.d"));
    std::string text = box.read("a.d");
    parts.push_back(text.substr(0, text.find(": ")));
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.ends_with(":"))
        parts.push_back(line.str());
    fs::remove(box.path("a.d"));
    return parts;
  };
  for (const std::string kind : {"-MD", "-MMD"}) {
    flags.back() = kind;
    HipccResult result = run(flags);
    EXPECT_EQ(kind == "-MD" ? result.precompiledJobs : result.cachedJobs, 2U);
    Strings ours = rules();
    Strings plain = flags;
    plain.insert(plain.begin(), rocm().compiler);
    ASSERT_EQ(runProgram(plain, {box.root(), rocm().environment()}).status, 0);
    EXPECT_THAT(ours, testing::UnorderedElementsAreArray(rules()));
    EXPECT_THAT(ours, testing::Contains("src/a b.h"));
  }
}

} // namespace
} // namespace cu2hip::test
