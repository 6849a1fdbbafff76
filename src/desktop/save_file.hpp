#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/session/save_bank.hpp"

namespace ws {

/// One experience's saves on a PC: `<folder>/<id>.save`, which is made when something is first saved.
class SaveFile final : public Storage {
public:
    SaveFile(const std::filesystem::path& folder, std::string_view experience);

    std::string_view name() const override { return path_.native(); }
    std::size_t size() const override { return 2 * save_slot_bytes * limits::players; }
    bool read(std::size_t offset, Block into) override;
    bool write(std::size_t offset, Bytes bytes) override;

private:
    std::filesystem::path path_;
    std::vector<Byte> bytes_;
    bool readable_ = true;
};

}  // namespace ws
