# TensorRT is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: tensorrt
title: TensorRT
prefixes: [NV_TENSORRT_]
otherwise: &absent
  why: TensorRT runs on NVIDIA's GPUs only.
  instead: Load the ONNX model with MIGraphX, or with ONNX Runtime's MIGraphX provider.
gaps:
  absent: *absent

headers:
  NvInfer*: {gap: absent}
  NvOnnx*: {gap: absent}
  NvCaffeParser.h: {gap: absent}
  NvUffParser.h: {gap: absent}

namespaces:
  nvinfer1: {gap: absent}
  nvonnxparser: {gap: absent}
