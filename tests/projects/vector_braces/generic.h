#pragma once
template <class V> V first_only(float x) { return V{x}; }
template <class V> V declared(float x) { V v{x}; return v; }
template <class V> V returned(float x) { return {x}; }
template <class V> struct Box { V value; explicit Box(float x) : value{x} {} };
#ifdef __CUDACC__
template <class V> __device__ V on_device(float x) { return V{x}; }
#endif
