# Hides addresses, the clock and the collector's timing from scripts.
# Tests are in tests/core/sandbox/repeatable_test.cpp.

# Strings hash, and sort picks its pivots, the same way in every run. [OrdersKeysAndTiesTheSameEverywhere]
lua_before(lstate.c [[#if !defined(luai_makeseed)]] [[#define luai_makeseed(L) 0x57533634u]])
lua_before(ltablib.c [[#if !defined(l_randomizePivot)]] [[#define l_randomizePivot() 0x9E3779B9u]])

# A serial number stands for an object's address. It is given on first use as a key or in text, since what
# else gets allocated differs between platforms. [OrdersKeysAndTiesTheSameEverywhere, WritesSerialsForAddresses]
lua_replace(lobject.h [[lu_byte nupvalues; GCObject *gclist]] [[lu_byte nupvalues; unsigned serial; GCObject *gclist]])
lua_after(lobject.h [[unsigned int alimit;]] [[unsigned serial;]])
foreach(type IN ITEMS Udata Udata0)
  set(header "typedef struct ${type} {\n  CommonHeader;\n  unsigned short nuvalue;")
  lua_after(lobject.h "${header}" [[unsigned serial;]])
endforeach()
lua_after(lstate.h [[l_uint32 nCcalls;]] [[unsigned serial;]])
lua_before(lfunc.c [[c->p = NULL;]] [[c->serial = 0;]])
lua_after(lfunc.c [[CClosure *c = gco2ccl(o);]] [[c->serial = 0;]])
lua_after(ltable.c [[t->metatable = NULL;]] [[t->serial = 0;]])
lua_after(lstring.c [[u->metatable = NULL;]] [[u->serial = 0;]])
lua_after(lstate.c [[L->errorJmp = NULL;]] [[L->serial = 0;]])

lua_before(ltable.h [[LUAI_FUNC Table *luaH_new (lua_State *L);]]
           [[LUAI_FUNC unsigned luaH_serial (lua_State *L, const TValue *o);]])
lua_after(ltable.c [[static const TValue absentkey = {ABSTKEYCONSTANT};]] [[
/* Without a state, only reads: an object that has no serial yet is not a key of any table. */
unsigned luaH_serial (lua_State *L, const TValue *o) {
  unsigned *serial;
  switch (ttypetag(o)) {
    case LUA_VTABLE: serial = &hvalue(o)->serial; break;
    case LUA_VLCL: serial = &clLvalue(o)->serial; break;
    case LUA_VCCL: serial = &clCvalue(o)->serial; break;
    case LUA_VUSERDATA: serial = &uvalue(o)->serial; break;
    case LUA_VTHREAD: serial = &thvalue(o)->serial; break;
    default: return 0;
  }
  if (*serial == 0 && L != NULL) *serial = ++luai_machine(L)->serials;
  return *serial;
}]])
lua_replace(ltable.c [[hashmod(t, point2uint(p))]] [[((void)(p), hashmod(t, luaH_serial(NULL, key)))]])
lua_before(ltable.c [[mp = mainpositionTV(t, key);]] [[if (!ttisstring(key)) luaH_serial(L, key);]])
lua_before(lapi.c [[LUA_API lua_State *lua_tothread]] [[
unsigned lua_serial (lua_State *L, int idx) { return luaH_serial(L, index2value(L, idx)); }]])
lua_replace(lauxlib.c [["%s: %p", kind, lua_topointer(L, idx)]] [["%s: %d", kind, (int)lua_serial(L, idx)]])
lua_replace_range(lstrlib.c [[const void *p = lua_topointer(L, arg);]] [[case 'q': {]] [[
          checkformat(L, form, L_FMTFLAGSC, 0);
          form[strlen(form) - 1] = 'u';
          nb = l_sprintf(buff, maxitem, form, lua_serial(L, arg));
          break;
        }]])
lua_replace_range(lobject.c [[case 'p': {]] [[case 'U': {]] "")

# A removed key keeps its node until a collection marks it dead, and putting it back would reuse that node.
# Marking it here gives the same table whether or not one ran. [TablesDoNotNoticeTheCollector]
lua_before(ltable.c "if (isabstkey(slot))\n    luaH_newkey" [[
  if (!isabstkey(slot) && isempty(slot) && iscollectable(key) && !ttisnil(value)) {
    setdeadkey(nodefromval(slot));
    slot = &absentkey;
  }]])

# Weak tables and finalisers show when the collector runs. [WeakModesAndFinalisersHaveNoEffect]
lua_replace(lgc.c [[gfasttm(g, h->metatable, TM_MODE)]] NULL)
lua_after(lgc.c [[void luaC_checkfinalizer (lua_State *L, GCObject *o, Table *mt) {]] [[return;]])

# Where a stack overflows must not depend on whether a collection has shrunk it. [StacksDoNotNoticeTheCollector]
lua_replace(lgc.c "else if (!g->gcemergency)\n    luaD_shrinkstack"
            "else if (!g->gcemergency && stacksize(th) <= LUAI_MAXSTACK)\n    luaD_shrinkstack")
lua_replace(lapi.c [[if (L->stack_last - L->top > n)]]
            [[if (L->stack_last - L->top > n && L->top - L->stack + EXTRA_STACK <= LUAI_MAXSTACK - n)]])

# Making a long string costs fuel, so it must not come from a cache that goes by address and that collections
# empty. [PushingALongStringAlwaysCostsTheSame]
lua_after(lstring.c [[/* normal route */]]
          [[if (strlen(str) > LUAI_MAXSHORTLEN) return luaS_newlstr(L, str, strlen(str));]])
