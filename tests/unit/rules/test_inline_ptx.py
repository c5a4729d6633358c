"""What the instructions compute is tested on the simulator, by tests/simulator/probes/ptx_*."""

import re

import pytest
import snippets
from respelling import findings, translated
from rule_cases import KERNEL, texts, translated_files
from support import run, write

from hipify_cmake.cli import main
from hipify_cmake.toolchain.flags import HEADERS
from hipify_cmake.translate.ptx.table import ROWS, SPECIAL_REGISTERS
from hipify_cmake.tree.prefix import with_headers

PTX = 'uint lane() { asm("mov.u32 %0, %%laneid;" : "=r"(x)); }'


def reported(text, **choices):
    return [(finding[2], finding[4]) for finding in snippets.translate(text, **choices).findings]


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        (PTX, ["lane<"]),
        (KERNEL % '__asm__ __volatile__ ("bar.sync 0;");', ["sync_block"]),
        ('#define STOP asm("trap;")', ["trap("]),
        ('HD int f() { asm("vmad.s32.s32.s32 %0, %1, %1, %1;" : "=r"(a) : "r"(b)); }', ["video_multiply"]),
        (KERNEL % 'asm("popc" ".b32 %0," " %1;" : "=r"(a) : "r"(b),);', ["count_ones"]),
        (KERNEL % 'asm("ld.global.relaxed.sys.u32 %0, [%1];" : "=r"(a) : "l"(p));', ["Relaxed", "Sys"]),
        (KERNEL % 'asm("" : "+r"(a));', ["hipify_0.store()"]),
        (
            '#define RUN(...) asm volatile(__VA_ARGS__)\n__device__ void f() { RUN("brkpt;"); }',
            ["break_point"],
        ),
        (
            '#define F(op) asm(#op ".b32 %0, %0;" : "+r"(a))\nvoid f() { F(clz); F(brev); }',
            ["zeros", "reversed"],
        ),
        ('#define F(op) asm(op##_NAME ";")\n#define A_NAME "trap"\nvoid f() { F(A); }', ["trap("]),
        (
            '#if X\n#define S "cta"\n#else\n#define S "sys"\n#endif\nvoid f() { asm("membar." S ";"); }',
            ["Cta", "Sys"],
        ),
        ('#define WAIT(name) asm("bar.sync " #name ";")', ["sync_block", "input<true>(name)"]),
        ('#define N 24\nvoid f() { asm("bar.sync " TO_STRING(N) ";"); }', ["sync_block", "24ll"]),
        ('#define P "l"\n__device__ void f() { asm("st.u8 [%0], 0;" :: P(p)); }', ["INPUT(0, P)"]),
        (KERNEL % 'asm("add.u32 %0, %1, 1;" : "=r"(a) : "0"(b));', ["hipify_0.bits = hipify_1;"]),
    ],
)
def test_ptx_becomes_calls(text, calls):
    result = translated(text)
    assert [call for call in calls if call not in result] == []
    assert findings(text) == []


@pytest.mark.parametrize("end", ["\n", "\r\n", " \\\n"])
def test_each_operand_keeps_its_line(end):
    lines = ["#define F" * ("\\" in end), "asm", "volatile(", '"add.u32 %0,"', '"%1, 1;"', ': "=r"(one)']
    lines += [': "r"(two +', "warpSize)", ': "memory"', "); three;"]
    result = snippets.translated("__device__ void f() {\n" + end.join(lines) + "\n}").split("\n")
    found = [next(n for n, line in enumerate(result) if word in line) for word in ("(one", "(two", "three")]
    assert (found, len(result)) == ([6, 7, 10], 12)
    assert "hipify32_lanes(warpSize)" in result[8]


@pytest.mark.parametrize(
    ("statement", "line", "message"),
    [
        ('asm("mov.u32 %0, 1;"\n"pmevent 1;" : "=r"(a));', 2, "(pmevent): it has no translation"),
        ('asm(R"(trap;\n\n@p wgmma.fence.sync.aligned;)");', 3, "(wgmma.fence.sync.aligned)"),
        ('asm("trap; \\\n add.weird.s32 %0, 1, 2;" : "=r"(a));', 2, "(add.weird.s32)"),
        ('asm("add.s32 %0, 1;" : "=r"(a));', 1, "with these operands"),
        ('asm("ld.u32 %0, %1;" : "=r"(a) : "l"(p));', 1, "with these operands"),
        ('asm("mov.u32 %0, %%pm0;" : "=r"(a));', 1, "%pm0 is no register"),
        ('asm("mov.u32 %0, %3;" : "=r"(a));', 1, "no operand %3"),
        ('asm("mov.u32 %0, \\"x\\";" : "=r"(a));', 1, "cannot be read"),
        ('asm("{ .reg .b32 t; }");\nasm("mov.u32 t, 1;");', 2, "t is no register"),
        ('asm("bra ELSEWHERE;");', 1, "label"),
        ('asm(".shared .b32 tile[4];");', 1, "(.shared.b32)"),
        ("asm(\nTEXT);", 2, "TEXT, which is no known string"),
        ('asm("mov.u32 %0, 1;" : OUT(a));', 1, "the macro OUT"),
        ('asm("trap;" :\n#if X\n"=r"(a)\n#endif\n);', 1, "a directive"),
        ('\n#define OP(op) asm(#op ".b32 %0, %0;" : "+r"(a))\nOP(not);\nOP(other);', 4, "(other.b32)"),
        ('\n#define OP(op) asm("mov.u32 %0, %%" #op ";" : "=r"(a))\n', 2, "this file does not use"),
        ('\n#define A "trap;" A\nasm(A);', 2, "A, which is no known string"),
    ],
)
def test_an_error_names_the_cause_and_its_line(statement, line, message):
    ((found_line, found_message),) = reported(KERNEL % statement)
    assert found_line == line
    assert message in found_message
    assert [finding[0] for finding in snippets.findings(KERNEL % statement)] == ["inline-ptx"]


