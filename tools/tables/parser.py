"""Reads headers with libclang."""

import hashlib
import pickle
import re
from collections.abc import Sequence
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, CursorKind, TypeKind

from tables.model import Declaration, Declarations, Signature, Type
from tables.places import CACHE

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_DECL)
TYPEDEFS = (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL)
TEMPLATES = (CursorKind.CLASS_TEMPLATE, CursorKind.TYPE_ALIAS_TEMPLATE_DECL)
METHODS = (CursorKind.CXX_METHOD, CursorKind.FUNCTION_TEMPLATE)


def parse(headers: Sequence[str], arguments: Sequence[str], own: str, stamp: str = "") -> Declarations:
    """What the headers declare in the files that the regex `own` matches; its group names the file.

    The result is cached until this module, an argument or `stamp` changes.
    """
    code = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("parser.py", "model.py"))
    key = hashlib.sha256(repr((headers, arguments, own, stamp, code)).encode()).hexdigest()
    cached = CACHE / "parsed" / key[:24]
    if cached.exists():
        return Declarations(pickle.loads(cached.read_bytes()))
    options = cindex.TranslationUnit
    unit = cindex.Index.create().parse(
        "unit.cpp",
        ["-std=c++17", "-w", "-ferror-limit=0", *arguments],
        [("unit.cpp", "".join(f"#include <{header}>\n" for header in headers))],
        options.PARSE_DETAILED_PROCESSING_RECORD | options.PARSE_SKIP_FUNCTION_BODIES | 0x200,  # KeepGoing
    )
    reader = _Reader(own)
    reader.read(unit.cursor, "")
    cached.parent.mkdir(parents=True, exist_ok=True)
    cached.with_suffix(".log").write_text("\n".join([*headers, *map(str, unit.diagnostics)]))
    cached.write_bytes(pickle.dumps(dict(reader.found)))
    return reader.found


class _Reader:
    def __init__(self, own: str) -> None:
        self.own = re.compile(own)
        self.found = Declarations()

    def read(self, scope: Cursor, prefix: str) -> None:
        for cursor in scope.get_children():
            file = cursor.location.file
            if file and (own := self.own.search(file.name)):
                self._declare(cursor, prefix, own[1])

    def _entry(self, name: str, kind: str, file: str) -> Declaration:
        entry = self.found.setdefault(name, Declaration(name, kind, file))
        if entry.kind == "macro":
            entry.kind = kind
        return entry

    def _declare(self, cursor: Cursor, prefix: str, file: str) -> None:
        kind, name = _kind(cursor), prefix + cursor.spelling
        if kind in (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL):
            self.read(cursor, prefix)
        elif kind == CursorKind.NAMESPACE:
            is_inline = cindex.conf.lib.clang_Cursor_isInlineNamespace
            is_inline.argtypes = [Cursor]
            self.read(
                cursor, prefix if is_inline(cursor) or cursor.spelling[:2] in ("", "__") else f"{name}::"
            )
        elif kind == CursorKind.MACRO_DEFINITION:
            self._macro(cursor, self._entry(cursor.spelling, "macro", file))
        elif kind == CursorKind.FUNCTION_DECL:
            signatures = self._entry(name, "function", file).signatures
            signature = _signature(cursor)
            if all(known.parameters != signature.parameters for known in signatures):
                signatures.append(signature)
        elif kind == CursorKind.FUNCTION_TEMPLATE:
            self._entry(name, "function", file).is_template = True
        elif kind in TEMPLATES:
            self._entry(name, "type", file).is_template = True
        elif kind in (CursorKind.VAR_DECL, CursorKind.USING_DECLARATION, CursorKind.NAMESPACE_ALIAS):
            self._entry(name, "variable", file)
        elif kind in (*RECORDS, *TYPEDEFS, CursorKind.ENUM_DECL):
            self._type(cursor, prefix, file)

    def _type(self, cursor: Cursor, prefix: str, file: str) -> None:
        if cursor.spelling.isidentifier():
            entry = self._entry(prefix + cursor.spelling, "type", file)
            entry.type = _type(cursor.type)
            if cursor.kind in RECORDS and cursor.is_definition():
                entry.file = file
            entry.is_typedef |= cursor.kind in TYPEDEFS
            entry.fields = _fields(cursor.type.get_canonical()) or entry.fields
            entry.is_union = _kind(cursor.type.get_canonical().get_declaration()) == CursorKind.UNION_DECL
        if cursor.kind == CursorKind.ENUM_DECL and not cursor.is_scoped_enum():
            for child in cursor.get_children():
                if _kind(child) == CursorKind.ENUM_CONSTANT_DECL:
                    entry = self._entry(prefix + child.spelling, "enumerator", file)
                    entry.type, entry.value = _type(cursor.type), child.enum_value
        elif prefix and cursor.kind in RECORDS:
            for child in cursor.get_children():
                if _kind(child) in METHODS and child.access_specifier == cindex.AccessSpecifier.PUBLIC:
                    self._entry(f"{prefix}{cursor.spelling}::{child.spelling}", "function", file)

    @staticmethod
    def _macro(cursor: Cursor, entry: Declaration) -> None:
        body = " ".join(token.spelling for token in cursor.get_tokens()).partition(" ")[2]
        # The wrappers choose the per-thread default stream, which is off here.
        body = re.sub(r"^__CUDA(?:RT)?_API_PT\w+ \( (\w+) \)$", r"\1", body)
        if body.isidentifier():
            entry.alias = body
        elif number := re.fullmatch(r"[( ]*(-? ?(?:0x[\da-fA-F]+|[1-9]\d*|0))[uUlL]*[ )]*", body):
            entry.value = int(number[1].replace(" ", ""), 0)


