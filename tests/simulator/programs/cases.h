// A program of named cases. Its argument chooses one.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOLDS(...) ((__VA_ARGS__) ? (void)0 : (printf("%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__), exit(1)))
#define OK(...) HOLDS((__VA_ARGS__) == 0)
#define CASE(name)                            \
  static void name();                         \
  static const Case name##_case(#name, name); \
  static void name()

static const struct Case* last_case;

struct Case {
  Case(const char* name, void (*run)()) : name(name), run(run), earlier(last_case) { last_case = this; }

  const char* name;
  void (*run)();
  const Case* earlier;
};

int main(int count, char** arguments) {
  HOLDS(count == 2);
  const Case* chosen = last_case;
  while (chosen && strcmp(chosen->name, arguments[1]) != 0) chosen = chosen->earlier;
  HOLDS(chosen);
  chosen->run();
}
