// With GCC, a variant's destructor never throws, so the derived class has a destructor as strict as its base's.
#include <variant>

struct CheckedMapping {
  ~CheckedMapping() noexcept(false) {}
};
struct AnyMetric {
  virtual ~AnyMetric() = default;
};
struct MappedMetric : AnyMetric {
  std::variant<int, CheckedMapping> memory;
};
