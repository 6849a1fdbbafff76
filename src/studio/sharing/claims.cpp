#include "studio/sharing/claims.hpp"
