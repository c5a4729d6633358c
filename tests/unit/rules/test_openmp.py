from respelling import findings


def test_openmp_in_a_hip_unit_gets_a_note():
    launch = "void f() { k<<<1, 1>>>(); }"
    assert findings("#include <omp.h>\n" + launch) == [("openmp-runtime", "note", 1)]
    assert findings("#include <omp.h>\n", "a.cpp") == findings("// #include <omp.h>\n" + launch) == []
