#include "pack/png.hpp"

#include <csetjmp>
#include <cstring>

#include <png.h>

#include "core/base/byte_stream.hpp"
#include "core/base/limits.hpp"

namespace ws {
namespace {

static_assert(sizeof(Pixel) == 4, "libpng writes RGBA rows straight into a picture");

/// libpng leaves by longjmp when it fails, so all that has a destructor lives here, above the jump.
class Decoder {
public:
    explicit Decoder(Bytes file)
        : input_(file),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {})),
          info_(png_create_info_struct(png_)) {}
    ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// Gives the picture its width and height.
    bool read_header(Picture& picture) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_read_fn(png_, this, supply);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Text and colour profiles.
        png_read_info(png_, info_);
        picture.width = static_cast<int>(png_get_image_width(png_, info_));
        picture.height = static_cast<int>(png_get_image_height(png_, info_));
        return true;
    }

    bool read_pixels(Picture& picture) {
        picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
        for (int row = 0; row < picture.height; ++row) {
            rows_.push_back(reinterpret_cast<Byte*>(&picture.pixels[row * picture.width]));
        }
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        png_read_image(png_, rows_.data());
        png_read_end(png_, nullptr);
        return true;
    }

    const Text<200>& failure() const { return failure_; }

private:
    static void fail(png_structp png, const char* cause) {
        static_cast<Decoder*>(png_get_error_ptr(png))->failure_ = {cause};
        png_longjmp(png, 1);
    }

    static void supply(png_structp png, Byte* into, std::size_t count) {
        const Bytes bytes = static_cast<Decoder*>(png_get_io_ptr(png))->input_.bytes(count);
        if (bytes.size() != count) png_error(png, "it is truncated");
        std::copy(bytes.begin(), bytes.end(), into);
    }

    ByteReader input_;
    Text<200> failure_;
    std::vector<Byte*> rows_;
    png_structp png_;
    png_infop info_;
};

std::vector<Byte> encode(const void* pixels, int width, int height, png_uint_32 format) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(height),
                    .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<Byte> file(size);
    const bool written = png_image_write_to_memory(&image, file.data(), &size, 0, pixels, 0, nullptr) != 0;
    file.resize(written ? size : 0);
    return file;
}

}  // namespace

bool check_picture_size(int width, int height, int longest_side, std::string_view place, Reporter& reporter) {
    return std::max(width, height) <= longest_side ||
           reporter.error(
               ProblemId::bad_texture, place,
               {"is ", width, "x", height, ", and the limit is ", longest_side, "x", longest_side,
                "; shrink it", longest_side == limits::texture_side ? ", or let 'ws64 import' do so" : ""});
}

std::optional<Picture> decode_png(Bytes file, int longest_side, std::string_view place, Reporter& reporter) {
    const auto refuse = [&](Pieces message) {
        reporter.error(ProblemId::bad_texture, place, message);
        return std::nullopt;
    };
    if (png_sig_cmp(file.data(), 0, file.size()) != 0) {
        return refuse({"is not a PNG file, whatever its name says; save it as one from a paint program"});
    }
    Decoder decoder(file);
    Picture picture;
    const bool has_header = decoder.read_header(picture);
    if (has_header && !check_picture_size(picture.width, picture.height, longest_side, place, reporter))
        return std::nullopt;
    if (!has_header || !decoder.read_pixels(picture)) {
        return refuse({"is a damaged PNG file (", decoder.failure(), "); save it again"});
    }
    return picture;
}

std::vector<Byte> encode_png(std::span<const std::uint32_t> rgb, int width, int height) {
    std::vector<Color> colors;
    colors.reserve(rgb.size());
    for (const std::uint32_t pixel : rgb) {
        colors.push_back(
            {static_cast<Byte>(pixel >> 16), static_cast<Byte>(pixel >> 8), static_cast<Byte>(pixel)});
    }
    return encode(colors.data(), width, height, PNG_FORMAT_RGB);
}

std::vector<Byte> encode_png(const Picture& picture) {
    return encode(picture.pixels.data(), picture.width, picture.height, PNG_FORMAT_RGBA);
}

}  // namespace ws
