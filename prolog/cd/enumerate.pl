:- module(lemmata_enumerate,
          [ enum_dterm_mgt_pairs/3,     % ?Level, ?DTerm, ?Formula
            set_level_kind/1            % +Kind
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- autoload(library(error), [must_be/2, domain_error/2]).
:- use_module(cache).
:- use_module(checker, [check_proof/4]).
:- use_module(dterm, [dag_sizes/3, dterms_dag/3]).
:- use_module(formula, [detach/3]).
:- set_prolog_flag(optimise, true).

/** <module> Enumerating D-terms with their most general theorems

Level 0 holds the axioms. Level N + 1 holds d(A, B) where, for each kind of level:

  - size: the levels of A and B add up to N.
  - height: the higher of their levels is N.
  - psp: one is at level N, and the other is a subterm of it or a partner. The partners are
    the axioms; a search may add input lemmas and its best lemmas.

compacted(N) holds the terms with N distinct compound subterms, whose leaves are any cached lemmas.
Working back from a goal, that is the enumeration of CCS.

Levels that the cache holds are solved from it, and their D-terms are lemma numbers.

ranked(Steps, Cost) is a level for working back from a goal over a large cache. Its terms have
Steps detachments over cached lemmas whose tiers add up to Cost, so the best lemmas come first.

Leaves unify without the occurs check and then test for cycles, which is equivalent: every
binding that a unification makes can be reached from the unified term.
*/

%!  enum_dterm_mgt_pairs(+Level, +DTerm, +Formula) is semidet.
%!  enum_dterm_mgt_pairs(?Level, +DTerm, -Formula) is semidet.
%!  enum_dterm_mgt_pairs(?Level, -DTerm, +Formula) is nondet.
%!  enum_dterm_mgt_pairs(?Level, -DTerm, -Formula) is nondet.
%
%   DTerm is at Level, and its most general theorem unifies with Formula. The four modes verify
%   a proof, compute its theorem, prove a formula and generate lemmas. Level is size(N),
%   height(N), psp(N), compacted(N), or just N for the kind that set_level_kind/1 chose. An unbound N counts
%   up from 0.
enum_dterm_mgt_pairs(Level, DTerm, Formula) :-
    level_parts(Level, Kind, N),
    (   ground(DTerm)
    ->  given_dterm(Kind, N, DTerm, Formula)
    ;   (   var(N)
        ->  between(0, inf, N)
        ;   true
        ),
        top_level(Top),
        level(Kind, N, Top, DTerm, Formula)
    ).

%!  set_level_kind(+Kind) is det.
%
%   Makes a bare level number mean `size` (the default), `height`, `psp` or `compacted` in this thread.
set_level_kind(Kind) :-
    must_be(oneof([size, height, psp, compacted]), Kind),
    nb_setval(lemmata_level_kind, Kind).

level_parts(Level, Kind, N) :-
    (   \+ compound(Level)
    ->  N = Level,
        (   nb_current(lemmata_level_kind, Chosen)
        ->  Kind = Chosen
        ;   Kind = size
        )
    ;   Level = ranked(Steps, N)
    ->  Kind = ranked(Steps)
    ;   Level =.. [Kind, N],
        memberchk(Kind, [size, height, psp, compacted])
    ->  true
    ;   domain_error(level, Level)
    ),
    (   var(N)
    ->  true
    ;   integer(N),
        N >= 0
    ->  true
    ;   must_be(nonneg, N)
    ).

level(size, N, Top, DTerm, Formula) :-
    size(N, Top, DTerm, Formula).
level(height, N, Top, DTerm, Formula) :-
    height(N, Top, DTerm, Formula).
level(psp, N, Top, DTerm, Formula) :-
    psp(N, Top, DTerm, Formula).
level(compacted, N, _, DTerm, Formula) :-
    compacted(DTerm, Formula, N-[], 0-_).
level(ranked(Steps), Cost, _, DTerm, Formula) :-
    ranked(Steps, Cost, DTerm, Formula).

size(N, Top, DTerm, Formula) :-
    (   N =< Top
    ->  from_cache(N, DTerm, Formula)
    ;   DTerm = d(Major, Minor),
        split(N, Left, Right),
        size(Left, Top, Major, i(Antecedent, Formula)),
        size(Right, Top, Minor, Antecedent)
    ).

split(N, Left, Right) :-
    Below is N - 1,
    between(0, Below, Left),
    Right is Below - Left.

from_cache(N, Number, Formula) :-
    cached(N, Formula, Number, _),
    acyclic_term(Formula).

height(N, Top, DTerm, Formula) :-
    (   N =< Top
    ->  from_cache(N, DTerm, Formula)
    ;   DTerm = d(Major, Minor),
        Below is N - 1,
        (   height(Below, Top, Major, i(Antecedent, Formula)),
            lower_than(N, Top, Minor, Antecedent)
        ;   lower_than(Below, Top, Major, i(Antecedent, Formula)),
            height(Below, Top, Minor, Antecedent)
        )
    ).

lower_than(N, Top, DTerm, Formula) :-
    (   cached(Level, Formula, DTerm, _),
        Level < N,
        acyclic_term(Formula)
    ;   First is Top + 1,
        Last is N - 1,
        between(First, Last, Level),
        height(Level, Top, DTerm, Formula)
    ).

psp(N, Top, DTerm, Formula) :-
    (   N =< Top
    ->  from_cache(N, DTerm, Formula)
    ;   Below is N - 1,
        psp(Below, Top, Main, MainFormula),
        psp_partners(Main, Others),
        member(Other, Others),
        dterm_mgt(Other, OtherFormula),
        (   DTerm = d(Main, Other),
            detach(MainFormula, OtherFormula, Formula0)
        ;   Below > 0,                  % At level 0 each term has its turn as the major.
            Other \== Main,
            DTerm = d(Other, Main),
            detach(OtherFormula, MainFormula, Formula0)
        ),
        unify_with_occurs_check(Formula0, Formula)
    ).

psp_partners(DTerm, Others) :-
    partners(Partners),
    subterms(DTerm, Partners, All),
    sort(All, Others).

subterms(d(Major, Minor), Terms0, [d(Major, Minor)|Terms]) :-
    !,
    subterms(Major, Terms0, Terms1),
    (   memberchk(Minor, Terms1)
    ->  Terms = Terms1
    ;   subterms(Minor, Terms1, Terms)
    ).
subterms(Number, Terms0, Terms) :-
    subproofs(Number, Numbers),
    append(Numbers, Terms0, Terms).

%   The state is the steps left, and the subterms so far with their theorems, which are free to use again.
compacted(Number, Formula, State, State) :-
    from_cache(_, Number, Formula).
compacted(DTerm, Formula, Left-Known, Left-Known) :-
    member(DTerm-Theorem, Known),
    copy_term(Theorem, Copy),
    unify_with_occurs_check(Copy, Formula).
compacted(DTerm, Formula, Left0-Known0, Left-[DTerm-Theorem|Known]) :-
    succ(Fewer, Left0),
    DTerm = d(Major, Minor),
    compacted(Major, i(Antecedent, Formula), Fewer-Known0, State),
    compacted(Minor, Antecedent, State, Left-Known),
    \+ memberchk(DTerm-_, Known),
    known_theorem(Major, Known, Implication),
    known_theorem(Minor, Known, Premise),
    detach(Implication, Premise, Theorem).

known_theorem(DTerm, Known, Theorem) :-
    (   memberchk(DTerm-Shared, Known)
    ->  copy_term(Shared, Theorem)
    ;   once(lemma(DTerm, Theorem))
    ).

ranked(0, Cost, Number, Formula) :-
    !,
    tier(Cost, Formula, Number),
    acyclic_term(Formula).
ranked(Steps, Cost0, d(Major, Minor), Formula) :-
    split(Steps, Left, Right),
    Least is Left + 1,
    Most is Cost0 - Right - 1,
    between(Least, Most, Spent),
    Cost is Cost0 - Spent,
    ranked(Left, Spent, Major, i(Antecedent, Formula)),
    ranked(Right, Cost, Minor, Antecedent).

%   A given D-term is checked on its DAG, however large the tree.
given_dterm(Kind, N, DTerm, Formula) :-
    current_axioms(Axioms),
    length(Axioms, Count),
    dterms_dag(Count, [DTerm], Dag),
    dag_level(Kind, Count, Dag, N),
    catch(check_proof(Axioms, _, Dag, proof(_, _, _, [Theorem])), error(bad_proof(_), _), fail),
    unify_with_occurs_check(Theorem, Formula).

dag_level(size, Count, Dag, N) :-
    dag_sizes(Count, Dag, sizes(N, _, _)).
dag_level(compacted, Count, Dag, N) :-
    dag_sizes(Count, Dag, sizes(_, N, _)).
dag_level(height, Count, Dag, N) :-
    dag_sizes(Count, Dag, sizes(_, _, N)).
dag_level(psp, Count, dag(Steps, _), N) :-
    foldl(extends_last(Count), Steps, Count, Last),
    N is Last - Count.

%   The DAG of a PSP term is a chain: each step but the first cites the one before it.
extends_last(Count, d(Major, Minor), Last, Number) :-
    once(( Last == Count ; Major == Last ; Minor == Last )),
    Number is Last + 1.
