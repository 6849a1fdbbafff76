#include "studio/folders/scene_reader.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/api/logic_file.hpp"
#include "core/api/values.hpp"
#include "core/base/version.hpp"
#include "core/sandbox/vm.hpp"
#include "core/session/data_reader.hpp"
#include "formats/cdml/scanner.hpp"
#include "pack/memory.hpp"
#include "pack/writer.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {
namespace {

using ydoc::Value;

/// A table may be in a scene many times over, so Lua's memory is no bound on what is read from it.
constexpr std::size_t most_bytes_read = 8 << 20;
constexpr int stack_needed = 4 * (limits::node_depth + limits::data_depth + 4);

/// The engine's loader reads only from a package.
struct PackageOfOne {
    PackageOfOne(EntryKind kind, std::string_view name, std::string_view text, Reporter& reporter)
        : bytes(write_package({"draft", 0, api_version},
                              {{kind, std::string(name), {text.begin(), text.end()}}}, Storing::plain)),
          place(path_of(kind, name)) {
        Arena arena(memory.block());
        is_open = package.open(source, place.view(), arena, reporter);
    }

    std::vector<Byte> bytes;
    Place place;
    MemorySource source{bytes};
    Memory memory{Package::most_memory};
    Package package;
    bool is_open = false;
};

Value table_of_pairs(std::vector<std::pair<Value, Value>> pairs) {
    // Those of its list come first, and the rest in an order that does not depend on Lua's hashing.
    const auto rank = [](const Value& key) {
        return std::pair(key.number() >= 1 ? key.number() : INFINITY, lua_text(key));
    };
    std::sort(pairs.begin(), pairs.end(),
              [&](const auto& a, const auto& b) { return rank(a.first) < rank(b.first); });
    ydoc::List list;
    ydoc::Object named;
    ydoc::List in_turn;
    for (const auto& [key, value] : pairs) {
        if (key == Value(list.size() + 1)) list.push_back(value);
        if (key.as<std::string>() != nullptr && key.text() != lua_pairs) named.emplace(key.text(), value);
        in_turn.insert(in_turn.end(), {key, value});
    }
    if (list.size() == pairs.size()) return list;
    return named.size() == pairs.size() ? named : ydoc::Object{{std::string(lua_pairs), in_turn}};
}

/// Reads the value on top of the stack, and throws for what it cannot keep. It makes Lua allocate nothing, so
/// no limit can jump past its destructors.
class TableWalker {
public:
    explicit TableWalker(lua_State* lua) : lua_(lua) {}

    SceneNode node(int depth) {
        if (!lua_istable(lua_, -1)) throw std::runtime_error("a node must be a table");
        if (depth > limits::node_depth)
            throw std::runtime_error(fmt::format("nodes nest at most {} deep", limits::node_depth));
        if (depth > 0 && ++nodes_ > most_edited_nodes)
            throw std::runtime_error(fmt::format("it has more than {} nodes", most_edited_nodes));
        const int table = lua_gettop(lua_);
        SceneNode read;
        for (; lua_rawgeti(lua_, table, static_cast<int>(read.children.size()) + 1) != LUA_TNIL;
             lua_pop(lua_, 1))
            read.children.push_back(node(depth + 1));
        for (; lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
            const lua_Integer place = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
            if (place < 1 || place > std::ssize(read.children)) read_field(read.fields);
        }
        return read;
    }

private:
    void read_field(ydoc::Object& fields) {
        const std::string name(ws::to_text(lua_, -2));
        if (name.empty() || name.size() > limits::name_bytes || !cdml::is_utf8(name))
            throw std::runtime_error("it has an entry that is neither a field nor in its list of nodes");
        const Value& read = fields[name] = value(0, name == "data" || name == "label" || name == "prompt");
        const bool is_kept = name == "pos"       ? value_of(lengths_of(read)) == read
                             : name == "rot"     ? std::fmod(read.number(1), 45) == 0
                             : name == "gravity" ? read.number(-1) >= 0 && read.number() <= 1000
                                                 : true;
        if (!is_kept) throw std::runtime_error(fmt::format("'{}' cannot be {}", name, lua_text(read)));
    }

