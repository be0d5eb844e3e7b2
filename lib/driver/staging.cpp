#include "driver/staging.h"

#include "flags/compile_database.h"
#include "flags/host_flags.h"
#include "output/file_changes.h"
#include "rewriter/model/support_headers.h"
#include "sources/include_guesser.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// An overlay matches paths by their spelling, so it needs each one that a compiler might use.
std::set<std::string> spellingsOf(const std::string &path, const Port &port) {
  std::set<std::string> names = {path};
  for (const std::string &name : port.originals->namesOf(path))
    names.insert(absolutePath(name));
  // The parser was given each source with its links followed; the compiler gets it as typed.
  std::set<std::string> spellings = names;
  for (const InputPath &input : port.inputs.paths) {
    std::string typed = absolutePath(input.argument);
    if (input.path == path)
      spellings.insert(typed);
    llvm::StringRef typedFolder = llvm::sys::path::parent_path(typed);
    std::string realFolder = resolvedPath(typedFolder);
    for (const std::string &name : names)
      spellings.insert(absolutePath(relativePath(name, realFolder), typedFolder));
    // A source that is a link finds its headers beside the link, where they are often links too.
    for (const std::string &name : names)
      if (std::string beside = absolutePath(
              relativePath(name, llvm::sys::path::parent_path(input.path)), typedFolder);
          resolvedPath(beside) == path)
        spellings.insert(beside);
  }
  return spellings;
}

/// A YAML string. LLVM's own overlay writer mangles a file name that is not UTF-8.
std::string yamlString(llvm::StringRef path) {
  std::string text = "\"";
  for (unsigned char c : path)
    text += c < ' ' || c == '"' || c == '\\' ? "\\x" + llvm::toHex({c})
                                             : std::string(1, static_cast<char>(c));
  return text + '"';
}

llvm::Error addOverlay(const Port &port, const ScratchFolder &scratch, BuildRequest &request) {
  // A patch also reaches the files that are not translated, such as .hip files.
  std::map<std::string, std::string> texts = port.originals->patched();
  for (const RewrittenFile &file : port.files) {
    const SourceText &original = port.original(file);
    if (!file.changed && original.charset.empty() && !original.hasMasks)
      continue;
    std::string &text = texts[file.path] = withLineDirectives(file.text, file.originalLines);
    // In a literal this is the byte again, and in a comment it does no harm.
    if (original.hasMasks)
      text = llvm::join(llvm::to_vector(llvm::split(text, maskedBackslash)), "\\134");
  }
  std::string entries;
  for (const auto &[path, text] : texts) {
    llvm::Expected<std::string> staged = scratch.write("staged" + path, text);
    if (!staged)
      return staged.takeError();
    for (const std::string &name : spellingsOf(path, port))
      entries += "{type: file, name: " + yamlString(name) +
                 ", external-contents: " + yamlString(*staged) + "},\n";
  }
  if (entries.empty())
    return llvm::Error::success();

  std::string yaml = "{version: 0, use-external-names: false, roots: [\n" + entries + "]}\n";
  llvm::Expected<std::string> file = scratch.write("overlay.yaml", yaml);
  if (file)
    llvm::append_values(request.sourceFlags, "-ivfsoverlay", *file);
  return file.takeError();
}

llvm::Expected<std::string> writeSupportHeaders(const std::map<std::string, std::string> &headers,
                                                bool useCache, const ScratchFolder &scratch) {
  auto writeTo = [&](const std::string &folder) {
    std::vector<FileChange> changes;
    changes.reserve(headers.size());
    for (const auto &[name, text] : headers)
      changes.push_back({FileChange::Type::Write, joinPath(folder, name), text});
    return applyChanges(changes);
  };
  // A cache that cannot be written must not stop a build.
  if (useCache) {
    std::vector<std::string> content;
    for (const auto &[name, text] : headers)
      llvm::append_values(content, name, text);
    auto folder = llvm::expectedToOptional(makeCacheFolder("support/" + hashOf(content)));
    if (folder && !llvm::errorToBool(writeTo(*folder)))
      return *folder;
  }
  if (llvm::Error error = writeTo(scratch.path("support")))
    return error;
  return scratch.path("support");
}

