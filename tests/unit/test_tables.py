"""What must hold for the committed tables, without a ROCm."""

import re
import zipfile
from collections import Counter, defaultdict

import pytest
from support import PROJECTS, cli, write
from table_units import BLAS_FORWARDERS, FORWARDERS, signatures
from tables import coverage, dnn_for_c, wheels
from tables.places import COVERAGE, MAPPINGS
from tables.rows import is_ours, read_rows

from hipify_cmake.translate.codes import all_codes

TABLES = sorted(MAPPINGS.glob("*/*.tsv"))
RECORDING_PROGRAMS = {
    "cublas.hipblas": "blas/adapters.cpp blas/handles.cpp blas/queries.cpp",
    "cublas.rocblas": "blas/adapters.cpp blas/handles.cpp blas/queries.cpp",
    "cublaslt.hipblas": "blas_lt/products.cpp",
    "cudnn": "dnn/*.cpp dnn/*.h",
    "cufft": "libraries/fft.cpp",
    "curand": "libraries/rand.cu",
    "cusolver.hipblas": "libraries/solver.cpp",
    "cusolver.rocblas": "libraries/solver.cpp",
    "cusparse": "libraries/recorded_sparse.cpp libraries/sparse.c",
    "nvml": "nvml/queries.c",
    "nvrtc": "libraries/rtc.cpp",
    "nvtx": "libraries/recorded_nvtx.cpp libraries/nvtx.c",
}


def targets(folder, *families):
    paths = (MAPPINGS / folder / f"{family}.tsv" for family in families)
    return {row.name: row.target for path in paths for row in read_rows(path)}


def translate(folder, text):
    write(folder / "in", {"a.cu": text})
    cli("translate", folder / "in", "-o", folder / "out")
    return (folder / "out" / "a.cu").read_text()


@pytest.mark.parametrize("path", TABLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_rows_are_well_formed(path):
    rows = read_rows(path)
    assert [name for name, count in Counter(row.name for row in rows).items() if count > 1] == []
    for row in rows:
        assert row.kind in ("same", "adapted", "refused"), row
        assert (row.kind == "refused") == (not row.target), row
        assert not row.code or row.code in all_codes(), row
        assert row.note or not (row.code or row.kind == "refused"), row
        assert row.kind != "same" or not is_ours(row.target), row


def test_families_agree_on_the_names_that_they_share():
    seen = {}
    for path in (MAPPINGS / "names").glob("*.tsv"):
        if "Generated" in path.read_text()[:20] and not path.stem.endswith(".rocblas"):
            for row in read_rows(path):
                assert seen.setdefault(row.name, row.target) == row.target, row


def test_irregular_pairs():
    expected = {
        "CUstream_st": "ihipStream_t",
        "CUresult": "hipError_t",
        "CUDA_SUCCESS": "hipSuccess",
        "CUarray": "hipArray_t",
        "cuMemAlloc_v2": "hipMalloc",
        "cuLaunchKernel": "hipModuleLaunchKernel",
        "cudaStreamGetCaptureInfo": "hipStreamGetCaptureInfo_v2",
        "cudaBindTexture": "hipBindTexture",
        "__nv_bfloat16": "__hip_bfloat16",
        "__nv_fp8_e4m3": "__hip_fp8_e4m3",
        # hipify-perl renames these onto something else.
        "CUDA_R_8F_UE4M3": "",
        "cudaDevAttrMaxSurface2DHeight": "",
    }
    table = targets("names", "runtime", "driver", "bf16", "fp8")
    assert {name: table[name] for name in expected} == expected
    assert [target for target in table.values() if "fnuz" in target.lower()] == []


def test_every_public_header_of_cub_and_thrust_has_a_row():
    package = "nvidia-cuda-cccl-cu12"
    with zipfile.ZipFile(wheels.wheel(package, wheels.RELEASES[wheels.MAIN_RELEASE][package])) as archive:
        paths = {name.partition("/include/")[2] for name in archive.namelist()}
    public = {path for path in paths if re.fullmatch(r"(cub|thrust)/(?!.*detail/).*\.(h|cuh)", path)}
    table = targets("includes", "cub", "thrust")
    assert len(public) > 200 and public <= table.keys()
    inner = re.compile("/(agent|dispatch|specializations|host)/")
    assert [path for path in public if not table[path] and not inner.search(path)] == []


@pytest.mark.parametrize("family", RECORDING_PROGRAMS)
def test_every_adapter_is_called_by_a_program_whose_output_is_checked(family):
    paths = (path for pattern in RECORDING_PROGRAMS[family].split() for path in PROJECTS.glob(pattern))
    called = {word for path in paths for word in re.findall(r"\w+", path.read_text())}
    functions = {name for name, *_ in signatures(family)}
    adapters = defaultdict(set)
    for row in read_rows(MAPPINGS / "names" / f"{family}.tsv"):
        for target in filter(is_ours, row.alternatives if row.name in functions else ()):
            adapters[target].add(row.name)
    uncalled = [adapter for adapter, names in adapters.items() if not names & called]
    assert adapters
    assert [name for name in uncalled if not BLAS_FORWARDERS.match(name) and not FORWARDERS.match(name)] == []


def test_the_coverage_page_is_current():
    assert COVERAGE.read_text() == coverage.page(), "run tools/tables/generate --coverage"


def test_the_list_of_adapters_for_c_is_current():
    assert dnn_for_c.PATH.read_text() == dnn_for_c.function_list(), "run tools/tables/generate --coverage"


def test_initialisers_by_position_are_loud_where_the_fields_have_moved(tmp_path):
    rows = (row for name in ("runtime", "driver") for row in read_rows(MAPPINGS / "names" / f"{name}.tsv"))
    moved = [
        row.name for row in rows if "another order" in row.note and not re.search(r"_(st|v\d)$", row.name)
    ]
    loud = [f"{name} a = {{0, 4}};" for name in moved]
    loud += ["f(cudaMemsetParams{p, 4});", "cudaMemsetParams b[] = {{p}};", "f((cudaMemsetParams){p, 4});"]
    quiet = [f"cudaMemsetParams c{value};" for value in ("{}", " = {0}", " = {NULL, 0}", " = {.dst = p}", "")]
    quiet += ["void f(cudaMemsetParams p) { g(p); }", "auto f() -> cudaMemsetParams { return x; }"]
    quiet += ["cudaHostNodeParams d = {f, p};"]
    write(tmp_path, {"a.cu": "\n".join(loud + quiet)})
    output = cli("check", tmp_path, "--format", "json", ok=False).stdout
    assert len(moved) > 10
    assert re.findall(r'"line": ?(\d+)', output) == [str(line + 1) for line in range(len(loud))]


def test_raw_halves_are_initialised_with_their_bits(tmp_path):
    text = "__half_raw one = {0x3C00}; __half two(__half_raw{0x4000}); __half_raw zero{};\n"
    expected = "__half_raw one = {.x = 0x3C00}; __half two(__half_raw{.x = 0x4000}); __half_raw zero{};\n"
    assert translate(tmp_path / "first", text).endswith(expected)
    assert translate(tmp_path / "again", expected).endswith(expected)
