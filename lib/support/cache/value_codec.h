// Plain values as bytes, for the cache and for the way between processes. Only the program that
// wrote them can read them. Structs are taken apart by their number of members, so a new member
// needs no change here.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/VersionTuple.h>

#include <map>
#include <optional>
#include <string>
#include <tuple>

namespace cu2hip {
namespace codec {

struct Anything {
  template <class T> operator T() const;
};

template <class T, class... Members> consteval size_t memberCount() {
  if constexpr (requires { T{Members()..., Anything()}; })
    return memberCount<T, Members..., Anything>();
  else
    return sizeof...(Members);
}

#define CU2HIP_MEMBERS(count, ...)                                                                 \
  if constexpr (memberCount<std::remove_const_t<T>>() == (count)) {                                \
    auto &[__VA_ARGS__] = value;                                                                   \
    return std::tie(__VA_ARGS__);                                                                  \
  }

template <class T> auto membersOf(T &value) {
  CU2HIP_MEMBERS(1, a)
  CU2HIP_MEMBERS(2, a, b)
  CU2HIP_MEMBERS(3, a, b, c)
  CU2HIP_MEMBERS(4, a, b, c, d)
  CU2HIP_MEMBERS(5, a, b, c, d, e)
  CU2HIP_MEMBERS(6, a, b, c, d, e, f)
  CU2HIP_MEMBERS(7, a, b, c, d, e, f, g)
  CU2HIP_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
  CU2HIP_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
  CU2HIP_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  CU2HIP_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  CU2HIP_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
}
#undef CU2HIP_MEMBERS

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

struct Writer {
  llvm::function_ref<uint64_t(const void *)> numberOf;
  std::string bytes;

  template <Number T> void write(const T &number) {
    uint8_t encoded[16];
    bytes.append(encoded, encoded + llvm::encodeULEB128(static_cast<uint64_t>(number), encoded));
  }
  template <class T> void write(const T *const &pointer) { write(numberOf(pointer)); }
  void write(const llvm::VersionTuple &version) { write(version.getAsString()); }
  void write(const std::string &text) {
    write(text.size());
    bytes += text;
  }
  template <class K, class V> void write(const std::pair<K, V> &entry) {
    write(entry.first);
    write(entry.second);
  }
  template <class T> void write(const std::optional<T> &maybe) {
    write(maybe.has_value());
    if (maybe)
      write(*maybe);
  }
  template <class T> void write(const T &value) {
    if constexpr (std::is_aggregate_v<T>) {
      std::apply([&](const auto &...members) { (write(members), ...); }, membersOf(value));
    } else {
      write(value.size());
      for (const auto &element : value)
        write(element);
    }
  }
};

struct Reader {
  llvm::ArrayRef<const void *> pointers;
  const uint8_t *next;

  uint64_t number() { return llvm::decodeULEB128AndIncUnsafe(next); }

  template <Number T> void read(T &value) { value = static_cast<T>(number()); }
  template <class T> void read(const T *&pointer) {
    pointer = static_cast<const T *>(pointers[number()]);
  }
  void read(std::string &text) {
    size_t size = number();
    text.assign(reinterpret_cast<const char *>(next), size);
    next += size;
  }
  template <class K, class V> void read(std::pair<K, V> &pair) {
    read(pair.first);
    read(pair.second);
  }
  template <class K, class V> void read(std::map<K, V> &map) {
    for (size_t left = number(); left > 0; --left) {
      K key{};
      read(key);
      read(map.try_emplace(map.end(), std::move(key))->second);
    }
  }
  template <class T> void read(T &value) {
    if constexpr (std::is_aggregate_v<T>) {
      std::apply([&](auto &...members) { (read(members), ...); }, membersOf(value));
    } else {
      for (size_t left = number(); left > 0; --left) {
        typename T::value_type element{};
        read(element);
        value.insert(value.end(), std::move(element));
      }
    }
  }
};

} // namespace codec

/// Each pointer in `value` is written as the number that `numberOf` gives it.
template <class T>
std::string encodeValue(const T &value, llvm::function_ref<uint64_t(const void *)> numberOf = {}) {
  codec::Writer writer{numberOf};
  writer.write(value);
  return std::move(writer.bytes);
}

/// `bytes` must be what encodeValue gave for a T. A pointer's number is its index in `pointers`.
template <class T>
T decodeValue(llvm::StringRef bytes, llvm::ArrayRef<const void *> pointers = {}) {
  T value{};
  codec::Reader{pointers, bytes.bytes_begin()}.read(value);
  return value;
}

} // namespace cu2hip
