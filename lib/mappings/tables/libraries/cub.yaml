# CUB, to hipCUB. Its parts include each other differently, so each header becomes the whole library.
format: 1
library: cub
title: CUB
uses: [runtime]
since: "5.0"
prefixes: [CUB_]
otherwise: &absent
  why: hipCUB 3.4 does not have this part of CUB.
  instead: Look for it in rocPRIM or rocThrust.

gaps:
  absent: *absent
  masks:
    why: hipCUB's lane masks describe a whole wave, which may have 64 lanes.
    instead: Write the 32-bit mask out, and use __syncwarp and the other warp functions.

declarations: |
  #ifdef __cplusplus
  namespace cub {
  enum BlockHistogramAlgorithm { BLOCK_HISTO_ATOMIC, BLOCK_HISTO_SORT };
  enum BlockLoadAlgorithm { BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE,
    BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED };
  enum BlockStoreAlgorithm { BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE,
    BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED };
  enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING, BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
    BLOCK_REDUCE_WARP_REDUCTIONS };
  enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
  enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE
    };
  enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
  enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE,
    WARP_LOAD_TRANSPOSE };
  enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE,
    WARP_STORE_TRANSPOSE };
  enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };
  enum GridMappingStrategy { GRID_MAPPING_RAKE, GRID_MAPPING_STRIP_MINE, GRID_MAPPING_DYNAMIC };
  struct NullType {};
  template <class K, class V> struct KeyValuePair { K key; V value; };
  template <class T> struct DoubleBuffer {
    T *d_buffers[2];
    int selector;
    __host__ __device__ DoubleBuffer(T * = 0, T * = 0);
    __host__ __device__ T *Current();
    __host__ __device__ T *Alternate();
  };
  struct CachingDeviceAllocator {
    CachingDeviceAllocator(...);
    cudaError_t DeviceAllocate(...), DeviceFree(...), FreeAllCached();
  };
  template <int> struct Int2Type {};
  template <int N> struct Log2 { enum { VALUE = N }; };
  template <int> struct PowerOfTwo { enum { VALUE }; };

  struct __cu2hip_any {
    struct TempStorage {};
    template <class... A> __host__ __device__ __cu2hip_any(A &&...);
  };
  #define __CU2HIP_CLASS(name) template <class, class...> struct name : __cu2hip_any { using __cu2hip_any::__cu2hip_any; };
  __CU2HIP_CLASS(ArgIndexInputIterator) __CU2HIP_CLASS(CastOp) __CU2HIP_CLASS(ConstantInputIterator)
  __CU2HIP_CLASS(CountingInputIterator) __CU2HIP_CLASS(FpLimits) __CU2HIP_CLASS(FutureValue)
  __CU2HIP_CLASS(NumericTraits) __CU2HIP_CLASS(ReduceByKeyOp) __CU2HIP_CLASS(Traits)
  __CU2HIP_CLASS(TransformInputIterator) __CU2HIP_CLASS(Uninitialized) __CU2HIP_CLASS(UnitWord)
  #define __CU2HIP_OPERATOR(name) struct name { template <class T> __host__ __device__ T operator()(T, T) const; };
  __CU2HIP_OPERATOR(ArgMax) __CU2HIP_OPERATOR(ArgMin) __CU2HIP_OPERATOR(Difference)
  __CU2HIP_OPERATOR(Division) __CU2HIP_OPERATOR(Equality) __CU2HIP_OPERATOR(Inequality)
  __CU2HIP_OPERATOR(Max) __CU2HIP_OPERATOR(Min) __CU2HIP_OPERATOR(Sum)

  template <class T> struct __cu2hip_collective : __cu2hip_any {
    using __cu2hip_any::__cu2hip_any;
  #define __CU2HIP_METHOD(name) template <class... A> __device__ T name(A &&...);
  __CU2HIP_METHOD(Broadcast) __CU2HIP_METHOD(ExclusiveScan) __CU2HIP_METHOD(ExclusiveSum)
  __CU2HIP_METHOD(InclusiveScan) __CU2HIP_METHOD(InclusiveSum) __CU2HIP_METHOD(Load)
  __CU2HIP_METHOD(Reduce) __CU2HIP_METHOD(Sort) __CU2HIP_METHOD(Store) __CU2HIP_METHOD(Sum)
  };
  #define __CU2HIP_COLLECTIVE(name) template <class T, int...> struct name : __cu2hip_collective<T> { using __cu2hip_collective<T>::__cu2hip_collective; };
  __CU2HIP_COLLECTIVE(BlockAdjacentDifference) __CU2HIP_COLLECTIVE(BlockDiscontinuity)
  __CU2HIP_COLLECTIVE(BlockExchange) __CU2HIP_COLLECTIVE(BlockHistogram)
  __CU2HIP_COLLECTIVE(BlockLoad) __CU2HIP_COLLECTIVE(BlockReduce) __CU2HIP_COLLECTIVE(BlockScan)
  __CU2HIP_COLLECTIVE(BlockShuffle) __CU2HIP_COLLECTIVE(BlockStore)
  __CU2HIP_COLLECTIVE(WarpExchange) __CU2HIP_COLLECTIVE(WarpLoad) __CU2HIP_COLLECTIVE(WarpReduce)
  __CU2HIP_COLLECTIVE(WarpScan) __CU2HIP_COLLECTIVE(WarpStore)
  template <class K, int, int, class = NullType, int...> using BlockMergeSort = __cu2hip_collective<K>;
  template <class K, int, int, class = NullType, int...> using BlockRadixSort = __cu2hip_collective<K>;
  template <class K, int, int = 32, class = NullType, int...> using WarpMergeSort = __cu2hip_collective<K>;

  struct __cu2hip_device {
  #define __CU2HIP_CALL(name) template <class... A> static cudaError_t name(A &&...);
  __CU2HIP_CALL(ArgMax) __CU2HIP_CALL(ArgMin) __CU2HIP_CALL(Encode) __CU2HIP_CALL(ExclusiveScan)
  __CU2HIP_CALL(ExclusiveSum) __CU2HIP_CALL(Flagged) __CU2HIP_CALL(HistogramEven)
  __CU2HIP_CALL(HistogramRange) __CU2HIP_CALL(If) __CU2HIP_CALL(InclusiveScan)
  __CU2HIP_CALL(InclusiveSum) __CU2HIP_CALL(Max) __CU2HIP_CALL(Min) __CU2HIP_CALL(Reduce)
  __CU2HIP_CALL(ReduceByKey) __CU2HIP_CALL(SortKeys) __CU2HIP_CALL(SortKeysDescending)
  __CU2HIP_CALL(SortPairs) __CU2HIP_CALL(SortPairsDescending) __CU2HIP_CALL(Sum)
  __CU2HIP_CALL(Unique)
  };
  typedef __cu2hip_device DeviceAdjacentDifference, DeviceCopy, DeviceHistogram,
    DeviceMemcpy, DeviceMergeSort, DevicePartition, DeviceRadixSort, DeviceReduce,
    DeviceRunLengthEncode, DeviceScan, DeviceSegmentedRadixSort, DeviceSegmentedReduce,
    DeviceSegmentedSort, DeviceSelect, DeviceSpmv;

  template <int, class T> __device__ T ThreadLoad(const T *);
  template <int, class P, class T> __device__ void ThreadStore(P, T);
  template <int, class T> __device__ T ShuffleDown(T, int, int, unsigned);
  template <int, class T> __device__ T ShuffleIndex(T, int, unsigned);
  template <int, class T> __device__ T ShuffleUp(T, int, int, unsigned);
  __device__ unsigned LaneId(), WarpId(), LaneMaskGe(), LaneMaskGt(), LaneMaskLe(), LaneMaskLt();
  }
  #endif

