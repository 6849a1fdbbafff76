#pragma once
// What a console's port supplies. `run_console` does all the rest.

#include "core/shell/shell.hpp"
#include "core/shell/ticker.hpp"

namespace ws {

/// What the hardware kept of a picture, where it can tell.
struct PictureUse {
    int polygons = 0;
    int vertices = 0;
};

/// The packages on a memory card, beside those in the image.
class Card {
public:
    virtual int games() = 0;
    virtual std::string_view name_of(int game) = 0;

    /// It lasts until the next call.
    virtual const Source& open(int game) = 0;

    /// One that a host has sent never stands in for another.
    virtual bool is_download(int /*game*/) { return false; }

protected:
    ~Card() = default;
};

/// Online play, on a console that has it.
class Network {
public:
    /// The console's own games, and a host's too. It is called once, and then `add_pages`.
    virtual Games& add_games(Games& own, Output& output) = 0;
    virtual void add_pages(Shell& shell) = 0;

protected:
    ~Network() = default;
};

class Console {
public:
    struct Traits {
        Screen screen;
        CameraButtons camera_buttons;
        Variant variant = Variant::canonical;
    };
    /// The buttons and their style may change, with the controller.
    virtual Traits traits() const = 0;

    /// Since it was switched on, less any time asleep.
    virtual Microseconds now() = 0;

    /// Once for each tick.
    virtual Controls read_controls(const Shell& shell, const Games& games) = 0;

    /// The part of the image that `ws64 cart` writes: see library.hpp.
    virtual const Source& library() = 0;
    virtual Card* card() { return nullptr; }
    virtual Network* network() { return nullptr; }

    /// Whether a button on the console itself has asked the program to end.
    virtual bool is_asked_to_stop() { return false; }

    /// Null where there is memory to spare.
    virtual Lender* lender() { return nullptr; }

    /// For saves and settings. Its size is 0 if there is nowhere to keep them.
    virtual Storage& storage() = 0;

    /// Null where sound is mixed in software.
    virtual Voices* voices() { return nullptr; }

    /// After each tick. Null for silence, and before an `Audio` is destroyed.
    virtual void sound(Audio* audio) = 0;

    /// The scene's samples are about to be replaced, so none may be read until the next `sound`.
    virtual void pause_sound() {}

    /// Hands a picture to the hardware, which shows it at the next vertical blank that it can. `list` may be
    /// null. The hardware may go on reading both lists and the scene's assets until `finish_picture` returns.
    virtual PictureUse show(const DrawList* list, const UiList& ui) = 0;
    virtual void finish_picture() {}

    /// Waits until `show` can start on another picture. Ticks run before it, in time that would be idle.
    virtual void await_frame() = 0;

    /// Textures have moved, so the copies that are kept under their addresses are stale.
    virtual void forget_textures() = 0;

    /// For an emulator's or a flashcart's debug channel.
    virtual void log(std::string_view /*line*/) {}

protected:
    ~Console() = default;
};

/// Runs the hub until the player quits it. `memory` is all that the program leaves.
void run_console(Console& console, Block memory);

}  // namespace ws
