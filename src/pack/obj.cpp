// A first pass vets each statement, and notes each face's line, object and material. tinyobjloader then reads
// the vertices and faces that passed, and gives the faces back in the same order.

#include "pack/obj.hpp"

#include <charconv>
#include <set>
#include <sstream>

#include <tiny_obj_loader.h>

#include "core/base/suggestion.hpp"
#include "pack/collision.hpp"
#include "pack/model.hpp"
#include "pack/mtl.hpp"
#include "pack/names.hpp"
#include "pack/polygon.hpp"
#include "pack/wavefront.hpp"

namespace ws {
namespace {

/// tinyobjloader counts a face's corners in a byte.
constexpr std::size_t most_corners = 255;
constexpr std::size_t most_libraries = 16;
constexpr std::size_t longest_name = 255;
constexpr int most_unknown_materials_told = 10;

struct Library {
    std::string path;
    int line = 0;
};

struct FaceNote {
    int line = 0;
    std::size_t object = 0;
    std::string material;
};

struct ObjSurvey {
    const ModelSource& source;
    std::stringstream geometry;  ///< The `v`, `vt` and `f` statements.
    int positions = 0;
    int uvs = 0;
    std::size_t drawn_triangles = 0;
    std::size_t collision_triangles = 0;
    std::vector<FaceNote> faces;
    std::vector<Library> libraries;
    Mesh mesh;  ///< Named objects, as yet without triangles.

    // What the next face belongs to.
    std::string object;
    std::string group;
    std::string material;
    std::map<std::string, std::size_t> groups;  ///< Those of this object that have faces.

    /// Of `v` and `vt` statements together, used or not.
    int most_points() const { return source.is_loose() ? 2000000 : 100000; }

    /// A group within a collision object collides too, whatever it is called.
    const std::string& name() const { return group.empty() || is_collision_name(object) ? object : group; }
};

void keep_numbers(const WavefrontFile& file, ObjSurvey& survey) {
    if (survey.positions + survey.uvs > survey.most_points()) return;  // It will be refused.
    survey.geometry << file.keyword();
    for (const std::string_view word : file.words()) survey.geometry << ' ' << word;
    survey.geometry << '\n';
}

/// Counts from 1, or back from the latest if negative.
bool is_index(std::string_view word, int count) {
    int index = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), index);
    return failure == std::errc{} && end == word.data() + word.size() && index != 0 && index >= -count &&
           index <= count;
}

/// "3/4" for "3/4/5", and "3" for "3//5". Shading goes by faces, so normals are not needed.
std::optional<std::string_view> vetted_corner(std::string_view word, WavefrontFile& file,
                                              const ObjSurvey& survey) {
    const std::string_view position = word.substr(0, word.find('/'));
    const std::string_view rest = word.substr(std::min(word.size(), position.size() + 1));
    const std::string_view uv = rest.substr(0, rest.find('/'));
    if (!is_index(position, survey.positions)) {
        file.error({"the face uses vertex '", position, "', but ", survey.positions, " come before it"});
        return std::nullopt;
    }
    if (uv.empty()) return position;
    if (is_index(uv, survey.uvs)) return word.substr(0, position.size() + 1 + uv.size());
    file.error({"the face uses UV '", uv, "', but ", survey.uvs, " come before it"});
    return std::nullopt;
}

/// A group's parent is the object that it is in.
std::size_t object_named(const std::string& name, ObjSurvey& survey) {
    if (const auto found = survey.groups.find(name); found != survey.groups.end()) return found->second;
    const bool is_top = survey.object.empty() || name == survey.object;
    const int parent = is_top ? no_parent : static_cast<int>(object_named(survey.object, survey));
    survey.mesh.objects.push_back({.name = name, .parent = parent});
    return survey.groups[name] = survey.mesh.objects.size() - 1;
}

void survey_face(WavefrontFile& file, ObjSurvey& survey) {
    const std::size_t count = file.words().size();
    if (count < 3 || count > most_corners) {
        file.error({"the face has ", count, " corners, and must have 3 to ", most_corners});
        return;
    }
    std::size_t& triangles =
        is_collision_name(survey.name()) ? survey.collision_triangles : survey.drawn_triangles;
    triangles += count - 2;
    if (triangles > survey.source.most_triangles())
        return;  // It will be refused; all that matters now is by how much.

    survey.geometry << 'f';
    for (const std::string_view word : file.words()) {
        const std::optional<std::string_view> corner = vetted_corner(word, file, survey);
        if (!corner) return;
        survey.geometry << ' ' << *corner;
    }
    survey.geometry << '\n';
    survey.faces.push_back({file.line(), object_named(survey.name(), survey), survey.material});
}

