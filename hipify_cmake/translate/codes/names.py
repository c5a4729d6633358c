"""Findings on CUDA names and headers."""

from .code import ERROR, WARNING, Code

_PORT = "Write the AMD side under #ifdef __HIPCC__, map the name in a rules file, or override the file."

NO_TWIN = Code(
    "no-twin",
    ERROR,
    title="A CUDA name with no equivalent",
    help=_PORT,
    explanation="ROCm has nothing that means the same, so the name stays as it is and will not compile.",
)
NO_TWIN_HEADER = Code(
    "no-twin-header",
    ERROR,
    title="A CUDA header with no equivalent",
    help="Guard the include with #ifndef __HIP_PLATFORM_AMD__, or replace or drop it under [includes] "
    "in a rules file.",
    explanation="ROCm has no header with these contents, so the include stays and will not be found.",
)
NOT_IN_THIS_ROCM = Code(
    "not-in-this-rocm",
    ERROR,
    title="An equivalent that the installed ROCm lacks",
    help="Upgrade ROCm, or write the AMD side under #ifdef __HIPCC__.",
    explanation="Other ROCm releases have an equivalent, but the installed headers do not declare it.",
)
OTHER_PARAMETERS = Code(
    "other-parameters",
    ERROR,
    title="An equivalent with other parameters",
    help="Call ROCm's function yourself under #ifdef __HIP_PLATFORM_AMD__, or override the file.",
    explanation="ROCm has a function for the same job, but it takes other arguments and no adapter can "
    "bridge them. A plain rename could compile and pass the wrong values, so the name stays.",
)
CHANGED_MEANING = Code(
    "changed-meaning",
    ERROR,
    title="An equivalent that gives another answer",
    help="Port this use by hand, or silence the finding once you have checked it.",
    explanation="The code compiles, but may compute something else than on NVIDIA.",
    wrong_answer=True,
)
CAVEAT = Code(
    "caveat",
    WARNING,
    title="An equivalent with a limit",
    help="Check that the limit does not concern this use, then silence the finding.",
    explanation="The name is translated, and differs from CUDA's in the way that the message states.",
)
UNSUPPORTED_LIBRARY = Code(
    "unsupported-library",
    ERROR,
    title="An NVIDIA library that is not translated",
    help="Exclude the file, or put a hand-written one in its place with OVERRIDE_DIR.",
    explanation="The library has no equivalent with the same API. It is reported once for each file.",
)
TOKEN_PASTING = Code(
    "token-pasting",
    ERROR,
    title="A CUDA name built by token pasting",
    help="Pass whole names to the macro, or rewrite the pieces with [[replace]] in a rules file.",
    explanation="Only whole names are translated. A name that ## puts together reaches the compiler "
    "in its CUDA spelling.",
)
CUDA_IN_HIP_BRANCH = Code(
    "cuda-in-hip-branch",
    WARNING,
    title="A CUDA name in a branch for HIP",
    help="Write the HIP name there, unless one of your headers defines this one.",
    explanation="A branch that only HIP compiles is not translated, so a CUDA name in it will not compile.",
)
PERL_WARNING = Code(
    "perl-warning",
    WARNING,
    title="A warning of hipify-perl",
    help=_PORT,
    explanation="With the perl engine, each warning that hipify-perl prints becomes a finding.",
)
