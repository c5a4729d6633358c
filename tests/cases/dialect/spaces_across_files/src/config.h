#pragma once
#ifdef __CUDACC__
#define MESH_HOST_DEVICE __host__ __device__
#define ON_GPU __device__
#else
#define MESH_HOST_DEVICE
#define ON_GPU
#endif