void survey_libraries(WavefrontFile& file, ObjSurvey& survey) {
    for (std::string& path : mtl_paths(file.rest())) {
        const auto is_it = [&path](const Library& known) { return known.path == path; };
        if (std::any_of(survey.libraries.begin(), survey.libraries.end(), is_it)) continue;
        if (survey.libraries.size() == most_libraries) {
            file.error({"a model names at most ", most_libraries, " MTL files; join them"});
            return;
        }
        survey.libraries.push_back({std::move(path), file.line()});
    }
}

void survey_statement(WavefrontFile& file, ObjSurvey& survey) {
    const std::string_view keyword = file.keyword();
    if (keyword == "v") {
        ++survey.positions;
        if (file.has_numbers({3, 4, 6, 7}, "v x y z [red green blue]")) keep_numbers(file, survey);
    } else if (keyword == "vt") {
        ++survey.uvs;
        if (file.has_numbers({1, 2, 3}, "vt u v")) keep_numbers(file, survey);
    } else if (keyword == "f") {
        survey_face(file, survey);
    } else if (keyword == "mtllib") {
        survey_libraries(file, survey);
    } else if ((keyword == "o" || keyword == "g" || keyword == "usemtl") &&
               file.rest().size() > longest_name) {
        file.error({"the name is ", file.rest().size(), " bytes long, and the limit is ", longest_name});
    } else if (keyword == "o") {
        survey.object = file.rest();
        survey.group.clear();
        survey.groups.clear();
    } else if (keyword == "g") {
        survey.group = file.rest();
    } else if (keyword == "usemtl") {
        survey.material = file.rest();
    }
}

bool survey_file(const FolderFile& model, ObjSurvey& survey, Reporter& reporter) {
    WavefrontFile file(model.path, model.place, reporter);
    while (file.next()) survey_statement(file, survey);
    const bool simple_collision = survey.collision_triangles <= limits::triangles ||
                                  reporter.error(ProblemId::bad_collision_shape, model.place,
                                                 {"its collision objects have ", survey.collision_triangles,
                                                  " triangles; each must be a plain box or wedge"});
    if (!check_triangle_count(survey.drawn_triangles, survey.source.most_triangles(), model.place, reporter))
        return false;
    if (survey.positions + survey.uvs > survey.most_points()) {
        return reporter.error(ProblemId::bad_model, model.place,
                              {"has ", survey.positions + survey.uvs, " vertices and UVs, and the limit is ",
                               survey.most_points(), "; delete those that no face uses"});
    }
    return simple_collision && !file.failed();
}

/// A material with its texture found.
struct Finish {
    MtlMaterial material;
    std::string texture;
};

/// The look of each material that a drawn face uses. The rest may name textures that are not there.
std::map<std::string, Finish> find_looks(ObjSurvey& survey, Reporter& reporter) {
    const ModelSource& source = survey.source;
    const FolderFile& model = source.file;
    ErrorCount library_problems(reporter);
    MtlMaterials materials;
    for (const auto& [path, line] : survey.libraries) {
        read_mtl(source, path, place_at(model.place, line).view(), materials, library_problems);
    }
    // Blender's names for a face with no material.
    for (const char* none : {"", "None", "(null)"}) materials.try_emplace(none);

    std::map<std::string, Finish> looks;
    ErrorCount texture_problems(reporter);
    bool has_room_for_pictures = true;
    int unknown = 0;
    for (const FaceNote& face : survey.faces) {
        if (is_collision_name(survey.mesh.objects[face.object].name) || looks.contains(face.material))
            continue;
        Finish& look = looks[face.material];
        if (const auto found = materials.find(face.material); found != materials.end()) {
            look.material = found->second;
        } else if (!library_problems.any() && ++unknown <= most_unknown_materials_told) {
            Suggestion suggestion(face.material);
            for (const auto& [known, material] : materials) suggestion.consider(known);
            reporter.warning(ProblemId::unknown_name, place_at(model.place, face.line).view(),
                             {"no MTL file has the material '", face.material.c_str(), "'", suggestion.hint(),
                              ", so its faces are white"});
        }
        if (look.material.texture_file.empty() || !has_room_for_pictures || texture_problems.has_enough())
            continue;
        look.texture =
            (source.is_loose() ? load_picture(look.material, source, survey.mesh, texture_problems)
                               : find_texture(look.material, model, *source.folder, texture_problems))
                .value_or("");
        has_room_for_pictures = check_pictures(survey.mesh, model.place, reporter);
    }
    return looks;
}

struct Vertices {
    tinyobj::attrib_t attributes;
    UpAxis up = UpAxis::z;
    double full_color = 1;  ///< Scanners write colours from 0 to 255.
};

