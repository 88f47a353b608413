:- module(lemmata_laws,
          [ law/3,                      % +Readings, ?Name, -Formula
            mirror/2,                   % +Formula, -Mirrored
            law_rules/2,                % +Names, -Rules
            derivable/3,                % +Rules, +Found, -Known
            leading_to/4,               % +Rules, +Known, +Needs, -Leads
            code_needs/2,               % +Dag, -Needs
            link/5                      % +Rules, +Proofs, +AxiomCount, +Code, -Dag
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_add_element/3, ord_subset/2, ord_subtract/3, ord_union/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../cd/dterm', [dag_dterms/4, dterms_dag/3]).
:- use_module(abstraction, [compile/3]).

/** <module> The laws that the routes reason with

A route proves the goal from laws, as code: a DAG with leaves law(Name). The search has to prove
those laws from the user's axioms, or others from which the few rules here give them.

Laws are ground, with the constants p, q, r and u, which no canonical problem has.
*/

%!  law(+Readings, ?Name, -Formula) is nondet.
%
%   Readings is a list of negation(Symbol), falsehood(Symbol) and `groups`.
law(_, i,         i(p, p)).
law(_, b,         i(i(q, r), i(i(p, q), i(p, r)))).
law(_, c,         i(i(p, i(q, r)), i(q, i(p, r)))).
law(_, k,         i(p, i(q, p))).
law(_, s,         i(i(p, i(q, r)), i(i(p, q), i(p, r)))).
law(_, w,         i(i(p, i(p, q)), i(p, q))).
law(_, syllogism, i(i(p, q), i(i(q, r), i(p, r)))).
law(_, peirce,    i(i(i(p, q), p), p)).
law(_, tarski,    i(i(i(p, q), r), i(i(p, r), r))).
law(_, inversion, i(i(i(p, q), q), i(i(q, p), p))).
law(_, linearity, i(i(i(p, q), i(q, p)), i(q, p))).
law(Readings, Name, Formula) :-
    member(falsehood(O), Readings),
    member(Name-Formula, [ex_falso(O)-i(O, p), double_falsehood(O)-i(i(i(p, O), O), p)]).
law(Readings, Name, Formula) :-
    member(negation(N), Readings),
    NP =.. [N, p],
    NQ =.. [N, q],
    NNP =.. [N, NP],
    member(Name-Formula,
           [ explosion(N)-i(NP, i(p, q)),
             cases(N)-i(i(p, q), i(i(NP, q), q)),
             clavius(N)-i(i(NP, p), p),
             transposition(N)-i(i(NP, NQ), i(q, p)),
             contraposition(N)-i(i(p, q), i(NQ, NP)),
             double_negation(N)-i(NNP, p),
             negation_twice(N)-i(p, NNP)
           ]).
law(Readings, Name, Formula) :-
    memberchk(groups, Readings),
    group_law(Name, Formula).

group_law(Name, Formula) :-
    left_law(Name, Formula).
group_law(mirror(Name), Formula) :-
    (   left_law(Name, Left)
    ;   member(Name, [b, c]),
        law([], Name, Left)
    ),
    mirror(Left, Formula).
group_law(turn,        i(i(p, q), i(i(u, u), i(q, p)))).
group_law(even(start), i(i(p, i(u, u)), p)).
group_law(even(split), i(i(p, i(q, r)), i(i(p, q), r))).
group_law(even(pair),  i(r, i(p, i(p, r)))).

%   With i(X, Y) as the inverse of X times Y, i(X, i(u, u)) is the inverse of X.
left_law(start,    i(i(i(p, i(u, u)), i(u, u)), p)).
left_law(split(+), i(i(q, i(i(p, i(u, u)), r)), i(i(p, q), r))).
left_law(split(-), i(i(p, i(i(q, i(u, u)), r)), i(i(i(p, q), i(u, u)), r))).
left_law(pair(+),  i(r, i(p, i(i(p, i(u, u)), r)))).
left_law(pair(-),  i(r, i(i(p, i(u, u)), i(p, r)))).

%!  mirror(+Formula, -Mirrored) is det.
%
%   Turns every arrow round, down to the other symbols.
mirror(Formula, Mirrored) :-
    (   Formula = i(A, B)
    ->  Mirrored = i(D, C),
        mirror(A, C),
        mirror(B, D)
    ;   Mirrored = Formula
    ).

%   rule(Name, Lambda): the only stored proofs.
rule(b,         [s, [k, s], k]).
rule(b,         [c, syllogism]).
rule(c,         [s, [b, b, s], [k, k]]).
rule(i,         [s, k, k]).
rule(i,         [c, k, k]).
rule(s,         [b, [b, w], [b, b, c]]).
rule(syllogism, [c, b]).
rule(tarski,    F^G^[peirce, H^[F, P^[H, [G, P]]]]).
rule(tarski,    F^G^[cases(N), G, NP^[F, [explosion(N), NP]]]).
rule(tarski,    F^G^[double_falsehood(O), H^[H, [F, P^[ex_falso(O), [H, [G, P]]]]]]).
rule(ex_falso(O),        [b, double_falsehood(O), k]).
rule(explosion(N),       [b, transposition(N), k]).
rule(transposition(N),   F^Q^[double_negation(N), [contraposition(N), F, [negation_twice(N), Q]]]).
rule(double_negation(N), NNP^[transposition(N), [explosion(N), NNP], i]).
rule(double_negation(N), [b, clavius(N), explosion(N)]).
rule(clavius(N),         F^[transposition(N), NP^[explosion(N), NP, [F, NP]], i]).
rule(negation_twice(N),  [transposition(N), double_negation(N)]).
rule(contraposition(N),  F^[transposition(N), P^[negation_twice(N), [F, [double_negation(N), P]]]]).
rule(cases(N),
     F^G^[clavius(N), NQ^[G, [clavius(N), P^[explosion(N), NQ, [F, [double_negation(N), P]]]]]]).

%!  law_rules(+Names, -Rules) is det.
%
%   The rules among the laws in the ordered set Names, each as rule(Name, Needs, Code).
law_rules(Names, Rules) :-
    findall(rule(Name, Needs, Code),
            ( rule(Name, Lambda),
              compile(Lambda, 0, []-DTerm),
              member(Name, Names),
              among(Names, DTerm),
              dterms_dag(0, [DTerm], Code),
              code_needs(Code, Needs)
            ),
            Rules).

%   Also chooses the symbol, where the name of the rule leaves it open.
among(Names, law(Name)) :-
    member(Name, Names).
among(Names, d(Major, Minor)) :-
    among(Names, Major),
    among(Names, Minor).

%!  code_needs(+Dag, -Needs) is det.
%
%   The ordered set of the laws that Dag cites.
code_needs(dag(Steps, Roots), Needs) :-
    findall(Name,
            (   member(d(Major, Minor), Steps),
                member(law(Name), [Major, Minor])
            ;   member(law(Name), Roots)
            ),
            Cited),
    sort(Cited, Needs).

%!  derivable(+Rules, +Found, -Known) is det.
%
%   Known is the ordered set of the laws Found, and all that Rules give from them.
derivable(Rules, Found, Known) :-
    sort(Found, Start),
    apply_rules(Rules, Start, Known, _).

apply_rules(Rules, Known0, Known, Applied) :-
    (   member(rule(Name, Needs, Code), Rules),
        \+ memberchk(Name, Known0),
        ord_subset(Needs, Known0)
    ->  ord_add_element(Known0, Name, Known1),
        Applied = [Name-Code|Later],
        apply_rules(Rules, Known1, Known, Later)
    ;   Known = Known0,
        Applied = []
    ).

%!  leading_to(+Rules, +Known, +Needs, -Leads) is det.
%
%   The laws not Known that are among Needs, or that a rule needs for one of them, and so on.
leading_to(Rules, Known, Needs, Leads) :-
    ord_subtract(Needs, Known, Missing),
    (   member(rule(Name, Premises, _), Rules),
        memberchk(Name, Missing),
        ord_subtract(Premises, Known, Wanted),
        \+ ord_subset(Wanted, Missing)
    ->  ord_union(Missing, Wanted, More),
        leading_to(Rules, Known, More, Leads)
    ;   Leads = Missing
    ).

%!  link(+Rules, +Proofs, +AxiomCount, +Code, -Dag) is det.
%
%   Dag is Code with a proof in place of each law. Proofs pairs the laws found with D-terms.
link(Rules, Proofs0, Count, Code, Dag) :-
    pairs_keys(Proofs0, Found),
    sort(Found, Start),
    apply_rules(Rules, Start, _, Applied),
    foldl(add_derived, Applied, Proofs0, Proofs),
    dag_dterms(leaf_proof(Proofs), Count, Code, DTerms),
    dterms_dag(Count, DTerms, Dag).

add_derived(Name-Code, Proofs, [Name-DTerm|Proofs]) :-
    dag_dterms(leaf_proof(Proofs), 0, Code, [DTerm]).

leaf_proof(Proofs, Leaf, DTerm) :-
    (   Leaf = law(Name)
    ->  memberchk(Name-DTerm, Proofs)
    ;   DTerm = Leaf
    ).
