// RECORD defines a function that prints its arguments and succeeds, in place of a library's.
// Each is an integer or a pointer, so one parameter list fits all; the tests' values fit 32 bits.
#pragma once
#include <cstdio>

#define EIGHT(f, p) f(p##0), f(p##1), f(p##2), f(p##3), f(p##4), f(p##5), f(p##6), f(p##7)
#define ALL(f) EIGHT(f, a), EIGHT(f, b), EIGHT(f, c), EIGHT(f, d)
#define PARAMETER(name) long name
#define VALUE(name) static_cast<int>(name)
#define RECORD(name, count)                                        \
  extern "C" int name(ALL(PARAMETER)) {                            \
    const int values[] = {ALL(VALUE)};                             \
    std::printf(#name);                                            \
    for (int i = 0; i < count; ++i) std::printf(" %d", values[i]); \
    return std::puts("") < 0;                                      \
  }
#define RECORD_BOTH(name, count) \
  RECORD(name, count)            \
  RECORD(name##_64, count)