    Value value(int depth, bool is_exact) {
        const std::string_view text = ws::to_text(lua_, -1);
        bytes_read_ += sizeof(Value) + text.size();
        if (bytes_read_ > most_bytes_read)
            throw std::runtime_error("its fields hold far more than a scene can");
        switch (lua_type(lua_, -1)) {
        case LUA_TBOOLEAN: return lua_toboolean(lua_, -1) != 0;
        case LUA_TNUMBER: return number(is_exact);
        case LUA_TSTRING:
            return cdml::is_utf8(text) ? Value(text) : Value(ydoc::Bytes(text.begin(), text.end()));
        case LUA_TTABLE: return table(depth + 1, is_exact);
        default: throw std::runtime_error("a field holds a function, and may hold only plain values");
        }
    }

    Value number(bool is_exact) const {
        if (lua_isinteger(lua_, -1) != 0) return lua_tointeger(lua_, -1);
        constexpr int far = std::numeric_limits<int>::max();
        if (const auto scaled = is_exact ? std::nullopt : to_scaled(lua_, -1, unit, -far, far))
            return 1.0 * *scaled / unit;
        const double number = lua_tonumber(lua_, -1);
        const bool is_whole = std::abs(number) <= far && number == std::trunc(number);
        return is_whole ? Value(ydoc::BigInt{std::llround(number)}) : Value(number);
    }

    Value table(int depth, bool is_exact) {
        if (depth > limits::data_depth)
            throw std::runtime_error(
                fmt::format("a field's tables nest at most {} deep", limits::data_depth));
        std::vector<std::pair<Value, Value>> pairs;
        const int index = lua_gettop(lua_);
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0;) {
            if (lua_istable(lua_, -2)) throw std::runtime_error("a table cannot be a key");
            Value entry = value(depth, is_exact);
            lua_pop(lua_, 1);
            pairs.emplace_back(value(depth, true), std::move(entry));
        }
        return table_of_pairs(std::move(pairs));
    }

    lua_State* lua_;
    int nodes_ = 0;
    std::size_t bytes_read_ = 0;
};

/// Leaves the file's table on the stack.
bool run_file(Vm& vm, const Place& place, Reporter& reporter) {
    bool has_table = false;
    const bool ended = vm.guard([&] {
        has_table = push_data_file(vm.state(), EntryId{}, reporter);
        luaL_checkstack(vm.state(), stack_needed, nullptr);
    });
    if (ended) return has_table;
    const Problem& problem = vm.problem();
    return reporter.error(problem.id, (problem.place.empty() ? place : problem.place).view(),
                          {problem.message});
}

}  // namespace

std::optional<SceneNode> read_scene_text(std::string_view name, std::string_view text, Output& output) {
    if (text.size() > limits::logic_file_bytes) {
        output.error(ProblemId::file_too_large, path_of(EntryKind::scene, name).view(),
                     {"a Lua file holds at most ", limits::logic_file_bytes / limits::kilobyte, " KB"});
        return {};
    }
    const PackageOfOne file(EntryKind::scene, name, text, output);
    if (!file.is_open) return {};
    const Memory scratch(limits::logic_file_bytes);
    const Memory machine(context_bytes(Role::server));
    const auto context = std::make_unique<ServerContext>();
    World world;
    context->role = Role::server;
    context->world = context->writable = &world;
    context->environment = {.package = &file.package, .output = &output, .scratch = scratch.block()};
    open_context(*context, machine.block());
    if (!run_file(*context->vm, file.place, output)) return {};
    try {
        return TableWalker(context->vm->state()).node(0);
    } catch (const std::runtime_error& error) {
        output.error(ProblemId::bad_value, file.place.view(), {error.what()});
        return {};
    }
}

std::optional<Manifest> read_manifest_text(std::string_view text, Output& output) {
    const PackageOfOne file(EntryKind::manifest, manifest_name, text, output);
    const Memory memory(DataReader::block_bytes());
    Manifest manifest;
    if (!file.is_open || !DataReader(file.package, memory.block(), output).manifest(manifest)) return {};
    return manifest;
}

}  // namespace ws::worlds
