// What a texture or surface object points to.
#pragma once

#include <array>
#include <cstddef>

namespace cu2hip::sim {

struct Image {
  enum class Channel { Signed, Unsigned, Float };
  /// In the order of hipTextureAddressMode.
  enum class Addressing { Wrap, Clamp, Mirror, Border };

  char *data = nullptr;
  /// At least 1 on each axis. Layers lie along z.
  std::array<size_t, 3> size{1, 1, 1};
  size_t pitch = 0;
  /// The axes that are filtered.
  unsigned dimensions = 1;
  unsigned channels = 1, channelBytes = 4;
  Channel channel = Channel::Float;

  std::array<Addressing, 3> addressing{};
  bool normalizedCoordinates = false, normalizedValues = false, linearFilter = false;
};

} // namespace cu2hip::sim
