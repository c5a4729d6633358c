from respelling import translated
from rule_cases import edits, texts


@edits(
    ("k << <1, 2 >> > (a);", "k <<< 1, 2  >>> (a);"),
    ("k<<<1, 2>> >(a); k<<<1, 2>>>(a);", "k<<<1, 2 >>>(a); k<<<1, 2>>>(a);"),
    ("k<T> << < (n >> 1), p->n >> > (a);", "k<T> <<<  (n >> 1), p->n  >>> (a);"),
    ("k<<<1, Size<Of<T> > >> >(a);", "k<<<1, Size<Of<T> >  >>>(a);"),
    ("k <<\n< 1, 2 >>\n> (a);", "k <<<\n 1, 2 \n>>> (a);"),
    ("k <<\r< 1, 2 >>\r> (a);", "k <<<\r 1, 2 \r>>> (a);"),
    ("#define L k << \\\n < 1, 2 >> > ()", "#define L k <<< \\\n  1, 2  >>> ()"),
)
def test_gaps_in_a_launch_move_inside_it(before, after):
    assert translated(before) == after


@edits(
    ("k<<<{1, 2}, {3, 4}, 0, {}>>>(a);", "k<<<dim3{1, 2}, dim3{3, 4}, 0, hipStream_t{}>>>(a);"),
    ("k << <f({1}), {3, 4}>>>(a);", "k <<< f({1}), dim3{3, 4}>>>(a);"),
    ("k << <{1}, dim3{3, 4}>>>(a);", "k <<< dim3{1}, dim3{3, 4}>>>(a);"),
)
def test_sizes_in_bare_braces_get_their_type(before, after):
    assert translated(before) == after


@texts(
    "k<<<1, p->n>>>(a); A<B<C<int> > > nested;",
    "friend S& operator<< <T>(S&, const A<B<T> >&);",
    '// k << <1, 2>> >();\nauto text = "k << <1, 2>> >();";',
)
def test_what_only_looks_like_such_a_launch_stays(text):
    assert translated(text) == text
