# Limits on memory, strings and stacks, and how reaching one leaves Lua.
# Tests are in tests/core/sandbox/limits_test.cpp.

# Running out of memory is a stop, which pcall cannot catch. [PcallCannotCatchTheMemoryLimit]
lua_replace(lmem.h [[luaD_throw(L, LUA_ERRMEM)]] [[luai_stop_for_memory(L)]])
lua_replace_range(lapi.c [[TValue *errobj;]] [[luaG_errormsg(L);]] "")

# The allocator refuses only past the headroom, and what a full collection then leaves must be within the
# limit itself. So data that sits just under it cannot cause one collection after another. lua_checkstack
# would turn a second refusal into an ordinary error.
# [DataJustUnderTheLimitLeavesRoomForGarbage, DataJustOverTheLimitStopsAtTheNextCollection]
lua_replace(lmem.c [[return (*g->frealloc)(g->ud, block, osize, nsize);  /* try again */]] [[
    luai_check_memory(L);
    block = (*g->frealloc)(g->ud, block, osize, nsize);
    if (block == NULL) luaM_error(L);
    return block;]])

# Garbage may double a small state, but not a large one. Otherwise survivors end up all over the block, and
# leave no room for a large table. [GarbageLeavesRoomForALargeTable]
lua_before(lgc.c [[debt = gettotalbytes(g) - threshold;]]
           [[threshold = luai_next_collection(g->mainthread, cast_int(g->GCestimate));]])

# A buffer's box calls the allocator directly, so it fails where a collection would have made room. A plain
# userdata does not, and needs no finaliser. [BuildsStringsWhenMemoryIsFullOfGarbage]
lua_replace_range(lauxlib.c [[typedef struct UBox {]] [[#define buffonstack(B)]] "")
lua_replace_range(lauxlib.c [[/* create larger buffer */]] [[B->b = newbuff;]] [[
    const size_t most = luai_longest_string + LUAL_BUFFERSIZE;  /* 'format' reserves more than it writes */
    if (B->n + sz > most) luai_stop_for_string(L);
    if (newsize > most) newsize = most;
    newbuff = (char *)lua_newuserdatauv(L, newsize, 0);
    memcpy(newbuff, B->b, B->n);
    lua_replace(L, boxidx - 1);]])
lua_replace_range(lauxlib.c "if (buffonstack(B))\n" [[lua_remove(L, -2);  /* remove box]] "")
lua_replace(luaconf.h [[((int)(16 * sizeof(void*) * sizeof(lua_Number)))]] 256)

# One string holds 16 KB at most. [StopsAtAStringOverTheLimit]
lua_after(lstring.c [[TString *luaS_createlngstrobj (lua_State *L, size_t l) {]]
          [[if (l > luai_longest_string) luai_stop_for_string(L);]])
lua_replace(lstrlib.c [[return luaL_error(L, "resulting string too large");]] [[luai_stop_for_string(L);]])

# Two instructions allocate without having saved their place. [NamesTheLineThatRanOutOfMemory]
lua_after(lvm.c [[vmcase(OP_NEWTABLE) {]] [[savepc(L);]])
lua_after(lvm.c [[vmcase(OP_SETLIST) {]] [[savepc(L);]])

# A stop names the running coroutine's line, even if the work was on another thread's stack, or the line
# being compiled. [NamesTheRunningThreadsLine, NamesTheLineBeingCompiled]
lua_after(ldo.c [[luai_userstateresume(L, nargs);]] [[
  lua_State *outer = luai_machine(L)->resumed;
  luai_machine(L)->resumed = L;]])
lua_after(ldo.c [[status = precover(L, status);]] [[luai_machine(L)->resumed = outer;]])
lua_before(lparser.c [[mainfunc(&lexstate, &funcstate);]] [[luai_machine(L)->parsed_line = &lexstate.linenumber;]])
lua_before(ldo.c [[luaZ_freebuffer(L, &p.buff);]] [[luai_machine(L)->parsed_line = NULL;]])

# An error that nothing catches is a stop too, before any __close runs. [AnUnprotectedErrorStopsTheMachine]
lua_replace_range(ldo.c [[else {  /* thread has no error handler */]] [[int luaD_rawrunprotected]]
                  "luai_stop_for_error(L);\n}")

# The C stack stays under 64 KB, and Lua's own overflows before memory runs out, at the same depth on every
# platform. [RecursionEndsInAnErrorAtAFixedDepth, RecursionThroughCFitsASmallStack]
lua_replace(luaconf.h "LUAI_MAXSTACK\t\t1000000" [[LUAI_MAXSTACK 4000
#define LUAI_MAXCCALLS 40]])
lua_replace(lstrlib.c "#define MAXCCALLS\t200" [[#define MAXCCALLS 32]])

# Overflows say what to do. lua_resume can step over the exact count that Lua looks for.
# [OverflowsSayWhatToDo]
set(too_deep "\"stack overflow: pcall, task.spawn, metamethods or callbacks nest too deeply; use a loop\"")
lua_replace(lstate.c [[getCcalls(L) == LUAI_MAXCCALLS]] [[getCcalls(L) == LUAI_MAXCCALLS || L->errfunc == 0]])
lua_replace(lstate.c [["C stack overflow");]] "${too_deep});")
lua_replace(ldo.c [["C stack overflow", nargs]] "${too_deep}, nargs")
lua_replace(ldo.c [[luaG_runerror(L, "stack overflow");]]
            [[luaG_runerror(L, "stack overflow: calls nest too deeply; check that the recursion ends");]])
lua_replace(ldo.c [["attempt to yield across a C-call boundary"]]
            [["cannot wait inside sort, gsub or __tostring; wait before or after the call"]])

# The parser's overflow names its file and line. [NamesTheLineThatNestsTooDeeply]
lua_replace(lparser.c [[luaE_incCstack(ls->L)]] [[\
  (++ls->L->nCcalls, getCcalls(ls->L) < LUAI_MAXCCALLS ? (void)0 : \
   luaX_syntaxerror(ls, "nested too deeply; move inner parts to local variables or functions"))]])

# Messages hold a whole path. [KeepsALongPathWhole]
lua_replace(luaconf.h "#define LUA_IDSIZE\t60" [[#define LUA_IDSIZE 128]])
