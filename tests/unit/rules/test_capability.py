from respelling import findings
from rule_cases import texts


@texts(
    "void f() { cudaDeviceGetAttribute(&n, cudaDevAttrComputeCapabilityMajor, 0); }",
    "void f() { cuDeviceGetAttribute(&n, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0); }",
    "bool f(cudaDeviceProp prop) { return prop.major >= 8; }",
)
def test_a_test_of_the_compute_capability_gets_a_note(text):
    assert findings(text) == [("capability-test", "note", 1)]


@texts(
    "void f() { cudaDeviceGetAttribute(&n, cudaDevAttrMaxGridDimX, 0); }",
    "bool f(Version v) { return v.major > 1; }",
)
def test_other_numbers_get_none(text):
    assert findings(text) == []
