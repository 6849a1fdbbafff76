#pragma once
// What happens between pressing a button and letting it go. Each is one step to undo.

#include "studio/build/aim.hpp"
#include "studio/build/hotbar.hpp"
#include "studio/build/marks.hpp"
#include "studio/build/selection.hpp"

namespace ws::worlds {

class Gesture {
public:
    virtual ~Gesture() = default;

    /// `lift` counts the wheel's notches since it began.
    virtual void follow(const Ray& ray, int lift) = 0;

    /// Gives why it could not be done, or nothing.
    virtual std::string_view finish() = 0;
    virtual void cancel() {}

    virtual void mark(Marks& marks) const = 0;

    virtual std::optional<CellBox> cells_to_fill() const { return {}; }

    /// A few words on what it has come to, such as "4 x 1 x 3".
    virtual std::string caption() const = 0;
};

inline constexpr std::string_view too_large = "That is too much at once";
inline constexpr std::string_view out_of_room = "That is outside the room";

std::string size_caption(Vec3 size);

/// The cells that a brush covers between two. A sphere has its middle at the first.
std::vector<Cell> cells_of(Brush::Form form, Cell from, Cell to);

/// Fills cells with a block, or with air. It spreads over the face that it starts on, and the wheel makes it
/// deeper. A `forced` one also replaces what is unbreakable.
std::unique_ptr<Gesture> begin_stroke(Site& site, const Aim& aim, Brush::Form form, std::string state,
                                      bool forced);

/// Adds all between two places to a selection.
std::unique_ptr<Gesture> begin_lasso(Site& site, const Aim& aim, Selection& selection);

/// Drags a selection by the point `grip`, level or with the wheel up and down.
std::unique_ptr<Gesture> begin_move(Site& site, Vec3 grip, Selection& selection);

/// Where a face of a selection can be pulled.
struct Handle {
    Facing face;
    Vec3 point;
    Vec3 outward;  ///< One unit long.
};

/// Six for one box of blocks or one entity with a size, and else none.
std::vector<Handle> handles_of(const Site& site, const Selection& selection);

std::unique_ptr<Gesture> begin_resize(Site& site, const Handle& handle, const Ray& ray, Selection& selection);

}  // namespace ws::worlds
