# cuDNN 9, to MIOpen, where a call has an equal that takes the same arguments.
format: 1
library: cudnn
title: cuDNN
uses: [runtime]
since: "5.0"
returns: cudnnStatus_t
prefixes: [cudnn, CUDNN_]
otherwise: &other
  why: MIOpen has no such name, or one with other arguments or another meaning.
  instead: Rewrite this part against miopen/miopen.h.

gaps:
  other: *other
  activation:
    why: MIOpen describes an activation by three coefficients, and has no choice about NaN.
    instead: Use miopenSetActivationDescriptor and miopenActivationForward.
  convolution:
    why: MIOpen has other algorithms, must search for one before it convolves, and orders the arguments differently.
    instead: Describe filters as tensors, and use miopenInitConvolutionDescriptor, miopenFindConvolutionForwardAlgorithm and miopenConvolutionForward.
  graph:
    why: cu2hip has no table for cuDNN's graph API.
    instead: Use MIOpen's fusion plans, or Composable Kernel for attention.
  layout:
    why: MIOpen's call takes no layout, and means NCHW.
    instead: Give the strides, with miopenSet4dTensorDescriptorEx.
  pooling:
    why: MIOpen's pooling and LRN pass a workspace from the forward call to the backward one.
    instead: Use miopenPoolingForward or miopenLRNForward, with that workspace.
  recurrent:
    why: MIOpen lays out the weights and sequences of recurrent networks differently.
    instead: Start from miopenSetRNNDescriptor and miopenGetRNNLayerParam.
  status:
    why: MIOpen never returns this status.
    instead: Compare with miopenStatusSuccess.
  type:
    why: MIOpen has no such element type.
    instead: Use float, half or bfloat16.

headers:
  cudnn.h: miopen/miopen.h
  cudnn_adv.h: miopen/miopen.h
  cudnn_adv_infer.h: miopen/miopen.h
  cudnn_adv_train.h: miopen/miopen.h
  cudnn_cnn.h: miopen/miopen.h
  cudnn_cnn_infer.h: miopen/miopen.h
  cudnn_cnn_train.h: miopen/miopen.h
  cudnn_graph.h: miopen/miopen.h
  cudnn_ops.h: miopen/miopen.h
  cudnn_ops_infer.h: miopen/miopen.h
  cudnn_ops_train.h: miopen/miopen.h
  cudnn_version.h: miopen/miopen.h
  cudnn_backend.h: {gap: graph}
  cudnn_frontend*: {gap: graph}

enum-parameters:
  - functions: "cudnnBatchNormalizationBackward|cudnnBatchNormalizationForwardInference|cudnnBatchNormalizationForwardTraining"
    takes: {2: cudnnBatchNormMode_t}
  - functions: "cudnnDeriveBNTensorDescriptor"
    takes: {3: cudnnBatchNormMode_t}
  - functions: "cudnnGetErrorString"
    takes: {1: cudnnStatus_t}
  - functions: "cudnnSetReduceTensorDescriptor|cudnnSetTensor4dDescriptor"
    takes: {3: cudnnDataType_t}
  - functions: "cudnnSetTensor4dDescriptorEx|cudnnSetTensorNdDescriptor"
    takes: {2: cudnnDataType_t}

