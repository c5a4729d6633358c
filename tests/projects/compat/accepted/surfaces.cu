__global__ void copy_surface(cudaSurfaceObject_t from, cudaSurfaceObject_t to, int x, int y) {
  float4 colour = surf2Dread<float4>(from, x * 16, y);
  surf2Dwrite(colour, to, x * 16, y, cudaBoundaryModeTrap);
  surf3Dread(&colour, from, x * 16, y, 0, cudaBoundaryModeZero);
  surf1Dread(&colour, from, x * 16, cudaBoundaryModeTrap);
  surf1Dwrite(surf1Dread<int>(from, x * 4, cudaBoundaryModeZero) + int(colour.x), to, x * 4);
}
