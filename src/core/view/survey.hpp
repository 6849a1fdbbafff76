#pragma once
// What is known about each part's place among its neighbours, kept from tick to tick.
//
// A cover is only ever recorded between two parts that are at rest, and is dropped in the tick that either
// changes, so it is always true. Finding covers and layers is spread over ticks when there is much to do.

#include "core/view/faces.hpp"
#include "core/world/scene.hpp"

namespace ws {

class Survey {
public:
    struct Record {
        /// For each face in `covered`, a part that it lies against or inside.
        std::array<Byte, face_count> covers{};
        Byte covered = 0;
        /// Differs from that of every part with which it shares a stretch of surface; the smaller is higher.
        Byte rank = 0;
        /// Where it first stood within a tile. Its texture lines up with the world there, and moves with it.
        std::array<std::int16_t, 3> anchor{};
        std::uint32_t generation = 0;
    };

    /// Forgets all, and surveys a whole scene.
    void start(const Scene& scene);
    /// Takes in the tick's changes.
    void update(const Scene& scene);

    const Record& operator[](int part) const { return records_[part]; }

private:
    void note(const Scene& scene, const PartSet& changed);
    void work(const Scene& scene, int allowance);
    void rank(const Scene& scene, int part, const PartSet& near);
    void cover(const Scene& scene, int part, int by);

    std::array<Record, limits::parts> records_;
    PartSet restless_;  ///< Changed in the last tick.
    PartSet unranked_;
    PartSet uncovered_;  ///< Waiting to be compared with their neighbours.
    int next_ = 0;       ///< Where the work goes on, so that no part waits for ever.
};

}  // namespace ws