def _kind(cursor: Cursor) -> CursorKind:
    try:
        return cursor.kind
    except ValueError:  # The bindings know fewer kinds than the library.
        return CursorKind.NOT_IMPLEMENTED


def _signature(cursor: Cursor) -> Signature:
    arguments = list(cursor.get_arguments())
    has_default = [
        any(_kind(child).is_expression() for child in argument.get_children())
        and argument.type.kind != TypeKind.CONSTANTARRAY
        for argument in arguments
    ]
    return Signature(
        _type(cursor.result_type),
        tuple(_parameter(argument.type) for argument in arguments),
        tuple(argument.spelling for argument in arguments),
        has_default.count(False),
    )


def _parameter(given: cindex.Type) -> Type:
    parameter = _type(given)
    return Type("pointer", parts=parameter.parts) if parameter.kind == "array" else parameter.qualified(False)


def _type(given: cindex.Type) -> Type:
    const = given.is_const_qualified()
    try:
        kind = given.kind
    except ValueError:
        kind = None
    if kind == TypeKind.ELABORATED:
        return _type(given.get_named_type()).qualified(const)
    if kind == TypeKind.TYPEDEF:
        declaration = given.get_declaration()
        return Type("typedef", declaration.spelling, const, (_type(declaration.underlying_typedef_type),))
    if kind in (TypeKind.POINTER, TypeKind.LVALUEREFERENCE):
        shape = "pointer" if kind == TypeKind.POINTER else "reference"
        return Type(shape, "", const, (_type(given.get_pointee()),))
    if kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
        size = str(given.get_array_size()) if kind == TypeKind.CONSTANTARRAY else ""
        element = _type(given.get_array_element_type())
        return Type("array", size, False, (element.qualified(const or element.const),))
    if kind == TypeKind.FUNCTIONPROTO:
        return Type("function", parts=(_type(given.get_result()), *map(_parameter, given.argument_types())))
    name = re.sub(r"\b(const|volatile|struct|enum|union) |\(unnamed.*/", "", given.spelling)
    return Type({TypeKind.ENUM: "enum", TypeKind.RECORD: "record"}.get(kind, "builtin"), name, const)


def _fields(record: cindex.Type) -> tuple[str, ...]:
    """The members of an unnamed union share one place, and so one entry."""
    if _type(record).kind != "record":
        return ()
    names: list[str] = []
    for member in record.get_fields():
        if member.spelling.isidentifier():
            names.append(member.spelling)
        elif member.type.get_declaration().kind == cindex.CursorKind.UNION_DECL:
            names.append(" ".join(_fields(member.type)))
        else:
            names += _fields(member.type)
    return tuple(names)
