#include "rewriter/rules/warps/trace.h"

#include "rewriter/rules/warps/operations.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip::lanes {
namespace {

using Kind = Node::Kind;

/// Past this many nodes, calls are no longer followed and loops take one turn.
constexpr unsigned budget = 50'000;

/// Whether control never comes out at the end of the statement.
bool jumpsAway(const Node &node) {
  if (node.kind == Kind::Block)
    return !node.children.empty() && jumpsAway(node.children.back());
  return node.kind == Kind::Return || node.kind == Kind::Break || node.kind == Kind::Continue;
}

class Walker {
public:
  Trace run(const Function &function) {
    for (const Variable *parameter : function.parameters) {
      Value value = fresh();
      if (parameter->isPointer)
        value.memory = {.id = value.id,
                        .space = function.isKernel ? Space::Global : Space::Unknown};
      locals[parameter] = {value};
    }
    enter(function);
    return std::move(result);
  }

private:
  struct Local {
    Value value;
    /// The number of guards around its declaration.
    size_t depth = 0;
  };

  /// What `break` leaves.
  struct Breakable {
    size_t depth = 0;
    /// All that decides, in this turn, whether it is left.
    Value exit;
    bool jumpsOut = false;
  };

  struct Frame {
    const Function *function = nullptr;
    size_t depth = 0;
    std::vector<Breakable> breakables;
    std::optional<Value> returned;
  };

  Value fresh() { return {.id = llvm::hash_combine(++serial, 'f')}; }

  Value enter(const Function &function) {
    frames.push_back({.function = &function, .depth = guards.size()});
    walk(function.body);
    Value returned = frames.back().returned.value_or(Value());
    frames.pop_back();
    return returned;
  }

  /// `value`, as it is after a choice by the guards from `depth` on.
  Value underGuards(Value value, size_t depth) const {
    for (const Guard &guard : llvm::drop_begin(guards, std::min(depth, guards.size())))
      value.absorb(guard.condition);
    return value;
  }

  size_t record(Event::Kind kind, const Node &node, const Value &subject, bool isVolatile = false) {
    result.events.push_back({kind, &node, subject, isVolatile, isRepeat, guards, steps});
    return result.events.size() - 1;
  }

  // Memory

  Value addressOf(const Node &node) {
    if (node.kind == Kind::Variable) {
      const Variable &variable = *node.variable;
      llvm::hash_code id = llvm::hash_value(&variable);
      return {.id = id,
              .memory =
                  Memory{id, variable.space, variable.space == Space::Local ? &variable : nullptr}};
    }
    if (node.kind == Kind::Element) {
      Value pointer = walk(node.children[0]);
      if (!pointer.memory)
        pointer.memory = {.id = pointer.id};
      const Node &index = node.children[1];
      return index.kind == Kind::Constant && index.constant == 0 ? pointer
                                                                 : apply("+", pointer, walk(index));
    }
    if (node.kind == Kind::Member) {
      Value address = addressOf(node.children[0]);
      address.id = llvm::hash_combine(address.id, node.name);
      if (address.memory)
        address.memory->id = llvm::hash_value(node.name);
      return address;
    }
    // A temporary, or a reference that a call returned.
    Value value = walk(node);
    value.memory.reset();
    return value;
  }

  Value load(const Node &node, const Value &address, bool polls) {
    if (!address.memory)
      return address;
    const Memory &memory = *address.memory;
    if (memory.local && address.id == llvm::hash_value(memory.local))
      return locals[memory.local].value;
    Value value{.id = llvm::hash_value(versions[memory.id])};
    if (node.isPointer)
      value.memory = {.id = llvm::hash_combine(memory.id, '*')};
    value.absorb(address);
    if (memory.local) {
      value.absorb(locals[memory.local].value);
    } else if (polls || memory.space != Space::Global) {
      size_t event = record(Event::Kind::Read, node, address, node.isVolatile);
      value.polled = polls ? event : value.polled;
    }
    return value;
  }

