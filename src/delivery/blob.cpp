#include "delivery/blob.hpp"

#include "core/base/lz4.hpp"

namespace ws {

bool unpack_blob(std::string_view name, Bytes file, Block into) {
    if (file.size() == into.size()) {
        std::copy(file.begin(), file.end(), into.begin());
    } else {
        Lz4Decoder decoder(into);
        decoder.feed(file);
        if (!decoder.finished()) return false;
    }
    return to_hex(blake2s(into)) == name;
}

}  // namespace ws
