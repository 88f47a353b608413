:- module(lemmata_lemma_requests,
          [ lemma_request/3,            % +Name, +Args, -Result
            matrix_lists/3              % +Problem, +Matrix, -Lists
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(lemmata(cd/canonical)).
:- use_module(lemmata(cd/checker), [check_proof/4]).
:- use_module(lemmata(cd/formula), [must_be_formula/1]).
:- use_module(lemmata(cd/problem), [axiom_problem/3, in_own_symbols/3, with_goals/3]).
:- use_module(lemmata(errors), [input_error/2]).
:- use_module(crossing).
:- autoload(lemmata(learn/features), [feature_names/1]).
:- autoload(lemmata(learn/guide), [lemma_features/3]).
:- autoload(lemmata(routes/matrix), [matrix_entry/3]).
:- autoload(lemmata(cd/replay), [peer_text/3, replay/4]).
:- autoload(lemmata(learn/overlap), [goal_shapes/2, generalises_goal/2]).
:- autoload(lemmata(learn/prefix), [prefix_forms/3]).

/** <module> The requests for working with lemmas and matrices, which a plain search never loads
*/

%!  lemma_request(+Name, +Args, -Result) is nondet.
%
%   Only `features` has several results.
lemma_request(feature_names, [], Names) :-
    feature_names(Names).
lemma_request(features, [Text, Lists], Values) :-
    problem_and_dag(Text, Lists, Problem, Dag),
    lemma_features(Problem, Dag, Values).
lemma_request(prefix_forms, [Text, Lists], Forms) :-
    problem_and_dag(Text, Lists, Problem, Dag),
    prefix_forms(Problem, Dag, Forms).
lemma_request(as_problem, [Text, Lists], Result) :-
    problem_and_dag(Text, Lists, Problem0, Dag),
    Problem0 = problem(Axioms, _, _),
    check_proof(Axioms, _, Dag, proof(_, _, _, Theorems)),
    with_goals(Problem0, Theorems, Problem),
    problem_result(Problem, Result).
lemma_request(move, [Text0, Text, Lists0], Lists) :-
    problem_and_dag(Text0, Lists0, problem(Axioms0, _, _), Dag0),
    decode(Text, problem(Axioms, _, _)),
    (   move_dag(Axioms0, Axioms, Dag0, Dag)
    ->  check_proof(Axioms, _, Dag, _),
        dag_lists(Dag, Lists)
    ;   input_error("they are from other axioms", [])
    ).
lemma_request(goal_shapes, [Texts], ShapesText) :-
    maplist(decode, Texts, Problems),
    goal_shapes(Problems, Shapes),
    encode(Shapes, ShapesText).
lemma_request(generalises_goal, [Text, ShapesText], @(Truth)) :-
    decode(Text, Problem),
    decode(ShapesText, Shapes),
    (   generalises_goal(Problem, Shapes)
    ->  Truth = true
    ;   Truth = false
    ).
lemma_request(peer_text, [Text, Lists], Tptp) :-
    problem_and_dag(Text, Lists, Problem, Lemmas),
    peer_text(Problem, Lemmas, Tptp).
lemma_request(replay, [Text, Lists, Inferences], Proofs) :-
    problem_and_dag(Text, Lists, Problem, Lemmas),
    findall(Proof, (once(replay(Problem, Lemmas, Inferences, Dag)), dag_lists(Dag, Proof)), Proofs).
lemma_request(axiom_problem, [Text, Number], Result) :-
    decode(Text, Whole),
    axiom_problem(Whole, Number, Problem),
    problem_result(Problem, Result).
lemma_request(store_key, [Text], Key) :-
    stored_form(Text, Axioms, _),
    variant_sha1(Axioms, Key).
lemma_request(to_store, [Text, Lists0], Lists) :-
    stored_form(Text, _, Order),
    dag_lists(Dag0, Lists0),
    to_canonical(Order, Dag0, Dag),
    dag_lists(Dag, Lists).
lemma_request(from_store, [Text, Lists0], Lists) :-
    stored_form(Text, Axioms, Order),
    dag_lists(Dag0, Lists0),
    check_proof(Axioms, _, Dag0, proof(_, Lines, _, _)),
    forall(member(line(_, _, Formula), Lines), must_be_formula(Formula)),
    from_canonical(Order, Dag0, Dag),
    dag_lists(Dag, Lists).

stored_form(Text, Axioms, Order) :-
    decode(Text, problem(Own, _, _)),
    canonical_problem(Own, [], Axioms, _, Order).

%!  matrix_lists(+Problem, +Matrix, -Lists) is det.
%
%   The fields of Python's `Matrix`, in the symbols that Problem was stated in.
matrix_lists(Problem, Matrix, [Size, Designated, Tables]) :-
    Matrix = matrix(Size, Designated, _),
    findall(Name/Arity-(Own-Value),
            ( matrix_entry(Matrix, Term, Value),
              in_own_symbols(Problem, Term, Own),
              functor(Own, Name, Arity)
            ),
            Entries),
    group_pairs_by_key(Entries, Groups),
    findall([Text, Arity, Values],
            ( member(Name/Arity-Rows, Groups),
              format(string(Text), "~w", [Name]),
              keysort(Rows, Sorted),
              pairs_values(Sorted, Values)
            ),
            Tables).

problem_and_dag(Text, Lists, Problem, Dag) :-
    decode(Text, Problem),
    dag_lists(Dag, Lists).
