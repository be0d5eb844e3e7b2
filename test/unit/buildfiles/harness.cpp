#include "harness.h"

namespace cu2hip::test {

BuildFileContext usualContext() {
  return {.renamed = {"/p/a.cu", "/p/b.cu"}, .supportFolder = "/p"};
}

std::string ported(const std::string &name, const std::string &text,
                   const BuildFileContext &context) {
  PortedBuildFile file = portBuildFiles(BuildFile{"/p/" + name, text}, context).front();
  EXPECT_EQ(portBuildFiles(BuildFile{file.path, file.text}, context).front().text, file.text)
      << "on a second port of:\n"
      << text;
  EXPECT_TRUE(std::ranges::is_sorted(file.originalLines));
  for (const Finding &finding : file.findings)
    file.text += "! " + std::to_string(finding.line) + ":" + std::to_string(finding.column) + " " +
                 finding.rule + "\n";
  return file.text;
}

} // namespace cu2hip::test
