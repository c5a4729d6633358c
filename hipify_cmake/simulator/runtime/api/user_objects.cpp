// Objects of the program's that live as long as the graphs that use them.
#include <climits>

#include "core/graph.h"

namespace simulator {
namespace {
struct ProgramsReferences : References {};
// A handle holds no reference, since graphs may be the only owners.
struct UserObjects : std::unordered_map<hipUserObject_t, std::weak_ptr<UserObject>> {};

// Null if it is gone, which HIP takes for no error.
std::shared_ptr<UserObject> user_object(hipUserObject_t handle, unsigned count) {
  require(handle && count && count <= INT_MAX);
  return global<UserObjects>()[handle].lock();
}

void retain(References& references, const std::shared_ptr<UserObject>& object, unsigned count) {
  while (object && count--) references.insert(object);
}

void release(References& references, const std::shared_ptr<UserObject>& object, unsigned count) {
  if (references.count(object) < count) return;
  while (count--) references.erase(references.find(object));
}
}  // namespace

EXPORT hipError_t hipUserObjectCreate(hipUserObject_t* handle, void* data, hipHostFn_t destroy, unsigned count,
                                      unsigned flags) {
  return call([&] {
    require(handle && destroy && count && count <= INT_MAX && flags == hipUserObjectNoDestructorSync);
    const std::shared_ptr<UserObject> object(new UserObject{{destroy, data}});
    *handle = reinterpret_cast<hipUserObject_t>(object.get());
    global<UserObjects>()[*handle] = object;
    retain(global<ProgramsReferences>(), object, count);
  });
}

EXPORT hipError_t hipUserObjectRetain(hipUserObject_t handle, unsigned count) {
  return call([&] { retain(global<ProgramsReferences>(), user_object(handle, count), count); });
}
EXPORT hipError_t hipUserObjectRelease(hipUserObject_t handle, unsigned count) {
  return call([&] { release(global<ProgramsReferences>(), user_object(handle, count), count); });
}

EXPORT hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t handle, unsigned count, unsigned flags) {
  return call([&] {
    require(flags == 0 || flags == hipGraphUserObjectMove);
    const auto object = user_object(handle, count);
    retain(Graphs::at(graph)->user_objects, object, count);
    if (flags == hipGraphUserObjectMove) release(global<ProgramsReferences>(), object, count);
  });
}

EXPORT hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t handle, unsigned count) {
  return call([&] { release(Graphs::at(graph)->user_objects, user_object(handle, count), count); });
}
}  // namespace simulator
