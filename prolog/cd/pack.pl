:- module(lemmata_pack,
          [ pack_axioms/2,              % +Axioms, -Packed
            packing_problems/4          % +Problem, -Packed, -Recovery, -Converse
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module('../errors').
:- use_module(problem, [with_goals/3]).

/** <module> Packing several axioms into one (Tarski, Rezus)

The pair of A and B is i(i(A, i(B, Z)), Z). Detaching K = i(P, i(_, P)) from a pair gives its
left part, and detaching i(_, i(P, P)) its right part. The packed axiom
pairs the axioms with a key, itself a pair, from which those two selectors follow.

The packed axiom always yields each axiom. It is equivalent to them if they in turn prove it, as
they do wherever K and the pairing law hold.
*/

%!  pack_axioms(+Axioms, -Packed) is det.
pack_axioms([], _) :-
    input_error("there are no axioms to pack", []).
pack_axioms([Axiom|Axioms], Packed) :-
    maplist(copy_term, [Axiom|Axioms], [First|Rest]),
    foldl(pair_with, Rest, First, Load),
    pair_with(i(_, i(Q, i(_, Q))), i(P, i(_, P)), Key),
    pair_with(Load, Key, Packed).

pair_with(Right, Left, i(i(Left, i(Right, Z)), Z)).

%!  packing_problems(+Problem, -Packed, -Recovery, -Converse) is det.
%
%   Packed is Problem with one axiom. Recovery asks for every former axiom from it, and Converse
%   for the packed axiom from the former ones.
packing_problems(problem(Axioms, Goals, Origin0), Packed, Recovery, Converse) :-
    Origin0 = origin(Predicate, Arrow, HasConjecture, _),
    (   Arrow = horn(_)
    ->  inappropriate("axioms can be packed only where detachment is the one rule", [])
    ;   pack_axioms(Axioms, Axiom)
    ),
    Packed = problem([Axiom], Goals, origin(Predicate, Arrow, HasConjecture, none)),
    with_goals(Packed, Axioms, Recovery),
    with_goals(problem(Axioms, [], Origin0), [Axiom], Converse).
