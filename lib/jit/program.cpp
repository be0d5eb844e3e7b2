#include "jit/program.h"

#include "lex/edits.h"
#include "lex/standard_headers.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

namespace cu2hip::jit {
namespace {

using llvm::StringRef;

class ProgramWriter {
public:
  ProgramWriter(const Fields &program, const ScratchFolder &scratch, const std::string &place)
      : program(program), scratch(scratch), root(scratch.path(place)) {
    unit.copies = root + "/disk";
  }

  llvm::Expected<Unit> run(const NvrtcOptions &options, Expressions expressions) {
    if (llvm::Error error = placeHeaders())
      return error;
    std::string source = placeFor(root + "/source", program.one("name"));
    add(source, program.one("name"), program.one("source"));
    for (auto [path, text] : program.named("file"))
      files.try_emplace(unit.copies + absolutePath(path, "/"), withIncludesPlaced(text));

    std::string main = "#include <cuda_runtime.h>\n";
    for (const std::string &header : options.preIncludes)
      main += "#include \"" + header + "\"\n";
    main += "#include \"" + relativePath(source, root) + "\"\n";
    for (auto [number, expression] : llvm::enumerate(program.all("expression")))
      main += llvm::formatv("{0} constexpr auto {1}{2} = {3};\n",
                            expressions == Expressions::Kept
                                ? "extern \"C\" __attribute__((used)) __device__"
                                : "__attribute__((unused)) static",
                            expressionPrefix, number, expression);
    add(root + "/program.cu", "name expressions and options", main);
    // Every function is for the device, and the rules must see it so before they have marked it.
    files[root + "/on_device.h"] = "#pragma clang force_cuda_host_device begin\n";
    for (const auto &[path, text] : files)
      if (llvm::Error error = scratch.write(relativePath(path, scratch.root()), text).takeError())
        return error;
    setFlags(options);
    unit.call.sources = {{root + "/program.cu"}};
    return std::move(unit);
  }

private:
  /// A header with a standard name stands in for what NVRTC lacks. Between angle brackets, the real
  /// one is found, which HIP's headers need. Ours take the place of copies of CUDA's.
  llvm::Error placeHeaders() {
    auto headers = program.named("header");
    llvm::Expected<Catalog> catalog = headers.empty() ? Catalog({}) : Catalog::load();
    if (!catalog)
      return catalog.takeError();
    std::erase_if(headers, [&](const auto &header) { return catalog->findHeader(header.first); });
    for (StringRef name : llvm::make_first_range(headers))
      places.try_emplace(
          name, placeFor(root + (isStandardHeader(name) ? "/standard" : "/headers"), name));
    for (auto [name, text] : headers)
      add(places[name], name, text);
    return llvm::Error::success();
  }

  void add(const std::string &path, StringRef name, StringRef text) {
    files.try_emplace(path, withIncludesPlaced(text));
    unit.names.try_emplace(path, name);
  }

  /// NVRTC finds a header by its exact name, which may be one that no file can have.
  std::string withIncludesPlaced(StringRef text) const {
    LexedFile source(text.str());
    std::vector<Edit> edits;
    for (const Include &include : source.includes())
      if (auto place = places.find(include.name);
          place != places.end() && place->second != (root + "/headers/" + include.name).str() &&
          !(include.angled && isStandardHeader(include.name)))
        edits.push_back({include.nameRange, {place->second}});
    return applyEdits(source, edits).text;
  }

  void setFlags(const NvrtcOptions &options) {
    CompileFlags &flags = unit.call.flags = options.flags;
    auto addFolder = [&](const std::string &flag, const std::string &folder) {
      llvm::append_values(flags.parser, flag, folder);
      llvm::append_values(flags.compiler, flag, folder);
    };
    // The copies come first. What they lack may still be on the disk.
    auto addDiskFolder = [&](const std::string &flag, StringRef name) {
      std::string folder = absolutePath(name, program.one("folder"));
      if (program.one("folder").empty() || findSdk(resolvedPath(folder)))
        return;
      addFolder(flag, unit.copies + folder);
      addFolder(flag, folder);
    };
    addFolder("-iquote", root + "/headers");
    if (options.searchesSourceFolder)
      addDiskFolder("-iquote", llvm::sys::path::parent_path(program.one("name")));
    addFolder("-I", root + "/headers");
    for (const std::string &folder : options.includeFolders)
      addDiskFolder("-I", folder);
    llvm::append_values(flags.parser, nvrtcDefinition.str(), "-include", root + "/on_device.h");
    // The names of static kernels depend on the id, and must be the same in every compile.
    llvm::append_values(
        flags.compiler, "-D" + nvrtcMacroInHip.str(),
        "-cuid=" + hashOf({program.one("name").str(), program.one("source").str()}).substr(0, 16));
    for (const char *folder : {"/source/", "/headers/", "/disk"})
      flags.compiler.push_back("-ffile-prefix-map=" + root + folder + "=");
    for (const auto &[path, name] : unit.names)
      if (!path.ends_with("/" + name) && !name.empty())
        flags.compiler.push_back((llvm::Twine("-ffile-prefix-map=") + path + "=" + name).str());
  }

  const Fields &program;
  const ScratchFolder &scratch;
  std::string root;
  std::map<StringRef, std::string> places;
  std::map<std::string, std::string> files;
  Unit unit;
};

} // namespace

llvm::Expected<Unit> writeProgram(const Fields &program, const NvrtcOptions &options,
                                  Expressions expressions, const ScratchFolder &scratch,
                                  const std::string &place) {
  return ProgramWriter(program, scratch, place).run(options, expressions);
}

} // namespace cu2hip::jit
