#include <cstdio>

#include "geometry/area.h"

int launch();
int vendor();

int main(int count, char**) {
  int value = 0;
  if (made(&value)) return 1;
  std::printf("made %d, vendor %d\n", value, vendor());
  if (count > 1) std::printf("area %d\n", launch());
}
