// Whether anybody listens changes nothing that a script can see: names are checked against the package, and a
// voice is the same object either way.

#include "core/api/audio.hpp"

#include "core/api/comings_and_goings.hpp"
#include "core/api/field_values.hpp"
#include "core/api/handles.hpp"
#include "core/api/values.hpp"
#include "core/audio/audio.hpp"

namespace ws {
namespace {

constexpr int price_per_listener = 4;

struct Voice {
    ObjectType type = ObjectType::voice;
    VoiceId id = VoiceId::none;
};

/// Null for a player who is in no scene.
const Scene* scene_of(const Context& context, PlayerId id) {
    const Player* player = find(*context.world, id);
    return player != nullptr ? find(*context.world, player->scene) : nullptr;
}

EntryId check_asset(lua_State* lua, EntryKind kind, std::string_view name, const Scene* scene) {
    const Package& package = *context_of(lua).environment.package;
    Complaint complaint{"there is no ", path_of(kind, name)};
    const EntryId id =
        scene != nullptr ? find_asset(package, kind, name, *scene, complaint) : package.find(kind, name);
    if (id == EntryId::none) fail(lua, {complaint});
    return id;
}

SoundId check_sound(lua_State* lua, int index, const Scene* scene) {
    const std::string_view name = check_name(lua, index, "name");
    if (!name.starts_with(built_in_prefix)) return sound_of(check_asset(lua, EntryKind::sound, name, scene));
    const SoundId sound = find_built_in_sound(name);
    if (sound == SoundId::none)
        fail(lua, {"there is no built-in sound '", name, "'; use ", list_choices(built_in_sound_names)});
    return sound;
}

PlayOptions check_options(lua_State* lua, int table) {
    constexpr std::string_view keys[] = {"volume", "pitch", "pos", "loop"};
    PlayOptions options;
    if (lua_isnoneornil(lua, table)) return options;
    if (!lua_istable(lua, table)) fail_value(lua, table, "options", "a table");
    check_keys(lua, table, "audio.play", keys);
    const auto has = [&](const char* key) { return push_raw_field(lua, table, key) != LUA_TNIL; };
    if (has("volume")) options.volume = check_scaled(lua, lua_gettop(lua), "volume", whole, 0, whole);
    if (has("pitch")) {
        options.pitch = check_scaled(lua, lua_gettop(lua), "pitch", whole, PlayOptions::lowest_pitch,
                                     PlayOptions::highest_pitch);
    }
    if (has("pos")) options.position = check_vec3(lua, lua_gettop(lua), "pos");
    if (has("loop")) options.loop = check_flag(lua, lua_gettop(lua), "loop");
    return options;
}

int play(lua_State* lua) {
    const ClientContext& client = client_of(lua);
    const SoundId sound = check_sound(lua, 1, scene_of(client, client.me));
    const PlayOptions options = check_options(lua, 2);
    Voice& voice = push_object(lua, Voice{});
    if (client.audio != nullptr) voice.id = client.audio->play(sound, options);
    return 1;
}

int music(lua_State* lua) {
    const ClientContext& client = client_of(lua);
    const EntryId song =
        lua_isnoneornil(lua, 1)
            ? EntryId::none
            : check_asset(lua, EntryKind::song, check_name(lua, 1, "name"), scene_of(client, client.me));
    if (client.audio != nullptr) client.audio->set_music(song);
    return 0;
}

int stop(lua_State* lua) {
    if (Audio* audio = client_of(lua).audio) audio->stop(as_object<Voice>(lua, 1).id);
    return 0;
}

using enum Sides;

constexpr Member members[] = {
    function("play", client, 32, play,
             "(name: string, options?: {volume?: number, pitch?: number, pos?: vec, loop?: boolean}): voice",
             "Plays a sound. `volume` is from 0 to 1, and a `pitch` of 2 is an octave up."),
    function("music", client, 16, music, "(name: string?)",
             "Plays a song over and over; nil stops it. The one that is playing goes on."),
};

constexpr Member voice_members[] = {
    function("stop", client, 4, stop, "()", "Stops the sound, if it is still playing."),
};

}  // namespace

const ApiTable audio_table{"audio", ApiTable::Kind::library, members, "What this player hears.", client};
const ApiTable voice_table{"voice",       ApiTable::Kind::object,
                           voice_members, "A sound that `audio.play` started.",
                           client,        ObjectType::voice};

int play_sound_at_node(lua_State* lua) {
    const Scene& scene = own_scene(lua);
    const Vec3 position = scene.nodes[own_node(lua)].world.pos;
    std::array<Byte, 16> body{};
    ByteWriter writer(body);
    writer.u16(static_cast<std::uint16_t>(check_sound(lua, 2, &scene)));
    writer.u16(static_cast<std::uint16_t>(scene.source));
    writer.vector(position);
    for (const Player& player : context_of(lua).world->players) {
        if (!player.id || player.scene != scene.id) continue;
        Vm::charge(lua, price_per_listener);
        send_to_client(lua, player, {.kind = MessageKind::sound, .body = body});
    }
    return 0;
}

int play_sound_for_player(lua_State* lua) {
    const Player& player = own_player(lua);
    std::array<Byte, 2> body{};
    ByteWriter(body).u16(
        static_cast<std::uint16_t>(check_sound(lua, 2, scene_of(context_of(lua), player.id))));
    send_to_client(lua, player, {.kind = MessageKind::sound, .body = body});
    return 0;
}

void hear_sound(lua_State* lua, const Message& message) {
    const ClientContext& client = client_of(lua);
    if (client.audio == nullptr) return;
    ByteReader fields(message.body);
    const auto sound = static_cast<SoundId>(fields.u16());
    PlayOptions options;
    if (!fields.rest().empty()) {
        const Scene* scene = scene_of(client, client.me);
        if (scene == nullptr || scene->source != static_cast<EntryId>(fields.u16())) return;
        const Vec3 position = fields.vector();
        options.position = lower(upper(position, all_axes(-4 * limits::reach)), all_axes(4 * limits::reach));
    }
    client.audio->play(sound, options);
}

}  // namespace ws
