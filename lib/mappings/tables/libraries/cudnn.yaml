# cuDNN 9's classic interface. cu2hip/dnn.h supplies it under its own names, over MIOpen.
format: 1
library: cudnn
title: cuDNN
uses: [runtime]
since: "6.0"
returns: cudnnStatus_t
prefixes: [cudnn, CUDNN_]
otherwise: &other
  why: cu2hip/dnn.h does not have it.
  instead: Rewrite this part against miopen/miopen.h.

gaps:
  other: *other
  graph:
    why: cu2hip has no table for cuDNN's graph API.
    instead: Use MIOpen's fusion plans, or Composable Kernel for attention.
  recurrent:
    why: MIOpen lays out the weights and sequences of recurrent networks differently.
    instead: Start from miopenSetRNNDescriptor and miopenGetRNNLayerParam.

headers:
  cudnn.h: cu2hip/dnn.h
  cudnn_adv.h: cu2hip/dnn.h
  cudnn_adv_infer.h: cu2hip/dnn.h
  cudnn_adv_train.h: cu2hip/dnn.h
  cudnn_cnn.h: cu2hip/dnn.h
  cudnn_cnn_infer.h: cu2hip/dnn.h
  cudnn_cnn_train.h: cu2hip/dnn.h
  cudnn_graph.h: cu2hip/dnn.h
  cudnn_ops.h: cu2hip/dnn.h
  cudnn_ops_infer.h: cu2hip/dnn.h
  cudnn_ops_train.h: cu2hip/dnn.h
  cudnn_version.h: cu2hip/dnn.h
  cudnn_backend.h: {gap: graph}
  cudnn_frontend*: {gap: graph}

