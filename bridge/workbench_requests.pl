:- module(lemmata_workbench_requests,
          [ workbench_request/3         % +Name, +Args, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(lemmata(cd/cache), [lemma/2, set_axioms/1, step/3]).
:- use_module(lemmata(cd/census)).
:- use_module(lemmata(cd/checker), [check_proof/4]).
:- use_module(lemmata(cd/dterm), [compact_dag/3]).
:- use_module(lemmata(cd/economise)).
:- use_module(lemmata(cd/problem), [proved_goal/4, with_goals/3]).
:- use_module(lemmata(cd/render), [proof_formulas/2, shown_formulas/4]).
:- use_module(lemmata(cd/replay), [replay_own/3]).
:- use_module(lemmata(cd/shorten)).
:- use_module(lemmata(cd/weight), [goal_schemas/3]).
:- use_module(lemmata(errors), [input_error/2]).
:- use_module(lemmata(formats/lines)).
:- use_module(lemmata(formats/metamath)).
:- use_module(lemmata(formats/pmproofs)).
:- use_module(crossing).

/** <module> The requests for proofs that users bring, and for the census

A collection crosses as its problem, its DAG, its entries as [Name, Text] and its header.
*/

%!  workbench_request(+Name, +Args, -Result) is nondet.
%
%   Two have several results: `census` one for each size, and `economise` one for each proof.
workbench_request(read, [Format, Source, Text, Given], Result) :-
    (   Format == pmproofs
    ->  parse_pmproofs(Source, Text, Collection)
    ;   maplist(decode, Given, Problems),
        parse_lines(Source, Text, Problems, Collection)
    ),
    collection_lists(Collection, Result).
workbench_request(replay, [Text, Inferences], Result) :-
    decode(Text, Problem),
    replay_own(Problem, Inferences, Outcome),
    (   Outcome = failed(Names)
    ->  Result = [[], Names]
    ;   dag_lists(Outcome, Lists),
        Result = [[Lists], []]
    ).
workbench_request(entries, [Text, Lists, Name], Entries) :-
    decode(Text, Problem),
    dag_lists(Dag, Lists),
    statements(Problem, Dag, Statements),
    findall([Name, Entry], (member(Each, Statements), encode(Each-none, Entry)), Entries).
workbench_request(stated, [Text, Entry], Result) :-
    decode(Text, Problem0),
    decode(Entry, Statement-_),
    with_goals(Problem0, [Statement], Problem),
    problem_result(Problem, Result).
workbench_request(schemas, [Text, Notation], Texts) :-
    decode(Text, Problem),
    Problem = problem(Axioms, Goals, _),
    append(Goals, [[]], [Goal|_]),
    goal_schemas(Axioms, Goal, Schemas),
    shown_formulas(Notation, Problem, Schemas, Texts).
workbench_request(write, [Format, Lists], Text) :-
    lists_collection(Lists, Collection),
    write_collection(Format, Collection, Text).
workbench_request(formulas, [Text, Lists], Texts) :-
    decode(Text, Problem),
    dag_lists(Dag, Lists),
    Problem = problem(Axioms, _, _),
    check_proof(Axioms, _, Dag, Proof),
    proof_formulas(Proof, Formulas),
    findall(Own,
            ( member(Notation, [polish, infix, term]),
              shown_formulas(Notation, Problem, Formulas, Own)
            ),
            Texts).
workbench_request(census, [Text, Lists, Notation], [Count, Rows]) :-
    decode(Text, Problem),
    Problem = problem(Axioms, _, _),
    set_axioms(Axioms),
    findall(Steps, (member(Pairs, Lists), dag_lists(dag(Steps, []), [Pairs, []])), Known),
    census(Known, _, Numbers),
    length(Numbers, Count),
    (   Notation == none
    ->  Rows = []
    ;   maplist(census_row(Notation, Problem), Numbers, Rows)
    ).
workbench_request(economise, [Text, GuideLists, Search, Width, Seed], Proofs) :-
    decode(Text, Problem),
    maplist(dag_lists, Guides, GuideLists),
    Guides = [First|_],
    proved_goal(Problem, First, Alternative, proof(Axioms, _, _, Theorems)),
    arg(2, Problem, Alternatives),
    nth1(Alternative, Alternatives, Goals),
    unify_with_occurs_check(Goals, Theorems),
    numbervars(Goals, 0, _),
    economise(Axioms, Goals, Guides, [search(Search), width(Width), seed(Seed)], Result),
    (   Result == stocked
    ->  Proofs = []
    ;   dag_lists(Result, Lists),
        Proofs = [Lists]
    ).
workbench_request(compact, [Count, Lists], Compact) :-
    dag_lists(Dag0, Lists),
    compact_dag(Count, Dag0, Dag),
    dag_lists(Dag, Compact).
workbench_request(share, [Text, Lists], Shared) :-
    decode(Text, problem(Axioms, _, _)),
    dag_lists(Dag0, Lists),
    shorten(Axioms, dag([], []), Dag0, Dag),
    dag_lists(Dag, Shared).
workbench_request(smallest, [Text, Most], Proofs) :-
    decode(Text, problem(Axioms, Goals, _)),
    (   Goals = [[Goal]]
    ->  set_axioms(Axioms),
        findall(Lists, (smallest_proof(Goal, Most, Dag), dag_lists(Dag, Lists)), Proofs)
    ;   input_error("a smallest proof is for a problem with one goal", [])
    ).

collection_lists(collection(Problem, Dag, Entries, Header), [Fields, Lists, Rows, HeaderText]) :-
    problem_result(Problem, Fields),
    dag_lists(Dag, Lists),
    findall([Name, Text], (member(entry(Name, Own, Notes), Entries), encode(Own-Notes, Text)), Rows),
    encode(Header, HeaderText).

lists_collection([Text, Lists, Rows, HeaderText], collection(Problem, Dag, Entries, Header)) :-
    decode(Text, Problem),
    dag_lists(Dag, Lists),
    findall(entry(Name, Own, Notes), (member([Name, Row], Rows), decode(Row, Own-Notes)), Entries),
    decode(HeaderText, Header).

%   The goal that the roots prove, as schemas; or else their own theorems.
statements(Problem, Dag, Statements) :-
    Problem = problem(Axioms, Goals, _),
    (   catch(proved_goal(Problem, Dag, Alternative, proof(_, _, _, Theorems)),
              error(bad_proof(goal), _),
              fail)
    ->  nth1(Alternative, Goals, Goal),
        unify_with_occurs_check(Goal, Theorems),
        goal_schemas(Axioms, Goal, Statements)
    ;   check_proof(Axioms, _, Dag, proof(_, _, _, Statements))
    ).

write_collection(dstring, Collection, Text) :-
    dstrings_text(Collection, Text).
write_collection(summary, Collection, Text) :-
    summary_text(Collection, Text).
write_collection(pmproofs, Collection, Text) :-
    pmproofs_text(Collection, Text).
write_collection(metamath, Collection, Text) :-
    metamath_text(database, Collection, Text).
write_collection('set.mm', Collection, Text) :-
    metamath_text('set.mm', Collection, Text).

census_row(Notation, Problem, Number, [Number, Text|Step]) :-
    once(lemma(Number, Formula)),
    shown_formulas(Notation, Problem, [Formula], [Text]),
    (   step(Number, Major, Minor)
    ->  Step = [Major, Minor]
    ;   Step = []
    ).
