"""Findings that only the compiler can see, since they depend on types. `check --compile` gives them."""

from .code import ERROR, Code

COMPILE_ERROR = Code(
    "compile-error",
    ERROR,
    title="Another error of the compiler's",
    help="Write the code in a way that both compilers take, or write the AMD side under #ifdef __HIPCC__.",
    explanation="The compiler refused the translated unit, and the error is of no kind that has a code. If "
    "the unit has other errors, mend those first, as this one may follow from them.",
)
MISSING_HEADER = Code(
    "missing-header",
    ERROR,
    title="A header that is not found",
    help="Install the package that has it, or name its folder with -I. If the build generates it, build "
    "first.",
    explanation="The header is neither in the unit's include folders nor in the compiler's.",
)
ERROR_DIRECTIVE = Code(
    "error-directive",
    ERROR,
    title="An #error that the AMD build reaches",
    help="Define the macro that the condition asks for. If it tests CUDA's version or the compute "
    "capability, set HIPIFY_CUDA_VERSION or HIPIFY_CUDA_ARCH.",
    explanation="With this unit's macros, the preprocessor takes a branch that stops the compiler.",
)
SHARED_MEMORY_SIZE = Code(
    "shared-memory-size",
    ERROR,
    title="More shared memory than the GPU has",
    help="Use smaller tiles under #ifdef __HIP_PLATFORM_AMD__.",
    explanation="The kernel's __shared__ variables exceed what a block can have on this architecture.",
)

# Execution spaces
WRONG_SIDE_CALL = Code(
    "wrong-side-call",
    ERROR,
    title="A call that exists on only one side",
    help="Put the call under #ifdef __CUDA_ARCH__ (#ifndef for a host function), or make what is called "
    "__host__ __device__.",
    explanation="nvcc lets a __host__ __device__ function name one that is only __device__ or only "
    "__host__, and trusts that the other side never gets there. clang refuses it wherever it compiles the "
    "caller.",
)
DEVICE_RESULT_TYPE = Code(
    "device-result-type",
    ERROR,
    title="Host code asks for a __device__ function's type",
    help="Name the type, or make the function __host__ __device__.",
    explanation="clang does not consider a __device__ function in host code, even inside decltype or "
    "std::invoke_result, where nothing is called.",
)
DEVICE_ONLY_COPY = Code(
    "device-only-copy",
    ERROR,
    title="A constructor that host code needs is only __device__",
    help="Mark the constructor __host__ __device__.",
    explanation="nvcc copies a kernel's arguments byte by byte. clang calls their copy constructors, on the "
    "host.",
)
EXECUTION_SPACE_MISMATCH = Code(
    "execution-space-mismatch",
    ERROR,
    title="Declarations of one function with different execution spaces",
    help="Repeat the same __host__ and __device__ on each declaration, definition and specialization.",
    explanation="nvcc merges the attributes of a function's declarations. clang overloads on them. The "
    "translator mends this where it can tell that the declarations belong together.",
)
SHARED_CONSTRUCTOR = Code(
    "shared-constructor",
    ERROR,
    title="A __shared__ variable with a constructor",
    help="Use a struct without a constructor, or an aligned array of bytes.",
    explanation="nvcc skips the constructor of a __shared__ variable, and clang refuses the variable. The "
    "translator mends this where it can see the declaration.",
)
LAMBDA_TRAIT = Code(
    "lambda-trait",
    ERROR,
    title="nvcc's test for an extended lambda",
    help="Put the test under #ifndef __HIP_PLATFORM_AMD__.",
    explanation="The __nv_is_extended_* traits are built into nvcc. To clang every lambda is an ordinary "
    "one.",
)

