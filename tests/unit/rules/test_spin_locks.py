from respelling import findings
from rule_cases import texts

DEVICE = """__device__ int peek(int* p) { return atomicAdd(p, 0); }
__device__ int look(int& x) { volatile int* place = &x; return *place; }
__device__ void f(volatile int* flag, int* lock, int* p) { %s }"""


@texts(
    "while (atomicCAS(lock, 0, 1) != 0);",
    "if (a) {} while (0 != atomicExch(&locks[f(i)], 1)) { __nanosleep(8); }",
    "int held; do { held = atomicCAS(lock, 0, 1); } while (held != 0);",
    "for (;;) if (atomicCAS(lock, 0, 1) == 0) break;",
    "while (!done) if (!atomicCAS(lock, 0, 1)) { done = true; }",
    "while (*flag == 0) {}",
    "while (flag[n] != turn && ++tries < 2000) {}",
    "for (; !*flag;) __threadfence();",
    "__shared__ volatile int ready; while (!ready);",
    "while (*(volatile int*)p < n);",
    "while (atomicAdd(p, 0) < n);",
    "while (__ldcv(p) == 0);",
    "while (peek(p) != n);",
    "for (;;) { const int now = look(*p); if (now >= n) return; }",
    "while (state.load(memory_order_acquire) == 0);",
    "while (*p == 0) __threadfence();",
    "int ticket = atomicAdd(p, 1); while (true) { int now = *flag; if (now == ticket) break; }",
    "while (true) { if (atomicExch(lock, 1)) continue; break; }",
    "for (;;) if (!atomicCAS(lock, 0, 1)) { work(); atomicExch(lock, 0); break; }",
    "retry: if (atomicCAS(lock, 0, 1)) goto retry;",
)
def test_a_loop_that_waits_for_another_thread_is_reported(text):
    assert [finding[:2] for finding in findings(DEVICE % text)] == [("spin-lock", "warning")]


@texts(
    "do { old = *p; } while (atomicCAS(p, old, old + 1) != old);",
    "while (atomicCAS(p, old, old + 1) != old) old = *p;",
    "do { assumed = old; old = atomicCAS(p, assumed, assumed + 1); } while (assumed != old);",
    "while (!done) if (!atomicCAS(lock, 0, 1)) { done = true; atomicExch(lock, 0); }",
    "while (atomicCAS(&p[slot], -1, key) != -1) slot = (slot + 1) % n;",
    "while ((task = atomicAdd(p, 1)) < n) work(task);",
    "for (int i = 0; i < n; ++i) sum += flag[i];",
    "for (int i = 0; i < n && !*flag; ++i) search(i);",
    "while (*flag) { work(); __syncthreads(); }",
    "while (*flag < n) *flag += 1;",
    "while (p[i] < n) ++i; while (*p++); for (; p[i]; i += 2); while (advance(p[0]));",
    "while (n-- > 0) __threadfence();",
    "while (*p) { p = next(p); __threadfence(); }",
    "if (atomicCAS(lock, 0, 1)) goto end; work(); end:;",
)
def test_a_loop_that_makes_its_own_progress_is_not(text):
    assert findings(DEVICE % text) == []


def test_the_host_may_wait():
    assert findings("void f(volatile int* flag) { while (!*flag); }") == []
