#include "support/command_line.h"

#include <gmock/gmock.h>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct CommandLineTest : testing::Test {
  CommandLineTest() {
    commandLine.flag("-c", "Compile only", compileOnly);
    commandLine.option("-o, --output", "FILE", "Where to write", output);
    commandLine.option("-j", "N", "Jobs", jobs);
    commandLine.option("-l", "NAME", "Library", libraries);
    commandLine.rest("--", "FLAGS...", "Compiler flags", flags);
    commandLine.rest("--args", "ARG...", "Program arguments", programArguments, true);
    commandLine.positionals(paths);
  }

  /// The error message, or "".
  std::string parse(const std::vector<std::string> &arguments) const {
    return llvm::toString(commandLine.parse(arguments).takeError());
  }

  CommandLine commandLine{"tool FILE...", "Does a thing.", "tool a.cu"};
  bool compileOnly = false;
  std::string output;
  unsigned jobs = 0;
  std::vector<std::string> libraries, flags, programArguments, paths;
};

TEST_F(CommandLineTest, TakesEverySpellingOfAValue) {
  EXPECT_EQ(parse({"a", "--output=x=y", "-j4", "-lm", "b", "-l", "z", "-c"}), "");
  EXPECT_EQ(output, "x=y");
  EXPECT_EQ(jobs, 4U);
  EXPECT_TRUE(compileOnly);
  EXPECT_THAT(libraries, ElementsAre("m", "z"));
  EXPECT_THAT(paths, ElementsAre("a", "b"));
}

TEST_F(CommandLineTest, FinalMarkerTakesTheOthers) {
  EXPECT_EQ(parse({"--", "-c", "--help", "--args", "1", "--", "2"}), "");
  EXPECT_THAT(flags, ElementsAre("-c", "--help"));
  EXPECT_THAT(programArguments, ElementsAre("1", "--", "2"));
}

TEST_F(CommandLineTest, NamesEachMistake) {
  EXPECT_EQ(parse({"--ouptut"}), "unknown option '--ouptut'; did you mean '--output'?");
  EXPECT_EQ(parse({"-Iinclude"}), "unknown option '-Iinclude'; compiler flags go after '--'");
  EXPECT_EQ(parse({"-o"}), "option '-o' needs a value: -o FILE");
  EXPECT_EQ(parse({"-o", ""}), "option '-o': the value is empty");
  EXPECT_EQ(parse({"-j", "many"}), "option '-j': 'many' is not a whole number");
}

TEST_F(CommandLineTest, HelpListsOptionsAndExamples) {
  EXPECT_EQ(llvm::cantFail(commandLine.parse(std::string("-h"))), CommandLine::Outcome::HelpWanted);
  std::string help;
  llvm::raw_string_ostream out(help);
  commandLine.printHelp(out);
  EXPECT_THAT(help, HasSubstr("  -o, --output FILE         Where to write\n"));
  EXPECT_THAT(help, HasSubstr("Examples:\n  tool a.cu\n"));
}

} // namespace
} // namespace cu2hip
