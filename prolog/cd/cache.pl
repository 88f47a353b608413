:- module(lemmata_cache,
          [ set_axioms/1,               % +Axioms
            current_axioms/1,           % -Axioms
            with_axioms/2,              % +Axioms, :Goal
            disposable_table/0,
            lemma/2,                    % ?Number, ?Formula
            step/3,                     % ?Number, ?Major, ?Minor
            lemma_note/2,               % ?Number, ?Note
            note_lemma/2,               % +Number, +Note
            axiom_count/1,              % -Count
            lemma_count/1,              % -Count
            add_lemma/4,                % +Major, +Minor, +Formula, -Number
            add_dterm/2,                % +DTerm, -Number
            dterm_mgt/2,                % +DTerm, -Formula
            lemmas_dag/2,               % +Numbers, -Dag
            subproofs/2,                % +Number, -Numbers
            cached/4,                   % ?Level, ?Formula, ?Number, ?Weight
            cache_lemma/4,              % +Level, +Formula, +Number, +Weight
            cache_indexed/3,            % +Level, +Formula, +Number
            uncache_lemma/1,            % +Number
            top_level/1,                % -Level
            set_top_level/1,            % +Level
            partners/1,                 % -Numbers
            set_partners/1,             % +Numbers
            tier/3,                     % ?Tier, ?Formula, ?Number
            set_ranking/1,              % +Numbers
            cache_bytes/1               % -Bytes
          ]).
:- use_module(library(apply), [foldl/4, maplist/2]).
:- use_module(library(lists), [append/3]).
:- autoload(library(error), [must_be/2]).
:- use_module(dterm, [reachable_dag/4]).
:- use_module(formula, [detach/3, must_be_formula/1]).
:- use_module(index).
:- set_prolog_flag(optimise, true).

/** <module> The lemma table and the cache

The table numbers the axioms from 1, and then each lemma with the two numbers that it was
detached from. A number is a D-term, so proofs are DAGs from the start. The table only grows.

The cache is the part of the table that enumeration draws on: the lemmas of each level up to
the top level. Outside a search it holds the axioms, at level 0.

Each thread and each engine has its own table.
*/

:- meta_predicate with_axioms(+, 0).

%!  lemma(?Number, ?Formula) is nondet.
%!  cached(?Level, ?Formula, ?Number, ?Weight) is nondet.
%!  tier(?Tier, ?Formula, ?Number) is nondet.
%
%   These unify without the occurs check.
:- thread_local
    lemma/2,
    step/3,                             % Number, Major, Minor
    lemma_note/2,
    known_subproofs/2,                  % Number, Numbers
    cached/4,
    tier/3.

%!  set_axioms(+Axioms) is det.
%
%   Empties the table and the cache, then enters Axioms. Each has its own variables, even where
%   the list shares them.
set_axioms(Axioms) :-
    must_be(list, Axioms),
    maplist(must_be_formula, Axioms),
    retractall(lemma(_, _)),
    retractall(step(_, _, _)),
    retractall(lemma_note(_, _)),
    retractall(known_subproofs(_, _)),
    retractall(cached(_, _, _, _)),
    retractall(tier(_, _, _)),
    index_clear,
    foldl(add_axiom, Axioms, 0, Count),
    index_commit,
    nb_setval(lemmata_axioms, Count),
    nb_setval(lemmata_lemmas, Count),
    nb_setval(lemmata_bytes, 0),
    findall(Number, between(1, Count, Number), Numbers),
    set_partners(Numbers),
    set_ranking(Numbers),
    set_top_level(0).

add_axiom(Axiom, Last, Number) :-
    Number is Last + 1,
    assertz(lemma(Number, Axiom)),
    assertz(known_subproofs(Number, [Number])),
    assertz(cached(0, Axiom, Number, 0)),
    index_add(Axiom, Number).

%!  current_axioms(-Axioms) is det.
current_axioms(Axioms) :-
    findall(Axiom,
            ( nb_current(lemmata_axioms, Count),
              between(1, Count, Number),
              lemma(Number, Axiom)
            ),
            Axioms).

%!  with_axioms(+Axioms, :Goal) is semidet.
%
%   Runs Goal once on a fresh table, then frees it and puts the former axioms back. That takes
%   a while, so it is left out after disposable_table/0.
with_axioms(Axioms, Goal) :-
    nb_current(lemmata_disposable, true),
    !,
    set_axioms(Axioms),
    once(Goal).
with_axioms(Axioms, Goal) :-
    current_axioms(Former),
    call_cleanup(( set_axioms(Axioms),
                   once(Goal)
                 ),
                 set_axioms(Former)).

%!  disposable_table is det.
%
%   Says that this thread has one job, and that its table goes when it ends.
disposable_table :-
    nb_setval(lemmata_disposable, true).

%!  note_lemma(+Number, +Note) is det.
%
%   Keeps something worked out about a lemma, for lemma_note/2.
note_lemma(Number, Note) :-
    assertz(lemma_note(Number, Note)).

