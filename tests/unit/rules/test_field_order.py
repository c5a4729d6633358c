from respelling import findings


def test_an_initialiser_by_position_is_reported_where_the_twin_has_another_order():
    assert findings("cudaMemsetParams p = {dst, 0, 1, 4, 8, 1};") == [("changed-meaning", "error", 1)]
    assert findings("cudaMemsetParams p = {0}, q = {.width = 8};") == []
