#include "port/compute_capability.h"

#include "lex/scan.h"
#include "port/rules.h"
#include "rewriter/model/support_headers.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using llvm::StringRef;
using Files = std::vector<RewrittenFile>;

/// Clusters, TMA and wgmma come with it.
constexpr unsigned firstWithLackingFeatures = 900;
/// Before it, there are no warp shuffles, and source has arms that no CUDA compiles any more.
constexpr unsigned oldestUsable = 300;

std::optional<unsigned> highestBelow(const Architectures &named, unsigned limit) {
  auto above = named.lower_bound(limit);
  if (above == named.begin() || *std::prev(above) < oldestUsable)
    return std::nullopt;
  return *std::prev(above);
}

bool stopsBuild(const Finding &finding) {
  return finding.severity == Severity::Error && finding.isSurelyCompiled;
}

size_t countErrors(const Files &files) {
  size_t count = 0;
  for (const RewrittenFile &file : files)
    count += llvm::count_if(file.findings, stopsBuild);
  return count;
}

/// From an #if to its #endif.
struct Conditional {
  unsigned firstLine = 0;
  unsigned lastLine = 0;
  bool hasOtherArm = false;
  /// The words of its conditions, and the macros that its arms define.
  std::vector<std::string> tested, defined;
};

std::vector<Conditional> conditionalsOf(StringRef text) {
  std::string code = codeOnly(text);
  std::vector<Conditional> open;
  std::vector<Conditional> closed;
  unsigned number = 1;
  for (StringRef line : llvm::split(code, '\n')) {
    StringRef name = directiveName(line);
    llvm::SmallVector<StringRef> words;
    if (!name.empty())
      llvm::SplitString(line, words, " \t\r#()!<>=&|");
    if (name.starts_with("if"))
      open.push_back({.firstLine = number});
    if (!open.empty() && (name.starts_with("if") || name.starts_with("el"))) {
      open.back().hasOtherArm |= name.starts_with("el");
      llvm::append_range(open.back().tested, words);
    } else if (name == "define" && words.size() > 1) {
      for (Conditional &around : open)
        around.defined.push_back(words[1].str());
    } else if (name == "endif" && !open.empty()) {
      open.back().lastLine = number;
      closed.push_back(std::move(open.back()));
      open.pop_back();
    }
    number += text.substr(line.data() - code.data(), line.size()).count('\n') + 1;
  }
  return closed;
}

/// The errors in arms that depend on `__CUDA_ARCH__`, directly or through a macro.
struct ArchitectureErrors {
  std::vector<Finding> all, withOtherArm;

  ArchitectureErrors(const Port &port, const Files &files) {
    llvm::StringSet<> deciders = {"__CUDA_ARCH__"};
    auto depends = [&](const Conditional &conditional) {
      return llvm::any_of(conditional.tested, [&](StringRef w) { return deciders.contains(w); });
    };
    for (const RewrittenFile &file : files)
      if (StringRef text = port.original(file).text; text.contains("__CUDA_ARCH__"))
        for (const Conditional &conditional : conditionalsOf(text))
          if (depends(conditional))
            deciders.insert_range(conditional.defined);
    for (const RewrittenFile &file : files) {
      if (llvm::none_of(file.findings, stopsBuild))
        continue;
      std::vector<Conditional> conditionals = conditionalsOf(port.original(file).text);
      std::erase_if(conditionals, std::not_fn(depends));
      for (const Finding &finding : llvm::make_filter_range(file.findings, stopsBuild))
        add(finding, conditionals);
    }
  }

  void add(const Finding &error, llvm::ArrayRef<Conditional> conditionals) {
    auto around = llvm::make_filter_range(conditionals, [&](const Conditional &one) {
      return one.firstLine < error.line && error.line < one.lastLine;
    });
    if (!around.empty())
      all.push_back(error);
    if (llvm::any_of(around, std::mem_fn(&Conditional::hasOtherArm)))
      withOtherArm.push_back(error);
  }
};

Finding noteAt(Finding place, const llvm::Twine &message, StringRef advice) {
  place.severity = Severity::Note;
  place.rule = compilerFlagRule.id;
  place.message = message.str();
  place.advice = advice;
  return place;
}

} // namespace

std::optional<unsigned> preferredCapability(llvm::ArrayRef<Architectures> commands) {
  std::optional<unsigned> highest;
  for (const Architectures &named : commands) {
    std::optional<unsigned> own = highestBelow(named, firstWithLackingFeatures);
    if (auto lacking = named.lower_bound(firstWithLackingFeatures); !own && lacking != named.end())
      own = *lacking;
    highest = std::max(highest, own);
  }
  return highest;
}

std::optional<unsigned> capabilityOfEarlierPort(const Port &port) {
  constexpr StringRef header = "cu2hip/version.h";
  std::vector<std::string> files;
  for (const TreeEntry &entry : port.inputs.entries)
    if (StringRef(entry.path).ends_with(header))
      files.push_back(entry.path);
  for (const std::string &folder : port.commonFlags.parser)
    if (folder.starts_with('/'))
      files.push_back(joinPath(folder, header));
  for (StringRef at = port.inputs.base; !at.empty(); at = llvm::sys::path::parent_path(at))
    files.push_back(joinPath(at, header));
  for (const std::string &file : files) {
    std::string text = textOf(file);
    StringRef value = StringRef(text).split("#define CU2HIP_COMPUTE_CAPABILITY ").second;
    if (unsigned number = 0; !value.consumeInteger(10, number))
      return number;
  }
  return std::nullopt;
}

void setCapability(PortSettings &settings, unsigned capability) {
  settings.computeCapability = llvm::VersionTuple(capability / 100, capability % 100 / 10);
}

llvm::Error
avoidLackingFeatures(Port &port, Files &files,
                     llvm::function_ref<llvm::Expected<Files>(const PortSettings &)> rewrite) {
  Architectures named;
  for (const Architectures &command : port.architectures)
    named.insert(command.begin(), command.end());
  // Each is the first of a generation of features, with the capability to take in its place.
  constexpr std::pair<unsigned, unsigned> steps[] = {{firstWithLackingFeatures, 890}, {800, 700}};
  for (auto [limit, usual] : steps) {
    size_t before = countErrors(files);
    if (named.empty() || before == 0 || computeCapabilityNumber(port.settings) < limit)
      continue;
    std::optional<unsigned> own = highestBelow(named, limit);
    ArchitectureErrors errors(port, files);
    const std::vector<Finding> &avoidable = own ? errors.all : errors.withOtherArm;
    if (avoidable.empty())
      continue;
    PortSettings lower = port.settings;
    setCapability(lower, own.value_or(usual));
    llvm::Expected<Files> other = rewrite(lower);
    if (!other)
      return other.takeError();
    size_t after = countErrors(*other);
    if (after >= before || (!own && before - after > avoidable.size()))
      continue;
    port.report.findings.push_back(
        noteAt(avoidable.front(),
               "this has no equal in HIP, so the compute capability is " +
                   lower.computeCapability.getAsString() + " and not " +
                   port.settings.computeCapability.getAsString(),
               "--compute-capability names another"));
    port.settings = lower;
    port.capabilitySource = CapabilitySource::Lowered;
    files = std::move(*other);
  }
  return llvm::Error::success();
}

} // namespace cu2hip
