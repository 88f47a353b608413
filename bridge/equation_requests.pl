:- module(lemmata_equation_requests,
          [ equation_request/3          % +Name, +Args, -Result
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(lemmata(cd/write), [formula_text/3]).
:- use_module(lemmata(equation/observation)).
:- use_module(lemmata(equation/prove)).
:- use_module(lemmata(equation/theory)).
:- use_module(crossing).

/** <module> The requests for equations
*/

%!  equation_request(+Name, +Args, -Result) is det.
equation_request(read, [File], Result) :-
    read_theory(File, Theory),
    theory_result(Theory, Result).
equation_request(parse, [Source, Text], Result) :-
    parse_theory(Source, Text, Theory),
    theory_result(Theory, Result).
equation_request(stated, [Texts], Result) :-
    findall(Name-Equation,
            ( nth1(Name, Texts, Text),
              format(string(Source), "equation ~d", [Name]),
              parse_equation(Source, Text, Equation)
            ),
            Equations),
    theory_result(theory(Equations, []), Result).
equation_request(tptp, [Text, Source, GoalText], Problem) :-
    decode(Text, Theory),
    parse_goal(Source, GoalText, Goal),
    problem_tptp(Theory, Goal, Problem).
equation_request(prove, [Text, Source, GoalText, Settings], [Status, Proofs]) :-
    decode(Text, Theory),
    parse_goal(Source, GoalText, Goal),
    maplist(equation_option(Theory), Settings, Options),
    prove_equation(Theory, Goal, outcome(Status, Chain, Route), [time(inf)|Options]),
    findall([Route|Fields], chain_fields(Theory, Goal, Chain, Fields), Proofs).

theory_result(Theory, [Text, Unnamed, Goals]) :-
    Theory = theory(Named, Own),
    encode(Theory, Text),
    findall(Each, (member(_-Equation, Named), formula_text(term, Equation, Each)), Unnamed),
    findall([Name|Sides], (member(Name-Goal, Own), side_texts(Goal, Sides)), Goals).

%   An advisor is asked with the sides' texts, and a model with observations.
equation_option(theory(Named, _), [Name, Value], Option) :-
    (   Value == ask
    ->  Term = lemmata_tasks:ask(Name)
    ;   Value == texts
    ->  Term = lemmata_equation_requests:advise(Name, side_texts)
    ;   Value == observations
    ->  pairs_values(Named, Equations),
        signature(Equations, Signature),
        Term = lemmata_equation_requests:advise(Name, observed(Signature))
    ;   Name == episodes
    ->  maplist(maplist(move), Value, Term)
    ;   Term = Value
    ),
    Option =.. [Name, Term].

move([Rule, Path], Rule-Path).

:- public advise/4, observed/3, side_texts/2.

advise(Role, Show, Goals, Distances) :-
    maplist(Show, Goals, Question),
    lemmata_tasks:ask(Role, Question, Distances).

observed(Signature, Goal, Tokens) :-
    observation(Signature, Goal, [], Tokens).

%   The open variables are _1, _2, ..., as capitals are the goal's own.
side_texts(Equation, Texts) :-
    copy_term(Equation, Left = Right),
    term_variables(Left = Right, Variables),
    foldl(open_name, Variables, 1, _),
    maplist(term_text, [Left, Right], Texts).

open_name(Name, Number, Next) :-
    string_concat("_", Number, Name),
    Next is Number + 1.

chain_fields(Theory, Left = Right, Chain, [[First|Terms], Steps, Lines]) :-
    Chain \== none,
    Theory = theory(Named, _),
    term_text(Left, First),
    findall(Text, (member(rewrite(_, _, _, _, To), Chain), term_text(To, Text)), Terms),
    findall([Shown, Number, Direction, Path],
            ( member(rewrite(Number, Direction, Path, _, _), Chain),
              nth1(Number, Named, Name-_),
              atom_string(Name, Shown)
            ),
            Steps),
    chain_lines(Theory, Left = Right, Chain, Lines).
