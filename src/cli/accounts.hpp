#pragma once
// Signing in from a terminal. The tokens are those that the hub keeps, in `online.cdml`.

#include "studio/sharing/sharing.hpp"

namespace ws {

/// The name that this user last signed in with there.
std::string account_at(const std::string& address, Reporter& reporter);

/// Gives the token that is kept, unless that is another account's or has lapsed: then it asks, and keeps the
/// new one. Empty if nothing was typed. Throws `std::runtime_error` if the host refuses.
std::string sign_in_at(const std::string& address, std::string name, bool registers, Reporter& reporter);

/// `read_share`, with the token that is kept for its host, if there is one.
std::optional<worlds::Share> signed_in_share(const worlds::Home& home, std::string_view world,
                                             Reporter& reporter);

}  // namespace ws
