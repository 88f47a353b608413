:- module(lemmata_episodes,
          [ episodes_result/4           % +Equations, +Goal, +Episodes, -Result
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(meet, [lightest_lemmas/3]).
:- use_module(rules).

/** <module> What a policy's episodes prove

An episode is a list of moves Rule-Path, where Path starts at the equality sign.
*/

%!  episodes_result(+Equations, +Goal, +Episodes, -Result) is det.
%
%   Result is as for meet/4: the chain of an episode that proves Goal, or else the lemmas reached.
episodes_result(Equations, Goal, Episodes, Result) :-
    with_rules(Equations,
               (   member(Episode, Episodes),
                   foldl(play, Episode, Goal-([]-[]), (Left = Right)-Moves),
                   \+ \+ unify_with_occurs_check(Left, Right)
               ->  joined_chain(Goal, Moves, Chain),
                   Result = proved(Chain)
               ;   side_lemmas(1, Goal, Episodes, OnLeft),
                   side_lemmas(2, Goal, Episodes, OnRight),
                   append(OnLeft, OnRight, Lemmas),
                   Result = reached(Lemmas)
               )).

play(Rule-[Side|Path], (Left0 = Right0)-(OnLeft-OnRight), State) :-
    (   Side == 1
    ->  moved(Rule, Path, Left0, Left),
        State = (Left = Right0)-([Rule-Path|OnLeft]-OnRight)
    ;   moved(Rule, Path, Right0, Right),
        State = (Left0 = Right)-(OnLeft-[Rule-Path|OnRight])
    ).

side_lemmas(Side, Goal, Episodes, Lemmas) :-
    findall(Term-Moves,
            ( member(Episode, Episodes),
              played(Episode, Goal-([]-[]), Equation-Both),
              arg(Side, Equation, Term),
              ground(Term),
              arg(Side, Both, Moves)
            ),
            Reached),
    arg(Side, Goal, Start),
    lightest_lemmas(Start, Reached, Lemmas).

played([Move|Moves], State0, State) :-
    play(Move, State0, State1),
    (   State = State1
    ;   played(Moves, State1, State)
    ).
