"""Makes the twin of one file: its translation, under its name in the tree."""

from __future__ import annotations

import os
import re
import time
import zlib
from dataclasses import dataclass

from ..errors import UserError
from ..translate.result import ELSEWHERE, IN_TREE, SURELY, Result
from . import directives
from .files import read_source, signature, suffix
from .inputs import Inputs
from .manifest import Record
from .prefix import has_pragma_once, with_prefix
from .search import Search

_INCLUDE_LINE = rb"#[ \t]*include[^\n]*"
_INCLUDES_ITSELF = rb"(?m)^([ \t]*#[ \t]*include[ \t]+)__FILE__\b"


@dataclass(frozen=True)
class Job:
    """The last three come from the rest of the tree, so a first try has to guess them."""

    twin: str
    source: str
    own: tuple[str, ...] = ()
    is_aliased: bool = False
    is_system: bool = False

    @classmethod
    def as_recorded(cls, twin: str, source: str, record: Record) -> Job:
        return cls(twin, source, tuple(record.own), record.is_aliased, record.is_system)


def _read(source: str, inputs: Inputs) -> tuple[bytes, Record]:
    started = time.time_ns()
    data, status = read_source(source)
    # A file's times advance in ticks, so an edit in the tick in which it was read would go unseen.
    tick = 10_000_000 if status.st_ctime_ns % 1_000_000_000 else 2_000_000_000
    is_settled = abs(started - status.st_ctime_ns) > tick
    return inputs.replaced.get(source, data), Record(source, signature(status) if is_settled else "")


def scan_file(source: str, inputs: Inputs) -> Record:
    data, record = _read(source, inputs)
    directives.scan(record, data)
    return record


def translate_file(job: Job, inputs: Inputs, search: Search) -> tuple[Result, Record]:
    try:
        data, record = _read(job.source, inputs)
        directives.note_indirect_includes(record, data)
        return inputs.translator.translate(
            data,
            inputs.layout.relative(job.source),
            lambda name, quoted: search.find(job.source, name, quoted).resolution,
            {name.encode() for name in job.own},
            verbatim=inputs.layout.is_override(job.source) or suffix(job.source) == ".hip",
            is_override=inputs.layout.is_override(job.source),
        ), record
    except MemoryError:
        pass  # The message needs the memory that the traceback holds.
    raise UserError(f"{job.source}: memory ran out while translating this file. Allow more, or exclude it.")


def make_twin(job: Job, inputs: Inputs, search: Search) -> tuple[Record, bytes]:
    result, record = translate_file(job, inputs, search)
    record.own, record.is_aliased, record.is_system = job.own, job.is_aliased, job.is_system
    record.findings, record.dead_ends = result.findings, search.dead_ends(job.source, record.next_includes)
    for name in map(re.escape, map(os.fsencode, record.dead_ends)):  # The compiler would find the original.
        result.data = re.sub(rb'__has_include_next[ \t]*\([ \t]*[<"]%s[>"][ \t]*\)' % name, b"0", result.data)
    if b"__FILE__" in result.data:  # After `#line` it names the original.
        own_name = os.fsencode(os.path.basename(job.twin))
        result.data = re.sub(_INCLUDES_ITSELF, lambda match: b'%s"%s"' % (match[1], own_name), result.data)
    record.includes = [include for include in result.includes if include[3][0] != ELSEWHERE]
    absent = [include[:2] for include in result.includes if include[3][0] == ELSEWHERE]
    record.absent_quoted = [name for name, quoted in absent if quoted]
    record.absent_angled = [name for name, quoted in absent if not quoted]
    record.libraries = [(name, *use) for name, use in result.libraries.items()]
    record.used_rules = sorted(result.used_rules)
    record.defines, record.claims = sorted(result.defines), sorted(result.claims)
    record.facts = sorted(result.facts)
    if inputs.options.is_shared:
        record.meaning = zlib.crc32(re.sub(_INCLUDE_LINE, b"", result.data))
        record.identity = identity(job.twin, job.source, inputs)
    is_guarded = (inputs.options.is_shared or job.is_aliased) and has_pragma_once(result.data)
    guard = identity(job.twin, job.source, inputs) if is_guarded else ""
    data = with_prefix(result.data, job.source, guard, job.is_system, result.headers)
    record.size, record.checksum = len(data), zlib.crc32(data)
    return record, data


def identity(twin: str, source: str, inputs: Inputs) -> str:
    """What all twins of one header have in common, in any tree and any build folder."""
    if inputs.layout.is_override(source):
        source = next(iter(inputs.layout.sources_of(twin)), source)
    real, build = os.path.realpath(source), inputs.options.binary_dir
    return real.removeprefix(os.path.realpath(build)) if build else real


def make_stand_in(twin: str, source: str, inputs: Inputs) -> tuple[Record, bytes]:
    """A header that only includes the twin of `source`."""
    name = os.path.relpath(f"/{inputs.layout.twin(source)}", f"/{os.path.dirname(twin)}")
    data = with_prefix(b'#include "%s"\n' % os.fsencode(name), source)
    includes = [(name, True, SURELY, (IN_TREE, "", source))]
    return Record(source, size=len(data), checksum=zlib.crc32(data), includes=includes), data
