use std::alloc::{GlobalAlloc, Layout};
use std::slice;

use super::HugePageFirst;

#[test]
fn buffers_are_disjoint_and_keep_their_contents_as_they_grow() {
    static ALLOCATOR: HugePageFirst = HugePageFirst::new();
    // Too small to start the arena, a large one, a small one that follows it, one too large for
    // what is left, and one that fits. As they grow, only the first finds room.
    let lens = [1000, (4 << 20) - 1, 2000, 4 << 20, 4090 << 10];
    let layout = |len| Layout::from_size_align(len, 4).unwrap();
    // SAFETY: each buffer is used within its length, and freed once with its last layout.
    unsafe {
        let buffers = lens.map(|len| ALLOCATOR.alloc(layout(len)));
        assert_eq!(buffers.map(|buffer| ALLOCATOR.owns(buffer)), [false, true, true, false, true]);
        for (index, buffer) in buffers.iter().enumerate() {
            assert!(buffer.cast::<u32>().is_aligned());
            buffer.write_bytes(index as u8 + 1, lens[index]);
        }
        for (index, (buffer, len)) in buffers.into_iter().zip(lens).enumerate() {
            let grown = ALLOCATOR.realloc(buffer, layout(len), 2 * len);
            assert_eq!(ALLOCATOR.owns(grown), index == 0);
            assert!(slice::from_raw_parts(grown, len).iter().all(|&byte| byte == index as u8 + 1));
            ALLOCATOR.dealloc(grown, layout(2 * len));
        }
    }
}
