# Charges fuel: one for an instruction, and the like for work that no instruction count sees. One unit is about
# 50 instructions of the slowest CPU. No charge may depend on the collector, on an address or on sizeof.
# Tests are in tests/core/sandbox/metering_test.cpp.

set(integer_text 20)
set(float_text 60)
set(numeral 25)
set(error 20)

# Instructions. [ChargesOneForEachInstruction]
lua_before(lvm.c [[ startfunc:]] [[
  LuaMachine *const machine = luai_machine(L);
  if (0) { outoffuel: savepc(L); luai_stop_for_work(L); }]])
lua_replace(lvm.c [[  i = *(pc++); \]] [[  i = *(pc++); \
  if (l_unlikely(--machine->fuel < 0)) goto outoffuel; \]])

# Every other charge is a row of [ChargesForHiddenWork].

# Floats. Squaring is one multiplication.
lua_replace(llimits.h [[l_mathop(pow)(a,b))]] [[(luai_owe(L, 70), l_mathop(pow)(a,b)))]])
lua_replace(llimits.h [[(m) = l_mathop(fmod)(a,b);]] [[luai_owe(L, 8); (m) = l_mathop(fmod)(a,b);]])
function(lua_price_maths price)
  foreach(name IN LISTS ARGN)
    lua_after(lmathlib.c "static int math_${name} (lua_State *L) {" "luai_charge(L, ${price});")
  endforeach()
endfunction()
lua_price_maths(8 fmod sqrt)
lua_price_maths(20 sin cos)
lua_price_maths(35 exp log)
lua_price_maths(45 tan atan)
lua_price_maths(70 asin acos)

