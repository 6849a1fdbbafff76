#pragma once
// The client's side. With https, a host's certificate is checked against the system's authorities, or those
// in the file that SSL_CERT_FILE names.

#include <memory>

#include "host/transport/http.hpp"

namespace ws::host {

/// Waits for the answer, whatever its status. Throws `std::runtime_error` if none comes. The URL stands in
/// for the request's target, and the names of the answer's headers are in lower case.
Response fetch(const Url& url, Request request = {});

struct LinkOptions {
    std::string token;  ///< For its Authorization.
    std::size_t largest_packet = 1 << 20;
    int silence = 20;  ///< Seconds after which it breaks, with a ping half way.
};

/// It never waits: packets queue until the link is up, and a failure breaks it.
/// The link belongs to the calling thread, whose links all make progress whenever one is used. Only its
/// `close` waits, for a moment, so that a program can end right after.
std::shared_ptr<Link> open_link(const Url& url, const LinkOptions& options = {});

/// For a thread with hundreds of links. While it lives, they make progress only as it starts and ends.
struct LinkBatch {
    LinkBatch();
    LinkBatch(const LinkBatch&) = delete;
    ~LinkBatch();
};

}  // namespace ws::host
