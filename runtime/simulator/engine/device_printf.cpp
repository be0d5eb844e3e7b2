// printf and assert messages, which device code sends piece by piece as it would to the driver.
#include "block.h"
#include "progress_line.h"

#include <cstdio>
#include <cstring>

namespace cu2hip::sim::device {

struct Message {
  struct Piece {
    uint64_t bits = 0;
    std::string text;
  };
  FILE *stream;
  /// The format, then the arguments.
  std::vector<Piece> pieces;
};

namespace {

/// `spec` is a conversion up to its length modifier.
std::string convert(const std::string &spec, const std::string &length, char conversion,
                    const Message::Piece &argument) {
  std::string pattern = spec + conversion;
  if (conversion == 's')
    return format(pattern.c_str(), argument.text.c_str());
  if (conversion == 'p')
    return format(pattern.c_str(), pointerAt(argument.bits));
  if (std::strchr("aAeEfFgG", conversion))
    return format(pattern.c_str(), std::bit_cast<double>(argument.bits));
  if (conversion == 'n')
    return {};
  if (conversion != 'c' && length.find_first_of("ljzt") != std::string::npos)
    return format((spec + 'l' + conversion).c_str(), argument.bits);
  return format((spec + length + conversion).c_str(), static_cast<uint32_t>(argument.bits));
}

/// Like HIP's, it ends at a conversion that has no argument.
std::string render(const std::vector<Message::Piece> &pieces) {
  const std::string &pattern = pieces[0].text;
  std::string out;
  size_t next = 1;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '%' || pattern[at + 1] == '%') {
      out += pattern[at];
      at += pattern[at] == '%';
      continue;
    }
    size_t end = pattern.find_first_of("diouxXaAeEfFgGcspn", at);
    if (end == std::string::npos)
      break;
    std::string spec;
    std::string length;
    for (; at < end; ++at)
      if (pattern[at] == '*' && next < pieces.size())
        spec += std::to_string(static_cast<int32_t>(pieces[next++].bits));
      else if (pattern[at] != 'L')
        (std::strchr("hljzt", pattern[at]) ? length : spec) += pattern[at];
    if (next == pieces.size())
      break;
    out += convert(spec, length, pattern[end], pieces[next++]);
  }
  return out;
}

uint64_t finishIfLast(Message *message, bool last) {
  if (!last)
    return addressOf(message);
  std::string text = render(message->pieces);
  if (message->stream == stderr)
    std::fflush(stdout);
  ProgressLine::erase();
  std::fwrite(text.data(), 1, text.size(), message->stream);
  delete message;
  return text.size();
}

} // namespace

/// Its operand is the stream's descriptor.
void printBegin(Wave &wave) CU2HIP_WAVE("hook.print_begin");
void printBegin(Wave &wave) {
  wave.setResults([&](unsigned lane) {
    return addressOf(new Message{wave.operands[0][lane] == 2 ? stderr : stdout, {}});
  });
}

uint64_t printWords(Message *message, uint32_t count, const uint64_t *words, uint32_t last)
    CU2HIP_SCALAR("hook.print_words");
uint64_t printWords(Message *message, uint32_t count, const uint64_t *words, uint32_t last) {
  for (uint32_t i = 0; i < count; ++i)
    message->pieces.push_back({words[i], {}});
  return finishIfLast(message, last);
}

uint64_t printString(Message *message, const char *text, uint64_t size, uint32_t last)
    CU2HIP_SCALAR("hook.print_string");
uint64_t printString(Message *message, const char *text, uint64_t size, uint32_t last) {
  text = currentLane->block().resolve(addressOf(text));
  message->pieces.push_back({addressOf(text), text ? std::string(text, strnlen(text, size)) : ""});
  return finishIfLast(message, last);
}

} // namespace cu2hip::sim::device