# Numbers to text.
set(number_text "luai_charge(L, ttisinteger(obj) ? ${integer_text} : ${float_text});")
lua_after(lobject.c [[void luaO_tostring (lua_State *L, TValue *obj) {]] "${number_text}")
lua_after(lobject.c [[static void addnum2buff (BuffFS *buff, TValue *num) {]]
          "{ lua_State *L = buff->L; TValue *obj = num; ${number_text} }")
lua_before(lstrlib.c [[lua_assert(nb < maxitem);]]
           "luai_charge(L, (strchr(\"aAeEfgG\", strfrmt[-1]) ? ${float_text} : ${integer_text}) + nb / 4);")
lua_before(lstrlib.c [[luaL_argcheck(L, l == strlen(s), arg, "string contains zeros");]] [[luai_charge(L, l / 32);]])
lua_before(lstrlib.c [[addquoted(b, s, len);]] [[luai_charge(L, len);]])

# Text to numbers, wherever a string is taken for one.
lua_before(lvm.h [[/* convert an object to a float (including string coercion) */]]
           "#define chargenumeral(L,o) \\
  (l_unlikely(ttisstring(o)) ? luai_charge(L, ${numeral} + vslen(o) / 8) : (void)0)")
lua_before(lapi.c [[return tonumber(o, &n);]] [[chargenumeral(L, o);]])
lua_before(lapi.c [[int isnum = tonumber(o, &n);]] [[chargenumeral(L, o);]])
lua_before(lapi.c [[int isnum = tointeger(o, &res);]] [[chargenumeral(L, o);]])
lua_before(lapi.c [[size_t sz = luaO_str2num(s, s2v(L->top));]] "luai_charge(L, ${numeral} + strlen(s) / 8);")
lua_before(lbaselib.c [[if (b_str2int(s, (int)base, &n) == s + l) {]] "luai_charge(L, ${numeral} + l / 8);")
lua_after(lvm.c [[TValue *pstep = s2v(ra + 2);]]
          [[chargenumeral(L, pinit); chargenumeral(L, plimit); chargenumeral(L, pstep);]])

# Making and comparing long strings. A lookup compares keys too, but which ones depends on the collector.
lua_before(lstring.c [[TString *ts = createstrobj(L, l, LUA_VLNGSTR, G(L)->seed);]] [[luai_charge(L, l / 32);]])
lua_before(lauxlib.c [[newbuff = (char *)lua_newuserdatauv(L, newsize, 0);]] [[luai_charge(L, newsize / 32);]])
lua_replace(lstrlib.c "if (n <= 0)\n    lua_pushliteral" "if (n <= 0 || l + lsep == 0)\n    lua_pushliteral")
lua_before(lvm.h [[#define luaV_rawequalobj(t1,t2)]] [[
#define comparisonwork(a,b) cast_int((vslen(a) < vslen(b) ? vslen(a) : vslen(b)) / 32)
#define oweequality(L,a,b) \
  (l_unlikely(ttislngstring(a)) && ttislngstring(b) ? luai_owe(L, comparisonwork(a, b)) : (void)0)]])
foreach(order IN ITEMS "<" "<=")
  lua_replace(lvm.c "return l_strcmp(tsvalue(l), tsvalue(r)) ${order} 0;"
              "return luai_charge(L, comparisonwork(l, r)), l_strcmp(tsvalue(l), tsvalue(r)) ${order} 0;")
endforeach()
lua_replace(lvm.c [[case LUA_VLNGSTR: return luaS_eqlngstr]]
            [[case LUA_VLNGSTR: if (L != NULL) oweequality(L, t1, t2); return luaS_eqlngstr]])
lua_before(lvm.c [[int cond = luaV_rawequalobj(s2v(ra), rb);]] [[oweequality(L, rb, s2v(ra));]])
lua_before(lapi.c [[return (isvalid(L, o1) && isvalid(L, o2)) ?]] [[oweequality(L, o1, o2);]])

# Patterns. A [set] is read through for each byte that it is tried on.
lua_before(lstrlib.c [[if (p != ms->p_end) {  /* end of pattern? */]] [[luai_charge(ms->L, 1);]])
lua_before(lstrlib.c "if (s >= ms->src_end)\n" [[luai_charge(ms->L, 1 + (ep - p) / 8);]])
lua_before(lstrlib.c [[previous = (s == ms->src_init)]] [[luai_charge(ms->L, (ep - p) / 4);]])
lua_after(lstrlib.c [[while (++s < ms->src_end) {]] [[luai_charge(ms->L, 1);]])
lua_before(lstrlib.c [[if ((size_t)(ms->src_end-s) >= len &&]]
           [[if (len <= luai_longest_string) luai_charge(ms->L, len / 32);]])
lua_after(lstrlib.c [[p++;  /* skip ESC */]] [[luai_charge(L, 1);]])
lua_replace(lstrlib.c [[*lmemfind (const char *s1,]] [[*lmemfind (lua_State *L, const char *s1,]])
lua_replace(lstrlib.c [[lmemfind(s + init,]] [[lmemfind(L, s + init,]])
lua_after(lstrlib.c [[init++;   /* 1st char is already checked */]] [[luai_charge(L, 1 + (init - s1 + l2) / 32);]])
lua_before(lstrlib.c [[return NULL;  /* not found */]] [[luai_charge(L, l1 / 32);]])
lua_before(lstrlib.c [[/* explicit request or no special characters? */]] [[luai_charge(L, lp / 32);]])

# The table library's loops, whatever range or __len they are given.
lua_after(lapi.c [[LUA_API int lua_geti (lua_State *L, int idx, lua_Integer n) {]] [[luai_charge(L, 1);]])
lua_after(lapi.c [[LUA_API void lua_seti (lua_State *L, int idx, lua_Integer n) {]] [[luai_charge(L, 1);]])

# Chains of __index, __newindex and __call.
lua_before(lvm.c [[t = tm;  /* else try to access 'tm[key]' */]] [[luai_charge(L, 1);]])
lua_before(lvm.c [[t = tm;  /* else repeat assignment over 'tm' */]] [[luai_charge(L, 1);]])
lua_after(ldo.c [[StkId luaD_tryfuncTM (lua_State *L, StkId func) {]]
          [[luai_charge(L, 1 + cast_int(L->top - func - 1) / 4);]])

# Long lists of values, and of captured variables.
lua_after(ltm.c [[wanted = nextra;  /* get all extra arguments available */]] [[luai_charge(L, nextra / 4);]])
lua_after(ldo.c [[/* generic case */]] [[if (l_unlikely(nres >= 4)) luai_owe(L, nres / 4);]])
lua_after(lstrlib.c [[luaL_checkstack(L, n, "string slice too long");]] [[luai_charge(L, n / 4);]])
lua_after(lfunc.c [[UpVal **pp = &L->openupval;]] [[unsigned links = 0;]])
lua_before(lfunc.c [[pp = &p->u.open.next;]] [[if (++links % 8 == 0) luai_owe(L, 1);]])

# Rebuilding a table, and stepping over its empty slots. Putting keys back can meet long chains, so each one
# checks what is owed.
lua_after(ltable.c [[unsigned int oldasize = setlimittosize(t);]]
          [[luai_charge(L, nhsize + (newasize > oldasize ? newasize : oldasize) / 8);]])
lua_before(ltable.c [[luaH_set(L, t, &k, gval(old));]] [[luai_charge(L, 0);]])
lua_after(ltable.c [[for (; i < asize; i++) {  /* try first array part */]] [[if (i % 8 == 7) luai_charge(L, 1);]])
lua_after(ltable.c [[cast_int(i) < sizenode(t); i++) {  /* hash part */]] [[if (i % 8 == 7) luai_charge(L, 1);]])

# Chains of colliding numbers. Lookups take no state, so macros pass them the caller's. A removed string or
# object is found until a collection marks it dead, so chains are free for those keys.
lua_replace(ltable.h [[*luaH_getint (Table *t,]] [[*luaH_getint (lua_State *L, Table *t,]])
lua_replace(ltable.h [[*luaH_get (Table *t,]] [[*luaH_get (lua_State *L, Table *t,]])
lua_replace(ltable.h [[luaH_getn (Table *t);]] [[luaH_getn (lua_State *L, Table *t);
#define luaH_getint(t,key) luaH_getint(L,t,key)
#define luaH_get(t,key) luaH_get(L,t,key)
#define luaH_getn(t) luaH_getn(L,t)]])
lua_replace(ltable.c [[*luaH_getint (Table *t, lua_Integer key) {]]
            [[*(luaH_getint) (lua_State *L, Table *t, lua_Integer key) { unsigned links = 0;]])
lua_replace(ltable.c [[*luaH_get (Table *t,]] [[*(luaH_get) (lua_State *L, Table *t,]])
lua_replace(ltable.c [[luaH_getn (Table *t)]] [[(luaH_getn) (lua_State *L, Table *t)]])
lua_replace(ltable.c [[hash_search (Table *t,]] [[hash_search (lua_State *L, Table *t,]])
lua_replace(ltable.c [[hash_search(t, limit)]] [[hash_search(L, t, limit)]])
lua_replace(ltable.c [[*getgeneric (Table *t, const TValue *key, int deadok) {]]
            [[*getgeneric (lua_State *L, Table *t, const TValue *key, int deadok) { unsigned links = 0;]])
lua_replace(ltable.c [[getgeneric(t, key, 1)]] [[getgeneric(L, t, key, 1)]])
lua_replace(ltable.c [[getgeneric(t, key, 0)]] [[getgeneric(L, t, key, 0)]])
lua_replace(ltable.c [[getgeneric(t, &ko, 0)]] [[getgeneric(NULL, t, &ko, 0)]])
lua_before(ltable.c [[if (equalkey(key, n, deadok))]] [[if (++links % 8 == 0 && !iscollectable(key)) luai_owe(L, 1);]])
lua_after(ltable.c [[if (nx == 0) break;]] [[if (++links % 8 == 0) luai_owe(L, 1);]])
lua_before(ltable.c [[i = j;  /* 'i' is a present index */]] [[luai_owe(L, 1);]])

# An error unwinds the stack, and naming its culprit reads the function up to it.
lua_after(ldebug.c [[l_noret luaG_errormsg (lua_State *L) {]]
          "luai_charge(L, ${error} + cast_int(L->ci->func - L->stack) / 16);")
lua_before(ldebug.c [[kind = getupvalname(ci, o, &name);]] [[luai_owe(L, currentpc(ci) / 4);]])
lua_before(ldebug.c [[TMS tm = (TMS)0;]] [[luai_owe(L, pc / 4);]])
