#include "core/common.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace simulator {
namespace {
constexpr int kStoppedStatus = 125;

void report(const std::string& text) {
  fflush(stdout);
  fprintf(stderr, "hipify-cmake simulate: %s\n", text.c_str());
}

bool is_rocm_library(const char* file) {
  for (const char* start :
       {"libhipblas", "librocblas", "libhipfft", "librocfft", "libhiprand", "librocrand", "libhipsparse",
        "librocsparse", "libhipsolver", "librocsolver", "libMIOpen", "librccl", "libhiptensor"})
    if (strncmp(file, start, strlen(start)) == 0) return true;
  return false;
}

// The outermost, which is the one that the program called.
std::string calling_rocm_function() {
  void* frames[256];
  for (int frame = backtrace(frames, std::size(frames)) - 1; frame >= 0; --frame) {
    Dl_info place;
    if (!dladdr(frames[frame], &place) || !place.dli_fname) continue;
    const char* file = basename(place.dli_fname);
    if (is_rocm_library(file)) return (place.dli_sname ? demangled(place.dli_sname) : "a function") + " of " + file;
  }
  return "";
}
}  // namespace

uint64_t nanoseconds_now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string demangled(const std::string& name) {
  char* text = name.rfind("_Z", 0) == 0 ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr) : nullptr;
  const std::string result = text ? text : name;
  free(text);
  return result;
}

std::string formatted(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char* text = nullptr;
  const int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0) return "";
  const std::string result(text, length);
  free(text);
  return result;
}

void stop(const std::string& why) {
  report(why);
  _exit(kStoppedStatus);
}

void stop_if_in_rocm_library(const std::string& last_step) {
  if (const std::string caller = calling_rocm_function(); !caller.empty())
    stop("the simulator does not model " + caller + ": ROCm's compiled libraries hold only GPU code. " +
         "Run this program on a GPU. (The library came as far as " + last_step + ".)");
}

void stop_unmodelled(const std::string& what) {
  stop_if_in_rocm_library(what);
  stop("the simulator does not model " + what + ". Run this program on a GPU.");
}

void abort_like_hip(const std::string& why) {
  report(why);
  abort();
}
}  // namespace simulator

// library.py sends every call of HIP here that no file defines.
extern "C" __attribute__((used)) void hipify_unmodelled_call(const char* name) {
  simulator::stop_unmodelled(simulator::demangled(name));
}
