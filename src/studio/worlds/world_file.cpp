// Whoever has a world open holds a lock on the file that has its name. A new file is locked before it takes
// that name, so the lock never lapses.

#include "studio/worlds/world_file.hpp"

#include <cstring>
#include <future>

#include "pack/files.hpp"
#include "studio/worlds/world_log.hpp"
#include "system/file.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::size_t largest_file = 2 * ydoc::largest_update;
constexpr std::size_t least_to_compact = std::size_t{64} << 10;
constexpr std::chrono::milliseconds flush_period{500};

fs::path beside(fs::path path, std::string_view ending) {
    return path += ending;
}

bool report_unopened(const fs::path& path, Reporter& reporter) {
    if (errno == ENOENT)
        return reporter.error(ProblemId::missing_file, path.native(), {"there is no such file"});
    if (errno == EWOULDBLOCK)
        return reporter.error(ProblemId::unwritable_file, path.native(),
                              {"is open in another program; close it there first"});
    return reporter.error(ProblemId::unwritable_file, path.native(),
                          {"cannot be opened: ", std::strerror(errno)});
}

/// Gives the path a file with these bytes, whole or not at all. If it is not open, errno says why.
File put_in_place(const fs::path& path, Bytes bytes, bool may_replace) {
    const fs::path draft = beside(path, ".tmp");
    File file = File::open_locked(draft, true);
    if (!file.is_open()) return {};
    if (!file.resize(0) || !file.write(bytes) || !file.flush()) {
        discard_draft(draft);
        return {};
    }
    if (!put_draft_in_place(draft, path, may_replace)) return {};
    std::ignore = File::open(absolute(path).parent_path()).flush();
    return file;
}

bool keep_aside(const fs::path& path, Bytes bytes, std::size_t damage, Reporter& reporter) {
    fs::path copy = beside(path, ".damaged");
    std::error_code error;
    for (int number = 2; exists(copy, error); ++number)
        copy = beside(path, ".damaged" + std::to_string(number));
    if (!write_file(copy, bytes, reporter)) return false;
    reporter.warning(
        ProblemId::unreadable_file, path.native(),
        {"is damaged at byte ", damage,
         ", so it opens without the edits from there on; all of it is kept as ", copy.filename().c_str()});
    return true;
}

}  // namespace

struct WorldFile::State {
    fs::path path;
    Reporter& reporter;
    File file;
    ydoc::Document document;
    std::size_t size = 0;  ///< Of the whole records in the file.
    std::size_t size_to_compact = 0;
    std::vector<Byte> unwritten;
    bool is_failing = false;  ///< That has been reported.
    bool is_flushed = true;
    Clock::time_point next_flush;
    std::future<int> flushing;  ///< Gives 0 or an errno.
    ydoc::Subscription changes;

    void plan_compaction(std::size_t from) { size_to_compact = from + std::max(from, least_to_compact); }

    bool fail(int cause) {
        if (std::exchange(is_failing, true)) return false;
        return reporter.error(
            ProblemId::unwritable_file, path.native(),
            {"cannot be written: ", std::strerror(cause),
             "; the latest edits are saved only if that is mended before this program ends"});
    }

    /// What a failed write leaves is a cut tail, and the next one starts with the same bytes.
    bool write() {
        if (unwritten.empty()) return true;
        if (!file.write(unwritten, size)) return fail(errno);
        size += unwritten.size();
        unwritten.clear();
        is_failing = is_flushed = false;
        return true;
    }

    /// The disk may take longer than a frame.
    void start_flushing() {
        if (flushing.valid()) {
            if (flushing.wait_for(Clock::duration::zero()) != std::future_status::ready) return;
            if (const int cause = flushing.get()) fail(cause);
        }
        if (std::exchange(is_flushed, true)) return;
        flushing = std::async(std::launch::async, [this] { return file.flush() ? 0 : errno; });
    }
};

WorldFile::WorldFile(std::unique_ptr<State> state) : state_(std::move(state)) {
    state_->changes = state_->document.observe([this](const ydoc::Event& event) {
        add_record(state_->unwritten, event.update);
        if (!state_->is_failing) state_->write();
    });
}

