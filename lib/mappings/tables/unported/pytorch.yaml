# PyTorch's CUDA layer is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: pytorch
title: PyTorch's CUDA layer
prefixes: [AT_CUDA_, C10_CUDA_]
otherwise: &absent
  why: PyTorch for ROCm has its own names for at::cuda and c10::cuda, which change with its version.
  instead: Build the extension with torch.utils.cpp_extension, which converts it on a PyTorch for ROCm.
gaps:
  absent: *absent

headers:
  ATen/cuda/*: {gap: absent}
  ATen/cudnn/*: {gap: absent}
  ATen/native/cuda/*: {gap: absent}
  c10/cuda/*: {gap: absent}
  THC/*: {gap: absent}

namespaces:
  at::cuda: {gap: absent}
  c10::cuda: {gap: absent}
