#include "ports/ds/loader.hpp"

#include "core/package/library.hpp"
#include "ports/ds/registers.hpp"

namespace ws::ds {
namespace {

constexpr Register8 header{0x027ffe00};
constexpr Register8 capacity_doublings{0x027ffe14};
constexpr Register32 card_timing_bits{0x027ffe60};
constexpr Register32 used_size{0x027ffe80};
constexpr int programs_end = 0x40;  ///< The title, the capacity, and the places and sizes of both programs.

// The command line's place overwrites a part of the header.
constexpr Register32 arguments_mark{0x027ffe70};
constexpr std::uint32_t has_arguments = 0x5f617267;
constexpr Register32 arguments_address{0x027ffe74};
constexpr Register32 arguments_bytes{0x027ffe78};

/// Not among the zeroed data, which is cleared after this is filled.
[[gnu::section(".data.first_argument")]] std::array<char, 256> first_argument{};

}  // namespace

/// start.S calls it first, since a loader puts the command line where the zeroed data goes.
extern "C" void keep_first_argument() {
    const Register8 line{arguments_address.read()};
    const bool is_in_ram = line.address >> 24 == 2;
    if (arguments_mark.read() != has_arguments || !is_in_ram) return;
    for (int place = 0; place < std::min<Wide>(arguments_bytes.read(), first_argument.size() - 1); ++place)
        first_argument[place] = static_cast<char>(line[place]);
}

std::uint32_t library_start() {
    return (used_size.read() + library_alignment - 1) / library_alignment * library_alignment;
}

std::uint32_t rom_capacity() {
    return 0x20000U << std::min<int>(capacity_doublings.read(), 14);
}

std::uint32_t card_timing() {
    return card_timing_bits.read();
}

bool is_own_rom(const Source& file) {
    std::array<Byte, programs_end> start{};
    if (file.size() <= library_start() || !file.read(0, start)) return false;
    for (int place = 0; place < programs_end; ++place) {
        if (start[place] != header[place]) return false;
    }
    return true;
}

std::string_view launch_path() {
    std::string_view path(first_argument.data());
    path.remove_prefix(path.find(':') + 1);  // The device, such as "fat:". With none, this removes nothing.
    return path;
}

}  // namespace ws::ds