  void store(const Node &node, const Value &address, Value value) {
    if (!address.memory)
      return;
    const Memory &memory = *address.memory;
    if (!memory.local) {
      ++versions[memory.id];
      record(Event::Kind::Write, node, address, node.isVolatile);
      return;
    }
    Local &local = locals[memory.local];
    if (address.id != llvm::hash_value(memory.local))
      value.absorb(local.value);
    Value chosen = underGuards(value, local.depth);
    // A thread's number stays one as it strides through a loop.
    if (value.counts == local.value.counts)
      chosen.counts = value.counts;
    local.value = chosen;
  }

  Value read(const Node &node) {
    if (node.kind == Kind::Member && node.children[0].kind == Kind::Variable &&
        node.children[0].variable->name == "threadIdx") {
      Value index =
          Value::counting(node.name == "x" ? Counts::ThreadsOfBlock : Counts::WarpsOfBlock);
      index.id = llvm::hash_combine(index.id, node.name);
      return index;
    }
    Value address = addressOf(node);
    return node.isArray ? address : load(node, address, node.isVolatile);
  }

  Value assign(const Node &node) {
    Value value = walk(node.children[1]);
    const Node &target = node.children[0];
    Value address = addressOf(target);
    if (!node.name.empty())
      value = apply(node.name, load(target, address, target.isVolatile), value);
    store(target, address, value);
    return value;
  }

  // Calls

  Value call(const Node &node) {
    std::vector<Value> arguments;
    arguments.reserve(node.children.size());
    for (const Node &child : node.children)
      arguments.push_back(walk(child));
    auto isRunning = [&](const Frame &frame) { return frame.function == node.callee; };
    if (!node.callee)
      return node.kind == Kind::Assembly ? runAssembly(node, arguments) : perform(node, arguments);
    if (serial > budget || llvm::any_of(frames, isRunning))
      return fresh();

    // All methods share one variable for `this`.
    std::vector<Local> outer;
    for (auto [parameter, argument] : llvm::zip(node.callee->parameters, arguments))
      outer.push_back(std::exchange(locals[parameter], {argument, guards.size()}));
    Value returned = enter(*node.callee);
    for (auto [parameter, local] : llvm::zip(node.callee->parameters, outer))
      locals[parameter] = local;
    return returned;
  }

  Value runAssembly(const Node &node, llvm::ArrayRef<Value> operands) {
    size_t outputs = 0;
    while (outputs < operands.size() && node.children[outputs].kind == Kind::Address &&
           operands[outputs].memory.value_or(Memory()).local)
      ++outputs;
    Value value = perform(node, operands.drop_front(outputs));
    for (const Value &output : operands.take_front(outputs))
      store(node, output, value);
    return {};
  }

  Value perform(const Node &node, llvm::ArrayRef<Value> arguments) {
    Operation operation = operationOf(node);
    Value value{.id = llvm::hash_value(node.name)};
    for (const Value &argument : arguments) {
      value.absorb(argument);
      if (argument.memory && argument.memory->local)
        value.absorb(locals[argument.memory->local].value);
    }
    switch (operation) {
    case Operation::Plain:
      // It may change what it is given the address of.
      for (const Value &argument : arguments)
        if (argument.memory && argument.memory->local)
          locals[argument.memory->local].value.id = fresh().id;
      return value;
    case Operation::Changing:
      value.absorb(fresh());
      return value;
    case Operation::ThreadNumber:
      return Value::counting(Counts::ThreadsOfBlock);
    case Operation::LaneNumber:
      return Value::counting(Counts::LanesOfWarp);
    case Operation::WarpNumber:
      return Value::counting(Counts::WarpsOfBlock);
    case Operation::BlockSync:
      record(Event::Kind::BlockSync, node, {});
      return fresh();
    case Operation::Vote:
    case Operation::Broadcast:
    case Operation::Shuffle:
    case Operation::WarpSync:
      return exchange(operation, node, arguments, value);
    default:
      return arguments.empty() ? fresh() : access(operation, node, arguments);
    }
  }

