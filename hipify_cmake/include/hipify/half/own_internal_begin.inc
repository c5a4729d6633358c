// ROCm's header names its global namespace `internal` without a qualifier, which is ambiguous after a line such as
// `using namespace cub;`. So it gets another name, until the macro is popped. Each name reaches the other's members.
namespace internal {}
namespace hipify_internal {
using namespace ::internal;
}
namespace internal {
using namespace ::hipify_internal;
}
#pragma push_macro("internal")
#undef internal
#define internal hipify_internal
