from snippets import translated


def test_only_the_usage_of_a_pools_properties_is_renamed():
    text = "void f(cudaMemPoolProps* p, Own q) { p->usage = q.usage; p->maxSize = 0; }"
    assert (
        translated(text) == "void f(hipMemPoolProps* p, Own q) { p->reserved[0] = q.usage; p->maxSize = 0; }"
    )
