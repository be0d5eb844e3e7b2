// cuda::std::mdspan, which the standard library has only since C++23.
#pragma once

#if defined(__NVCC__)
#if __has_include(<cuda/std/mdspan>)
#include <cuda/std/mdspan>
#endif

#else
#include "span.h"

#if __cplusplus >= 201703L
namespace cuda::std {

template <class Index, size_t... sizes> class extents {
public:
  using index_type = Index;
  using size_type = ::std::make_unsigned_t<Index>;
  using rank_type = size_t;

  static CU2HIP_HOST_DEVICE constexpr size_t rank() { return sizeof...(sizes); }
  static CU2HIP_HOST_DEVICE constexpr size_t rank_dynamic() { return dynamicBefore(rank()); }
  static CU2HIP_HOST_DEVICE constexpr size_t static_extent(size_t axis) {
    constexpr size_t all[] = {sizes..., 0};
    return all[axis];
  }
  CU2HIP_HOST_DEVICE constexpr Index extent(size_t axis) const {
    return static_extent(axis) == dynamic_extent ? stored[dynamicBefore(axis)]
                                                 : Index(static_extent(axis));
  }

  extents() = default;
  /// All the extents, or the dynamic ones.
  template <class Given, size_t count>
  CU2HIP_HOST_DEVICE constexpr extents(const array<Given, count> &given) {
    static_assert(count == rank() || count == rank_dynamic(), "the number of extents is wrong");
    for (size_t axis = 0; axis < rank(); ++axis)
      if (static_extent(axis) == dynamic_extent)
        stored[dynamicBefore(axis)] = Index(given[count == rank() ? axis : dynamicBefore(axis)]);
  }
  template <class... Given,
            class = ::std::enable_if_t<(::std::is_convertible_v<Given, Index> && ...)>>
  CU2HIP_HOST_DEVICE constexpr explicit extents(Given... given)
      : extents(array<Index, sizeof...(Given)>{Index(given)...}) {}
  template <class Other, size_t... others>
  CU2HIP_HOST_DEVICE constexpr extents(const extents<Other, others...> &other) {
    for (size_t axis = 0; axis < rank(); ++axis)
      if (static_extent(axis) == dynamic_extent)
        stored[dynamicBefore(axis)] = Index(other.extent(axis));
  }

  template <class Other, size_t... others>
  CU2HIP_HOST_DEVICE constexpr bool operator==(const extents<Other, others...> &other) const {
    bool isSame = rank() == other.rank();
    for (size_t axis = 0; isSame && axis < rank(); ++axis)
      isSame = size_t(extent(axis)) == size_t(other.extent(axis));
    return isSame;
  }

private:
  static CU2HIP_HOST_DEVICE constexpr size_t dynamicBefore(size_t end) {
    size_t count = 0;
    for (size_t axis = 0; axis < end; ++axis)
      count += static_extent(axis) == dynamic_extent;
    return count;
  }

  array<Index, (0 + ... + (sizes == dynamic_extent))> stored{};
};
template <class... Given>
CU2HIP_GUIDE extents(Given...) -> extents<size_t, (sizeof(Given) ? dynamic_extent : 0)...>;

} // namespace cuda::std

