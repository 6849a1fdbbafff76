#pragma once

#include "desktop/cdml_file.hpp"

namespace ws {

/// `online.cdml`: a map of texts. It holds tokens, so only its owner can read it. A file with a mistake in it
/// is warned of and left alone.
class OnlineFile {
public:
    /// The reporter outlives it.
    OnlineFile(std::filesystem::path path, Reporter& reporter);

    bool is_faulty() const { return is_faulty_; }

    /// A whole number comes as its digits.
    std::string get(const std::string& key) const;
    void set(const std::string& key, const std::string& text);

private:
    std::optional<cdml::Document> read() const;

    std::filesystem::path path_;
    Reporter* reporter_;
    cdml::Map known_;
    bool is_faulty_ = false;
};

}  // namespace ws
