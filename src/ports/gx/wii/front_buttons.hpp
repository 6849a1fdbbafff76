#pragma once

#include "ports/gx/wii/ios.hpp"

namespace ws::gx {

/// Power and reset, which IOS only tells the program of.
class FrontButtons {
public:
    FrontButtons();

    bool is_either_pressed() { return news_request_.result().value_or(-1) >= 0; }

    /// Before the program ends. If it was the power button, this does not return.
    void obey();

private:
    ios::Request news_request_;
    ios::Words<8> question_{};
    ios::Words<8> news_{};
};

}  // namespace ws::gx
