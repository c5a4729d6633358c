#include "config.h"
namespace mesh {
template <class R>
R Weight<R>::scaled(R factor) const { return value * factor; }
template <class R>
template <class To>
To Weight<R>::as() const { return To(value) + __popc(1); }
}  // namespace mesh