llvm::Error addSupportHeaders(Port &port, bool useCache, Staging &staging, BuildRequest &request) {
  // Even a file that never tests the capability tells it to the files that are compiled without it.
  const std::string named = "cu2hip/named_capability.h";
  if (port.supportHeaders.empty() && port.capabilitySource == CapabilitySource::Default)
    return llvm::Error::success();
  // With all in one folder, files that need different ones still share precompiled headers.
  if (llvm::Error error =
          writeSupportHeaders(allSupportFiles(port.settings), useCache, staging.scratch)
              .moveInto(staging.supportFolder))
    return error;
  llvm::append_values(request.sourceFlags, "-I", staging.supportFolder);
  if (port.capabilitySource != CapabilitySource::Default)
    llvm::append_values(request.sourceFlags, "-include", joinPath(staging.supportFolder, named));
  if (port.capabilitySource == CapabilitySource::Lowered)
    request.sourceFlags.emplace_back("-DCU2HIP_COMPUTE_CAPABILITY_IS_LIMIT");
  return llvm::Error::success();
}

/// NVIDIA's Thrust and CUB let a host compiler read them, and ROCm's do not.
bool needsDeviceCompiler(const Port &port, const BuildInput &input) {
  std::set<std::string> reached;
  port.addClosure(resolvedPath(input.path), reached);
  return input.language == Language::Cxx &&
         llvm::any_of(port.files, [&](const RewrittenFile &file) {
           return file.includesDeviceLibrary && reached.contains(file.path);
         });
}

void addFlagsOfEachFile(const Port &port, BuildRequest &request) {
  for (BuildInput &input : request.inputs) {
    std::optional<Language> language = port.commonFlags.language;
    if (auto described = port.databaseFlags.find(resolvedPath(input.path));
        described != port.databaseFlags.end()) {
      input.flags = described->second.compiler;
      language = language ? language : described->second.language;
    }
    input.language = language.value_or(languageOf(input.path));
    if (needsDeviceCompiler(port, input))
      input.language = Language::Hip;
    // GCC, which would compile the file, only warns of these.
    if (input.language == Language::Cxx)
      llvm::append_values(input.flags, "-Wno-register", "-Wno-c++11-narrowing",
                          "-Wno-reserved-user-defined-literal");
    // So did GCC before 14 of these, and much C was written for it.
    if (input.language == Language::C)
      for (std::string warning :
           {"incompatible-pointer-types", "incompatible-function-pointer-types", "int-conversion",
            "implicit-function-declaration", "implicit-int"})
        input.flags.push_back("-Wno-error=" + warning);
    raiseStandard(input.flags, port.leastStandard());
    std::vector<std::string> all = input.flags;
    llvm::append_range(all, request.flags);
    std::vector<std::string> defaults = nvccDefaultsFor(all);
    input.flags.insert(input.flags.begin(), defaults.begin(), defaults.end());
  }
}

std::vector<std::string> filesRead(const Port &port, const PortOptions &options) {
  std::vector<std::string> files;
  files.reserve(port.files.size());
  for (const RewrittenFile &file : port.files)
    files.push_back(file.path);
  // A .hip file is not parsed, and the compiler lists only what its host side includes.
  IncludeGuesser includes(*port.originals, {}, [](llvm::StringRef) { return false; });
  for (const TreeEntry &entry : port.inputs.entries)
    if (languageOf(entry.path) == Language::Hip)
      llvm::append_range(
          files, llvm::make_first_range(includes.follow(entry.path, port.commonFlags.parser)));
  llvm::append_range(files, options.ruleFiles);
  llvm::append_range(files, options.configuration.patches);
  if (!options.configuration.file.empty())
    files.push_back(options.configuration.file);
  if (!options.database.empty())
    files.push_back(CompileDatabase::fileAt(options.database));
  return files;
}

} // namespace

