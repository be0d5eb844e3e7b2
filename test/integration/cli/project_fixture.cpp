#include "project_fixture.h"

#include <filesystem>

namespace cu2hip::test {

ProjectTest::ProjectTest() {
  box.write("rules.yaml", "format: 1\n"
                          "library: test\n"
                          "implicit: true\n"
                          "functions:\n"
                          "  cudaNeedsHelp: {hip: hipDeviceReset, include: cu2hip/runtime.h}\n"
                          "  cudaVendorMagic: {gap: {why: It is magic., instead: Do without.}}\n");
}

ProcessResult ProjectTest::cu2hip(const std::vector<std::string> &arguments) const {
  return runCu2hip(arguments, {box.root()});
}

ProcessResult ProjectTest::shell(const std::string &script) const {
  std::string folder = std::filesystem::path(cu2hipProgram()).parent_path();
  return runProgram({"bash", "-eo", "pipefail", "-c", "PATH=$0:$PATH; " + script, folder},
                    {box.root()});
}

std::map<std::string, std::string> ProjectTest::tree(const std::string &folder) const {
  std::map<std::string, std::string> files;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(box.path(folder))) {
    std::string name = entry.path().lexically_relative(box.path(folder));
    if (entry.path().stem() == ".cu2hip-written")
      continue;
    if (entry.is_symlink())
      files[name] = "-> " + std::filesystem::read_symlink(entry).string();
    else if (entry.is_regular_file())
      files[name] = readFile(entry.path());
  }
  return files;
}

std::vector<std::string> ProjectTest::names(const std::string &folder) const {
  std::vector<std::string> result;
  for (const auto &[name, bytes] : tree(folder))
    result.push_back(name);
  return result;
}

testing::Matcher<ProcessResult> exits(int status, const std::string &message) {
  return testing::AllOf(testing::Field("status", &ProcessResult::status, status),
                        testing::Field("err", &ProcessResult::err, testing::HasSubstr(message)));
}

} // namespace cu2hip::test
