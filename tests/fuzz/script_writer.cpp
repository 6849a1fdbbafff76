#include "fuzz/script_writer.hpp"

#include <fmt/format.h>

#include "core/api/field_values.hpp"
#include "core/api/member.hpp"

namespace ws::fuzz {
namespace {

using Words = std::vector<std::string>;

constexpr Byte on_client = 1;
constexpr Byte writes = 2;
constexpr Byte first_wild = 224;  ///< Of the byte before a value, from which on it ignores its type.

struct Name {
    const ApiTable* table;
    std::string name;
    Member::Kind kind;
    Sides sides;
    std::string type;
};

Words split(std::string_view text, char separator) {
    Words words(1);
    int depth = 0;
    for (const char letter : text) {
        depth += static_cast<int>(letter == '(' || letter == '{') -
                 static_cast<int>(letter == ')' || letter == '}');
        if (letter == separator && depth == 0) {
            words.emplace_back();
        } else if (letter != ' ') {
            words.back() += letter;
        }
    }
    return words;
}

const std::vector<Name>& names() {
    static const std::vector<Name> all = [] {
        std::vector<Name> found;
        for (const ApiTable* table : api_tables()) {
            for (const Field& field : table->fields != nullptr ? table->fields() : std::span<const Field>())
                found.push_back(
                    {table, field.name, Member::Kind::field, table->sides, type_of(field).c_str()});
            for_each_member(*table, [&](const Member& member) {
                found.push_back({table, member.name, member.kind,
                                 table->sides == Sides::both ? member.sides : table->sides, member.type});
            });
        }
        return found;
    }();
    return all;
}

/// "{name: type, ...}" for what a table of this type may hold.
std::string fields_of(const ApiTable& table) {
    std::string fields;
    for (const Name& name : names()) {
        if (name.table == &table && name.kind == Member::Kind::field)
            fields += name.name + ":" + name.type + ",";
    }
    return "{" + fields + "}";
}

/// What the table's types leave to its help: by a type's name, or else by that of a parameter.
const std::map<std::string, std::string, std::less<>>& aliases() {
    static const std::map<std::string, std::string, std::less<>> all{
        {"vector", "vec"},
        {"avatar", "{coat:color,skin:color,hair:color,face:string|boolean,hat:string|boolean}"},
        {"figure_fields",
         "{pos:vec,name:string,rot:number,tags:string[],data:table,label:string,prompt:string,"
         "visible:boolean,avatar:avatar,walk_speed:number}"},
        {"tween_goals", "{pos:vec,rot:number,size:vec,color:color,transparency:number}"},
        {"tween_options", R"({ease:"in"|"out"|"in_out",loop:boolean,reverse:boolean})"},
        {"prompt_options", R"({title:string,max:integer,charset:"name"|"number",text:string})"},
        {"node:table", "{size:vec," + fields_of(node_table).substr(1)},
        {"element:table", fields_of(element_table)},
        {"goals:table", "{pos:number[],color:color,value:number}"},
        {"nav:table", "{up:element|boolean,left:element|boolean,down:element,right:element}"},
        {"name:string", R"("beep"|"cave"|"start"|"menu"|"tune"|"door"|"leave"|"look"|"ws/coin"|string)"},
        {"path:string", R"("door"|"group/ramp"|"name"|"ramp"|"/"|"group//"|string)"},
        {"animation:string", R"("open"|string)"},
        {"sub_object:string", R"("leaf"|"frame"|string)"},
        {"spawn_name:string", R"("spawn"|"floor"|string)"},
        {"tag:string", R"("tag"|string)"},
        {"action:string", R"("jump"|"use"|"run"|string)"},
        {"buttons:string", R"("a"|"up"|"l"|"d"|string)"},
        {"pattern:string", R"("{}"|"{:time}{:02}"|"{:.1}"|"{:099}{:.99}{{"|"{:"|string)"},
        {"model:string", R"("door"|string)"},
        {"hat:string", R"("door"|string)"},
        {"texture:string", R"("icon"|string)"},
        {"face:string", R"("icon"|string)"},
        {"image:string", R"("icon"|string)"},
        {"music:string", R"("tune"|string)"},
    };
    return all;
}

// The first of each is tame.
constexpr std::array numbers{"1",
                             "0",
                             "2",
                             "3",
                             "-1",
                             "0.5",
                             "-0.25",
                             "0.001",
                             "1e-9",
                             "7",
                             "16",
                             "45",
                             "-90",
                             "100",
                             "255",
                             "256",
                             "999.9",
                             "1000",
                             "-1000",
                             "32767",
                             "-32768",
                             "36000",
                             "65536",
                             "1e6",
                             "2^30",
                             "1e30",
                             "-1e38",
                             "math.maxinteger",
                             "math.mininteger",
                             "1/0",
                             "-1/0",
                             "0/0"};
constexpr std::array strings{"'a'",
                             "'b'",
                             "''",
                             "'<a> <r'",
                             "'a b\\nc'",
                             "'\\0\\255'",
                             "'\\u{2190}\\xe2'",
                             "'#ff00'",
                             "('w '):rep(31)",
                             "('x'):rep(63)",
                             "('y'):rep(64)",
                             "('z'):rep(255)",
                             "('q'):rep(3000)"};
constexpr std::array built_in_functions{"task.wait", "task.spawn", "pcall", "require", "net.on", "tostring"};
constexpr std::array colors{"'#c04020'", "{0,128,255}", "{256,-1,0.5}", "'#zzzzzz'"};
constexpr std::array tables{"{1,2,3}",
                            "{}",
                            "{a={b=true},'c'}",
                            "loop",
                            "nested(15,1)",
                            "nested(40,{})",
                            "nested(17,{size={1,1,1}})",
                            "{[{}]=1,[0.5]=print}",
                            "{('x'):rep(500):byte(1,200)}",
                            "setmetatable({},{__index=error,__len=error,__newindex=error,__pairs=error})"};
constexpr std::array all_types{"nil",   "number",    "string", "boolean", "vec",    "table",      "function",
                               "node",  "player",    "scene",  "element", "signal", "connection", "task",
                               "tween", "generator", "state",  "voice",   "save",   "color",      "any[]"};

/// Of its owner and one other value.
std::string_view form_of(const std::string& metamethod) {
    static const std::map<std::string, std::string_view> forms{
        {"__add", "{0}+{1}"},
        {"__sub", "{1}-{0}"},
        {"__mul", "{0}*{1}"},
        {"__div", "{0}/{1}"},
        {"__unm", "-{0}"},
        {"__eq", "{0}=={1}"},
        {"__tostring", "tostring({0})"},
        {"__index", "{0}[{1}]"},
        {"__pairs", "pairs({0})(select(2,pairs({0})),{1})"}};
    return forms.at(metamethod);
}

class StepWriter {
public:
    explicit StepWriter(Bytes step) : bytes_(step) {}

    void add_to(Scripts& scripts) {
        const Name& name = names()[bytes_.u16() % names().size()];
        const Byte flags = bytes_.u8();
        std::string& script = (flags & on_client) != 0 ? scripts.client : scripts.server;
        script += fmt::format("steps[#steps+1]=function() {} end\n", statement(name, (flags & writes) != 0));
    }

private:
    template <typename List>
    std::string one_of(const List& list) {
        return list[bytes_.u8() % list.size()];
    }

    std::string statement(const Name& name, bool is_write) {
        const ApiTable& table = *name.table;
        const bool is_object = table.kind == ApiTable::Kind::object;
        const std::string owner = is_object ? "(" + value(table.name) + ")" : table.name;
        if (name.name == "__newindex") return fmt::format("{}[{}]={}", owner, value("string"), value("any"));
        if (name.name.starts_with("__"))
            return "keep(" +
                   fmt::format(fmt::runtime(form_of(name.name)), owner, value("vec|number|string")) + ")";
        const std::string member =
            table.kind == ApiTable::Kind::globals ? name.name : owner + "." + name.name;
        switch (name.kind) {
        case Member::Kind::signal:
            return fmt::format("keep(keep({}):connect({}))", member, value("function"));
        case Member::Kind::field:
            return is_write ? fmt::format("{}={}", member, value(name.type, name.name))
                            : "keep(" + member + ")";
        case Member::Kind::function: break;
        }
        return fmt::format("keep({}({}))", is_object ? owner + ":" + name.name : member,
                           arguments(name.type));
    }

    std::string arguments(std::string_view signature) {
        const std::string list = split(signature, ':')[0];
        Words values;
        for (const std::string& parameter : split(list.substr(1, list.size() - 2), ',')) {
            if (!parameter.empty()) values.push_back(named_value(parameter).second);
        }
        return fmt::format("{}", fmt::join(values, ","));
    }

    /// For "name: type".
    std::pair<std::string, std::string> named_value(std::string_view declaration) {
        const std::string_view name = declaration.substr(0, declaration.find_first_of("?:"));
        return {std::string(name), value(declaration.substr(declaration.find(':') + 1), name)};
    }

    /// Its first field, and a few of the others.
    std::string record(std::string_view type) {
        Words fields = split(type.substr(1, type.size() - 2), ',');
        std::erase(fields, "");
        std::string text = "{";
        for (int count = 0, more = bytes_.u8() % 8; count <= more % 4; ++count) {
            const auto [name, given] = named_value(count == 0 && more < 4 ? fields[0] : one_of(fields));
            text += fmt::format("{}={},", name, given);
        }
        return text + (bytes_.u8() >= first_wild ? record(type) : "") + "}";
    }

    std::string value(std::string_view type, std::string_view name = {}) {
        const Byte choice = bytes_.u8();
        if (choice >= first_wild) return value(all_types.at(choice % all_types.size()));
        const Words choices = split(type, '|');
        std::string chosen = choices[choice % choices.size()];
        if (chosen.ends_with('?')) chosen.pop_back();
        for (const std::string& key : {fmt::format("{}:{}", name, chosen), chosen}) {
            if (const auto alias = aliases().find(key); alias != aliases().end()) return value(alias->second);
        }
        if (chosen.ends_with("[]")) {
            const std::string item = chosen.substr(0, chosen.size() - 2);
            const std::string first = value(item);
            return fmt::format("{{{},{}}}", first, value(item));
        }
        if (chosen.starts_with('(')) return value(chosen.substr(1, chosen.size() - 2));
        return chosen.starts_with('{') ? record(chosen) : plain_value(chosen, choice / choices.size());
    }

    std::string plain_value(const std::string& type, std::size_t choice) {
        const auto among = [choice](const auto& list) { return list.at(choice % list.size()); };
        if (type == "nil" || type.starts_with('"')) return type;
        if (type == "number" || type == "integer") return among(numbers);
        if (type == "string") return among(strings);
        if (type == "color") return among(colors);
        if (type == "table") return among(tables);
        if (type == "boolean") return choice % 2 == 0 ? "true" : "false";
        if (type == "any") return value(all_types.at((choice + 1) % all_types.size()));
        if (type.starts_with("fun"))
            return choice % 4 == 3 ? one_of(built_in_functions) : fmt::format("handler({})", choice + 1);
        if (type == "vec") {
            const std::string y = one_of(numbers);
            return fmt::format("vec({},{},{})", among(numbers), y, one_of(numbers));
        }
        return fmt::format("pick('{}',{})",
                           type == "generator"       ? "random"
                           : type == "element_tween" ? "tween"
                                                     : type,
                           choice);
    }

    ByteReader bytes_;
};

}  // namespace

Scripts write_scripts(Bytes input) {
    const std::string start = "local steps,keep,pick,handler,nested,loop,run=table.unpack(require 'steps')\n";
    Scripts scripts{start, start};
    for (std::size_t at = 0; at < std::min(input.size(), most_steps * step_bytes); at += step_bytes)
        StepWriter(input.subspan(at, std::min(step_bytes, input.size() - at))).add_to(scripts);
    scripts.server += "run()\n";
    scripts.client += "run()\n";
    return scripts;
}

Blobs every_step(Byte choice) {
    Blobs inputs(1);
    for (std::size_t place = 0; place < names().size(); ++place) {
        const Name& name = names()[place];
        for (const int flags : {0, 0 + writes, 0 + on_client, on_client | writes}) {
            const Sides other = (flags & on_client) != 0 ? Sides::server : Sides::client;
            if (name.sides == other || ((flags & writes) != 0 && name.kind != Member::Kind::field)) continue;
            Blob& input = inputs.back();
            input.resize(input.size() + step_bytes, choice);
            ByteWriter step(Block(input).last(step_bytes));
            step.u16(static_cast<std::uint32_t>(place));
            step.u8(flags);
            // The steps after that one would find their object gone.
            if (input.size() == most_steps * step_bytes || name.name == "destroy") inputs.emplace_back();
        }
    }
    return inputs;
}

}  // namespace ws::fuzz