functions:
  cudnnActivationBackward: {gap: activation}
  cudnnActivationForward: {gap: activation}
  cudnnAddTensor: {gap: other}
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
  cudnnBatchNormalizationBackward:
    hip: miopenBatchNormalizationBackward
    differs: &scaling MIOpen takes only an alpha of 1 and a beta of 0 here.
  cudnnBatchNormalizationBackwardEx: {gap: other}
  cudnnBatchNormalizationForwardInference:
    gap: other
    calls:
      - arity: 14
        becomes: "miopenBatchNormalizationForwardInference($1, $2, (void *)$3, (void *)$4, $5, $6, $7, $8, $9, (void *)$10, (void *)$11, (void *)$12, (void *)$13, $14)"
        differs: *scaling
  cudnnBatchNormalizationForwardTraining:
    gap: other
    calls:
      - arity: 17
        becomes: "miopenBatchNormalizationForwardTraining($1, $2, (void *)$3, (void *)$4, $5, $6, $7, $8, $9, (void *)$10, (void *)$11, $12, $13, $14, $15, $16, $17)"
        differs: *scaling
  cudnnBatchNormalizationForwardTrainingEx: {gap: other}
  cudnnBuildRNNDynamic: {gap: recurrent}
  cudnnCTCLoss: {gap: other}
  cudnnCTCLoss_v8: {gap: other}
  cudnnCnnVersionCheck: {gap: other}
  cudnnConvolutionBackwardBias: {hip: miopenConvolutionBackwardBias, differs: *scaling}
  cudnnConvolutionBackwardData: {gap: convolution}
  cudnnConvolutionBackwardFilter: {gap: convolution}
  cudnnConvolutionBiasActivationForward: {gap: convolution}
  cudnnConvolutionForward: {gap: convolution}
  cudnnCreate: miopenCreate
  cudnnCreateActivationDescriptor: {gap: activation}
  cudnnCreateAttnDescriptor: {gap: graph}
  cudnnCreateCTCLossDescriptor: {gap: other}
  cudnnCreateConvolutionDescriptor: {gap: convolution}
  cudnnCreateDropoutDescriptor: {gap: other}
  cudnnCreateFilterDescriptor: {gap: convolution}
  cudnnCreateFusedOpsConstParamPack: {gap: graph}
  cudnnCreateFusedOpsPlan: {gap: graph}
  cudnnCreateFusedOpsVariantParamPack: {gap: graph}
  cudnnCreateLRNDescriptor: {gap: pooling}
  cudnnCreateOpTensorDescriptor: {gap: other}
  cudnnCreatePoolingDescriptor: {gap: pooling}
  cudnnCreateRNNDataDescriptor: {gap: recurrent}
  cudnnCreateRNNDescriptor: {gap: recurrent}
  cudnnCreateReduceTensorDescriptor: miopenCreateReduceTensorDescriptor
  cudnnCreateSeqDataDescriptor: {gap: recurrent}
  cudnnCreateSpatialTransformerDescriptor: {gap: other}
  cudnnCreateTensorDescriptor: miopenCreateTensorDescriptor
  cudnnCreateTensorTransformDescriptor: {gap: other}
  cudnnDeriveBNTensorDescriptor: miopenDeriveBNTensorDescriptor
  cudnnDeriveNormTensorDescriptor: {gap: other}
  cudnnDestroy: miopenDestroy
  cudnnDestroyActivationDescriptor: {gap: activation}
  cudnnDestroyAttnDescriptor: {gap: graph}
  cudnnDestroyCTCLossDescriptor: {gap: other}
  cudnnDestroyConvolutionDescriptor: {gap: convolution}
  cudnnDestroyDropoutDescriptor: {gap: other}
  cudnnDestroyFilterDescriptor: {gap: convolution}
  cudnnDestroyFusedOpsConstParamPack: {gap: graph}
  cudnnDestroyFusedOpsPlan: {gap: graph}
  cudnnDestroyFusedOpsVariantParamPack: {gap: graph}
  cudnnDestroyLRNDescriptor: {gap: pooling}
  cudnnDestroyOpTensorDescriptor: {gap: other}
  cudnnDestroyPoolingDescriptor: {gap: pooling}
  cudnnDestroyRNNDataDescriptor: {gap: recurrent}
  cudnnDestroyRNNDescriptor: {gap: recurrent}
  cudnnDestroyReduceTensorDescriptor: miopenDestroyReduceTensorDescriptor
  cudnnDestroySeqDataDescriptor: {gap: recurrent}
  cudnnDestroySpatialTransformerDescriptor: {gap: other}
  cudnnDestroyTensorDescriptor: miopenDestroyTensorDescriptor
  cudnnDestroyTensorTransformDescriptor: {gap: other}
  cudnnDivisiveNormalizationBackward: {gap: other}
  cudnnDivisiveNormalizationForward: {gap: other}
  cudnnDropoutBackward: {gap: other}
  cudnnDropoutForward: {gap: other}
  cudnnDropoutGetReserveSpaceSize: {gap: other}
  cudnnDropoutGetStatesSize: {gap: other}
  cudnnFindConvolutionBackwardDataAlgorithm: {gap: convolution}
  cudnnFindConvolutionBackwardDataAlgorithmEx: {gap: convolution}
  cudnnFindConvolutionBackwardFilterAlgorithm: {gap: convolution}
  cudnnFindConvolutionBackwardFilterAlgorithmEx: {gap: convolution}
  cudnnFindConvolutionForwardAlgorithm: {gap: convolution}
  cudnnFindConvolutionForwardAlgorithmEx: {gap: convolution}
  cudnnFusedOpsExecute: {gap: graph}
  cudnnGetActivationDescriptor: {gap: activation}
  cudnnGetActivationDescriptorSwishBeta: {gap: activation}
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
  cudnnGetConvolution2dDescriptor: {gap: convolution}
  cudnnGetConvolution2dForwardOutputDim: {gap: convolution}
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: {gap: convolution}
  cudnnGetConvolutionBackwardDataAlgorithm_v7: {gap: convolution}
  cudnnGetConvolutionBackwardDataWorkspaceSize: {gap: convolution}
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: {gap: convolution}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7: {gap: convolution}
  cudnnGetConvolutionBackwardFilterWorkspaceSize: {gap: convolution}
  cudnnGetConvolutionForwardAlgorithmMaxCount: {gap: convolution}
  cudnnGetConvolutionForwardAlgorithm_v7: {gap: convolution}
  cudnnGetConvolutionForwardWorkspaceSize: {gap: convolution}
  cudnnGetConvolutionGroupCount: {gap: convolution}
  cudnnGetConvolutionMathType: {gap: convolution}
  cudnnGetConvolutionNdDescriptor: {gap: convolution}
  cudnnGetConvolutionNdForwardOutputDim: {gap: convolution}
  cudnnGetConvolutionReorderType: {gap: convolution}
  cudnnGetCudartVersion: {gap: other}
  cudnnGetDropoutDescriptor: {gap: other}
  cudnnGetErrorString: {hip: miopenGetErrorString, returns: const char *}
  cudnnGetFilter4dDescriptor: {gap: convolution}
  cudnnGetFilterNdDescriptor: {gap: convolution}
  cudnnGetFilterSizeInBytes: {gap: convolution}
  cudnnGetFoldedConvBackwardDataDescriptors: {gap: convolution}
  cudnnGetFusedOpsConstParamPackAttribute: {gap: graph}
  cudnnGetFusedOpsVariantParamPackAttribute: {gap: graph}
  cudnnGetLRNDescriptor: {gap: pooling}
  cudnnGetLastErrorString: {gap: other}
  cudnnGetMaxDeviceVersion: {gap: other}
  cudnnGetMultiHeadAttnBuffers: {gap: graph}
  cudnnGetMultiHeadAttnWeights: {gap: graph}
  cudnnGetNormalizationBackwardWorkspaceSize: {gap: other}
  cudnnGetNormalizationForwardTrainingWorkspaceSize: {gap: other}
  cudnnGetNormalizationTrainingReserveSpaceSize: {gap: other}
  cudnnGetOpTensorDescriptor: {gap: other}
  cudnnGetPooling2dDescriptor: {gap: pooling}
  cudnnGetPooling2dForwardOutputDim: {gap: pooling}
  cudnnGetPoolingNdDescriptor: {gap: pooling}
  cudnnGetPoolingNdForwardOutputDim: {gap: pooling}
  cudnnGetProperty: {gap: other}
  cudnnGetRNNDataDescriptor: {gap: recurrent}
  cudnnGetRNNDescriptor_v8: {gap: recurrent}
  cudnnGetRNNTempSpaceSizes: {gap: recurrent}
  cudnnGetRNNWeightParams: {gap: recurrent}
  cudnnGetRNNWeightSpaceSize: {gap: recurrent}
  cudnnGetReduceTensorDescriptor: miopenGetReduceTensorDescriptor
  cudnnGetReductionIndicesSize: miopenGetReductionIndicesSize
  cudnnGetReductionWorkspaceSize: miopenGetReductionWorkspaceSize
  cudnnGetSeqDataDescriptor: {gap: recurrent}
  cudnnGetStream: miopenGetStream
  cudnnGetTensor4dDescriptor: miopenGet4dTensorDescriptor
  cudnnGetTensorNdDescriptor: {gap: other}
  cudnnGetTensorSizeInBytes: miopenGetTensorNumBytes
  cudnnGetTensorTransformDescriptor: {gap: other}
  cudnnGetVersion: {gap: other}
  cudnnGraphVersionCheck: {gap: other}
  cudnnIm2Col: {gap: other}
  cudnnInitTransformDest: {gap: other}
  cudnnLRNCrossChannelBackward: {gap: pooling}
  cudnnLRNCrossChannelForward: {gap: pooling}
  cudnnMakeFusedOpsPlan: {gap: graph}
  cudnnMultiHeadAttnBackwardData: {gap: graph}
  cudnnMultiHeadAttnBackwardWeights: {gap: graph}
  cudnnMultiHeadAttnForward: {gap: graph}
  cudnnNormalizationBackward: {gap: other}
  cudnnNormalizationForwardInference: {gap: other}
  cudnnNormalizationForwardTraining: {gap: other}
  cudnnOpTensor: {gap: other}
  cudnnOpsVersionCheck: {gap: other}
  cudnnPoolingBackward: {gap: pooling}
  cudnnPoolingForward: {gap: pooling}
  cudnnQueryRuntimeError: {gap: other}
  cudnnRNNBackwardData_v8: {gap: recurrent}
  cudnnRNNBackwardWeights_v8: {gap: recurrent}
  cudnnRNNForward: {gap: recurrent}
  cudnnRNNGetClip_v8: {gap: recurrent}
  cudnnRNNGetClip_v9: {gap: recurrent}
  cudnnRNNSetClip_v8: {gap: recurrent}
  cudnnRNNSetClip_v9: {gap: recurrent}
  cudnnReduceTensor: miopenReduceTensor
  cudnnReorderFilterAndBias: {gap: convolution}
  cudnnRestoreDropoutDescriptor: {gap: other}
  cudnnScaleTensor: miopenScaleTensor
  cudnnSetActivationDescriptor: {gap: activation}
  cudnnSetActivationDescriptorSwishBeta: {gap: activation}
  cudnnSetAttnDescriptor: {gap: graph}
  cudnnSetCTCLossDescriptor: {gap: other}
  cudnnSetCTCLossDescriptorEx: {gap: other}
  cudnnSetCTCLossDescriptor_v8: {gap: other}
  cudnnSetCTCLossDescriptor_v9: {gap: other}
  cudnnSetCallback: {gap: other}
  cudnnSetConvolution2dDescriptor: {gap: convolution}
  cudnnSetConvolutionGroupCount: {gap: convolution}
  cudnnSetConvolutionMathType: {gap: convolution}
  cudnnSetConvolutionNdDescriptor: {gap: convolution}
  cudnnSetConvolutionReorderType: {gap: convolution}
  cudnnSetDropoutDescriptor: {gap: other}
  cudnnSetFilter4dDescriptor: {gap: convolution}
  cudnnSetFilterNdDescriptor: {gap: convolution}
  cudnnSetFusedOpsConstParamPackAttribute: {gap: graph}
  cudnnSetFusedOpsVariantParamPackAttribute: {gap: graph}
  cudnnSetLRNDescriptor: {gap: pooling}
  cudnnSetOpTensorDescriptor: {gap: other}
  cudnnSetPooling2dDescriptor: {gap: pooling}
  cudnnSetPoolingNdDescriptor: {gap: pooling}
  cudnnSetRNNDataDescriptor: {gap: recurrent}
  cudnnSetRNNDescriptor_v8: {gap: recurrent}
  cudnnSetReduceTensorDescriptor: miopenSetReduceTensorDescriptor
  cudnnSetSeqDataDescriptor: {gap: recurrent}
  cudnnSetSpatialTransformerNdDescriptor: {gap: other}
  cudnnSetStream: miopenSetStream
  cudnnSetTensor: miopenSetTensor
  cudnnSetTensor4dDescriptor:
    gap: layout
    calls:
      - {arity: 7, when: {2: zero}, becomes: "miopenSet4dTensorDescriptor($1, $3, $4, $5, $6, $7)"}
  cudnnSetTensor4dDescriptorEx: miopenSet4dTensorDescriptorEx
  cudnnSetTensorNdDescriptor: miopenSetTensorDescriptor
  cudnnSetTensorNdDescriptorEx: {gap: other}
  cudnnSetTensorTransformDescriptor: {gap: other}
  cudnnSoftmaxBackward:
    gap: other
    calls:
      - {arity: 11, becomes: "miopenSoftmaxBackward_V2($1, $4, $5, $6, $7, $8, $9, $10, $11, $2, $3)"}
  cudnnSoftmaxForward:
    gap: other
    calls:
      - {arity: 9, becomes: "miopenSoftmaxForward_V2($1, $4, $5, $6, $7, $8, $9, $2, $3)"}
  cudnnSpatialTfGridGeneratorBackward: {gap: other}
  cudnnSpatialTfGridGeneratorForward: {gap: other}
  cudnnSpatialTfSamplerBackward: {gap: other}
  cudnnSpatialTfSamplerForward: {gap: other}
  cudnnTransformFilter: {gap: convolution}
  cudnnTransformTensor: {gap: other}
  cudnnTransformTensorEx: {gap: other}

