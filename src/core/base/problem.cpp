#include "core/base/problem.hpp"

namespace ws {

bool Reporter::error(ProblemId id, std::string_view place, Pieces message) {
    report({id, {place}, message, Severity::error});
    return false;
}

void Reporter::warning(ProblemId id, std::string_view place, Pieces message) {
    report({id, {place}, message, Severity::warning});
}

}  // namespace ws
