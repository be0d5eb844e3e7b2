# Thrust, to rocThrust, which keeps Thrust's names but for those of the CUDA back end.
format: 1
library: thrust
title: Thrust
uses: [runtime]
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
  thrust/system/cuda/*: thrust/system/hip/*
  thrust/system/cuda/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/error.h: thrust/system/hip/error.h
  thrust/system/cuda/detail/*: {gap: internal}
  thrust/system/cuda/detail/par.h: thrust/system/hip/detail/par.h
  thrust/system/cuda/experimental/*: {gap: internal}
  thrust/iterator/offset_iterator.h: {gap: newer}
  thrust/iterator/tabulate_output_iterator.h: {gap: newer}
  thrust/type_traits/unwrap_contiguous_iterator.h: {gap: newer}

namespaces:
  thrust: thrust
  thrust::cuda: {hip: "thrust::hip", declare: none}
  thrust::cuda_cub: {hip: "thrust::hip_rocprim", declare: none}
  thrust::system::cuda: {hip: "thrust::system::hip", declare: none}

functions:
  thrust::cuda_category: {hip: "thrust::hip_category", declare: none}
  thrust::system::cuda_category: {hip: "thrust::system::hip_category", declare: none}

macros:
  THRUST_DEVICE_SYSTEM: {hip: THRUST_DEVICE_SYSTEM, value: "1"}
  THRUST_DEVICE_SYSTEM_CUDA: {hip: THRUST_DEVICE_SYSTEM_HIP, value: "1"}
  THRUST_VERSION: {hip: THRUST_VERSION, value: "200500"}
