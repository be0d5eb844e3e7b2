#include "buildfiles/reading/cmake_targets.h"

#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

constexpr StringRef languages[] = {"C", "CXX", "CUDA"};

/// The property that `command` adds to, for a folder or, after "target_", for a target.
StringRef propertyOf(StringRef command) {
  return llvm::StringSwitch<StringRef>(command)
      .Cases({"include_directories", "cuda_include_directories"}, "INCLUDE_DIRECTORIES")
      .Cases({"compile_definitions", "add_compile_definitions"}, "COMPILE_DEFINITIONS")
      .Cases({"compile_options", "add_compile_options"}, "COMPILE_OPTIONS")
      .Case("add_definitions", "COMPILE_FLAGS")
      .Case("compile_features", "COMPILE_FEATURES")
      .Case("link_libraries", "LINK_LIBRARIES")
      .Case("sources", "SOURCES")
      .Default("");
}

/// Empty for a file that is not compiled.
StringRef cmakeLanguageOf(StringRef source) {
  Language kind = languageOf(source);
  if (kind == Language::Cuda)
    return "CUDA";
  if (kind == Language::Cxx)
    return "CXX";
  return kind == Language::C ? "C" : "";
}

Strings wordsOf(StringRef list) { return splitCommand(llvm::join(itemsOf(list), " ")); }

} // namespace

void CMakeTargets::enterFolder() {
  folders.push_back({folders.empty() ? Properties() : folders.back().properties});
}

void CMakeTargets::leaveFolder() {
  std::string type = variables.get("CMAKE_BUILD_TYPE");
  for (const std::string &name : folders.back().targets) {
    Properties &target = targets[name];
    target["BUILD_TYPE"] = type;
    for (StringRef language : languages) {
      std::string variable = ("CMAKE_" + language + "_FLAGS").str();
      target[variable] =
          variables.get(variable) + " " + variables.get(variable + "_" + StringRef(type).upper());
    }
    for (StringRef property : {"COMPILE_DEFINITIONS", "COMPILE_FLAGS"})
      append(target, property, folders.back().properties.lookup(property));
    // FindCUDA gives nvcc the host's flags.
    if (target.contains("NVCC_FLAGS"))
      target["CMAKE_CUDA_FLAGS"] = target.lookup("CMAKE_CXX_FLAGS");
  }
  folders.pop_back();
}

void CMakeTargets::append(Properties &owner, StringRef property, Values values) const {
  bool holdsPaths = property.ends_with("SOURCES") || property.ends_with("DIRECTORIES");
  std::string folder = variables.get("CMAKE_CURRENT_SOURCE_DIR");
  int open = 0;
  for (const std::string &item : itemsOf(llvm::join(values, ";"))) {
    bool isPath = holdsPaths && open <= 0 && !item.starts_with("$<");
    open += static_cast<int>(StringRef(item).count("$<") - StringRef(item).count('>'));
    std::string &list = owner[property];
    list += (list.empty() ? "" : ";") + (isPath ? absolutePath(item, folder) : item);
  }
}

void CMakeTargets::run(StringRef command, Values values) {
  if (values.empty())
    return;
  if (command.ends_with("add_executable") || command.ends_with("add_library") ||
      command == "pybind11_add_module") {
    addTarget(values, command.starts_with("cuda_"));
  } else if (command.starts_with("cuda_compile")) {
    addTarget(values, /*isOfFindCuda=*/true);
  } else if (command == "set_property") {
    setProperty(values);
  } else if (command == "set_target_properties" || command == "set_source_files_properties") {
    setProperties(command == "set_target_properties" ? "TARGET" : "SOURCE", values);
  } else if (command.consume_front("target_")) {
    addUsage(propertyOf(command), values);
  } else if (StringRef property = propertyOf(command); !property.empty()) {
    values = values.drop_while(
        [](StringRef word) { return word == "SYSTEM" || word == "BEFORE" || word == "AFTER"; });
    append(folders.back().properties, property, values);
    if (property == "INCLUDE_DIRECTORIES")
      for (const std::string &name : folders.back().targets)
        append(targets[name], property, values);
  }
}

