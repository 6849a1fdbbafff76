// The file has a magic number, a count, and the offsets of that many items. An item is a byte that ends in
// the length of its name less one, the name, and the value.

#include "ports/gx/wii/settings.hpp"

#include "ports/gx/wii/ios.hpp"

namespace ws::gx {
namespace {

using File = ios::Shared<Byte, 0x4000>;

bool is_set(const File& file, std::string_view name) {
    constexpr std::size_t count_field = 4;
    const auto field = [&file](std::size_t offset) {
        return std::size_t{file[offset]} << 8 | file[offset + 1];
    };
    for (std::size_t item = 1; item <= std::min<std::size_t>(field(count_field), 1000); ++item) {
        const std::size_t offset = field(count_field + 2 * item);
        if (offset + 1 + name.size() < file.size() && (file[offset] & 31U) + 1 == name.size() &&
            as_text({&file[offset + 1], name.size()}) == name)
            return file[offset + 1 + name.size()] != 0;
    }
    return false;
}

}  // namespace

WiiSettings read_settings() {
    File file{};
    const ios::Handle handle = ios::open("/shared2/sys/SYSCONF", true);
    if (handle < 0) return {};
    ios::read(handle, file);
    ios::close(handle);
    return {is_set(file, "IPL.AR"), is_set(file, "BT.BAR")};
}

}  // namespace ws::gx
