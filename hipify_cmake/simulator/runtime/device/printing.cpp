// printf and assert. Device code sends the format, and then the arguments as words and strings.
#include <cstdio>
#include <cstring>
#include <deque>

#include "core/regions.h"
#include "device/block.h"

namespace simulator {
namespace {
class Message {
 public:
  explicit Message(FILE* file) : file_(file) {}
  void add(uint64_t word) { arguments_.push_back({word}); }
  void add(const char* text) { arguments_.push_back({reinterpret_cast<uint64_t>(text), text ? text : ""}); }

  int print() {
    const std::string format = next().text;
    std::string output;
    for (size_t at = 0; at < format.size(); ++at) {
      if (format[at] != '%') {
        output += format[at];
        continue;
      }
      const size_t end = format.find_first_of("diouxXfFeEgGaAcspn%", at + 1);
      // Like HIP, give up at a conversion that is unfinished or lacks its argument.
      if (end == std::string::npos || (format[end] != '%' && arguments_.empty())) break;
      output += converted(format.substr(at, end - at + 1));
      at = end;
    }
    fwrite(output.data(), 1, output.size(), file_);
    fflush(file_);
    return output.size();
  }

 private:
  struct Argument {
    uint64_t word = 0;
    std::string text;
  };

  Argument next() {
    if (arguments_.empty()) return {};
    const Argument first = arguments_.front();
    arguments_.pop_front();
    return first;
  }

  std::string converted(std::string conversion) {
    const char kind = conversion.back();
    if (kind == '%') return "%";
    for (size_t star; (star = conversion.find('*')) != std::string::npos;)
      conversion.replace(star, 1, std::to_string(int(next().word)));
    const Argument argument = next();
    if (kind == 'n') return "";
    if (kind == 's') return formatted(conversion.c_str(), argument.text.c_str());
    if (strchr("fFeEgGaA", kind)) return formatted(conversion.c_str(), __builtin_bit_cast(double, argument.word));
    return formatted(conversion.c_str(), argument.word);
  }

  FILE* file_;
  std::deque<Argument> arguments_;
};

// The lanes meet first, so that a wavefront prints one statement for all of them before the next.
Message* begin_message(int site, FILE* file) {
  meet(site);
  return new Message(file);
}

// After the last part, device code takes the result as that of printf.
uint64_t continue_message(Message* message, bool is_last) {
  return is_last ? std::unique_ptr<Message>(message)->print() : reinterpret_cast<uint64_t>(message);
}
}  // namespace

EXPORT Message* hipify_wave_ockl_printf_begin(int site) { return begin_message(site, stdout); }
EXPORT Message* hipify_wave_ockl_fprintf_stdout_begin(int site) { return begin_message(site, stdout); }
EXPORT Message* hipify_wave_ockl_fprintf_stderr_begin(int site) { return begin_message(site, stderr); }

EXPORT uint64_t hipify_lane_ockl_printf_append_args(Message* message, uint32_t count, uint64_t a, uint64_t b,
                                                    uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g,
                                                    uint32_t is_last) {
  const uint64_t words[] = {a, b, c, d, e, f, g};
  for (uint32_t index = 0; index < count; ++index) message->add(words[index]);
  return continue_message(message, is_last);
}

EXPORT uint64_t hipify_lane_ockl_printf_append_string_n(Message* message, const char* text, uint64_t,
                                                        uint32_t is_last) {
  message->add(host_address(text));
  return continue_message(message, is_last);
}

EXPORT void hipify_lane_ockl_fprintf_append_args() __attribute__((alias("hipify_lane_ockl_printf_append_args")));
EXPORT void hipify_lane_ockl_fprintf_append_string_n()
    __attribute__((alias("hipify_lane_ockl_printf_append_string_n")));
}  // namespace simulator
