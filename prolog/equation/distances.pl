:- module(lemmata_distances,
          [ chain_distances/3,          % +Goal, +Moves, -Known
            stray_distances/3           % +Goal, +Moves, -Guessed
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(random), [random_permutation/2]).
:- use_module('../cd/formula', [formula_size/2]).
:- use_module('../cd/merge', [first/4]).
:- use_module(rules).

/** <module> What a proof teaches about distances

A proof is a list of moves Rule-Path from the goal's left side to its right. As Brown, Piotrowski and
Urban do, it is replayed twice: all on the left side, and all on the right. Both predicates give lists
of Equation-Steps, and must run inside with_rules/2.
*/

%!  chain_distances(+Goal, +Moves, -Known) is det.
%
%   Each goal on the way, with the steps that are then left.
chain_distances(Goal, Moves, Known) :-
    findall(Equation-Steps, on_the_way(Goal, Moves, _, Equation, Steps), Known).

on_the_way(Left = Right, Moves, Side, Equation, Steps) :-
    (   Side = left,
        replay(Moves, Left, Term, Steps),
        Equation = (Term = Right)
    ;   Side = right,
        findall(Rule-Path, (member(Other-Path, Moves), Rule is -Other), Turned),
        reverse(Turned, Back),
        replay(Back, Right, Term, Steps),
        Equation = (Left = Term)
    ).

replay(Moves, Term, Term, Steps) :-
    length(Moves, Steps).
replay([Rule-Path|Moves], Term0, Term, Steps) :-
    moved(Rule, Path, Term0, Term1),
    replay(Moves, Term1, Term, Steps).

%!  stray_distances(+Goal, +Moves, -Guessed) is det.
%
%   A sample of the goals one step off the way, each taken to be a step further from the end. Half
%   of them are among the smallest, as a search meets those most.
stray_distances(Goal, Moves, Guessed) :-
    findall(Stray-Steps,
            ( on_the_way(Goal, Moves, Side, Equation, Before),
              Before > 0,
              Steps is Before + 1,
              findall(Size-Next, (beside(Side, Equation, Next), formula_size(Next, Size)), All),
              random_permutation(All, Mixed),
              keysort(Mixed, Sorted),
              first(12, Sorted, Small, _),
              random_permutation(Small, MixedSmall),
              first(4, MixedSmall, Near, _),
              first(4, Mixed, Any, _),
              append(Near, Any, Sample),
              member(_-Stray, Sample)
            ),
            Guessed).

beside(left, Left0 = Right, Left = Right) :-
    paramodulant(Left0, _, _, Left).
beside(right, Left = Right0, Left = Right) :-
    paramodulant(Right0, _, _, Right).