# C++ that nvcc or g++ takes, and the standard does not
DEPENDENT_BASE_MEMBER = Code(
    "dependent-base-member",
    ERROR,
    title="A member of a dependent base without this->",
    help="Write this-> before the member's name.",
    explanation="nvcc finds such a member when the template is instantiated. clang, like the standard, does "
    "not.",
)
DECLARED_TOO_LATE = Code(
    "declared-too-late",
    ERROR,
    title="A template calls a function that is declared after it",
    help="Declare the function before the template, or in the namespace of one of its arguments.",
    explanation="nvcc looks the name up again when the template is instantiated. clang, like the standard, "
    "then looks only in the namespaces of the arguments.",
)
MISSING_TYPENAME = Code(
    "missing-typename",
    ERROR,
    title="A dependent type without typename",
    help="Write typename before the type.",
    explanation="nvcc guesses that the name is a type. clang, like the standard, takes it for a value.",
)
MISSING_TEMPLATE = Code(
    "missing-template",
    ERROR,
    title="A dependent template without the keyword template",
    help="Write template before the name, as in object.template get<0>().",
    explanation="nvcc guesses that the name is a template. clang, like the standard, reads a comparison.",
)
CONSTANT_THROUGH_OBJECT = Code(
    "constant-through-object",
    ERROR,
    title="A static constant read through an object",
    help="Name the constant through its class, as in Model::kStates.",
    explanation="To clang, `this` and references are not constant, so neither is a static member that is "
    "reached through them. It cannot be a template argument or an array's size.",
)
INSTANTIATION_NAMESPACE = Code(
    "instantiation-namespace",
    ERROR,
    title="An instantiation outside the template's namespace",
    help="Qualify the template's name with its namespace, or move the line into that namespace.",
    explanation="nvcc finds the template through a using-directive. clang, like the standard, does not.",
)
JUMP_OVER_INITIALIZATION = Code(
    "jump-over-initialization",
    ERROR,
    title="A jump past a variable's initialisation",
    help="Put braces around the variable and its uses, or declare it before the jump.",
    explanation="In device code nvcc only warns of a case label or a goto that skips an initialisation.",
)
ACCESS_MISMATCH = Code(
    "access-mismatch",
    ERROR,
    title="A nested type declared with two kinds of access",
    help="Declare and define it under the same one of public, protected and private.",
    explanation="nvcc and g++ let the access of a nested template change between its declarations.",
)
REFERENCE_TO_TEMPORARY = Code(
    "reference-to-temporary",
    ERROR,
    title="A reference member bound to a temporary",
    help="Make the member a pointer or a value, or bind it to an object that outlives it.",
    explanation="The temporary ends with the constructor, so the member dangles. nvcc only warns of that.",
)
ARRAY_INITIALIZER = Code(
    "array-initializer",
    ERROR,
    title="An initialiser for an array of variable length",
    help="Declare the array without the initialiser and then fill it, or use std::vector.",
    explanation="This is an extension of g++. The host code of a .cu file now goes to clang, which lacks it.",
)
VOID_ARITHMETIC = Code(
    "void-arithmetic",
    ERROR,
    title="Arithmetic on a void pointer",
    help="Cast the pointer to char* first.",
    explanation="nvcc and g++ count in bytes for a void pointer, with a warning. clang refuses it in C++.",
)
STREAM_POSITION = Code(
    "stream-position",
    ERROR,
    title="A stream position added to an integer",
    help="Convert the integer to std::streamoff.",
    explanation="Both the position's own operator and the built-in one fit. g++ chooses, and clang does not.",
)
AMBIGUOUS_CALL = Code(
    "ambiguous-call",
    ERROR,
    title="A call that fits two overloads",
    help="Cast the arguments to the types of the overload that is meant.",
    explanation="Each overload is the better one for some argument, as with a float beside a double. nvcc "
    "chooses by an extension, and clang, like the standard, does not.",
)

