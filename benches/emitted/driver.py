"""The Python driver. `main.rs` describes its output."""

import time
from collections.abc import Callable

import diputs
import sevens


def measure_calls(call: Callable[[int], int]) -> None:
    """Repeat a batch of 100 calls for 0.2 s."""
    start, count, checksum = time.perf_counter(), 0, 0
    while time.perf_counter() - start < 0.2:
        checksum = sum(map(call, range(100)))
        count += 100
    print(round((time.perf_counter() - start) * 1e9 / count), checksum)


def measure_numerals(step: int) -> None:
    numerals = [diputs.encode(index * step) for index in range(100)]
    measure_calls(lambda index: len(diputs.encode(index * step)))
    measure_calls(lambda index: diputs.decode(numerals[index]))


def measure_render(text: str) -> None:
    measure_calls(lambda _: sevens.render(text)[-1])


measure_numerals(1)
measure_numerals(diputs.MAX_VALUE // 100)
glyphs, codes = list(sevens.CODES), list(sevens.CODES.values())
measure_calls(lambda index: sevens.encode(glyphs[index % 10]))
measure_calls(lambda index: ord(sevens.decode(codes[index % 10])))
measure_render("0123456789")
measure_render("0123456789" * 100)