functions:
  cudnnActivationBackward: cudnnActivationBackward
  cudnnActivationForward: cudnnActivationForward
  cudnnAddTensor: cudnnAddTensor
  cudnnAdvVersionCheck: {gap: other}
  cudnnBackendCreateDescriptor: {gap: graph}
  cudnnBackendDestroyDescriptor: {gap: graph}
  cudnnBackendExecute: {gap: graph}
  cudnnBackendFinalize: {gap: graph}
  cudnnBackendGetAttribute: {gap: graph}
  cudnnBackendInitialize: {gap: graph}
  cudnnBackendPopulateCudaGraph: {gap: graph}
  cudnnBackendSetAttribute: {gap: graph}
  cudnnBackendUpdateCudaGraph: {gap: graph}
  cudnnBatchNormalizationBackward: cudnnBatchNormalizationBackward
  cudnnBatchNormalizationBackwardEx: {gap: other}
  cudnnBatchNormalizationForwardInference: cudnnBatchNormalizationForwardInference
  cudnnBatchNormalizationForwardTraining: cudnnBatchNormalizationForwardTraining
  cudnnBatchNormalizationForwardTrainingEx: {gap: other}
  cudnnBuildRNNDynamic: {gap: recurrent}
  cudnnCTCLoss: {gap: other}
  cudnnCTCLoss_v8: {gap: other}
  cudnnCnnVersionCheck: {gap: other}
  cudnnConvolutionBackwardBias: cudnnConvolutionBackwardBias
  cudnnConvolutionBackwardData: cudnnConvolutionBackwardData
  cudnnConvolutionBackwardFilter: cudnnConvolutionBackwardFilter
  cudnnConvolutionBiasActivationForward: cudnnConvolutionBiasActivationForward
  cudnnConvolutionForward: cudnnConvolutionForward
  cudnnCreate: cudnnCreate
  cudnnCreateActivationDescriptor: cudnnCreateActivationDescriptor
  cudnnCreateAttnDescriptor: {gap: graph}
  cudnnCreateCTCLossDescriptor: {gap: other}
  cudnnCreateConvolutionDescriptor: cudnnCreateConvolutionDescriptor
  cudnnCreateDropoutDescriptor: cudnnCreateDropoutDescriptor
  cudnnCreateFilterDescriptor: cudnnCreateFilterDescriptor
  cudnnCreateFusedOpsConstParamPack: {gap: graph}
  cudnnCreateFusedOpsPlan: {gap: graph}
  cudnnCreateFusedOpsVariantParamPack: {gap: graph}
  cudnnCreateLRNDescriptor: cudnnCreateLRNDescriptor
  cudnnCreateOpTensorDescriptor: cudnnCreateOpTensorDescriptor
  cudnnCreatePoolingDescriptor: cudnnCreatePoolingDescriptor
  cudnnCreateRNNDataDescriptor: {gap: recurrent}
  cudnnCreateRNNDescriptor: {gap: recurrent}
  cudnnCreateReduceTensorDescriptor: cudnnCreateReduceTensorDescriptor
  cudnnCreateSeqDataDescriptor: {gap: recurrent}
  cudnnCreateSpatialTransformerDescriptor: {gap: other}
  cudnnCreateTensorDescriptor: cudnnCreateTensorDescriptor
  cudnnCreateTensorTransformDescriptor: {gap: other}
  cudnnDeriveBNTensorDescriptor: cudnnDeriveBNTensorDescriptor
  cudnnDeriveNormTensorDescriptor: {gap: other}
  cudnnDestroy: cudnnDestroy
  cudnnDestroyActivationDescriptor: cudnnDestroyActivationDescriptor
  cudnnDestroyAttnDescriptor: {gap: graph}
  cudnnDestroyCTCLossDescriptor: {gap: other}
  cudnnDestroyConvolutionDescriptor: cudnnDestroyConvolutionDescriptor
  cudnnDestroyDropoutDescriptor: cudnnDestroyDropoutDescriptor
  cudnnDestroyFilterDescriptor: cudnnDestroyFilterDescriptor
  cudnnDestroyFusedOpsConstParamPack: {gap: graph}
  cudnnDestroyFusedOpsPlan: {gap: graph}
  cudnnDestroyFusedOpsVariantParamPack: {gap: graph}
  cudnnDestroyLRNDescriptor: cudnnDestroyLRNDescriptor
  cudnnDestroyOpTensorDescriptor: cudnnDestroyOpTensorDescriptor
  cudnnDestroyPoolingDescriptor: cudnnDestroyPoolingDescriptor
  cudnnDestroyRNNDataDescriptor: {gap: recurrent}
  cudnnDestroyRNNDescriptor: {gap: recurrent}
  cudnnDestroyReduceTensorDescriptor: cudnnDestroyReduceTensorDescriptor
  cudnnDestroySeqDataDescriptor: {gap: recurrent}
  cudnnDestroySpatialTransformerDescriptor: {gap: other}
  cudnnDestroyTensorDescriptor: cudnnDestroyTensorDescriptor
  cudnnDestroyTensorTransformDescriptor: {gap: other}
  cudnnDivisiveNormalizationBackward: {gap: other}
  cudnnDivisiveNormalizationForward: {gap: other}
  cudnnDropoutBackward: cudnnDropoutBackward
  cudnnDropoutForward: cudnnDropoutForward
  cudnnDropoutGetReserveSpaceSize: cudnnDropoutGetReserveSpaceSize
  cudnnDropoutGetStatesSize: cudnnDropoutGetStatesSize
  cudnnFindConvolutionBackwardDataAlgorithm: cudnnFindConvolutionBackwardDataAlgorithm
  cudnnFindConvolutionBackwardDataAlgorithmEx: cudnnFindConvolutionBackwardDataAlgorithmEx
  cudnnFindConvolutionBackwardFilterAlgorithm: cudnnFindConvolutionBackwardFilterAlgorithm
  cudnnFindConvolutionBackwardFilterAlgorithmEx: cudnnFindConvolutionBackwardFilterAlgorithmEx
  cudnnFindConvolutionForwardAlgorithm: cudnnFindConvolutionForwardAlgorithm
  cudnnFindConvolutionForwardAlgorithmEx: cudnnFindConvolutionForwardAlgorithmEx
  cudnnFusedOpsExecute: {gap: graph}
  cudnnGetActivationDescriptor: cudnnGetActivationDescriptor
  cudnnGetActivationDescriptorSwishBeta: {gap: other}
  cudnnGetAttnDescriptor: {gap: graph}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize: {gap: other}
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: {gap: other}
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize: {gap: other}
  cudnnGetCTCLossDescriptor: {gap: other}
  cudnnGetCTCLossDescriptorEx: {gap: other}
  cudnnGetCTCLossDescriptor_v8: {gap: other}
  cudnnGetCTCLossDescriptor_v9: {gap: other}
  cudnnGetCTCLossWorkspaceSize: {gap: other}
  cudnnGetCTCLossWorkspaceSize_v8: {gap: other}
  cudnnGetCallback: {gap: other}
  cudnnGetConvolution2dDescriptor: {gap: other}
  cudnnGetConvolution2dForwardOutputDim: cudnnGetConvolution2dForwardOutputDim
  cudnnGetConvolutionBackwardDataAlgorithm: cudnnGetConvolutionBackwardDataAlgorithm
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: cudnnGetConvolutionBackwardDataAlgorithmMaxCount
  cudnnGetConvolutionBackwardDataAlgorithm_v7: cudnnGetConvolutionBackwardDataAlgorithm_v7
  cudnnGetConvolutionBackwardDataWorkspaceSize: cudnnGetConvolutionBackwardDataWorkspaceSize
  cudnnGetConvolutionBackwardFilterAlgorithm: cudnnGetConvolutionBackwardFilterAlgorithm
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: cudnnGetConvolutionBackwardFilterAlgorithmMaxCount
  cudnnGetConvolutionBackwardFilterAlgorithm_v7: cudnnGetConvolutionBackwardFilterAlgorithm_v7
  cudnnGetConvolutionBackwardFilterWorkspaceSize: cudnnGetConvolutionBackwardFilterWorkspaceSize
  cudnnGetConvolutionForwardAlgorithm: cudnnGetConvolutionForwardAlgorithm
  cudnnGetConvolutionForwardAlgorithmMaxCount: cudnnGetConvolutionForwardAlgorithmMaxCount
  cudnnGetConvolutionForwardAlgorithm_v7: cudnnGetConvolutionForwardAlgorithm_v7
  cudnnGetConvolutionForwardWorkspaceSize: cudnnGetConvolutionForwardWorkspaceSize
  cudnnGetConvolutionGroupCount: cudnnGetConvolutionGroupCount
  cudnnGetConvolutionMathType: cudnnGetConvolutionMathType
  cudnnGetConvolutionNdDescriptor: cudnnGetConvolutionNdDescriptor
  cudnnGetConvolutionNdForwardOutputDim: cudnnGetConvolutionNdForwardOutputDim
  cudnnGetConvolutionReorderType: {gap: other}
  cudnnGetCudartVersion: {hip: cudnnGetCudartVersion, returns: size_t}
  cudnnGetDropoutDescriptor: cudnnGetDropoutDescriptor
  cudnnGetErrorString: {hip: cudnnGetErrorString, returns: const char *}
  cudnnGetFilter4dDescriptor: cudnnGetFilter4dDescriptor
  cudnnGetFilterNdDescriptor: cudnnGetFilterNdDescriptor
  cudnnGetFilterSizeInBytes: cudnnGetFilterSizeInBytes
  cudnnGetFoldedConvBackwardDataDescriptors: {gap: other}
  cudnnGetFusedOpsConstParamPackAttribute: {gap: graph}
  cudnnGetFusedOpsVariantParamPackAttribute: {gap: graph}
  cudnnGetLRNDescriptor: {gap: other}
  cudnnGetLastErrorString: {gap: other}
  cudnnGetMaxDeviceVersion: {gap: other}
  cudnnGetMultiHeadAttnBuffers: {gap: graph}
  cudnnGetMultiHeadAttnWeights: {gap: graph}
  cudnnGetNormalizationBackwardWorkspaceSize: {gap: other}
  cudnnGetNormalizationForwardTrainingWorkspaceSize: {gap: other}
  cudnnGetNormalizationTrainingReserveSpaceSize: {gap: other}
  cudnnGetOpTensorDescriptor: {gap: other}
  cudnnGetPooling2dDescriptor: {gap: other}
  cudnnGetPooling2dForwardOutputDim: cudnnGetPooling2dForwardOutputDim
  cudnnGetPoolingNdDescriptor: cudnnGetPoolingNdDescriptor
  cudnnGetPoolingNdForwardOutputDim: cudnnGetPoolingNdForwardOutputDim
  cudnnGetProperty: {gap: other}
  cudnnGetRNNDataDescriptor: {gap: recurrent}
  cudnnGetRNNDescriptor_v8: {gap: recurrent}
  cudnnGetRNNTempSpaceSizes: {gap: recurrent}
  cudnnGetRNNWeightParams: {gap: recurrent}
  cudnnGetRNNWeightSpaceSize: {gap: recurrent}
  cudnnGetReduceTensorDescriptor: cudnnGetReduceTensorDescriptor
  cudnnGetReductionIndicesSize: cudnnGetReductionIndicesSize
  cudnnGetReductionWorkspaceSize: cudnnGetReductionWorkspaceSize
  cudnnGetSeqDataDescriptor: {gap: recurrent}
  cudnnGetStream: cudnnGetStream
  cudnnGetTensor4dDescriptor: cudnnGetTensor4dDescriptor
  cudnnGetTensorNdDescriptor: cudnnGetTensorNdDescriptor
  cudnnGetTensorSizeInBytes: cudnnGetTensorSizeInBytes
  cudnnGetTensorTransformDescriptor: {gap: other}
  cudnnGetVersion: {hip: cudnnGetVersion, returns: size_t}
  cudnnGraphVersionCheck: {gap: other}
  cudnnIm2Col: {gap: other}
  cudnnInitTransformDest: {gap: other}
  cudnnLRNCrossChannelBackward: cudnnLRNCrossChannelBackward
  cudnnLRNCrossChannelForward: cudnnLRNCrossChannelForward
  cudnnMakeFusedOpsPlan: {gap: graph}
  cudnnMultiHeadAttnBackwardData: {gap: graph}
  cudnnMultiHeadAttnBackwardWeights: {gap: graph}
  cudnnMultiHeadAttnForward: {gap: graph}
  cudnnNormalizationBackward: {gap: other}
  cudnnNormalizationForwardInference: {gap: other}
  cudnnNormalizationForwardTraining: {gap: other}
  cudnnOpTensor: cudnnOpTensor
  cudnnOpsVersionCheck: {gap: other}
  cudnnPoolingBackward: cudnnPoolingBackward
  cudnnPoolingForward: cudnnPoolingForward
  cudnnQueryRuntimeError: cudnnQueryRuntimeError
  cudnnRNNBackwardData_v8: {gap: recurrent}
  cudnnRNNBackwardWeights_v8: {gap: recurrent}
  cudnnRNNForward: {gap: recurrent}
  cudnnRNNGetClip_v8: {gap: recurrent}
  cudnnRNNGetClip_v9: {gap: recurrent}
  cudnnRNNSetClip_v8: {gap: recurrent}
  cudnnRNNSetClip_v9: {gap: recurrent}
  cudnnReduceTensor: cudnnReduceTensor
  cudnnReorderFilterAndBias: {gap: other}
  cudnnRestoreDropoutDescriptor: {gap: other}
  cudnnScaleTensor: cudnnScaleTensor
  cudnnSetActivationDescriptor: cudnnSetActivationDescriptor
  cudnnSetActivationDescriptorSwishBeta: {gap: other}
  cudnnSetAttnDescriptor: {gap: graph}
  cudnnSetCTCLossDescriptor: {gap: other}
  cudnnSetCTCLossDescriptorEx: {gap: other}
  cudnnSetCTCLossDescriptor_v8: {gap: other}
  cudnnSetCTCLossDescriptor_v9: {gap: other}
  cudnnSetCallback: {gap: other}
  cudnnSetConvolution2dDescriptor: cudnnSetConvolution2dDescriptor
  cudnnSetConvolutionGroupCount: cudnnSetConvolutionGroupCount
  cudnnSetConvolutionMathType: cudnnSetConvolutionMathType
  cudnnSetConvolutionNdDescriptor: cudnnSetConvolutionNdDescriptor
  cudnnSetConvolutionReorderType: {gap: other}
  cudnnSetDropoutDescriptor: {hip: cudnnSetDropoutDescriptor, note: A seed gives other masks than under cuDNN.}
  cudnnSetFilter4dDescriptor: cudnnSetFilter4dDescriptor
  cudnnSetFilterNdDescriptor: cudnnSetFilterNdDescriptor
  cudnnSetFusedOpsConstParamPackAttribute: {gap: graph}
  cudnnSetFusedOpsVariantParamPackAttribute: {gap: graph}
  cudnnSetLRNDescriptor: cudnnSetLRNDescriptor
  cudnnSetOpTensorDescriptor: cudnnSetOpTensorDescriptor
  cudnnSetPooling2dDescriptor: cudnnSetPooling2dDescriptor
  cudnnSetPoolingNdDescriptor: cudnnSetPoolingNdDescriptor
  cudnnSetRNNDataDescriptor: {gap: recurrent}
  cudnnSetRNNDescriptor_v8: {gap: recurrent}
  cudnnSetReduceTensorDescriptor: cudnnSetReduceTensorDescriptor
  cudnnSetSeqDataDescriptor: {gap: recurrent}
  cudnnSetSpatialTransformerNdDescriptor: {gap: other}
  cudnnSetStream: cudnnSetStream
  cudnnSetTensor: cudnnSetTensor
  cudnnSetTensor4dDescriptor: cudnnSetTensor4dDescriptor
  cudnnSetTensor4dDescriptorEx: cudnnSetTensor4dDescriptorEx
  cudnnSetTensorNdDescriptor: cudnnSetTensorNdDescriptor
  cudnnSetTensorNdDescriptorEx: cudnnSetTensorNdDescriptorEx
  cudnnSetTensorTransformDescriptor: {gap: other}
  cudnnSoftmaxBackward: cudnnSoftmaxBackward
  cudnnSoftmaxForward: cudnnSoftmaxForward
  cudnnSpatialTfGridGeneratorBackward: {gap: other}
  cudnnSpatialTfGridGeneratorForward: {gap: other}
  cudnnSpatialTfSamplerBackward: {gap: other}
  cudnnSpatialTfSamplerForward: {gap: other}
  cudnnTransformFilter: {gap: other}
  cudnnTransformTensor: cudnnTransformTensor
  cudnnTransformTensorEx: {gap: other}

