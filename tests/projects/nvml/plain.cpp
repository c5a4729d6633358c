// Only the links that CMakeLists.txt names bring these functions.
extern "C" int rsmi_shut_down(), hipblasLtMatmulDescDestroy(void*);

int main(int count, char**) { return count > 1 && rsmi_shut_down() + hipblasLtMatmulDescDestroy(nullptr); }
