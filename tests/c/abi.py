"""Prints a C program that holds any goose.h to a frozen one: `abi.py FROZEN_HEADER`.

It declares each frozen function again, so a changed signature does not compile, and prints the
constants, sizes and offsets, so that two headers can be compared by their output.
"""

import re
import sys
from pathlib import Path

frozen = Path(sys.argv[1]).read_text(encoding="utf-8")
frozen = re.sub(r"//.*|(?s:/\*.*?\*/)", "", frozen)


def show(expression):
    print(f'printf("{expression} = %lld\\n", (long long)({expression}));')


print("#include <goose.h>\n#include <stdio.h>")
print(*re.findall(r"^(?!typedef)\w[\w *]*\([^;]*;", frozen, re.MULTILINE), sep="\n")
print("int main(void) {")
for constant in re.findall(r"#define (\w+) \S", frozen):
    show(constant)
for body, struct in re.findall(r"typedef struct \{(.*?)\} (\w+);", frozen, re.DOTALL):
    show(f"sizeof({struct})")
    for field in re.findall(r"(\w+)(?:\[\d+\])?;", body):
        if field != "reserved":
            show(f"offsetof({struct}, {field})")
            show(f"sizeof(({struct} *)0)->{field}")
print("}")
