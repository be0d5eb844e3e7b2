#include "rewriter/rules/warps/value.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>

namespace cu2hip::lanes {
namespace {

/// The spread of a value that changes only where `index` passes a multiple of `step`.
Spread spreadOfSteps(const Value &index, int64_t step) {
  if (index.counts == Counts::WarpsOfBlock)
    return step % 2 == 0 ? Spread::None : Spread::Warps;
  if (index.counts != Counts::ThreadsOfBlock || step % warpSize != 0)
    return index.spread;
  return step % widestWave == 0 ? Spread::None : Spread::Warps;
}

Election electionByEquality(const Value &index, const Value &other) {
  if (other.spread > Spread::Warps)
    return Election::Any;
  switch (index.counts) {
  case Counts::ThreadsOfBlock:
    return other.spread == Spread::None ? Election::OneThread : Election::OnePerWarp;
  case Counts::LanesOfWarp:
    return Election::OnePerWarp;
  case Counts::WarpsOfBlock:
    return Election::OneWarp;
  case Counts::Nothing:
    break;
  }
  return Election::Any;
}

/// `index < bound`, or `index <= bound`.
void compare(Value &result, const Value &index, const Value &bound, bool orEqual) {
  if (!bound.constant || !llvm::isInt<32>(*bound.constant)) {
    if (index.counts == Counts::ThreadsOfBlock && bound.spread <= Spread::Warps)
      result.spread = Spread::LanesOrWarps;
    return;
  }
  int64_t limit = *bound.constant + (orEqual ? 1 : 0);
  result.spread = spreadOfSteps(index, limit);
  if (limit == 1)
    result.ifTrue = electionByEquality(index, bound);
  else if (index.counts == Counts::ThreadsOfBlock && limit <= warpSize)
    result.ifTrue = Election::OneWarp;
}

void divide(Value &result, const Value &index, std::optional<int64_t> divisor) {
  if (!divisor) {
    if (index.counts == Counts::ThreadsOfBlock)
      result.spread = Spread::LanesOrWarps;
    return;
  }
  result.spread = spreadOfSteps(index, *divisor);
  if (index.counts == Counts::ThreadsOfBlock && *divisor == warpSize)
    result.counts = Counts::WarpsOfBlock;
}

void takeRemainder(Value &result, const Value &index, int64_t divisor) {
  if (index.counts != Counts::ThreadsOfBlock || divisor % warpSize != 0)
    return;
  // One thread in 64 is as good as one in the block: it has its wave to itself.
  result.counts = divisor == warpSize ? Counts::LanesOfWarp : Counts::ThreadsOfBlock;
}

void applyArithmetic(Value &result, llvm::StringRef operation, const Value &left,
                     const Value &right) {
  std::optional<int64_t> operand =
      right.constant && llvm::isInt<32>(*right.constant) ? right.constant : std::nullopt;
  if (operation == "+" || operation == "-") {
    result.memory = left.memory ? left.memory : right.memory;
    if (left.spread != right.spread)
      result.counts = left.spread > right.spread ? left.counts : right.counts;
  } else if (operation == "/" && right.spread == Spread::None) {
    divide(result, left, operand);
  } else if (operation == ">>" && operand && *operand >= 0 && *operand < warpSize) {
    divide(result, left, int64_t{1} << *operand);
  } else if (operation == "%" && operand) {
    takeRemainder(result, left, *operand);
  } else if (operation == "&" && operand && llvm::isMask_64(*operand)) {
    takeRemainder(result, left, *operand + 1);
  } else if (operation == "&" && right.constant) {
    result.spread = spreadOfSteps(left, *right.constant);
  }
}

/// One to one. The factor is 2^64 over the golden ratio.
uint64_t scramble(uint64_t bits) {
  bits *= 0x9E3779B97F4A7C15;
  return bits ^ (bits >> 32);
}

} // namespace

Value Value::of(int64_t constant) {
  return {.id = llvm::hash_value(constant), .constant = constant};
}

Value Value::counting(Counts counts) {
  Value value{.id = llvm::hash_combine(counts, 0),
              .spread = counts == Counts::WarpsOfBlock ? Spread::Warps : Spread::Lanes,
              .counts = counts};
  value.ifFalse = electionByEquality(value, of(0));
  return value;
}

void Value::absorb(const Value &other) {
  // This is the walk's innermost step, and llvm::hash_combine would take most of its time.
  id = scramble(scramble(id + 1) ^ other.id);
  spread = std::max(spread, other.spread);
  polled = std::max(polled, other.polled);
  counts = Counts::Nothing;
  ifTrue = ifFalse = Election::Any;
  constant = thread = std::nullopt;
}

Value negated(Value value) {
  return {.id = ~static_cast<size_t>(value.id),
          .spread = value.spread,
          .ifTrue = value.ifFalse,
          .ifFalse = value.ifTrue,
          .thread = value.thread,
          .polled = value.polled};
}

Value apply(llvm::StringRef operation, const Value &left, const Value &right) {
  if (operation == ",")
    return right;
  if (operation == "!=")
    return negated(apply("==", left, right));
  if (operation == ">" || operation == ">=")
    return negated(apply(operation == ">" ? "<=" : "<", left, right));
  if (operation == "||")
    return negated(apply("&&", negated(left), negated(right)));
  bool isOrder = operation == "<" || operation == "<=";
  if (isOrder && right.spread > left.spread)
    return negated(apply(operation == "<" ? "<=" : "<", right, left));
  if (llvm::is_contained({"==", "&"}, operation) && right.spread > left.spread)
    return apply(operation, right, left);

  Value result{.id = llvm::hash_value(operation)};
  result.absorb(left);
  result.absorb(right);
  if (operation == "&&") {
    result.ifTrue = std::max(left.ifTrue, right.ifTrue);
    if (result.ifTrue == Election::OneThread)
      result.thread = right.ifTrue == Election::OneThread ? right.thread : left.thread;
    if (std::min(left.ifTrue, right.ifTrue) == Election::OneWarp &&
        result.ifTrue == Election::OnePerWarp)
      result.ifTrue = Election::OneThread;
  } else if (operation == "==") {
    result.ifTrue = electionByEquality(left, right);
    if (result.ifTrue == Election::OneThread)
      result.thread = right.constant;
  } else if (isOrder) {
    compare(result, left, right, operation == "<=");
  } else {
    applyArithmetic(result, operation, left, right);
    result.ifFalse = electionByEquality(result, Value::of(0));
  }
  return result;
}

} // namespace cu2hip::lanes
