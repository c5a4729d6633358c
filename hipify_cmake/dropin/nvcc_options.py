"""nvcc's options, and what clang gets in their place."""

from __future__ import annotations


def names(text: str) -> list[str]:
    """nvcc takes most names with one dash or two."""
    return [dashes + name for name in text.split() for dashes in ("-", "--")]


def _each(text: str, value: str) -> dict[str, str]:
    return dict.fromkeys(names(text), value)


RELOCATABLE = "-fgpu-rdc"
PER_THREAD = "-fgpu-default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"
# At -O0, clang cannot compile some of HIP's own functions for gfx11.
DEBUG_LEVEL = "-Xarch_device -O1"
_FLUSH = "-fgpu-flush-denormals-to-zero"
_QUICK_DIVISION = "-fno-hip-fp32-correctly-rounded-divide-sqrt"
_RESOURCE_REPORT = "-Rpass-analysis=kernel-resource-usage"

# Options without a value.
SWITCHES = {
    # Not -ffast-math: unlike nvcc's option it would change host code, and assume that there is no NaN.
    **_each("use_fast_math", f"{_FLUSH} {_QUICK_DIVISION} -fcuda-approx-transcendentals"),
    # Clang always allows these two. Code tests the macros.
    **_each("expt-relaxed-constexpr relaxed-constexpr", "-D__CUDACC_RELAXED_CONSTEXPR__"),
    **_each("expt-extended-lambda extended-lambda", "-D__CUDACC_EXTENDED_LAMBDA__"),
    **_each("lineinfo generate-line-info", "-Xarch_device -gline-tables-only"),
    **_each("G device-debug", f"-g -D__CUDACC_DEBUG__ {DEBUG_LEVEL}"),
    **_each("dc device-c", RELOCATABLE),
    **_each("dw device-w", "-fno-gpu-rdc"),
    **_each("res-usage resource-usage", _RESOURCE_REPORT),
    **_each("noeh no-exceptions", "-fno-exceptions"),
    **_each("Wreorder", "-Wreorder"),
    **_each("Wno-deprecated-declarations", "-Wno-deprecated-declarations"),
    "--debug": "-g",
    "--profile": "-Xarch_host -pg",
    "--disable-warnings": "-w",
    "--m64": "-m64",
    "--Wconversion": "-Wconversion",
    "--verbose": "-v",
    **_each("dryrun", "-###"),
    **_each("fdevice-syntax-only", "-fsyntax-only"),
    "--preprocess": "-E",
    "--compile": "-c",
    "--shared": "-shared",
    "--relocatable-link": "-r",
    "--generate-dependencies": "-M",
    "--generate-nonsystem-dependencies": "-MM",
    "--generate-dependencies-with-compile": "-MD",
    "--generate-nonsystem-dependencies-with-compile": "-MMD",
    "--generate-dependency-targets": "-MP",
    # Clang does so unasked.
    **_each("link utf-8 simt-only", ""),
    **_each("forward-unknown-to-host-compiler forward-unknown-to-host-linker forward-unknown-opts", ""),
}

# Options with a value, whose translation depends on it.
CHOICES = {
    name: choices
    for spellings, choices in {
        "rdc relocatable-device-code": {"true": RELOCATABLE, "false": "-fno-gpu-rdc"},
        "ftz": {"true": _FLUSH, "false": "-fno-gpu-flush-denormals-to-zero"},
        "dopt": {"on": ""},
        "fmad": {"true": "", "false": "-Xarch_device -ffp-contract=off"},
        "prec-div prec-sqrt": {"true": "-fhip-fp32-correctly-rounded-divide-sqrt"},
        "default-stream": {"per-thread": PER_THREAD, "legacy": "", "null": ""},
        "Xptxas ptxas-options": {"-v": _RESOURCE_REPORT, "--verbose": _RESOURCE_REPORT},
        "Werror": {
            "reorder": "-Werror=reorder",
            "deprecated-declarations": "-Werror=deprecated-declarations",
        },
    }.items()
    for name in names(spellings)
}
WARNING_KINDS = {
    *("all-warnings", "cross-execution-space-call", "default-stream-launch", "deprecated-declarations"),
    *("ext-lambda-captures-this", "missing-launch-bounds", "reorder"),
}

# Options with a value that clang spells differently.
RENAMED = {
    **_each("std", "-std={}"),
    **_each("ftemplate-depth", "-ftemplate-depth={}"),
    **_each("ftemplate-backtrace-limit", "-ftemplate-backtrace-limit={}"),
    **_each("fmax-errors", "-ferror-limit={}"),
    **_each("frandom-seed", "-frandom-seed={}"),
    **_each("stdlib", "-stdlib={}"),
    **_each("O optimize", "-Xarch_host -O{}"),
    "--output-file": "-o {}",
    "--dependency-output": "-MF {}",
    "--dependency-target-name": "-MT {}",
    **_each("m machine", "-m{}"),
}
# The same, for those that take values with commas between them.
LISTS = {
    **_each("D define-macro", "-D{}"),
    **_each("U undefine-macro", "-U{}"),
    **_each("I include-path", "-I{}"),
    **_each("isystem system-include", "-isystem {}"),
    **_each("include pre-include", "-include {}"),
}
HOST_OPTIONS = frozenset(names("Xcompiler compiler-options"))
OPTION_FILES = frozenset(names("optf options-file"))

NVIDIA_OUTPUTS = names("ptx cubin fatbin optix-ir ltoir cuda tile-only tilebc tilecubin tilefatbin")

