#include <fmt/core.h>

#include "cli/commands.hpp"
#include "host/remote_host.hpp"
#include "host/signature.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "system/places.hpp"
#include "system/process.hpp"
#include "system/standard_input.hpp"

namespace ws {
namespace {

using namespace host;

constexpr std::string_view key_heading = "ws64-publisher-key-1 ";

/// Only its owner can read it, and it never replaces a key that is there.
void make_key(const std::filesystem::path& path) {
    create_directories(path.parent_path());
    const std::string text = fmt::format("{}{}\n", key_heading, to_hex(new_key_seed()));
    const std::string draft = fmt::format("{}.{}", path.native(), process_id());
    const File file = File::create(draft, Readers::owner);
    if (!file.is_open() || !file.write(as_bytes(text)) || !file.flush() ||
        !put_draft_in_place(draft, path, false)) {
        discard_draft(draft);
        throw std::system_error(errno, std::generic_category(), path.native());
    }
    fmt::print("Made your key, {}. Keep a copy: only it can update your games.\n", path.native());
}

bool read_key(KeySeed& seed, Reporter& reporter) {
    const std::filesystem::path path = user_folder() / "publisher.key";
    if (!exists(path)) make_key(path);
    const auto bytes = read_file(path, limits::kilobyte, reporter);
    if (!bytes) return false;
    const std::string_view text = as_text(*bytes);
    return (text.starts_with(key_heading) &&
            from_hex(text.substr(key_heading.size(), 2 * seed.size()), seed)) ||
           reporter.error(ProblemId::bad_value, path.native(), {"is not a key that this version can read"});
}

}  // namespace

ExitStatus publish_command(const PublishArguments& options) {
    const auto link = parse_play_link(options.url);
    const auto url = link ? link->host : parse_url(options.url);
    if (!url) return refuse_usage("URL is a host's address, such as http://127.0.0.1:8064");
    Terminal terminal({.shows_prints = false});
    const auto loaded = load_experience(options.experience, terminal);
    if (!loaded) return terminal.status();

    const std::string name = options.account.empty() ? ask("Account: ", false) : options.account;
    const std::string password = ask("Password: ", true);
    if (name.empty() || password.empty())
        return refuse_usage(
            "publishing needs an account: give --account NAME, with --register for a new one, and "
            "its password on standard input");
    KeySeed seed{};
    if (!read_key(seed, terminal)) return terminal.status();
    std::vector<Byte> package = loaded->bytes;
    sign_package(package, loaded->experience.package.header().content_hash, seed);

    RemoteHost host{*url};
    host.sign_in(name, password, options.registers);
    host.publish(package);
    host.sign_out();
    const Manifest& manifest = loaded->experience.manifest;
    fmt::print("Published version {} at {}\n", manifest.version, (*url / "play" / manifest.id.view()).text());
    return ExitStatus::success;
}

}  // namespace ws
