:- module(lemmata_game,
          [ equation_game/2,            % +Equations, -Game
            directed_game/4,            % +Equations, +Rules, +Aim, -Game
            game_shape/4,               % +Game, -Arities, -Descents, -Rules
            game_step/4,                % +Game, +State0, +Action, -State
            game_view/5                 % +Game, +State, -Tokens, -Legal, -Solved
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(chain, [replaced/4]).
:- use_module(observation).
:- set_prolog_flag(optimise, true).

/** <module> Rewriting with a cursor, as a game for one player (Piepenbrock et al.)

A state is state(Term, Cursor). Actions are numbered from 0. The first few move the cursor down to
an argument that is no variable. Each of the others unifies the left side of one rule with the
subterm at the cursor, and rewrites it. After a rewrite, or an action that is not legal, the cursor
is at the root again.

Rules are numbered as in `rules.pl`: N for an equation forward, and -N backward.
*/

:- meta_predicate directed_game(+, +, 1, -).

%!  equation_game(+Equations, -Game) is det.
%
%   Its terms are equations, to be made to unify. Each of Equations is a rule in both directions.
equation_game(Equations, Game) :-
    findall(Rule, (nth1(Number, Equations, _), ( Rule = Number ; Rule is -Number )), Rules),
    directed_game(Equations, Rules, sides_unify, Game).

sides_unify(Left = Right) :-
    \+ \+ unify_with_occurs_check(Left, Right).

%!  directed_game(+Equations, +Rules, :Aim, -Game) is det.
%
%   A game that is won by reaching a term of which Aim holds.
directed_game(Equations, Rules, Aim, game(Signature, Descents, Table, Aim)) :-
    signature(Equations, Signature),
    token_arities(Signature, Arities),
    aggregate_all(max(Arity), member(Arity, Arities), Descents),
    maplist(directed(Equations), Rules, Entries),
    compound_name_arguments(Table, rules, Entries).

directed(Equations, Rule, rule(From, To, Rule)) :-
    Number is abs(Rule),
    nth1(Number, Equations, Equation),
    (   Rule > 0
    ->  copy_term(Equation, From = To)
    ;   copy_term(Equation, To = From)
    ).

%!  game_shape(+Game, -Arities, -Descents, -Rules) is det.
%
%   The tokens' arities, the count of cursor moves, and Rule-Kind for each further action. Kind is
%   `expansion` if it applies to any term, `symmetric` if both directions are one, or `plain`.
game_shape(game(Signature, Descents, Table, _), Arities, Descents, Rules) :-
    token_arities(Signature, Arities),
    findall(Rule-Kind, (arg(_, Table, rule(From, To, Rule)), rule_kind(From, To, Kind)), Rules).

rule_kind(From, To, Kind) :-
    (   var(From)
    ->  Kind = expansion
    ;   From-To =@= To-From
    ->  Kind = symmetric
    ;   Kind = plain
    ).

%!  game_step(+Game, +State0, +Action, -State) is det.
%
%   The open variables of State0 may be left bound.
game_step(game(Signature, Descents, Table, _), state(Term0, Cursor0), Action, State) :-
    focus(Cursor0, Term0, Old),
    (   Action < Descents,
        descent(Signature, Old, Action)
    ->  Place is Action + 1,
        append(Cursor0, [Place], Cursor),
        State = state(Term0, Cursor)
    ;   Action >= Descents,
        Old \= (_ = _),
        Place is Action - Descents + 1,
        arg(Place, Table, Stored),
        copy_term(Stored, rule(From, New, _)),
        unify_with_occurs_check(From, Old)
    ->  replaced(Cursor0, Term0, New, Term),
        State = state(Term, [])
    ;   State = state(Term0, [])
    ).

focus([], Term, Term).
focus([Place|Path], Term, Subterm) :-
    arg(Place, Term, Argument),
    focus(Path, Argument, Subterm).

%   A term with a symbol that the equations lack is a leaf.
descent(Signature, Term, Action) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    (   Name/Arity == (=)/2
    ->  true
    ;   memberchk(Name/Arity-_, Signature)
    ),
    arg(Place, Term, Argument),
    nonvar(Argument),
    Action is Place - 1.

%!  game_view(+Game, +State, -Tokens, -Legal, -Solved) is det.
%
%   The observation, the list of legal actions, and 1 if the game is won or else 0.
game_view(game(Signature, Descents, Table, Aim), state(Term, Cursor), Tokens, Legal, Solved) :-
    observation(Signature, Term, Cursor, Tokens),
    focus(Cursor, Term, Old),
    findall(Action,
            (   descent(Signature, Old, Action)
            ;   Old \= (_ = _),
                arg(Place, Table, rule(Old, _, _)),
                acyclic_term(Old),
                Action is Descents + Place - 1
            ),
            Legal),
    (   call(Aim, Term)
    ->  Solved = 1
    ;   Solved = 0
    ).