types:
  cudnnActivationDescriptor_t: {hip: cudnnActivationDescriptor_t, is: struct cudnnActivationStruct *}
  cudnnAttnDescriptor_t: {gap: graph, is: int}
  cudnnBackendAttributeName_t: {gap: graph, is: int}
  cudnnBackendAttributeType_t: {gap: graph, is: int}
  cudnnBackendBehaviorNote_t: {gap: graph, is: int}
  cudnnBackendDescriptorType_t: {gap: graph, is: int}
  cudnnBackendDescriptor_t: {gap: graph, is: int}
  cudnnBackendHeurMode_t: {gap: graph, is: int}
  cudnnBackendKnobType_t: {gap: graph, is: int}
  cudnnBackendLayoutType_t: {gap: graph, is: int}
  cudnnBackendNormFwdPhase_t: {gap: graph, is: int}
  cudnnBackendNormMode_t: {gap: graph, is: int}
  cudnnBackendNumericalNote_t: {gap: graph, is: int}
  cudnnBackendTensorReordering_t: {gap: graph, is: int}
  cudnnBatchNormOps_t: {gap: other, is: int}
  cudnnBnFinalizeStatsMode_t: {gap: other, is: int}
  cudnnCTCGradMode_t: {gap: other, is: int}
  cudnnCTCLossAlgo_t: {gap: other, is: int}
  cudnnCTCLossDescriptor_t: {gap: other, is: int}
  cudnnCallback_t: {gap: other, is: int}
  cudnnConvolutionDescriptor_t: {hip: cudnnConvolutionDescriptor_t, is: struct cudnnConvolutionStruct *}
  cudnnDebug_t: {gap: other, is: int}
  cudnnDirectionMode_t: {gap: other, is: int}
  cudnnDivNormMode_t: {gap: other, is: int}
  cudnnDropoutDescriptor_t: {hip: cudnnDropoutDescriptor_t, is: struct cudnnDropoutStruct *}
  cudnnFilterDescriptor_t: {hip: cudnnFilterDescriptor_t, is: struct cudnnFilterStruct *}
  cudnnFoldingDirection_t: {gap: other, is: int}
  cudnnForwardMode_t: {gap: other, is: int}
  cudnnFraction_t: {gap: other, is: int}
  cudnnFusedOpsConstParamLabel_t: {gap: graph, is: int}
  cudnnFusedOpsConstParamPack_t: {gap: graph, is: int}
  cudnnFusedOpsPlan_t: {gap: graph, is: int}
  cudnnFusedOpsPointerPlaceHolder_t: {gap: graph, is: int}
  cudnnFusedOpsVariantParamLabel_t: {gap: graph, is: int}
  cudnnFusedOpsVariantParamPack_t: {gap: graph, is: int}
  cudnnFusedOps_t: {gap: graph, is: int}
  cudnnGenStatsMode_t: {gap: other, is: int}
  cudnnHandle_t: {hip: cudnnHandle_t, is: struct cudnnContext *}
  cudnnLRNDescriptor_t: {hip: cudnnLRNDescriptor_t, is: struct cudnnLRNStruct *}
  cudnnLossNormalizationMode_t: {gap: other, is: int}
  cudnnMoeGroupedMatmulMode_t: {gap: other, is: int}
  cudnnMultiHeadAttnWeightKind_t: {gap: graph, is: int}
  cudnnNormAlgo_t: {gap: other, is: int}
  cudnnNormMode_t: {gap: other, is: int}
  cudnnNormOps_t: {gap: other, is: int}
  cudnnOpTensorDescriptor_t: {hip: cudnnOpTensorDescriptor_t, is: struct cudnnOpTensorStruct *}
  cudnnPaddingMode_t: {gap: other, is: int}
  cudnnPointwiseMode_t: {gap: other, is: int}
  cudnnPoolingDescriptor_t: {hip: cudnnPoolingDescriptor_t, is: struct cudnnPoolingStruct *}
  cudnnRNNAlgo_t: {gap: recurrent, is: int}
  cudnnRNNBiasMode_t: {gap: recurrent, is: int}
  cudnnRNNClipMode_t: {gap: recurrent, is: int}
  cudnnRNNDataDescriptor_t: {gap: recurrent, is: int}
  cudnnRNNDataLayout_t: {gap: recurrent, is: int}
  cudnnRNNDescriptor_t: {gap: recurrent, is: int}
  cudnnRNNInputMode_t: {gap: recurrent, is: int}
  cudnnRNNMode_t: {gap: recurrent, is: int}
  cudnnReduceTensorDescriptor_t: {hip: cudnnReduceTensorDescriptor_t, is: struct cudnnReduceTensorStruct *}
  cudnnReorderType_t: {gap: other, is: int}
  cudnnResampleMode_t: {gap: other, is: int}
  cudnnRngDistribution_t: {gap: other, is: int}
  cudnnRuntimeTag_t: {hip: cudnnRuntimeTag_t, is: struct cudnnRuntimeTagOpaque}
  cudnnSamplerType_t: {gap: other, is: int}
  cudnnSeqDataAxis_t: {gap: recurrent, is: int}
  cudnnSeqDataDescriptor_t: {gap: recurrent, is: int}
  cudnnSeverity_t: {gap: other, is: int}
  cudnnSignalMode_t: {gap: other, is: int}
  cudnnSpatialTransformerDescriptor_t: {gap: other, is: int}
  cudnnTensorDescriptor_t: {hip: cudnnTensorDescriptor_t, is: struct cudnnTensorStruct *}
  cudnnTensorTransformDescriptor_t: {gap: other, is: int}
  cudnnWgradMode_t: {gap: other, is: int}

