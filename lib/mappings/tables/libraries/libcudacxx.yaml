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
  cuda/std/cstdlib: *std
  cuda/std/memory: *std
  cuda/cmath: *std
  cuda/bit: *std
  cuda/type_traits: *std
  # The parser reads these support headers themselves.
  cuda/std/span: {hip: cu2hip/cuda/span.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/span.h"'}
  cuda/std/mdspan: {hip: cu2hip/cuda/mdspan.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/mdspan.h"'}
  cuda/std/optional: &alternatives {hip: cu2hip/cuda/alternatives.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/alternatives.h"'}
  cuda/std/variant: *alternatives
  cuda/std/chrono: {hip: cu2hip/cuda/chrono.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/chrono.h"'}
  cuda/std/algorithm: &algorithm {hip: cu2hip/cuda/algorithm.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/algorithm.h"'}
  cuda/std/iterator: *algorithm
  cuda/std/numeric: *algorithm
  nv/target: {hip: cu2hip/cuda/target.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/target.h"'}
  cuda/semaphore: &semaphore {hip: cu2hip/cuda/semaphore.h, declare: '#include "/cu2hip-stubs/support/cu2hip/cuda/chrono.h"'}
  cuda/std/semaphore: *semaphore
  cuda/stream_ref: &stream {hip: cu2hip/cuda/stream_ref.h, declare: '#include <cuda_runtime_api.h>'}
  cuda/stream: *stream
  cuda/std/*: {gap: absent}
  cuda/ptx: {gap: ptx}
  cuda/annotated_ptr: {gap: absent}
  cuda/discard_memory: {gap: absent}
  cuda/mdspan: {gap: absent}
  cuda/memory_resource: {gap: absent}
  cuda/numeric: {gap: absent}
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
      # More beyond the standard
      ceil_div, round_up, round_down, proclaim_return_type, stream_ref, cuda_error,
      counting_semaphore, binary_semaphore, std::counting_semaphore, std::binary_semaphore,
      # Views and alternatives
      std::as_bytes, std::as_writable_bytes, std::default_accessor, std::dextents, std::dims,
      std::dynamic_extent, std::extents, std::layout_left, std::layout_right, std::layout_stride,
      std::mdspan, std::span, std::bad_optional_access, std::bad_variant_access, std::get_if,
      std::holds_alternative, std::in_place, std::in_place_index, std::in_place_t,
      std::in_place_type, std::make_optional, std::monostate, std::nullopt, std::nullopt_t,
      std::optional, std::variant, std::variant_alternative, std::variant_alternative_t,
      std::variant_npos, std::variant_size, std::variant_size_v, std::visit,
      # Algorithms
      std::accumulate, std::advance, std::all_of, std::any_of, std::begin,
      std::bidirectional_iterator_tag, std::binary_search, std::cbegin, std::cend, std::copy,
      std::copy_if, std::copy_n, std::count, std::count_if, std::data, std::distance, std::empty,
      std::end, std::equal, std::fill, std::fill_n, std::find, std::find_if, std::for_each,
      std::forward_iterator_tag, std::gcd, std::inner_product, std::input_iterator_tag, std::iota,
      std::is_sorted, std::iterator_traits, std::lcm, std::lower_bound, std::make_reverse_iterator,
      std::max_element, std::min_element, std::minmax, std::minmax_element, std::next, std::none_of,
      std::output_iterator_tag, std::prev, std::random_access_iterator_tag, std::reduce,
      std::reverse, std::reverse_iterator, std::size, std::sort, std::transform, std::upper_bound,
      # Time
      'std::chrono_literals::operator""s', std::chrono::duration, std::chrono::duration_cast,
      std::chrono::duration_values, std::chrono::hours, std::chrono::microseconds,
      std::chrono::milliseconds, std::chrono::minutes, std::chrono::nanoseconds,
      std::chrono::seconds, std::chrono::time_point, std::chrono::time_point_cast,
      std::chrono::treat_as_floating_point, std::chrono::abs, std::chrono::ceil, std::chrono::floor,
      std::chrono::round, std::chrono::system_clock, std::chrono::high_resolution_clock,
      # More traits and utilities
      std::addressof, std::cref, std::denorm_absent, std::denorm_indeterminate, std::denorm_present,
      std::float_denorm_style, std::float_round_style, std::forward_as_tuple, std::giga,
      std::invoke, std::is_abstract, std::is_abstract_v, std::is_compound, std::is_compound_v,
      std::is_constant_evaluated, std::is_final, std::is_final_v, std::is_member_function_pointer,
      std::is_member_function_pointer_v, std::is_member_object_pointer,
      std::is_member_object_pointer_v, std::is_member_pointer, std::is_member_pointer_v,
      std::is_nothrow_assignable, std::is_nothrow_assignable_v, std::is_nothrow_copy_assignable,
      std::is_nothrow_copy_assignable_v, std::is_nothrow_copy_constructible,
      std::is_nothrow_copy_constructible_v, std::is_nothrow_default_constructible,
      std::is_nothrow_default_constructible_v, std::is_nothrow_destructible,
      std::is_nothrow_destructible_v, std::is_nothrow_invocable, std::is_nothrow_invocable_v,
      std::is_nothrow_move_assignable, std::is_nothrow_move_assignable_v, std::is_polymorphic,
      std::is_polymorphic_v, std::is_swappable, std::is_swappable_v, std::is_trivially_assignable,
      std::is_trivially_assignable_v, std::is_trivially_copy_assignable,
      std::is_trivially_copy_assignable_v, std::is_trivially_copy_constructible,
      std::is_trivially_copy_constructible_v, std::is_trivially_move_assignable,
      std::is_trivially_move_assignable_v, std::is_trivially_move_constructible,
      std::is_trivially_move_constructible_v, std::kilo, std::make_from_tuple, std::mega,
      std::micro, std::milli, std::nano, std::ratio_add, std::ratio_divide, std::ratio_multiply,
      std::ratio_subtract, std::ref, std::reference_wrapper, std::rotl, std::rotr,
      std::round_indeterminate, std::round_to_nearest, std::round_toward_infinity,
      std::round_toward_neg_infinity, std::round_toward_zero, std::to_underlying, std::tuple_cat,
      std::unreachable,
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
  #include "/cu2hip-stubs/support/cu2hip/cuda/std.h"
  #include <atomic>
  #include <stdexcept>
  struct CUstream_st;
  #ifdef __CUDA__
  #pragma clang force_cuda_host_device begin
  #endif
  namespace cuda {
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
  template <thread_scope, ptrdiff_t = INT_MAX> struct counting_semaphore {
    constexpr counting_semaphore(ptrdiff_t = 0) {}
    static constexpr ptrdiff_t max() { return 1; }
    void acquire(), release(ptrdiff_t = 1);
    bool try_acquire(), try_acquire_for(...), try_acquire_until(...);
  };
  template <thread_scope S> using binary_semaphore = counting_semaphore<S, 1>;
  struct cuda_error : ::std::runtime_error { template <class T> cuda_error(T, const char *); };
  struct stream_ref {
    typedef CUstream_st *value_type;
    constexpr stream_ref(CUstream_st * = nullptr) {}
    CUstream_st *get() const;
    void sync() const, wait() const;
    bool ready() const, is_done() const, operator==(stream_ref) const, operator!=(stream_ref) const;
    int priority() const;
  };

  namespace std {
  using namespace ::std;
  using ::cuda::atomic;
  using ::cuda::atomic_ref;
  using ::cuda::atomic_thread_fence;
  template <class Completion = int> using barrier = ::cuda::barrier<thread_scope_system, Completion>;
  typedef ::cuda::latch<thread_scope_system> latch;
  template <ptrdiff_t N = INT_MAX> using counting_semaphore = ::cuda::counting_semaphore<thread_scope_system, N>;
  typedef counting_semaphore<1> binary_semaphore;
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
