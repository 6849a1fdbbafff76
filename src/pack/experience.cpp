#include "pack/experience.hpp"

#include <map>

#include "core/audio/audio.hpp"
#include "core/base/version.hpp"
#include "core/session/data_reader.hpp"
#include "pack/bake.hpp"
#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/import.hpp"
#include "pack/packed_assets.hpp"
#include "pack/texture.hpp"
#include "pack/variants.hpp"

namespace ws {
namespace {

/// The scenes that name each asset.
using AssetUsers = std::map<std::pair<EntryKind, std::string>, std::vector<std::string>>;

struct LogicSurvey {
    bool good = true;
    std::vector<SceneUse> scenes;
    AssetUsers users;
    std::vector<PackEntry> light;
};

/// Gives a loaded scene's light, or nothing.
using Baker = std::function<PackMemo::Blob(EntryId, const Scene&)>;

void survey_scene(const Package& package, EntryId id, ShapeLibrary shapes, const Baker& bake,
                  DataReader& reader, LogicSurvey& survey) {
    EntrySet named;
    const Scene* scene = reader.scene(id, named, shapes);
    survey.good = survey.good && scene != nullptr;
    if (scene == nullptr) return;
    const std::string name(package.entry(id).name);
    survey.scenes.push_back(
        {name, scene->used_parts.count(), scene->used_nodes.count(), scene->texts.used()});
    for (const int asset : named) {
        const Entry& entry = package.entries()[asset];
        survey.users[{entry.kind, std::string(entry.name)}].push_back(name);
    }
    std::vector<Byte> light = (bake ? bake(id, *scene) : std::nullopt).value_or(std::vector<Byte>{});
    if (!light.empty()) survey.light.push_back({EntryKind::light, name, std::move(light), std::vector{name}});
}

/// With `bake`, it bakes each scene's light while that scene is loaded.
LogicSurvey survey_logic(const Package& package, ShapeLibrary shapes, const Baker& bake, Block scratch,
                         Output& output) {
    DataReader reader(package, scratch, output);
    LogicSurvey survey;
    EntrySet shown_by_ui;
    for (std::size_t place = 0; place < package.entries().size(); ++place) {
        const Entry& entry = package.entries()[place];
        const auto id = static_cast<EntryId>(place);
        if (!is_logic(entry.kind) || entry.kind == EntryKind::manifest || entry.left_out) continue;
        if (entry.kind == EntryKind::scene) {
            survey_scene(package, id, shapes, bake, reader, survey);
        } else {
            survey.good = (entry.kind == EntryKind::layout ? reader.layout(id, shown_by_ui, false)
                                                           : reader.script(id)) &&
                          survey.good;
        }
    }
    // A layout can show in any scene.
    for (const int image : shown_by_ui)
        survey.users.erase({EntryKind::texture, std::string(package.entries()[image].name)});
    return survey;
}

bool survey_assets(LoadedExperience& loaded, Output& output) {
    const Package& package = loaded.experience.package;
    const Memory memory(SceneAssets::block_bytes);
    SceneAssets assets(memory.block());
    EntrySet validated;
    ErrorCount problems(output);
    bool good = true;
    for (SceneUse& scene : loaded.scenes) {
        // A scene is measured in full even when it is over its budget, and each could ask for the whole
        // package.
        if (problems.has_enough()) break;
        good = assets.load(package, package.find(EntryKind::scene, scene.name), problems) && good;
        scene.assets = assets.use();
        for (std::size_t place = 0; place < package.entries().size(); ++place) {
            const auto id = static_cast<EntryId>(place);
            if (assets.audio(id).empty() || validated.has(static_cast<int>(place))) continue;
            validated.add(static_cast<int>(place));
            good = validate(package, id, assets.audio(id), output) && good;
        }
    }
    return good;
}

/// A model brings its textures to the scenes that it is in. An asset that no scene names is in all of them.
void assign_scenes(ImportedAssets& assets, AssetUsers users) {
    std::vector<std::string> everywhere;
    for (const auto& [model, textures] : assets.model_textures) {
        const auto found = users.find({EntryKind::model, model});
        for (const std::string& texture : textures) {
            if (found == users.end()) {
                everywhere.push_back(texture);
                continue;
            }
            std::vector<std::string>& scenes = users[{EntryKind::texture, texture}];
            scenes.insert(scenes.end(), found->second.begin(), found->second.end());
        }
    }
    for (const std::string& texture : everywhere) users.erase({EntryKind::texture, texture});
    for (PackEntry& entry : assets.entries) {
        const auto found =
            users.find({entry.kind == EntryKind::shapes ? EntryKind::model : entry.kind, entry.name});
        if (found != users.end()) entry.scenes = found->second;
    }
}

/// The logic, with the assets' names but not their bytes: enough for the engine's loader to judge it, even
/// when an asset is at fault.
std::vector<Byte> write_draft(std::vector<PackEntry> logic, const std::vector<FolderFile>& files,
                              const ImportedAssets& packed) {
    for (const FolderFile& file : files) {
        if (!is_logic(file.kind)) logic.push_back({file.kind, file.name});
    }
    for (const PackEntry& entry : packed.entries) {
        if (entry.kind != EntryKind::shapes) logic.push_back({entry.kind, entry.name});
    }
    return write_package({"draft", 0, api_version}, logic);
}

/// Models have the same ids in a draft as in its package, since all that a draft lacks comes after them.
ShadowAssets shadow_assets_of(const ImportedAssets& assets, const Package& draft) {
    ShadowAssets found;
    for (const auto& [name, lumps] : assets.model_lumps)
        found.models[draft.find(EntryKind::model, name)] = lumps;
    for (const PackEntry& entry : assets.entries) {
        if (entry.kind == EntryKind::texture && is_cut_out(entry.bytes))
            found.cut_outs.insert(draft.find(EntryKind::texture, entry.name));
    }
    found.cut_outs.erase(EntryId::none);
    return found;
}

/// A scene's light follows from its file, the models and textures, and the ids that all names have.
Baker baker_for(const ImportedAssets& assets, const Package& draft, PackMemo& memo, Reporter& reporter) {
    Blake2s shared;
    for (const Entry& entry : draft.entries())
        shared.add(blake2s(as_bytes(path_of(entry.kind, entry.name).view())));
    for (const PackEntry& entry : assets.entries) {
        if (entry.kind != EntryKind::sound && entry.kind != EntryKind::song) shared.add(entry.bytes);
    }
    return [&, shared, to_bake = shadow_assets_of(assets, draft)](EntryId id, const Scene& scene) {
        Blake2s inputs = shared;
        inputs.add(draft.entry(id).hash);
        return memo.recall(inputs.finish(), reporter,
                           [&](Reporter& /*own*/) { return bake_light(scene, to_bake); });
    };
}

/// Tells "update required" from mistakes that are worth listing in full.
class Relay final : public Output {
public:
    explicit Relay(Output& next) : next_(next) {}
    void print(std::string_view line) override { next_.print(line); }
    void report(const Problem& problem) override {
        needs_update_ = needs_update_ || problem.id == ProblemId::update_required;
        next_.report(problem);
    }
    bool needs_update() const { return needs_update_; }

private:
    Output& next_;
    bool needs_update_ = false;
};

bool pack_folder(const std::filesystem::path& folder, LoadedExperience& loaded, PackMemo& memo, Block scratch,
                 Output& output) {
    memo.start_packing();
    const auto files = list_folder(folder, output);
    auto entries = files ? import_logic(*files, output) : std::nullopt;
    const auto packed = entries ? read_packed_assets(folder, *files, output) : std::nullopt;
    if (!packed) return false;

    std::vector<Byte> draft_bytes = write_draft(*entries, *files, *packed);
    MemorySource source(draft_bytes);
    Arena arena(loaded.memory.block());
    Package draft;
    if (!draft.open(source, loaded.file_name, arena, output)) return false;

    Relay relay(output);
    Manifest manifest;
    bool good = DataReader(draft, scratch, relay).manifest(manifest);
    if (relay.needs_update()) return false;
    good = check_names(manifest, draft, output) && good;
    auto assets = import_assets(*files, manifest.y_up ? UpAxis::y : UpAxis::z, memo, output);
    if (assets) add_packed_assets(*assets, *packed);

    // Scenes name animations, so the draft that they are judged by has the models' shapes too.
    std::vector<PackEntry> drafted = *entries;
    if (assets) {
        std::copy_if(assets->entries.begin(), assets->entries.end(), std::back_inserter(drafted),
                     [](const PackEntry& entry) { return entry.kind == EntryKind::shapes; });
    }
    draft_bytes = write_draft(std::move(drafted), *files, *packed);
    source = MemorySource(draft_bytes);
    arena.rewind(0);
    ShapeLibrary shapes;
    if (!draft.open(source, loaded.file_name, arena, output)) return false;
    good = assets && load_shape_library(draft, arena, shapes, output) && good;
    const Baker bake = good ? baker_for(*assets, draft, memo, output) : nullptr;
    LogicSurvey survey = survey_logic(draft, shapes, bake, scratch, output);
    if (!good || !survey.good) return false;

    assign_scenes(*assets, std::move(survey.users));
    std::move(assets->entries.begin(), assets->entries.end(), std::back_inserter(*entries));
    // A package can do without light, so that takes only the entries that are left.
    for (PackEntry& light : survey.light) {
        if (entries->size() < limits::entries) entries->push_back(std::move(light));
    }
    add_variants(*entries, draft, output);
    loaded.bytes = write_package({std::string(manifest.id.view()), manifest.version, manifest.api}, *entries);
    loaded.scenes = std::move(survey.scenes);
    return true;
}

bool open(LoadedExperience& loaded, Block scratch, Output& output) {
    loaded.source = MemorySource(loaded.bytes);
    Arena arena(loaded.memory.block());
    return open_experience(loaded.experience, loaded.source, loaded.file_name, arena, scratch, output);
}

Memory make_scratch() {
    return Memory(std::max(DataReader::block_bytes(), Package::largest_blob));
}

}  // namespace

std::unique_ptr<LoadedExperience> load_package(std::vector<Byte> bytes, std::string file_name,
                                               Output& output) {
    auto loaded = std::make_unique<LoadedExperience>();
    loaded->file_name = std::move(file_name);
    loaded->bytes = std::move(bytes);
    const Memory scratch = make_scratch();
    const Package& package = loaded->experience.package;
    if (!open(*loaded, scratch.block(), output) ||
        !package.verify(scratch.block().first(Package::largest_blob), output))
        return nullptr;
    LogicSurvey survey = survey_logic(package, loaded->experience.shapes, nullptr, scratch.block(), output);
    loaded->scenes = std::move(survey.scenes);
    return survey_assets(*loaded, output) && survey.good ? std::move(loaded) : nullptr;
}

std::unique_ptr<LoadedExperience> load_experience(const std::filesystem::path& path, Output& output) {
    PackMemo memo;
    return load_experience(path, memo, output);
}

std::unique_ptr<LoadedExperience> load_experience(const std::filesystem::path& path, PackMemo& memo,
                                                  Output& output) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
        auto bytes = read_file(path, largest_package, output);
        return bytes ? load_package(std::move(*bytes), path.string(), output) : nullptr;
    }
    auto loaded = std::make_unique<LoadedExperience>();
    loaded->file_name = path.string();
    const Memory scratch = make_scratch();
    const bool good = pack_folder(path, *loaded, memo, scratch.block(), output) &&
                      open(*loaded, scratch.block(), output) && survey_assets(*loaded, output);
    return good ? std::move(loaded) : nullptr;
}

}  // namespace ws
