#pragma once
#include "config.h"
namespace mesh {
struct Edge {
  typedef unsigned int Index;
  MESH_HOST_DEVICE Edge(Index from, Index to);
  MESH_HOST_DEVICE ~Edge();
  MESH_HOST_DEVICE Index other(const Index& end, int turns = 1) const;
  Index other(const char* name) const;
  MESH_HOST_DEVICE explicit operator bool() const;
  MESH_HOST_DEVICE Edge& operator+=(Edge const& by);
  ON_GPU static int* counter();
  friend bool operator==(const Edge& a, const Edge& b);
  Index ends[2];
};
MESH_HOST_DEVICE inline bool operator==(const Edge& a, const Edge& b) { return a.ends[0] == b.ends[0]; }

template <class Real>
struct Weight {
  MESH_HOST_DEVICE Real scaled(Real by) const;
  template <class Other>
  ON_GPU Other as() const;
  MESH_HOST_DEVICE int bits() const { return 0; }
  Real value;
};

template <class T>
MESH_HOST_DEVICE T largest() { return T(1); }
template <class T>
T smallest() { return T(0); }
template <class T>
__global__ void fill(T* out) { *out = largest<T>(); }
}  // namespace mesh
#include "edge.inl"
