#include "studio/export/compile.hpp"
