from respelling import findings
from rule_cases import KERNEL, texts

PTX = 'uint lane() { asm("mov.u32 %0, %%laneid;" : "=r"(x)); }'


@texts(
    PTX,
    KERNEL % '__asm__ __volatile__ ("bar.sync 0;");',
    "#define ON_GPU __device__\nON_GPU void f() { asm(TEXT); }",
)
def test_ptx_is_an_error(text):
    assert [finding[:2] for finding in findings(text)] == [("inline-ptx", "error")]


def test_an_opencl_file_is_for_its_driver_to_compile():
    assert findings(PTX, "kernels.cl") == []