namespace cuda::cu2hip_detail {

template <class Index, size_t... axes>
CU2HIP_HOST_DEVICE std::extents<Index, (axes | std::dynamic_extent)...>
    allDynamic(::std::index_sequence<axes...>);

template <class Extents>
CU2HIP_HOST_DEVICE constexpr auto productOf(const Extents &all, size_t from, size_t to) {
  typename Extents::index_type product = 1;
  for (; from < to; ++from)
    product *= all.extent(from);
  return product;
}

/// What the three layouts share. `Self` has the strides.
template <class Self, class Extents, class Layout> class Mapping {
public:
  using extents_type = Extents;
  using index_type = typename Extents::index_type;
  using size_type = typename Extents::size_type;
  using rank_type = size_t;
  using layout_type = Layout;

  Mapping() = default;
  CU2HIP_HOST_DEVICE constexpr Mapping(const Extents &all) : all(all) {}
  CU2HIP_HOST_DEVICE constexpr const Extents &extents() const { return all; }

  template <class... Indices>
  CU2HIP_HOST_DEVICE constexpr index_type operator()(Indices... indices) const {
    static_assert(sizeof...(Indices) == Extents::rank(), "the number of indices is wrong");
    [[maybe_unused]] size_t axis = 0;
    index_type offset = 0;
    ((offset += index_type(indices) * strideOf(axis++)), ...);
    return offset;
  }
  CU2HIP_HOST_DEVICE constexpr index_type required_span_size() const {
    index_type size = 1;
    for (size_t axis = 0; axis < Extents::rank(); ++axis)
      size += (all.extent(axis) - 1) * strideOf(axis);
    return productOf(all, 0, Extents::rank()) == 0 ? 0 : size;
  }
  CU2HIP_HOST_DEVICE constexpr bool is_exhaustive() const {
    return required_span_size() == productOf(all, 0, Extents::rank());
  }
  static CU2HIP_HOST_DEVICE constexpr bool is_unique() { return true; }
  static CU2HIP_HOST_DEVICE constexpr bool is_strided() { return true; }

private:
  CU2HIP_HOST_DEVICE constexpr index_type strideOf(size_t axis) const {
    return static_cast<const Self *>(this)->stride(axis);
  }

  Extents all;
};

template <bool lastIsFastest> struct PackedLayout {
  template <class Extents> struct mapping : Mapping<mapping<Extents>, Extents, PackedLayout> {
    using Mapping<mapping, Extents, PackedLayout>::Mapping;
    template <class Other>
    CU2HIP_HOST_DEVICE constexpr mapping(const mapping<Other> &other)
        : mapping(Extents(other.extents())) {}
    CU2HIP_HOST_DEVICE constexpr auto stride(size_t axis) const {
      return lastIsFastest ? productOf(this->extents(), axis + 1, Extents::rank())
                           : productOf(this->extents(), 0, axis);
    }
  };
  template <class Extents> CU2HIP_GUIDE mapping(Extents) -> mapping<Extents>;
};

} // namespace cuda::cu2hip_detail

namespace cuda::std {

template <class Index, size_t rank>
using dextents = decltype(cu2hip_detail::allDynamic<Index>(::std::make_index_sequence<rank>()));
template <size_t rank, class Index = size_t> using dims = dextents<Index, rank>;

using layout_right = cu2hip_detail::PackedLayout<true>;
using layout_left = cu2hip_detail::PackedLayout<false>;

struct layout_stride {
  template <class Extents>
  class mapping : public cu2hip_detail::Mapping<mapping<Extents>, Extents, layout_stride> {
    using Base = cu2hip_detail::Mapping<mapping, Extents, layout_stride>;
    using Strides = array<typename Extents::index_type, Extents::rank()>;

  public:
    CU2HIP_HOST_DEVICE constexpr mapping() : mapping(layout_right::mapping<Extents>()) {}
    template <class Given>
    CU2HIP_HOST_DEVICE constexpr mapping(const Extents &all, const Given &given) : Base(all) {
      for (size_t axis = 0; axis < Extents::rank(); ++axis)
        steps[axis] = given[axis];
    }
    template <class Other, class = typename Other::layout_type>
    CU2HIP_HOST_DEVICE constexpr mapping(const Other &other) : Base(other.extents()) {
      for (size_t axis = 0; axis < Extents::rank(); ++axis)
        steps[axis] = other.stride(axis);
    }
    CU2HIP_HOST_DEVICE constexpr auto stride(size_t axis) const { return steps[axis]; }
    CU2HIP_HOST_DEVICE constexpr Strides strides() const { return steps; }

  private:
    Strides steps{};
  };
  template <class Extents, class Given> CU2HIP_GUIDE mapping(Extents, Given) -> mapping<Extents>;
};

template <class T> struct default_accessor {
  using offset_policy = default_accessor;
  using element_type = T;
  using reference = T &;
  using data_handle_type = T *;

  default_accessor() = default;
  template <class U> CU2HIP_HOST_DEVICE constexpr default_accessor(default_accessor<U>) {}
  CU2HIP_HOST_DEVICE constexpr T &access(T *start, size_t index) const { return start[index]; }
  CU2HIP_HOST_DEVICE constexpr T *offset(T *start, size_t index) const { return start + index; }
};

template <class T, class Extents, class Layout = layout_right, class Accessor = default_accessor<T>>
class mdspan {
public:
  using extents_type = Extents;
  using layout_type = Layout;
  using accessor_type = Accessor;
  using mapping_type = typename Layout::template mapping<Extents>;
  using element_type = T;
  using value_type = ::std::remove_cv_t<T>;
  using index_type = typename Extents::index_type;
  using size_type = typename Extents::size_type;
  using rank_type = size_t;
  using data_handle_type = typename Accessor::data_handle_type;
  using reference = typename Accessor::reference;

