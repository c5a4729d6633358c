"""Findings for programs: this project's JSON, and SARIF 2.1.0."""

from __future__ import annotations

import json
import os
from urllib.parse import quote

from .. import __version__
from .limits import limits
from .summary import Summary


def as_json(summary: Summary) -> str:
    findings = [
        {
            "code": finding.code,
            "severity": finding.severity,
            "path": summary.relative(finding.path),
            "line": finding.line,
            "column": finding.column,
            "message": finding.message,
            "help": finding.help,
        }
        for finding in summary.findings
    ]
    counts = {
        "files": len(summary.files),
        "ready": len(summary.files) - len(summary.blocked),
        "blocked": len(summary.blocked),
        "blocked_files": [summary.relative(path) for path in summary.blocked],
        "errors": summary.severities["error"],
        "warnings": summary.severities["warning"],
        "notes": summary.severities["note"],
        "rocm": summary.rocm,
        "profile": summary.profile,
        "compiled": summary.is_compiled,
        "undefined_macros": summary.undefined_macros,
        "limits": limits(summary),
    }
    units = [
        {
            "path": summary.relative(outcome.unit.source),
            "target": outcome.unit.target,
            "ready": not outcome.errors,
            "blocked_by": list(map(summary.relative, outcome.blocking_headers)),
        }
        for outcome in summary.outcomes
    ]
    report = {"findings": findings, "libraries": summary.libraries, "summary": counts, "units": units}
    return json.dumps(report, indent=2)


def as_sarif(summary: Summary) -> str:
    kinds = {finding.code: finding.kind for finding in summary.findings}
    rules = [
        {
            "id": kind.name,
            "shortDescription": {"text": kind.title},
            "fullDescription": {"text": kind.explanation},
            "help": {"text": kind.help},
            "defaultConfiguration": {"level": kind.severity},
        }
        for kind in kinds.values()
    ]
    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": list(kinds).index(finding.code),
            "level": finding.severity,
            "message": {"text": f"{finding.message}. {finding.help}"},
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {
                            "uri": _uri(summary.relative(finding.path)),
                            "uriBaseId": "SRCROOT",
                        },
                        "region": {
                            "startLine": finding.line,
                            "startColumn": summary.character_column(finding),
                        },
                    }
                }
            ],
        }
        for finding in summary.findings
    ]
    run = {
        "tool": {"driver": {"name": "hipify-cmake", "version": __version__, "rules": rules}},
        "originalUriBaseIds": {"SRCROOT": {"uri": f"file://{_uri(summary.base_dir.rstrip('/'))}/"}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _uri(path: str) -> str:
    return quote(os.fsencode(path))
