#pragma once
// The downloads that the page keeps fed: at most one version of each game.

#include <memory>

#include "delivery/download.hpp"

namespace ws {

class PageCourier final : Courier {
public:
    /// Goes on with that version's download, or starts it. The last game's goes on behind the hub, until
    /// another takes its place.
    std::shared_ptr<Download> fetch(std::string_view id, const BlobId& head);

    /// Null unless that game is being downloaded, or has been.
    Download* download_of(std::string_view id) const;

private:
    struct Errand {
        std::string game;
        std::string head;
        std::shared_ptr<Download> download;
    };

    void ask(std::string_view game, std::string_view name) override;
    std::vector<Byte> fetch_now(std::string_view name) override;

    Errand hub_;
    Errand last_;
};

}  // namespace ws
