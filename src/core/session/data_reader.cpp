#include "core/session/data_reader.hpp"

#include "core/api/layout_file.hpp"
#include "core/api/logic_file.hpp"

namespace ws {

std::size_t DataReader::block_bytes() {
    return Arena::padded(context_bytes(Role::server)) + Arena::padded(sizeof(Scene)) +
           limits::logic_file_bytes;
}

DataReader::DataReader(const Package& package, Block block, Output& output) {
    Arena arena(block);
    lua_block_ = arena.take(context_bytes(Role::server));
    scene_block_ = arena.take(sizeof(Scene));
    context_.role = Role::server;
    context_.environment = {
        .package = &package, .output = &output, .scratch = arena.take(limits::logic_file_bytes)};
    context_.world = context_.writable = &world_;
}

template <typename Read>
bool DataReader::attempt(std::string_view path, Read read) {
    if (context_.vm == nullptr || context_.vm->stopped()) open_context(context_, lua_block_);
    Vm& vm = *context_.vm;
    Output& output = *context_.environment.output;
    bool good = false;
    const bool ended = vm.guard([&] {
        vm.set_fuel(Vm::unlimited);
        good = read(vm.state(), output);
        lua_settop(vm.state(), 0);
    });
    if (ended) return good;
    Problem problem = vm.problem();
    if (problem.place.empty()) problem.place = {path};
    output.report(problem);
    return false;
}

bool DataReader::manifest(Manifest& manifest) {
    return attempt(
        path_of(EntryKind::manifest, manifest_name).view(),
        [&](lua_State* lua, Reporter& reporter) { return read_manifest(lua, manifest, reporter); });
}

bool DataReader::script(EntryId file) {
    return attempt(path_of(*context_.environment.package, file).view(),
                   [&](lua_State* lua, Reporter& reporter) { return compile_file(lua, file, reporter); });
}

bool DataReader::layout(EntryId file, EntrySet& named, bool check_fit) {
    static_assert(sizeof(ElementTree) <= sizeof(Scene));
    ElementTree& tree = *new (scene_block_.data()) ElementTree();
    const Package& package = *context_.environment.package;
    return attempt(path_of(package, file).view(), [&](lua_State* lua, Reporter& reporter) {
        const Slot root = read_layout(lua, tree, file, reporter);
        for (Slot slot = root; slot != no_slot; slot = tree.next(slot, root)) {
            if (tree[slot].image != EntryId::none) named.add(static_cast<int>(tree[slot].image));
        }
        if (check_fit) check_safe_area(tree, true, package, reporter);
        return root != no_slot;
    });
}

const Scene* DataReader::scene(EntryId file, EntrySet& named, ShapeLibrary shapes) {
    auto* scene = new (scene_block_.data()) Scene();
    scene->shapes = shapes;
    scene->source = file;
    const bool good =
        attempt(path_of(*context_.environment.package, file).view(),
                [&](lua_State* lua, Reporter& reporter) { return read_scene(lua, *scene, named, reporter); });
    return good ? scene : nullptr;
}

}  // namespace ws