  Value exchange(Operation operation, const Node &node, llvm::ArrayRef<Value> arguments,
                 Value value) {
    bool hasMask = node.name.ends_with("_sync") || node.name == "__syncwarp";
    if (hasMask)
      record(Event::Kind::WarpSync, node, arguments.empty() ? Value::of(-1) : arguments.front());
    else if (operation == Operation::WarpSync)
      record(Event::Kind::WarpSync, node, fresh());
    if (operation == Operation::Shuffle)
      return value;
    // The value comes after the mask or the group.
    size_t data = hasMask || node.isMethodCall ? 1 : 0;
    if (operation == Operation::Broadcast && arguments.size() > data + 1) {
      if (arguments[data].spread <= Spread::Warps)
        return arguments[data];
      if (arguments[data + 1].spread > Spread::Warps)
        return value;
    }
    // Which lanes are active depends on the way here.
    for (const Guard &guard : guards)
      value.id = llvm::hash_combine(value.id, guard.arm);
    value.spread = Spread::Warps;
    return value;
  }

  Value access(Operation operation, const Node &node, llvm::ArrayRef<Value> arguments) {
    Value address = arguments.front();
    // An atomic_ref is a local variable that stands for other memory.
    if (address.memory && address.memory->local && node.isMethodCall)
      address = locals[address.memory->local].value;
    if (!address.memory || address.memory->local)
      address.memory = {.id = address.id};
    const llvm::hash_code memory = address.memory->id;
    Value operand = arguments.size() > 1 ? arguments[1] : Value::of(1);
    if (operation == Operation::CompareAndSwap && node.isMethodCall && operand.memory &&
        operand.memory->local)
      operand = std::exchange(locals[operand.memory->local].value, fresh());

    bool addsNothing = operation == Operation::Accumulate || node.name == "atomicOr";
    if (operation == Operation::Load || (addsNothing && operand.constant == 0))
      return load(node, address, /*polls=*/true);
    if (operation == Operation::Store) {
      store(node, address, operand);
      return {};
    }
    bool triesLock = operation == Operation::Exchange || operation == Operation::CompareAndSwap;
    if (!triesLock || !operand.constant)
      ++versions[memory];
    size_t event = record(triesLock ? Event::Kind::TryLock : Event::Kind::Update, node, address);
    return {.id = triesLock ? llvm::hash_combine(address.id, operand.id) : fresh().id,
            .spread = Spread::Lanes,
            .polled = triesLock ? std::optional(event) : std::nullopt};
  }

  // Control

  void walkBlock(const Node &block) {
    // A statement that jumps away guards all that follow it.
    size_t depth = guards.size();
    for (const Node &statement : block.children) {
      if (statement.kind == Kind::Case && depth > 0) {
        guards.resize(depth);
        ++guards.back().arm;
      }
      steps.push_back({++serial, &block, &statement, frames.back().function});
      walk(statement);
      steps.pop_back();
    }
    guards.resize(depth);
  }

  Value walkUnder(const Guard &guard, const Node &node) {
    size_t depth = guards.size();
    guards.push_back(guard);
    Value value = walk(node);
    guards.resize(depth);
    return value;
  }

  Value walkIf(const Node &node) {
    if (node.children[0].kind == Kind::Constant)
      return walk(node.children[node.children[0].constant != 0 ? 1 : 2]);
    Value value = walk(node.children[0]);
    const Guard taken{++serial, 0, value};
    const Guard skipped{taken.branch, 1, negated(value)};
    value.absorb(walkUnder(taken, node.children[1]));
    value.absorb(walkUnder(skipped, node.children[2]));
    if (jumpsAway(node.children[1]) != jumpsAway(node.children[2]))
      guards.push_back(jumpsAway(node.children[1]) ? skipped : taken);
    return value;
  }

