#include "host/store/database.hpp"

#include <bit>
#include <ctime>

#include <fmt/core.h>

#include "core/package/format.hpp"

namespace ws::host {
namespace {

// An account is known by its name in small letters, and '' is a guest or the operator.
constexpr std::string_view first_tables = R"(
    CREATE TABLE accounts (account TEXT PRIMARY KEY, name TEXT NOT NULL, password TEXT NOT NULL, made BIGINT);
    CREATE TABLE tokens (hash BYTEA PRIMARY KEY, account TEXT NOT NULL, expires BIGINT);
    CREATE TABLE attempts (subject TEXT PRIMARY KEY, made BIGINT, expires BIGINT);
    CREATE TABLE saves (account TEXT, experience TEXT, version BIGINT, data BYTEA, turn BIGINT, host TEXT,
                        wanted BIGINT, PRIMARY KEY (account, experience));
    CREATE INDEX saves_by_host ON saves (host);

    CREATE TABLE experiences (id TEXT PRIMARY KEY, account TEXT, publisher BYTEA, content BYTEA, place BIGINT);
    CREATE TABLE packages (content BYTEA PRIMARY KEY, id TEXT, version BIGINT, title TEXT, author TEXT,
                           description TEXT, players BIGINT, private_server BIGINT, icon BYTEA, head TEXT,
                           head_size BIGINT, signature BYTEA, file BYTEA);
    CREATE TABLE blobs (name TEXT, content BYTEA, file BYTEA, PRIMARY KEY (name, content));

    CREATE TABLE hosts (host TEXT PRIMARY KEY, url TEXT, capacity BIGINT, expires BIGINT);
    CREATE TABLE sessions (code TEXT PRIMARY KEY, host TEXT, experience TEXT, content BYTEA, listed BIGINT,
                           seats BIGINT, players BIGINT, arrived BIGINT, promised BIGINT, promised_until BIGINT);

    CREATE TABLE sanctions (subject TEXT, kind TEXT, reason TEXT, expires BIGINT, PRIMARY KEY (subject, kind));
    CREATE TABLE blocks (account TEXT, other TEXT, PRIMARY KEY (account, other));
    CREATE TABLE reports (made BIGINT, code TEXT, experience TEXT, reporter TEXT, name TEXT, address TEXT);
    CREATE TABLE chat (made BIGINT, sequence BIGINT, code TEXT, account TEXT, typed TEXT, shown TEXT);
    CREATE INDEX chat_by_time ON chat (made);)";

// `world` is new each time that an id is shared, so nothing of an earlier copy can pass for a later one's.
constexpr std::string_view world_tables = R"(
    CREATE TABLE worlds (world TEXT PRIMARY KEY, id TEXT UNIQUE, name TEXT, account TEXT, sequence BIGINT);
    CREATE TABLE builders (account TEXT, world TEXT, PRIMARY KEY (account, world));
    CREATE INDEX builders_by_world ON builders (world);
    CREATE TABLE world_edits (world TEXT, sequence BIGINT, updates BYTEA, PRIMARY KEY (world, sequence));
    CREATE TABLE world_files (world TEXT, name TEXT, version TEXT, file BYTEA, PRIMARY KEY (world, name));)";

/// Each makes the next version from the one before.
constexpr std::array<std::string_view, schema_version> migrations{first_tables, world_tables};

void roll_back(Database& database) {
    try {
        database.run("ROLLBACK", {});
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the failure has ended it already.
    }
}

}  // namespace

SqlValue::SqlValue(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const std::string_view letter =
            text.substr(0, std::max(1, std::countl_one(static_cast<Byte>(text[0]))));
        const bool is_good = letter == "\n" || format::is_valid_id(letter);
        clean += is_good ? letter : "?";
        text.remove_prefix(is_good ? letter.size() : 1);
    }
    value = std::move(clean);
}

Transaction::Transaction(Database& database, Topic topic) : database_(&database) {
    try {
        database.begin(static_cast<int>(topic));
    } catch (const std::exception&) {
        roll_back(database);
        throw;
    }
}

Transaction::~Transaction() {
    if (database_ != nullptr) roll_back(*database_);
}

void Transaction::commit() {
    database_->run("COMMIT", {});
    database_ = nullptr;
}

void run_each(Database& database, std::string_view statements, SqlValues values) {
    for (std::size_t end = 0; (end = statements.find(';')) != std::string::npos;
         statements.remove_prefix(end + 1))
        database.run(std::string(statements.substr(0, end)).c_str(), values);
}

void prepare_schema(Database& database) {
    Transaction transaction(database, Transaction::Topic::schema);
    database.run("CREATE TABLE IF NOT EXISTS workshop64 (version BIGINT NOT NULL)", {});
    const Rows found = database.run("SELECT version FROM workshop64", {});
    const int version = found.empty() ? 0 : found[0].number(0);
    if (version > schema_version) {
        throw std::runtime_error(fmt::format(
            "update required: the database has version {}, and this host has {}", version, schema_version));
    }
    if (found.empty()) database.run("INSERT INTO workshop64 VALUES (0)", {});
    for (int step = version; step < schema_version; ++step) run_each(database, migrations.at(step), {});
    database.run("UPDATE workshop64 SET version = $1", {schema_version});
    transaction.commit();
}

Wide unix_time() {
    return std::time(nullptr);
}

}  // namespace ws::host
