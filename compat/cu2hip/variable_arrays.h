/* nvcc's host compiler lets an array whose size is not a constant have an initialiser. Clang does
 * not, so the elements are set after the declaration. */
#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace cu2hip {

/* The elements after `values` are value-initialised. */
template <class T>
inline void initialize(T *array, std::size_t bytes,
                       std::initializer_list<typename std::remove_cv<T>::type> values) {
  for (std::size_t index = 0; index < bytes / sizeof(T); ++index)
    array[index] = index < values.size() ? values.begin()[index] : T();
}

} // namespace cu2hip
