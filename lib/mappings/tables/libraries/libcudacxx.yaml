# libcu++. The headers in cu2hip/cuda/ declare the namespace under its own name, since projects
# have namespaces called `cuda` too, and add to this one.
format: 1
library: libcudacxx
title: libcu++
since: "6.0"
otherwise: &absent
  why: Only the common parts of libcu++ are ported.
  instead: In host code, use the standard library; in device code, its constexpr parts.

gaps:
  absent: *absent
  ptx:
    why: These functions wrap instructions of NVIDIA's recent GPUs, such as bulk copies (TMA).
    instead: Use ordinary loads and stores, or cuda::memcpy_async.

headers:
  cuda/atomic: cu2hip/cuda/atomic.h
  cuda/std/atomic: cu2hip/cuda/atomic.h
  cuda/barrier: cu2hip/cuda/barrier.h
  cuda/std/barrier: cu2hip/cuda/barrier.h
  cuda/latch: cu2hip/cuda/barrier.h
  cuda/std/latch: cu2hip/cuda/barrier.h
  cuda/pipeline: cu2hip/cuda/pipeline.h
  cuda/std/complex: cu2hip/cuda/complex.h
  cuda/functional: &std cu2hip/cuda/std.h
  cuda/std/array: *std
  cuda/std/bit: *std
  cuda/std/cassert: *std
  cuda/std/cfloat: *std
  cuda/std/version: *std
  cuda/std/climits: *std
  cuda/std/cmath: *std
  cuda/std/cstddef: *std
  cuda/std/cstdint: *std
  cuda/std/functional: *std
  cuda/std/initializer_list: *std
  cuda/std/limits: *std
  cuda/std/ratio: *std
  cuda/std/tuple: *std
  cuda/std/type_traits: *std
  cuda/std/utility: *std
  cuda/std/*: {gap: absent}
  cuda/ptx: {gap: ptx}
  cuda/annotated_ptr: {gap: absent}
  cuda/bit: {gap: absent}
  cuda/cmath: {gap: absent}
  cuda/discard_memory: {gap: absent}
  cuda/mdspan: {gap: absent}
  cuda/memory_resource: {gap: absent}
  cuda/numeric: {gap: absent}
  cuda/semaphore: {gap: absent}
  cuda/stream_ref: {gap: absent}
  cuda/type_traits: {gap: absent}
  cuda/version: {gap: absent}
  cuda/warp: {gap: absent}
  cuda/work_stealing: {gap: absent}

namespaces:
  cuda:
    hip: cuda
    members: [
      # Beyond the standard
      thread_scope, thread_scope_system, thread_scope_device, thread_scope_block,
      thread_scope_thread, memory_order, memory_order_relaxed, memory_order_consume,
      memory_order_acquire, memory_order_release, memory_order_acq_rel, memory_order_seq_cst,
      atomic, atomic_ref, atomic_thread_fence, barrier, latch, aligned_size_t,
      async_contract_fulfillment, memcpy_async, pipeline, pipeline_role, pipeline_shared_state,
      make_pipeline, pipeline_consumer_wait_prior, pipeline_producer_commit, minimum, maximum,
      # Atomics
      std::atomic, std::atomic_ref, std::atomic_thread_fence, std::barrier, std::latch,
      std::atomic_bool, std::atomic_int, std::atomic_uint, std::atomic_long, std::atomic_ulong,
      std::atomic_llong, std::atomic_ullong, std::atomic_size_t, std::atomic_int32_t,
      std::atomic_uint32_t, std::atomic_int64_t, std::atomic_uint64_t, std::memory_order,
      std::memory_order_relaxed, std::memory_order_consume, std::memory_order_acquire,
      std::memory_order_release, std::memory_order_acq_rel, std::memory_order_seq_cst,
      # Types
      std::size_t, std::ptrdiff_t, std::nullptr_t, std::max_align_t, std::byte, std::to_integer,
      std::intptr_t, std::uintptr_t, std::intmax_t, std::uintmax_t, std::int8_t, std::int16_t,
      std::int32_t, std::int64_t, std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t,
      std::int_fast8_t, std::int_fast16_t, std::int_fast32_t, std::int_fast64_t, std::uint_fast8_t,
      std::uint_fast16_t, std::uint_fast32_t, std::uint_fast64_t, std::int_least8_t,
      std::int_least16_t, std::int_least32_t, std::int_least64_t, std::uint_least8_t,
      std::uint_least16_t, std::uint_least32_t, std::uint_least64_t,
      # Traits
      std::integral_constant, std::bool_constant, std::true_type, std::false_type, std::void_t,
      std::is_same, std::is_same_v, std::is_void, std::is_void_v, std::is_integral,
      std::is_integral_v, std::is_floating_point, std::is_floating_point_v, std::is_arithmetic,
      std::is_arithmetic_v, std::is_signed, std::is_signed_v, std::is_unsigned, std::is_unsigned_v,
      std::is_pointer, std::is_pointer_v, std::is_null_pointer, std::is_null_pointer_v,
      std::is_array, std::is_array_v, std::is_enum, std::is_enum_v, std::is_class, std::is_class_v,
      std::is_union, std::is_union_v, std::is_function, std::is_function_v, std::is_reference,
      std::is_reference_v, std::is_lvalue_reference, std::is_lvalue_reference_v,
      std::is_rvalue_reference, std::is_rvalue_reference_v, std::is_const, std::is_const_v,
      std::is_volatile, std::is_volatile_v, std::is_scalar, std::is_scalar_v, std::is_object,
      std::is_object_v, std::is_fundamental, std::is_fundamental_v, std::is_empty, std::is_empty_v,
      std::is_aggregate, std::is_aggregate_v, std::is_trivial, std::is_trivial_v,
      std::is_trivially_copyable, std::is_trivially_copyable_v, std::is_standard_layout,
      std::is_standard_layout_v, std::is_base_of, std::is_base_of_v, std::is_convertible,
      std::is_convertible_v, std::is_constructible, std::is_constructible_v,
      std::is_default_constructible, std::is_default_constructible_v, std::is_copy_constructible,
      std::is_copy_constructible_v, std::is_move_constructible, std::is_move_constructible_v,
      std::is_assignable, std::is_assignable_v, std::is_copy_assignable, std::is_copy_assignable_v,
      std::is_move_assignable, std::is_move_assignable_v, std::is_destructible,
      std::is_destructible_v, std::is_trivially_constructible, std::is_trivially_constructible_v,
      std::is_trivially_default_constructible, std::is_trivially_default_constructible_v,
      std::is_trivially_destructible, std::is_trivially_destructible_v,
      std::is_nothrow_constructible, std::is_nothrow_constructible_v,
      std::is_nothrow_move_constructible, std::is_nothrow_move_constructible_v, std::is_invocable,
      std::is_invocable_v, std::is_invocable_r, std::is_invocable_r_v,
      std::has_unique_object_representations, std::has_unique_object_representations_v,
      std::alignment_of, std::alignment_of_v, std::rank, std::rank_v, std::extent, std::extent_v,
      std::conjunction, std::conjunction_v, std::disjunction, std::disjunction_v, std::negation,
      std::negation_v, std::tuple_size, std::tuple_size_v, std::enable_if, std::enable_if_t,
      std::conditional, std::conditional_t, std::decay, std::decay_t, std::common_type,
      std::common_type_t, std::underlying_type, std::underlying_type_t, std::invoke_result,
      std::invoke_result_t, std::make_signed, std::make_signed_t, std::make_unsigned,
      std::make_unsigned_t, std::remove_const, std::remove_const_t, std::remove_volatile,
      std::remove_volatile_t, std::remove_cv, std::remove_cv_t, std::remove_cvref,
      std::remove_cvref_t, std::remove_reference, std::remove_reference_t, std::remove_pointer,
      std::remove_pointer_t, std::remove_extent, std::remove_extent_t, std::remove_all_extents,
      std::remove_all_extents_t, std::add_const, std::add_const_t, std::add_cv, std::add_cv_t,
      std::add_pointer, std::add_pointer_t, std::add_lvalue_reference, std::add_lvalue_reference_t,
      std::add_rvalue_reference, std::add_rvalue_reference_t, std::aligned_storage,
      std::aligned_storage_t, std::type_identity, std::type_identity_t, std::tuple_element,
      std::tuple_element_t,
      # Utilities
      std::move, std::forward, std::declval, std::as_const, std::swap, std::exchange,
      std::integer_sequence, std::index_sequence, std::make_integer_sequence,
      std::make_index_sequence, std::index_sequence_for, std::initializer_list, std::pair,
      std::make_pair, std::tuple, std::make_tuple, std::tie, std::ignore, std::get, std::apply,
      std::array, std::numeric_limits, std::ratio, std::min, std::max, std::clamp, std::identity,
      std::plus, std::minus, std::multiplies, std::divides, std::modulus, std::negate,
      std::equal_to, std::not_equal_to, std::less, std::less_equal, std::greater,
      std::greater_equal, std::logical_and, std::logical_or, std::logical_not, std::bit_and,
      std::bit_or, std::bit_xor, std::bit_not, std::bit_cast, std::popcount, std::has_single_bit,
      std::bit_width, std::bit_floor, std::bit_ceil, std::countl_zero, std::countr_zero,
      # Mathematics
      std::abs, std::fabs, std::fmin, std::fmax, std::fdim, std::fma, std::fmod, std::remainder,
      std::floor, std::ceil, std::trunc, std::round, std::lround, std::llround, std::rint,
      std::lrint, std::llrint, std::nearbyint, std::sqrt, std::cbrt, std::hypot, std::pow, std::exp,
      std::exp2, std::expm1, std::log, std::log2, std::log10, std::log1p, std::logb, std::ilogb,
      std::sin, std::cos, std::tan, std::asin, std::acos, std::atan, std::atan2, std::sinh,
      std::cosh, std::tanh, std::asinh, std::acosh, std::atanh, std::erf, std::erfc, std::lgamma,
      std::tgamma, std::frexp, std::ldexp, std::scalbn, std::modf, std::copysign, std::nextafter,
      std::isnan, std::isinf, std::isfinite, std::isnormal, std::signbit, std::complex, std::real,
      std::imag, std::arg, std::norm, std::conj, std::polar]

declarations: |
  #ifdef __cplusplus
  #include <array>
  #include <atomic>
  #include <cassert>
  #include <cfloat>
  #include <climits>
  #include <cmath>
  #include <cstdint>
  #include <limits>
  #include <ratio>
  #include <tuple>
  #ifdef __CUDA__
  #pragma clang force_cuda_host_device begin
  #endif
  namespace cuda {
  enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };
  using ::std::memory_order;
  using ::std::memory_order_relaxed;
  using ::std::memory_order_consume;
  using ::std::memory_order_acquire;
  using ::std::memory_order_release;
  using ::std::memory_order_acq_rel;
  using ::std::memory_order_seq_cst;
  template <class T, thread_scope = thread_scope_system> struct atomic {
    typedef T value_type;
    atomic() = default;
    constexpr atomic(T) {}
    operator T() const;
    T operator=(T) const, operator++() const, operator--() const;
    T operator++(int) const, operator--(int) const, operator+=(T) const, operator-=(T) const;
    T operator&=(T) const, operator|=(T) const, operator^=(T) const;
    T load(...) const, exchange(...) const, fetch_add(...) const, fetch_sub(...) const;
    T fetch_and(...) const, fetch_or(...) const, fetch_xor(...) const;
    T fetch_min(...) const, fetch_max(...) const;
    bool compare_exchange_weak(...) const, compare_exchange_strong(...) const, is_lock_free() const;
    void store(...) const, wait(...) const, notify_one() const, notify_all() const;
  };
  template <class T, thread_scope S = thread_scope_system> struct atomic_ref : atomic<T, S> {
    explicit atomic_ref(T &);
    using atomic<T, S>::operator=;
  };
  void atomic_thread_fence(memory_order, thread_scope = thread_scope_system);
  template <thread_scope, class Completion = int> struct barrier {
    typedef uint64_t arrival_token;
    barrier() = default;
    barrier(ptrdiff_t, Completion = Completion());
    arrival_token arrive(ptrdiff_t = 1);
    void arrive_and_drop(), arrive_and_wait(), wait(arrival_token &&) const, wait_parity(bool) const;
  };
  template <thread_scope S, class C, class... A> void init(barrier<S, C> *, A...);
  template <thread_scope> struct latch {
    constexpr latch(ptrdiff_t) {}
    void count_down(ptrdiff_t = 1), arrive_and_wait(ptrdiff_t = 1), wait() const;
    bool try_wait() const;
  };
  template <size_t> struct aligned_size_t { explicit aligned_size_t(size_t); operator size_t() const; };
  enum class async_contract_fulfillment { none, async };
  template <class... A> async_contract_fulfillment memcpy_async(A &&...);
  enum class pipeline_role { producer, consumer };
  template <thread_scope, uint8_t> struct pipeline_shared_state {};
  template <thread_scope> struct pipeline {
    void producer_acquire(), producer_commit(), consumer_wait(), consumer_release();
    bool quit();
  };
  pipeline<thread_scope_thread> make_pipeline();
  template <class G, thread_scope S, uint8_t N, class... A>
  pipeline<S> make_pipeline(const G &, pipeline_shared_state<S, N> *, A...);
  template <uint8_t> void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &);
  template <class B> void pipeline_producer_commit(pipeline<thread_scope_thread> &, B &);
  template <class = void> struct minimum { template <class T> T operator()(T, T) const; };
  template <class = void> struct maximum : minimum<> {};

  namespace std {
  using namespace ::std;
  using ::cuda::atomic;
  using ::cuda::atomic_ref;
  using ::cuda::atomic_thread_fence;
  template <class Completion = int> using barrier = ::cuda::barrier<thread_scope_system, Completion>;
  typedef ::cuda::latch<thread_scope_system> latch;
  struct identity { template <class T> T &&operator()(T &&) const; };
  template <class To, class From> To bit_cast(const From &);
  template <class T> struct complex {
    constexpr complex(T = T(), T = T()) {}
    T real() const, imag() const;
    complex operator+(complex) const, operator-(complex) const;
    complex operator*(complex) const, operator/(complex) const;
  };
  }
  }
  #ifdef __CUDA__
  #pragma clang force_cuda_host_device end
  #endif
  #endif
