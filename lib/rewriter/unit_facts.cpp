#include "rewriter/unit_facts.h"

#include "rewriter/model/support_headers.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/parse/parser.h"
#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/hash.h"
#include "support/process/workers.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// The fields of a parse's result. The pieces of its facts follow.
enum Field : unsigned char { Failure, SeenFiles, SeenByPrelude, SeenOwners, FirstPiece };

WorkerLimits limitsOf(const RewriteRequest &request) {
  return {.jobs = request.threads, .seconds = request.parseSeconds, .bytes = uint64_t{4} << 30};
}

std::string keyOfObservations(llvm::StringRef observations) {
  return hashOf({"observations", digestOf(observations)});
}

Facts failedParse(const CompileUnit &unit, std::string why) {
  Facts facts;
  facts.files[unit.path] = {.languages = {unit.language},
                            .activeArms = {0},
                            .sites = {pack(ParserFailed{.how = std::move(why)})}};
  return facts;
}

} // namespace

UnitFacts::UnitFacts(const RewriteRequest &request, const Catalog &catalog, Sources &sources,
                     llvm::ArrayRef<Collection> collections)
    : request(request), catalog(catalog), sources(sources), collections(collections),
      stubs(llvm::makeIntrusiveRefCnt<StubFileSystem>(catalog)), codec(catalog),
      observer(request.files) {}

std::string UnitFacts::keyOf(const CompileUnit &unit) const {
  std::string switches;
  for (const auto &[name, value] : unit.switches)
    switches += name + "=" + (value ? std::to_string(*value) : "") + " ";
  return hashOf({"parse", request.cacheVersion, unit.path, switches,
                 std::to_string(static_cast<int>(unit.language)), packRecord(unit.flags),
                 std::to_string(computeCapabilityNumber(request.settings)),
                 std::to_string(cudaVersionNumber(request.settings))});
}

std::optional<Record> UnitFacts::lookUp(const CompileUnit &unit) const {
  return request.cache ? request.cache->get(keyOf(unit)) : std::nullopt;
}

UnitFacts::Precompiled UnitFacts::precompile(const CompileUnit &prelude) {
  Observations seen(observer);
  std::string bytes = Parser(request.settings, catalog, sources, collections, histories,
                             observeFiles(request.files, seen), stubs)
                          .precompile(prelude);
  return {std::move(bytes), seen.pack()};
}

void UnitFacts::prepare(llvm::ArrayRef<Preludes> needs) {
  std::vector<CompileUnit> missing;
  for (const Preludes &need : needs) {
    const std::optional<CompileUnit> &prelude = need.library ? need.library : need.implicit;
    if (!prelude || !preludes.try_emplace(keyOf(*prelude)).second)
      continue;
    if (std::optional<Record> kept = lookUp(*prelude); kept && observer.confirms(kept->back()))
      preludes[keyOf(*prelude)] = {std::move(kept->front()), std::move(kept->back())};
    else
      missing.push_back(*prelude);
  }
  auto work = [&](size_t index) {
    Precompiled made = precompile(missing[index]);
    Record record = {std::move(made.bytes), std::move(made.observations)};
    if (request.cache)
      request.cache->put(keyOf(missing[index]), record);
    return packRecord(record);
  };
  runInWorkers(missing.size(), limitsOf(request), work,
               [&](size_t index, llvm::Expected<std::string> packed) {
                 // Its units then read the headers themselves.
                 if (llvm::errorToBool(packed.takeError()))
                   return;
                 Record made = unpackRecord(*packed).value_or(Record(2));
                 preludes[keyOf(missing[index])] = {std::move(made[0]), std::move(made[1])};
               });
}

/// One that `prepare` did not foresee is made here, for this worker alone.
const UnitFacts::Precompiled &UnitFacts::precompiled(const std::optional<CompileUnit> &prelude) {
  auto [entry, isNew] = preludes.try_emplace(prelude ? keyOf(*prelude) : "");
  if (isNew && prelude)
    entry->second = precompile(*prelude);
  return entry->second;
}