WorldFile::~WorldFile() {
    std::ignore = flush();
}

std::unique_ptr<WorldFile> WorldFile::open(const fs::path& path, Reporter& reporter) {
    File file = File::open_locked(path, false);
    if (!file.is_open()) {
        report_unopened(path, reporter);
        return nullptr;
    }
    const auto bytes = read_file(path, largest_file, reporter);
    auto log = bytes ? read_log(*bytes, path.native(), reporter) : std::nullopt;
    if (!log || (log->is_damaged && !keep_aside(path, *bytes, log->sound_size, reporter))) return nullptr;
    if (log->sound_size < bytes->size() && !file.resize(log->sound_size)) {
        report_unopened(path, reporter);
        return nullptr;
    }
    std::unique_ptr<State> state(
        new State{canonical(path), reporter, std::move(file), std::move(log->document), log->sound_size});
    state->plan_compaction(log->first_size);
    return std::unique_ptr<WorldFile>(new WorldFile(std::move(state)));
}

std::unique_ptr<WorldFile> WorldFile::create(const fs::path& path, const ydoc::Document& first,
                                             Reporter& reporter) {
    std::error_code error;
    create_directories(path.parent_path(), error);
    if (!exists(path, error)) fs::remove(share_file_of(path), error);  // Of a world that was deleted by hand.
    if (put_in_place(path, start_log(first), false).is_open()) return open(path, reporter);
    reporter.error(errno == EEXIST ? ProblemId::name_clash : ProblemId::unwritable_file, path.native(),
                   {"cannot be written: ", std::strerror(errno)});
    return nullptr;
}

bool WorldFile::remove(const fs::path& path, Reporter& reporter) {
    const File file = File::open_locked(path, false);
    if (!file.is_open()) return report_unopened(path, reporter);
    std::error_code error;
    if (!fs::remove(path, error))
        return reporter.error(ProblemId::unwritable_file, path.native(),
                              {"cannot be deleted: ", std::string_view(error.message())});
    fs::remove(share_file_of(path), error);
    discard_draft(beside(path, ".tmp"));
    return true;
}

ydoc::Document& WorldFile::document() {
    return state_->document;
}

void WorldFile::poll() {
    State& state = *state_;
    if (state.size >= state.size_to_compact) compact();
    const Clock::time_point now = Clock::now();
    if (now < state.next_flush) return;
    state.next_flush = now + flush_period;
    if (state.write()) state.start_flushing();
}

bool WorldFile::flush() {
    State& state = *state_;
    if (!state.write()) return false;
    if (state.is_flushed && !state.flushing.valid()) return true;
    state.flushing = {};
    state.is_flushed = state.file.flush();
    return state.is_flushed || state.fail(errno);
}

bool WorldFile::compact() {
    State& state = *state_;
    state.plan_compaction(state.size);  // In case it fails.
    const std::vector<Byte> log = start_log(state.document);
    if (log.size() > ydoc::largest_update) return false;
    File file = put_in_place(state.path, log, true);
    if (!file.is_open()) {
        state.reporter.warning(ProblemId::unwritable_file, state.path.native(),
                               {"cannot be compacted: ", std::strerror(errno)});
        return false;
    }
    state.flushing = {};
    state.file = std::move(file);
    state.size = log.size();
    state.plan_compaction(log.size());
    state.unwritten.clear();
    state.is_failing = false;
    state.is_flushed = true;
    return true;
}

std::optional<ydoc::Document> read_world(const fs::path& path, Reporter& reporter) {
    const auto bytes = read_file(path, largest_file, reporter);
    auto log = bytes ? read_log(*bytes, path.native(), reporter) : std::nullopt;
    if (!log) return {};
    if (log->is_damaged)
        reporter.warning(
            ProblemId::unreadable_file, path.native(),
            {"is damaged at byte ", log->sound_size, ", so the edits from there on are left out"});
    return std::move(log->document);
}

fs::path share_file_of(const fs::path& world_file) {
    return beside(world_file, ".share");
}

}  // namespace ws::worlds
