#include "desktop/save_file.hpp"

#include "core/base/reporters.hpp"
#include "pack/files.hpp"

namespace ws {

SaveFile::SaveFile(const std::filesystem::path& folder, std::string_view experience)
    : path_(folder / (std::string(experience) + ".save")) {
    std::error_code error;
    if (!std::filesystem::exists(path_, error)) return;
    Silence silence;
    auto bytes = read_file(path_, size(), silence);
    readable_ = bytes.has_value();
    if (bytes) bytes_ = std::move(*bytes);
}

bool SaveFile::read(std::size_t offset, Block into) {
    std::fill(into.begin(), into.end(), 0);
    if (offset < bytes_.size())
        std::copy_n(bytes_.data() + offset, std::min(into.size(), bytes_.size() - offset), into.begin());
    return readable_;
}

bool SaveFile::write(std::size_t offset, Bytes bytes) {
    std::vector<Byte> changed = bytes_;
    changed.resize(std::max(changed.size(), offset + bytes.size()));
    std::copy(bytes.begin(), bytes.end(), changed.data() + offset);
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    Silence silence;
    if (!write_file(path_, changed, silence)) return false;
    bytes_ = std::move(changed);
    return true;
}

}  // namespace ws
