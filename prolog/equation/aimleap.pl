:- module(lemmata_aimleap,
          [ aimleap/4                   % +Equations, +Goal, +Options, -Result
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2, nth1/4]).
:- use_module(library(option), [option/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(rules).

/** <module> The aimleap prover (Brown, Piotrowski and Urban)

To prove S = T in N steps:

  1. If S and T unify, succeed.
  2. Make the paramodulants, on either side and in either direction.
  3. Have an advisor estimate each one's distance, which is 0 for identical sides.
  4. Try those within N - 1, nearest first. Each one tried takes a unit of abstract time.
*/

%!  aimleap(+Equations, +Goal, +Options, -Result) is det.
%
%   Result is proved(Chain), not yet checked or ground, `exhausted` or `inference_limit`. Options:
%
%     - depth(Steps): default 10.
%     - abstract_time(Count): default 100.
%     - advisor(Advisor): a constant distance, by default one less than the depth; or
%       Module:Closure, where call(Closure, Goals, Distances) gives a number for each equation.
aimleap(Equations, Goal, Options, Result) :-
    option(depth(Depth), Options, 10),
    option(abstract_time(Time), Options, 100),
    Default is Depth - 1,
    option(advisor(Advisor), Options, Default),
    catch(with_rules(Equations,
                     (   leap(Goal, Depth, Advisor, clock(Time), []-[], Moves)
                     ->  joined_chain(Goal, Moves, Chain),
                         Result = proved(Chain)
                     ;   Result = exhausted
                     )),
          out_of_abstract_time,
          Result = inference_limit).

leap(Left = Right, _, _, _, Moves, Moves) :-
    unify_with_occurs_check(Left, Right),
    !.
leap(Goal, Depth, Advisor, Clock, Moves0, Moves) :-
    Depth > 0,
    Rest is Depth - 1,
    advised(Advisor, Rest, Goal, Moves0, Chosen, Moves1),
    tick(Clock),
    leap(Chosen, Rest, Advisor, Clock, Moves1, Moves).

%   A constant leaves the order alone, but for a step that ends the proof.
advised(Constant, Rest, Goal, Moves0, Chosen, Moves) :-
    number(Constant),
    !,
    (   Constant > 0,
        Goal = (Left = Right),
        ( Side = left, difference(Left, Right, Path) ; Side = right, difference(Right, Left, Path) ),
        step(Side, Path, Goal, Moves0, Chosen, Moves),
        Chosen = (One = Other),
        One == Other
    ->  true
    ;   Constant =< Rest,
        step(_, _, Goal, Moves0, Chosen, Moves)
    ).
advised(Advisor, Rest, Goal, Moves0, Chosen, Moves) :-
    findall(Next-Longer, step(_, _, Goal, Moves0, Next, Longer), Steps),
    pairs_keys(Steps, Goals),
    call(Advisor, Goals, Estimates),
    maplist(with_distance, Steps, Estimates, Unsorted),
    sort(1, @=<, Unsorted, Sorted),
    member(Distance-(Chosen-Moves), Sorted),
    Distance =< Rest.

%   The places in Term outside which it unifies with Target.
difference(_, _, []).
difference(Term, Target, [Place|Path]) :-
    compound(Term),
    (   var(Target)
    ->  true
    ;   Term =.. [Name|Arguments],
        Target =.. [Name|Targets],
        nth1(Place, Arguments, Argument, Kept),
        nth1(Place, Targets, Counterpart, Others),
        \+ Kept \= Others,
        difference(Argument, Counterpart, Path)
    ).

step(left, Path, Left0 = Right, OnLeft-OnRight, Left = Right, [Rule-Path|OnLeft]-OnRight) :-
    paramodulant(Left0, Rule, Path, Left).
step(right, Path, Left = Right0, OnLeft-OnRight, Left = Right, OnLeft-[Rule-Path|OnRight]) :-
    paramodulant(Right0, Rule, Path, Right).

with_distance(Step, Estimate, Distance-Step) :-
    (   Step = (Left = Right)-_,
        Left == Right
    ->  Distance = 0.0
    ;   Distance is float(Estimate)
    ).

tick(Clock) :-
    arg(1, Clock, Time),
    (   Time > 0
    ->  Left is Time - 1,
        nb_setarg(1, Clock, Left)
    ;   throw(out_of_abstract_time)
    ).
