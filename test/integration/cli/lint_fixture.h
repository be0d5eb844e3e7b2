// What the tests of lint's options share.
#pragma once

#include "project_fixture.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace cu2hip::test {

/// Lines that HIP has no equal of.
constexpr const char *vdpauCall =
    "void show() { cudaGraphicsVDPAURegisterVideoSurface(0, 0, 0); }\n";
constexpr const char *eglCall = "void leave() { cudaEGLStreamConsumerDisconnect(0); }\n";

class LintTest : public ProjectTest {
protected:
  static llvm::json::Value parsed(const std::string &text) {
    llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
    if (json)
      return *json;
    ADD_FAILURE() << llvm::toString(json.takeError()) << " in:\n" << text;
    return llvm::json::Object{{"findings", llvm::json::Array()}};
  }

  /// "file:line severity rule" for each finding of `cu2hip lint ARGUMENTS`.
  std::vector<std::string> findings(const std::string &arguments) const {
    ProcessResult result = shell("cu2hip lint --format json " + arguments);
    EXPECT_EQ(result.err, "");
    llvm::json::Value report = parsed(result.out);
    std::vector<std::string> found;
    for (const llvm::json::Value &value : *report.getAsObject()->getArray("findings")) {
      const llvm::json::Object &one = *value.getAsObject();
      found.push_back(llvm::formatv("{0}:{1} {2} {3}", *one.getString("file"),
                                    *one.getInteger("line"), *one.getString("severity"),
                                    *one.getString("rule")));
    }
    return found;
  }

  /// Runs Git with none of the user's settings.
  static constexpr const char *git =
      "export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@example.org "
      "GIT_COMMITTER_NAME=t GIT_COMMITTER_EMAIL=t@example.org; ";
};

inline testing::Matcher<ProcessResult> prints(int status, const std::string &text) {
  return testing::AllOf(testing::Field("status", &ProcessResult::status, status),
                        testing::Field("out", &ProcessResult::out, testing::HasSubstr(text)));
}

} // namespace cu2hip::test