void CMakeTargets::addTarget(Values values, bool isOfFindCuda) {
  std::string name = values.consume_front();
  if (values.size() == 2 && values[0] == "ALIAS") {
    targets[name] = {{"INTERFACE_LINK_LIBRARIES", values[1]}};
    return;
  }
  Properties target = folders.back().properties;
  target.erase("COMPILE_DEFINITIONS");
  target.erase("COMPILE_FLAGS");
  target["SOURCE_DIR"] = variables.get("CMAKE_CURRENT_SOURCE_DIR");
  for (std::string property : {"C_STANDARD", "CXX_STANDARD", "CUDA_STANDARD", "CUDA_ARCHITECTURES",
                               "CUDA_SEPARABLE_COMPILATION"})
    target[property] = variables.get("CMAKE_" + property);
  if (isTrueConstant(variables.get("CMAKE_INCLUDE_CURRENT_DIR")))
    append(target, "INCLUDE_DIRECTORIES", {"."});
  // A keyword such as STATIC passes for a file that is not compiled.
  Values files = values.take_until([](StringRef word) { return word == "OPTIONS"; });
  append(target, "SOURCES", files);
  if (isOfFindCuda) {
    std::string type = StringRef(variables.get("CMAKE_BUILD_TYPE")).upper();
    target["NVCC_FLAGS"] = variables.get("CUDA_NVCC_FLAGS") + ";" +
                           variables.get("CUDA_NVCC_FLAGS_" + type) + ";" +
                           llvm::join(values.drop_front(files.size()), ";");
    target["CUDA_SEPARABLE_COMPILATION"] = variables.get("CUDA_SEPARABLE_COMPILATION");
  }
  // FindCUDA's cuda_compile names a variable, which many folders may.
  while (!targets.try_emplace(name, target).second && budget.spend(name.size()))
    name += '\'';
  order.push_back(name);
  folders.back().targets.push_back(name);
}

void CMakeTargets::addUsage(StringRef property, Values values) {
  Properties *target = ownerOf("TARGET", values.consume_front());
  if (!target || property.empty())
    return;
  StringRef scope = "PUBLIC";
  while (!values.empty()) {
    auto isKeyword = [](StringRef word) {
      return llvm::is_contained({"PRIVATE", "PUBLIC", "INTERFACE", "SYSTEM", "BEFORE", "AFTER"},
                                word);
    };
    Values items = values.take_until(isKeyword);
    if (scope != "INTERFACE")
      append(*target, property, items);
    if (scope != "PRIVATE")
      append(*target, ("INTERFACE_" + property).str(), items);
    values = values.drop_front(items.size());
    if (!values.empty())
      scope = values.consume_front();
  }
}

CMakeTargets::Properties *CMakeTargets::ownerOf(StringRef scope, const std::string &name) {
  if (scope == "SOURCE")
    return &sources[absolutePath(name, variables.get("CMAKE_CURRENT_SOURCE_DIR"))];
  if (scope == "DIRECTORY")
    return &folders.back().properties;
  auto found = targets.find(name);
  return scope == "TARGET" && found != targets.end() ? &found->second : nullptr;
}

void CMakeTargets::setProperty(Values values) {
  Values names = values.take_until([](StringRef word) { return word == "PROPERTY"; });
  if (names.empty() || names.size() + 1 >= values.size())
    return;
  Values setting = values.drop_front(names.size() + 1);
  bool appends = names.back().starts_with("APPEND");
  for (const std::string &name : values[0] == "DIRECTORY" ? names.take_front() : names)
    if (Properties *owner = ownerOf(values[0], name)) {
      if (!appends)
        owner->erase(setting[0]);
      append(*owner, setting[0], setting.drop_front());
    }
}

void CMakeTargets::setProperties(StringRef scope, Values values) {
  Values names = values.take_until([](StringRef word) { return word == "PROPERTIES"; });
  for (const std::string &name : names)
    if (Properties *owner = ownerOf(scope, name))
      for (size_t at = names.size() + 1; at + 1 < values.size(); at += 2) {
        owner->erase(values[at]);
        append(*owner, values[at], values[at + 1]);
      }
}

