#include "studio/blocks/chunk_meshes.hpp"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "core/view/frustum.hpp"
#include "core/view/light.hpp"
#include "studio/blocks/chunk_mesher.hpp"

namespace ws::worlds {
namespace {

constexpr unsigned most_workers = 4;

BlockGrid::Chunk chunk_at(const BlockGrid& grid, Cell low) {
    const auto found = grid.chunks().find(low);
    return found == grid.chunks().end() ? nullptr : found->second;
}

bool have_same_border(const BlockGrid::Chunk& a, const BlockGrid::Chunk& b, int side) {
    return all_fit(border_of_chunk(side), [&](Cell cell) {
        const int place = chunk_cells.index_of(cell);
        return (a ? a->get(place) : air) == (b ? b->get(place) : air);
    });
}

ChunkAndNeighbours blocks_round(const BlockGrid& grid, Cell low) {
    ChunkAndNeighbours blocks{chunk_at(grid, low)};
    for (std::size_t side = 0; side < cell_sides.size(); ++side)
        blocks.neighbours[side] = chunk_at(grid, low + cell_sides[side] * chunk_side);
    return blocks;
}

/// Those of its polygons that face the eye.
std::vector<Triangle> triangles_toward(const ChunkMesh::Layer& layer, Vec3 eye) {
    std::vector<Triangle> triangles;
    for (const ChunkMesh::Polygon& polygon : layer.polygons) {
        const Vertex& corner = layer.vertices[polygon.first];
        if (dot(polygon.normal, eye - Vec3{corner.x, corner.y, corner.z}) > 0)
            add_fan(polygon.first, polygon.corners, triangles);
    }
    return triangles;
}

}  // namespace

/// The worker threads. No two mesh one chunk at once, so an older mesh never replaces a newer.
class ChunkMeshes::Workshop {
public:
    struct Job {
        ChunkAndNeighbours blocks;
        Vec3 to_sun;
    };
    using Meshes = std::map<Cell, std::shared_ptr<const ChunkMesh>>;

    explicit Workshop(const BlockTypes& types) : types_(types) {
        for (unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, most_workers); count > 0;
             --count)
            workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }

    /// In place of any job for that chunk which has not begun.
    void start(Cell low, Job job) {
        const std::scoped_lock lock(mutex_);
        waiting_[low] = std::move(job);
        has_work_.notify_one();
    }

    /// True if no work is left.
    bool collect(std::chrono::microseconds patience, Meshes& meshes) {
        std::unique_lock lock(mutex_);
        const bool is_idle =
            is_idle_.wait_for(lock, patience, [this] { return waiting_.empty() && begun_.empty(); });
        for (auto& [low, mesh] : std::exchange(done_, {})) {
            meshes.erase(low);
            if (!mesh->layers.empty()) meshes.emplace(low, std::move(mesh));
        }
        return is_idle;
    }

private:
    void work(const std::stop_token& stop) {
        const auto next = [this] {
            return std::find_if(waiting_.begin(), waiting_.end(),
                                [this](const auto& job) { return !begun_.contains(job.first); });
        };
        std::unique_lock lock(mutex_);
        while (has_work_.wait(lock, stop, [&] { return next() != waiting_.end(); }) &&
               !stop.stop_requested()) {
            const auto job = waiting_.extract(next());
            begun_.insert(job.key());
            lock.unlock();
            auto mesh =
                std::make_shared<ChunkMesh>(mesh_chunk(job.mapped().blocks, types_, job.mapped().to_sun));
            lock.lock();
            done_[job.key()] = std::move(mesh);
            begun_.erase(job.key());
            if (waiting_.empty() && begun_.empty()) is_idle_.notify_one();
        }
    }

    const BlockTypes& types_;
    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::condition_variable is_idle_;
    std::map<Cell, Job> waiting_;
    std::set<Cell> begun_;
    Meshes done_;
    std::vector<std::jthread> workers_;  ///< Last, so that they end first.
};

ChunkMeshes::ChunkMeshes(const BlockGrid& grid, const BlockTypes& types)
    : grid_(grid), workshop_(std::make_unique<Workshop>(types)) {}

ChunkMeshes::~ChunkMeshes() = default;

std::vector<Cell> ChunkMeshes::stale_chunks(bool is_relit) const {
    std::set<Cell> stale;
    const auto compare = [&](Cell low, const BlockGrid::Chunk& before, const BlockGrid::Chunk& now) {
        if (is_relit || before != now) stale.insert(low);
        for (int side = 0; before != now && side < std::ssize(cell_sides); ++side)
            if (!have_same_border(before, now, side)) stale.insert(low + cell_sides[side] * chunk_side);
    };
    for (const auto& [low, chunk] : grid_.chunks()) compare(low, chunk_at(started_, low), chunk);
    for (const auto& [low, chunk] : started_.chunks())
        if (!grid_.chunks().contains(low)) compare(low, chunk, nullptr);
    return {stale.begin(), stale.end()};
}

void ChunkMeshes::update(Vec3 sun, std::chrono::microseconds patience) {
    drawn_.clear();
    const std::vector<Cell> stale = stale_chunks(std::exchange(sun_, sun) != sun);
    for (const Cell low : stale)
        workshop_->start(low, {blocks_round(grid_, low), normalised(toward_sun(sun))});
    if (!stale.empty()) started_ = grid_;
    is_current_ = workshop_->collect(patience, meshes_);
}

int ChunkMeshes::draw_chunk(Cell low, const ChunkMesh& mesh, DrawList& list) const {
    const Vec3 origin = corner_of(low) + chunk_middle;
    int count = 0;
    for (const ChunkMesh::Layer& layer : mesh.layers) {
        std::span<const Triangle> rest =
            drawn_.emplace_back(triangles_toward(layer, list.viewpoint.eye - origin));
        while (!rest.empty() && list.items.size() < DrawList::item_capacity - spare_items) {
            const auto some = rest.first(std::min<std::size_t>(rest.size(), limits::triangles));
            insert_in_order(list, {.mesh = {layer.vertices, some, layer.glaze.texture},
                                   .transform = {origin},
                                   .opacity = layer.glaze.opacity});
            rest = rest.subspan(some.size());
            count += static_cast<int>(some.size());
        }
    }
    return count;
}

void ChunkMeshes::draw(DrawList& list) const {
    const Frustum frustum(list.viewpoint, list.viewport, list.fog.end);
    std::vector<std::pair<Wide, Cell>> seen;
    for (const auto& [low, mesh] : meshes_) {
        const Box& bounds = mesh->bounds;
        const TurnedBox box{{corner_of(low) + chunk_middle + (bounds.min + bounds.max) / 2},
                            bounds.max - bounds.min};
        if (frustum.sees(box)) seen.emplace_back(squared_distance(box, frustum.eye()), low);
    }
    std::sort(seen.begin(), seen.end());
    int triangles = 0;
    for (const auto& [distance, low] : seen) {
        if (triangles >= most_triangles) break;
        triangles += draw_chunk(low, *meshes_.at(low), list);
    }
}

}  // namespace ws::worlds
