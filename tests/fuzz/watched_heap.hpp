#pragma once
// ASan cannot see inside one block. A program that links watched_heap.cpp gets that in place of the core's
// `Heap`: each of Lua's objects then has a poisoned gap after it, and is poisoned once it is freed.

namespace ws::fuzz {

/// Forgets every chunk, and refuses no more.
void reset_heaps();

/// Refuses each `period`th request, or none for 0. Lua then collects its garbage and asks again, which frees
/// whatever a binding points at without holding it.
void refuse_every(int period);

}  // namespace ws::fuzz
