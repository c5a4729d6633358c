"""`[[rename]]`: renames a part of the project's own identifiers, once CUDA's names are translated."""

import re
from collections.abc import Collection, Sequence

from ..mappings import unsupported
from ..mappings.table import OURS, Table
from . import macros
from .markers import find_markers, regions_between
from .rules import Rename, Rules
from .scanner import BOM
from .source import Spans, apply_edits
from .syntax import Syntax, Token
from .syntax.calls import start_of_name
from .syntax.words import words

# A letter outside ASCII has no known case, so it goes on with its word.
_WORD = re.compile(r"[A-Z]+(?![a-z\x80-\xff])|[A-Z]?[a-z\x80-\xff]+")
_IDENTIFIER = re.compile(rb"[\w$\x80-\xff]+")

# NVIDIA's and ROCm's names that are in no table, since nothing has to be done about them.
_BUILT_IN = words(
    "threadIdx blockIdx blockDim gridDim warpSize dim3 __global__ __device__ __host__ __shared__ "
    "__constant__ __managed__ __launch_bounds__ CUDA_API_PER_THREAD_DEFAULT_STREAM CUDA_NO_HALF "
    "CUDA_NO_BFLOAT16 CUDA_FORCE_API_VERSION CUDA_ENABLE_DEPRECATED force_cuda_host_device"
)
_RESERVED = ("__CUDA", "__cuda", "__NV", "__nv", "_NVHPC", "__HIP", "__hip", "__AMD", "__builtin")
_LIKE_ROCM = re.compile(r"hip|HIP|roc(?!m)|ROC(?!M)|miopen|MIOPEN")
_NAMESPACES = words("std thrust cub hipcub rocprim nvcuda cooperative_groups hipify")
# A project may have a namespace `cuda` of its own. Before one of these, it is libcu++'s.
_IN_LIBCUDACXX = re.compile(
    r"std|ptx|mr|device|experimental|atomic(_ref|_thread_fence)?|barrier|latch|(binary|counting)_semaphore|"
    r"(make_)?pipeline\w*|memcpy_async|aligned_size_t|(thread_scope|memory_order|proclaim|access_property)\w*|"
    r"annotated_ptr|(apply|associate)_access_property|discard_memory|stream_ref|maximum|minimum|ceil_div|"
    r"round_(up|down)|(make_)?(constant|counting|discard|permutation|strided|transform|zip)\w*_iterator"
)
_TORCH_NAMESPACES = words("at c10 torch")
_TORCH_PREFIXES = ("AT_", "C10_", "TORCH_")
_TORCH_METHODS = words("cuda is_cuda")


class Parts:
    """`definitions` are the build's. They do not pass through the rules, so their macros keep their names."""

    def __init__(self, table: Table, rules: Rules, definitions: Collection[str], is_torch: bool) -> None:
        self._table, self._rules, self._is_torch = table, rules, is_torch
        self._defined = {macros.read_definition(definition)[0] for definition in definitions}
        self._decided = {*rules.names, *macros.EMULATED}
        self._decided.update(word for new, _ in rules.names.values() for word in _IDENTIFIER.findall(new))

    def rename(self, original: bytes, translated: bytes, path: str, used_rules: set[int]) -> bytes:
        lowered = original.lower()
        rules = [rule for rule in self._rules.renames_for(path) if rule.part.encode() in lowered]
        if not rules:
            return translated
        # Whatever else the translation holds, we have put in.
        written = {word.decode("latin-1") for word in set(_IDENTIFIER.findall(original.removeprefix(BOM)))}
        names = {name: new for name in written if (new := self._new_name(name, rules))}
        if not names:
            return translated
        syntax = Syntax(translated if b"\n" in translated else translated.replace(b"\r", b"\n"))
        spans = regions_between(find_markers(translated), len(translated))
        headers = (each for each in syntax.headers_outside_includes if "." in each.text or "/" in each.text)
        spans += [(header.start, header.end) for header in headers]
        untouched, changes = Spans(spans), []
        for token in syntax.find(*names):
            if token.start not in untouched and not self._is_a_librarys_here(token):
                text, numbers = names[token.text]
                changes.append((token.start, token.end, text))
                used_rules.update(numbers)
        return apply_edits(translated, changes)

    def _new_name(self, name: str, rules: Sequence[Rename]) -> tuple[bytes, list[int]] | None:
        """Also returns the rules that it took. For each word that is the first one that fits."""
        numbers: list[int] = []

        def renamed(word: re.Match[str]) -> str:
            rule = next((rule for rule in rules if word[0] in rule.spellings), None)
            if rule is None:
                return word[0]
            numbers.append(rule.number)
            return rule.spellings[word[0]]

        new = _WORD.sub(renamed, name).encode("latin-1")
        if not numbers or not self._is_the_projects(name):
            return None
        is_only_old_defined = name.encode("latin-1") in self._defined and new not in self._defined
        return None if is_only_old_defined else (new, numbers)

    def _is_the_projects(self, name: str) -> bool:
        encoded, table = name.encode("latin-1"), self._table
        return not (
            encoded in self._decided
            or encoded.startswith(OURS)
            or name in _BUILT_IN
            or name.startswith(_RESERVED + _TORCH_PREFIXES * self._is_torch)
            or table.row(encoded)
            or encoded in table.names.kept
            or unsupported.library_of_name(encoded)
            or (_LIKE_ROCM.match(name) and table.declares(encoded))
        )

    def _is_a_librarys_here(self, name: Token) -> bool:
        outermost = start_of_name(name).skip_over(("::",))
        if outermost.text in _NAMESPACES or (outermost.text == "cuda" and _is_libcudacxx(outermost)):
            return True
        is_method = name.text in _TORCH_METHODS and name.previous.text in (".", "->")
        return self._is_torch and (is_method or outermost.text in _TORCH_NAMESPACES)


def _is_libcudacxx(cuda: Token) -> bool:
    if cuda.next.text == "::":
        return bool(_IN_LIBCUDACXX.fullmatch(cuda.next.next.text))
    return cuda.next.begins("{", "namespace", "std")
