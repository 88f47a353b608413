:- module(lemmata_stock,
          [ with_stock/3,               % +Options, +Needs, :Goal
            with_cache_as_stock/2,      % +Ranking, :Goal
            stocked/4,                  % ?Number, ?Cost, ?Tier, ?Formula
            need_met/2                  % ?Need, ?Number
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module(cache).
:- use_module(formula, [formula_size/3, ignores_minor/1]).
:- use_module(index).
:- set_prolog_flag(optimise, true).

/** <module> A stock of lemmas, each with a cheap proof

Lemmas are derived in order of cost, which is tree size or compacted size, so the first to subsume a
formula is the cheapest that this search has.

A lemma's *tier* is the logarithm of its rank by weight among those so far. Two lemmas are joined if their
tiers add up to at most the *width*, so each rise in the width about doubles the work. Two kinds of lemma
get a better tier than their weight would give:

  - A *lift*, which is an axiom applied to a lemma, lies just above that lemma. D2D1x is heavy, but is a
    derived rule.
  - The first lemma to meet a *need*, which is a ground formula that the caller wants.

For compacted size, a lemma is also joined with its own subproofs, which are free. That is enumeration by
compacted size, narrowed by the tiers.
*/

:- meta_predicate
    with_stock(+, +, 0),
    with_cache_as_stock(+, 0).

%!  stocked(?Number, ?Cost, ?Tier, ?Formula) is nondet.
%!  need_met(?Need, ?Number) is nondet.
:- thread_local
    stocked/4,
    minor/4,                            % Tier, Formula, Number, Cost
    major/5,                            % Tier, Antecedent, Conclusion, Number, Cost
    pending/6,                          % Band, Weight, Cost, Major, Minor, MostTier
    band/1,
    weighing/2,                         % Weight, Count: how many lemmas have it
    need_met/2.

%!  with_stock(+Options, +Needs, :Goal) is nondet.
%
%   Fills the table, which must have only axioms, and runs Goal. Options:
%
%     - measure(Measure): `tree` or `dag`.
%     - width(Tier)
%     - most(Cost): the dearest lemma wanted.
%     - until(Goals): stop once these, which are among Needs, are met.
with_stock(Options, Needs, Goal) :-
    option(measure(Measure), Options),
    option(width(Width), Options),
    option(most(Most), Options),
    option(until(Goals), Options),
    call_cleanup(( fill(run(Measure, Width, Most, Needs, 250), Goals), call(Goal) ), forget).

%!  with_cache_as_stock(+Ranking, :Goal) is semidet.
%
%   The lemmas that SGCD has are the stock, at no cost. Those outside Ranking have no useful tier.
with_cache_as_stock(Ranking, Goal) :-
    call_cleanup(( forall(( nth1(Rank, Ranking, Number), lemma(Number, Formula) ),
                          ( Tier is msb(Rank), assertz(stocked(Number, 0, Tier, Formula)) )),
                   forall(( lemma(Number, Formula), \+ stocked(Number, _, _, _) ),
                          assertz(stocked(Number, 0, 100, Formula))),
                   once(Goal)
                 ),
                 forget).

forget :-
    maplist(retractall, [stocked(_, _, _, _), minor(_, _, _, _), major(_, _, _, _, _), band(_)]),
    maplist(retractall, [pending(_, _, _, _, _, _), weighing(_, _), need_met(_, _)]).

fill(Run, Goals) :-
    findall(new(Axiom, Number, 0, 0), cached(0, Axiom, Number, _), Axioms),
    maplist(meets(Run), Axioms),
    maplist(join(Run), Axioms),
    bands(Run, Goals),
    index_commit.

bands(Run, Goals) :-
    (   \+ forall(member(Goal, Goals), need_met(Goal, _)),
        aggregate_all(min(Each), band(Each), Band)
    ->  retractall(band(Band)),
        findall(Weight-offer(Cost, d(Major, Minor), MostTier),
                retract(pending(Band, Weight, Cost, Major, Minor, MostTier)),
                Offers),
        sort(Offers, Sorted),
        weights(Before),
        admit(Sorted, Before, 2, Run, New),
        (   Band < 16
        ->  index_commit
        ;   true
        ),
        weights(After),
        arg(2, Run, Width),
        Room is 1 << (Width - 1),
        (   weight_at(After, Room, Bar)
        ->  setarg(5, Run, Bar)
        ;   true
        ),
        maplist(join(Run), New),
        bands(Run, Goals)
    ;   true
    ).

weights(Sorted) :-
    findall(Weight-Count, weighing(Weight, Count), Counts),
    keysort(Counts, Sorted).

weight_at([Weight-Count|Counts], Rank, Found) :-
    (   Count >= Rank
    ->  Found = Weight
    ;   Left is Rank - Count,
        weight_at(Counts, Left, Found)
    ).

%   Walks the offers and the weights of the stock together, to know each offer's rank.
admit([], _, _, _, []).
admit([Weight-Offer|Offers], Counts, Rank, Run, New) :-
    (   Counts = [Lighter-Count|Heavier],
        Lighter =< Weight
    ->  Next is Rank + Count,
        admit([Weight-Offer|Offers], Heavier, Next, Run, New)
    ;   admitted(Weight, Offer, Rank, Run, Lemma)
    ->  New = [Lemma|More],
        Next is Rank + 1,
        admit(Offers, Counts, Next, Run, More)
    ;   admit(Offers, Counts, Rank, Run, New)
    ).

admitted(Weight, offer(Cost, Step, MostTier), Rank, Run, new(Formula, Number, Cost, Tier)) :-
    arg(2, Run, Width),
    (   MostTier == need
    ->  dterm_mgt(Step, Formula),
        is_needed(Run, Formula),
        Tier is min(msb(Rank), Width // 3)
    ;   Tier is min(msb(Rank), MostTier),
        Tier < Width,
        dterm_mgt(Step, Formula),
        \+ subsumed(Formula)
    ),
    Step = d(Major, Minor),
    add_lemma(Major, Minor, Formula, Number),
    index_add(Formula, Number),
    meets(Run, new(Formula, Number, Cost, Tier)),
    (   retract(weighing(Weight, Count0))
    ->  Count is Count0 + 1
    ;   Count = 1
    ),
    assertz(weighing(Weight, Count)).

%   A scan of the needs still unmet is faster than an index of them, which would copy their subterms.
is_needed(run(_, _, _, Unmet, _), Formula) :-
    \+ \+ memberchk(Formula, Unmet).

meets(Run, new(Formula, Number, _, _)) :-
    (   is_needed(Run, Formula)
    ->  arg(4, Run, Needs),
        partition(subsumes_term(Formula), Needs, Met, Unmet),
        forall(member(Need, Met), assertz(need_met(Need, Number))),
        setarg(4, Run, Unmet)
    ;   true
    ).

join(Run, new(Formula, Number, Cost, Tier)) :-
    assertz(stocked(Number, Cost, Tier, Formula)),
    assertz(minor(Tier, Formula, Number, Cost)),
    Run = run(Measure, Width, _, _, _),
    Top is Width - Tier,
    (   (   Formula = i(Antecedent, Conclusion),
            (   ignores_minor(Formula)
            ->  Other = 1,
                OtherCost = 0
            ;   assertz(major(Tier, Antecedent, Conclusion, Number, Cost)),
                (   between(0, Top, OtherTier),
                    minor(OtherTier, Antecedent, Other, OtherCost)
                ;   own(Measure, Number, Top, Antecedent, Other, OtherCost)
                )
            ),
            acyclic_term(Antecedent),
            offer(Run, Conclusion, Number, Other, Cost, OtherCost, Width)
        ;   (   between(0, Top, OtherTier),
                major(OtherTier, Formula, Conclusion, Other, OtherCost)
            ;   own(Measure, Number, Top, i(Formula, Conclusion), Other, OtherCost)
            ),
            acyclic_term(Formula),
            (   OtherCost =:= 0,
                Top > 4
            ->  MostTier is Tier + 2
            ;   MostTier = Width
            ),
            offer(Run, Conclusion, Other, Number, OtherCost, Cost, MostTier)
        ),
        fail
    ;   true
    ).

own(dag, Number, Top, Formula, Other, Cost) :-
    subproofs(Number, Own),
    member(Other, Own),
    stocked(Other, Cost, Tier, Formula),
    Tier > Top.

%   The bar is the weight above which no lemma would have a tier.
offer(Run, Formula, Major, Minor, Cost1, Cost2, MostTier0) :-
    Run = run(Measure, Width, Most, Unmet, Bar),
    (   Measure == tree
    ->  Cost is Cost1 + Cost2 + 1,
        Cost =< Most
    ;   true
    ),
    (   \+ \+ memberchk(Formula, Unmet)
    ->  MostTier = need,
        (   weight(Formula, Bar, Weight)
        ->  true
        ;   Weight = Bar
        )
    ;   MostTier = MostTier0,
        (   MostTier < Width
        ->  Heaviest = 20_000
        ;   Heaviest = Bar,
            Cells is Bar // 6 + 3,
            '$term_size'(Formula, Cells, _)
        ),
        weight(Formula, Heaviest, Weight)
    ),
    (   Measure == tree
    ->  true
    ;   shared_cost(Major, Minor, Cost),
        Cost =< Most
    ),
    cost_band(Cost, Band),
    (   band(Band)
    ->  true
    ;   assertz(band(Band))
    ),
    assertz(pending(Band, Weight, Cost, Major, Minor, MostTier)).

shared_cost(Major, Minor, Cost) :-
    subproofs(Major, Left),
    subproofs(Minor, Right),
    append(Left, Right, Both),
    sort(Both, Numbers),
    axiom_count(Count),
    steps_among(Numbers, Count, Steps),
    Cost is Steps + 1.

steps_among(Numbers, Count, Steps) :-
    (   Numbers = [First|Rest],
        First =< Count
    ->  steps_among(Rest, Count, Steps)
    ;   length(Numbers, Steps)
    ).

%   Noise makes searches of one width differ. A formula with a known theorem in it is heavier.
weight(Formula, Heaviest, Weight) :-
    term_variables(Formula, Variables),
    length(Variables, Count),
    Longest is (Heaviest + 3 * Count) // 10,
    formula_size(Formula, Longest, Size),
    Plain is 10 * Size - 3 * Count + random(8),
    Plain =< Heaviest,
    \+ subsumed(Formula),
    (   has_known_part(Formula)
    ->  Weight is Plain + 60,
        Weight =< Heaviest
    ;   Weight = Plain
    ).

%   Large costs are taken together, a few per cent at a time.
cost_band(Cost, Band) :-
    (   Cost =< 150
    ->  Band = Cost
    ;   Band is 150 + ceiling(30 * log(Cost / 150))
    ).