# Types that differ in HIP
MERGED_TYPES = Code(
    "merged-types",
    ERROR,
    title="Overloads on CUDA types that are one type in HIP",
    help="Give the overloads or specializations different names, or tell them apart by a tag.",
    explanation="Many handles and descriptors, which are pointers to distinct structs in CUDA, are all "
    "void* in ROCm's libraries. The second overload then repeats the first.",
)
CHAR_VECTOR = Code(
    "char-vector",
    ERROR,
    title="A member of char4 taken as signed char",
    help="Copy the member to a signed char, or use reinterpret_cast<signed char&>(v.x).",
    explanation="The members of char1 to char4 are signed char in CUDA, and plain char in HIP. The values "
    "are the same, but references, pointers and templates tell the types apart.",
)
VECTOR_MEMBERS = Code(
    "vector-members",
    ERROR,
    title="A vector in a structured binding or a constant expression",
    help="Name the members in place of the binding; keep the constants in scalars.",
    explanation="Before ROCm 7, the members of HIP's vectors lie in an anonymous union.",
)
VECTOR_ARRAY_BRACES = Code(
    "vector-array-braces",
    ERROR,
    title="Vectors initialised without their own braces",
    help="Give each vector its braces, as in Box box = {{0, 0, 0}, {1, 1, 1}}.",
    explanation="CUDA's vectors are aggregates, whose braces may be left out. HIP's have constructors.",
)
VECTOR_SHORT_BRACES = Code(
    "vector-short-braces",
    ERROR,
    title="Braces that leave out elements of a vector",
    help="Name the type before the braces, as in float4{x, y}, or give every element.",
    explanation="CUDA's vectors are aggregates, whose other elements are zero. HIP's have constructors. The "
    "translator mends this where it can tell which type the braces are for.",
)
VECTOR_OPERATOR = Code(
    "vector-operator",
    ERROR,
    title="Your vector operator clashes with HIP's",
    help="Call it under a name, or set CMAKE_CXX_COMPILER to clang, which can be told which of two equal "
    "operators wins.",
    explanation="HIP's vectors have operators, and CUDA's have none. g++ cannot choose between HIP's and "
    "yours, and yours cannot be dropped unless it plainly works element by element.",
)
DERIVED_VECTOR = Code(
    "derived-vector",
    ERROR,
    title="An operator on a class that derives from a vector",
    help="Convert the operands explicitly, or give the class an operator of its own.",
    explanation="The class inherits the operators of HIP's vector, which CUDA's lacks. They compete with "
    "the built-in operator that the class reaches through its conversion.",
)
HALF_AMBIGUITY = Code(
    "half-ambiguity",
    ERROR,
    title="A number that converts to both a half and a pair",
    help="Convert the number first, as in __half(1.0f).",
    explanation="In HIP a number also converts to a __half2, so overloads on __half and __half2 fit equally.",
)
HALF_PAIR_BRACES = Code(
    "half-pair-braces",
    ERROR,
    title="Braces assigned to a pair of halves",
    help="Name the type before the braces, or use make_half2.",
    explanation="HIP's pairs have several assignment operators, and the braces fit more than one.",
)
HALF_RAW_MEMBERS = Code(
    "half-raw-members",
    ERROR,
    title="The members of __half2_raw as integers",
    help="Use __half_as_ushort and __ushort_as_half on the two halves.",
    explanation="They are unsigned short in CUDA, and __half_raw from ROCm 6.4 on.",
)
HALF_CONVERSION = Code(
    "half-conversion",
    ERROR,
    title="A conversion between half and bfloat16",
    help="Convert through float.",
    explanation="CUDA's types have constructors from each other. HIP's have none, or several that fit "
    "equally.",
)
HALF_OPERATORS = Code(
    "half-operators",
    ERROR,
    title="Your own operators on halves",
    help="Define __CUDA_NO_HALF_OPERATORS__ for the target.",
    explanation="HIP has the same operators. It can switch off those of __half and __half2 only together.",
)
TEXTURE_AS_INTEGER = Code(
    "texture-as-integer",
    ERROR,
    title="A texture or surface object kept in an integer",
    help="Keep it in a cudaTextureObject_t or a cudaSurfaceObject_t, or cast it in C's way.",
    explanation="These objects are 64-bit integers in CUDA, and pointers in HIP.",
)