_ARCHITECTURE = "CMAKE_HIP_ARCHITECTURES chooses the AMD GPUs"
_TOOLS = "it steers a tool of NVIDIA's that has no part in this build"
_DIAGNOSTICS = "it is about nvcc's own messages"
_LINKING = "it has no effect on compiling"
_WINDOWS = "it is for Windows"
_NO_EQUAL = "clang has no such setting"
OTHER_WARNINGS = "clang's warnings are not nvcc's; CMAKE_HIP_FLAGS=-Werror makes them errors"
NO_OPENMP = (
    "OpenMP regions in CUDA units run on one thread until clang's runtime is installed, from libomp-dev "
    "(Debian, Ubuntu) or openmp-extras-dev (AMD's packages). C and C++ units keep it"
)
HOST_COMPILER = "it is for GCC or MSVC, and clang compiles the host code"

# Why an option with a value is dropped, unless CHOICES has that value.
DROPPED_WITH_VALUE = {
    **_each("arch gpu-architecture code gpu-code gencode generate-code", _ARCHITECTURE),
    **_each("Xptxas ptxas-options Xnvlink nvlink-options Xcudafe Xcicc Xfatbin Xarchive", _TOOLS),
    **_each("archive-options fatbin-options ccbin compiler-bindir arbin archiver-binary", _TOOLS),
    **_each("ldir libdevice-directory target-dir target-directory keep-dir time t threads", _TOOLS),
    **_each("split-compile split-compile-extended compress-mode fdevice-time-trace", _TOOLS),
    **_each("hls host-linker-script Ofc Ofast-compile opt-info optimization-info", _TOOLS),
    **_each("apply-controls fdevice-time-trace-granularity Xnvprune nvprune-options", _TOOLS),
    **_each("Xtileiras tileiras-options tile-preview odir output-directory run-args qpp-config", _TOOLS),
    **_each("idp input-drive-prefix ddp dependency-drive-prefix dp drive-prefix", _WINDOWS),
    **_each("e entries", _NO_EQUAL),
    **_each("diag-suppress diag-warn diag-error diag_suppress brief-diag brief-diagnostics", _DIAGNOSTICS),
    **_each("cudart cudadevrt Xlinker linker-options l library L library-path", _LINKING),
    **_each("maxrregcount", "the AMD compiler budgets registers by __launch_bounds__"),
    **_each("jtd jump-table-density device-stack-protector sanitize fdevice-sanitize", _NO_EQUAL),
    **_each("static-global-template-stub device-entity-has-hidden-visibility", _NO_EQUAL),
    **_each("prec-div prec-sqrt", "clang relaxes division and square root only together; both stay exact"),
    **_each("Werror", OTHER_WARNINGS),
}
DROPPED = {
    **_each("Wno-deprecated-gpu-targets Wdefault-stream-launch Wmissing-launch-bounds", _DIAGNOSTICS),
    **_each("Wext-lambda-captures-this err-no display-error-number no-err-no", _DIAGNOSTICS),
    **_each("no-display-error-number", _DIAGNOSTICS),
    **_each("keep keep-device-functions src-in-ptx source-in-ptx no-compress objtemp jobserver", _TOOLS),
    **_each("objdir-as-tempdir allow-unsupported-compiler use-local-env noprof dont-use-profile", _TOOLS),
    **_each("dlto dlink-time-opt lto gen-opt-lto ewp extensible-whole-program", _TOOLS),
    **_each("save-temps clean clean-targets concat prune v2 verbose2 skip-ptx-semantics-check", _TOOLS),
    **_each("astoolspatch compile-as-tools-patch reloc-ptx relocatable-ptx enable-tile", _TOOLS),
    **_each("safety-compat safety-compatibility aug-hls augment-host-linker-script", _TOOLS),
    **_each("force-cl-env-setup", _WINDOWS),
    **dict.fromkeys(NVIDIA_OUTPUTS, "it asks for a file for NVIDIA's tools, which has no AMD form"),
    **_each("dlink device-link lib run", _LINKING),
    **_each("nodlink no-device-link", _LINKING),
    **_each("restrict extra-device-vectorization no-align-double", _NO_EQUAL),
    **_each("nohdinitlist no-host-device-initializer-list", _NO_EQUAL),
    **_each("nohdmoveforward no-host-device-move-forward", _NO_EQUAL),
}
WITH_VALUE = frozenset(
    (*CHOICES, *RENAMED, *LISTS, *HOST_OPTIONS, *OPTION_FILES, *DROPPED_WITH_VALUE, "-x", "--x")
)

# Host options that would change device code, or that the device pass refuses.
HOST_ONLY = (
    r"-(O[0-9gsz]?|m(?!64$).+|pg|-coverage|f(no-)?(fast-math|unsafe-math-optimizations|finite-math-only|associative-math"
    r"|reciprocal-math|signed-zeros|rounding-math|trapping-math|fp-contract=.*|sanitize.*|stack-protector.*"
    r"|cf-protection.*|profile-.*|test-coverage|instrument-functions))"
)
# Options of clang's that GCC would refuse.
FOR_DEVICE_CODE = r"-f(no-)?(gpu|hip|cuda)-.*|-Rpass.*|-ferror-limit=.*|-munsafe-fp-atomics"
# Clang would take these, and misread them or write objects that GCC cannot link.
NOT_FOR_CLANG = r"/[A-Za-z][^/]*|-f(no-)?(lto.*|fat-lto-objects)"
# Every compiler has these, or the option's value is the next word.
NEVER_REFUSED = (
    r"[^-].*|-([DUIOLlXMxi].*|W(?!a,).*|std=.*|mllvm|[cgoESvw]|f(PIC|pic|openmp)|pthread)?|.*\$<.*"
)
