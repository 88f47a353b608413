:- module(lemmata_portfolio,
          [ named_strategy/2,           % ?Name, -Strategy
            default_schedule/2,         % ?Route, -Strategies
            opening_strategies/2        % +Route, -Strategies
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).

/** <module> The built-in strategies and their schedule

Narrow searches, restarted, beat one wide search. So the schedule runs a few strategies in rounds,
each round with more inferences and wider caps than the last.
*/

%!  named_strategy(?Name, -Strategy) is nondet.
named_strategy(size, []).
named_strategy(height, [levels(height), goal_levels(height)]).
named_strategy(connection, [max_level(0), pre_add(inf)]).
named_strategy(ccs, [goal_levels(compacted), max_level(0), pre_add(inf)]).
named_strategy(Name, Strategy) :-
    tuned(Name, Own),
    append(Own, [levels(psp), goal_levels(ranked), cache(inf), partners(8), max_size(times(4))],
           Strategy).

tuned(quick, [admit(20), goal_share(30)|Steady]) :-
    tuned(steady, Steady).
tuned(steady,
      [ admit(50), queue(3), goal_share(15), max_size(times(8)),
        weight([size(10), height(20), variables(-3), premises(8), nested(40), inorganic(100)])
      ]).
tuned(organic,
      [ admit(10), growth(5), queue(50),
        weight([size(10), height(20), connectives(10), nested(40), inorganic(200)])
      ]).
tuned(backward, [pre_add(1), goal_share(100)|Organic]) :-
    tuned(organic, Organic).
tuned(macros, [goal_levels(macros), goal_share(100)|Steady]) :-
    tuned(steady, Steady).
tuned(wide, [partners(30)|Organic]) :-
    tuned(organic, Organic).
tuned(short, [admit(10), growth(3), queue(20), pre_add(1), weight([size(10), inorganic(100)])]).
tuned(lean,
      [ admit(100), partners(2), queue(20),
        weight([ size(10), height(20), singletons(25), premises(-15), connectives(30), nested(40),
                 inorganic(200)
               ])
      | Steady
      ]) :-
    tuned(steady, Steady).
tuned(guided, [admit(25), screen(6), trust(80), queue(20)|Quick]) :-
    tuned(quick, Quick).
tuned(keen, [admit(5), screen(16), queue(50)|Guided]) :-
    tuned(guided, Guided).
tuned(social, [admit(10), screen(10), partners(30)|Guided]) :-
    tuned(guided, Guided).
tuned(again, [select(200), input_lemmas(replace)|Guided]) :-
    tuned(guided, Guided).

%!  default_schedule(?Route, -Strategies) is nondet.
%
%   Route is `sgcd`, `lemmas`, or `selection` for a ranker that cannot guide a level. Each opens with
%   SGCD as published, which gives easy problems their shortest proofs.
default_schedule(Route, Strategies) :-
    rounds(Route, First, Later),
    findall(Strategy, scheduled(First, Later, Strategy), Strategies).

%!  opening_strategies(+Route, -Strategies) is det.
%
%   The first two of its schedule, which are all that most problems need.
opening_strategies(Route, Strategies) :-
    rounds(Route, [First, Second|_], _),
    findall(Strategy, scheduled([First, Second], [], Strategy), Strategies).

%   The first round, in thousands of inferences, and the pattern of the later ones, in millions;
%   for `varied`, in attempts.
rounds(sgcd,
       [size-20, quick-1200, backward-3000, steady-3500, short-2000, steady-13_000, wide-13_000],
       [organic-13, size-2, backward-13, steady-40, wide-40, height-2]).
rounds(lemmas,
       [ size-20, quick-400, keen-1500, guided-8000, lean-12_500, again-4000, backward-3000,
         short-2000, social-6000
       ],
       [guided-30, steady-13, varied-4, keen-15, social-20, again-8, size-1, varied-6]).
rounds(selection,
       [size-20, quick-1200, again-3000, backward-3000, steady-3500, again-6000],
       [steady-13, again-8, wide-13, again-8, short-2, size-1]).

scheduled(First, _, [inferences(Budget)|Strategy]) :-
    member(Name-Thousands, First),
    Budget is 1000 * Thousands,
    named_strategy(Name, Strategy).
scheduled(_, Later, Strategy) :-
    between(0, 9, Round),
    nth1(Place, Later, Name-Amount),
    (   Name == varied
    ->  Count is Amount * min(3^Round, 9),
        between(1, Count, Number),
        varied(Round-Place-Number, Strategy)
    ;   Budget is 1_000_000 * Amount * 3^Round,
        Factor is min(1000, 6 << Round),
        named_strategy(Name, Base),
        widened(Name, Round, [inferences(Budget), max_size(times(Factor))|Base], Strategy)
    ).

%   From a hard single axiom, whether a narrow search breaks through is close to chance. So many
%   short ones, each with other settings, do better than one long one.
varied(Seed, [inferences(13_000_000), weight([size(10), nested(40)|Weight])|Strategy]) :-
    maplist(drawn(Seed),
            [ height-[20, 30], singletons-[10, 18, 25], premises-[-25, -15], connectives-[10, 20, 30],
              inorganic-[50, 200]
            ],
            Weight),
    maplist(drawn(Seed), [admit-[100, 125, 150], partners-[2, 3, 4], queue-[3, 20]], Settings),
    named_strategy(lean, Lean),
    append(Settings, Lean, Strategy).

drawn(Seed, Name-Values, Setting) :-
    term_hash(Seed-Name, Hash),
    length(Values, Count),
    Place is Hash mod Count,
    nth0(Place, Values, Value),
    Setting =.. [Name, Value].

widened(Name, Round, Base, Strategy) :-
    (   memberchk(Name, [size, height])
    ->  Cache is 1000 << Round,
        Strategy = [cache(Cache), goal_levels(ranked)|Base]
    ;   memberchk(admit(Admit0), Base),
        Admit is Admit0 << Round,
        Strategy = [admit(Admit)|Base]
    ).
