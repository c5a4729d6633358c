from respelling import findings, translated
from rule_cases import edits, texts


@edits(
    ("cub::WarpReduce<int> r;", "hipcub::hipify32::WarpReduce<int> r;"),
    ("namespace c = cub;", "namespace c = hipcub::hipify32;"),
    (
        "using namespace cub; WarpScan<int> s; BlockScan<int, 64> b;",
        "using namespace hipcub::hipify32; hipcub::hipify32::WarpScan<int> s; BlockScan<int, 64> b;",
    ),
)
def test_cubs_warps_have_32_lanes_however_they_are_named(before, after):
    assert translated(before) == after
    assert "hipify32" not in translated(before, warp_size="native")


@texts(
    "template <class T> struct WarpReduce {}; WarpReduce<int>::TempStorage room;",
    "mine::WarpScan<int>::TempStorage room; lanes.LaneId();",
    "template <class T> using WarpScan = Mine<T>; WarpScan<int>::TempStorage room;",
)
def test_the_users_own_names_stay(text):
    assert translated("using namespace cub; " + text) == "using namespace hipcub::hipify32; " + text


def test_a_file_that_counts_in_hipcubs_warps_keeps_them():
    text = "#ifdef USE_ROCM\n#define WIDTH HIPCUB_WARP_THREADS\n#endif\n"
    text += "__device__ int f() { return cub::LaneId(); }"
    assert translated(text).endswith("return hipcub::LaneId(); }")
    assert findings(text) == [("ported-warp", "warning", 4)]
