#include "ports/bare/console_games.hpp"

#include "core/session/data_reader.hpp"
#include "ports/bare/journal.hpp"

namespace ws {

ConsoleGames::ConsoleGames(Console& console, const Library& library, Block block)
    : console_(&console), block_(block) {
    for (const LibraryFile& file : library) {
        if (file.kind == LibraryKind::package) add(&file, 0, "a built-in game");
    }
    Card* card = console.card();
    for (int game = 0; card != nullptr && game < card->games(); ++game)
        add(nullptr, game, card->name_of(game));
    for (const Known* known : known_) {
        if (known->listing.manifest.id.view() != hub_id) shown_.push_back(&known->listing);
    }
}

void ConsoleGames::add(const LibraryFile* file, int on_card, std::string_view file_name) {
    Arena arena(block_);
    Known& known = *arena.make<Known>();
    const Block before = std::exchange(block_, block_.subspan(arena.used()));
    known.file = file;
    known.on_card = on_card;
    known.file_name = {file_name};
    read_listing(known.listing, source_of(known), known.file_name.view(), block_);
    const auto is_same = [&known](const Known* earlier) {
        return known.listing.is_playable() &&
               earlier->listing.manifest.id.view() == known.listing.manifest.id.view();
    };
    const Known** same = std::find_if(known_.begin(), known_.end(), is_same);
    if (file == nullptr && console_->card()->is_download(on_card) &&
        (same != known_.end() || !known.listing.is_playable() || known.listing.manifest.private_server)) {
        block_ = before;
    } else if (same != known_.end()) {
        *same = &known;
    } else if (!known_.full()) {
        known_.push_back(&known);
    } else {
        block_ = before;
        warning(ProblemId::over_budget, file_name,
                {"is not listed: a console lists ", most_console_packages - 1, " games"});
    }
}

const Source& ConsoleGames::source_of(const Known& known) {
    return known.file != nullptr ? *known.file : console_->card()->open(known.on_card);
}

void ConsoleGames::print(std::string_view line) {
    printed_ = {line};
    console_->log(line);
}

void ConsoleGames::report(const Problem& problem) {
    log_line(*console_, Text<608>{problem.place, ": ", problem.message}.view());
    const bool is_last_save = !running_ && problem.id == ProblemId::unwritable_file;
    if ((problem.severity == Severity::error || is_last_save) && !errors_.full()) errors_.push_back(problem);
}

void ConsoleGames::release_assets() {
    console_->finish_picture();
    console_->forget_textures();
    console_->pause_sound();
}

bool ConsoleGames::start(std::string_view id, const Profile& profile, const Screen& screen) {
    errors_.clear();
    Storage& storage = console_->storage();
    for (const Known* known : known_) {
        if (known->listing.manifest.id.view() != id) continue;
        return start(*known,
                     {.seed = seed_, .screen = screen, .saves = storage.size() != 0 ? &storage : nullptr},
                     profile);
    }
    return error(ProblemId::missing_file, id, {"is not among the games"});
}

bool ConsoleGames::start(const ReplayHeader& replay) {
    errors_.clear();
    for (const Known* known : known_) {
        if (known->listing.content == replay.content)
            return start(*known, {.seed = replay.seed, .screen = replay.screen}, {});
    }
    return error(ProblemId::missing_file, "a replay", {"its game is not among the games"});
}

bool ConsoleGames::start(const Known& known, SessionOptions options, const Profile& profile) {
    // The game takes over the reader's scratch, at the end of the block, once the package is open.
    experience_ = {};
    Arena arena(block_);
    const Block scratch = block_.last(Arena::padded(DataReader::block_bytes()));
    const std::string_view id = known.listing.manifest.id.view();
    if (!open_experience(experience_, source_of(known), id, arena, scratch, *this)) return false;

    options.lender = console_->lender();
    const Block memory = arena.take(Game::block_bytes(1, options.lender));
    if (memory.empty()) return error(ProblemId::memory_limit, id, {"does not fit in this console's memory"});
    bytes_left_ = arena.left();
    game_ = Game::start(experience_, options, *this, memory, profile, this);
    running_ = game_ != nullptr;
    return running_;
}

bool ConsoleGames::tick(const Controls& controls) {
    running_ = running_ &&
               game_->tick(std::array{game_->with_camera(0, controls, console_->traits().camera_buttons)});
    return running_;
}

void ConsoleGames::stop() {
    running_ = false;
    if (game_ != nullptr) game_->session().finish();
    console_->sound(nullptr);
    console_->finish_picture();
    console_->forget_textures();
    game_ = nullptr;
}

}  // namespace ws
