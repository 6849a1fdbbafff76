#include "host/store/accounts.hpp"

#include <sodium.h>

#include "core/base/blake2s.hpp"
#include "delivery/hex.hpp"

namespace ws::host {

std::string in_small_letters(std::string_view text) {
    std::string small(text);
    for (char& letter : small)
        letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter + 32 : letter);
    return small;
}

bool is_account_name(std::string_view name) {
    return name.size() >= 3 && name.size() <= 12 &&
           in_small_letters(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
               std::string::npos;
}

std::optional<Account> add_account(Database& database, std::string_view name, std::string_view password) {
    char hash[crypto_pwhash_STRBYTES];
    if (crypto_pwhash_str_alg(hash, password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0)
        throw std::runtime_error("there is no memory to hash a password");
    const Account account{in_small_letters(name), std::string(name)};
    const Rows added =
        database.run("INSERT INTO accounts VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING name",
                     {account.key, name, hash, unix_time()});
    return added.empty() ? std::nullopt : std::optional(account);
}

std::optional<Account> check_password(Database& database, std::string_view name, std::string_view password) {
    const Rows found = database.run("SELECT account, name, password FROM accounts WHERE account = $1",
                                    {in_small_letters(name)});
    if (found.empty() || crypto_pwhash_str_verify(found[0][2].c_str(), password.data(), password.size()) != 0)
        return {};
    return Account{found[0][0], found[0][1]};
}

bool has_account(Database& database, std::string_view name) {
    return !database.run("SELECT name FROM accounts WHERE account = $1", {in_small_letters(name)}).empty();
}

std::string issue_token(Database& database, const Account& account) {
    Digest secret;
    randombytes_buf(secret.data(), secret.size());
    std::string token = to_hex(secret);
    database.run("INSERT INTO tokens VALUES ($1, $2, $3)",
                 {Bytes(blake2s(as_bytes(token))), account.key, unix_time() + token_seconds});
    return token;
}

std::optional<Account> bearer_of(Database& database, std::string_view token) {
    const Rows found = database.run(
        "SELECT account, name FROM tokens JOIN accounts USING (account) WHERE hash = $1 AND expires > $2",
        {Bytes(blake2s(as_bytes(token))), unix_time()});
    return found.empty() ? std::nullopt : std::optional(Account{found[0][0], found[0][1]});
}

void revoke_token(Database& database, std::string_view token) {
    database.run("DELETE FROM tokens WHERE hash = $1", {Bytes(blake2s(as_bytes(token)))});
}

bool attempt(Database& database, std::string_view subject, int most, int seconds) {
    const Rows counted = database.run(R"(
        INSERT INTO attempts VALUES ($1, 1, $2 + $3) ON CONFLICT (subject) DO UPDATE SET
            made = CASE WHEN attempts.expires > $2 THEN attempts.made + 1 ELSE 1 END,
            expires = CASE WHEN attempts.expires > $2 THEN attempts.expires ELSE $2 + $3 END
        RETURNING made)",
                                      {subject, unix_time(), seconds});
    return counted[0].number(0) <= most;
}

void forget_attempts(Database& database, std::string_view subject) {
    database.run("DELETE FROM attempts WHERE subject = $1", {subject});
}

}  // namespace ws::host
