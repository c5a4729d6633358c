#include "core/bundle.h"

#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

namespace simulator {
namespace {
constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__", kTriple = "amdgcn-amd-amdhsa--";

uint64_t next_number(const char*& cursor) {
  uint64_t number;
  memcpy(&number, std::exchange(cursor, cursor + sizeof number), sizeof number);
  return number;
}

const char* setting(const char* name) {
  const char* value = getenv(name);
  if (!value) stop(formatted("%s is not set. Start the program with `hipify-cmake simulate -- PROGRAM`.", name));
  return value;
}

// The compiler and Python are not to be simulated themselves.
std::vector<char*> environment_without_preloading() {
  std::vector<char*> entries;
  for (char** entry = environ; *entry; ++entry)
    if (std::string_view(*entry).rfind("LD_PRELOAD=", 0) != 0) entries.push_back(*entry);
  entries.push_back(nullptr);
  return entries;
}

// Runs unit.py, and returns the path that it prints.
std::string compiled_for_cpu(std::string_view code) {
  const int input = memfd_create("code object", MFD_CLOEXEC);
  int output[2];
  if (pwrite(input, code.data(), code.size(), 0) != ssize_t(code.size()) || pipe2(output, O_CLOEXEC) != 0)
    stop(formatted("the device code cannot be handed to the compiler: %s.", strerror(errno)));
  Dl_info self;
  dladdr(reinterpret_cast<void*>(&setting), &self);
  const char* command[] = {setting("HIPIFY_SIMULATE_PYTHON"),
                           "-B",
                           setting("HIPIFY_SIMULATE_STEPS"),
                           "unit",
                           setting("HIPIFY_SIMULATE_COMPILER"),
                           self.dli_fname,
                           nullptr};
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output[1], STDOUT_FILENO);
  pid_t child;
  if (const int error = posix_spawn(&child, command[0], &files, nullptr, const_cast<char**>(command),
                                    environment_without_preloading().data()))
    stop(formatted("%s cannot be started: %s.", command[0], strerror(error)));
  posix_spawn_file_actions_destroy(&files);
  close(input);
  close(output[1]);

  std::string path;
  char piece[512];
  for (ssize_t size; (size = TEMP_FAILURE_RETRY(read(output[0], piece, sizeof piece))) > 0;) path.append(piece, size);
  close(output[0]);
  TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
  if (path.empty()) stop("the device code could not be compiled for the CPU, for the reason above.");
  return path;
}

// Two libraries may hold the same unit. Each has its own variables, and dlopen would give both the same.
std::string private_copy(const std::string& path) {
  const int original = open(path.c_str(), O_RDONLY | O_CLOEXEC), copy = memfd_create("unit", MFD_CLOEXEC);
  while (sendfile(copy, original, nullptr, 1 << 30) > 0) continue;
  close(original);
  return formatted("/proc/self/fd/%d", copy);
}

struct DeviceLibrary {
  const char *start, *end;
  const DeviceLibrary* next;
};
std::atomic<const DeviceLibrary*> device_libraries{nullptr};

void note_device_library(const void* inside) {
  Dl_info place;
  dladdr(inside, &place);
  const char* start = static_cast<const char*>(place.dli_fbase);
  const auto* file = reinterpret_cast<const Elf64_Ehdr*>(start);
  const auto* segments = reinterpret_cast<const Elf64_Phdr*>(start + file->e_phoff);
  size_t size = 0;
  for (int segment = 0; segment < file->e_phnum; ++segment)
    size = std::max(size, segments[segment].p_vaddr + segments[segment].p_memsz);
  device_libraries = new DeviceLibrary{start, start + size, device_libraries};
}
}  // namespace

bool CodeObject::has_bitcode() const {
  if (bytes.rfind(ELFMAG, 0) != 0) return false;
  const auto* file = reinterpret_cast<const Elf64_Ehdr*>(bytes.data());
  const auto* sections = reinterpret_cast<const Elf64_Shdr*>(bytes.data() + file->e_shoff);
  const char* names = bytes.data() + sections[file->e_shstrndx].sh_offset;
  for (int section = 0; section < file->e_shnum; ++section)
    if (strcmp(names + sections[section].sh_name, ".llvmbc") == 0) return true;
  return false;
}

bool CodeObject::is_for(const std::string& wanted_target) const {
  return target.substr(0, target.find(':')) == wanted_target.substr(0, wanted_target.find(':'));
}

std::vector<CodeObject> code_objects_in(const char* bundle) {
  std::vector<CodeObject> found;
  if (strncmp(bundle, kBundleMagic.data(), kBundleMagic.size()) != 0) return found;
  const char* cursor = bundle + kBundleMagic.size();
  for (uint64_t entries = next_number(cursor); entries > 0; --entries) {
    const uint64_t offset = next_number(cursor), size = next_number(cursor), length = next_number(cursor);
    const std::string name(std::exchange(cursor, cursor + length), length);
    if (const size_t triple = name.find(kTriple); triple != std::string::npos && size)
      found.push_back({name.substr(triple + kTriple.size()), {bundle + offset, size}});
  }
  return found;
}

void* load_for_cpu(const CodeObject& code) {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
    stop("the simulator needs a CPU with AVX2 and FMA.");
  std::string path = compiled_for_cpu(code.bytes);
  if (dlopen(path.c_str(), RTLD_NOW | RTLD_NOLOAD)) path = private_copy(path);
  void* library = dlopen(path.c_str(), RTLD_NOW);
  if (!library) stop(formatted("the device code that was compiled for the CPU cannot be loaded: %s.", dlerror()));
  link_map* loaded;
  dlinfo(library, RTLD_DI_LINKMAP, &loaded);
  if (!device_libraries) note_device_library(&device_libraries);
  note_device_library(loaded->l_ld);
  return library;
}

bool is_in_device_library(const void* address) {
  for (const DeviceLibrary* library = device_libraries; library; library = library->next)
    if (address >= library->start && address < library->end) return true;
  return false;
}
}  // namespace simulator
