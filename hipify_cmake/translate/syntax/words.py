"""The words of C++ and CUDA that the reader tells apart."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CONTROL = words("if for while switch catch")
# Any other word before a name is taken for its type.
BEFORE_EXPRESSION = CONTROL | words(
    "return case else do goto sizeof alignof decltype throw new delete co_return co_yield co_await "
    "and or not xor bitand bitor compl not_eq"
)
CLASS_KEYS = words("struct class union")
FUNDAMENTAL_TYPES = words(
    "void bool char short int long signed unsigned float double wchar_t char8_t char16_t char32_t __int128"
)
QUALIFIERS = words("const volatile __restrict__ __restrict restrict")
SPACE_KEYWORDS = words("__host__ __device__ __global__")
# What may stand among the words of a type without being a part of its name.
SPECIFIERS = (
    QUALIFIERS
    | SPACE_KEYWORDS
    | CLASS_KEYS
    | words(
        "static extern inline constexpr constinit consteval mutable register thread_local typedef typename "
        "enum friend virtual explicit __shared__ __constant__ __managed__ __grid_constant__ __forceinline__ "
        "__noinline__ __inline__ __inline"
    )
)
ALIGNMENTS = words("alignas _Alignas __align__ __builtin_align__")
# The parentheses after these hold neither parameters nor arguments.
ATTRIBUTES = ALIGNMENTS | words(
    "__attribute__ __declspec __launch_bounds__ __maxnreg__ __cluster_dims__ _Pragma __pragma"
)
UNEVALUATED = words("sizeof alignof decltype noexcept typeid typeof __typeof__ requires static_assert")
MEMBER_ACCESS = words(". -> ::")
POINTER_MARKS = words("* & &&")
ASSIGNMENTS = words("= += -= *= /= %= &= |= ^= <<=")
OPENING = words("( [ {")
CLOSING = words(") ] }")
