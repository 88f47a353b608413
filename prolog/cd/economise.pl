:- module(lemmata_economise,
          [ economise/5                 % +Axioms, +Goals, +Dag0, +Options, -Dag
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(cache).
:- use_module(checker, [check_proof/4]).
:- use_module(dterm, [dag_sizes/3]).
:- use_module(formula, [detach/3, formula_size/2, formula_size/3]).
:- use_module(index).
:- set_prolog_flag(optimise, true).

/** <module> Searching again for a smaller proof

Lemmas are derived in order of cost, which is tree size or compacted size, so the first to subsume a
formula is the cheapest that this search has. Only the lightest few of each cost are kept.

The old proof guides the search. Each of its lines gives a *need*: the instance of its formula that its
place asks for. The first lemma to meet a need is always kept. So the old proof is found again, but for
any line whose need is met more cheaply.

Not all lemmas are joined. One of each pair is a *partner*: an axiom, a lemma that met a need, or the
lightest of its cost. Or else the major premise is a *lift*: a partner under one or two axioms. A lift,
such as D2D1x, is heavy, but is a derived rule, so it is kept whatever it weighs. For compacted size, a
lemma is also joined with its own subproofs, which are free.
*/

:- thread_local
    kept/3,                             % Formula, Number, Cost
    partner/3,
    major/3,
    pending/5,                          % Band, Weight, Cost, Major, Minor
    band/1,
    met/2.                              % Need, Number

%!  economise(+Axioms, +Goals, +Dag0, +Options, -Dag) is semidet.
%
%   Dag0 has a root for each of Goals, which are ground. Dag does too, and costs no more. Options:
%
%     - measure(Measure): `tree` or `dag`.
%     - width(Count): the lemmas kept of each cost.
%     - seed(Integer): for the noise in the weights.
economise(Axioms, Goals, Dag0, Options, Dag) :-
    option(measure(Measure), Options),
    option(width(Width), Options),
    option(seed(Seed), Options, 0),
    length(Axioms, Count),
    dag_cost(Measure, Count, Dag0, Most),
    needs(Axioms, Goals, Dag0, Needs),
    set_random(seed(Seed)),
    Run = run(Measure, Width, Most, Wanted, Seen),
    setup_call_cleanup(( trie_new(Wanted), trie_new(Seen) ),
                       ( forall(nth1(Place, Needs, Need), trie_insert(Wanted, Need, Place)),
                         with_axioms(Axioms, search(Run, Goals, Dag))
                       ),
                       ( trie_destroy(Wanted), trie_destroy(Seen), forget )),
    dag_cost(Measure, Count, Dag, Cost),
    Cost =< Most.

forget :-
    maplist(retractall, [kept(_, _, _), partner(_, _, _), major(_, _, _)]),
    maplist(retractall, [pending(_, _, _, _, _), band(_), met(_, _)]).

dag_cost(Measure, Count, Dag, Cost) :-
    dag_sizes(Count, Dag, sizes(Tree, Compacted, _)),
    memberchk(Measure-Cost, [tree-Tree, dag-Compacted]).

%   A line that is cited twice needs its whole formula.
needs(Axioms, Goals, Dag, Needs) :-
    Dag = dag(Steps, Roots),
    check_proof(Axioms, _, Dag, proof(_, Lines, _, _)),
    findall(Formula, ( member(Formula, Axioms) ; member(line(_, _, Formula), Lines) ), Formulas),
    compound_name_arguments(Table, formulas, Formulas),
    length(Formulas, Last),
    compound_name_arity(Asked, asked, Last),
    maplist(ask(Table, Asked), Roots, Goals),
    reverse(Steps, Backward),
    foldl(ask_premises(Table, Asked), Backward, Last, _),
    findall(Need, (arg(_, Asked, need(Need)), numbervars(Need, 0, _)), Own),
    append(Goals, Own, All),
    sort(All, Needs).

ask(Table, Asked, Number, Instance) :-
    arg(Number, Asked, Earlier),
    (   var(Earlier),
        formula_size(Instance, 200, _)
    ->  copy_term(Instance, Need)
    ;   arg(Number, Table, Need)
    ),
    setarg(Number, Asked, need(Need)).

ask_premises(Table, Asked, d(Major, Minor), Number, Next) :-
    arg(Major, Table, MajorFormula),
    arg(Minor, Table, MinorFormula),
    copy_term(MajorFormula, Implication),
    copy_term(MinorFormula, Antecedent),
    detach(Implication, Antecedent, Conclusion),
    arg(Number, Asked, need(Need)),
    copy_term(Need, Instance),
    unify_with_occurs_check(Conclusion, Instance),
    ask(Table, Asked, Major, Implication),
    ask(Table, Asked, Minor, Antecedent),
    Next is Number - 1.

search(Run, Goals, Dag) :-
    axiom_count(Count),
    findall(new(Axiom, Number, 0, partner(0)),
            ( between(1, Count, Number),
              lemma(Number, Axiom),
              ignore(meets(Run, Axiom, Number))
            ),
            Axioms),
    bands(Axioms, 0, 300, Run, Goals, Roots),
    lemmas_dag(Roots, Dag).

bands(New, Band0, Bar0, Run, Goals, Roots) :-
    (   maplist(goal_root(Run), Goals, Found)
    ->  Roots = Found
    ;   index_commit,
        forall(member(Lemma, New), join(Run, Bar0, Lemma)),
        aggregate_all(min(Each), band(Each), Band),
        retractall(band(Band)),
        findall(Weight-(Cost-d(Major, Minor)), retract(pending(Band, Weight, Cost, Major, Minor)), All),
        sort(All, Sorted),
        (   Band > Band0
        ->  arg(2, Run, Width),
            Room is Width * 15 // max(Band, 15)
        ;   Room = 0
        ),
        Partners is floor(sqrt(Room) / 2),
        admitted(Sorted, Room, Partners, Run, Bar0, Bar, Next),
        bands(Next, Band, Bar, Run, Goals, Roots)
    ).

goal_root(run(_, _, _, Wanted, _), Goal, Number) :-
    trie_lookup(Wanted, Goal, Need),
    met(Need, Number).

%   Notes each need that Formula is the first to meet, and fails if there is none.
meets(Run, Formula, Number) :-
    findall(Need, unmet(Run, Formula, Need), [First|Others]),
    forall(member(Need, [First|Others]), assertz(met(Need, Number))).

unmet(run(_, _, _, Wanted, _), Formula, Need) :-
    trie_gen_compiled(Wanted, Formula, Need),
    \+ met(Need, _).

%   In place of a weight, a candidate may have need or lift(Depth), which sort after any weight. The bar
%   is the weight above which the next candidates are dropped unseen.
admitted([], Room, _, _, Bar0, Bar, []) :-
    (   Room > 0
    ->  Bar is Bar0 + 10
    ;   Bar = Bar0
    ).
admitted([Weight-(Cost-Step)|Candidates], Room0, Partners, Run, Bar0, Bar, New) :-
    (   ( Room0 > 0 ; \+ integer(Weight) ),
        dterm_mgt(Step, Formula),
        (   Weight == need
        ->  \+ \+ unmet(Run, Formula, _)
        ;   \+ subsumed(Formula)
        )
    ->  Step = d(Major, Minor),
        add_lemma(Major, Minor, Formula, Number),
        index_add(Formula, Number),
        New = [new(Formula, Number, Cost, Role)|More],
        (   meets(Run, Formula, Number)
        ->  need_role(Run, Formula, Role)
        ;   \+ integer(Weight)
        ->  Role = Weight
        ;   Partners > 0
        ->  Role = partner(2)
        ;   Role = plain
        ),
        (   integer(Weight)
        ->  Room is Room0 - 1
        ;   Room = Room0
        ),
        (   Room < Room0,
            Room =:= 0
        ->  Bar1 is Weight + 10
        ;   Bar1 = Bar0
        ),
        Fewer is Partners - 1,
        admitted(Candidates, Room, Fewer, Run, Bar1, Bar, More)
    ;   admitted(Candidates, Room0, Partners, Run, Bar0, Bar, New)
    ).

%   A narrow search is for a long proof, which has too many lines to lift them all.
need_role(run(_, Width, _, _, _), Formula, Role) :-
    Size is 4 + 4 * msb(Width),
    (   formula_size(Formula, Size, _)
    ->  Role = partner(2)
    ;   Role = partner(0)
    ).

join(Run, Bar, new(Formula, Number, Cost, Role)) :-
    assertz(kept(Formula, Number, Cost)),
    (   Role == plain
    ->  true
    ;   assertz(major(Formula, Number, Cost))
    ),
    (   Role = partner(_)
    ->  assertz(partner(Formula, Number, Cost))
    ;   true
    ),
    (   (   Formula = i(Antecedent, Conclusion),
            minor(Role, Run, Number, Antecedent, Other, OtherCost),
            acyclic_term(Antecedent),
            offer(Run, Bar, Conclusion, Number, Other, Cost, OtherCost)
        ;   major(Role, Run, Number, i(Formula, Conclusion), Other, OtherCost),
            acyclic_term(Formula),
            (   OtherCost =:= 0,
                compound(Role),
                arg(1, Role, Depth),
                succ(Less, Depth)
            ->  Limit = lift(Less)
            ;   Limit = Bar
            ),
            offer(Run, Limit, Conclusion, Other, Number, Cost, OtherCost)
        ),
        fail
    ;   true
    ).

minor(plain, Run, Number, Formula, Other, Cost) :-
    !,
    (   partner(Formula, Other, Cost)
    ;   own(Run, Number, Formula, Other, Cost)
    ).
minor(_, _, _, Formula, Other, Cost) :-
    kept(Formula, Other, Cost).

major(partner(_), _, _, Formula, Other, Cost) :-
    !,
    kept(Formula, Other, Cost).
major(_, Run, Number, Formula, Other, Cost) :-
    (   major(Formula, Other, Cost)
    ;   own(Run, Number, Formula, Other, Cost)
    ).

own(run(dag, _, _, _, _), Number, Formula, Other, Cost) :-
    subproofs(Number, Own),
    member(Other, Own),
    kept(Formula, Other, Cost).

offer(Run, Bar, Formula, Major, Minor, Cost1, Cost2) :-
    Run = run(Measure, _, Most, _, Seen),
    (   Measure == tree
    ->  Cost is Cost1 + Cost2 + 1,
        Cost =< Most,
        Least = Cost
    ;   Least is max(Cost1, Cost2) + 1
    ),
    (   \+ \+ unmet(Run, Formula, _)
    ->  Weight = need
    ;   integer(Bar)
    ->  term_size(Formula, Cells),
        Cells * 6 =< Bar + 30,
        \+ ( trie_lookup(Seen, Formula, Earlier), Earlier =< Least )
    ;   Weight = Bar
    ),
    (   Measure == dag
    ->  shared_cost(Major, Minor, Cost),
        Cost =< Most + 2
    ;   true
    ),
    (   var(Weight)
    ->  trie_update(Seen, Formula, Cost),
        weight(Formula, Bar, Weight)
    ;   true
    ),
    cost_band(Cost, Band),
    (   band(Band)
    ->  true
    ;   assertz(band(Band))
    ),
    assertz(pending(Band, Weight, Cost, Major, Minor)).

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

weight(Formula, Bar, Weight) :-
    formula_size(Formula, Size),
    term_variables(Formula, Variables),
    length(Variables, Count),
    Plain is 10 * Size - Count + random(10),
    Plain =< Bar,
    \+ subsumed(Formula),
    (   has_known_part(Formula)
    ->  Weight is Plain + 60,
        Weight =< Bar
    ;   Weight = Plain
    ).

%   Large costs are taken together, a few per cent at a time.
cost_band(Cost, Band) :-
    (   Cost =< 40
    ->  Band = Cost
    ;   Band is 40 + ceiling(20 * log(Cost / 40))
    ).
