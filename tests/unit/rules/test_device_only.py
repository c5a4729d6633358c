from respelling import translated
from rule_cases import KERNEL, texts

GUARDED = "#if __CUDA_ARCH__ >= 530\n%s\n#endif\n__global__ void k() { add(1); }\n"


@texts(
    "__device__ static void add(int a) {\n#if __CUDA_ARCH__ < 600\nf();\n#endif\n}",
    "template <class T = int> inline __device__ T add(T a = 0) { return a; };\nDEVICE_INLINE int other();",
    "namespace a::b { namespace { __device__ void add(int a) {} } }",
    "__device__ Pair operator+=(Pair& a, Pair b) { return a; }",
)
def test_device_functions_that_a_kernel_needs_are_shown_to_the_host_pass(text):
    assert translated(GUARDED % text) == (GUARDED % text).replace("__CUDA_ARCH__", "HIPIFY_DEVICE_CODE_ARCH")


@texts(
    "__host__ __device__ void add(int a) {}",
    "__device__ void add(int a) {}\n#else\nvoid subtract(int a) {}",
    "#define FAST 1\n__device__ void add(int a) {}",
    "__device__ void add(int a) {}\nconstexpr int lanes = f(32);",
    "__device__ int add = f(1);",
    "__device__ void unused(int a) {}",
)
def test_other_code_for_the_device_pass_stays_hidden(text):
    assert translated(GUARDED % text) == (GUARDED % text).replace("__CUDA_ARCH__", "HIPIFY_CUDA_ARCH")


def test_each_guarded_branch_is_judged_by_its_own_functions():
    branch = "#ifdef %s\n__device__ void %s() {}\n#endif\n"
    text = branch % ("%s", "add") + branch % ("%s", "unused") + KERNEL % "add();"
    assert translated(text % (("__CUDA_ARCH__",) * 2)) == text % (
        "HIPIFY_DEVICE_CODE_ARCH",
        "HIPIFY_CUDA_ARCH",
    )


def test_a_member_is_shown_too_unless_it_shapes_its_class():
    for member, is_shown in {"void add()": True, "virtual void add()": False, "S(int add)": False}.items():
        text = (
            f"struct S {{\n#ifdef __CUDA_ARCH__\n__device__ {member};\n#endif\n}}; " + KERNEL % "S().add();"
        )
        assert ("HIPIFY_DEVICE_CODE_ARCH" in translated(text)) == is_shown
