#include "pack/gltf_file.hpp"

#include <bit>

#include <stb_image.h>

#include "core/base/byte_stream.hpp"
#include "core/base/reporters.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

/// Numbers beyond this are mistakes.
constexpr double largest_number = 1e9;

double vetted(double number) {
    if (std::isnan(number) || std::abs(number) > largest_number)
        throw_damaged("a number in it is not finite, or is far too large");
    return number;
}

double read_component(ByteReader& bytes, const tinygltf::Accessor& accessor) {
    const auto scaled = [&](double value, double largest) {
        return accessor.normalized ? std::max(value / largest, -1.0) : value;
    };
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return scaled(static_cast<std::int8_t>(bytes.u8()), INT8_MAX);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return scaled(bytes.u8(), UINT8_MAX);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return scaled(bytes.i16(), INT16_MAX);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return scaled(bytes.u16(), UINT16_MAX);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return vetted(bytes.u32());
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return vetted(std::bit_cast<float>(bytes.u32()));
    default: throw_damaged("an accessor has an unknown component type");
    }
}

/// Pictures are decoded only if they are used. One in a buffer stays there, since its range is unchecked.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const Byte* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

/// tinygltf follows nested values by recursion, and makes a kilobyte or two of each `{}`.
void check_json_size(std::string_view json) {
    constexpr int deepest = 100;
    constexpr int most_objects = 100'000;
    constexpr int most_values = 2'000'000;
    int depth = 0;
    int objects = 0;
    int values = 0;
    bool quoted = false;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const char letter = json[index];
        if (letter == '\\') ++index;
        if (letter == '"') quoted = !quoted;
        if (quoted) continue;
        if (letter == ']' || letter == '}') --depth;
        if ((letter == '[' || letter == '{') && ++depth > deepest) throw_damaged("it nests too deeply");
        if (letter == '{' && ++objects > most_objects)
            throw GltfFault("has over 100,000 JSON objects; export one model, not a whole level");
        if ((letter == ',' || letter == '[') && ++values > most_values)
            throw GltfFault("has over 2,000,000 JSON values; export it without custom properties");
    }
}

/// tinygltf forgets the second chunk's own header when it checks that chunk's length.
std::string_view json_of_glb(Bytes file) {
    ByteReader header(file);
    header.bytes(8);
    ByteReader chunks(ByteReader(file).bytes(header.u32()));
    chunks.bytes(12);
    const auto next_chunk = [&chunks] {
        const std::uint32_t size = chunks.u32();
        chunks.u32();
        return chunks.bytes(size);
    };
    const Bytes json = next_chunk();
    if (!chunks.rest().empty()) next_chunk();
    if (chunks.failed()) throw_damaged("it is cut short");
    return as_text(json);
}

void check_extensions(const tinygltf::Model& model) {
    for (const std::string& name : model.extensionsRequired) {
        if (name == "KHR_texture_transform" || name == "KHR_mesh_quantization" ||
            name == "KHR_lights_punctual" || name.starts_with("KHR_materials_"))
            continue;
        throw GltfFault("needs the extension " + name + "; export it without that, and without compression");
    }
}

}  // namespace

void throw_damaged(const std::string& cause) {
    throw GltfFault("is a damaged glTF file (" + cause + "); export it again");
}

Numbers numbers_of(const std::vector<double>& property, std::size_t count, Numbers absent) {
    if (property.empty()) return absent;
    if (property.size() != count) throw_damaged("a property has the wrong count of numbers");
    std::transform(property.begin(), property.end(), absent.begin(), vetted);
    return absent;
}

Rotation rotation_of(const Numbers& numbers) {
    const Point axis = point_of(numbers);
    const double size = std::sqrt(dot(axis, axis) + numbers[3] * numbers[3]);
    return size == 0 ? Rotation{} : Rotation{axis * (1 / size), numbers[3] / size};
}

GltfFile::GltfFile(const ModelSource& source) : source_(source) {
    Cause unreadable;
    const auto bytes = read_file(source.file.path, largest_source, unreadable);
    if (!bytes) throw GltfFault(unreadable.first.message.c_str());

    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keep_encoded, nullptr);
    loader.SetFsCallbacks({[](const std::string&, void*) { return true; },
                           [](const std::string& uri, void*) { return uri; },
                           [](std::vector<Byte>* into, std::string*, const std::string& uri, void* own) {
                               return static_cast<GltfFile*>(own)->read_beside(uri, *into);
                           },
                           nullptr, this});
    const std::string_view text = as_text(*bytes);
    const bool binary = text.starts_with("glTF");
    check_json_size(binary ? json_of_glb(*bytes) : text);

    const auto size = static_cast<unsigned>(text.size());
    std::string error;
    std::string warning;
    bool loaded = false;
    try {
        loaded = binary ? loader.LoadBinaryFromMemory(&model_, &error, &warning, bytes->data(), size)
                        : loader.LoadASCIIFromString(&model_, &error, &warning, text.data(), size, "");
    } catch (const std::exception&) {  // As it does for an empty buffer.
        error = "a part of it is empty, or is not what it should be";
    }
    check_extensions(model_);
    if (!loaded && !unread_.empty()) throw GltfFault(unread_);
    if (!loaded) throw_damaged(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)));
}

