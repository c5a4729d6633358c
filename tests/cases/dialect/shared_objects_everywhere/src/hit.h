#pragma once
struct Hit {
  __device__ Hit() : distance(1e30f) {}
  __device__ ~Hit() { distance = 0; }
  float distance;
};
struct Tally { int count = 0; };
struct Plain { int count; };
