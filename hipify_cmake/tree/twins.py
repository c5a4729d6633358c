"""Makes the twin of one file."""

from __future__ import annotations

import os
import re
import time
import zlib

from ..translate.result import ELSEWHERE, IN_TREE, SURELY
from .files import read_source, signature, suffix
from .manifest import Record
from .prefix import has_pragma_once, with_prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..translate.result import Result
    from .inputs import Inputs
    from .resolver import Resolver

_INCLUDE_LINE = rb"#[ \t]*include[^\n]*"


class Job:
    """`own` and `is_aliased` come from the rest of the tree, so a first try may have to guess them."""

    def __init__(self, twin: str, source: str, own: list[str], is_aliased: bool = False) -> None:
        self.twin, self.source, self.own, self.is_aliased = twin, source, own, is_aliased


def translate_file(job: Job, inputs: Inputs, resolver: Resolver) -> tuple[Result, os.stat_result]:
    data, status = read_source(job.source)
    result = inputs.translator.translate(
        data,
        inputs.layout.relative(job.source),
        lambda name, quoted: resolver.resolve(job.source, name, quoted),
        {name.encode() for name in job.own},
        verbatim=inputs.layout.is_override(job.source) or suffix(job.source) == ".hip",
    )
    return result, status


def make_twin(job: Job, inputs: Inputs, resolver: Resolver) -> tuple[Record, bytes]:
    started = time.time_ns()
    result, status = translate_file(job, inputs, resolver)
    record = Record({"source": job.source})
    # A file's times advance in ticks, so an edit in the tick in which it was read would go unseen.
    tick = 10_000_000 if status.st_ctime_ns % 1_000_000_000 else 2_000_000_000
    record.signature = signature(status) if abs(started - status.st_ctime_ns) > tick else ""
    record.own, record.findings = job.own, result.findings
    record.includes = [include for include in result.includes if include[3][0] != ELSEWHERE]
    absent = [include[:2] for include in result.includes if include[3][0] == ELSEWHERE]
    record.absent_quoted = [name for name, quoted in absent if quoted]
    record.absent_angled = [name for name, quoted in absent if not quoted]
    record.libraries = [(name, *use) for name, use in result.libraries.items()]
    record.used_rules = sorted(result.used_rules)
    record.defines, record.claims = sorted(result.defines), sorted(result.claims)
    if inputs.request.is_shared:
        record.meaning = zlib.crc32(re.sub(_INCLUDE_LINE, b"", result.data))
    record.is_aliased = job.is_aliased
    is_guarded = (inputs.request.is_shared or job.is_aliased) and has_pragma_once(result.data)
    data = with_prefix(result.data, job.source, identity(job.twin, job.source, inputs) if is_guarded else "")
    record.size, record.checksum = len(data), zlib.crc32(data)
    return record, data


def identity(twin: str, source: str, inputs: Inputs) -> str:
    """What all twins of one header have in common, in any tree and any build folder."""
    if inputs.layout.is_override(source):
        source = next(iter(inputs.layout.sources_of(twin)), source)
    real = os.path.realpath(source)
    return (
        real.removeprefix(os.path.realpath(inputs.request.binary_dir)) if inputs.request.binary_dir else real
    )


def make_stand_in(twin: str, source: str, inputs: Inputs) -> tuple[Record, bytes]:
    """A header that only includes the twin of `source`."""
    name = os.path.relpath(f"/{inputs.layout.twin(source)}", f"/{os.path.dirname(twin)}")
    data = with_prefix(b'#include "%s"\n' % os.fsencode(name), source)
    record = Record({"source": source})
    record.includes = [(name, True, SURELY, (IN_TREE, "", source))]
    record.size, record.checksum = len(data), zlib.crc32(data)
    return record, data
