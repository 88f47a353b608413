:- module(lemmata_economise,
          [ economise/5                 % +Axioms, +Goals, +Guides, +Options, -Result
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(random), [random_member/2]).
:- use_module(backward).
:- use_module(cache, [lemmas_dag/2, set_axioms/1]).
:- use_module(checker, [check_proof/4]).
:- use_module(dterm, [dag_sizes/3]).
:- use_module(formula, [detach/3, formula_size/3]).
:- use_module(sgcd, [sgcd/5]).
:- use_module(stock).

/** <module> Searching again for a smaller proof

Old proofs guide the search. Each of their lines gives a *need*: the instance of its formula that its place
asks for. The stock keeps the first lemma to meet each need, so it finds an old proof again, but for any
line whose need is met more cheaply. For tree size, a search backward from the goals then follows.
SGCD by PSP levels, with weights drawn at random, gives unrelated proofs to start again from.
*/

%!  economise(+Axioms, +Goals, +Guides, +Options, -Result) is nondet.
%
%   Guides are DAGs with a root for each of Goals, which are ground. Each Result is such a DAG, cheaper
%   than the one before, or `stocked` when the stock is complete. The first may be dearer than the guides.
%   It takes over this thread's table. Options:
%
%     - search(Search): `tree` or `dag`, the measure; or `psp`, which ignores the guides' lines.
%     - width(Tier): each rise about doubles the work.
%     - seed(Integer): for the noise in the weights.
economise(Axioms, Goals, Guides, Options, Result) :-
    option(search(Search), Options),
    option(width(Width), Options),
    option(seed(Seed), Options, 0),
    set_random(seed(Seed)),
    length(Axioms, Count),
    (   Search == psp
    ->  Guides = [First|_],
        dag_cost(dag, Count, First, Cost),
        afresh(Axioms, Goals, Width, Cost, Result)
    ;   guided(Search, Axioms, Count, Goals, Guides, Width, Result)
    ).

%   A term of PSP level N has compacted size N.
afresh(Axioms, Goals, Width, Cost, Dag) :-
    Admit is 3 << Width,
    Last is min(Cost + Cost // 4, 100),
    maplist(random_member,
            [Height, Singletons, Inorganic, Closing],
            [[0, 20, 30, 45], [0, 10, 20], [0, 40, 100], [psp, ranked]]),
    Strategy = [ levels(psp), goal_levels(Closing), goal_share(10), cache(inf), admit(Admit),
                 max_level(Last), max_size(times(4)),
                 weight([ size(10), height(Height), singletons(Singletons), variables(-1),
                          inorganic(Inorganic)
                        ])
               ],
    sgcd(Axioms, [Goals], Strategy, [], run(proved(_, Dag), _, _)).

guided(Measure, Axioms, Count, Goals, Guides, Width, Result) :-
    Guides = [First|_],
    dag_cost(Measure, Count, First, Cost),
    Most is Cost + Cost // 8 + 2,
    maplist(needs(Axioms, Goals), Guides, Lists),
    append([Goals|Lists], All),
    sort(All, Needs),
    set_axioms(Axioms),
    with_stock([measure(Measure), width(Width), most(Most), until(Goals)],
               Needs,
               result(Measure, Goals, Result)).

result(Measure, Goals, Result) :-
    (   Result = stocked
    ;   (   maplist(need_met, Goals, Roots)
        ;   Measure == tree,
            cheaper_proofs(Goals, Roots)
        ),
        lemmas_dag(Roots, Result)
    ).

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
    findall(Need, (arg(_, Asked, need(Need)), numbervars(Need, 0, _)), Needs).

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
