#pragma once
// One connection to SQLite or PostgreSQL, for one thread. The store's SQL is what both of them understand,
// with values always passed as $1, $2 and so on. Everything here throws `std::runtime_error`.

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/base/text.hpp"

namespace ws::host {

/// Text is well-formed UTF-8 by the time that a database sees it, since PostgreSQL refuses any other.
struct SqlValue {
    SqlValue(std::integral auto number) : value(static_cast<Wide>(number)) {}
    SqlValue(std::string_view text);
    SqlValue(const std::string& text) : SqlValue(std::string_view(text)) {}
    SqlValue(const char* text) : SqlValue(std::string_view(text)) {}
    SqlValue(Bytes bytes) : value(bytes) {}

    std::variant<Wide, std::string, Bytes> value;
};

using SqlValues = std::initializer_list<SqlValue>;

/// Numbers are in decimal, and bytes are as they were stored.
struct Row : std::vector<std::string> {
    Wide wide(std::size_t column) const { return std::stoll(at(column)); }
    int number(std::size_t column) const { return static_cast<int>(wide(column)); }
};

using Rows = std::vector<Row>;

class Database {
public:
    virtual ~Database() = default;

    /// One statement. Outside a transaction, it is on the disk when this returns.
    virtual Rows run(const char* sql, SqlValues values) = 0;

    /// Starts a transaction. Those with the same `topic` take turns on all hosts, unless it is 0.
    virtual void begin(int topic) = 0;
};

class Transaction {
public:
    enum class Topic : Byte { none, schema, catalogue, directory, worlds };

    Transaction(Database& database, Topic topic);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database* database_;
};

inline constexpr int schema_version = 2;

inline bool is_postgres_url(std::string_view place) {
    return place.starts_with("postgresql://") || place.starts_with("postgres://");
}

std::unique_ptr<Database> open_sqlite(const std::string& path);
std::unique_ptr<Database> open_postgres(const std::string& url);

inline std::unique_ptr<Database> open_database(const std::string& place) {
    return is_postgres_url(place) ? open_postgres(place) : open_sqlite(place);
}

/// Each statement ends with a semicolon, and takes all the values.
void run_each(Database& database, std::string_view statements, SqlValues values);

/// Makes the tables that an empty or older database lacks, and refuses one of a newer version.
void prepare_schema(Database& database);

/// What the store's times count: seconds since 1970.
Wide unix_time();

}  // namespace ws::host
