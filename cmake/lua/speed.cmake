# Changes no result.

# Reading a field is the commonest thing that a script does, so the interpreter has the lookup inline.
lua_after(lvm.c [[#include "lvm.h"]] [[
static inline const TValue *getfield (Table *t, TString *key) {
  for (Node *n = gnode(t, lmod(key->hash, sizenode(t))); ; n += gnext(n)) {
    if (keyisshrstr(n) && keystrval(n) == key) return gval(n);
    if (gnext(n) == 0) return luaH_getshortstr(t, key);  /* only it knows the value for an absent key */
  }
}
#define luaH_getshortstr getfield]])
