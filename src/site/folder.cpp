#include "site/folder.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include "core/base/reporters.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

std::string ledger_name(std::string_view writer) {
    return ".ws64-" + std::string(writer);
}

std::string ledger_heading(std::string_view writer) {
    return "ws64 " + std::string(writer) + " 1";
}

/// Hashes, by path.
using Ledger = std::map<std::string, std::string>;

bool stays_inside(const fs::path& path) {
    return path.is_relative() && std::find(path.begin(), path.end(), "..") == path.end();
}

bool read_ledger(const fs::path& folder, std::string_view writer, Ledger& ledger, Reporter& reporter) {
    const fs::path path = folder / ledger_name(writer);
    if (!exists(path)) return true;
    const auto bytes = read_file(path, largest_package, reporter);
    if (!bytes) return false;
    std::istringstream lines{std::string(as_text(*bytes))};
    std::string line;
    if (!std::getline(lines, line) || line != ledger_heading(writer))
        return reporter.error(ProblemId::update_required, path.native(),
                              {"was not written by this version of ws64; choose another folder"});
    for (std::string hash; lines >> hash >> std::ws && std::getline(lines, line);) {
        if (stays_inside(line)) ledger[line] = hash;
    }
    return true;
}

/// Empty for a link, a folder or a file that cannot be read.
std::string hash_of(const fs::path& file) {
    Silence silence;
    const auto bytes = is_symlink(file) ? std::nullopt : read_file(file, largest_package, silence);
    return bytes ? to_hex(blake2s(*bytes)) : "";
}

/// Whether the file's place is free, or holds what an earlier run put there.
bool may_write(const fs::path& folder, const std::string& path, const Ledger& ledger, Reporter& reporter) {
    const auto refuse = [&](const fs::path& other) {
        return reporter.error(ProblemId::name_clash, other.native(),
                              {"is in the way and is not as ws64 wrote it, so nothing was changed; "
                               "move it, or choose another folder"});
    };
    for (fs::path above = fs::path(path).parent_path(); !above.empty(); above = above.parent_path()) {
        const fs::file_status found = symlink_status(folder / above);
        if (exists(found) && !is_directory(found)) return refuse(folder / above);
    }
    if (!exists(symlink_status(folder / path))) return true;
    const auto known = ledger.find(path);
    return (known != ledger.end() && known->second == hash_of(folder / path)) || refuse(folder / path);
}

/// A folder inside the site's, where files wait. It takes with it the site's own if that is new and empty.
class Staging {
public:
    explicit Staging(const fs::path& site)
        : path_(site / (".ws64-" + std::to_string(process_id()))), is_new_(create_directories(site)) {
        create_directory(path_);
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging() {
        std::error_code ignored;
        remove_all(path_, ignored);
        if (is_new_) remove(path_.parent_path(), ignored);
    }

    fs::path place_of(std::size_t number) const { return path_ / std::to_string(number); }

private:
    fs::path path_;
    bool is_new_;
};

void remove_unused(const fs::path& folder, const Ledger& before, const Ledger& now) {
    for (const auto& [path, hash] : before) {
        if (now.contains(path) || hash_of(folder / path) != hash) continue;
        std::error_code still_in_use;
        for (fs::path unused = path;
             !unused.empty() && !is_symlink(folder / unused) && remove(folder / unused, still_in_use);)
            unused = unused.parent_path();
    }
}

bool update(const fs::path& folder, std::string_view writer, const std::vector<SiteFile>& files,
            Reporter& reporter) {
    Ledger before;
    if (!read_ledger(folder, writer, before, reporter)) return false;
    Ledger now;
    std::vector<const SiteFile*> changed;
    for (const SiteFile& file : files) {
        now[file.path] = to_hex(blake2s(file.bytes));
        if (hash_of(folder / file.path) == now[file.path]) continue;
        if (!may_write(folder, file.path, before, reporter)) return false;
        changed.push_back(&file);
    }
    std::string lines = ledger_heading(writer) + "\n";
    for (const auto& [path, hash] : now) lines.append(hash).append(" ").append(path).append("\n");
    const SiteFile ledger{ledger_name(writer), {lines.begin(), lines.end()}};
    changed.push_back(&ledger);

    const Staging staging(folder);
    for (std::size_t number = 0; number < changed.size(); ++number) {
        std::ofstream file(staging.place_of(number), std::ios::binary);
        if (!(file << as_text(changed[number]->bytes) << std::flush))
            throw fs::filesystem_error("", {errno, std::generic_category()});
    }
    for (std::size_t number = 0; number < changed.size(); ++number) {
        create_directories((folder / changed[number]->path).parent_path());
        rename(staging.place_of(number), folder / changed[number]->path);
    }
    remove_unused(folder, before, now);
    return true;
}

}  // namespace

bool write_site(const fs::path& folder, const std::vector<SiteFile>& files, Reporter& reporter,
                std::string_view writer) {
    try {
        return update(folder, writer, files, reporter);
    } catch (const fs::filesystem_error& error) {
        return reporter.error(ProblemId::unwritable_file, folder.native(),
                              {"cannot be written: ", std::string_view(error.code().message())});
    }
}

}  // namespace ws
