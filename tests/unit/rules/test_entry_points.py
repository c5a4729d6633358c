from rule_cases import translated_files
from snippets import findings, translate

from hipify_cmake.tree.prefix import original_of


def test_a_search_brings_the_header_for_the_warps_size():
    text = "void f() { cudaGetDriverEntryPoint(name, &function, cudaEnableDefault); }"
    assert translate(text, "a.cpp").headers == ["hipify/entry_points/warp_32.h"]
    assert translate(text, "a.cpp", warp_size="native").headers == ["hipify/entry_points/warp_native.h"]


def test_only_a_name_that_will_not_be_found_is_reported():
    names = ["cuMemCreate", "cuCtxCreate", "cuTensorMapEncodeTiled"]
    text = "\n".join(f'int {name}_status = cuGetProcAddress("{name}", &f, 12000, 0, 0);' for name in names)
    assert findings(text) == [("runtime-lookup", "warning", 2), ("runtime-lookup", "warning", 3)]


def test_the_twin_of_a_unit_that_searches_is_still_known_as_ours(tmp_path):
    translated_files(tmp_path, {"a.c": "int f() { return cuGetProcAddress(name, &f, 12000, 0, 0); }\n"})
    assert "entry_points/warp_32.h" in (tmp_path / "tree/a.c").read_text()
    assert original_of(str(tmp_path / "tree/a.c")) == bytes(tmp_path / "source/a.c")
