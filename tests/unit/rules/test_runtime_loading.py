from respelling import findings
from rule_cases import texts


def codes(text):
    return [code for code, _, _ in findings(text)]


@texts(
    'cuModuleLoad(&module, "k.ptx");',
    "cuModuleLoadData(&module, ptx);",
    "nvrtcCreateProgram(&p, s, 0, 0, 0, 0);",
)
def test_code_that_is_loaded_at_run_time_is_reported(text):
    assert codes(text).count("runtime-source") == 1


@texts("auto load = cuModuleLoad;", "// cuModuleLoad(&module, path);", "cuModuleUnload(module);")
def test_what_loads_nothing_is_not(text):
    assert "runtime-source" not in codes(text)
