#include "rewriter/rules/warps/operations.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::lanes {
namespace {

using enum Operation;

Operation ofAssembly(llvm::StringRef text) {
  // The first that is found counts.
  constexpr std::pair<llvm::StringRef, Operation> marks[] = {
      {"laneid", LaneNumber}, {"warpid", WarpNumber},
      {"membar", Plain},      {"bar.warp", WarpSync},
      {"bar.", WarpSync},     {"barrier.", WarpSync},
      {"ld.acquire", Load},   {"ld.relaxed", Load},
      {"ld.volatile", Load},  {"ld.global.acquire", Load},
      {"ld.global.cv", Load}, {"ld.global.cg", Load},
      {"st.release", Store},  {"st.relaxed", Store},
      {"st.volatile", Store}, {".cas.", CompareAndSwap},
      {".exch.", Exchange},   {"atom.", Update},
      {"red.", Update}};
  for (auto [mark, operation] : marks)
    if (text.contains(mark))
      return operation;
  return Changing;
}

/// Cooperative groups, and libcu++'s atomics and barriers.
Operation ofLibrary(const Node &call) {
  llvm::StringRef type = call.className;
  bool isBlock = type == "thread_block" || type.ends_with("grid_group");
  if (call.name == "sync")
    return isBlock ? BlockSync : WarpSync;
  if (!call.isMethodCall)
    return Plain;
  return llvm::StringSwitch<Operation>(call.name)
      .Case("thread_rank", isBlock ? ThreadNumber : LaneNumber)
      .Case("meta_group_rank", WarpNumber)
      .Cases({"any", "all", "ballot"}, Vote)
      .Case("shfl", Broadcast)
      .StartsWith("shfl_", Shuffle)
      .Cases({"wait", "arrive_and_wait", "consumer_wait", "producer_acquire"},
             type.contains("atomic") ? Changing : BlockSync)
      .Case("load", Load)
      .Cases({"store", "clear"}, Store)
      .Cases({"exchange", "test_and_set"}, Exchange)
      .StartsWith("compare_exchange", CompareAndSwap)
      .StartsWith("fetch_", Accumulate)
      .Default(Changing);
}

} // namespace

Operation operationOf(const Node &node) {
  if (node.kind == Node::Kind::Assembly)
    return ofAssembly(node.name);
  return llvm::StringSwitch<Operation>(node.name)
      .StartsWith("clock", Changing)
      .StartsWith("atomicCAS", CompareAndSwap)
      .StartsWith("atomicExch", Exchange)
      .StartsWith("atomicOr", Exchange)
      .StartsWith("atomicAdd", Accumulate)
      .StartsWith("atomic", Update)
      .Cases({"__ldcv", "__ldcg", "__nv_atomic_load_n"}, Load)
      .Cases({"__stwt", "__stcg", "__nv_atomic_store_n"}, Store)
      .Cases({"__syncwarp", "cu2hip_syncwarp", "cu2hip_lockstep"}, WarpSync)
      .StartsWith("__syncthreads", BlockSync)
      .StartsWith("__barrier_sync", BlockSync)
      .Cases({"__shfl", "__shfl_sync"}, Broadcast)
      .StartsWith("__shfl", Shuffle)
      .StartsWith("__match_any", Shuffle)
      .Cases({"__activemask", "__any", "__all", "__ballot", "__any_sync", "__all_sync",
              "__uni_sync", "__ballot_sync", "__match_all_sync"},
             Vote)
      .StartsWith("__reduce_", Vote)
      .Default(ofLibrary(node));
}

} // namespace cu2hip::lanes
