#include "online/address.hpp"

#include <cctype>
#include <charconv>

#include "delivery/hex.hpp"

namespace ws {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        Byte byte = 0;
        const bool is_escape =
            text[0] == '%' && text.size() >= 3 &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        plain += is_escape ? static_cast<char>(byte) : text[0];
        if (is_escape) text.remove_prefix(2);
    }
    return plain;
}

}  // namespace

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char letter : text) {
        const auto byte = static_cast<Byte>(letter);
        const bool is_plain = std::isalnum(byte) != 0 || letter == '.' || letter == '-' || letter == '_';
        encoded += is_plain ? std::string(1, letter) : "%" + to_hex({&byte, 1});
    }
    return encoded;
}

std::string tidy_address(std::string_view typed) {
    typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
    typed = typed.substr(0, typed.find_last_not_of("/ ") + 1);
    return (typed.empty() || typed.find("://") != std::string_view::npos ? "" : "http://") +
           std::string(typed);
}

std::string GameLink::text() const {
    return address + "/play/" + percent_encoded(experience) + (code.empty() ? "" : "?code=" + code);
}

std::optional<GameLink> read_game_link(std::string_view typed) {
    constexpr std::string_view play = "/play/";
    constexpr std::string_view page = ".html";
    constexpr std::string_view code = "code=";
    const std::string link = tidy_address(typed.substr(0, typed.find('#')));
    const std::size_t query = std::min(link.find('?'), link.size());
    const std::size_t at = link.rfind(play, query);
    if (at == std::string::npos || at + play.size() >= query) return {};
    GameLink found{link.substr(0, at),
                   percent_decoded(link.substr(at + play.size(), query - at - play.size()))};
    if (found.experience.ends_with(page)) found.experience.resize(found.experience.size() - page.size());
    if (const std::size_t given = link.find(code, query); given != std::string::npos) {
        const std::string rest = link.substr(given + code.size());
        found.code = percent_decoded(rest.substr(0, rest.find('&')));
    }
    return found;
}

}  // namespace ws
