# Leaves Lua needing only <string.h> and <setjmp.h>, and leaves scripts only the safe libraries.
# Tests are in tests/core/sandbox/libraries_test.cpp.

# With these headers gone, a use of files, the clock, the locale, malloc or libm does not compile.
foreach(file IN LISTS units ITEMS lauxlib.h)
  file(READ ${draft}/${file} text)
  string(REGEX REPLACE "#include <(ctype|errno|locale|math|stdio|stdlib|time)\\.h>" "" text "${text}")
  file(WRITE ${draft}/${file} "${text}")
endforeach()
lua_after(lprefix.h [[#define lprefix_h]] [[#include "lnolibc.h"]])
lua_before(lua.h [[#define lua_tonumber(L,i)]] [[#include "lsandbox.h"]])
lua_after(lstate.c [[g->ud = ud;]] [[luai_machine(L) = ud;]])

# 32-bit integers and floats. [NumbersHave32Bits]
lua_replace(luaconf.h "#define LUA_32BITS\t0" [[
#define LUA_32BITS 1
#define l_signalT int
#define lua_getlocaledecpoint() '.']])

# Numbers to and from text are ours. For hexadecimal floats, Lua falls back on code of its own.
# [WritesAndReadsNumbers]
lua_replace(luaconf.h [[snprintf(s,sz,f,i)]] [[luai_format(s,sz,f,i)]])
lua_replace(luaconf.h [[strtof((s), (p))]] [[luai_read_float((s), (p))]])
lua_replace(luaconf.h [[#define lua_strx2number(s,p)]] [[#define lua_unused_strx2number(s,p)]])
lua_replace(luaconf.h [[#define lua_number2strx(L,b,sz,f,n)]] [[#define lua_unused_number2strx(L,b,sz,f,n)]])
lua_replace(luaconf.h [[defined(LUA_USE_C89) || (defined(HUGE_VAL) && !defined(HUGE_VALF))]] 0)

# One rounding for a logarithm in any base, so that whole answers are exact. [GivesExactPowersAndLogarithms]
lua_replace_range(lmathlib.c [[lua_Number base = luaL_checknumber(L, 2);]] [[lua_pushnumber(L, res);]]
                  [[res = luai_logarithm_in(x, luaL_checknumber(L, 2)); }]])

# Strings compare by their bytes. [OrdersAndClassifiesBytesAsAscii]
lua_replace_range(lvm.c [[for (;;) {  /* for each segment */]] [[** Check whether integer 'i' is less than float]] [[
  int order = memcmp(l, r, ll < lr ? ll : lr);
  return order != 0 ? order : (ll > lr) - (ll < lr);
}
/*]])

# Bytecode is not verified, so it is neither read nor written. [RefusesBytecode]
lua_replace(ldo.c [[cl = luaU_undump(L, p->z, p->name);]] [[luaD_throw(L, LUA_ERRSYNTAX);]])
lua_replace(lapi.c [[luaU_dump(L, getproto(o), writer, data, strip)]] 1)

# What is left of the libraries. [HoldsExactlyTheSafeFunctions]
lua_replace(lauxlib.h [[FILE *f;]] [[void *f;]])
lua_replace_range(lauxlib.c [[LUALIB_API int luaL_fileresult]] [[** Userdata's metatable manipulation]] "/*")
lua_replace_range(lauxlib.c [[typedef struct LoadF {]] [[typedef struct LoadS {]] "")
lua_replace_range(lauxlib.c [[static void *l_alloc]] [[LUALIB_API void luaL_checkversion_]] "")

lua_replace_range(lbaselib.c [[static int luaB_print]] [[#define SPACECHARS]] "")
lua_replace_range(lbaselib.c [[static int pushmode]] [[static int luaB_type]] "")
lua_replace_range(lbaselib.c [[static int load_aux]] [[static int luaB_assert]] "")
lua_replace_range(lbaselib.c [[static int luaB_xpcall]] [[static int luaB_tostring]] "")
foreach(name IN ITEMS collectgarbage dofile load loadfile print warn xpcall)
  lua_replace(lbaselib.c "{\"${name}\", luaB_${name}}," "")
endforeach()
lua_replace(lbaselib.c [[{LUA_GNAME, NULL},]] "")
lua_replace(lbaselib.c [[{"_VERSION", NULL},]] "")
lua_replace_range(lbaselib.c [[/* set global _G */]] [[lua_setfield(L, -2, "_VERSION");]] "")
lua_replace(lbaselib.c [[lua_setfield(L, -2, "_VERSION");]] "")

lua_replace_range(lstrlib.c [[struct str_Writer {]] [[** METAMETHODS]] "/*")
lua_replace_range(lstrlib.c [[** PACK/UNPACK]] [[static const luaL_Reg strlib]] "*/")
foreach(name IN ITEMS dump pack packsize unpack)
  lua_replace(lstrlib.c "{\"${name}\", str_${name}}," "")
endforeach()

lua_replace_range(lmathlib.c [[** Pseudo-Random Number Generator]] [[** Deprecated functions]] "")
lua_replace(lmathlib.c [[{"random", NULL},]] "")
lua_replace(lmathlib.c [[{"randomseed", NULL},]] "")
lua_replace(lmathlib.c [[setrandfunc(L);]] "")

# Scripts cannot reach the metatable that all strings share. [LocksTheMetatableOfStrings]
lua_after(lstrlib.c [[luaL_setfuncs(L, stringmetamethods, 0);]] [[
  lua_pushliteral(L, "locked");
  lua_setfield(L, -2, "__metatable");]])
