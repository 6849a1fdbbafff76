#pragma once
// All that the GameCube and the Wii do alike.

#include "ports/bare/console.hpp"
#include "ports/gx/picture/picture.hpp"

namespace ws::gx {

class GxConsole : public Console {
public:
    /// The system has been started.
    explicit GxConsole(int width);

    Traits traits() const override;
    Microseconds now() override;
    Controls read_controls(const Shell& shell, const Games& games) override;
    const Source& library() override { return library_; }
    void sound(Audio* audio) override;
    PictureUse show(const DrawList* list, const UiList& ui) override;
    void await_frame() override;
    void finish_picture() override { await_frame(); }
    void forget_textures() override {}  // The cache knows them by their looks.
    void log(std::string_view line) override;

    /// Until the player quits. If there is a reason why nothing can be saved, the hub starts by showing it.
    void run(Block memory, std::string_view no_saving);

    /// Goes back to the loader that started the program, if that has stayed for it.
    [[noreturn]] void leave();

protected:
    ~GxConsole() = default;

    /// About once a millisecond, while a frame is waited for.
    virtual void serve() {}

    /// For what goes over the UI.
    virtual void draw_cursor(UiList& /*ui*/) const {}

private:
    Screen screen_;
    Picture picture_;
    MemorySource library_;
    UiList overlay_;
    Text<120> notice_;
    Tick notice_ticks_ = 0;  ///< For which it is still to be shown.
    bool shows_notice_ = false;
};

}  // namespace ws::gx
