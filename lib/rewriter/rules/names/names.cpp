// Gives each CUDA name its HIP name, and says what its table entry has to say.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

constexpr Rule unmappedApi{
    "unmapped-api", "HIP has no equal of a CUDA name",
    "The name, header or form of call is CUDA's, and HIP has nothing with the same meaning. It is "
    "left as it is, so the file does not compile.\n\n"
    "The finding gives the way forward, and so does `cu2hip explain NAME`. To keep the code for "
    "NVIDIA GPUs alone, put it under `#ifndef __HIP_PLATFORM_AMD__`. To supply your own version, "
    "map the name to it with `--rules`."};

namespace {

constexpr Rule rocmVersion{
    "rocm-version", "A HIP name is missing from some ROCm versions",
    "The name is ported, but the ROCm that `--rocm-version` names does not have it (an error), or "
    "a later one has dropped it (a warning).\n\n"
    "Pass the oldest version that you support as `--rocm-version`, or test `HIP_VERSION` around "
    "the code."};

constexpr Rule behaviorDiffers{
    "behavior-differs", "The HIP name compiles, but does not always mean the same",
    "The name is ported to HIP's nearest equal, and the finding says how the two differ. Check "
    "whether the program depends on that. It is only a note in a `case` that just returns a "
    "string."};

constexpr Rule portNote{"port-note", "Something worth knowing about a ported name",
                        "The code is ported and computes the same. The note says what changed: "
                        "most often, a performance hint has no effect on AMD GPUs."};

constexpr Rule ambiguousName{
    "ambiguous-name", "A name may be CUDA's or the project's own",
    "The project has a thing of its own with a CUDA name. This use is in a macro or template that "
    "means both, or in code that was not parsed, such as an inactive `#if` branch. It is left as "
    "it "
    "is.\n\n"
    "If the branch is inactive, pass the `-D` flags that switch it on, after `--`. Otherwise "
    "rename "
    "the project's own thing."};

constexpr const Rule *rules[] = {&unmappedApi, &rocmVersion, &behaviorDiffers, &portNote,
                                 &ambiguousName};

/// `struct cudaFoo x` cannot become `struct hipFoo x` where hipFoo is only a typedef. Unlike the
/// tag, that needs its header.
void dropTagKeyword(FileRewrite &file, TokenId name, const Mapping &mapping) {
  const LexedFile &source = file.source;
  TokenId keyword = source.previous(name);
  if (!llvm::is_contained({"struct", "enum", "union"}, source[keyword].text) ||
      llvm::is_contained({";", "{"}, source[source.next(name)].text))
    return;
  file.edit({source[keyword].range.begin, source[name].range.begin}, {});
  if (source.is(keyword, "struct") && source.is(source.next(name), "*") &&
      llvm::is_contained({"runtime", "driver", "language"}, mapping.library))
    file.require("hip/hip_runtime_api.h", name);
}

/// A typedef cannot be declared ahead, as `struct float2;` is, so its header takes that line's
/// place.
bool replaceForwardDeclaration(FileRewrite &file, TokenId name) {
  const LexedFile &source = file.source;
  TokenId keyword = source.previous(name);
  if (!source.is(keyword, "struct") || !source.is(source.next(name), ";"))
    return false;
  file.require("hip/hip_runtime_api.h", keyword);
  file.remove(source.range({keyword, source.next(name)}));
  return true;
}

/// What stands in for an enumerator that HIP lacks is no member of the enum: `cudaError::X`.
void dropEnumName(FileRewrite &file, TokenId enumerator) {
  const LexedFile &source = file.source;
  TokenId name = source.previous(enumerator);
  if (!source.is(name, "::"))
    return;
  TokenId first =
      source.isIdentifier(source.previous(name)) && file.meaning(source.previous(name)).cuda
          ? source.previous(name)
          : name;
  if (first != name && source.is(source.previous(first), "::"))
    first = source.previous(first);
  file.edit({source[first].range.begin, source[enumerator].range.begin}, {});
  file.claim(TokenSpan{first, name});
}

void port(FileRewrite &file, TokenId id, const Mapping &mapping) {
  const LexedFile &source = file.source;
  const Replacement &replacement = mapping.replacement;
  // A feature test is simply false where HIP lacks the feature.
  bool isUse = !isTestedForDefinition(source, id) && !isMacroBeingDefined(source, id);
  if (isUse)
    reportReplacement(file, replacement, "'" + source[id].text.str() + "'", source[id].range);
  if (replacement.gap || (replacement.hip.empty() && !isUse))
    return;

  if (replacement.hip.empty()) {
    std::optional<ArgumentList> list = argumentsAfter(source, id);
    bool takesArguments =
        list && mapping.declare && mapping.declare->find(mapping.cuda + "(") != std::string::npos;
    file.remove(source.range({id, takesArguments ? list->close : id}));
  } else if (!mapping.tagless || !replaceForwardDeclaration(file, id)) {
    if (mapping.tagless)
      dropTagKeyword(file, id, mapping);
    file.rename(id, replacement.hip);
    file.require(replacement.include, id);
  }
  if (replacement.hip != source[id].text)
    file.countMapped(mapping);
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id);
        mapping && mapping->kind == NameKind::Enumerator &&
        llvm::StringRef(mapping->replacement.hip).starts_with_insensitive("cu2hip"))
      dropEnumName(file, id);
  for (TokenId id : file.cudaTokens()) {
    if (const Mapping *mapping = file.cudaName(id))
      port(file, id, *mapping);
    else if (file.meaning(id).isAmbiguous && file.isOpen(id))
      file.report(ambiguousName, Severity::Warning, source[id].range,
                  "cannot tell whether '" + source[id].text +
                      "' is CUDA's or the project's own, so it stays",
                  "Rename the project's own '" + source[id].text + "'.");
  }
}

