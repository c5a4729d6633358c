// A program that defines one of ROCm's functions itself sees what the adapters pass to it.
#pragma once
#include <cstdint>
#include <iostream>

inline void show(const char* text) { std::cout << " '" << text << "'"; }

template <class T>
void show(T value) {
  std::cout << ' ' << (std::intptr_t)value;
}

template <class... Arguments>
void record(const char* function, Arguments... arguments) {
  std::cout << function;
  (void)std::initializer_list<int>{(show(arguments), 0)...};
  std::cout << '\n';
}

// A pointer that prints as a small number.
template <class Pointer = void*>
Pointer fake(std::intptr_t number) {
  return (Pointer)number;
}
