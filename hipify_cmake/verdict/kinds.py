"""Tells the kind of a compiler's error by its words, which are those of clang 17 to 22 and of GCC."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..translate.codes import compat, features
from ..translate.codes import compiler as codes
from ..translate.codes.code import ERROR, Code
from ..tree.verdict import Finding
from . import clues, mends
from .faults import Fault
from .mends import Mender


@dataclass(frozen=True)
class Kind:
    """`error` must be found in the error, `words` in it or its notes, and `line` in the user's line.

    `at_note` moves the finding to the note that says this.
    """

    code: Code
    error: str
    words: str = ""
    line: str = ""
    test: Callable[[Fault], object] = bool
    at_note: str = ""
    mend: Mender | None = None

    def fits(self, fault: Fault) -> bool:
        lines = "".join(place.source_line for place in (fault.place, fault.spelling) if place)
        asked = ((self.error, fault.diagnostic.error.text), (self.words, fault.words), (self.line, lines))
        return all(re.search(*each) for each in asked) and bool(self.test(fault))


_AMBIGUOUS = r"\bambiguous\b"
_OPERATOR = r"overloaded operator|ambiguous overload for 'operator"
_CONVERSION = (
    r"conver|no matching|cannot (?:bind|initialize)|bind to|incompatible|invalid|_cast from|no viable"
)
_REPEATED = r"redefinition|redeclared|cannot (?:be )?overload|differ only|ambiguating|duplicate explicit"
_ON_HOST = r"call to __device__ function from __host__"
_NOT_CONSTANT = r"constant expression|variable.length array|not a constant"
_VECTOR = r"HIP_vector_(?:type|base)|<(?:amd_hip_vector_types|vectors)\.h>"
_NUMBER = r"'(?:const )?(?:unsigned |long )*(?:int|long|short|char|float|double|u?int\w+_t|size_t)\b"
_TEXTURE = r"hip(?:Texture|Surface)Object_t|__hip_(?:texture|surface)"
_HALF, _BFLOAT = r"'(?:const )?(?:__half|half|_Float16)'", r"'(?:const )?__hip_bfloat16'"


# The first that fits holds.
KINDS = (
    Kind(compat.OPENMP_RUNTIME, r"^'omp\.h' file not found"),
    Kind(codes.MISSING_HEADER, r"file not found|No such file or directory"),
    Kind(codes.ERROR_DIRECTIVE, "", line=r"^\s*#\s*error\b", test=lambda fault: fault.is_in_own_file),
    Kind(codes.LAMBDA_TRAIT, "", line=r"\b__nv_is_extended_\w+"),
    Kind(features.INLINE_PTX, r"constraint.* in asm|allocate .* constraint|in inline asm|invalid % escape"),
    Kind(features.INLINE_PTX, "", r"instantiated into assembly here"),
    Kind(codes.SHARED_MEMORY_SIZE, r"local memory .*exceeds limit"),
    Kind(codes.SHARED_CONSTRUCTOR, r"initialization is not supported for __shared__"),
    Kind(codes.HALF_OPERATORS, _REPEATED, r"'operator.*(?s:.*)<amd_hip_(?:fp16|bf16)\.h>"),
    Kind(codes.EXECUTION_SPACE_MISMATCH, r"__ function '.*' cannot overload __"),
    Kind(codes.EXECUTION_SPACE_MISMATCH, r"specialization|instantiation", r"target attributes do not match"),
    Kind(codes.DEVICE_RESULT_TYPE, r"no type named 'type' in '(?:std::)?_*(?:invoke_result|result_of)"),
    Kind(codes.DEVICE_RESULT_TYPE, "", r"no type named 'type' in '(?:std::)?_*(?:invoke_result|result_of)"),
    Kind(codes.DEVICE_RESULT_TYPE, r"static.assert.* requirement '.*is_invocable"),
    Kind(codes.DEVICE_RESULT_TYPE, "", rf"{_ON_HOST}|^reference to __device__", r"\b(?:decltype|sizeof)\b"),
    Kind(
        codes.DEVICE_ONLY_COPY,
        r"constructor",
        rf"candidate constructor.*{_ON_HOST}",
        at_note=_ON_HOST,
        mend=mends.add_host,
    ),
    Kind(codes.WRONG_SIDE_CALL, r"reference to __(?:device|host)__ \w+ '.*' in __"),
    Kind(codes.WRONG_SIDE_CALL, r"no matching", r"call to __(?:device|host)__ function from __"),
    Kind(codes.DEPENDENT_BASE_MEMBER, "", r"(?:from|in) dependent base class", mend=mends.add_this),
    Kind(codes.DECLARED_TOO_LATE, r"neither visible in the template definition"),
    Kind(codes.MISSING_TYPENAME, r"(?:missing|forget) 'typename'", mend=mends.add_typename),
    Kind(codes.MISSING_TEMPLATE, r"(?:missing|use) 'template' keyword", mend=mends.add_template),
    Kind(
        codes.INSTANTIATION_NAMESPACE,
        r"explicit instantiation of .* (?:must occur|not in a namespace)",
        mend=mends.qualify_instantiation,
    ),
    Kind(codes.JUMP_OVER_INITIALIZATION, r"cannot jump from", r"jump bypasses", mend=mends.narrow_scope),
    Kind(codes.ACCESS_MISMATCH, r"redeclared with '\w+' access", mend=mends.align_access),
    Kind(codes.REFERENCE_TO_TEMPORARY, r"reference member .*temporary"),
    Kind(codes.ARRAY_INITIALIZER, r"variable-sized object may not be init", mend=mends.zero_array),
    Kind(codes.VECTOR_MEMBERS, _VECTOR, r"decompose|cannot bind class type|binds to \d+ element"),
    Kind(
        codes.VECTOR_MEMBERS, "", r"member '' of union|union with active member 'data'|accessing .*HIP_vector"
    ),
    Kind(
        codes.CONSTANT_THROUGH_OBJECT,
        r"no matching",
        r"invalid explicitly-specified argument",
        test=clues.has_member_as_template_argument,
        mend=mends.name_class,
    ),
    Kind(
        codes.CONSTANT_THROUGH_OBJECT,
        _NOT_CONSTANT,
        r"use of 'this' pointer|parameter '\w+' with unknown value|initializer of '\w+' is|variable.length",
        r"[\w)]\s*(?:->|\.)\s*[A-Za-z_]",
        mend=mends.name_class,
    ),
    Kind(
        compat.ADDRESS_ARITHMETIC,
        r"arithmetic on (?:a )?pointers? to void",
        test=clues.is_about_an_address,
        mend=mends.count_in_bytes,
    ),
    Kind(compat.ADDRESS_ARITHMETIC, _CONVERSION, rf"(?m)^(?=.*hipDeviceptr_t).*{_NUMBER}"),
    Kind(compat.ADDRESS_ARITHMETIC, r"hipDeviceptr_t.* to unary expression|invalid operands.*hipDeviceptr_t"),
    Kind(codes.VOID_ARITHMETIC, r"arithmetic on (?:a )?pointers? to void", mend=mends.count_in_bytes),
    Kind(codes.STREAM_POSITION, rf"(?:{_OPERATOR}).*fpos<", _AMBIGUOUS, mend=mends.convert_to_offset),
    Kind(codes.MERGED_TYPES, _REPEATED, test=clues.names_two_library_types),
    Kind(
        codes.CHAR_VECTOR,
        _CONVERSION,
        r"(?m)^(?=.*'(?:const )?signed char ?[*&]?').*'(?:const )?char ?[*&]?'",
        mend=mends.cast_to_signed_char,
    ),
    Kind(codes.CHAR_VECTOR, r"is_same\w*<(?:char, signed char|signed char, char)>"),
    Kind(codes.TEXTURE_AS_INTEGER, _CONVERSION, rf"(?m)^(?=.*(?:{_TEXTURE})).*{_NUMBER}"),
    Kind(
        codes.HALF_RAW_MEMBERS,
        _CONVERSION,
        r"\A.*'__half_raw ?\*?'|'__half_raw &' for 1st|to 'const __half_raw'",
        r"[.>]\s*[xy]\b",
    ),
    Kind(codes.HALF_PAIR_BRACES, r"'=' is ambiguous.*(?:half2|bfloat162).*'void'|'operator='.*half2.*brace"),
    Kind(codes.HALF_CONVERSION, rf"(?=.*{_HALF}).*{_BFLOAT}", _CONVERSION, mend=mends.convert_through_float),
    Kind(codes.HALF_AMBIGUITY, _AMBIGUOUS, test=clues.has_candidate_for_a_pair, mend=mends.convert_to_half),
    Kind(codes.VECTOR_ARRAY_BRACES, rf"too many initializers for .*(?:{_VECTOR})"),
    Kind(
        codes.VECTOR_ARRAY_BRACES,
        r"too many initializers for|could not convert '\{.*brace-enclosed",
        test=clues.names_class_with_vectors,
    ),
    Kind(
        codes.VECTOR_ARRAY_BRACES,
        rf"(?:no viable conversion from|could not convert .* from) {_NUMBER}.*(?:{_VECTOR})",
        test=lambda fault: fault.place.token.enclosing.text == "{",
    ),
    Kind(
        codes.VECTOR_SHORT_BRACES,
        r"no matching|no viable|explicit in copy-init|no match for|would use explicit",
        r"(?m)^(?=.*(?:initializer list|explicit constructor declared|'HIP_vector_type<)).*HIP_vector_type",
        r"[=(,{]\s*\{|return\s*\{",
    ),
    Kind(codes.VECTOR_OPERATOR, rf"(?:{_OPERATOR}).*HIP_vector_type", _AMBIGUOUS),
    Kind(codes.DERIVED_VECTOR, _OPERATOR, rf"(?s){_AMBIGUOUS}.*(?:{_VECTOR})"),
    Kind(
        codes.DERIVED_VECTOR, rf"(?=.*HIP_vector_type).*{_NUMBER}", test=clues.has_class_derived_from_vector
    ),
    Kind(codes.AMBIGUOUS_CALL, r"call to .* is ambiguous|ambiguous conversion for|call of overloaded"),
)
_ANY_OTHER = Kind(codes.COMPILE_ERROR, "")


def kind_of(fault: Fault) -> Kind:
    return next((kind for kind in KINDS if kind.fits(fault)), _ANY_OTHER)


def finding_of(fault: Fault) -> Finding:
    kind = kind_of(fault)
    place = (fault.note(kind.at_note) if kind.at_note else None) or fault.place
    return Finding(place.text.path, kind.code.name, ERROR, place.line, place.column, fault.message)


def mendable_codes() -> set[str]:
    """The codes of which `fix` can mend some errors."""
    return {kind.code.name for kind in KINDS if kind.mend}
