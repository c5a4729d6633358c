#include <field/stencil.h>

#include <cstdio>

int main() {
  field::have_gpu();
  std::printf("field %s, settings %d\n", FIELD_VERSION, field::settings());
}
