#include "core/session/experience.hpp"

#include "core/session/data_reader.hpp"

namespace ws {
namespace {

bool agrees_with_header(const Experience& experience, Reporter& reporter) {
    const PackageHeader& header = experience.package.header();
    const Manifest& manifest = experience.manifest;
    if (header.id == manifest.id.view() && header.version == manifest.version && header.api == manifest.api)
        return true;
    return reporter.error(ProblemId::damaged_package, experience.package.file_name(),
                          {"its header and its experience.lua disagree; pack it again"});
}

}  // namespace

bool open_experience(Experience& experience, const Source& source, std::string_view file_name, Arena& arena,
                     Block scratch, Output& output) {
    return experience.package.open(source, file_name, arena, output) &&
           DataReader(experience.package, scratch, output).manifest(experience.manifest) &&
           agrees_with_header(experience, output) &&
           check_names(experience.manifest, experience.package, output) &&
           load_shape_library(experience.package, arena, experience.shapes, output);
}

}  // namespace ws
