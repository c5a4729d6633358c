from respelling import findings


def test_a_field_that_the_twin_lacks_is_reported_in_the_variables_scope():
    text = "void f(cudaTextureDesc d) {\nd.seamlessCubemap = d.sRGB;\n}\nvoid g(Own d) { d.seamlessCubemap; }"
    assert findings(text) == [("no-such-field", "error", 2)]
