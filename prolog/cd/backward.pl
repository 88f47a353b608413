:- module(lemmata_backward,
          [ cheaper_proofs/2,           % +Goals, -Roots
            try_macros/1                % +Ranking
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(cache, [add_dterm/2, current_axioms/1, lemma/2, step/3]).
:- use_module(essence).
:- use_module(formula, [detach/3, formula_size/3]).
:- use_module(goals, [open_goal/2, record_proof/2]).
:- use_module(index, [subsuming_lemma/2]).
:- use_module(reductions).
:- use_module(stock, [stocked/4, with_cache_as_stock/2]).
:- set_prolog_flag(optimise, true).

/** <module> Smaller trees, backward from the goal

Ground subgoals form an and-or graph. Each has a *price*: the least tree size known for it, from the stock
or through one of its *options*. An option is a derived rule with the subgoals that it leaves, or the last
step of the stock's own proof.

The graph is searched by limited discrepancy. Options are sorted by an estimate of their price, and the
effort that a subgoal was given goes to them, less the logarithm of their rank. More effort also brings
in rules of worse tiers. The estimate of a subgoal starts from the square of the size of its essence, which
favours rules that split it. It moves toward the price, or upward if there is none, as effort is spent.
*/

:- thread_local
    subgoal/4,                          % Id, Formula, Size, Guess
    price/3,                            % Id, Cost, Number or Context-Ids
    tried/3,                            % Id, Effort, Tier
    option/4,                           % Id, Ids, Cost, Context
    entered/3.                          % Id, Cost, Number

%   The stock's proofs up to this size are taken as the smallest.
sure(12).

%   Past so many, none is expanded, so that a long search stays within memory.
most_subgoals(400_000).

%!  cheaper_proofs(+Goals, -Roots) is nondet.
%
%   After with_stock/3, for tree size. Each answer has a lemma for each of the ground Goals, and is
%   cheaper than the one before, and than the stock's.
cheaper_proofs(Goals, Roots) :-
    current_axioms(Axioms),
    set_gates(Axioms, Goals),
    setup_call_cleanup(trie_new(Ids),
                       with_reductions(efforts(graph(Ids, 0), Goals, Roots)),
                       ( trie_destroy(Ids), forget )).

%!  try_macros(+Ranking) is det.
%
%   A goal phase of SGCD, to be run within a budget. Ranking has the cached lemmas, best first.
try_macros(Ranking) :-
    with_cache_as_stock(Ranking,
                        forall(( open_goal(Target, Goal),
                                 ground(Goal),
                                 once(cheaper_proofs([Goal], Roots))
                               ),
                               record_proof(Target, Roots))).

forget :-
    maplist(retractall, [subgoal(_, _, _, _), price(_, _, _), tried(_, _, _), option(_, _, _, _)]),
    retractall(entered(_, _, _)).

efforts(Graph, Goals, Roots) :-
    maplist(subgoal_id(Graph), Goals, Ids),
    between(0, 100, Round),
    total(Ids, 0, Before),
    Effort is 4 * Round,
    maplist(improve(Graph, Effort), Ids),
    total(Ids, 0, After),
    After < Before,
    maplist(enter, Ids, Roots).

%   Fails for a false formula, whose Id is 0.
subgoal_id(Graph, Formula, Id) :-
    Graph = graph(Ids, Last),
    (   trie_lookup(Ids, Formula, Id)
    ->  Id > 0
    ;   circuit(Formula, Circuit)
    ->  Id is Last + 1,
        nb_setarg(2, Graph, Id),
        trie_insert(Ids, Formula, Id),
        (   subsuming_lemma(Formula, Number)
        ->  stocked(Number, Cost, _, _),
            assertz(price(Id, Cost, Number))
        ;   true
        ),
        (   settled(Id)
        ->  true
        ;   essence(Circuit, Arrows, Others),
            formula_size(Formula, 100_000, Size),
            Guess is integer((7 * Arrows + 8 * Others + Size / 4) ** 2 / 50),
            assertz(subgoal(Id, Formula, Size, Guess))
        )
    ;   trie_insert(Ids, Formula, 0),
        fail
    ).

settled(Id) :-
    price(Id, Cost, _),
    sure(Sure),
    Cost =< Sure.

cost(Id, Cost) :-
    (   price(Id, Known, _)
    ->  Cost = Known
    ;   Cost = inf
    ).

total([], Total, Total).
total([Id|Ids], Total0, Total) :-
    (   price(Id, Cost, _)
    ->  Total1 is Total0 + Cost,
        total(Ids, Total1, Total)
    ;   Total = inf
    ).

improve(Graph, Effort, Id) :-
    (   tried(Id, Spent, Done)
    ->  true
    ;   Spent = -1,
        Done = -1
    ),
    (   Effort > Spent,
        \+ settled(Id),
        most_subgoals(Most),
        arg(2, Graph, Count),
        Count < Most
    ->  Tier is 4 + Effort // 10,
        retractall(tried(Id, _, _)),
        assertz(tried(Id, Effort, Tier)),
        add_options(Graph, Id, Done, Tier),
        findall(Estimate-option(Ids, Cost, Context), promising(Id, Ids, Cost, Context, Estimate), Options),
        keysort(Options, Sorted),
        try_options(Sorted, 1, Graph, Effort, Id)
    ;   true
    ).

add_options(Graph, Id, Done, Last) :-
    subgoal(Id, Goal, Size, _),
    cost(Id, Price),
    Largest is Size + 8,
    First is Done + 1,
    (   First =< Last
    ->  findall(Part, part(Goal, Part), Parts0),
        sort(Parts0, Parts)
    ;   true
    ),
    forall(( between(First, Last, Tier),
             reduction(Tier, Goal, Subgoals, Free, Cost, Context),
             Cost < Price,
             (   Free = [Cut]
             ->  member(Cut, Parts)
             ;   true
             ),
             subgoal_ids(Subgoals, Graph, Largest, Ids),
             \+ memberchk(Id, Ids),
             \+ ( option(Id, Ids, Rival, _), Rival =< Cost )
           ),
           assertz(option(Id, Ids, Cost, Context))),
    (   Done < 0,
        last_step(Id, Goal, Premises),
        subgoal_ids(Premises, Graph, 300, Ids)
    ->  assertz(option(Id, Ids, 1, d(hole, hole)))
    ;   true
    ).

part(Formula, Formula).
part(Formula, Part) :-
    compound(Formula),
    arg(_, Formula, Arg),
    part(Arg, Part).

subgoal_ids([], _, _, []).
subgoal_ids([Formula|Formulas], Graph, Largest, [Id|Ids]) :-
    formula_size(Formula, Largest, _),
    subgoal_id(Graph, Formula, Id),
    subgoal_ids(Formulas, Graph, Largest, Ids).

%   Any instance of the premises will do, so one atom stands for all their free variables.
last_step(Id, Goal, [Implication, Antecedent]) :-
    price(Id, _, Number),
    integer(Number),
    step(Number, Major, Minor),
    lemma(Major, Implication),
    lemma(Minor, Antecedent),
    detach(Implication, Antecedent, Goal),
    once(( part(Goal, Atom), atomic(Atom) )),
    term_variables(Implication, Free),
    maplist(=(Atom), Free).

promising(Id, Ids, Cost, Context, Estimate) :-
    option(Id, Ids, Cost, Context),
    reprice(Id, Ids, Cost, Context),
    estimate(Ids, Cost, Estimate, Cost, Least, settled, open),
    cost(Id, Price),
    Least < Price.

estimate([], Estimate, Estimate, Least, Least, State, State).
estimate([Id|Ids], Estimate0, Estimate, Least0, Least, State0, State) :-
    cost(Id, Price),
    sure(Sure),
    (   Price =< Sure
    ->  Own = Price,
        State1 = State0
    ;   State1 = open,
        subgoal(Id, _, _, Guess),
        High is min(Price, 3 * Guess),
        Low is min(High, Guess),
        (   tried(Id, Effort, _)
        ->  Own is Low + (High - Low) * (Effort + 10) // (Effort + 30)
        ;   Own is min(Price, max(Low, 25))
        )
    ),
    Estimate1 is Estimate0 + Own,
    Least1 is Least0 + min(Price, Sure),
    estimate(Ids, Estimate1, Estimate, Least1, Least, State1, State).

reprice(Id, Ids, Cost, Context) :-
    total(Ids, Cost, Total),
    cost(Id, Price),
    (   Total < Price
    ->  retractall(price(Id, _, _)),
        assertz(price(Id, Total, Context-Ids))
    ;   true
    ).

try_options([], _, _, _, _).
try_options([_-option(Ids, Cost, Context)|Options], Rank, Graph, Effort, Id) :-
    Share is Effort - 4 - integer(17 * log(Rank)),
    (   Share >= 0
    ->  maplist(improve(Graph, Share), Ids),
        reprice(Id, Ids, Cost, Context),
        Next is Rank + 1,
        try_options(Options, Next, Graph, Effort, Id)
    ;   true
    ).

%   A subgoal is cheaper than any that its price rests on, so this ends.
enter(Id, Number) :-
    price(Id, Cost, Proof),
    (   Proof = Context-Ids
    ->  (   entered(Id, Cost, Number)
        ->  true
        ;   maplist(enter, Ids, Numbers),
            filled(Context, Numbers, DTerm),
            add_dterm(DTerm, Number),
            assertz(entered(Id, Cost, Number))
        )
    ;   Number = Proof
    ).
