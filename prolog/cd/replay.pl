:- module(lemmata_replay,
          [ peer_text/3,                % +Problem, +Lemmas, -Text
            replay/4,                   % +Problem, +Lemmas, +Inferences, -Dag
            replay_own/3                % +Problem, +Inferences, -Result
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4, partition/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2, select/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../tptp/clausify').
:- use_module('../tptp/parser').
:- use_module(canonical).
:- use_module(checker, [check_proof/4]).
:- use_module(dterm, [dag_dterms/3, dterms_dag/3]).
:- use_module(problem, [in_own_symbols/3]).
:- use_module(render, [problem_text/2]).

/** <module> Problems for outside provers, and their proofs as D-terms

Resolution among the clauses of a CD problem gives only Horn clauses, and each stands for a D-term
with a hole for each negative literal. Such a clause is rule(Head, DTerm, Body), where Head is
t(Formula) or `false`, and Body pairs formulas with holes.

An outside proof is replayed clause by clause. What its inferences are called does not matter: a
few resolutions among a clause's parents must give one that subsumes it.
*/

%!  peer_text(+Problem, +Lemmas, -Text) is det.
%
%   The canonical form of Problem in TPTP, with the roots of the DAG Lemmas as further axioms.
peer_text(Problem, Lemmas, Text) :-
    given(Problem, Lemmas, _, Theorems, _, Goals),
    problem_text(problem(Theorems, Goals, origin(t, forward(i), false, none)), Text).

given(problem(Axioms0, Goals0, _), Lemmas0, Order, Theorems, DTerms, Goals) :-
    canonical_problem(Axioms0, Goals0, Axioms, Goals, Order),
    to_canonical(Order, Lemmas0, dag(Steps, Roots)),
    length(Axioms, Count),
    findall(Number, between(1, Count, Number), All, Roots),
    check_proof(Axioms, _, dag(Steps, All), proof(_, _, _, Theorems)),
    dag_dterms(Count, dag(Steps, All), DTerms).

%!  replay(+Problem, +Lemmas, +Inferences, -Dag) is semidet.
%
%   Inferences refute the clauses of peer_text/3. Each is [Name, FormulaText, ParentNames]. Dag is
%   the proof of Problem that they stand for, not yet checked.
replay(Problem, Lemmas, Inferences, Dag) :-
    given(Problem, Lemmas, Order, Theorems, DTerms, Goals),
    premises(detachment, Theorems, DTerms, Premises),
    refuted(=, Premises, Goals, Inferences, proved(Proved, Proofs)),
    Problem = problem(Axioms, _, _),
    length(Axioms, Count),
    dterms_dag(Count, Proofs, Canonical),
    proof_from_canonical(Order, Proved, Canonical, _, Dag).

%!  replay_own(+Problem, +Inferences, -Result) is det.
%
%   For Inferences in the symbols of Problem itself. Result is a DAG, not yet checked, or else
%   failed(Names), with those of the inferences that could not be replayed.
replay_own(Problem, Inferences, Result) :-
    Problem = problem(Axioms, Goals, origin(_, Arrow, _, _)),
    findall(Number, nth1(Number, Axioms, _), Numbers),
    premises(Arrow, Axioms, Numbers, Premises),
    refuted(own_atom(Problem), Premises, Goals, Inferences, Outcome),
    (   Outcome = proved(_, Proofs)
    ->  length(Axioms, Count),
        dterms_dag(Count, Proofs, Result)
    ;   Result = Outcome
    ).

own_atom(Problem, Atom, t(Formula)) :-
    Problem = problem(_, _, origin(Predicate, Arrow, _, _)),
    (   Arrow = horn(_)
    ->  Own = Atom
    ;   Atom =.. [Predicate, Own]
    ),
    in_own_symbols(Problem, Own, Formula).

premises(horn(_), Axioms, DTerms, Rules) :-
    !,
    maplist(horn_rule, Axioms, DTerms, Rules).
premises(_, Theorems, DTerms, [rule(t(Y), d(A, B), [i(X, Y)-A, X-B])|Facts]) :-
    maplist(fact, Theorems, DTerms, Facts).

horn_rule(Axiom, Major, Rule) :-
    (   Axiom = i(Premise, Rest)
    ->  Rule = rule(Head, DTerm, [Premise-Hole|Body]),
        horn_rule(Rest, d(Major, Hole), rule(Head, DTerm, Body))
    ;   fact(Axiom, Major, Rule)
    ).

fact(Theorem, DTerm, rule(t(Theorem), DTerm, [])).

refuted(Read, Premises, Goals, Inferences, Outcome) :-
    findall(rule(false, proved(Alternative, Holes), Body),
            ( nth1(Alternative, Goals, Goal),
              pairs_keys_values(Body, Goal, Holes)
            ),
            Denials),
    append(Premises, Denials, Inputs),
    empty_assoc(Known),
    refutation(Inferences, Read, Inputs, Known, [], Outcome).

%   A clause that cannot be replayed is passed over: the rest may not need it.
refutation([], _, _, _, Passed, failed(Names)) :-
    reverse(Passed, Names).
refutation([[Name, Text, Cited]|Inferences], Read, Inputs, Known0, Passed, Proof) :-
    foldl(known_parent(Known0), Cited, Parents, []),
    (   horn_clause(Read, Text, Head, Formulas),
        call_with_inference_limit(once(derived(Parents, Inputs, Head, Formulas, Rule)),
                                  1_000_000, Result),
        Result \== inference_limit_exceeded
    ->  (   Rule = rule(false, Proof, [])
        ->  true
        ;   put_assoc(Name, Known0, Rule, Known),
            refutation(Inferences, Read, Inputs, Known, Passed, Proof)
        )
    ;   refutation(Inferences, Read, Inputs, Known0, [Name|Passed], Proof)
    ).

known_parent(Known, Name) -->
    (   { get_assoc(Name, Known, Rule) }
    ->  [Rule]
    ;   []
    ).

horn_clause(Read, Text, Head, Formulas) :-
    format(string(Statement), "fof(c, plain, ~w).", [Text]),
    catch(( parse_tptp(proof, Statement, Statements),
            clausify(Statements, [clause(_, Literals)], _)
          ),
          error(_, _),
          fail),
    partition(is_positive, Literals, Positive, Negative),
    (   Positive == []
    ->  Head = false
    ;   Positive = [+Atom],
        call(Read, Atom, Head)
    ),
    maplist(denied(Read), Negative, Formulas).

is_positive(+_).

denied(Read, -Atom, Formula) :-
    call(Read, Atom, t(Formula)).

%   Rule is the clause as the prover has it, with the D-term of the resolvent that subsumes it.
derived(Parents, Inputs, Head, Formulas, rule(Head, DTerm, Body)) :-
    (   Parents == []
    ->  fresh_member(Resolvent, Inputs)
    ;   length(Parents, Count),
        between(0, Count, Steps),
        fresh_member(First, Parents),
        resolvent(Steps, Parents, First, Resolvent)
    ),
    pairs_keys_values(Body, Formulas, Holes),
    copy_term(Head-Formulas, Fixed-Targets),
    numbervars(Fixed-Targets, 0, _),
    pairs_keys_values(Wanted, Targets, Holes),
    Resolvent = rule(Fixed, DTerm, Found),
    maplist(one_of(Wanted), Found).

one_of(List, Element) :-
    member(Element, List).

resolvent(0, _, Rule, Rule) :-
    !.
resolvent(Steps, Parents, Rule0, Rule) :-
    fresh_member(Other, Parents),
    (   resolve(Rule0, Other, Rule1)
    ;   resolve(Other, Rule0, Rule1)
    ),
    Left is Steps - 1,
    resolvent(Left, Parents, Rule1, Rule).

resolve(rule(Head, DTerm, Body0), rule(t(Theorem), Hole, More), rule(Head, DTerm, Body)) :-
    select(Formula-Hole, Body0, Rest),
    unify_with_occurs_check(Formula, Theorem),
    append(More, Rest, Body).

fresh_member(Copy, Rules) :-
    member(Rule, Rules),
    copy_term(Rule, Copy).
