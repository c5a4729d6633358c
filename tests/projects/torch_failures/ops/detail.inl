inline const char* from_inl() { return cudaGetErrorName(cudaErrorNotReady); }
