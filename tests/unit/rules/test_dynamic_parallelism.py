import json

from respelling import findings
from rule_cases import KERNEL, texts
from support import cli, write

LAUNCH = "child<<<1, 1>>>();"


@texts(
    KERNEL % "@",
    KERNEL % "[] { @ }();",
    "#define KERNEL(name) __global__ void name\nKERNEL(k)(int n) { @ }",
    "#define DEFINE(name) __global__ void name(int n)\nDEFINE(k) { @ }",
    "#define RUN() @\n" + KERNEL % "RUN();",
    "struct S { __device__ void f(); }; void S::f() { @ }",
)
def test_a_launch_in_device_code_is_reported(text):
    assert [each[:2] for each in findings(text.replace("@", LAUNCH))] == [("dynamic-parallelism", "error")]


@texts(
    "__global__ void k(int); void k() { @ }",
    "#define RUN() @\nvoid f() { RUN(); }",
    "#ifndef __CUDA_ARCH__\n#define RUN() @\n#endif\n" + KERNEL % "RUN();",
    "struct S { __device__ void f(int); void f(); }; void S::f() { @ }",
    "GLOBAL_TEST(name) { @ }",
)
def test_a_launch_on_the_host_is_not(text):
    assert findings(text.replace("@", LAUNCH)) == []


def test_the_macros_may_come_from_a_header(tmp_path):
    header = f"#define DEFINE(name) __global__ void name()\n#define RUN() {LAUNCH}\n"
    write(tmp_path, {"a.h": header, "a.cu": '#include "a.h"\nDEFINE(k) { RUN(); }\n'})
    found = json.loads(cli("check", tmp_path, "--format=json", ok=False).stdout)["findings"]
    assert [(each["path"], each["line"], each["code"]) for each in found] == [
        ("a.cu", 2, "dynamic-parallelism")
    ]
