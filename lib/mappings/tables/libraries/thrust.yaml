# Thrust, to rocThrust, which keeps Thrust's names but for those of the CUDA back end.
format: 1
library: thrust
title: Thrust
uses: [runtime, cub]
since: "5.0"

gaps:
  internal:
    why: This is a private or removed part of Thrust's CUDA back end.
    instead: Use the public headers, and thrust::mr for pinned memory.
  newer:
    why: rocThrust 6.4 follows Thrust 2.5, which does not have this.
    instead: Build it from thrust::transform_iterator or thrust::transform_output_iterator.

declarations: |
  #ifdef __cplusplus
  namespace thrust {
  typedef decltype(sizeof 0) __cu2hip_size;
  struct __cu2hip_any { template <class... A> __host__ __device__ __cu2hip_any(A &&...); };

  template <class T> struct device_ptr {
    __host__ __device__ device_ptr(T * = 0);
    __host__ __device__ T *get() const;
    __host__ __device__ T &operator*() const;
    __host__ __device__ T &operator[](long) const;
    __host__ __device__ device_ptr operator+(long) const;
    __host__ __device__ device_ptr operator-(long) const;
    __host__ __device__ long operator-(device_ptr) const;
  };
  template <class T> __host__ __device__ T *raw_pointer_cast(T *);
  template <class T> __host__ __device__ T *raw_pointer_cast(device_ptr<T>);
  template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(T *);
  template <class T> device_ptr<T> device_malloc(__cu2hip_size);
  template <class T> device_ptr<T> device_new(...);

  template <class T, class...> struct host_vector {
    typedef T value_type, *iterator, *pointer;
    typedef const T *const_iterator;
    typedef __cu2hip_size size_type;
    template <class... A> host_vector(A &&...);
    T *begin() const, *end() const, *cbegin() const, *cend() const, *data() const;
    T &operator[](size_type) const, &front() const, &back() const;
    size_type size() const;
    bool empty() const;
    void clear(), push_back(const T &), reserve(size_type), resize(size_type, const T & = T());
  };
  template <class T, class...> struct device_vector : host_vector<T> {
    template <class... A> device_vector(A &&...);
    device_ptr<T> data() const;
  };
  template <class T, class...> using universal_vector = device_vector<T>;

  template <class A, class B> struct pair : __cu2hip_any { using __cu2hip_any::__cu2hip_any; A first; B second; };
  template <class T> struct complex : __cu2hip_any {
    using __cu2hip_any::__cu2hip_any;
    __host__ __device__ T real() const, imag() const;
  };
  #define __CU2HIP_THRUST_CLASS(name) template <class = void, class...> struct name : __cu2hip_any { using __cu2hip_any::__cu2hip_any; };
  __CU2HIP_THRUST_CLASS(binary_function) __CU2HIP_THRUST_CLASS(bit_and)
  __CU2HIP_THRUST_CLASS(bit_or) __CU2HIP_THRUST_CLASS(bit_xor)
  __CU2HIP_THRUST_CLASS(constant_iterator) __CU2HIP_THRUST_CLASS(counting_iterator)
  __CU2HIP_THRUST_CLASS(device_allocator) __CU2HIP_THRUST_CLASS(device_malloc_allocator)
  __CU2HIP_THRUST_CLASS(device_reference) __CU2HIP_THRUST_CLASS(discard_iterator)
  __CU2HIP_THRUST_CLASS(divides) __CU2HIP_THRUST_CLASS(equal_to) __CU2HIP_THRUST_CLASS(greater)
  __CU2HIP_THRUST_CLASS(greater_equal) __CU2HIP_THRUST_CLASS(identity)
  __CU2HIP_THRUST_CLASS(iterator_traits) __CU2HIP_THRUST_CLASS(less)
  __CU2HIP_THRUST_CLASS(less_equal) __CU2HIP_THRUST_CLASS(logical_and)
  __CU2HIP_THRUST_CLASS(logical_not) __CU2HIP_THRUST_CLASS(logical_or)
  __CU2HIP_THRUST_CLASS(maximum) __CU2HIP_THRUST_CLASS(minimum) __CU2HIP_THRUST_CLASS(minus)
  __CU2HIP_THRUST_CLASS(modulus) __CU2HIP_THRUST_CLASS(multiplies) __CU2HIP_THRUST_CLASS(negate)
  __CU2HIP_THRUST_CLASS(normal_distribution) __CU2HIP_THRUST_CLASS(not_equal_to)
  __CU2HIP_THRUST_CLASS(permutation_iterator) __CU2HIP_THRUST_CLASS(plus)
  __CU2HIP_THRUST_CLASS(reverse_iterator) __CU2HIP_THRUST_CLASS(transform_iterator)
  __CU2HIP_THRUST_CLASS(transform_output_iterator) __CU2HIP_THRUST_CLASS(tuple)
  __CU2HIP_THRUST_CLASS(unary_function) __CU2HIP_THRUST_CLASS(uniform_int_distribution)
  __CU2HIP_THRUST_CLASS(uniform_real_distribution) __CU2HIP_THRUST_CLASS(zip_iterator)
  typedef __cu2hip_any default_random_engine, minstd_rand, system_error;

  struct __cu2hip_result { template <class T> __host__ __device__ operator T() const; };
  #define __CU2HIP_THRUST_CALL(name) template <class... A> __host__ __device__ __cu2hip_result name(A &&...);
  __CU2HIP_THRUST_CALL(adjacent_difference) __CU2HIP_THRUST_CALL(all_of)
  __CU2HIP_THRUST_CALL(any_of) __CU2HIP_THRUST_CALL(copy) __CU2HIP_THRUST_CALL(copy_if)
  __CU2HIP_THRUST_CALL(copy_n) __CU2HIP_THRUST_CALL(count) __CU2HIP_THRUST_CALL(count_if)
  __CU2HIP_THRUST_CALL(device_free) __CU2HIP_THRUST_CALL(distance) __CU2HIP_THRUST_CALL(equal)
  __CU2HIP_THRUST_CALL(exclusive_scan) __CU2HIP_THRUST_CALL(exclusive_scan_by_key)
  __CU2HIP_THRUST_CALL(fill) __CU2HIP_THRUST_CALL(fill_n) __CU2HIP_THRUST_CALL(find)
  __CU2HIP_THRUST_CALL(find_if) __CU2HIP_THRUST_CALL(for_each) __CU2HIP_THRUST_CALL(for_each_n)
  __CU2HIP_THRUST_CALL(gather) __CU2HIP_THRUST_CALL(generate) __CU2HIP_THRUST_CALL(inclusive_scan)
  __CU2HIP_THRUST_CALL(inclusive_scan_by_key) __CU2HIP_THRUST_CALL(inner_product)
  __CU2HIP_THRUST_CALL(is_sorted) __CU2HIP_THRUST_CALL(lower_bound)
  __CU2HIP_THRUST_CALL(make_constant_iterator) __CU2HIP_THRUST_CALL(make_counting_iterator)
  __CU2HIP_THRUST_CALL(make_discard_iterator) __CU2HIP_THRUST_CALL(make_pair)
  __CU2HIP_THRUST_CALL(make_permutation_iterator) __CU2HIP_THRUST_CALL(make_transform_iterator)
  __CU2HIP_THRUST_CALL(make_tuple) __CU2HIP_THRUST_CALL(make_zip_iterator)
  __CU2HIP_THRUST_CALL(max_element) __CU2HIP_THRUST_CALL(merge) __CU2HIP_THRUST_CALL(min_element)
  __CU2HIP_THRUST_CALL(minmax_element) __CU2HIP_THRUST_CALL(partition) __CU2HIP_THRUST_CALL(reduce)
  __CU2HIP_THRUST_CALL(reduce_by_key) __CU2HIP_THRUST_CALL(remove) __CU2HIP_THRUST_CALL(remove_if)
  __CU2HIP_THRUST_CALL(replace) __CU2HIP_THRUST_CALL(reverse) __CU2HIP_THRUST_CALL(scatter)
  __CU2HIP_THRUST_CALL(sequence) __CU2HIP_THRUST_CALL(sort) __CU2HIP_THRUST_CALL(sort_by_key)
  __CU2HIP_THRUST_CALL(stable_sort) __CU2HIP_THRUST_CALL(stable_sort_by_key)
  __CU2HIP_THRUST_CALL(tabulate) __CU2HIP_THRUST_CALL(transform)
  __CU2HIP_THRUST_CALL(transform_reduce) __CU2HIP_THRUST_CALL(unique)
  __CU2HIP_THRUST_CALL(unique_by_key) __CU2HIP_THRUST_CALL(upper_bound)
  template <int, class T> __host__ __device__ __cu2hip_result get(T &&);

  struct __cu2hip_policy {
    __cu2hip_policy on(cudaStream_t) const;
    template <class A> __cu2hip_policy operator()(A &&) const;
  };
  extern const __cu2hip_policy device, host, seq;
  namespace placeholders {}
  namespace system { namespace cuda { extern const __cu2hip_policy par, par_nosync; } }
  namespace cuda { using namespace system::cuda; }
  namespace hip { using namespace system::cuda; }
  }
  #endif

