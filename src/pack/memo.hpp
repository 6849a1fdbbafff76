#pragma once
// What one packing of a folder leaves for the next, so that a reload converts only the files that changed.

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/base/blake2s.hpp"
#include "core/base/problem.hpp"

namespace ws {

class PackMemo {
public:
    using Blob = std::optional<std::vector<Byte>>;

    /// Forgets what has not been asked for since the last call.
    void start_packing();

    /// `inputs` is a hash of all that `make` depends on. Its problems are reported each time.
    Blob recall(const Digest& inputs, Reporter& reporter, const std::function<Blob(Reporter&)>& make);

private:
    struct Result final : Reporter {
        Blob blob;
        std::vector<Problem> problems;

        void report(const Problem& problem) override { problems.push_back(problem); }
    };

    std::map<Digest, Result> last_;
    std::map<Digest, Result> current_;
};

}  // namespace ws