Strings CMakeTargets::usageOf(const Properties &target, StringRef property,
                              StringRef language) const {
  auto itemsIn = [&](const Properties &owner, const llvm::Twine &name) {
    std::string text = owner.lookup(name.str());
    return budget.spend(text.size())
               ? itemsOf(evaluateExpressions(text, language, target.lookup("BUILD_TYPE")))
               : Strings();
  };
  Strings items = itemsIn(target, property);
  Strings linked = itemsIn(target, "LINK_LIBRARIES");
  std::set<std::string> seen;
  for (size_t at = 0; at < linked.size(); ++at)
    if (auto found = targets.find(linked[at]);
        found != targets.end() && seen.insert(linked[at]).second) {
      llvm::append_range(items, itemsIn(found->second, "INTERFACE_" + property));
      llvm::append_range(linked, itemsIn(found->second, "INTERFACE_LINK_LIBRARIES"));
    }
  return items;
}

Strings CMakeTargets::flagsOf(const Properties &target, const Properties &source,
                              StringRef language) const {
  auto all = [&](StringRef property) {
    Strings items = usageOf(target, property, language);
    llvm::append_range(items, itemsOf(evaluateExpressions(source.lookup(property), language,
                                                          target.lookup("BUILD_TYPE"))));
    return items;
  };
  Strings flags;
  for (StringRef macro : all("COMPILE_DEFINITIONS"))
    flags.push_back((macro.starts_with("-D") ? "" : "-D") + macro.str());
  // CMake names each folder once, however often it was added.
  llvm::StringSet<> named;
  for (const std::string &folder : all("INCLUDE_DIRECTORIES"))
    if (named.insert(folder).second)
      llvm::append_values(flags, "-I", folder);
  llvm::append_range(flags, wordsOf(target.lookup(("CMAKE_" + language + "_FLAGS").str())));

  // A feature can only raise the standard. Without the property, the compiler's own is 17.
  std::string standard = target.lookup((language + "_STANDARD").str());
  for (StringRef feature : all("COMPILE_FEATURES"))
    if (feature.consume_front(language.lower() + "_std_") && feature != "98" &&
        feature > (standard.empty() ? "17" : standard))
      standard = feature;
  if (!standard.empty())
    flags.push_back((language == "C" ? "-std=gnu" : "-std=gnu++") + standard);

  if (language == "CUDA") {
    llvm::append_values(flags, "-x", "cu");
    llvm::append_range(flags, wordsOf(target.lookup("NVCC_FLAGS")));
    for (const std::string &name : itemsOf(target.lookup("CUDA_ARCHITECTURES")))
      flags.push_back((llvm::isDigit(name[0]) ? "-arch=sm_" : "-arch=") + name);
    if (isTrueConstant(target.lookup("CUDA_SEPARABLE_COMPILATION")))
      flags.emplace_back("-rdc=true");
  }
  for (StringRef option : all("COMPILE_OPTIONS"))
    llvm::append_range(flags, option.consume_front("SHELL:") ? splitCommand(option)
                                                             : Strings{option.str()});
  llvm::append_range(flags, wordsOf(llvm::join(all("COMPILE_FLAGS"), " ")));
  return flags;
}

std::vector<CompileCommand> CMakeTargets::commands() const {
  std::vector<CompileCommand> result;
  for (const std::string &name : order) {
    const Properties &target = targets.at(name);
    std::string folder = target.lookup("SOURCE_DIR");
    // The sources with no properties of their own share one command for each language.
    std::map<std::pair<std::string, std::string>, Strings> groups;
    for (const std::string &file : usageOf(target, "SOURCES", "")) {
      std::string path = absolutePath(file, folder);
      std::string language = sources.lookup(path).lookup("LANGUAGE");
      groups[{language.empty() ? cmakeLanguageOf(path).str() : language,
              sources.contains(path) ? path : ""}]
          .push_back(path);
    }
    for (auto &[group, arguments] : groups)
      if (const auto &[language, source] = group; llvm::is_contained(languages, language)) {
        llvm::append_range(arguments, flagsOf(target, sources.lookup(source), language));
        result.push_back({folder, FlagDialect::Clang, std::move(arguments)});
      }
  }
  return result;
}

} // namespace cu2hip::buildfiles
