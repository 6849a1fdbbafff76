#include "studio/folders/scene_text.hpp"
