#pragma once
// Shared worlds: who may build in each, its log of edits, and the files that it needs.
//
// Any host may add to a world's log. Entries are committed in the order of their numbers, so one that has
// read up to a number has missed none before it.

#include <optional>
#include <set>

#include "host/store/database.hpp"

namespace ws::host {

struct WorldRow {
    std::string key;  ///< What the other tables, and the functions below, know it by.
    std::string id;
    std::string name;
    std::string owner;  ///< An account's key.
    std::string owner_name;
};

/// Those that the account owns or is invited to, by name.
std::vector<WorldRow> worlds_of(Database& database, std::string_view account);
std::optional<WorldRow> world_of(Database& database, std::string_view account, std::string_view id);

enum class WorldAdded : Byte { yes, taken, too_many };

/// One that the account has shared already only takes the name.
WorldAdded add_world(Database& database, const WorldRow& world, int most);
void remove_world(Database& database, std::string_view world);

/// Accounts' keys, the owner's too.
std::set<std::string> builders_of(Database& database, std::string_view world);
void set_builder(Database& database, std::string_view world, std::string_view account, bool may_build);

struct WorldEdits {
    Wide sequence = 0;
    std::string updates;  ///< Each after its size, as Yjs writes numbers.
};

std::vector<WorldEdits> edits_after(Database& database, std::string_view world, Wide sequence);

/// Gives their number, or 0 if the world is gone.
Wide add_edits(Database& database, std::string_view world, Bytes updates);

/// In the place of all up to that number, which these include.
void replace_edits(Database& database, std::string_view world, Wide sequence, Bytes updates);

/// "datapack", or "mods/ID".
struct WorldFileRow {
    std::string name;
    std::string version;
    Wide size = 0;
};

std::vector<WorldFileRow> files_of_world(Database& database, std::string_view world);
void put_world_file(Database& database, std::string_view world, const WorldFileRow& row, Bytes file);
std::optional<std::string> world_file(Database& database, std::string_view world, std::string_view name);

}  // namespace ws::host
