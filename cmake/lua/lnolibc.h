#pragma once
// Lua's own units include this in place of <ctype.h> and <math.h>, whose answers follow the locale and the
// C library.

#define isdigit(c) ((unsigned)(c) - '0' < 10)
#define islower(c) ((unsigned)(c) - 'a' < 26)
#define isupper(c) ((unsigned)(c) - 'A' < 26)
#define isgraph(c) ((unsigned)(c) - '!' < 94)
#define isalpha(c) islower((c) | ' ')
#define isalnum(c) (isalpha(c) || isdigit(c))
#define isxdigit(c) (isdigit(c) || (unsigned)((c) | ' ') - 'a' < 6)
#define ispunct(c) (isgraph(c) && !isalnum(c))
#define isspace(c) ((c) == ' ' || (unsigned)(c) - '\t' < 5)
#define iscntrl(c) ((c) < ' ' || (c) == 127)
#define tolower(c) (isupper(c) ? (c) | ' ' : (c))
#define toupper(c) (islower(c) ? (c) & ~' ' : (c))

#define HUGE_VAL __builtin_huge_val()
#define abs __builtin_abs
#define fabsf __builtin_fabsf
#define floorf luai_floor
#define ceilf(x) (-luai_floor(-(x)))
#define fmodf luai_remainder
#define frexpf luai_split
#define ldexpf luai_scale
#define sqrtf luai_square_root
#define powf luai_power
#define expf luai_exponential
#define logf luai_logarithm
#define sinf luai_sine
#define cosf luai_cosine
#define tanf luai_tangent
#define asinf luai_arc_sine
#define acosf luai_arc_cosine
#define atan2f luai_arc_tangent
