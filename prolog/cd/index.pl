:- module(lemmata_index,
          [ index_clear/0,
            index_add/2,                % +Formula, +Number
            index_insert/2,             % +Formula, +Number
            index_commit/0,
            index_nodes/1,              % -Nodes
            subsumed/1,                 % +Formula
            subsumed_by_other/2,        % +Formula, +Number
            has_known_part/1,           % +Formula
            subsuming_lemma/2,          % +Formula, -Number
            subsuming_lemmas/2          % +Formula, -Numbers
          ]).
:- set_prolog_flag(optimise, true).

/** <module> The index of lemmas

A discrimination tree of formulas, one for each thread. It is a trie that SWI-Prolog compiles
to virtual machine code, where unifying with a ground copy of a formula is matching.

Invariants:
  - Any insertion makes the whole trie compile again, so new formulas wait in recent/2 until
    index_commit/0. Only subsumed/1 sees them there.
  - No answer depends on the order of the trie's branches, which differs between processes.
    Nor does the count of inferences, but for subsumed_by_other/2.
  - Formulas do not use the symbol '$VAR'/1.
*/

%   The built-in has no clauses, which check/0 takes for a goal that must fail.
:- multifile check:trivial_fail_goal/1.
check:trivial_fail_goal(_:trie_gen_compiled(_, _, _)).

:- thread_local recent/2.               % Formula, Number

%!  index_clear is det.
index_clear :-
    retractall(recent(_, _)),
    (   nb_current(lemmata_index, Old)
    ->  trie_destroy(Old)
    ;   true
    ),
    trie_new(Trie),
    nb_setval(lemmata_index, Trie),
    nb_setval(lemmata_recent, 0).

%!  index_add(+Formula, +Number) is det.
%
%   Commits by itself once scanning the recent formulas costs more than compiling.
index_add(Formula, Number) :-
    assertz(recent(Formula, Number)),
    nb_getval(lemmata_recent, Count0),
    Count is Count0 + 1,
    nb_setval(lemmata_recent, Count),
    (   Count * Count > 1000 + 16 * Number
    ->  index_commit
    ;   true
    ).

%!  index_commit is det.
index_commit :-
    nb_getval(lemmata_index, Trie),
    forall(retract(recent(Formula, Number)),
           (   trie_lookup(Trie, Formula, _)
           ->  true
           ;   trie_insert(Trie, Formula, Number)
           )),
    nb_setval(lemmata_recent, 0).

%!  index_insert(+Formula, +Number) is semidet.
%
%   Commits at once a formula that has no variant in the index.
index_insert(Formula, Number) :-
    nb_getval(lemmata_index, Trie),
    trie_insert(Trie, Formula, Number).

%!  index_nodes(-Nodes) is det.
index_nodes(Nodes) :-
    nb_getval(lemmata_index, Trie),
    trie_property(Trie, node_count(Nodes)).

%!  subsumed(+Formula) is semidet.
%
%   Formula is an instance of an indexed formula.
subsumed(Formula) :-
    nb_getval(lemmata_index, Trie),
    \+ \+ ( numbervars(Formula, 0, _),
            (   trie_gen_compiled(Trie, Formula, _)
            ;   recent(Formula, _)
            )
          ).

%!  subsumed_by_other(+Formula, +Number) is semidet.
%
%   Formula is an instance of a committed formula that is not lemma Number.
subsumed_by_other(Formula, Number) :-
    nb_getval(lemmata_index, Trie),
    \+ \+ ( numbervars(Formula, 0, _),
            trie_gen_compiled(Trie, Formula, Other),
            Other \== Number
          ).

%!  has_known_part(+Formula) is semidet.
%
%   A proper subformula is an instance of a committed formula. In Lukasiewicz's terms, Formula
%   is then not organic.
has_known_part(Formula) :-
    compound(Formula),
    nb_getval(lemmata_index, Trie),
    \+ \+ ( numbervars(Formula, 0, _),
            known_argument(Formula, Trie)
          ).

known_argument(Formula, Trie) :-
    arg(_, Formula, Part),
    compound(Part),
    Part \= '$VAR'(_),
    (   trie_gen_compiled(Trie, Part, _)
    ;   known_argument(Part, Trie)
    ).

%!  subsuming_lemma(+Formula, -Number) is semidet.
%!  subsuming_lemmas(+Formula, -Numbers) is det.
%
%   The oldest committed formula of which Formula is an instance, or all of them in any order.
subsuming_lemma(Formula, Number) :-
    nb_getval(lemmata_index, Trie),
    \+ \+ ( numbervars(Formula, 0, _),
            trie_gen_compiled(Trie, Formula, _)
          ),
    subsuming_lemmas(Formula, Numbers),
    sort(Numbers, [Number|_]).

subsuming_lemmas(Formula, Numbers) :-
    nb_getval(lemmata_index, Trie),
    findall(Number, generalisation(Trie, Formula, Number), Numbers).

%   Going back to a choice point counts as an inference. The trie's last branch leaves none, so it
%   gets one here: the count must not tell which branch is last.
generalisation(Trie, Formula, Number) :-
    numbervars(Formula, 0, _),
    trie_gen_compiled(Trie, Formula, Number),
    deterministic(Last),
    (   Last == true
    ->  ( true ; fail )
    ;   true
    ).