  mdspan() = default;
  CU2HIP_HOST_DEVICE constexpr mdspan(data_handle_type start, const mapping_type &places,
                                      const Accessor &reader = {})
      : start(start), places(places), reader(reader) {}
  CU2HIP_HOST_DEVICE constexpr mdspan(data_handle_type start, const Extents &all)
      : start(start), places(all) {}
  template <class... Given,
            class = ::std::enable_if_t<(::std::is_convertible_v<Given, index_type> && ...)>>
  CU2HIP_HOST_DEVICE constexpr explicit mdspan(data_handle_type start, Given... given)
      : mdspan(start, Extents(given...)) {}
  template <class U, class... Rest,
            class = ::std::enable_if_t<::std::is_convertible_v<U (*)[], T (*)[]>>>
  CU2HIP_HOST_DEVICE constexpr mdspan(const mdspan<U, Rest...> &other)
      : start(other.data_handle()), places(other.mapping()), reader(other.accessor()) {}

  template <class... Indices>
  CU2HIP_HOST_DEVICE constexpr reference operator()(Indices... indices) const {
    return reader.access(start, places(indices...));
  }
#if defined(__cpp_multidimensional_subscript)
  template <class... Indices>
  CU2HIP_HOST_DEVICE constexpr reference operator[](Indices... indices) const {
    return (*this)(indices...);
  }
#else
  CU2HIP_HOST_DEVICE constexpr reference operator[](index_type index) const {
    return (*this)(index);
  }
#endif

  static CU2HIP_HOST_DEVICE constexpr size_t rank() { return Extents::rank(); }
  static CU2HIP_HOST_DEVICE constexpr size_t rank_dynamic() { return Extents::rank_dynamic(); }
  static CU2HIP_HOST_DEVICE constexpr size_t static_extent(size_t axis) {
    return Extents::static_extent(axis);
  }
  CU2HIP_HOST_DEVICE constexpr const Extents &extents() const { return places.extents(); }
  CU2HIP_HOST_DEVICE constexpr index_type extent(size_t axis) const {
    return extents().extent(axis);
  }
  CU2HIP_HOST_DEVICE constexpr index_type stride(size_t axis) const { return places.stride(axis); }
  CU2HIP_HOST_DEVICE constexpr size_type size() const {
    return cu2hip_detail::productOf(extents(), 0, rank());
  }
  CU2HIP_HOST_DEVICE constexpr bool empty() const { return size() == 0; }
  CU2HIP_HOST_DEVICE constexpr bool is_unique() const { return places.is_unique(); }
  CU2HIP_HOST_DEVICE constexpr bool is_exhaustive() const { return places.is_exhaustive(); }
  CU2HIP_HOST_DEVICE constexpr bool is_strided() const { return places.is_strided(); }
  CU2HIP_HOST_DEVICE constexpr const data_handle_type &data_handle() const { return start; }
  CU2HIP_HOST_DEVICE constexpr const mapping_type &mapping() const { return places; }
  CU2HIP_HOST_DEVICE constexpr const Accessor &accessor() const { return reader; }

private:
  data_handle_type start{};
  mapping_type places;
  Accessor reader;
};

template <class T, class... Given, class = ::std::enable_if_t<(::std::is_integral_v<Given> && ...)>>
CU2HIP_GUIDE mdspan(T *, Given...) -> mdspan<T, dextents<size_t, sizeof...(Given)>>;
template <class T, class Index, size_t... sizes>
CU2HIP_GUIDE mdspan(T *, extents<Index, sizes...>) -> mdspan<T, extents<Index, sizes...>>;
template <class T, class Places>
CU2HIP_GUIDE mdspan(T *, Places)
    -> mdspan<T, typename Places::extents_type, typename Places::layout_type>;

} // namespace cuda::std
#endif
#endif
