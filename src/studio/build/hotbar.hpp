#pragma once
// What a builder has at hand.

#include "studio/build/project.hpp"

namespace ws::worlds {

inline constexpr std::string_view wrench = "core:items/wrench";
inline constexpr std::string_view spaxel = "core:items/spaxel";
inline constexpr std::string_view vbrush = "core:items/vbrush";

/// Something to hold: a tool, or what it places.
struct Thing {
    enum class Kind : Byte { tool, block, actor };

    Kind kind{};
    std::string title;
    std::string id;      ///< For a block, its whole state.
    ydoc::Object state;  ///< Of an actor.
    Angle turn = 0;      ///< Of an actor.
};

/// All that can be placed. A folder takes only what needs no scripts or pictures beside its scenes.
std::vector<Thing> catalogue_of(const Project& project);

inline constexpr std::array<Color, 16> paints{{{244, 246, 255},
                                               {163, 162, 165},
                                               {96, 100, 124},
                                               {44, 40, 52},
                                               {232, 72, 64},
                                               {255, 146, 48},
                                               {255, 208, 60},
                                               {168, 220, 72},
                                               {72, 176, 88},
                                               {48, 190, 190},
                                               {120, 196, 255},
                                               {63, 120, 228},
                                               {150, 96, 220},
                                               {255, 136, 196},
                                               {228, 184, 132},
                                               {136, 88, 52}}};

/// What the vbrush sculpts.
struct Brush {
    enum class Form : Byte { box, sphere, line };

    Form form = Form::box;
    bool carves = false;
};

class Hotbar {
public:
    static constexpr int size = 10;
    static constexpr int tools = 3;  ///< They keep the first slots.

    explicit Hotbar(const Project& project);

    const Thing& operator[](int slot) const { return slots_[slot]; }
    int slot() const { return slot_; }
    const Thing& held() const { return slots_[slot_]; }
    bool holds(std::string_view tool) const { return held().id == tool; }
    bool removes() const { return holds(spaxel) || (holds(vbrush) && brush.carves); }

    /// It wraps round.
    void choose(int slot);

    /// Holds the slot that has it already, or else puts it in the last one that was held.
    void take(const Thing& thing);

    /// Turns what is held, or gives the vbrush its next form.
    void turn();

    /// The block that was held last, in the chosen colour.
    std::string block() const;

    /// A held actor, in the chosen colour.
    Entity actor() const;

    std::optional<Color> color;  ///< With none, things keep their own.
    Brush brush;

private:
    const Project* project_;
    std::array<Thing, size> slots_;
    int slot_ = tools;
    int last_slot_ = tools;
    std::string block_;
};

}  // namespace ws::worlds