/// `case X: return "X";` does no harm, whatever X means.
bool isOnlyGivenAName(const LexedFile &source, Range range) {
  TokenId id = source.tokenAt(range.begin);
  return source.is(source.previous(id), "case") && source.is(id + 1, ":") &&
         source.is(id + 2, "return") && source[id + 3].kind == TokenKind::String;
}

} // namespace

constexpr Feature namesFeature{.onFile = apply, .rules = rules};

bool isAvailable(const Replacement &replacement, const PortSettings &settings) {
  return !replacement.gap && replacement.since <= settings.rocmVersion &&
         (replacement.until.empty() || settings.rocmVersion < replacement.until);
}

bool reportReplacement(FileRewrite &file, const Replacement &replacement, llvm::StringRef subject,
                       Range range) {
  if (replacement.gap) {
    file.report(unmappedApi, Severity::Error, range, subject + " has no equal in HIP",
                replacement.gap->why + " " + replacement.gap->instead);
    return false;
  }
  const PortSettings &settings = file.project.request.settings;
  std::string hip = llvm::StringRef(replacement.hip).split('(').first.str();
  if (settings.rocmVersion < replacement.since)
    file.report(rocmVersion, Severity::Error, range,
                subject + " becomes '" + hip + "', which ROCm " +
                    settings.rocmVersion.getAsString() + " does not have",
                "Build with ROCm " + replacement.since.getAsString() +
                    " or later, and say so with --rocm-version.");
  else if (!replacement.until.empty())
    file.report(rocmVersion,
                isAvailable(replacement, settings) ? Severity::Warning : Severity::Error, range,
                subject + " becomes '" + hip + "', which ROCm " + replacement.until.getAsString() +
                    " removed");
  if (!replacement.differs.empty())
    file.report(behaviorDiffers,
                isOnlyGivenAName(file.source, range) ? Severity::Note : Severity::Warning, range,
                subject + " does not always mean the same in HIP", replacement.differs);
  if (!replacement.note.empty())
    file.report(portNote, Severity::Note, range, subject + ": " + replacement.note);
  return true;
}

} // namespace cu2hip