Record UnitFacts::parse(const CompileUnit &unit, const Preludes &choices) {
  Observations seen(observer);
  sources.takeOwnersAsked();
  Parser parser(request.settings, catalog, sources, collections, histories,
                observeFiles(request.files, seen), stubs);
  const Precompiled &first = precompiled(choices.library ? choices.library : choices.implicit);
  llvm::Expected<Facts> facts = parser.parse(unit, first.bytes);
  if (facts && choices.library && parser.mayHaveClashed())
    facts = parser.parse(unit, precompiled(choices.implicit).bytes);
  if (!facts)
    return {llvm::toString(facts.takeError())};
  Record result = {"", seen.pack(), first.observations, sources.takeOwnersAsked()};
  llvm::append_range(result, codec.encode(std::move(*facts)));
  return result;
}

/// What the prelude saw is most of a result, and the same for many, so it is an entry of its own.
void UnitFacts::keep(const CompileUnit &unit, Record result) {
  std::string key = keyOfObservations(result[SeenByPrelude]);
  std::string seen = std::exchange(result[SeenByPrelude], key);
  if (keptObservations.insert(key).second)
    request.cache->put(key, {seen});
  request.cache->put(keyOf(unit), result);
}

std::optional<Record> UnitFacts::recall(const CompileUnit &unit) {
  std::optional<Record> result = lookUp(unit);
  if (!result)
    return std::nullopt;
  const std::string &key = (*result)[SeenByPrelude];
  if (!confirmedObservations.contains(key)) {
    std::optional<Record> seen = request.cache->get(key);
    if (!seen || !preludeHolds(seen->front()))
      return std::nullopt;
  }
  return unitHolds(*result) ? std::move(result) : std::nullopt;
}

bool UnitFacts::preludeHolds(llvm::StringRef observations) {
  std::string key = keyOfObservations(observations);
  if (!confirmedObservations.contains(key) && !observer.confirms(observations))
    return false;
  confirmedObservations.insert(key);
  return true;
}

bool UnitFacts::unitHolds(const Record &result) {
  return observer.confirms(result[SeenFiles]) && sources.hasOwners(result[SeenOwners]);
}

void UnitFacts::deliver(const CompileUnit &unit, const Record &result, Receiver receive) {
  Facts news;
  std::vector<std::string> files;
  for (const std::string &piece : llvm::drop_begin(result, FirstPiece)) {
    auto [known, isNew] = delivered.try_emplace(digestOf(piece));
    if (isNew) {
      Facts facts = codec.decode(piece);
      llvm::append_range(known->second, llvm::make_first_range(facts.files));
      news.merge(std::move(facts));
    }
    llvm::append_range(files, known->second);
  }
  receive(unit, files, std::move(news));
}

llvm::Error UnitFacts::gather(llvm::ArrayRef<CompileUnit> units, Receiver receive) {
  std::vector<const CompileUnit *> unknown;
  std::vector<Preludes> needs;
  for (const CompileUnit &unit : units) {
    if (llvm::Error error = sources.read(unit.path).takeError())
      return error;
    if (std::optional<Record> kept = recall(unit)) {
      deliver(unit, *kept, receive);
    } else {
      unknown.push_back(&unit);
      needs.push_back(preludesOf(unit, sources));
    }
  }
  prepare(needs);

  // By unit, so that the error does not depend on which worker was first.
  std::map<std::string, std::string> errors;
  auto work = [&](size_t index) {
    Record result = parse(*unknown[index], needs[index]);
    if (request.cache && result[Failure].empty())
      keep(*unknown[index], result);
    return packRecord(result);
  };
  auto done = [&](size_t index, llvm::Expected<std::string> packed) {
    const CompileUnit &unit = *unknown[index];
    if (!packed) {
      receive(unit, unit.path, failedParse(unit, llvm::toString(packed.takeError())));
      return;
    }
    Record result = unpackRecord(*packed).value_or(Record{"a parser's answer was cut short"});
    if (!result[Failure].empty())
      errors[unit.path] = result[Failure];
    else if (!preludeHolds(result[SeenByPrelude]) || !unitHolds(result))
      errors[unit.path] = "'" + unit.path + "' or a header changed while it was read; try again";
    else
      deliver(unit, result, receive);
  };
  runInWorkers(unknown.size(), limitsOf(request), work, done);
  return errors.empty() ? llvm::Error::success() : makeError(errors.begin()->second);
}

} // namespace cu2hip