std::string withLineDirectives(llvm::StringRef text, llvm::ArrayRef<unsigned> originalLines) {
  std::string code = codeOnly(text);
  std::string result;
  size_t offset = 0;
  size_t logicalStart = 0;
  unsigned counted = 1;
  bool hasDrifted = false;
  for (unsigned original : originalLines) {
    if (offset == text.size())
      break;
    if (offset > 0 && llvm::is_contained({'\n', '\r'}, code[offset - 1])) {
      llvm::StringRef previous = directiveName(llvm::StringRef(code).slice(logicalStart, offset));
      // From here on, the file's own numbering counts.
      if (previous == "line")
        break;
      // A #line in an arm that is not taken has no effect.
      bool mayBeLost = hasDrifted && (previous.starts_with("el") || previous == "endif");
      if (counted != original || mayBeLost) {
        result += "#line " + std::to_string(original) + "\n";
        counted = original;
        hasDrifted = true;
      }
      logicalStart = offset;
    }
    size_t end = std::min(text.find_first_of("\r\n", offset), text.size() - 1);
    end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    result += text.slice(offset, end);
    offset = end;
    ++counted;
  }
  return result + text.substr(offset).str();
}

llvm::Expected<Staging> stage(BuildRequest &request, const PortOptions &options) {
  std::vector<std::string> sources;
  sources.reserve(request.inputs.size());
  for (const BuildInput &input : request.inputs)
    sources.push_back(input.path);
  Inputs inputs;
  if (!sources.empty())
    if (llvm::Error error = findInputs(sources).moveInto(inputs))
      return error;
  // The parser is given a link's target, and the compiler looks for headers beside the link.
  PortOptions withLinks = options;
  for (const std::string &source : sources)
    if (llvm::sys::fs::is_symlink_file(source))
      llvm::append_values(withLinks.flags.parser, "-iquote",
                          llvm::sys::path::parent_path(absolutePath(source)).str());
  llvm::Expected<Port> port =
      runPort(std::move(inputs), withLinks, PortPurpose::Compile, /*renameToHip=*/false);
  if (!port)
    return port.takeError();
  // Its arms for a device compiler are then on, and must be parsed.
  if (sources.size() == 1 &&
      needsDeviceCompiler(
          *port, {.path = sources[0],
                  .language = port->commonFlags.language.value_or(languageOf(sources[0]))})) {
    PortOptions asCuda = options;
    asCuda.flags.language = Language::Cuda;
    return stage(request, asCuda);
  }

  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  Staging staging{.scratch = std::move(*scratch), .files = filesRead(*port, options)};
  request.flags = port->commonFlags.compiler;
  if (llvm::Error error = addOverlay(*port, staging.scratch, request))
    return error;
  if (llvm::Error error = addSupportHeaders(*port, !options.noCache, staging, request))
    return error;
  raiseStandard(request.flags, port->leastStandard());
  addFlagsOfEachFile(*port, request);
  staging.needsLateTemplates =
      llvm::any_of(port->files, std::mem_fn(&RewrittenFile::needsLateTemplates));
  // HIP's statuses are [[nodiscard]] and CUDA's are not, so sound CUDA would warn at most calls.
  // These come last, as -Wall would undo them.
  if (port->report.namesMapped != 0)
    llvm::append_values(request.flags, "-Wno-unused-value", "-Wno-unused-result");
  for (RewrittenFile &file : port->files) {
    staging.libraries.merge(file.libraries);
    staging.callStackBytes = std::max(staging.callStackBytes, file.callStackBytes);
  }
  staging.port = std::make_unique<Port>(std::move(*port));
  return staging;
}

} // namespace cu2hip
