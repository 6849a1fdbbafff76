#pragma once
// The commands, one file each. `main.cpp` fills these options from the command line.

#include <optional>
#include <string>

#include "core/view/viewpoint.hpp"
#include "desktop/play_arguments.hpp"
#include "desktop/terminal.hpp"

namespace ws {

struct RunArguments {
    std::string experience;
    std::optional<Tick> ticks;
    int players = 1;
    std::uint32_t seed = 1;
    std::string input;
    std::string record;
    std::string replay;
    std::string screenshot;
    std::string audio;
    std::string saves;
    Viewport size;
    bool strict = false;
    std::vector<std::string> sayings;
    std::string trace;
};

struct ImportOptions {
    std::string file;
    std::string folder;
    int triangles = limits::triangles;
    std::string up = "y";
};

struct CartArguments {
    std::string platform;
    std::vector<std::string> experiences;
    std::string output;
    std::string image;
    std::string boot_block;
    std::vector<std::string> replays;
    std::vector<std::string> benchmarks;
};

struct SiteArguments {
    std::vector<std::string> experiences;
    std::string output;
    std::string player;
};

struct HostArguments {
    std::vector<std::string> experiences;
    std::string listen;
    std::string data;
    std::string database;
    std::string config;
};

struct PublishArguments {
    std::string experience;
    std::string url;
    std::string account;
    bool registers = false;
};

struct BotsArguments {
    std::string url;
    int players = 8;
    int seconds = 10;
};

struct WorldArguments {
    std::string name;
    std::string folder;
    std::string pattern;
    std::string datapack;
    std::vector<std::string> mods;
    std::optional<std::uint32_t> seed;
    std::string renderer;
    RunArguments run;  ///< For playing without a window.
    std::string url;
    std::string account;
    bool starts_anew = false;
    bool registers = false;
    bool refuses_downloads = false;
};

inline bool is_url(std::string_view text) {
    return text.starts_with("http://") || text.starts_with("https://");
}

enum class Notation : Byte { table, json, cdml };

ExitStatus hub_command(const std::string& renderer);
ExitStatus play_command(const PlayArguments& options);
ExitStatus run_command(const RunArguments& options);
ExitStatus run_online_command(const RunArguments& options);
ExitStatus check_command(const std::string& experience, bool json);
inline constexpr Tick longest_latency = 20;
ExitStatus test_command(const std::string& folder, Tick latency);
ExitStatus new_command(const std::string& folder, const std::string& template_name);
ExitStatus api_command(bool as_definitions);
ExitStatus pack_command(const std::string& folder, const std::string& file);
ExitStatus import_command(const ImportOptions& options);
ExitStatus cart_command(const CartArguments& options);
ExitStatus site_command(const SiteArguments& options);
ExitStatus host_command(const HostArguments& options);
ExitStatus publish_command(const PublishArguments& options);
ExitStatus bots_command(const BotsArguments& options);
ExitStatus inspect_command(const std::string& file, Notation notation);
ExitStatus cdml_command(const std::string& file, bool json);

ExitStatus world_new_command(const WorldArguments& options);
ExitStatus world_list_command();
ExitStatus world_mods_command();
ExitStatus world_delete_command(const std::string& name);
ExitStatus world_export_command(const std::string& name, const std::string& folder);
ExitStatus world_run_command(const WorldArguments& options);
ExitStatus world_window_command(const WorldArguments& options, bool plays);
ExitStatus share_command(const WorldArguments& options);
ExitStatus unshare_command(const std::string& name);
ExitStatus invite_command(const std::string& name, const std::string& account, bool is_invited);
ExitStatus join_command(const WorldArguments& options);
ExitStatus sync_command(const std::string& name);

}  // namespace ws