  void walkSwitch(const Node &node) {
    Value condition = walk(node.children[0]);
    condition.ifTrue = Election::Any;
    frames.back().breakables.push_back({});
    walkUnder({++serial, 0, condition}, node.children[1]);
    frames.back().breakables.pop_back();
  }

  Breakable takeTurn(const Node &loop) {
    frames.back().breakables.push_back({.depth = guards.size()});
    walk(loop.children[1]);
    walk(loop.children[2]);
    Value condition = walk(loop.children[0]);
    Breakable turn = frames.back().breakables.back();
    frames.back().breakables.pop_back();
    turn.exit.absorb(condition);
    return turn;
  }

  void walkLoop(const Node &loop) {
    size_t begin = result.events.size();
    Breakable first = takeTurn(loop);
    const Node &condition = loop.children[0];
    if (serial > budget || (condition.kind == Kind::Constant && condition.constant == 0))
      return;
    bool wasRepeat = std::exchange(isRepeat, true);
    Breakable second = takeTurn(loop);
    isRepeat = wasRepeat;
    // Nothing that this thread did in a turn brought it nearer to the end.
    if (!isRepeat && first.exit.id == second.exit.id && first.exit.polled &&
        *first.exit.polled >= begin)
      result.waits.push_back({&loop, begin, result.events.size(), *first.exit.polled,
                              first.exit.spread, first.jumpsOut, guards, steps.size()});
  }

  void leave(Breakable &breakable) {
    breakable.exit = underGuards(breakable.exit, breakable.depth);
    breakable.jumpsOut = true;
  }

  void walkReturn(const Node &node) {
    Value value = node.children.empty() ? Value() : walk(node.children[0]);
    Frame &frame = frames.back();
    value = underGuards(value, frame.depth);
    if (frame.returned)
      value.absorb(*frame.returned);
    frame.returned = value;
    for (Breakable &breakable : frame.breakables)
      leave(breakable);
  }

  Value walkOperator(const Node &node) {
    Value left = walk(node.children[0]);
    if (node.children.size() == 2)
      return apply(node.name, left, walk(node.children[1]));
    return node.name == "!" ? negated(left) : apply(node.name, Value(), left);
  }

  Value walkParts(const Node &node) {
    if (node.children.size() == 1)
      return walk(node.children[0]);
    Value value;
    for (const Node &child : node.children)
      value.absorb(walk(child));
    return value;
  }

  Value walk(const Node &node) {
    ++serial;
    switch (node.kind) {
    case Kind::Constant:
      return Value::of(node.constant);
    case Kind::Variable:
    case Kind::Member:
    case Kind::Element:
      return read(node);
    case Kind::Address:
      return addressOf(node.children[0]);
    case Kind::Operator:
      return walkOperator(node);
    case Kind::Assign:
      return assign(node);
    case Kind::Call:
    case Kind::Assembly:
      return call(node);
    case Kind::If:
      return walkIf(node);
    case Kind::Other:
    case Kind::Case:
      return walkParts(node);
    case Kind::Declare: {
      Value value = walk(node.children[0]);
      locals[node.variable] = {value, guards.size()};
      break;
    }
    case Kind::Block:
      walkBlock(node);
      break;
    case Kind::Switch:
      walkSwitch(node);
      break;
    case Kind::Loop:
      walkLoop(node);
      break;
    case Kind::Break:
      if (!frames.back().breakables.empty())
        leave(frames.back().breakables.back());
      break;
    case Kind::Return:
      walkReturn(node);
      break;
    case Kind::Continue:
      break;
    }
    return {};
  }

  Trace result;
  llvm::DenseMap<const Variable *, Local> locals;
  /// How often this thread has changed each memory.
  std::map<size_t, unsigned> versions;
  std::vector<Frame> frames;
  std::vector<Guard> guards;
  std::vector<Step> steps;
  unsigned serial = 0;
  bool isRepeat = false;
};

} // namespace

Trace trace(const Function &function) { return Walker().run(function); }

} // namespace cu2hip::lanes
