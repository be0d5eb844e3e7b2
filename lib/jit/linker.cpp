#include "jit/linker.h"

#include "binary/gpu_code.h"
#include "binary/module_text.h"
#include "jit/program.h"
#include "rewriter/model/support_headers.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace cu2hip::jit {
namespace {

using llvm::StringRef;
using enum Answer::Status;

/// The first line that `text` has and `original` lacks, or "". Lines may have been taken out.
StringRef addedLine(StringRef text, StringRef original) {
  llvm::StringSet<> known = {""};
  for (StringRef line : llvm::split(original, '\n'))
    known.insert(line.trim());
  for (StringRef line : llvm::split(text, '\n'))
    if (!known.contains(line))
      return line;
  return "";
}

class Linker {
public:
  Linker(const Driver &driver, const ScratchFolder &scratch, bool hasOneInput)
      : driver(driver), scratch(scratch), hasOneInput(hasOneInput) {}

  /// What is wrong with the input goes into the answer.
  llvm::Error add(StringRef givenName, StringRef bytes) {
    place = std::to_string(++inputs);
    name = givenName.str();
    if (name.empty())
      name = hasOneInput ? "module" : "input " + place;
    if (canHoldGpuCode(bytes))
      return addObject(bytes);
    if (!isModuleText(bytes))
      return bytes.split('\0').first.contains(".version")
                 ? addPtx(bytes.split('\0').first)
                 : refuse("it is neither PTX nor something that cu2hip compiled");
    llvm::Expected<ModuleText> module = readModuleText(bytes);
    if (!module)
      return refuse(llvm::toString(module.takeError()));
    callStackBytes = std::max(callStackBytes, module->callStackBytes);
    return module->kind == ModuleText::Kind::Source ? addProgram(*module)
                                                    : addObject(module->content);
  }

  llvm::Expected<Answer> finish() {
    if (answer.status == Done && !objects.empty())
      if (llvm::Error error = linkObjects())
        return error;
    if (answer.status != Done)
      return answer;
    answer.image = textOf(output());
    if (callStackBytes != 0)
      answer.image = writeModuleText({ModuleText::Kind::Code, callStackBytes, answer.image},
                                     computeCapabilityNumber(driver.port.settings)) +
                     '\0';
    return answer;
  }

private:
  std::string output() const { return scratch.path("module"); }

  llvm::Error refuse(const llvm::Twine &why) {
    answer.status = BadImage;
    answer.log += (name + ": error: " + why + "\n").str();
    return llvm::Error::success();
  }

  llvm::Error addObject(StringRef bytes) {
    llvm::Expected<std::string> file =
        scratch.write(place + (isArchive(bytes) ? ".a" : ".o"), bytes);
    if (!file)
      return file.takeError();
    llvm::Expected<RelocatableCode> code = findRelocatableCode(*file);
    if (!code)
      return refuse(llvm::toString(code.takeError()));
    if (code->files.empty() && !isArchive(bytes))
      return refuse(
          "it has no device code that can still be linked; make it with 'cu2hip-nvcc -dc', or "
          "with -ptx and -rdc=true");
    objects.push_back(*file);
    return llvm::Error::success();
  }

  llvm::Error addPtx(StringRef text) {
    StringRef stem = llvm::sys::path::filename(name);
    stem.consume_back(".ptx");
    std::string path = placeFor(scratch.path(place), stem) + ".ptx";
    if (llvm::Error error = scratch.write(relativePath(path, scratch.root()), text).takeError())
      return error;
    Unit unit{.call = {.sources = {{path}}}, .names = {{path, name}}};
    unit.call.flags.compiler = {"-ffile-prefix-map=" + scratch.path(place) + "/="};
    return compile(unit);
  }

  llvm::Error addProgram(const ModuleText &module) {
    std::optional<Fields> program = Fields::unpack(module.content);
    if (!program)
      return refuse("the module's text is damaged");
    if (StringRef line = addedLine(module.outline, program->one("outline")); !line.empty())
      return refuse("the text from NVRTC only outlines its code, and so cannot take the edit '" +
                    line + "'; link PTX with it instead");
    llvm::Expected<NvrtcOptions> options = readNvrtcOptions(program->all("option"));
    if (!options)
      return refuse(llvm::toString(options.takeError()));
    llvm::Expected<Unit> unit =
        writeProgram(*program, *options, Expressions::Instantiated, scratch, place);
    return unit ? compile(*unit) : unit.takeError();
  }

  llvm::Error compile(Unit &unit) {
    CompileFlags &flags = unit.call.flags;
    bool standsAlone = hasOneInput && !llvm::is_contained(flags.compiler, "-fgpu-rdc");
    unit.call.goal = standsAlone ? Goal::Module : Goal::Object;
    unit.call.sources[0].output =
        standsAlone ? output() : objects.emplace_back(scratch.path(place + ".o"));
    if (!standsAlone) {
      flags.compiler.emplace_back("-fgpu-rdc");
      flags.parser.emplace_back("-D__CUDACC_RDC__");
    }
    llvm::Expected<Compiled> compiled =
        compileSources(unit.call, driver, scratch, /*isSilent=*/true);
    if (!compiled)
      return compiled.takeError();
    answer.log += logOf(*compiled, unit);
    answer.status = compiled->result.succeeded ? answer.status : BadSource;
    llvm::append_range(answer.files, filesOnDisk(*compiled, scratch));
    callStackBytes = std::max(callStackBytes, compiled->callStackBytes);
    return llvm::Error::success();
  }

  llvm::Error linkObjects() {
    name = "link";
    llvm::Expected<RelocatableCode> code = findRelocatableCode(objects);
    if (!code)
      return code.takeError();
    if (code->files.empty())
      return refuse("no input has device code");
    BuildRequest request{.targets = driver.selection.targets, .compression = Compression::Never};
    llvm::Expected<BuildResult> linked =
        driver.backend->linkDevice(*code, request, output(), /*asModule=*/true, driver.hipcc);
    if (!linked)
      return refuse(llvm::toString(linked.takeError()));
    answer.log += linked->diagnostics;
    answer.status = linked->succeeded ? Done : BadSource;
    return llvm::Error::success();
  }

  const Driver &driver;
  const ScratchFolder &scratch;
  bool hasOneInput;
  unsigned inputs = 0;
  /// Of the input in hand: its folder in `scratch`, and what the log calls it.
  std::string place, name;
  std::vector<std::string> objects;
  uint64_t callStackBytes = 0;
  Answer answer;
};

} // namespace

llvm::Expected<Answer> link(const Fields &request, const Driver &driver) {
  auto inputs = request.named("input");
  if (inputs.empty())
    return Answer::failure(BadImage, "the link has no input");
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  Linker linker(driver, *scratch, inputs.size() == 1);
  for (auto [name, bytes] : inputs)
    if (llvm::Error error = linker.add(name, bytes))
      return error;
  return linker.finish();
}

} // namespace cu2hip::jit