%!  axiom_count(-Count) is det.
%!  lemma_count(-Count) is det.
%
%   The highest number of an axiom, and in the table.
axiom_count(Count) :-
    nb_getval(lemmata_axioms, Count).

lemma_count(Count) :-
    nb_getval(lemmata_lemmas, Count).

%!  add_lemma(+Major, +Minor, +Formula, -Number) is det.
%
%   Enters a lemma in the table, but not in the cache. A budget may run out between any two goals:
%   in this order that leaves at worst a number with no step, and never one used twice.
add_lemma(Major, Minor, Formula, Number) :-
    nb_getval(lemmata_lemmas, Last),
    Number is Last + 1,
    nb_setval(lemmata_lemmas, Number),
    assertz(lemma(Number, Formula)),
    assertz(step(Number, Major, Minor)).

%!  add_dterm(+DTerm, -Number) is semidet.
%
%   Enters the steps of a small D-term over lemma numbers. Their formulas are not stored.
add_dterm(d(Major0, Minor0), Number) :-
    !,
    add_dterm(Major0, Major),
    add_dterm(Minor0, Minor),
    add_lemma(Major, Minor, unstored, Number).
add_dterm(Number, Number).

%!  dterm_mgt(+DTerm, -Formula) is semidet.
%
%   The most general theorem of a small D-term over lemma numbers.
dterm_mgt(d(Major, Minor), Formula) :-
    !,
    dterm_mgt(Major, MajorFormula),
    dterm_mgt(Minor, MinorFormula),
    detach(MajorFormula, MinorFormula, Formula).
dterm_mgt(Number, Formula) :-
    lemma(Number, Formula).

%!  lemmas_dag(+Numbers, -Dag) is det.
%
%   Dag proves the lemmas Numbers from the axioms.
lemmas_dag(Numbers, Dag) :-
    axiom_count(Count),
    reachable_dag(step, Count, Numbers, Dag).

%!  subproofs(+Number, -Numbers) is det.
%
%   The ordered set of the lemmas in the proof of Number, itself included.
subproofs(Number, Numbers) :-
    (   known_subproofs(Number, Known)
    ->  Numbers = Known
    ;   step(Number, Major, Minor)
    ->  subproofs(Major, Left),
        subproofs(Minor, Right),
        append(Left, [Number|Right], All),
        sort(All, Numbers),
        assertz(known_subproofs(Number, Numbers)),
        length(Numbers, Length),
        count_bytes(200 + 32 * Length)
    ).

%!  cache_lemma(+Level, +Formula, +Number, +Weight) is det.
cache_lemma(Level, Formula, Number, Weight) :-
    assertz(cached(Level, Formula, Number, Weight)),
    index_add(Formula, Number).

%!  cache_indexed(+Level, +Formula, +Number) is det.
%
%   As cache_lemma/4, for a formula that the index already has.
cache_indexed(Level, Formula, Number) :-
    assertz(cached(Level, Formula, Number, 0)).

%!  uncache_lemma(+Number) is det.
%
%   The lemma stays in the table and the index, so it is not derived again.
uncache_lemma(Number) :-
    retractall(cached(_, _, Number, _)).

%!  top_level(-Level) is det.
%!  set_top_level(+Level) is det.
%
%   Levels up to this one are solved from the cache.
top_level(Level) :-
    (   nb_current(lemmata_top, Top)
    ->  Level = Top
    ;   Level = 0
    ).

set_top_level(Level) :-
    nb_setval(lemmata_top, Level).

%!  partners(-Numbers) is det.
%!  set_partners(+Numbers) is det.
%
%   The lemmas that a PSP level joins with any term, beside that term's own subproofs.
partners(Numbers) :-
    nb_getval(lemmata_partners, Numbers).

set_partners(Numbers) :-
    nb_setval(lemmata_partners, Numbers).

%!  set_ranking(+Numbers) is det.
%
%   Deals Numbers, best first, into tiers: 4 lemmas in tier 1, and twice as many in each next.
set_ranking(Numbers) :-
    retractall(tier(_, _, _)),
    foldl(add_to_tier, Numbers, 4, _).

add_to_tier(Number, Rank, Next) :-
    Tier is msb(Rank) - 1,
    once(lemma(Number, Formula)),
    assertz(tier(Tier, Formula, Number)),
    Next is Rank + 1.

count_bytes(Expression) :-
    nb_getval(lemmata_bytes, Bytes0),
    Bytes is Bytes0 + Expression,
    nb_setval(lemmata_bytes, Bytes).

%!  cache_bytes(-Bytes) is det.
%
%   An estimate of the memory held, from counts alone, so that a run repeats exactly.
cache_bytes(Bytes) :-
    nb_getval(lemmata_bytes, Subproofs),
    lemma_count(Lemmas),
    index_nodes(Nodes),
    Bytes is Subproofs + 1500 * Lemmas + 200 * Nodes.
