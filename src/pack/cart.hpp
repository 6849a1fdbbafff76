#pragma once
// A console's image as two parts: the program, which a cross compiler made, and the library behind it.

#include <optional>
#include <vector>

#include "core/package/library.hpp"

namespace ws {

enum class ImageKind : Byte { nds, z64, dol, ctr };

struct Platform {
    std::string_view name;  ///< On the command line.
    std::string_view title;
    std::string_view built_image;
    ImageKind kind{};
    Variant variant{};
    std::size_t largest_image = 0;
};

inline constexpr std::size_t largest_cart = 64 * 1024 * 1024;

/// A DOL is loaded whole, below its loader.
inline constexpr std::size_t largest_dol = 9 * 1024 * 1024;

/// A GameCube's loaders pass it through the 16 MB of audio memory, in which the library starts at 10.
inline constexpr std::size_t largest_gamecube_dol = 6 * 1024 * 1024;

/// A .3dsx is loaded whole, into the 64 MB that the first 3DS gives a program.
inline constexpr std::size_t largest_3dsx = 24 * 1024 * 1024;

inline constexpr std::array<Platform, 5> platforms{{
    {"ds", "DS", "workshop64.nds", ImageKind::nds, Variant::ds, largest_cart},
    {"n64", "N64", "workshop64.z64", ImageKind::z64, Variant::n64, largest_cart},
    {"gamecube", "GameCube", "workshop64-gamecube.dol", ImageKind::dol, Variant::gx, largest_gamecube_dol},
    {"wii", "Wii", "workshop64-wii.dol", ImageKind::dol, Variant::gx, largest_dol},
    {"3ds", "3DS", "workshop64.3dsx", ImageKind::ctr, Variant::ctr, largest_3dsx},
}};

struct CartFile {
    LibraryKind kind{};
    std::vector<Byte> bytes;
};

struct Cart {
    Platform platform;
    std::vector<Byte> program;
    std::vector<CartFile> files;
};

std::optional<Cart> read_cart(const Platform& platform, Bytes image, std::string_view file_name,
                              Reporter& reporter);

std::vector<Byte> write_cart(const Cart& cart);

/// Puts another boot block in an N64's program. `file` is the block alone, or a ROM that starts with it.
[[nodiscard]] bool set_boot_block(Cart& cart, Bytes file, std::string_view file_name, Reporter& reporter);

}  // namespace ws
