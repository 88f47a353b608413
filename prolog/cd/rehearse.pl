:- module(lemmata_rehearse,
          [ rehearse/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../learn/features', [feature_names/1]).
:- use_module(portfolio, [named_strategy/2]).
:- use_module(sgcd, [sgcd/5]).

/** <module> Making the first counted run like every later one

The first call of a built-in from a module costs SWI-Prolog one inference more, to link it. So
before a run with a budget, each kind of strategy goes through a small search, once in a process.
*/

:- dynamic rehearsed/0.

%!  rehearse is det.
rehearse :-
    with_mutex(lemmata_rehearse, rehearse_once).

rehearse_once :-
    rehearsed,
    !.
rehearse_once :-
    (   nb_current(lemmata_disposable, true)    % The thread stays as fresh as a later task's.
    ->  thread_create(small_searches, Thread),
        thread_join(Thread)
    ;   small_searches
    ),
    assertz(rehearsed).

small_searches :-
    Axioms = [i(P, i(_, P)), i(i(P, i(Q, R)), i(i(P, Q), i(P, R))), i(i(n(P), n(Q)), i(Q, P))],
    Goals = [[i(a, a), i(n(a), i(a, b))]],
    Landmarks = landmarks([s-i(a, i(a, a))], [w-i(b, i(b, b))], lemmata_rehearse:(==(none))),
    forall(( member(Name, [size, height, backward, keen]),
             named_strategy(Name, Strategy)
           ),
           sgcd(Axioms, Goals, [inferences(100_000)|Strategy],
                [ranker(lemmata_rehearse:no_opinion), Landmarks], _)).

:- public no_opinion/2.

no_opinion(Values, Scores) :-
    feature_names(Names),
    length(Names, Columns),
    length(Values, Count),
    Rows is Count // Columns,
    findall(0, between(1, Rows, _), Scores).
