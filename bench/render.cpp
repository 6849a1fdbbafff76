// The software renderer against Mesa's llvmpipe on one thread, on the same full frame.
//
// Mesa gets the easier job: its triangles are already in world space, in one buffer, sorted by texture.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <numbers>

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include "core/view/studio.hpp"

namespace ws {
namespace {

constexpr Viewport screen{427, 240};

/// A village street with an obstacle course over it and four players in it.
void build_scene(test::Studio& studio) {
    constexpr std::array<Color, 4> colors{{{244, 72, 60}, {255, 204, 48}, {60, 132, 250}, {172, 96, 236}}};
    studio.add({{0, -500, 0}, {200000, 1000, 200000}}, {124, 204, 80}, Material::grass);
    studio.add({{0, -100, -30000}, {3000, 200, 58000}}, {250, 224, 156}, Material::sand);
    studio.add({{0, -100, 0}, {3000, 200, 3000}, 0, Shape::block, PartKind::spawn}, white);
    studio.add({{5000, 0, -2000}, {5000, 600, 5000}, 0, Shape::block, PartKind::water}, {128, 216, 255});
    for (int row = 0; row < 14; ++row) {
        const Length z = -7000 - 3400 * row;
        for (const int side : {-1, 1}) {
            const Length x = side * (8000 + row % 3 * 2500);
            studio.add({{x, 1500, z}, {4000, 3000, 3500}}, {218, 104, 78}, Material::brick);
            studio.add({{x, 3750, z}, {4400, 1500, 4000}, 0, Shape::wedge}, {214, 158, 96}, Material::wood);
            studio.add({{side * 3500, 1000, z}, {800, 2000, 800}, 0, Shape::cylinder}, white,
                       Material::stone);
        }
        const Vec3 step{row % 4 * 1500 - 2000, 500 + 500 * row, z};
        studio.add({step, {2500, 600, 2500}, row % 2 * eighth_turn}, colors[row % colors.size()]);
        studio.add({step + Vec3{0, 1200, 0}, all_axes(700), 0, Shape::sphere}, {255, 220, 60});
    }
    studio.players[0].visible = true;
    for (int other = 1; other < 4; ++other)
        studio.join({{other * 1800 - 4600, 0, -1500 * other}, other * 700});
    for (Player& player : studio.players) player.character.velocity = {0, 0, -4500};
    studio.viewport = screen;
    studio.settle(12);
}

struct GlVertex {
    std::array<float, 3> position;
    std::array<float, 2> uv;
    std::array<Byte, 4> color;
};

struct Batch {
    GLuint texture = 0;
    bool cut_out = false;
    bool blended = false;
    std::vector<GlVertex> vertices;
};

GLuint upload(TextureLevels levels) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    GLint level = 0;
    for (const Texture& texture : levels) {
        std::vector<std::array<Byte, 4>> texels;
        for (int y = 0; y < texture.height; ++y) {
            for (int x = 0; x < texture.width; ++x) {
                const int index = texture.pixels[y * ((texture.width + 1) / 2) + x / 2] >> (x % 2 * 4) & 15;
                const Color color = texture.palette[index];
                const Byte alpha = index == 0 && texture.has_clear ? 0 : 255;
                texels.push_back({color.r, color.g, color.b, alpha});
            }
        }
        glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, texture.width, texture.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels.data());
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, level > 1 ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return name;
}

/// Relative to the eye, and brought nearer by its layer.
GlVertex gl_vertex(const DrawItem& item, const Vertex& vertex, Vec3 eye) {
    const Vec3 at = to_world(item.transform, Vec3{vertex.x, vertex.y, vertex.z}) - eye;
    const auto placed = [&](int length) {
        return static_cast<float>(1.0 * length * layer_divisor / (layer_divisor + item.layer));
    };
    const auto tinted = [](int color, int tint) { return static_cast<Byte>(color * tint / 255); };
    return {
        {placed(at.x), placed(at.y), placed(at.z)},
        {static_cast<float>(vertex.u) / 256, static_cast<float>(vertex.v) / 256},
        {tinted(vertex.color.r, item.tint.r), tinted(vertex.color.g, item.tint.g),
         tinted(vertex.color.b, item.tint.b), static_cast<Byte>(static_cast<int>(item.opacity) * 255 / 4)}};
}

class Mesa {
public:
    explicit Mesa(const DrawList& list) : list_(list) {
        setenv("GALLIUM_DRIVER", "llvmpipe", 1);
        setenv("LP_NUM_THREADS", "0", 1);
        context_ = OSMesaCreateContextExt(OSMESA_BGRA, 24, 0, 0, nullptr);
        OSMesaMakeCurrent(context_, picture_.pixels.data(), GL_UNSIGNED_BYTE, screen.width, screen.height);
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        make_batches();
        fill_buffer();
        set_view();
    }
    Mesa(const Mesa&) = delete;
    ~Mesa() { OSMesaDestroyContext(context_); }

