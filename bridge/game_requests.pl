:- module(lemmata_game_requests,
          [ game_request/3              % +Name, +Args, -Result
          ]).
:- use_module(library(apply), [foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(lemmata(equation/chain), [check_chain/3]).
:- use_module(lemmata(equation/distances)).
:- use_module(lemmata(equation/game)).
:- use_module(lemmata(equation/observation)).
:- use_module(lemmata(equation/robinson)).
:- use_module(lemmata(equation/rules), [replayed/4, with_rules/2]).
:- use_module(lemmata(equation/theory), [parse_goal/3]).
:- use_module(crossing).

/** <module> The requests for learning to rewrite

Games and their states cross as opaque Prolog terms, so they stay in one process.
*/

%!  game_request(+Name, +Args, -Result) is semidet.
game_request(equations, [Theory], Result) :-
    theory_equations(Theory, Equations),
    equation_game(Equations, Game),
    game_result(Game, Result).
game_request(robinson, [], Result) :-
    robinson_game(Game),
    game_result(Game, Result).
game_request(start, [Game, Kind, Problems], Positions) :-
    maplist(start(Game, Kind), Problems, Positions).
game_request(step, [Game, States, Actions], Positions) :-
    maplist(step(Game), States, Actions, Positions).
game_request(value, [[Source, Text], Lists], Value) :-
    parse_arithmetic(Source, Text, Term),
    robinson_equations(Equations),
    foldl(latest_first, Lists, _, [], Moves),
    with_rules(Equations, replayed(Moves, Term, Numeral, Chain)),
    check_chain(Equations, Term = Numeral, Chain),
    numeral_value(Numeral, Value).
game_request(distances, [Theory, Kind, Seed, Proofs], Rows) :-
    theory_equations(Theory, Equations),
    signature(Equations, Signature),
    set_random(seed(Seed)),
    with_rules(Equations, maplist(distance_rows(Signature, Kind), Proofs, Rows)).

theory_equations(Text, Equations) :-
    decode(Text, theory(Named, _)),
    pairs_values(Named, Equations).

game_result(Game, [prolog(Game), Arities, Descents, Rules]) :-
    game_shape(Game, Arities, Descents, Rules).

start(Game, Kind, [Source, Text], Position) :-
    (   Kind == robinson
    ->  parse_arithmetic(Source, Text, Term)
    ;   parse_goal(Source, Text, Term)
    ),
    position(Game, state(Term, []), Position).

step(Game, State0, Action, Position) :-
    game_step(Game, State0, Action, State),
    position(Game, State, Position).

position(Game, State, [prolog(State), Tokens, Legal, Solved]) :-
    game_view(Game, State, Tokens, Legal, Solved).

latest_first([Rule, Path], Rule-Path, Moves, [Rule-Path|Moves]).

distance_rows(Signature, Kind, [[Source, Text], Lists], Rows) :-
    parse_goal(Source, Text, Goal),
    foldl(latest_first, Lists, Moves, [], _),
    (   Kind == chain
    ->  chain_distances(Goal, Moves, Pairs)
    ;   stray_distances(Goal, Moves, Pairs)
    ),
    findall([Tokens, Steps],
            ( member(Equation-Steps, Pairs),
              observation(Signature, Equation, [], Tokens)
            ),
            Rows).
