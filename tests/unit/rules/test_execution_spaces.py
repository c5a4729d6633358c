from respelling import translated
from rule_cases import edits, texts, translated_files

BOTH = "__host__ __device__ "


@texts(
    "struct S { __host__ __device__ int f() const; }; @int S::f() const { return 1; }",
    "struct S { __host__ __device__ S(int a = 1); }; @S::S(const int b) {}",
    "struct S { __host__ __device__ ~S(); }; @S::~S() = default;",
    "namespace n { __host__ __device__ T* f(T const&, unsigned); } @T* n::f(const n::T& t, unsigned int) {}",
    "template <class A> struct S { __host__ __device__ A f(A); }; template <class B> @B S<B>::f(B b) {}",
    "template <class T> struct S { __host__ __device__ T f(S); }; template <class T> @T S<T>::f(S<T>) {}",
    "struct S { @friend bool operator==(S, S); }; __host__ __device__ bool operator==(S a, S b) {}",
    "template <class T> __host__ __device__ T f(T) {} template @int f<int>(int);",
    '#define HD __host__ __device__\nextern "C" HD int f(); extern "C" @int f() {}',
    "__host__ __device__ int f(int (*a)(int), T (&b)[2]); @int f(int (*c)(int), T (&d)[2]) {}",
    "typedef float real; __host__ __device__ int f(real, uint32_t); @int f(float, unsigned) {}",
    "struct S { __host__ __device__ int f(Index); }; @int S::f(long) {}",
    "#define ANYWHERE(type) __host__ __device__ type\nANYWHERE(int) f(); @int f() {}",
    "[[nodiscard]] @int f(); __device__ __host__ int f() {}",
)
def test_a_declaration_without_marks_takes_those_of_the_others(text):
    assert translated(text.replace("@", "")) == text.replace("@", BOTH)


@edits(
    (
        "__device__ int f(); __host__ int f() {}",
        "__host__ __device__ int f(); __device__ __host__ int f() {}",
    ),
    ("__global__ void k(int*); void k(int* p) {}", "__global__ void k(int*); __global__ void k(int* p) {}"),
    (
        "template <class T> __host__ __device__ T f() {} template <> __device__ int f<int>() {}",
        "template <class T> __host__ __device__ T f() {} template <> "
        "__host__ inline __device__ int f<int>() {}",
    ),
    (
        "template <class T> T f(); template <> __device__ int f<int>() {}",
        "template <class T> __host__ __device__ T f(); template <> __host__ __device__ int f<int>() {}",
    ),
)
def test_marks_add_up(before, after):
    assert translated(before) == after
    assert translated(after) == after


@texts(
    "__device__ int f(int); int f(float) {}",
    "__device__ int f(Box<int>); int f(Box<float>) {}",
    "__device__ int f(thrust::complex<float>); int f(std::complex<float>);",
    "template <class T> __device__ int f(T); template <class T> int f(T*) {}",
    "struct S { __device__ int f() const; int f(); }; int S::f() {}",
    "struct A { __device__ int f(); }; struct B { int f(); }; int B::f() {}",
    "namespace a { __device__ int f(); } namespace b { int f() {} }",
    "#ifdef FAST\n__device__ int f() {}\n#else\nint f() {}\n#endif",
    "#if 0\n__device__ int f();\n#endif\nint f() {}",
    "__host__ int f(); int f() {}",
    "template <class T> __device__ T f(T) {} template <class T> T f(T*) {} template <> int f(int*) {}",
    "template <class T> UNSEEN T f() {} template <> __device__ int f<int>() {}",
)
def test_other_functions_stay(text):
    assert translated(text) == text.replace("__CUDA_ARCH__", "HIPIFY_CUDA_ARCH")


def test_the_forms_of_a_function_for_each_pass_serve_both_sides():
    text = "#ifdef %s\n%s__device__ int f() {}\n#else\n%sint f() {}\n#endif"
    assert translated(text % ("__CUDA_ARCH__", "", "")) == text % ("HIPIFY_CUDA_ARCH", "__host__ ", BOTH)


def test_the_marks_of_a_header_reach_a_unit_through_a_macro_of_another(tmp_path):
    files = {
        "config.h": "#define ANYWHERE __host__ __device__\n",
        "s.cuh": '#include "config.h"\nstruct S { ANYWHERE int f(); int g(); };\n',
        "s.cu": '#include "s.cuh"\nint S::f() {}\nint S::g() {}\n',
    }
    expected = files | {"s.cu": files["s.cu"].replace("int S::f", BOTH + "int S::f")}
    assert translated_files(tmp_path, files) == expected


def test_a_plain_header_gets_marks_that_a_host_unit_can_read(tmp_path):
    files = {
        "f.h": "int f(int);\n",
        "other.h": "int f(int);\n",
        "f.cu": f'#include "f.h"\n{BOTH}int f(int) {{}}\n',
    }
    assert translated_files(tmp_path, files) == files | {
        "f.h": "HIPIFY_ON_HOST HIPIFY_ON_DEVICE int f(int);\n"
    }


def test_a_member_does_not_take_the_marks_of_an_overload_that_is_defined_elsewhere(tmp_path):
    files = {
        "s.cuh": "struct S { __device__ int f(int); int f(Name); };\n",
        "s.cu": '#include "s.cuh"\nint S::f(Name) {}\n',
    }
    assert translated_files(tmp_path, files) == files