types:
  cudnnActivationDescriptor_t: {gap: activation, is: int}
  cudnnActivationMode_t: {gap: activation, is: int}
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
  cudnnConvolutionBwdDataAlgoPerf_t: {gap: convolution, is: int}
  cudnnConvolutionBwdDataAlgo_t: {gap: convolution, is: int}
  cudnnConvolutionBwdFilterAlgoPerf_t: {gap: convolution, is: int}
  cudnnConvolutionBwdFilterAlgo_t: {gap: convolution, is: int}
  cudnnConvolutionDescriptor_t: {gap: convolution, is: int}
  cudnnConvolutionFwdAlgoPerf_t: {gap: convolution, is: int}
  cudnnConvolutionFwdAlgo_t: {gap: convolution, is: int}
  cudnnConvolutionMode_t: {gap: convolution, is: int}
  cudnnDebug_t: {gap: other, is: int}
  cudnnDeterminism_t: {gap: other, is: int}
  cudnnDirectionMode_t: {gap: other, is: int}
  cudnnDivNormMode_t: {gap: other, is: int}
  cudnnDropoutDescriptor_t: {gap: other, is: int}
  cudnnErrQueryMode_t: {gap: other, is: int}
  cudnnFilterDescriptor_t: {gap: convolution, is: int}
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
  cudnnHandle_t: {hip: miopenHandle_t, is: struct cudnnHandleOpaque *}
  cudnnLRNDescriptor_t: {gap: pooling, is: int}
  cudnnLRNMode_t: {gap: pooling, is: int}
  cudnnLossNormalizationMode_t: {gap: other, is: int}
  cudnnMathType_t: {gap: other, is: int}
  cudnnMoeGroupedMatmulMode_t: {gap: other, is: int}
  cudnnMultiHeadAttnWeightKind_t: {gap: graph, is: int}
  cudnnNormAlgo_t: {gap: other, is: int}
  cudnnNormMode_t: {gap: other, is: int}
  cudnnNormOps_t: {gap: other, is: int}
  cudnnOpTensorDescriptor_t: {gap: other, is: int}
  cudnnOpTensorOp_t: {gap: other, is: int}
  cudnnPaddingMode_t: {gap: other, is: int}
  cudnnPointwiseMode_t: {gap: other, is: int}
  cudnnPoolingDescriptor_t: {gap: pooling, is: int}
  cudnnPoolingMode_t: {gap: pooling, is: int}
  cudnnRNNAlgo_t: {gap: recurrent, is: int}
  cudnnRNNBiasMode_t: {gap: recurrent, is: int}
  cudnnRNNClipMode_t: {gap: recurrent, is: int}
  cudnnRNNDataDescriptor_t: {gap: recurrent, is: int}
  cudnnRNNDataLayout_t: {gap: recurrent, is: int}
  cudnnRNNDescriptor_t: {gap: recurrent, is: int}
  cudnnRNNInputMode_t: {gap: recurrent, is: int}
  cudnnRNNMode_t: {gap: recurrent, is: int}
  cudnnReduceTensorDescriptor_t: {hip: miopenReduceTensorDescriptor_t, is: struct cudnnReduceTensorDescriptorOpaque *}
  cudnnReorderType_t: {gap: other, is: int}
  cudnnResampleMode_t: {gap: other, is: int}
  cudnnRngDistribution_t: {gap: other, is: int}
  cudnnRuntimeTag_t: {gap: other, is: int}
  cudnnSamplerType_t: {gap: other, is: int}
  cudnnSeqDataAxis_t: {gap: recurrent, is: int}
  cudnnSeqDataDescriptor_t: {gap: recurrent, is: int}
  cudnnSeverity_t: {gap: other, is: int}
  cudnnSignalMode_t: {gap: other, is: int}
  cudnnSpatialTransformerDescriptor_t: {gap: other, is: int}
  cudnnTensorDescriptor_t: {hip: miopenTensorDescriptor_t, is: struct cudnnTensorDescriptorOpaque *}
  cudnnTensorTransformDescriptor_t: {gap: other, is: int}
  cudnnWgradMode_t: {gap: other, is: int}

