#pragma once

#include "core/shell/settings.hpp"
#include "desktop/cdml_file.hpp"

namespace ws {

/// A PC's settings: CDML that people may edit, which the shell sees as the slots that it has on a console.
class SettingsFile final : public Storage {
public:
    /// Each fault in the file is a warning. One that cannot be read at all is never written over.
    SettingsFile(std::filesystem::path path, Reporter& reporter);

    std::string_view name() const override { return path_.native(); }
    std::size_t size() const override { return slots_.size(); }
    bool read(std::size_t offset, Block into) override;
    bool write(std::size_t offset, Bytes bytes) override;

private:
    std::filesystem::path path_;
    std::optional<cdml::Document> document_;  ///< As it is in the file. Its header is a map.
    std::array<Byte, 2 * save_slot_bytes> slots_{};
    bool loading_ = false;
};

}  // namespace ws
