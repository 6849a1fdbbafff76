#pragma once
// A package that is put together from blobs while it is played. Its head comes first. Then come the blobs of
// the scene that is waited for, many at once, and then the others, few at once so that play keeps the line.

#include <map>
#include <optional>

#include "delivery/blob.hpp"

namespace ws {

/// Brings the files of blobs, from a cache or a network.
class Courier {
public:
    /// It answers later, never from inside this call, through `Download::receive` or `Download::fail`.
    virtual void ask(std::string_view game, std::string_view name) = 0;

    /// Waits for the file. Empty if it cannot be had.
    virtual std::vector<Byte> fetch_now(std::string_view name) = 0;

    /// A download is held in memory, whole.
    virtual std::uint32_t largest_package() const { return limits::package_bytes; }

protected:
    ~Courier() = default;
};

class Download final : public Source {
public:
    static constexpr int most_urgent = 16;
    static constexpr int most_in_background = 2;

    /// Asks for the head. The courier outlives it.
    Download(std::string game, BlobId head, Courier& courier);

    /// Of a package that is all here.
    explicit Download(std::vector<Byte> package) : bytes_(std::move(package)), head_{.state = State::here} {}

    Download(const Download&) = delete;
    Download& operator=(const Download&) = delete;

    /// False if the file is not that blob, which then still counts as asked for.
    [[nodiscard]] bool receive(std::string_view name, Bytes file);
    void fail(std::string_view name, std::string_view cause);

    /// Asks again for all that has failed.
    void retry();

    /// Once it has its head. Until the first call nothing more is asked for.
    void put_first(EntryId scene);

    /// Whether it can be opened as a package.
    bool has_head() const { return head_.state == State::here; }
    bool is_complete() const;

    /// Of the head and the scene that was put first.
    Fraction arrived() const;

    /// Null unless the head or a blob of that scene has failed.
    const Problem* failure() const { return failure_ ? &*failure_ : nullptr; }

    std::uint32_t size() const override { return static_cast<std::uint32_t>(bytes_.size()); }
    bool has_arrived(std::uint32_t offset, std::uint32_t size) const override;

    /// A script may ask for the size of another scene's picture. It gets the answer that it would get from a
    /// whole package, so this waits for a blob that has not arrived.
    bool read(std::uint32_t offset, Block into) const override;

private:
    enum class State : Byte { missing, asked, failed, here };

    struct Part {
        BlobId id;
        State state = State::missing;
        bool is_urgent = false;
    };

    bool receive_head(Bytes file);
    bool lay_out(Bytes head, Reporter& reporter);
    void ask_for_more();

    std::string game_;
    Courier* courier_ = nullptr;
    std::vector<Byte> bytes_;  ///< The package, with zeros where blobs are missing.
    Part head_;
    std::map<std::uint32_t, Part> parts_;  ///< The blobs outside the head, by offset.
    std::vector<Byte> index_memory_;
    Package index_;
    EntryId first_ = EntryId::none;
    std::optional<Problem> failure_;
};

}  // namespace ws
