#include "core/units.h"

#include <dlfcn.h>

#include <cstring>
#include <list>

#include "core/arena.h"
#include "core/bundle.h"
#include "core/calls.h"
#include "core/gpu.h"
#include "core/tasks.h"

namespace simulator {
namespace {
struct Unit {
  const char* bundle;
  void* library = nullptr;
  std::vector<std::pair<std::string, void*>> managed_variables;
};

struct Symbol {
  Unit* unit;
  std::string name;
  size_t size;
  void* address = nullptr;
};

struct Registry {
  // Its own lock, since libraries register while the loader holds one that a call may be waiting for.
  std::mutex lock;
  std::list<Unit> units;
  std::unordered_map<const void*, Symbol> kernels, variables;
};

Symbol* find(std::unordered_map<const void*, Symbol>& symbols, const void* handle) {
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  const auto found = symbols.find(handle);
  return found == symbols.end() ? nullptr : &found->second;
}

std::string file_of(const Unit& unit) {
  Dl_info place;
  return dladdr(unit.bundle, &place) ? place.dli_fname : "the program";
}

CodeObject code_for_gpu(const Symbol& symbol) {
  const auto objects = code_objects_in(symbol.unit->bundle);
  std::string targets;
  for (const CodeObject& code : objects) {
    if (!code.has_bitcode()) continue;
    if (code.is_for(gpu().target)) return code;
    targets += (targets.empty() ? "" : ", ") + code.target;
  }
  const std::string subject = demangled(symbol.name) + " in " + file_of(*symbol.unit);
  if (!targets.empty())
    stop(subject + " was built for " + targets + ", and the simulated GPU is " + gpu().architecture +
         ". Choose another with --arch or HIPIFY_SIMULATE_ARCH.");
  stop_if_in_rocm_library(demangled(symbol.name).substr(0, 80));
  stop(subject + " was built without what the simulator needs. Configure with -DHIPIFY_SIMULATE=ON" +
       (objects.empty() ? " and without --offload-compress" : "") + ", and build again.");
}

void* address_in_unit(const Symbol& symbol, const std::string& name) {
  Unit& unit = *symbol.unit;
  if (!unit.library) {
    unit.library = load_for_cpu(code_for_gpu(symbol));
    for (const auto& [variable, memory] : unit.managed_variables)
      if (void* pointer = dlsym(unit.library, variable.c_str())) *static_cast<void**>(pointer) = memory;
  }
  void* address = dlsym(unit.library, name.c_str());
  // So HIP does, for one that the host sees and the device's pass of the compiler did not.
  if (!address) abort_like_hip("the device code in " + file_of(unit) + " has no " + demangled(symbol.name) + ".");
  return address;
}
}  // namespace

std::vector<std::string> targets_of_program() {
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  std::vector<std::string> targets;
  for (const Unit& unit : global<Registry>().units) {
    for (const CodeObject& code : code_objects_in(unit.bundle))
      if (code.has_bitcode()) targets.push_back(code.target);
    if (!targets.empty()) break;
  }
  return targets;
}

const Kernel& kernel_of(const void* function) {
  Symbol* kernel = find(global<Registry>().kernels, function);
  require(kernel, hipErrorInvalidDeviceFunction);
  if (!kernel->address) kernel->address = address_in_unit(*kernel, "hipify.kernel." + kernel->name);
  return *static_cast<const Kernel*>(kernel->address);
}

Region variable_of(const void* symbol) {
  Symbol* variable = find(global<Registry>().variables, symbol);
  require(variable, hipErrorInvalidSymbol);
  if (!variable->address) variable->address = address_in_unit(*variable, variable->name);
  char* start = static_cast<char*>(variable->address);
  return regions().try_emplace(start, Region{start, variable->size, Region::variable}).first->second;
}

const char* mangled_name_of_kernel(const void* function) {
  const Symbol* kernel = find(global<Registry>().kernels, function);
  return kernel ? kernel->name.c_str() : nullptr;
}

std::string name_of_kernel(const void* function) {
  const char* name = mangled_name_of_kernel(function);
  return name ? demangled(name) : "of a library that was unloaded";
}

// The compiler generates the calls of these.
struct BundleWrapper {
  uint32_t magic, version;
  const char* bundle;
};

EXPORT void* __hipRegisterFatBinary(const BundleWrapper* wrapper) {
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  return &global<Registry>().units.emplace_back(Unit{wrapper->bundle});
}

EXPORT void __hipUnregisterFatBinary(Unit* unit) {
  if (unit->library) wait_at_exit();
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  unit->bundle = "";  // The library that holds it may be about to go.
}

EXPORT void __hipRegisterFunction(Unit* unit, const void* function, char*, const char* name) {
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  // Units share the handle of a template's instance, and the first that is still loaded keeps it.
  Symbol& kernel = global<Registry>().kernels[function];
  if (!kernel.unit || !*kernel.unit->bundle) kernel = {unit, name};
}

EXPORT void __hipRegisterVar(Unit* unit, void* symbol, char*, const char* name, int, size_t size) {
  std::lock_guard<std::mutex> guard(global<Registry>().lock);
  Symbol& variable = global<Registry>().variables[symbol];
  if (!variable.unit || !*variable.unit->bundle) variable = {unit, name, size};
}

EXPORT void __hipRegisterManagedVar(Unit* unit, void** pointer, void* initial, const char* name, size_t size) {
  char* memory = arena_allocate(size);
  if (!memory) stop("there is no memory for the __managed__ variable " + demangled(name) + ".");
  *pointer = memcpy(memory, initial, size);
  unit->managed_variables.emplace_back(name, memory);
  std::scoped_lock guard(state_lock(), global<Registry>().lock);
  regions()[memory] = {memory, size, Region::managed, 0, true};
  global<Registry>().variables[memory] = global<Registry>().variables[pointer] = {unit, name, size, memory};
}

// Texture references need no more until they are bound, which is not modelled.
EXPORT void __hipRegisterTexture() {}
EXPORT void __hipRegisterSurface() {}
}  // namespace simulator
