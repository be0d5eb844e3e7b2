#include "rewriter/rules/inline_ptx/modules.h"

#include "ptx/module/translation.h"
#include "rewriter/rules/runtime/call_stack.h"

#include <clang/Basic/IdentifierTable.h>
#include <clang/Basic/LangOptions.h>
#include <clang/Tooling/Inclusions/StandardLibrary.h>
#include <llvm/TargetParser/Triple.h>

namespace cu2hip {

constexpr Rule ptxModule{
    "ptx-module", "A PTX module has something that cannot be translated",
    "A `.ptx` file becomes HIP as a whole. This line cannot be read, or has an instruction, a "
    "directive or a variable that AMD GPUs lack or that is not translated. The module does not "
    "compile, and a program that loads it gets `CUDA_ERROR_INVALID_PTX`.\n\n"
    "Generate the PTX for an older architecture, such as sm_80, or follow the finding's advice. "
    "`docs/cuda/ptx.md` lists what is translated. If no program loads the file, put it under "
    "`exclude` in `.cu2hip.yaml`."};

namespace {

bool isReserved(llvm::StringRef name) {
  static const clang::LangOptions language = [] {
    clang::LangOptions options;
    std::vector<std::string> includes;
    clang::LangOptions::setLangDefaults(options, clang::Language::CXX, llvm::Triple(), includes,
                                        clang::LangStandard::lang_gnucxx20);
    return options;
  }();
  static const clang::IdentifierTable keywords(language);
  namespace stdlib = clang::tooling::stdlib;
  return name == "main" || keywords.find(name) != keywords.end() ||
         stdlib::Symbol::named("", name, stdlib::Lang::C);
}

class Lines {
public:
  explicit Lines(llvm::StringRef text) : text(text) {
    for (size_t at = 0; at < text.size(); ++at)
      if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")))
        starts.push_back(at + 1);
  }

  unsigned numberOf(unsigned offset) const {
    return llvm::upper_bound(starts, offset) - starts.begin();
  }

  Finding describe(const ptx::Problem &problem, const Rule &rule, Severity severity) const {
    unsigned line = numberOf(problem.offset);
    llvm::StringRef own =
        text.substr(starts[line - 1]).take_until([](char c) { return c == '\r' || c == '\n'; });
    unsigned before = problem.offset - starts[line - 1];
    return {.line = line,
            .column = before + 1,
            .length = static_cast<unsigned>(own.substr(before).split(';').first.rtrim().size()),
            .severity = severity,
            .rule = rule.id.str(),
            .message = problem.message,
            .advice = problem.advice,
            .sourceLine = own.str()};
  }

private:
  llvm::StringRef text;
  std::vector<size_t> starts = {0};
};

} // namespace

RewrittenFile rewritePtxModule(const std::string &path, llvm::StringRef text,
                               const Catalog &catalog) {
  auto port = [&](llvm::StringRef name) {
    const Mapping *mapping = catalog.find(name);
    return mapping ? ptx::PortedFunction{mapping->replacement.hip, mapping->replacement.include}
                   : ptx::PortedFunction{name.str()};
  };
  auto isTaken = [&](llvm::StringRef name) { return isReserved(name) || catalog.find(name); };
  ptx::TranslatedModule module = ptx::translateModule(text, {port, isTaken});
  Lines lines(text);
  RewrittenFile file{.path = path};
  for (const ptx::Problem &problem : module.problems)
    file.findings.push_back(lines.describe(problem, ptxModule, Severity::Error));
  std::set<llvm::StringRef> noted;
  for (const ptx::Problem &caveat : module.caveats)
    if (noted.insert(caveat.message).second)
      file.findings.push_back(lines.describe(caveat, ptxDiffers, Severity::Note));
  for (Finding &finding : file.findings)
    finding.file = path;
  if (!module.problems.empty()) {
    file.text = text;
    return file;
  }

  llvm::StringRef newline = text.contains("\r\n") ? "\r\n" : "\n";
  auto add = [&](const llvm::Twine &line, unsigned offset) {
    file.text += (line + newline).str();
    file.originalLines.push_back(lines.numberOf(offset));
  };
  if (module.stackedBytes) {
    file.callStackBytes = callStackBytes(*module.stackedBytes);
    module.headers.insert("cu2hip/device_limits.h");
    module.lines.push_back({"", module.lines.back().offset});
    module.lines.push_back({callStackRequest(file.callStackBytes), module.lines.back().offset});
  }
  add("#include <hip/hip_runtime.h>", 0);
  for (const std::string &header : module.headers)
    add("#include \"" + header + "\"", 0);
  add("", 0);
  for (const ptx::TranslatedLine &line : module.lines)
    add(line.text, line.offset);
  file.supportHeaders = std::move(module.headers);
  file.changed = true;
  return file;
}

} // namespace cu2hip
