// rocThrust includes some headers of libcu++ wherever it finds them, and uses nothing of CCCL 3. That would cost
// time, fail in C++14, and clash with a project's own cuda::std. So until the macro is popped, they are empty.
#pragma push_macro("HIPIFY_INSIDE_THRUST")
#define HIPIFY_INSIDE_THRUST
