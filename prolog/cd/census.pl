:- module(lemmata_census,
          [ census/3,                   % +Known, ?Size, -Numbers
            smallest_proof/3            % +Goal, +Most, -Dag
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, maplist/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module(cache).
:- use_module(enumerate).
:- use_module(index).
:- set_prolog_flag(optimise, true).

/** <module> Every theorem, by the tree size of its smallest proof

A theorem is new at a size if no theorem of a smaller size subsumes it, and none of that size does so
strictly. Only new theorems need be premises, as a more general premise gives a more general conclusion.
Both predicates start from the table that set_axioms/1 leaves.
*/

%!  census(+Known, ?Size, -Numbers) is nondet.
%
%   Numbers are the lemmas that are new at Size, for 0, 1, 2, ... until no larger size can have any.
%   Known has the steps of the first sizes from 1, as an earlier census numbered them.
census(_, 0, Numbers) :-
    current_axioms(Axioms),
    findall(Number,
            ( nth1(Number, Axioms, Axiom),
              \+ ( nth1(Other, Axioms, Rival),
                   subsumes_term(Rival, Axiom),
                   ( Other < Number ; \+ subsumes_term(Axiom, Rival) )
                 )
            ),
            Numbers).
census(Known, Size, Numbers) :-
    sizes(Known, 1, 0, Size, Numbers).

sizes(Known, Next, Filled0, Size, Numbers) :-
    Next =< 2 * Filled0 + 1,
    (   Known = [Steps|Later]
    ->  maplist(replayed(Next), Steps, Own),
        index_commit
    ;   Later = [],
        new_theorems(Next, Own)
    ),
    set_top_level(Next),
    (   Size = Next,
        Numbers = Own
    ;   (   Own == []
        ->  Filled = Filled0
        ;   Filled = Next
        ),
        Further is Next + 1,
        sizes(Later, Further, Filled, Size, Numbers)
    ).

replayed(Size, Step, Number) :-
    (   dterm_mgt(Step, Formula)
    ->  Step = d(Major, Minor),
        add_lemma(Major, Minor, Formula, Number),
        cache_lemma(Size, Formula, Number, 0)
    ;   lemma_count(Last),
        Bad is Last + 1,
        throw(error(bad_proof(step(Bad)), _))
    ).

%   The index compiles again after any insertion, so all candidates go in at once, with numbers below 0,
%   and are then tested against each other. Those that fall do no harm there.
new_theorems(Size, Numbers) :-
    setup_call_cleanup(trie_new(Seen),
                       findall(Formula-Step,
                               ( enum_dterm_mgt_pairs(size(Size), Step, Formula),
                                 \+ subsumed(Formula),
                                 trie_insert(Seen, Formula)
                               ),
                               Candidates),
                       trie_destroy(Seen)),
    foldl(enter, Candidates, Entered, -1, _),
    exclude(falls, Entered, Kept),
    maplist(keep(Size), Kept, Numbers).

enter(Formula-Step, candidate(Mark, Formula, Step), Mark, Next) :-
    index_insert(Formula, Mark),
    Next is Mark - 1.

falls(candidate(Mark, Formula, _)) :-
    subsumed_by_other(Formula, Mark).

keep(Size, candidate(_, Formula, d(Major, Minor)), Number) :-
    add_lemma(Major, Minor, Formula, Number),
    cache_indexed(Size, Formula, Number).

%!  smallest_proof(+Goal, +Most, -Dag) is semidet.
%
%   Dag proves Goal with the least tree size that any proof has. Fails if that is above Most.
%
%   The census goes on while it is cheap. Larger sizes are searched from the goal.
smallest_proof(Goal, Most, Dag) :-
    once(( census([], Size, Numbers),
           (   proved(Size, Goal, DTerm)
           ;   Size >= Most
           ;   length(Numbers, Count),
               Count > 100 * 2 ** min(Most - Size, 9)
           )
         ; Size = Most
         )),
    (   nonvar(DTerm)
    ->  true
    ;   First is Size + 1,
        between(First, Most, Larger),
        proved(Larger, Goal, DTerm)
    ->  true
    ),
    add_dterm(DTerm, Root),
    lemmas_dag([Root], Dag).

proved(Size, Goal, DTerm) :-
    copy_term(Goal, Instance),
    enum_dterm_mgt_pairs(size(Size), DTerm, Instance).
