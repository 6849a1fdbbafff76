#pragma once
// Sparks, beams and fades that one player sees. Each is a function of the time since it began, so nothing is
// stepped, and nothing here can affect the game.

#include "core/view/mesh_writer.hpp"
#include "core/world/scene.hpp"

namespace ws {

struct Burst {
    static constexpr int most_sparks = 64;
    static constexpr Tick ticks = 20;

    Vec3 pos;
    Color color;
    int sparks = 0;
};

struct Beam {
    Vec3 from;
    Vec3 to;
    Color color;
    Tick ticks = 0;
};

class Effects {
public:
    /// Of each kind at once. One more takes the place of the oldest.
    static constexpr int capacity = 16;

    /// The triangles that a crowd leaves them. It does not vary, so that no avatar changes with a burst.
    static constexpr int room_in_a_crowd = 96;

    /// It shows in that scene alone, from the end of the tick that is being run.
    void add(const Burst& burst, SceneId scene, Tick now) { bursts_.add(burst, scene, now); }
    void add(const Beam& beam, SceneId scene, Tick now) { beams_.add(beam, scene, now); }

    /// The picture reaches the colour after `ticks`, and clears again over as many. It goes on from
    /// where an earlier fade has got to.
    void fade(Color color, Tick ticks, Tick now) { fade_ = {{color, ticks, cover(now, whole)}, {}, now + 1}; }

    /// Adds the bursts and the beams, newest first, in no more triangles than the list has left.
    void draw(SceneId scene, Tick now, Fraction between_ticks, const DrawList& list,
              MeshWriter& writer) const;

    void draw_fade(UiList& ui, Viewport viewport, Tick now, Fraction between_ticks) const;

private:
    struct Fade {
        Color color;
        Tick ticks = 0;
        Fraction from = 0;
    };

    Fraction cover(Tick now, Fraction between_ticks) const;

    template <typename Effect>
    struct Begun {
        Effect effect;
        SceneId scene;
        Tick start = 0;
    };

    template <typename Effect>
    struct Latest {
        std::array<Begun<Effect>, capacity> all{};
        unsigned added = 0;

        void add(const Effect& effect, SceneId scene, Tick now) {
            all[added++ % capacity] = {effect, scene, now + 1};
        }
        const Begun<Effect>& newest(int but) const { return all[(added - 1 - but) % capacity]; }
    };

    Latest<Burst> bursts_;
    Latest<Beam> beams_;
    Begun<Fade> fade_;
};

}  // namespace ws