MeshCorner corner_at(const Vertices& vertices, tinyobj::index_t index, const Finish& look) {
    const float* position = &vertices.attributes.vertices[3 * index.vertex_index];
    const float* color = &vertices.attributes.colors[3 * index.vertex_index];
    const MtlMaterial& material = look.material;
    MeshCorner corner{vertices.up == UpAxis::z ? Point{position[0], position[2], -position[1]}
                                               : Point{position[0], position[1], position[2]}};
    for (std::size_t channel = 0; channel < corner.tint.size(); ++channel) {
        corner.tint[channel] = material.tint[channel] * color[channel] / vertices.full_color;
    }
    if (!look.texture.empty()) {
        const float* uv = &vertices.attributes.texcoords[2 * index.texcoord_index];
        corner.u = uv[0] * material.uv_scale[0] + material.uv_offset[0];
        corner.v = 1 - (uv[1] * material.uv_scale[1] + material.uv_offset[1]);
    }
    return corner;
}

void add_face(const Vertices& vertices, std::span<const tinyobj::index_t> indices, const Finish& look,
              MeshObject& object) {
    std::vector<MeshCorner> corners;
    std::vector<Point> points;
    for (const tinyobj::index_t index : indices) {
        points.push_back(corners.emplace_back(corner_at(vertices, index, look)).position);
    }
    for (const auto [a, b, c] : triangulate(points)) {
        object.triangles.push_back({{corners[a], corners[b], corners[c]}, look.texture});
    }
}

bool add_faces(ObjSurvey& survey, const std::map<std::string, Finish>& looks, UpAxis up,
               std::string_view place, Reporter& reporter) {
    Vertices vertices{.up = up};
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> no_materials;
    std::string failure;
    if (!tinyobj::LoadObj(&vertices.attributes, &shapes, &no_materials, &failure, &failure, &survey.geometry,
                          nullptr,
                          /*triangulate=*/false)) {
        return reporter.error(ProblemId::bad_model, place, {failure.c_str()});
    }
    const std::vector<float>& colors = vertices.attributes.colors;
    if (std::any_of(colors.begin(), colors.end(), [](float value) { return value > 2; }))
        vertices.full_color = 255;

    const Finish plain;
    std::set<std::string> lacking_uvs;
    std::size_t first = 0;
    for (std::size_t number = 0; number < survey.faces.size(); ++number) {
        const tinyobj::mesh_t& faces = shapes.front().mesh;
        const auto indices = std::span(faces.indices).subspan(first, faces.num_face_vertices[number]);
        first += indices.size();
        const FaceNote& face = survey.faces[number];
        MeshObject& object = survey.mesh.objects[face.object];
        const Finish& look = is_collision_name(object.name) ? plain : looks.at(face.material);
        const auto has_uv = [](tinyobj::index_t index) { return index.texcoord_index >= 0; };
        const bool mapped = look.texture.empty() || std::all_of(indices.begin(), indices.end(), has_uv);
        add_face(vertices, indices, mapped ? look : plain, object);
        if (!mapped && lacking_uvs.insert(face.material).second) {
            reporter.error(ProblemId::bad_model, place_at(place, face.line).view(),
                           {"the face has no UVs, but its material '", face.material.c_str(),
                            "' has a texture; unwrap the model and export it with UVs"});
        }
    }
    return true;
}

/// The format has no pivots and little hierarchy. So an object turns about the middle of what is drawn in it,
/// and `col_door` moves with `door`.
void join_objects(std::vector<MeshObject>& objects) {
    std::vector<Bounds> bounds(objects.size());
    std::map<std::string, int> drawn;
    for (std::size_t number = 0; number < objects.size(); ++number) {
        const MeshObject& object = objects[number];
        const bool collides = is_collision_name(object.name);
        if (!collides) drawn.try_emplace(object.name, number);
        for (const MeshTriangle& triangle : object.triangles) {
            for (const MeshCorner& corner : triangle.corners) {
                bounds[number].include(corner.position);
                if (object.parent != no_parent && !collides) bounds[object.parent].include(corner.position);
            }
        }
    }
    constexpr std::string_view prefix = "col_";
    for (std::size_t number = 0; number < objects.size(); ++number) {
        MeshObject& object = objects[number];
        if (bounds[number].size().x >= 0) object.pivot = bounds[number].centre();
        if (!folded(object.name).starts_with(prefix)) continue;
        const auto partner = drawn.find(object.name.substr(prefix.size()));
        if (partner != drawn.end()) object.parent = partner->second;
    }
}

}  // namespace

std::optional<Mesh> read_obj(const ModelSource& source, UpAxis up, Reporter& reporter) {
    ObjSurvey survey{source};
    const bool sound = survey_file(source.file, survey, reporter);
    const std::map<std::string, Finish> looks = find_looks(survey, reporter);
    if (!sound || !add_faces(survey, looks, up, source.file.place, reporter)) return std::nullopt;
    join_objects(survey.mesh.objects);
    return std::move(survey.mesh);
}

}  // namespace ws
