:- module(lemmata_equation_prove,
          [ prove_equation/2,           % +Theory, +Goal
            prove_equation/4,           % +Theory, +Goal, -Outcome, +Options
            chain_lines/4               % +Theory, +Goal, +Chain, -Lines
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../stop').
:- use_module(aimleap).
:- use_module(assisted).
:- use_module(chain, [check_chain/3, tidy_chain/3]).
:- use_module(e_strategies).
:- autoload(episodes, [episodes_result/4]).
:- use_module(meet).
:- use_module(theory).

/** <module> From an equation to a checked chain

A theory here is a theory term or the name of a file, and a goal is a goal term or text.
*/

%!  prove_equation(+Theory, +Goal) is semidet.
%
%   Prints the status and the chain. Fails if there is none.
prove_equation(Theory0, Goal0) :-
    stated(Theory0, Goal0, Theory, Goal),
    prove_equation(Theory, Goal, outcome(Status, Chain, _), []),
    format("% SZS status ~w~n", [Status]),
    Chain \== none,
    chain_lines(Theory, Goal, Chain, Lines),
    forall(member(Line, Lines), writeln(Line)).

stated(Theory0, Goal0, Theory, Goal) :-
    (   compound(Theory0)
    ->  Theory = Theory0
    ;   read_theory(Theory0, Theory)
    ),
    (   compound(Goal0)
    ->  must_be(ground, Goal0),
        Goal = Goal0
    ;   parse_goal(goal, Goal0, Goal)
    ).

%!  prove_equation(+Theory, +Goal, -Outcome, +Options) is det.
%
%   Outcome is outcome(Status, Chain, Route), with `none` for the last two if there is no proof.
%   Options are those of aimleap/4, meet/4 and equational_proof/6, and:
%
%     - route(Route): `search`, `exhaustive`, `aimleap`, or `auto`, the default, in which an outside
%       prover takes turns with the search and gets its lemmas. A chain from the prover has the
%       prover's name for a route.
%     - episodes(Episodes): with route(policy), a policy's moves, as for episodes_result/4. With
%       prover(Program) as well, that gets the lemmas that they reached.
%     - time(Seconds): default 60.
%     - memory(Megabytes): default 1000.
prove_equation(Theory0, Goal0, Outcome, Options) :-
    stated(Theory0, Goal0, theory(Named, _), Goal),
    pairs_values(Named, Equations),
    option(route(Route), Options, auto),
    must_be(oneof([auto, search, exhaustive, aimleap, policy]), Route),
    option(time(Seconds), Options, 60),
    until_stopped(Seconds, answer(Route, Equations, Goal, Options, Answer), Answer = time_limit),
    (   Answer = proved(Found, By)
    ->  tidy_chain(Goal, Found, Chain),
        (   check_chain(Equations, Goal, Chain)
        ->  Outcome = outcome('Theorem', Chain, By)
        ;   throw(error(bad_proof(goal), _))
        )
    ;   memberchk(Answer-Status, [ time_limit-'Timeout', exhausted-'GaveUp', _-'ResourceOut' ]),
        Outcome = outcome(Status, none, none)
    ).

answer(aimleap, Equations, Goal, Options, Answer) :-
    aimleap(Equations, Goal, Options, Result),
    credited(aimleap, Result, Answer).
answer(search, Equations, Goal, Options, Answer) :-
    search(1_000_000_000, Equations, Goal, Options, Answer).
answer(exhaustive, Equations, Goal, Options, Answer) :-
    option(depth(Steps), Options, 10),
    search(1_000_000_000, Equations, Goal, [exhaustive(Steps)|Options], Found),
    (   Found = proved(Chain, _)
    ->  Answer = proved(Chain, exhaustive)
    ;   Answer = Found
    ).
answer(auto, Equations, Goal, Options, Answer) :-
    turns(0, growing_search(Equations, Goal, Options), Equations, Goal, Options, Answer).
answer(policy, Equations, Goal, Options, Answer) :-
    option(episodes(Episodes), Options, []),
    episodes_result(Equations, Goal, Episodes, Result),
    credited(policy, Result, Found),
    (   option(prover(_), Options)
    ->  turns(0, same(Found), Equations, Goal, Options, Answer)
    ;   Found = reached(_)
    ->  Answer = exhausted
    ;   Answer = Found
    ).

credited(Route, Result, Answer) :-
    (   Result = proved(Chain)
    ->  Answer = proved(Chain, Route)
    ;   Answer = Result
    ).

search(Terms, Equations, Goal, Options, Answer) :-
    catch(meet(Equations, Goal, [max_terms(Terms)|Options], Result),
          error(resource_error(_), _),
          Result = reached([])),
    credited(search, Result, Answer).

growing_search(Equations, Goal, Options, Round, Found) :-
    Terms is 30_000 * 4^Round,
    search(Terms, Equations, Goal, Options, Found).

same(Found, _, Found).

turns(Round, Rewriting, Equations, Goal, Options, Answer) :-
    call(Rewriting, Round, Found),
    (   Found = proved(_, _)
    ->  Answer = Found
    ;   option(prover(Program), Options, eprover),
        with_prover(Program, Round, Found, Equations, Goal, Options, Chain)
    ->  Answer = proved(Chain, Program)
    ;   Round < 6
    ->  Next is Round + 1,
        turns(Next, Rewriting, Equations, Goal, Options, Answer)
    ;   Answer = Found
    ).

with_prover(Program, Round, Found, Equations, Goal, Options, Chain) :-
    (   Found = reached(Lemmas)
    ->  true
    ;   Lemmas = []
    ),
    prover_flags(Program, Round, Flags),
    catch(assisted_chain(Options, Flags, Equations, Lemmas, Goal, Chain),
          error(resource_error(_), _),
          fail).

prover_flags(eprover, Round, Flags) :-
    Clauses is 40_000 * 3^Round,
    member(Place, [1, 2]),
    Variant is 2 * Round + Place,
    e_options(Variant, Clauses, Flags).
prover_flags(prover9, Round, [Flag]) :-
    Given is 300 * 2^Round,
    format(atom(Flag), "assign(max_given, ~d).~n", [Given]).

%!  chain_lines(+Theory, +Goal, +Chain, -Lines) is det.
%
%   A line for each term, with the equation, direction and position that gave it.
chain_lines(theory(Named, _), Left = _, Chain, [First|Lines]) :-
    term_text(Left, Text),
    string_concat("  ", Text, First),
    maplist(rewrite_line(Named), Chain, Lines).

rewrite_line(Named, rewrite(Number, Direction, Path, _, To), Line) :-
    nth1(Number, Named, Name-_),
    term_text(To, Text),
    (   Path == []
    ->  Place = "the root"
    ;   atomic_list_concat(Path, '.', Place)
    ),
    format(string(Line), "= ~w   % ~q ~w at ~w", [Text, Name, Direction, Place]).