headers:
  thrust/*: thrust/*
  thrust/version.h: thrust/version.h
  thrust/system/cuda/*: thrust/system/hip/*
  thrust/system/cuda/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/error.h: thrust/system/hip/error.h
  thrust/system/cuda/detail/*: {gap: internal}
  thrust/system/cuda/detail/execution_policy.h: thrust/system/hip/detail/execution_policy.h
  thrust/system/cuda/detail/util.h: thrust/system/hip/detail/util.h
  thrust/system/cuda/detail/par.h: thrust/system/hip/detail/par.h
  thrust/system/cuda/experimental/*: {gap: internal}
  thrust/iterator/offset_iterator.h: {gap: newer}
  thrust/iterator/tabulate_output_iterator.h: {hip: thrust/iterator/tabulate_output_iterator.h, since: "7.1"}
  thrust/type_traits/unwrap_contiguous_iterator.h: {gap: newer}

namespaces:
  thrust: thrust
  thrust::cuda: {hip: "thrust::hip", declare: none}
  thrust::cuda_cub: {hip: "thrust::hip_rocprim", declare: none}
  thrust::system::cuda: {hip: "thrust::system::hip", declare: none}

functions:
  thrust::cuda_category: {hip: "thrust::hip_category", declare: none}
  thrust::system::cuda_category: {hip: "thrust::system::hip_category", declare: none}
  # CUDA's Thrust headers include many others, and rocThrust's include different ones.
  thrust::adjacent_difference: {hip: "thrust::adjacent_difference", include: thrust/adjacent_difference.h, declare: none}
  thrust::all_of: {hip: "thrust::all_of", include: thrust/logical.h, declare: none}
  thrust::any_of: {hip: "thrust::any_of", include: thrust/logical.h, declare: none}
  thrust::binary_search: {hip: "thrust::binary_search", include: thrust/binary_search.h, declare: none}
  thrust::copy_if: {hip: "thrust::copy_if", include: thrust/copy.h, declare: none}
  thrust::count: {hip: "thrust::count", include: thrust/count.h, declare: none}
  thrust::count_if: {hip: "thrust::count_if", include: thrust/count.h, declare: none}
  thrust::device_delete: {hip: "thrust::device_delete", include: thrust/device_delete.h, declare: none}
  thrust::device_free: {hip: "thrust::device_free", include: thrust/device_free.h, declare: none}
  thrust::device_malloc: {hip: "thrust::device_malloc", include: thrust/device_malloc.h, declare: none}
  thrust::device_new: {hip: "thrust::device_new", include: thrust/device_new.h, declare: none}
  thrust::equal: {hip: "thrust::equal", include: thrust/equal.h, declare: none}
  thrust::equal_range: {hip: "thrust::equal_range", include: thrust/binary_search.h, declare: none}
  thrust::exclusive_scan: {hip: "thrust::exclusive_scan", include: thrust/scan.h, declare: none}
  thrust::exclusive_scan_by_key: {hip: "thrust::exclusive_scan_by_key", include: thrust/scan.h, declare: none}
  thrust::fill: {hip: "thrust::fill", include: thrust/fill.h, declare: none}
  thrust::fill_n: {hip: "thrust::fill_n", include: thrust/fill.h, declare: none}
  thrust::find: {hip: "thrust::find", include: thrust/find.h, declare: none}
  thrust::find_if: {hip: "thrust::find_if", include: thrust/find.h, declare: none}
  thrust::find_if_not: {hip: "thrust::find_if_not", include: thrust/find.h, declare: none}
  thrust::for_each: {hip: "thrust::for_each", include: thrust/for_each.h, declare: none}
  thrust::for_each_n: {hip: "thrust::for_each_n", include: thrust/for_each.h, declare: none}
  thrust::gather: {hip: "thrust::gather", include: thrust/gather.h, declare: none}
  thrust::gather_if: {hip: "thrust::gather_if", include: thrust/gather.h, declare: none}
  thrust::generate: {hip: "thrust::generate", include: thrust/generate.h, declare: none}
  thrust::generate_n: {hip: "thrust::generate_n", include: thrust/generate.h, declare: none}
  thrust::inclusive_scan: {hip: "thrust::inclusive_scan", include: thrust/scan.h, declare: none}
  thrust::inclusive_scan_by_key: {hip: "thrust::inclusive_scan_by_key", include: thrust/scan.h, declare: none}
  thrust::inner_product: {hip: "thrust::inner_product", include: thrust/inner_product.h, declare: none}
  thrust::is_partitioned: {hip: "thrust::is_partitioned", include: thrust/partition.h, declare: none}
  thrust::is_sorted: {hip: "thrust::is_sorted", include: thrust/sort.h, declare: none}
  thrust::is_sorted_until: {hip: "thrust::is_sorted_until", include: thrust/sort.h, declare: none}
  thrust::lower_bound: {hip: "thrust::lower_bound", include: thrust/binary_search.h, declare: none}
  thrust::make_constant_iterator: {hip: "thrust::make_constant_iterator", include: thrust/iterator/constant_iterator.h, declare: none}
  thrust::make_counting_iterator: {hip: "thrust::make_counting_iterator", include: thrust/iterator/counting_iterator.h, declare: none}
  thrust::make_discard_iterator: {hip: "thrust::make_discard_iterator", include: thrust/iterator/discard_iterator.h, declare: none}
  thrust::make_permutation_iterator: {hip: "thrust::make_permutation_iterator", include: thrust/iterator/permutation_iterator.h, declare: none}
  thrust::make_transform_iterator: {hip: "thrust::make_transform_iterator", include: thrust/iterator/transform_iterator.h, declare: none}
  thrust::make_transform_output_iterator: {hip: "thrust::make_transform_output_iterator", include: thrust/iterator/transform_output_iterator.h, declare: none}
  thrust::make_zip_iterator: {hip: "thrust::make_zip_iterator", include: thrust/iterator/zip_iterator.h, declare: none}
  thrust::max_element: {hip: "thrust::max_element", include: thrust/extrema.h, declare: none}
  thrust::merge: {hip: "thrust::merge", include: thrust/merge.h, declare: none}
  thrust::merge_by_key: {hip: "thrust::merge_by_key", include: thrust/merge.h, declare: none}
  thrust::min_element: {hip: "thrust::min_element", include: thrust/extrema.h, declare: none}
  thrust::minmax_element: {hip: "thrust::minmax_element", include: thrust/extrema.h, declare: none}
  thrust::mismatch: {hip: "thrust::mismatch", include: thrust/mismatch.h, declare: none}
  thrust::none_of: {hip: "thrust::none_of", include: thrust/logical.h, declare: none}
  thrust::partition: {hip: "thrust::partition", include: thrust/partition.h, declare: none}
  thrust::partition_copy: {hip: "thrust::partition_copy", include: thrust/partition.h, declare: none}
  thrust::partition_point: {hip: "thrust::partition_point", include: thrust/partition.h, declare: none}
  thrust::reduce: {hip: "thrust::reduce", include: thrust/reduce.h, declare: none}
  thrust::reduce_by_key: {hip: "thrust::reduce_by_key", include: thrust/reduce.h, declare: none}
  thrust::remove: {hip: "thrust::remove", include: thrust/remove.h, declare: none}
  thrust::remove_copy: {hip: "thrust::remove_copy", include: thrust/remove.h, declare: none}
  thrust::remove_copy_if: {hip: "thrust::remove_copy_if", include: thrust/remove.h, declare: none}
  thrust::remove_if: {hip: "thrust::remove_if", include: thrust/remove.h, declare: none}
  thrust::replace: {hip: "thrust::replace", include: thrust/replace.h, declare: none}
  thrust::replace_copy: {hip: "thrust::replace_copy", include: thrust/replace.h, declare: none}
  thrust::replace_copy_if: {hip: "thrust::replace_copy_if", include: thrust/replace.h, declare: none}
  thrust::replace_if: {hip: "thrust::replace_if", include: thrust/replace.h, declare: none}
  thrust::reverse: {hip: "thrust::reverse", include: thrust/reverse.h, declare: none}
  thrust::reverse_copy: {hip: "thrust::reverse_copy", include: thrust/reverse.h, declare: none}
  thrust::scatter: {hip: "thrust::scatter", include: thrust/scatter.h, declare: none}
  thrust::scatter_if: {hip: "thrust::scatter_if", include: thrust/scatter.h, declare: none}
  thrust::sequence: {hip: "thrust::sequence", include: thrust/sequence.h, declare: none}
  thrust::set_difference: {hip: "thrust::set_difference", include: thrust/set_operations.h, declare: none}
  thrust::set_intersection: {hip: "thrust::set_intersection", include: thrust/set_operations.h, declare: none}
  thrust::set_symmetric_difference: {hip: "thrust::set_symmetric_difference", include: thrust/set_operations.h, declare: none}
  thrust::set_union: {hip: "thrust::set_union", include: thrust/set_operations.h, declare: none}
  thrust::sort: {hip: "thrust::sort", include: thrust/sort.h, declare: none}
  thrust::sort_by_key: {hip: "thrust::sort_by_key", include: thrust/sort.h, declare: none}
  thrust::stable_partition: {hip: "thrust::stable_partition", include: thrust/partition.h, declare: none}
  thrust::stable_partition_copy: {hip: "thrust::stable_partition_copy", include: thrust/partition.h, declare: none}
  thrust::stable_sort: {hip: "thrust::stable_sort", include: thrust/sort.h, declare: none}
  thrust::stable_sort_by_key: {hip: "thrust::stable_sort_by_key", include: thrust/sort.h, declare: none}
  thrust::tabulate: {hip: "thrust::tabulate", include: thrust/tabulate.h, declare: none}
  thrust::transform: {hip: "thrust::transform", include: thrust/transform.h, declare: none}
  thrust::transform_exclusive_scan: {hip: "thrust::transform_exclusive_scan", include: thrust/transform_scan.h, declare: none}
  thrust::transform_if: {hip: "thrust::transform_if", include: thrust/transform.h, declare: none}
  thrust::transform_inclusive_scan: {hip: "thrust::transform_inclusive_scan", include: thrust/transform_scan.h, declare: none}
  thrust::transform_reduce: {hip: "thrust::transform_reduce", include: thrust/transform_reduce.h, declare: none}
  thrust::unique: {hip: "thrust::unique", include: thrust/unique.h, declare: none}
  thrust::unique_by_key: {hip: "thrust::unique_by_key", include: thrust/unique.h, declare: none}
  thrust::unique_by_key_copy: {hip: "thrust::unique_by_key_copy", include: thrust/unique.h, declare: none}
  thrust::unique_copy: {hip: "thrust::unique_copy", include: thrust/unique.h, declare: none}
  thrust::upper_bound: {hip: "thrust::upper_bound", include: thrust/binary_search.h, declare: none}

structs:
  thrust::constant_iterator: {hip: "thrust::constant_iterator", include: thrust/iterator/constant_iterator.h, declare: none}
  thrust::counting_iterator: {hip: "thrust::counting_iterator", include: thrust/iterator/counting_iterator.h, declare: none}
  thrust::discard_iterator: {hip: "thrust::discard_iterator", include: thrust/iterator/discard_iterator.h, declare: none}
  thrust::permutation_iterator: {hip: "thrust::permutation_iterator", include: thrust/iterator/permutation_iterator.h, declare: none}
  thrust::transform_iterator: {hip: "thrust::transform_iterator", include: thrust/iterator/transform_iterator.h, declare: none}
  thrust::transform_output_iterator: {hip: "thrust::transform_output_iterator", include: thrust/iterator/transform_output_iterator.h, declare: none}
  thrust::zip_iterator: {hip: "thrust::zip_iterator", include: thrust/iterator/zip_iterator.h, declare: none}
  thrust::host_vector: {hip: "thrust::host_vector", include: thrust/host_vector.h, declare: none}

macros:
  THRUST_DEVICE_SYSTEM: {hip: THRUST_DEVICE_SYSTEM, value: "1"}
  THRUST_DEVICE_SYSTEM_CUDA: {hip: THRUST_DEVICE_SYSTEM_HIP, value: "1"}
  THRUST_VERSION: {hip: THRUST_VERSION, value: "200500"}
