#include "targets/target_id.h"

#include "support/error.h"
#include "support/spelling.h"
#include "targets/target_table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

llvm::Error checkFeatures(const TargetId &target, const Processor &processor) {
  for (const std::string &feature : llvm::make_first_range(target.features)) {
    if (llvm::is_contained(processor.features, feature))
      continue;
    std::vector<llvm::StringRef> known(processor.features.begin(), processor.features.end());
    std::string hint = didYouMean(feature, known);
    if (hint.empty())
      hint = "; it has " + (known.empty() ? "none" : llvm::join(known, " and "));
    return makeError(llvm::Twine(processor.id) + " has no feature '" + feature + "'" + hint);
  }
  return llvm::Error::success();
}

/// The runtime could not choose between two slices if a GPU matched both.
llvm::Error checkUnambiguous(const TargetId &first, const TargetId &second) {
  if (first.processor != second.processor)
    return llvm::Error::success();
  for (const std::string &feature : llvm::make_first_range(first.features))
    if (!second.features.contains(feature))
      return makeError("targets '" + first.str() + "' and '" + second.str() +
                       "' cannot be in one binary: name " + feature + " in every " +
                       first.processor + " target or in none; '" + first.processor +
                       "' alone runs with either setting");
  return llvm::Error::success();
}

/// The names in `list`. Spaces separate names too, except within a product's.
std::vector<std::string> splitNames(llvm::StringRef list) {
  const TargetTable &table = TargetTable::builtIn();
  std::vector<std::string> names;
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(list, pieces, ",;");
  for (llvm::StringRef piece : pieces) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(piece, words);
    for (llvm::ArrayRef<llvm::StringRef> rest = words; !rest.empty();) {
      auto phrase = [&](size_t length) { return llvm::join(rest.take_front(length), " "); };
      size_t length = rest.size();
      while (length > 0 && !table.findProduct(llvm::StringRef(phrase(length)).split(':').first))
        --length;
      // An unknown product is reported whole.
      if (length == 0)
        length = rest[0].starts_with_insensitive("gfx") || table.findPreset(rest[0]) ||
                         rest[0] == spirvTarget
                     ? 1
                     : rest.size();
      names.push_back(phrase(length));
      rest = rest.drop_front(length);
    }
  }
  return names;
}

} // namespace

llvm::Expected<TargetId> TargetId::parse(llvm::StringRef text) {
  TargetId target{text.split(':').first.str()};
  for (llvm::StringRef feature : llvm::drop_begin(llvm::split(text, ':'))) {
    bool isOn = feature.consume_back("+");
    if (!isOn && !feature.consume_back("-"))
      return makeError("in target '" + text + "', each feature must end in + or -, as in " +
                       target.processor + ":xnack-");
    if (!target.features.emplace(feature.lower(), isOn).second)
      return makeError("target '" + text + "' names " + feature + " twice");
  }
  return target;
}

std::string TargetId::str() const {
  std::string text = processor;
  for (const auto &[feature, isOn] : features)
    text += ":" + feature + (isOn ? "+" : "-");
  return text;
}

std::vector<std::string> namesOf(llvm::ArrayRef<TargetId> targets) {
  std::vector<std::string> names(targets.size());
  llvm::transform(targets, names.begin(), [](const TargetId &target) { return target.str(); });
  return names;
}

bool isListedBefore(llvm::StringRef first, llvm::StringRef second) {
  auto rank = [](llvm::StringRef id) {
    return std::tuple(id == spirvTarget, id.contains("generic"), id.starts_with("gfx1"), id);
  };
  return rank(first) < rank(second);
}

llvm::Expected<TargetId> parseTarget(llvm::StringRef name) {
  llvm::Expected<TargetId> target = TargetId::parse(name.trim());
  if (!target)
    return target;
  const TargetTable &table = TargetTable::builtIn();
  std::string typed = std::exchange(target->processor, llvm::StringRef(target->processor).lower());
  const Processor *processor = table.find(target->processor);
  if (!processor)
    processor = table.findProduct(typed);
  if (processor) {
    target->processor = processor->id;
    if (llvm::Error error = checkFeatures(*target, *processor))
      return error;
  } else if (target->processor != spirvTarget &&
             !llvm::Regex("^gfx([0-9]{2,3}[0-9a-f]|[-0-9]+-generic)$").match(target->processor)) {
    return makeError("unknown target '" + typed + "'" + table.advise(typed));
  }
  return target;
}

llvm::Expected<std::vector<TargetId>> parseTargetList(llvm::StringRef list,
                                                      std::vector<TargetId> *optional) {
  std::vector<TargetId> targets;
  std::vector<TargetId> required;
  for (const std::string &name : splitNames(list)) {
    const TargetPreset *preset = TargetTable::builtIn().findPreset(name);
    std::vector<std::string> members = preset ? preset->members() : std::vector{name};
    if (members.empty())
      return makeError("'" + name + "' is this machine's AMD GPUs, and it has none; name the " +
                       "ones that the program will run on, such as gfx942 or \"RX 7900 XTX\"");
    for (const std::string &member : members) {
      llvm::Expected<TargetId> target = parseTarget(member);
      if (!target)
        return target.takeError();
      if (!llvm::is_contained(targets, *target))
        targets.push_back(*target);
      if (!preset || !preset->isFlexible)
        required.push_back(*target);
    }
  }
  if (targets.empty())
    return makeError("the list of targets is empty");
  for (const TargetId &first : targets)
    for (const TargetId &second : targets)
      if (llvm::Error error = checkUnambiguous(first, second))
        return error;
  if (optional)
    llvm::copy_if(targets, std::back_inserter(*optional),
                  [&](const TargetId &target) { return !llvm::is_contained(required, target); });
  return targets;
}

std::vector<TargetId> defaultTargets() { return llvm::cantFail(parseTargetList("default")); }

} // namespace cu2hip
