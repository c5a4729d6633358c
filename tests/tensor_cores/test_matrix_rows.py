"""Which of PTX's matrix instructions are refused. The probes show what the others compute."""

import pytest
import snippets

VECTORS = "{%0,%0,%0,%0}, {%0,%0,%0,%0}, {%0,%0}, {%0,%0,%0,%0}"


def codes_for(instruction):
    text = f'__device__ void f(int x) {{ asm("{instruction};" : "+r"(x)); }}'
    return [finding[0] for finding in snippets.translate(text).findings]


def test_a_dense_product_has_no_finding():
    assert codes_for(f"mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {VECTORS}") == []


@pytest.mark.parametrize(
    "instruction",
    [
        f"mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {VECTORS}",
        f"mma.sync.aligned.m16n8k16.row.row.f32.f16.f16.f32 {VECTORS}",
        f"mma.sync.aligned.m16n8k16.row.col.f32.f16.bf16.f32 {VECTORS}",
        f"mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {VECTORS}",
        f"mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {VECTORS}, %0, 0",
        "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%0}, [%0]",
        "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%0}",
    ],
)
def test_other_forms_are_errors(instruction):
    assert codes_for(instruction) == ["inline-ptx"]
