// PyTorch's own operators on the simulated device. They run on the CPU, on copies.
#pragma once

#include "memory.h"

#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/native/CPUFallback.h>
#include <torch/library.h>

namespace cu2hip {

inline const c10::DispatchKeySet deviceKeys(c10::DispatchKey::CUDA);

inline at::Tensor empty(at::IntArrayRef sizes, std::optional<at::ScalarType> type,
                        std::optional<at::Layout>, std::optional<at::Device> device,
                        std::optional<bool>, std::optional<at::MemoryFormat> format) {
  Guard().setDevice(device.value_or(gpu));
  return at::detail::empty_generic(sizes, &deviceMemory, deviceKeys, c10::dtype_or_default(type),
                                   format);
}

inline at::Tensor emptyStrided(at::IntArrayRef sizes, at::IntArrayRef strides,
                               std::optional<at::ScalarType> type, std::optional<at::Layout>,
                               std::optional<at::Device> device, std::optional<bool>) {
  Guard().setDevice(device.value_or(gpu));
  return at::detail::empty_strided_generic(sizes, strides, &deviceMemory, deviceKeys,
                                           c10::dtype_or_default(type));
}

/// A tensor on the CPU with the same layout, so that the bytes between the elements match too.
inline at::Tensor mirrorOf(const at::Tensor &tensor, bool withValues) {
  at::Tensor mirror =
      at::detail::empty_strided_cpu(tensor.sizes(), tensor.strides(), tensor.scalar_type());
  mirror._set_conj(tensor.is_conj());
  mirror._set_neg(tensor.is_neg());
  if (withValues)
    copyBytes(mirror.data_ptr(), tensor.const_data_ptr(), mirror.storage().nbytes());
  return mirror;
}

inline at::Tensor &copy(at::Tensor &to, const at::Tensor &from, bool) {
  if (to.numel() == 0)
    return to;
  at::Tensor source = from.is_cuda() ? mirrorOf(from, true) : from;
  if (!to.is_cuda())
    return to.copy_(source);
  at::Tensor mirror = mirrorOf(to, !to.is_non_overlapping_and_dense());
  mirror.copy_(source);
  copyBytes(to.data_ptr(), mirror.const_data_ptr(), mirror.storage().nbytes());
  return to;
}

inline const at::Tensor &resize(const at::Tensor &tensor, at::IntArrayRef sizes,
                                std::optional<at::MemoryFormat> format) {
  if (tensor.sizes() == sizes && !format)
    return tensor;
  c10::TensorImpl &shape = *tensor.unsafeGetTensorImpl();
  shape.set_sizes_contiguous(sizes);
  shape.empty_tensor_restride(format.value_or(at::MemoryFormat::Contiguous));
  const c10::Storage &storage = tensor.storage();
  size_t size = (tensor.storage_offset() + tensor.numel()) * tensor.itemsize();
  if (tensor.numel() == 0 || size <= storage.nbytes())
    return tensor;
  TORCH_CHECK(storage.resizable(), "Trying to resize storage that is not resizable");
  c10::DataPtr larger = deviceMemory.allocate(size);
  copyBytes(larger.get(), storage.data(), storage.nbytes());
  storage.set_data_ptr_noswap(std::move(larger));
  storage.set_nbytes(size);
  return tensor;
}

inline at::Tensor copyAndResize(const at::Tensor &from, const at::Tensor &to) {
  at::Tensor target = to.resize_(from.sizes());
  return copy(target, from, false);
}

/// The copies would hide this mistake, which a GPU refuses. A number or an index may be anywhere.
inline void requireOneDevice(std::string_view name, c10::ArrayRef<c10::IValue> arguments) {
  if (name.find("index") != std::string_view::npos || name.find("_cpu") != std::string_view::npos)
    return;
  for (const c10::IValue &argument : arguments)
    if (argument.isTensor() && argument.toTensor().defined())
      TORCH_CHECK(argument.toTensor().dim() == 0 || argument.toTensor().is_cuda(),
                  "Expected all tensors to be on the same device, but ", name,
                  " found at least two devices, cuda:0 and cpu!");
}

/// TorchScript's lists of indices are of another type, which PyTorch's fallback passes over.
inline c10::IValue asIndices(const c10::IValue &list) {
  c10::List<std::optional<at::Tensor>> indices;
  for (const c10::IValue &index : list.toListRef())
    indices.push_back(index.toOptional<at::Tensor>());
  return indices;
}

inline void runOnCopies(const c10::OperatorHandle &operation, torch::jit::Stack *stack) {
  const std::vector<c10::Argument> &parameters = operation.schema().arguments();
  c10::IValue *arguments = stack->data() + (stack->size() - parameters.size());
  requireOneDevice(operation.schema().name(), torch::jit::last(*stack, parameters.size()));
  for (size_t i = 0; i < parameters.size(); ++i)
    if (*parameters[i].type() == *c10::ListType::ofOptionalTensors())
      arguments[i] = asIndices(arguments[i]);
  at::native::cpu_fallback(operation, stack);
}

/// The CPU's kernel for a view touches no element, and so serves any device.
inline void makeView(const c10::OperatorHandle &operation, torch::jit::Stack *stack) {
  operation.redispatchBoxed(c10::DispatchKeySet(c10::DispatchKey::CPU), stack);
}

inline bool isView(const c10::FunctionSchema &schema) {
  const c10::AliasInfo *alias =
      schema.returns().empty() ? nullptr : schema.returns()[0].alias_info();
  return (alias && !alias->isWrite()) || schema.name() == "aten::set_" ||
         schema.name() == "aten::is_set_to";
}

// Only PyTorch's own: an extension's operator with no kernel for the GPU must fail, as it would
// there.
TORCH_LIBRARY_IMPL(aten, CUDA, library) {
  c10::SetAllocator(c10::kCUDA, &deviceMemory);
  library.impl("empty.memory_format", empty);
  library.impl("empty_strided", emptyStrided);
  library.impl("copy_", copy);
  library.impl("resize_", resize);
  library.impl("_copy_from_and_resize", copyAndResize);
  // Freeing memory waits for every stream.
  library.impl("record_stream", +[](at::Tensor &, at::Stream) {});
  c10::Dispatcher &dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName &name : dispatcher.getAllOpNames()) {
    std::optional<c10::OperatorHandle> operation = dispatcher.findSchema(name);
    // These would choose among kernels that only a GPU has.
    bool isChooser = name.name == "aten::convolution" || name.name == "aten::convolution_backward";
    if (!operation || name.getNamespace() != "aten" ||
        operation->hasKernelForDispatchKey(c10::DispatchKey::CUDA) ||
        !(isChooser || operation->hasKernelForDispatchKey(c10::DispatchKey::CPU)))
      continue;
    library.impl(c10::toString(name).c_str(),
                 isView(operation->schema())
                     ? torch::CppFunction::makeFromBoxedFunction<makeView>()
                     : torch::CppFunction::makeFromBoxedFunction<runOnCopies>());
  }
}

} // namespace cu2hip
