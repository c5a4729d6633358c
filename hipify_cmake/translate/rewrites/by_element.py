"""Tells whether an operator on two vectors applies its own symbol to each pair of elements, as HIP's does."""

from __future__ import annotations

import re


def works_by_element(
    body: bytes, symbol: bytes, vector: bytes, a: bytes, b: bytes, may_delegate: bool
) -> bool:
    """`may_delegate` says that the plain operator works by element, so that `a = a + b` does too."""
    sign = re.escape(symbol[:1])
    elements = [b"%c" % element for element in b"xyzw"[: int(vector[-1:])]]

    def each(form: bytes, separator: bytes) -> bytes:
        return separator.join(form.replace(b"@", rb"\." + element) for element in elements)

    pair = b"%s@%s%s@" % (a, sign, b)
    whole = rb"(?:make_%s|%s)?[({]%s[)}]" % (vector, vector, each(pair, b","))
    in_place = each(b"%s@(?:%s=|=%s@%s)%s@" % (a, sign, a, sign, b), b"[;,]") + b";"
    if symbol.endswith(b"="):
        value = b"%s|%s%s%s" % (whole, a, sign, b) if may_delegate else whole
        forms = [b"(?:%s|(?:return)?%s=(?:%s);)(?:return%s;)?" % (in_place, a, value, a)]
    else:
        forms = [
            b"return%s;" % whole,
            rb"(?:const)?(?:%s|auto)(?P<made>\w+)=?%s;return(?P=made);" % (vector, whole),
            rb"%s(?P<out>\w+);%s;return(?P=out);" % (vector, each(b"(?P=out)@=" + pair, b"[;,]")),
        ]
    return bool(re.fullmatch(b"|".join(forms), b"".join(body.split())))