enums:
  cudnnNanPropagation_t:
    hip: miopenNanPropagation_t
    tagless: true
    values:
      CUDNN_NOT_PROPAGATE_NAN: MIOPEN_NOT_PROPAGATE_NAN
      CUDNN_PROPAGATE_NAN: MIOPEN_PROPAGATE_NAN
  cudnnReduceTensorOp_t:
    hip: miopenReduceTensorOp_t
    tagless: true
    values:
      CUDNN_REDUCE_TENSOR_ADD: MIOPEN_REDUCE_TENSOR_ADD
      CUDNN_REDUCE_TENSOR_MUL: MIOPEN_REDUCE_TENSOR_MUL
      CUDNN_REDUCE_TENSOR_MIN: MIOPEN_REDUCE_TENSOR_MIN
      CUDNN_REDUCE_TENSOR_MAX: MIOPEN_REDUCE_TENSOR_MAX
      CUDNN_REDUCE_TENSOR_AMAX: MIOPEN_REDUCE_TENSOR_AMAX
      CUDNN_REDUCE_TENSOR_AVG: MIOPEN_REDUCE_TENSOR_AVG
      CUDNN_REDUCE_TENSOR_NORM1: MIOPEN_REDUCE_TENSOR_NORM1
      CUDNN_REDUCE_TENSOR_NORM2: MIOPEN_REDUCE_TENSOR_NORM2
      CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: {gap: other}
  cudnnReduceTensorIndices_t:
    hip: miopenReduceTensorIndices_t
    tagless: true
    values:
      CUDNN_REDUCE_TENSOR_NO_INDICES: MIOPEN_REDUCE_TENSOR_NO_INDICES
      CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
  cudnnIndicesType_t:
    hip: miopenIndicesType_t
    tagless: true
    values:
      CUDNN_32BIT_INDICES: MIOPEN_32BIT_INDICES
      CUDNN_64BIT_INDICES: MIOPEN_64BIT_INDICES
      CUDNN_16BIT_INDICES: MIOPEN_16BIT_INDICES
      CUDNN_8BIT_INDICES: MIOPEN_8BIT_INDICES
  cudnnSoftmaxAlgorithm_t:
    hip: miopenSoftmaxAlgorithm_t
    tagless: true
    values:
      CUDNN_SOFTMAX_FAST: MIOPEN_SOFTMAX_FAST
      CUDNN_SOFTMAX_ACCURATE: MIOPEN_SOFTMAX_ACCURATE
      CUDNN_SOFTMAX_LOG: MIOPEN_SOFTMAX_LOG
  cudnnSoftmaxMode_t:
    hip: miopenSoftmaxMode_t
    tagless: true
    values:
      CUDNN_SOFTMAX_MODE_INSTANCE: MIOPEN_SOFTMAX_MODE_INSTANCE
      CUDNN_SOFTMAX_MODE_CHANNEL: MIOPEN_SOFTMAX_MODE_CHANNEL
  cudnnBatchNormMode_t:
    hip: miopenBatchNormMode_t
    tagless: true
    numbers: {CUDNN_BATCHNORM_PER_ACTIVATION: 0}
    values:
      CUDNN_BATCHNORM_PER_ACTIVATION: miopenBNPerActivation
      CUDNN_BATCHNORM_SPATIAL: miopenBNSpatial
      CUDNN_BATCHNORM_SPATIAL_PERSISTENT: {hip: miopenBNSpatial, note: MIOpen chooses the kernel itself.}
  cudnnStatus_t:
    hip: miopenStatus_t
    tagless: true
    numbers:
      CUDNN_STATUS_SUCCESS: 0
      CUDNN_STATUS_NOT_INITIALIZED: 1001
      CUDNN_STATUS_BAD_PARAM: 2000
      CUDNN_STATUS_BAD_PARAM_NULL_POINTER: 2002
      CUDNN_STATUS_NOT_SUPPORTED: 3000
      CUDNN_STATUS_INTERNAL_ERROR: 4000
      CUDNN_STATUS_EXECUTION_FAILED: 5000
      CUDNN_STATUS_ALLOC_FAILED: 4003
      CUDNN_STATUS_INVALID_VALUE: 2001
      CUDNN_STATUS_ARCH_MISMATCH: 3007
      CUDNN_STATUS_MAPPING_ERROR: 4006
      CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: 3008
      CUDNN_STATUS_VERSION_MISMATCH: 1002
    values:
      CUDNN_STATUS_SUCCESS: miopenStatusSuccess
      CUDNN_STATUS_NOT_INITIALIZED: miopenStatusNotInitialized
      CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: {gap: status}
      CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: {gap: status}
      CUDNN_STATUS_DEPRECATED: {gap: status}
      CUDNN_STATUS_LICENSE_ERROR: {gap: status}
      CUDNN_STATUS_RUNTIME_IN_PROGRESS: {gap: status}
      CUDNN_STATUS_RUNTIME_FP_OVERFLOW: {gap: status}
      CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: {gap: status}
      CUDNN_STATUS_BAD_PARAM: miopenStatusBadParm
      CUDNN_STATUS_BAD_PARAM_NULL_POINTER: {gap: status}
      CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: {gap: status}
      CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: {gap: status}
      CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: {gap: status}
      CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: {gap: status}
      CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: {gap: status}
      CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: {gap: status}
      CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: {gap: status}
      CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: {gap: status}
      CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: {gap: status}
      CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED: {hip: miopenStatusUnsupportedOp, differs: MIOpen also says this with miopenStatusNotImplemented.}
      CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_SHAPE: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_PADDING: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: {gap: status}
      CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR: miopenStatusInternalError
      CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: {gap: status}
      CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: {gap: status}
      CUDNN_STATUS_EXECUTION_FAILED: {gap: status}
      CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: {gap: status}
      CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: {gap: status}
      CUDNN_STATUS_EXECUTION_FAILED_CUDART: {gap: status}
      CUDNN_STATUS_EXECUTION_FAILED_CURAND: {gap: status}
      CUDNN_STATUS_ALLOC_FAILED: miopenStatusAllocFailed
      CUDNN_STATUS_INVALID_VALUE: miopenStatusInvalidValue
      CUDNN_STATUS_ARCH_MISMATCH: {gap: status}
      CUDNN_STATUS_MAPPING_ERROR: {gap: status}
      CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: {gap: status}
      CUDNN_STATUS_VERSION_MISMATCH: {gap: status}
  cudnnDataType_t:
    hip: miopenDataType_t
    tagless: true
    numbers: {CUDNN_DATA_FLOAT: 0}
    values:
      CUDNN_DATA_FLOAT: miopenFloat
      CUDNN_DATA_DOUBLE: {hip: miopenDouble, differs: Most of MIOpen's operations fail on doubles.}
      CUDNN_DATA_HALF: miopenHalf
      CUDNN_DATA_INT8: miopenInt8
      CUDNN_DATA_INT32: miopenInt32
      CUDNN_DATA_INT8x4: {gap: type}
      CUDNN_DATA_UINT8: {gap: type}
      CUDNN_DATA_UINT8x4: {gap: type}
      CUDNN_DATA_INT8x32: {gap: type}
      CUDNN_DATA_BFLOAT16: miopenBFloat16
      CUDNN_DATA_INT64: {gap: type}
      CUDNN_DATA_BOOLEAN: {gap: type}
      CUDNN_DATA_FP8_E4M3: {gap: type}
      CUDNN_DATA_FP8_E5M2: {gap: type}
      CUDNN_DATA_FAST_FLOAT_FOR_FP8: {gap: type}
      CUDNN_DATA_FP8_E8M0: {gap: type}
      CUDNN_DATA_FP4_E2M1: {gap: type}
      CUDNN_DATA_INT4: {gap: type}
      CUDNN_DATA_UINT4: {gap: type}
      CUDNN_DATA_UINT32: {gap: type}
      CUDNN_DATA_COMPLEX_FP32: {gap: type}
      CUDNN_DATA_COMPLEX_FP64: {gap: type}
  cudnnTensorFormat_t:
    gap: layout
    values:
      CUDNN_TENSOR_NCHW: {gap: layout}
      CUDNN_TENSOR_NHWC: {gap: layout}
      CUDNN_TENSOR_NCHW_VECT_C: {gap: layout}
