#include "host/store/worlds.hpp"

namespace ws::host {
namespace {

std::vector<WorldRow> select_worlds(Database& database, const std::string& rest, SqlValues values) {
    const std::string sql = R"(
        SELECT w.world, w.id, w.name, w.account, a.name FROM builders b JOIN worlds w ON w.world = b.world
        JOIN accounts a ON a.account = w.account WHERE b.account = $1 )" +
                            rest;
    std::vector<WorldRow> worlds;
    for (const Row& row : database.run(sql.c_str(), values))
        worlds.push_back({row[0], row[1], row[2], row[3], row[4]});
    return worlds;
}

/// Until the transaction ends, nobody else writes for this world. False if it is gone.
bool lock_world(Database& database, std::string_view world) {
    return !database.run("UPDATE worlds SET sequence = sequence WHERE world = $1 RETURNING id", {world})
                .empty();
}

}  // namespace

std::vector<WorldRow> worlds_of(Database& database, std::string_view account) {
    return select_worlds(database, "ORDER BY w.name, w.id LIMIT 1000", {account});
}

std::optional<WorldRow> world_of(Database& database, std::string_view account, std::string_view id) {
    const auto found = select_worlds(database, "AND w.id = $2", {account, id});
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

WorldAdded add_world(Database& database, const WorldRow& world, int most) {
    Transaction transaction(database, Transaction::Topic::worlds);
    const Rows known =
        database.run("UPDATE worlds SET name = $2 WHERE id = $1 RETURNING account", {world.id, world.name});
    if (!known.empty() && known[0][0] != world.owner) return WorldAdded::taken;
    if (known.empty()) {
        if (database.run("SELECT count(*) FROM worlds WHERE account = $1", {world.owner})[0].number(0) >=
            most)
            return WorldAdded::too_many;
        database.run("INSERT INTO worlds VALUES ($1, $2, $3, $4, 0)",
                     {world.key, world.id, world.name, world.owner});
        set_builder(database, world.key, world.owner, true);
    }
    transaction.commit();
    return WorldAdded::yes;
}

void remove_world(Database& database, std::string_view world) {
    Transaction transaction(database, Transaction::Topic::worlds);
    run_each(database, R"(
        DELETE FROM worlds WHERE world = $1; DELETE FROM builders WHERE world = $1;
        DELETE FROM world_edits WHERE world = $1; DELETE FROM world_files WHERE world = $1;)",
             {world});
    transaction.commit();
}

std::set<std::string> builders_of(Database& database, std::string_view world) {
    std::set<std::string> accounts;
    for (const Row& row : database.run("SELECT account FROM builders WHERE world = $1", {world}))
        accounts.insert(row[0]);
    return accounts;
}

void set_builder(Database& database, std::string_view world, std::string_view account, bool may_build) {
    database.run(may_build ? "INSERT INTO builders VALUES ($1, $2) ON CONFLICT DO NOTHING"
                           : "DELETE FROM builders WHERE account = $1 AND world = $2",
                 {account, world});
}

std::vector<WorldEdits> edits_after(Database& database, std::string_view world, Wide sequence) {
    std::vector<WorldEdits> edits;
    for (Row& row : database.run(
             "SELECT sequence, updates FROM world_edits WHERE world = $1 AND sequence > $2 ORDER BY sequence",
             {world, sequence}))
        edits.push_back({row.wide(0), std::move(row[1])});
    return edits;
}

Wide add_edits(Database& database, std::string_view world, Bytes updates) {
    Transaction transaction(database, Transaction::Topic::none);
    const Rows numbered = database.run(
        "UPDATE worlds SET sequence = sequence + 1 WHERE world = $1 RETURNING sequence", {world});
    if (numbered.empty()) return 0;
    database.run("INSERT INTO world_edits VALUES ($1, $2, $3)", {world, numbered[0].wide(0), updates});
    transaction.commit();
    return numbered[0].wide(0);
}

void replace_edits(Database& database, std::string_view world, Wide sequence, Bytes updates) {
    Transaction transaction(database, Transaction::Topic::none);
    if (!lock_world(database, world)) return;
    database.run("UPDATE world_edits SET updates = $3 WHERE world = $1 AND sequence = $2",
                 {world, sequence, updates});
    database.run("DELETE FROM world_edits WHERE world = $1 AND sequence < $2", {world, sequence});
    transaction.commit();
}

std::vector<WorldFileRow> files_of_world(Database& database, std::string_view world) {
    std::vector<WorldFileRow> files;
    for (const Row& row : database.run(
             "SELECT name, version, CAST(length(file) AS BIGINT) FROM world_files WHERE world = $1", {world}))
        files.push_back({row[0], row[1], row.wide(2)});
    return files;
}

void put_world_file(Database& database, std::string_view world, const WorldFileRow& row, Bytes file) {
    Transaction transaction(database, Transaction::Topic::none);
    if (!lock_world(database, world)) return;
    database.run(
        "INSERT INTO world_files VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (world, name) DO UPDATE SET version = $3, file = $4",
        {world, row.name, row.version, file});
    transaction.commit();
}

std::optional<std::string> world_file(Database& database, std::string_view world, std::string_view name) {
    Rows found = database.run("SELECT file FROM world_files WHERE world = $1 AND name = $2", {world, name});
    return found.empty() ? std::nullopt : std::optional(std::move(found[0][0]));
}

}  // namespace ws::host