@texts(
    'void f() { asm volatile("rdtsc" : "=a"(x)); asm("pause"); asm("" : "+r"(x)); asm("trap"); }',
    'void f() asm("other_name"); void g() { asm("mov %1, %0; add $1, %0;" : "=r"(x) : "r"(y)); }',
    KERNEL % 'asm volatile("" ::: "memory"); asm("v_mov_b32 %0, 1" : "=v"(x)); asm("" : "+v"(x));',
    f"#ifdef __HIP_PLATFORM_NVIDIA__\n{PTX}\n#endif",
)
def test_other_assembly_stays(text):
    result = snippets.translate(text)
    assert (result.data.decode(), result.findings, result.headers) == (text, [], [])


def test_what_may_be_a_hosts_assembly_is_reported_and_stays():
    text = '__host__ __device__ void f() {\n#if __x86_64__\nasm("pause");\n#endif\n}'
    assert (translated(text), findings(text)) == (text, [("inline-ptx", "warning", 3)])


def test_an_opencl_file_is_for_its_driver_to_compile():
    assert (translated(PTX, "kernels.cl"), findings(PTX, "kernels.cl")) == (PTX, [])


@texts('"mov.u32 %0, %%lanemask_lt;"', '"shfl.sync.idx.b32 %0, %0, 0, 31, -1;"')
def test_native_warps_refuse_what_has_32_bits(text):
    ((_, message),) = reported(KERNEL % f'asm({text} : "+r"(a));', warp_size="native")
    assert "needs WARP_SIZE 32" in message


def test_native_warps_have_their_own_lane_numbers():
    assert "lane<::hipify::ptx::WarpNative>" in snippets.translated(PTX, warp_size="native")


def test_a_header_tells_its_macros(tmp_path):
    files = {"load.h": '#define LOAD(type) "ld.global." #type\n'}
    files["a.cu"] = '#include "load.h"\n' + KERNEL % 'asm(LOAD(s8) " %0, [%1];" : "=r"(a) : "l"(p));'
    assert "load<::hipify::ptx::S8, 1" in translated_files(tmp_path, files)["a.cu"]


def test_only_the_files_with_ptx_and_their_includers_get_the_header(tmp_path):
    files = {"lane.h": PTX, "a.cu": 'namespace n {\n#include "lane.h"\n}', "b.cu": KERNEL % ""}
    command = ["translate", str(write(tmp_path / "source", files)), "-o", str(tmp_path / "tree")]
    assert main(command) == 0
    assert {name for name in files if "<hipify/ptx/all.h>" in (tmp_path / "tree" / name).read_text()} == {
        "lane.h",
        "a.cu",
    }
    (tmp_path / "source/lane.h").write_text("")
    assert main(command) == 0
    assert "hipify/ptx/all.h" not in (tmp_path / "tree/a.cu").read_text()


def test_an_installed_header_with_ptx_still_suits_a_host_compiler(tmp_path):
    text = (
        '\ufeffinline int lane(int x) {\r\n  asm("mov.u32 %0, %%laneid;" : "=r"(x));\r\n  return x;\r\n}\r\n'
    )
    result = snippets.translate(text, "lane.h")
    installed = with_headers(result.data, result.headers)
    assert installed.decode().startswith("\ufeff#ifdef __HIP__\r\n#include <hipify/ptx/all.h>\r\n")
    run("c++", "-xc++", "-fsyntax-only", write(tmp_path, {"lane.h": installed}) / "lane.h")


def test_every_row_calls_a_function_of_the_headers():
    headers = "".join(path.read_text() for path in (HEADERS / "hipify").rglob("*.h"))
    declared = set(re.findall(r"(?m)^(?:HIPIFY_(?:DEVICE|OUT_OF_LINE)|__device__) .*? (\w+)\(", headers))
    called = {
        re.match(r"\w+", text)[0] for text in [*(row.function for row in ROWS), *SPECIAL_REGISTERS.values()]
    }
    assert called - declared == set()
