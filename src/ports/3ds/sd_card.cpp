#include "ports/3ds/sd_card.hpp"

namespace ws::ctr {
namespace {

// To the service.
constexpr Word initialize = header(0x801, 0, 2);
constexpr Word open_in_archive = header(0x802, 7, 2);
constexpr Word make_folder = header(0x809, 6, 2);
constexpr Word open_folder = header(0x80b, 4, 2);
constexpr Word open_archive = header(0x80c, 3, 2);

// To a file.
constexpr Word read_bytes = header(0x802, 3, 2);
constexpr Word write_bytes = header(0x803, 4, 2);
constexpr Word get_size = header(0x804);
constexpr Word close_file = header(0x808);

// To a folder.
constexpr Word read_entries = header(0x801, 1, 2);
constexpr Word close_folder = header(0x802);

constexpr Word to_read = 1;
constexpr Word to_change = 3;
constexpr Word to_change_or_make = 7;

/// A path of this kind is sent with the zero that follows it.
constexpr Word utf16_path = 4;
constexpr std::u16string_view home = u"/workshop64";

constexpr std::size_t bytes_of(std::u16string_view path) {
    return (path.size() + 1) * sizeof(char16_t);
}

template <typename Name>
SdCard::Path path_in_home(Name name) {
    SdCard::Path path{};
    char16_t* end = std::copy(home.begin(), home.end(), path.data());
    *end = u'/';
    std::copy(name.begin(), name.end(), end + 1);
    return path;
}

struct FolderEntry {
    std::array<char16_t, 262> name;
    std::array<Byte, 16> short_name;
    bool is_folder;
    std::array<Byte, 11> attributes_and_size;
};
static_assert(sizeof(FolderEntry) == 0x228);

}  // namespace

bool File::read(std::uint32_t offset, Block into) const {
    if (offset > size_ || into.size() > size_ - offset) return false;
    if (into.empty()) return true;
    const Reply reply =
        ask(handle_, read_bytes, offset, 0, into.size(), lent_to_write(into.size()), into.data());
    return reply.is_good() && reply.values[0] == into.size();
}

bool File::write(std::uint32_t offset, Bytes bytes) {
    constexpr Word and_flush = 1;
    const Reply reply = ask(handle_, write_bytes, offset, 0, bytes.size(), and_flush,
                            lent_to_read(bytes.size()), bytes.data());
    measure();
    return reply.is_good() && reply.values[0] == bytes.size();
}

void File::measure() {
    const Reply reply = ask(handle_, get_size);
    size_ = reply.is_good() ? reply.values[0] : 0;
}

void File::close() {
    if (handle_ != 0) ask(handle_, close_file);
    close_handle(std::exchange(handle_, 0));
    size_ = 0;
}

SdCard::SdCard() : service_(open_service("fs:USER")) {
    constexpr Word sd_archive = 9;
    constexpr Word empty_path = 1;
    ask(service_, initialize, our_process_id, 0);
    const Reply reply = ask(service_, open_archive, sd_archive, empty_path, 1, copied(1), +"");
    if (!reply.is_good()) return;
    archive_ = {reply.values[0], reply.values[1]};
    ask(service_, make_folder, 0, archive_[0], archive_[1], utf16_path, bytes_of(home), 0,
        copied(bytes_of(home)), home.data());
    list_games();
    open_saves();
}

void SdCard::open_file(File& file, std::u16string_view path, Word mode) const {
    file.close();
    const Reply opened = ask(service_, open_in_archive, 0, archive_[0], archive_[1], utf16_path,
                             bytes_of(path), mode, 0, copied(bytes_of(path)), path.data());
    if (!opened.is_good()) return;
    file.handle_ = opened.values[1];
    file.measure();
}

void SdCard::add_game(std::u16string_view name) {
    Package game;
    Text<sizeof(FolderEntry::name)> shown;
    for (const char16_t letter : name) {
        const char plain = letter < 128 ? static_cast<char>(letter) : '?';
        shown.append({std::string_view(&plain, 1)});
    }
    if (name.starts_with(u'.') || !fat::has_extension(shown.view(), ".ws64") || games_.full()) return;
    game.name = {shown};
    game.path = path_in_home(name);
    games_.push_back(game);
    Package* last = games_.end() - 1;
    std::rotate(std::find_if(games_.begin(), last,
                             [&](const Package& other) { return game.name.view() < other.name.view(); }),
                last, games_.end());
}

void SdCard::list_games() {
    const Reply opened = ask(service_, open_folder, archive_[0], archive_[1], utf16_path, bytes_of(home),
                             copied(bytes_of(home)), home.data());
    if (!opened.is_good()) return;
    const Handle folder = opened.values[1];
    for (FolderEntry entry{};;) {
        const Reply reply = ask(folder, read_entries, 1, lent_to_write(sizeof entry), &entry);
        if (!reply.is_good() || reply.values[0] == 0) break;
        entry.name.back() = 0;
        if (!entry.is_folder) add_game(entry.name.data());
    }
    ask(folder, close_folder);
    close_handle(folder);
}

/// Setting its size would leave whatever the card held. A file that a power cut left short is finished.
void SdCard::open_saves() {
    open_file(saves_, u"/workshop64/saves.dat", to_change_or_make);
    const std::array<Byte, save_slot_bytes> zeros{};
    for (Word end = saves_.size(); end < FatCard::saves_bytes && saves_.write(end, zeros);)
        end += save_slot_bytes;
}

const Source& SdCard::open(int game) {
    open_file(game_, games_[game].path.data(), to_read);
    return game_;
}

Bytes SdCard::load(std::u16string_view path, Block into) const {
    File file;
    open_file(file, path, to_read);
    return file.size() <= into.size() && file.read(0, into.first(file.size())) ? into.first(file.size())
                                                                               : Bytes{};
}

void SdCacheFiles::find(int place, std::string_view name) {
    card_->open_file(files_[place], path_in_home(name).data(), to_change);
}

/// Writing its last byte gives it its size. If that fails it stays empty, which is as good as missing.
void SdCacheFiles::make(int place, std::string_view name, std::uint32_t size) {
    card_->open_file(files_[place], path_in_home(name).data(), to_change_or_make);
    static_cast<void>(write(place, size - 1, std::array<Byte, 1>{}));
}

}  // namespace ws::ctr
