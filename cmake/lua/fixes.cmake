# Bugs of Lua 5.4.4 that a script can reach. Each names its test in tests/core/sandbox/fixes_test.cpp.

# CVE-2022-28805: a constant _ENV is indexed as if it were in a register. [IndexesAConstantEnvironment]
lua_before(lparser.c [[codestring(&key, varname);]] [[if (var->k == VCONST) luaK_exp2anyreg(fs, var);]])

# CVE-2022-33099: each error raised while handling an error leaves a spare string on a stack that has only
# five spare slots. The other half of that bug needs a string of 2 GB. [LeavesOnlyTheMessageOnTheStack]
lua_replace(ldebug.c [[luaG_addinfo(L, msg, ci_func(ci)->p->source, getcurrentline(ci));]] [[{
    StkId bare = L->top - 1;
    luaG_addinfo(L, msg, ci_func(ci)->p->source, getcurrentline(ci));
    setobjs2s(L, bare, bare + 1);
    L->top = bare + 1;
  }]])

# After "pattern too complex", a gmatch iterator has no depth limit. [KeepsTheDepthLimitOfAFailedIterator]
lua_replace(lstrlib.c [[lua_assert(ms->matchdepth == MAXCCALLS);]] [[ms->matchdepth = MAXCCALLS;]])

# Naming the culprit in t.a.a.a... recurses once a link, only to learn whether the table is _ENV.
# [NamesTheEndOfALongChainOfFields]
lua_replace(ldebug.c [[getobjname(p, pc, t, &name);]] [[
  if ((name = luaF_getlocalname(p, t + 1, pc)) == NULL) {
    int load = findsetreg(p, pc, t);
    if (load != -1 && GET_OPCODE(p->code[load]) == OP_GETUPVAL)
      name = upvalname(p, GETARG_B(p->code[load]));
  }]])

# With no room for another constant, the 1 of 1 | (2 or 3) is loaded where the jump skips it.
# [CombinesBitsAfterManyConstants]
lua_replace(lcode.c [[e1->k == VKINT && luaK_exp2RK(fs, e1)]] [[e1->k == VKINT && luaK_exp2K(fs, e1)]])

# In upvalue[1 < 2], the table is loaded between the comparison and its result. [IndexesAnUpvalueByAComparison]
lua_after(lcode.c [[void luaK_exp2val (FuncState *fs, expdesc *e) {]]
          [[if (e->k == VJMP) luaK_exp2anyreg(fs, e);]])

# A break closes only what lies above the loop's own variables, so a generic for skips its __close.
# [ClosesALoopThatBreaks]
lua_before(lparser.c [[if (!hasclose && bl->previous && bl->upval)]]
           [[if (hasclose) SETARG_A(fs->f->code[fs->pc - 1], stklevel);]])

# % and // raise errors without having saved their place. [ReportsTheLineOfADivisionByZero]
foreach(operation IN ITEMS MOD MODK IDIV IDIVK)
  lua_after(lvm.c "vmcase(OP_${operation}) {" [[savestate(L, ci);]])
endforeach()

# lua_settop keeps a pointer across a __close that can move the stack. [PopsASlotWhoseCloseGrowsTheStack]
lua_replace(lapi.c [[luaF_close(L, newtop, CLOSEKTOP, 0);]] [[
    ptrdiff_t offset = savestack(L, newtop);
    luaF_close(L, newtop, CLOSEKTOP, 0);
    newtop = restorestack(L, offset);]])

# "error in error handling" is allocated where nothing can catch a failure. The text that Lua makes in advance
# for memory errors is free to take, since those stop the machine. [SurvivesAnOverflowWhileClosingAfterOne]
lua_replace(lstring.h [["not enough memory"]] [["stack overflow while handling an error"]])
lua_replace(ldo.c [[luaS_newliteral(L, "error in error handling")]] [[G(L)->memerrmsg]])
