// The TypeScript driver. `main.rs` describes its output.
import * as diputs from "../../tests/goldens/diputs.ts";
import * as sevens from "../../tests/goldens/sevens.ts";

/** Repeats a batch of 100 calls for 0.2 s. */
function measureCalls(call: (index: number) => number): void {
    const start = performance.now();
    let count = 0;
    let checksum = 0;
    while (performance.now() - start < 200) {
        checksum = 0;
        for (let index = 0; index < 100; index++, count++) {
            checksum += call(index);
        }
    }
    const nanoseconds = ((performance.now() - start) * 1e6) / count;
    console.log(`${nanoseconds.toFixed(0)} ${String(checksum)}`);
}

for (const step of [1, Math.floor(diputs.MAX_VALUE / 100)]) {
    const numerals = Array.from({ length: 100 }, (_, index) => diputs.encode(index * step));
    measureCalls((index) => diputs.encode(index * step).length);
    measureCalls((index) => diputs.decode(numerals[index] ?? ""));
}
const glyphs = [...sevens.CODES.keys()];
const codes = [...sevens.CODES.values()];
measureCalls((index) => sevens.encode(glyphs[index % 10] ?? ""));
measureCalls((index) => sevens.decode(codes[index % 10] ?? 0).charCodeAt(0));
for (const text of ["0123456789", "0123456789".repeat(100)]) {
    measureCalls(() => sevens.render(text).at(-1) ?? 0);
}