    /// The sky is only a clear to the fog's colour.
    void draw() const {
        glDepthMask(GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        GLint first = 0;
        for (const auto& [key, batch] : batches_) {
            (batch.texture != 0 ? glEnable : glDisable)(GL_TEXTURE_2D);
            (batch.cut_out ? glEnable : glDisable)(GL_ALPHA_TEST);
            (batch.blended ? glEnable : glDisable)(GL_BLEND);
            glDepthMask(batch.blended ? GL_FALSE : GL_TRUE);
            glBindTexture(GL_TEXTURE_2D, batch.texture);
            glDrawArrays(GL_TRIANGLES, first, static_cast<GLsizei>(batch.vertices.size()));
            first += static_cast<GLint>(batch.vertices.size());
        }
        glFinish();
    }

    const test::Picture& picture() const { return picture_; }

private:
    void make_batches() {
        for (const DrawItem& item : list_.items) {
            const TextureLevels texture = item.mesh.texture;
            const bool blended = item.opacity != Opacity::full;
            Batch& batch = batches_[{blended, texture.data()}];
            if (batch.vertices.empty() && !texture.empty()) batch = {upload(texture), texture[0].has_clear};
            batch.blended = blended;
            for (const Triangle& triangle : item.mesh.triangles) {
                for (const int corner : triangle.corners) {
                    batch.vertices.push_back(
                        gl_vertex(item, item.mesh.vertices[corner], list_.viewpoint.eye));
                }
            }
        }
    }

    void fill_buffer() const {
        std::vector<GlVertex> all;
        for (const auto& [key, batch] : batches_)
            all.insert(all.end(), batch.vertices.begin(), batch.vertices.end());
        GLuint buffer = 0;
        glGenBuffers(1, &buffer);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(all.size() * sizeof(GlVertex)), all.data(),
                     GL_STATIC_DRAW);
        // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets into a buffer as pointers.
        glVertexPointer(3, GL_FLOAT, sizeof(GlVertex), nullptr);
        glTexCoordPointer(2, GL_FLOAT, sizeof(GlVertex), reinterpret_cast<void*>(offsetof(GlVertex, uv)));
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(GlVertex),
                       reinterpret_cast<void*>(offsetof(GlVertex, color)));
        // NOLINTEND(performance-no-int-to-ptr)
        for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY})
            glEnableClientState(array);
    }

    void set_view() const {
        const double top = near_distance * std::tan(std::numbers::pi * vertical_field_of_view / full_turn);
        const double right = top * screen.width / screen.height;
        glMatrixMode(GL_PROJECTION);
        glFrustum(-right, right, -top, top, near_distance, list_.fog.end);
        glMatrixMode(GL_MODELVIEW);
        glRotated(-1.0 * list_.viewpoint.pitch / degree, 1, 0, 0);
        glRotated(-1.0 * list_.viewpoint.yaw / degree, 0, 1, 0);

        const auto share = [](Byte channel) { return static_cast<float>(channel) / 255; };
        const std::array fog{share(list_.fog.color.r), share(list_.fog.color.g), share(list_.fog.color.b),
                             1.0F};
        glClearColor(fog[0], fog[1], fog[2], fog[3]);
        glFogfv(GL_FOG_COLOR, fog.data());
        glFogi(GL_FOG_MODE, GL_LINEAR);
        glFogi(GL_FOG_START, list_.fog.start);
        glFogi(GL_FOG_END, list_.fog.end);
        glAlphaFunc(GL_GREATER, 0);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        for (const GLenum feature : {GL_FOG, GL_DEPTH_TEST, GL_CULL_FACE}) glEnable(feature);
    }

    const DrawList& list_;
    test::Picture picture_{screen.width, screen.height,
                           std::vector<std::uint32_t>(screen.width* screen.height)};
    OSMesaContext context_ = nullptr;
    std::map<std::pair<bool, const Texture*>, Batch> batches_;
};

/// The share of pixels in which no channel differs by more than a mip level can explain.
double likeness(const test::Picture& a, const test::Picture& b) {
    int alike = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        const auto close = [&](int shift) {
            return std::abs(static_cast<Byte>(a.pixels[index] >> shift) -
                            static_cast<Byte>(b.pixels[index] >> shift)) <= 24;
        };
        alike += close(0) && close(8) && close(16) ? 1 : 0;
    }
    return 1.0 * alike / static_cast<double>(a.pixels.size());
}

/// Keeps the least CPU time, in milliseconds: anything more was the machine's doing.
template <typename Work>
void time_into(double& best, Work work) {
    const std::clock_t start = std::clock();
    work();
    best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

int run() {
    const auto studio = std::make_unique<test::Studio>();
    build_scene(*studio);
    studio->scene.settings.sky = studio->scene.settings.fog;
    const Viewpoint viewpoint = test::looking({600, 3300, 5600}, {0, 1250, 0});
    const DrawList& list = studio->draw(viewpoint);

    const Mesa mesa(list);
    const auto ui = std::make_unique<UiList>();
    test::Picture picture = test::picture_of(list);
    Frame frame{picture.pixels, picture.depth, screen.width, screen.height};
    double listing = INFINITY;
    double ours = INFINITY;
    double theirs = INFINITY;
    for (int round = 0; round < 300; ++round) {
        time_into(listing, [&] { studio->draw(viewpoint); });
        time_into(ours, [&] { render(list, *ui, frame); });
        time_into(theirs, [&] { mesa.draw(); });
    }

    const double alike = likeness(picture, mesa.picture());
    std::printf("A frame of %d triangles at %dx%d, least CPU time of 300\n", list.triangles, screen.width,
                screen.height);
    std::printf("  %-40s %6.3f ms\n", "making the draw list", listing);
    std::printf("  %-40s %6.3f ms\n", "software renderer", ours);
    std::printf("  %-40s %6.3f ms\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)), theirs);
    std::printf("  %-40s %6.2f x  (target: over 1)\n", "speed against llvmpipe", theirs / ours);
    std::printf("  %-40s %6.1f %%  (at least 97)\n", "pixels alike", 100 * alike);
    return alike >= 0.97 && ours < theirs ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ws

int main() {
    return ws::run();
}