bool GltfFile::read_beside(const std::string& uri, std::vector<Byte>& bytes) {
    // Many buffers may name one file, and each gets a copy.
    if (bytes_beside_ > 4 * largest_source) {
        unread_ = "names over 256 MB of buffers and pictures; export it with fewer or smaller ones";
        return false;
    }
    Cause cause;
    const bool may_read = source_.may_read(uri);
    const char* misplaced =
        source_.is_loose()
            ? "it is outside the model's folder; put it beside the model"
            : "it is not a .bin file or a picture in models/, or a PNG in textures/; put it beside the model";
    auto read =
        may_read ? read_file(source_.file.path.parent_path() / uri, largest_source, cause) : std::nullopt;
    bytes_beside_ += read ? read->size() : 0;
    if (read) bytes = std::move(*read);
    if (!read)
        unread_ =
            "needs '" + uri.substr(0, 150) + "': " + (may_read ? cause.first.message.c_str() : misplaced);
    return read.has_value();
}

Bytes GltfFile::view_at(int index) const {
    const tinygltf::BufferView& view = item_at(model_.bufferViews, index, "buffer view");
    ByteReader buffer(item_at(model_.buffers, view.buffer, "buffer").data);
    buffer.bytes(view.byteOffset);
    const Bytes bytes = buffer.bytes(view.byteLength);
    if (buffer.failed()) throw_damaged("a buffer view runs past its buffer");
    return bytes;
}

std::vector<Numbers> GltfFile::read_accessor(int index) const {
    const tinygltf::Accessor& accessor = item_at(model_.accessors, index, "accessor");
    if (accessor.sparse.isSparse) throw GltfFault("has a sparse accessor; export it without them");
    const Bytes bytes = view_at(accessor.bufferView);
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    const int stride = accessor.ByteStride(model_.bufferViews[accessor.bufferView]);
    if (width > 4 || stride <= 0 || accessor.count > bytes.size() || accessor.byteOffset > bytes.size())
        throw_damaged("an accessor does not fit its buffer view");
    elements_read_ += accessor.count;
    if (accessor.count > 3 * ModelSource{}.most_triangles() || elements_read_ > source_.most_elements()) {
        throw GltfFault(std::string("has millions of vertices, indices or keys; simplify it") +
                        (source_.is_loose() ? "" : ", or let 'ws64 import' do so"));
    }

    std::vector<Numbers> elements(accessor.count);
    for (std::size_t place = 0; place < elements.size(); ++place) {
        ByteReader element(bytes);
        element.bytes(accessor.byteOffset + place * stride);
        for (int part = 0; part < width; ++part) elements[place][part] = read_component(element, accessor);
        if (element.failed()) throw_damaged("an accessor does not fit its buffer view");
    }
    return elements;
}

std::optional<Picture> GltfFile::read_picture(int index, std::string_view place, Reporter& reporter) const {
    const tinygltf::Image& image = item_at(model_.images, index, "image");
    const Bytes bytes = image.bufferView >= 0 ? view_at(image.bufferView) : Bytes(image.image);
    if (bytes.empty() && !unread_.empty()) throw GltfFault(unread_);
    if (!source_.is_loose() || !as_text(bytes).starts_with("\xff\xd8"))
        return decode_png(bytes, source_.longest_picture_side(), place, reporter);

    tinygltf::Image jpeg;
    stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &jpeg.width, &jpeg.height, nullptr);
    if (!check_picture_size(jpeg.width, jpeg.height, source_.longest_picture_side(), place, reporter))
        return std::nullopt;
    std::string error;
    if (!tinygltf::LoadImageData(&jpeg, index, &error, &error, 0, 0, bytes.data(),
                                 static_cast<int>(bytes.size()), nullptr))
        throw_damaged("a JPEG picture in it cannot be decoded");
    Picture picture{jpeg.width, jpeg.height};
    for (ByteReader rgba(jpeg.image); !rgba.rest().empty();)
        picture.pixels.push_back({{rgba.u8(), rgba.u8(), rgba.u8()}, rgba.u8()});
    return picture;
}

}  // namespace ws
