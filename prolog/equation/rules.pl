:- module(lemmata_rules,
          [ with_rules/2,               % +Equations, :Goal
            narrowed/4,                 % +Term0, -Rule, ?Path, -Term
            expanded/4,                 % +Term0, -Rule, ?Path, -Term
            paramodulant/4,             % +Term0, ?Rule, ?Path, -Term
            moved/4,                    % +Rule, +Path, +Term0, -Term
            replayed/4,                 % +Moves, +Term0, -Term, -Chain
            joined_chain/3              % +Goal, +Moves, -Chain
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/3, nth1/3, reverse/2]).
:- use_module(chain, [reversed_chain/2]).
:- set_prolog_flag(optimise, true).

/** <module> Paramodulation into one term

Each equation is a rule in either direction, numbered N forward and -N backward. A rule's left side
unifies with a subterm that is no variable, so variables that a rule brings in stay open until a
later step needs them. A rule from a lone variable applies everywhere: it is an expansion.

The rules of each thread are clauses, so that SWI-Prolog indexes them.
*/

:- meta_predicate with_rules(+, 0).

:- thread_local
    rule/3,                             % From, To, Rule
    expansion/3.

%!  with_rules(+Equations, :Goal) is semidet.
with_rules(Equations, Goal) :-
    setup_call_cleanup(forall(nth1(Number, Equations, Equation), add_rules(Number, Equation)),
                       once(Goal),
                       ( retractall(rule(_, _, _)),
                         retractall(expansion(_, _, _))
                       )).

add_rules(Number, Left = Right) :-
    add_rule(Left, Right, Number),
    (   (Left = Right) =@= (Right = Left)
    ->  true
    ;   Backward is -Number,
        add_rule(Right, Left, Backward)
    ).

add_rule(From, To, Rule) :-
    (   var(From)
    ->  assertz(expansion(From, To, Rule))
    ;   assertz(rule(From, To, Rule))
    ).

%!  narrowed(+Term0, -Rule, ?Path, -Term) is nondet.
%!  expanded(+Term0, -Rule, ?Path, -Term) is nondet.
%!  paramodulant(+Term0, ?Rule, ?Path, -Term) is nondet.
%
%   Term is Term0 after one rule at Path: no expansion, an expansion, or either. Term0 is left
%   instantiated.
narrowed(Term0, Rule, Path, Term) :-
    hole(Term0, Path, Old, New, Term),
    rule(Old, New, Rule),
    acyclic_term(Old).

expanded(Term0, Rule, Path, Term) :-
    hole(Term0, Path, Old, New, Term),
    expansion(Old, New, Rule).

paramodulant(Term0, Rule, Path, Term) :-
    (   narrowed(Term0, Rule, Path, Term)
    ;   expanded(Term0, Rule, Path, Term)
    ).

%   Term is Term0 with New in place of Old. It is built once for all the rules tried there.
hole(Term0, Path, Old, New, Term) :-
    nonvar(Term0),
    (   Path = [],
        Old = Term0,
        Term = New
    ;   compound(Term0),
        Path = [Place|Below],
        compound_name_arguments(Term0, Name, Arguments),
        one_changed(Arguments, 1, Place, Argument0, Argument, Copies),
        compound_name_arguments(Term, Name, Copies),
        hole(Argument0, Below, Old, New, Argument)
    ).

one_changed([Old|Rest], Place, Place, Old, New, [New|Rest]).
one_changed([Kept|Arguments], Here, Place, Old, New, [Kept|Copies]) :-
    Next is Here + 1,
    one_changed(Arguments, Next, Place, Old, New, Copies).

%!  moved(+Rule, +Path, +Term0, -Term) is semidet.
%
%   An equation that reads the same in both directions has only its forward rule.
moved(Rule, Path, Term0, Term) :-
    (   ( rule(_, _, Rule) ; expansion(_, _, Rule) )
    ->  once(paramodulant(Term0, Rule, Path, Term))
    ;   Forward is -Rule,
        once(paramodulant(Term0, Forward, Path, Term))
    ).

%!  replayed(+Moves, +Term0, -Term, -Chain) is semidet.
%
%   The rewrites for a list of moves Rule-Path, the latest first.
replayed(Latest, Term0, Term, Chain) :-
    reverse(Latest, Moves),
    foldl(replay, Moves, Chain, Term0, Term).

replay(Rule-Path, rewrite(Number, Direction, Path, From, To), From, To) :-
    moved(Rule, Path, From, To),
    Number is abs(Rule),
    (   Rule > 0
    ->  Direction = forward
    ;   Direction = backward
    ).

%!  joined_chain(+Goal, +Moves, -Chain) is semidet.
%
%   Moves is OnLeft-OnRight, and leads the two sides of Goal to terms that unify.
joined_chain(Left = Right, OnLeft-OnRight, Chain) :-
    replayed(OnLeft, Left, Middle, Onward),
    replayed(OnRight, Right, Same, Backward),
    unify_with_occurs_check(Middle, Same),
    reversed_chain(Backward, Rest),
    append(Onward, Rest, Chain).
