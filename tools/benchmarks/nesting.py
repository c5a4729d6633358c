"""`translate` on code that is ten times as deep or as long, in the shapes that the reader of C++ walks."""

from collections.abc import Callable
from pathlib import Path

from .timing import compare, show
from .translation import translating

_KERNEL = "template <class T> __global__ void k(volatile int* p, T t) {{ {} }}\n".format
SMALL = 1_000


def _nested(opening: str, middle: str, closing: str) -> Callable[[int], str]:
    return lambda count: opening * count + middle + closing * count


def _in_a_kernel(shape: Callable[[int], str]) -> Callable[[int], str]:
    return lambda count: _KERNEL(shape(count))


SHAPES: dict[str, Callable[[int], str]] = {
    "blocks": _in_a_kernel(_nested("if (warpSize) { __shared__ T a; float4 v{1}; ", "", "}")),
    "loops": _in_a_kernel(_nested("while (*p) ", ";", "")),
    "calls": _in_a_kernel(_nested("f(threadIdx, t << n, ", "warpSize", ")")),
    "lambdas": _in_a_kernel(_nested("[=](T a) { t.f<1>(threadIdx); ", "", "};")),
    "initialisers": lambda count: _KERNEL(f"float4 a[1] = {_nested('{', '1', '}')(count)};"),
    "template arguments": _in_a_kernel(_nested("T::A<", "float4", ">")),
    "switches": _in_a_kernel(_nested("switch (e) { case cudaErrorMpsRpcFailure: ", ";", "}")),
    "namespaces": _nested("namespace n { __device__ int f(); int f() {} ", "", "}"),
    "classes": _nested("template <class T> struct S { float4 v{1}; __device__ T f(); ", "", "};"),
    "conditions": _nested("#if A || __CUDA_ARCH__\n__device__ void f() {}\n", "", "#endif\n"),
    "declarators": lambda count: _KERNEL(f"__shared__ T {', '.join(f'a{n}' for n in range(count))};"),
}


def on_deeper_code(scratch: Path, rounds: int) -> None:
    for title, shape in SHAPES.items():
        folders = [scratch / f"{title} {count}" for count in (0, SMALL, 10 * SMALL)]
        for folder, count in zip(folders, (1, SMALL, 10 * SMALL), strict=True):
            folder.mkdir()
            (folder / "a.cu").write_text(shape(count))
        start, base, tenfold = (cost.cpu_seconds for cost in compare(rounds, *map(translating, folders)))
        show(
            f"ten times the {title}",
            f"{(tenfold - start) / (base - start):.1f} times the CPU time beyond the start",
        )