headers:
  cub/cub.cuh: &all hipcub/hipcub.hpp
  cub/block/block_adjacent_difference.cuh: *all
  cub/block/block_discontinuity.cuh: *all
  cub/block/block_exchange.cuh: *all
  cub/block/block_histogram.cuh: *all
  cub/block/block_load.cuh: *all
  cub/block/block_merge_sort.cuh: *all
  cub/block/block_radix_rank.cuh: *all
  cub/block/block_radix_sort.cuh: *all
  cub/block/block_raking_layout.cuh: *all
  cub/block/block_reduce.cuh: *all
  cub/block/block_run_length_decode.cuh: *all
  cub/block/block_scan.cuh: *all
  cub/block/block_shuffle.cuh: *all
  cub/block/block_store.cuh: *all
  cub/block/radix_rank_sort_operations.cuh: *all
  cub/config.cuh: *all
  cub/device/device_adjacent_difference.cuh: *all
  cub/device/device_copy.cuh: *all
  cub/device/device_histogram.cuh: *all
  cub/device/device_memcpy.cuh: *all
  cub/device/device_merge_sort.cuh: *all
  cub/device/device_partition.cuh: *all
  cub/device/device_radix_sort.cuh: *all
  cub/device/device_reduce.cuh: *all
  cub/device/device_run_length_encode.cuh: *all
  cub/device/device_scan.cuh: *all
  cub/device/device_segmented_radix_sort.cuh: *all
  cub/device/device_segmented_reduce.cuh: *all
  cub/device/device_segmented_sort.cuh: *all
  cub/device/device_select.cuh: *all
  cub/device/device_spmv.cuh: *all
  cub/grid/grid_barrier.cuh: *all
  cub/grid/grid_even_share.cuh: *all
  cub/grid/grid_mapping.cuh: *all
  cub/grid/grid_queue.cuh: *all
  cub/iterator/arg_index_input_iterator.cuh: *all
  cub/iterator/cache_modified_input_iterator.cuh: *all
  cub/iterator/cache_modified_output_iterator.cuh: *all
  cub/iterator/constant_input_iterator.cuh: *all
  cub/iterator/counting_input_iterator.cuh: *all
  cub/iterator/discard_output_iterator.cuh: *all
  cub/iterator/tex_obj_input_iterator.cuh: *all
  cub/iterator/tex_ref_input_iterator.cuh: *all
  cub/iterator/transform_input_iterator.cuh: *all
  cub/thread/thread_load.cuh: *all
  cub/thread/thread_operators.cuh: *all
  cub/thread/thread_reduce.cuh: *all
  cub/thread/thread_scan.cuh: *all
  cub/thread/thread_search.cuh: *all
  cub/thread/thread_sort.cuh: *all
  cub/thread/thread_store.cuh: *all
  cub/util_allocator.cuh: *all
  cub/util_arch.cuh: *all
  cub/util_debug.cuh: *all
  cub/util_deprecated.cuh: *all
  cub/util_device.cuh: *all
  cub/util_macro.cuh: *all
  cub/util_math.cuh: *all
  cub/util_namespace.cuh: *all
  cub/util_ptx.cuh: *all
  cub/util_temporary_storage.cuh: *all
  cub/util_type.cuh: *all
  cub/version.cuh: *all
  cub/warp/warp_exchange.cuh: *all
  cub/warp/warp_load.cuh: *all
  cub/warp/warp_merge_sort.cuh: *all
  cub/warp/warp_reduce.cuh: *all
  cub/warp/warp_scan.cuh: *all
  cub/warp/warp_store.cuh: *all
  cub/device/device_for.cuh: {hip: hipcub/hipcub.hpp, since: "7.0"}
  cub/device/device_merge.cuh: {hip: hipcub/hipcub.hpp, since: "7.0"}
  cub/device/device_transform.cuh: {hip: hipcub/hipcub.hpp, since: "7.1"}
  cub/*: {gap: absent}

namespaces:
  cub:
    hip: hipcub
    members: [
      AliasTemporaries, ArgIndexInputIterator, ArgMax, ArgMin, BaseTraits, BFE, BFI, BLOCK_HISTO_ATOMIC,
      BLOCK_HISTO_SORT, BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_TRANSPOSE,
      BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED,
      BLOCK_REDUCE_RAKING, BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_WARP_REDUCTIONS,
      BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS, BLOCK_STORE_DIRECT,
      BLOCK_STORE_STRIPED, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_VECTORIZE, BLOCK_STORE_WARP_TRANSPOSE,
      BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED, BlockAdjacentDifference, BlockDiscontinuity,
      BlockExchange, BlockHistogram, BlockHistogramAlgorithm, BlockLoad, BlockLoadAlgorithm,
      BlockMergeSort, BlockRadixRank, BlockRadixRankMatch, BlockRadixSort, BlockRakingLayout,
      BlockReduce, BlockReduceAlgorithm, BlockRunLengthDecode, BlockScan, BlockScanAlgorithm,
      BlockShuffle, BlockStore, BlockStoreAlgorithm, CacheLoadModifier, CacheModifiedInputIterator,
      CacheModifiedOutputIterator, CacheStoreModifier, CachingDeviceAllocator, CastOp, Category,
      ConstantInputIterator, CountingInputIterator, CTA_SYNC, CubVector, Debug,
      DeviceAdjacentDifference, DeviceCopy, DeviceHistogram, DeviceMemcpy, DeviceMergeSort,
      DevicePartition, DeviceRadixSort, DeviceReduce, DeviceRunLengthEncode, DeviceScan,
      DeviceSegmentedRadixSort, DeviceSegmentedReduce, DeviceSegmentedSort, DeviceSelect,
      DeviceSpmv, Difference, DiscardOutputIterator, DivideAndRoundUp, Division, DoubleBuffer,
      Equality, FLOATING_POINT, FpLimits, FutureValue, GRID_MAPPING_DYNAMIC, GRID_MAPPING_RAKE,
      GRID_MAPPING_STRIP_MINE, GridBarrier, GridBarrierLifetime, GridEvenShare, GridMappingStrategy,
      GridQueue, IADD3, If, Inequality, InequalityWrapper, Int2Type, KeyValuePair, LaneId,
      LaneMaskGe, LaneMaskGt, LaneMaskLe, LaneMaskLt, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV,
      LOAD_DEFAULT, LOAD_LDG, LOAD_VOLATILE, LoadDirectBlocked, LoadDirectBlockedVectorized,
      LoadDirectStriped, LoadDirectWarpStriped, Log2, LowerBound, Max, MergePathSearch, Min,
      NOT_A_NUMBER, NullType, NumericTraits, PowerOfTwo, ReduceByKeyOp, ReduceBySegmentOp,
      RowMajorTid, SHL_ADD, SHR_ADD, ShuffleDown, ShuffleIndex, ShuffleUp, SIGNED_INTEGER, STORE_CG,
      STORE_CS, STORE_DEFAULT, STORE_VOLATILE, STORE_WB, STORE_WT, StoreDirectBlocked,
      StoreDirectBlockedVectorized, StoreDirectStriped, StoreDirectWarpStriped, Sum, SwizzleScanOp,
      TexObjInputIterator, ThreadLoad, ThreadStore, Traits, TransformInputIterator, Uninitialized,
      UnitWord, UNSIGNED_INTEGER, UpperBound, WARP_EXCHANGE_SHUFFLE, WARP_EXCHANGE_SMEM,
      WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_TRANSPOSE, WARP_LOAD_VECTORIZE,
      WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_TRANSPOSE, WARP_STORE_VECTORIZE, WARP_SYNC,
      WarpExchange, WarpExchangeAlgorithm, WarpId, WarpLoad, WarpLoadAlgorithm, WarpMask,
      WarpMergeSort, WarpReduce, WarpScan, WarpStore, WarpStoreAlgorithm]

# In hipCUB these have as many lanes as a wave, and CUDA code counts on 32.
structs:
  cub::BlockExchange: {hip: "cu2hip::BlockExchange", include: &header cu2hip/cub.h, declare: none}
  cub::BlockRadixRankMatch:
    hip: hipcub::BlockRadixRankMatch
    differs: It takes its keys in stripes as wide as a wave, which may have 64 lanes.
    declare: none
  cub::DeviceFor: {hip: "hipcub::DeviceFor", since: "7.0", declare: none}
  cub::DeviceMerge: {hip: "hipcub::DeviceMerge", since: "7.0", declare: none}
  cub::DeviceTransform: {hip: "hipcub::DeviceTransform", since: "7.1", declare: none}
  cub::WarpExchange: {hip: "cu2hip::WarpExchange", include: *header, declare: none}
  cub::WarpLoad: {hip: "cu2hip::WarpLoad", include: *header, declare: none}
  cub::WarpMergeSort: {hip: "cu2hip::WarpMergeSort", include: *header, declare: none}
  cub::WarpReduce: {hip: "cu2hip::WarpReduce", include: *header, declare: none}
  cub::WarpScan: {hip: "cu2hip::WarpScan", include: *header, declare: none}
  cub::WarpStore: {hip: "cu2hip::WarpStore", include: *header, declare: none}
  cub::SwitchDevice: {hip: "cu2hip::SwitchDevice", include: *header, declare: none}

functions:
  cub::CurrentDevice: {hip: "cu2hip::CurrentDevice", include: *header, declare: none}
  cub::DeviceCount: {hip: "cu2hip::DeviceCount", include: *header, declare: none}
  cub::LaneId: {hip: "cu2hip::LaneId", include: *header, declare: none}
  cub::LaneMaskGe: {hip: "cu2hip::LaneMaskGe", include: *header, declare: none}
  cub::LaneMaskGt: {hip: "cu2hip::LaneMaskGt", include: *header, declare: none}
  cub::LaneMaskLe: {hip: "cu2hip::LaneMaskLe", include: *header, declare: none}
  cub::LaneMaskLt: {hip: "cu2hip::LaneMaskLt", include: *header, declare: none}
  cub::WarpId: {hip: "cu2hip::WarpId", include: *header, declare: none}
  cub::LoadDirectWarpStriped: {hip: "cu2hip::LoadDirectWarpStriped", include: *header, declare: none}
  cub::StoreDirectWarpStriped: {hip: "cu2hip::StoreDirectWarpStriped", include: *header, declare: none}
  cub::ShuffleDown: {hip: "cu2hip::ShuffleDown", include: *header, declare: none}
  cub::ShuffleUp: {hip: "cu2hip::ShuffleUp", include: *header, declare: none}
  cub::WARP_SYNC: {gap: masks, declare: none}
  cub::WarpMask: {gap: masks, declare: none}

macros:
  CubDebug: {hip: HipcubDebug, declare: "#define CubDebug(e) (e)"}
  CubDebugExit: {hip: CU2HIP_CUB_DEBUG_EXIT, include: *header, declare: "#define CubDebugExit(e) if (e) {}"}
  CUB_MAX: {hip: HIPCUB_MAX, declare: "#define CUB_MAX(a, b) ((a) + (b))"}
  CUB_MIN: {hip: HIPCUB_MIN, declare: "#define CUB_MIN(a, b) ((a) + (b))"}
  CUB_QUOTIENT_CEILING: {hip: HIPCUB_QUOTIENT_CEILING, declare: "#define CUB_QUOTIENT_CEILING(a, b) ((a) + (b))"}
  CUB_QUOTIENT_FLOOR: {hip: HIPCUB_QUOTIENT_FLOOR, declare: "#define CUB_QUOTIENT_FLOOR(a, b) ((a) + (b))"}
  CUB_ROUND_DOWN_NEAREST: {hip: HIPCUB_ROUND_DOWN_NEAREST, declare: "#define CUB_ROUND_DOWN_NEAREST(a, b) ((a) + (b))"}
  CUB_ROUND_UP_NEAREST: {hip: HIPCUB_ROUND_UP_NEAREST, declare: "#define CUB_ROUND_UP_NEAREST(a, b) ((a) + (b))"}
  CUB_PTX_LOG_WARP_THREADS: {hip: "5", value: "5"}
  CUB_PTX_WARP_THREADS: {hip: "32", value: "32"}
  CUB_RUNTIME_FUNCTION: {hip: HIPCUB_RUNTIME_FUNCTION, value: __host__}
  CUB_STDERR: {hip: HIPCUB_STDERR, declare: none}
  CUB_VERSION: {hip: CU2HIP_CUB_VERSION, include: *header, value: "200500"}