structs:
  cudnnConvolutionFwdAlgoPerf_t:
    hip: cudnnConvolutionFwdAlgoPerf_t
    fields:
      algo: cudnnConvolutionFwdAlgo_t
      status: cudnnStatus_t
      time: float
      memory: size_t
      determinism: cudnnDeterminism_t
      mathType: cudnnMathType_t
      reserved: int[3]
  cudnnConvolutionBwdDataAlgoPerf_t:
    hip: cudnnConvolutionBwdDataAlgoPerf_t
    fields:
      algo: cudnnConvolutionBwdDataAlgo_t
      status: cudnnStatus_t
      time: float
      memory: size_t
      determinism: cudnnDeterminism_t
      mathType: cudnnMathType_t
      reserved: int[3]
  cudnnConvolutionBwdFilterAlgoPerf_t:
    hip: cudnnConvolutionBwdFilterAlgoPerf_t
    fields:
      algo: cudnnConvolutionBwdFilterAlgo_t
      status: cudnnStatus_t
      time: float
      memory: size_t
      determinism: cudnnDeterminism_t
      mathType: cudnnMathType_t
      reserved: int[3]

enums:
  cudnnStatus_t:
    hip: cudnnStatus_t
    values:
      CUDNN_STATUS_SUCCESS: CUDNN_STATUS_SUCCESS
      CUDNN_STATUS_NOT_INITIALIZED: CUDNN_STATUS_NOT_INITIALIZED
      CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: CUDNN_STATUS_VERSION_MISMATCH
      CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH
      CUDNN_STATUS_DEPRECATED: CUDNN_STATUS_DEPRECATED
      CUDNN_STATUS_LICENSE_ERROR: CUDNN_STATUS_LICENSE_ERROR
      CUDNN_STATUS_RUNTIME_IN_PROGRESS: CUDNN_STATUS_RUNTIME_IN_PROGRESS
      CUDNN_STATUS_RUNTIME_FP_OVERFLOW: CUDNN_STATUS_RUNTIME_FP_OVERFLOW
      CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
      CUDNN_STATUS_BAD_PARAM: CUDNN_STATUS_BAD_PARAM
      CUDNN_STATUS_BAD_PARAM_NULL_POINTER: CUDNN_STATUS_BAD_PARAM_NULL_POINTER
      CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
      CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED
      CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND
      CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT
      CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH
      CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH
      CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES
      CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE
      CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH
      CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE
      CUDNN_STATUS_NOT_SUPPORTED: CUDNN_STATUS_NOT_SUPPORTED
      CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN
      CUDNN_STATUS_NOT_SUPPORTED_SHAPE: CUDNN_STATUS_NOT_SUPPORTED_SHAPE
      CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE
      CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: CUDNN_STATUS_NOT_SUPPORTED_LAYOUT
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART
      CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: CUDNN_STATUS_ARCH_MISMATCH
      CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING
      CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE
      CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT
      CUDNN_STATUS_NOT_SUPPORTED_PADDING: CUDNN_STATUS_NOT_SUPPORTED_PADDING
      CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM
      CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
      CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE
      CUDNN_STATUS_INTERNAL_ERROR: CUDNN_STATUS_INTERNAL_ERROR
      CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED
      CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE
      CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: CUDNN_STATUS_ALLOC_FAILED
      CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
      CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM
      CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: CUDNN_STATUS_MAPPING_ERROR
      CUDNN_STATUS_EXECUTION_FAILED: CUDNN_STATUS_EXECUTION_FAILED
      CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
      CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: CUDNN_STATUS_EXECUTION_FAILED_CUBLAS
      CUDNN_STATUS_EXECUTION_FAILED_CUDART: CUDNN_STATUS_EXECUTION_FAILED_CUDART
      CUDNN_STATUS_EXECUTION_FAILED_CURAND: CUDNN_STATUS_EXECUTION_FAILED_CURAND
      CUDNN_STATUS_ALLOC_FAILED: CUDNN_STATUS_ALLOC_FAILED
      CUDNN_STATUS_INVALID_VALUE: CUDNN_STATUS_INVALID_VALUE
      CUDNN_STATUS_ARCH_MISMATCH: CUDNN_STATUS_ARCH_MISMATCH
      CUDNN_STATUS_MAPPING_ERROR: CUDNN_STATUS_MAPPING_ERROR
      CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING
      CUDNN_STATUS_VERSION_MISMATCH: CUDNN_STATUS_VERSION_MISMATCH
  cudnnDataType_t:
    hip: cudnnDataType_t
    values:
      CUDNN_DATA_FLOAT: CUDNN_DATA_FLOAT
      CUDNN_DATA_DOUBLE: CUDNN_DATA_DOUBLE
      CUDNN_DATA_HALF: CUDNN_DATA_HALF
      CUDNN_DATA_INT8: CUDNN_DATA_INT8
      CUDNN_DATA_INT32: CUDNN_DATA_INT32
      CUDNN_DATA_INT8x4: CUDNN_DATA_INT8x4
      CUDNN_DATA_UINT8: CUDNN_DATA_UINT8
      CUDNN_DATA_UINT8x4: CUDNN_DATA_UINT8x4
      CUDNN_DATA_INT8x32: CUDNN_DATA_INT8x32
      CUDNN_DATA_BFLOAT16: CUDNN_DATA_BFLOAT16
      CUDNN_DATA_INT64: CUDNN_DATA_INT64
      CUDNN_DATA_BOOLEAN: CUDNN_DATA_BOOLEAN
      CUDNN_DATA_FP8_E4M3: CUDNN_DATA_FP8_E4M3
      CUDNN_DATA_FP8_E5M2: CUDNN_DATA_FP8_E5M2
      CUDNN_DATA_FAST_FLOAT_FOR_FP8: CUDNN_DATA_FAST_FLOAT_FOR_FP8
  cudnnTensorFormat_t:
    hip: cudnnTensorFormat_t
    values:
      CUDNN_TENSOR_NCHW: CUDNN_TENSOR_NCHW
      CUDNN_TENSOR_NHWC: CUDNN_TENSOR_NHWC
      CUDNN_TENSOR_NCHW_VECT_C: CUDNN_TENSOR_NCHW_VECT_C
  cudnnMathType_t:
    hip: cudnnMathType_t
    values:
      CUDNN_DEFAULT_MATH: CUDNN_DEFAULT_MATH
      CUDNN_TENSOR_OP_MATH: CUDNN_TENSOR_OP_MATH
      CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION
      CUDNN_FMA_MATH: CUDNN_FMA_MATH
  cudnnNanPropagation_t:
    hip: cudnnNanPropagation_t
    values:
      CUDNN_NOT_PROPAGATE_NAN: CUDNN_NOT_PROPAGATE_NAN
      CUDNN_PROPAGATE_NAN: CUDNN_PROPAGATE_NAN
  cudnnDeterminism_t:
    hip: cudnnDeterminism_t
    values:
      CUDNN_NON_DETERMINISTIC: CUDNN_NON_DETERMINISTIC
      CUDNN_DETERMINISTIC: CUDNN_DETERMINISTIC
  cudnnErrQueryMode_t:
    hip: cudnnErrQueryMode_t
    values:
      CUDNN_ERRQUERY_RAWCODE: CUDNN_ERRQUERY_RAWCODE
      CUDNN_ERRQUERY_NONBLOCKING: CUDNN_ERRQUERY_NONBLOCKING
      CUDNN_ERRQUERY_BLOCKING: CUDNN_ERRQUERY_BLOCKING
  cudnnOpTensorOp_t:
    hip: cudnnOpTensorOp_t
    values:
      CUDNN_OP_TENSOR_ADD: CUDNN_OP_TENSOR_ADD
      CUDNN_OP_TENSOR_MUL: CUDNN_OP_TENSOR_MUL
      CUDNN_OP_TENSOR_MIN: CUDNN_OP_TENSOR_MIN
      CUDNN_OP_TENSOR_MAX: CUDNN_OP_TENSOR_MAX
      CUDNN_OP_TENSOR_SQRT: CUDNN_OP_TENSOR_SQRT
      CUDNN_OP_TENSOR_NOT: CUDNN_OP_TENSOR_NOT
  cudnnReduceTensorOp_t:
    hip: cudnnReduceTensorOp_t
    values:
      CUDNN_REDUCE_TENSOR_ADD: CUDNN_REDUCE_TENSOR_ADD
      CUDNN_REDUCE_TENSOR_MUL: CUDNN_REDUCE_TENSOR_MUL
      CUDNN_REDUCE_TENSOR_MIN: CUDNN_REDUCE_TENSOR_MIN
      CUDNN_REDUCE_TENSOR_MAX: CUDNN_REDUCE_TENSOR_MAX
      CUDNN_REDUCE_TENSOR_AMAX: CUDNN_REDUCE_TENSOR_AMAX
      CUDNN_REDUCE_TENSOR_AVG: CUDNN_REDUCE_TENSOR_AVG
      CUDNN_REDUCE_TENSOR_NORM1: CUDNN_REDUCE_TENSOR_NORM1
      CUDNN_REDUCE_TENSOR_NORM2: CUDNN_REDUCE_TENSOR_NORM2
      CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS
  cudnnReduceTensorIndices_t:
    hip: cudnnReduceTensorIndices_t
    values:
      CUDNN_REDUCE_TENSOR_NO_INDICES: CUDNN_REDUCE_TENSOR_NO_INDICES
      CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: CUDNN_REDUCE_TENSOR_FLATTENED_INDICES
  cudnnIndicesType_t:
    hip: cudnnIndicesType_t
    values:
      CUDNN_32BIT_INDICES: CUDNN_32BIT_INDICES
      CUDNN_64BIT_INDICES: CUDNN_64BIT_INDICES
      CUDNN_16BIT_INDICES: CUDNN_16BIT_INDICES
      CUDNN_8BIT_INDICES: CUDNN_8BIT_INDICES
  cudnnSoftmaxAlgorithm_t:
    hip: cudnnSoftmaxAlgorithm_t
    values:
      CUDNN_SOFTMAX_FAST: CUDNN_SOFTMAX_FAST
      CUDNN_SOFTMAX_ACCURATE: CUDNN_SOFTMAX_ACCURATE
      CUDNN_SOFTMAX_LOG: CUDNN_SOFTMAX_LOG
  cudnnSoftmaxMode_t:
    hip: cudnnSoftmaxMode_t
    values:
      CUDNN_SOFTMAX_MODE_INSTANCE: CUDNN_SOFTMAX_MODE_INSTANCE
      CUDNN_SOFTMAX_MODE_CHANNEL: CUDNN_SOFTMAX_MODE_CHANNEL
  cudnnPoolingMode_t:
    hip: cudnnPoolingMode_t
    values:
      CUDNN_POOLING_MAX: CUDNN_POOLING_MAX
      CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
      CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING
      CUDNN_POOLING_MAX_DETERMINISTIC: CUDNN_POOLING_MAX_DETERMINISTIC
  cudnnActivationMode_t:
    hip: cudnnActivationMode_t
    values:
      CUDNN_ACTIVATION_SIGMOID: CUDNN_ACTIVATION_SIGMOID
      CUDNN_ACTIVATION_RELU: CUDNN_ACTIVATION_RELU
      CUDNN_ACTIVATION_TANH: CUDNN_ACTIVATION_TANH
      CUDNN_ACTIVATION_CLIPPED_RELU: CUDNN_ACTIVATION_CLIPPED_RELU
      CUDNN_ACTIVATION_ELU: CUDNN_ACTIVATION_ELU
      CUDNN_ACTIVATION_IDENTITY: CUDNN_ACTIVATION_IDENTITY
      CUDNN_ACTIVATION_SWISH: CUDNN_ACTIVATION_SWISH
  cudnnLRNMode_t:
    hip: cudnnLRNMode_t
    values:
      CUDNN_LRN_CROSS_CHANNEL_DIM1: CUDNN_LRN_CROSS_CHANNEL_DIM1
  cudnnBatchNormMode_t:
    hip: cudnnBatchNormMode_t
    values:
      CUDNN_BATCHNORM_PER_ACTIVATION: CUDNN_BATCHNORM_PER_ACTIVATION
      CUDNN_BATCHNORM_SPATIAL: CUDNN_BATCHNORM_SPATIAL
      CUDNN_BATCHNORM_SPATIAL_PERSISTENT: CUDNN_BATCHNORM_SPATIAL_PERSISTENT
  cudnnConvolutionMode_t:
    hip: cudnnConvolutionMode_t
    values:
      CUDNN_CONVOLUTION: CUDNN_CONVOLUTION
      CUDNN_CROSS_CORRELATION: CUDNN_CROSS_CORRELATION
  cudnnConvolutionFwdAlgo_t:
    hip: cudnnConvolutionFwdAlgo_t
    values:
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM
      CUDNN_CONVOLUTION_FWD_ALGO_GEMM: CUDNN_CONVOLUTION_FWD_ALGO_GEMM
      CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: CUDNN_CONVOLUTION_FWD_ALGO_DIRECT
      CUDNN_CONVOLUTION_FWD_ALGO_FFT: CUDNN_CONVOLUTION_FWD_ALGO_FFT
      CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED
      CUDNN_CONVOLUTION_FWD_ALGO_COUNT: CUDNN_CONVOLUTION_FWD_ALGO_COUNT
  cudnnConvolutionBwdDataAlgo_t:
    hip: cudnnConvolutionBwdDataAlgo_t
    values:
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: CUDNN_CONVOLUTION_BWD_DATA_ALGO_0
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: CUDNN_CONVOLUTION_BWD_DATA_ALGO_1
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
  cudnnConvolutionBwdFilterAlgo_t:
    hip: cudnnConvolutionBwdFilterAlgo_t
    values:
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
  cudnnConvolutionFwdPreference_t:
    hip: cudnnConvolutionFwdPreference_t
    values:
      CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: CUDNN_CONVOLUTION_FWD_NO_WORKSPACE
      CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: CUDNN_CONVOLUTION_FWD_PREFER_FASTEST
      CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
  cudnnConvolutionBwdDataPreference_t:
    hip: cudnnConvolutionBwdDataPreference_t
    values:
      CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE
      CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST
      CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
  cudnnConvolutionBwdFilterPreference_t:
    hip: cudnnConvolutionBwdFilterPreference_t
    values:
      CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE
      CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST
      CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT

macros:
  CUDNN_MAJOR: {hip: CUDNN_MAJOR, value: "9"}
  CUDNN_MINOR: {hip: CUDNN_MINOR, value: "1"}
  CUDNN_PATCHLEVEL: {hip: CUDNN_PATCHLEVEL, value: "0"}
  CUDNN_VERSION: {hip: CUDNN_VERSION, value: "90100"}
  CUDNN_DIM_MAX: {hip: CUDNN_DIM_MAX, value: "8"}
  CUDNN_BN_MIN_EPSILON: {hip: CUDNN_BN_MIN_EPSILON, value: "0.0"}
  CUDNN_LRN_MIN_N: {hip: CUDNN_LRN_MIN_N, value: "1"}
  CUDNN_LRN_MAX_N: {hip: CUDNN_LRN_MAX_N, value: "16"}
  CUDNN_LRN_MIN_K: {hip: CUDNN_LRN_MIN_K, value: "1e-5"}
  CUDNN_LRN_MIN_BETA: {hip: CUDNN_LRN_MIN_BETA, value: "0.01"}
