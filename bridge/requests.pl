:- module(lemmata_requests,
          [ request/3                   % +Name, +Args, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(lemmata(cd/cache), [set_axioms/1]).
:- use_module(lemmata(cd/canonical), [canonical_problem/5]).
:- use_module(lemmata(cd/checker), [check_proof/4]).
:- use_module(lemmata(cd/dterm)).
:- use_module(lemmata(cd/enumerate), [enum_dterm_mgt_pairs/3]).
:- use_module(lemmata(cd/portfolio)).
:- use_module(lemmata(cd/problem)).
:- use_module(lemmata(cd/prove), [conclude/3, generate/4, search/3]).
:- use_module(lemmata(cd/render)).
:- use_module(lemmata(cd/strategy), [complete_strategy/2, parse_strategies/3]).
:- use_module(crossing).
:- use_module(lemmata(tptp/parser), [tptp_includes/2]).
:- autoload(lemmata(cd/horn), [rule_count/2]).
:- autoload(lemmata(cd/pack), [packing_problems/4]).
:- autoload(clause_requests, [clause_request/3]).
:- autoload(equation_requests, [equation_request/3]).
:- autoload(game_requests, [game_request/3]).
:- autoload(workbench_requests, [workbench_request/3]).
:- autoload(lemma_requests, [lemma_request/3, matrix_lists/3]).
:- autoload(lemmata(cd/scramble), [scrambled_text/3]).

/** <module> What Python may ask of Prolog

Arguments and results are what JSON can hold, so they also pass between processes.
*/

%!  request(+Name, +Args, -Result) is nondet.
%
%   Only `enumerate` has several results here. The last few lead on to other files.
request(read_problem, [File], Result) :-
    read_problem(File, Problem),
    problem_result(Problem, Result).
request(includes, [File], Includes) :-
    tptp_includes(File, Includes).
request(parse_problem, [Source, Text], Result) :-
    parse_problem(Source, Text, Problem),
    problem_result(Problem, Result).
request(stated_problem, [AxiomTexts, GoalTexts, Arrows], Result) :-
    maplist(atom_string, AxiomTexts, Axioms),
    maplist(atom_string, GoalTexts, Goals),
    findall(arrow(Arrow), member(Arrow, Arrows), Options),
    stated_problem(Axioms, Goals, Options, Problem),
    problem_result(Problem, Result).
request(problem_formulas, [Text, Notation], [AxiomTexts|GoalTexts]) :-
    decode(Text, Problem),
    Problem = problem(Axioms, Goals, _),
    maplist(shown_formulas(Notation, Problem), [Axioms|Goals], [AxiomTexts|GoalTexts]).
request(without_further_rules, [Text], Results) :-
    decode(Text, Problem),
    findall(Result, (without_further_rules(Problem, Part), problem_result(Part, Result)), Results).
request(rule_count, [Text], Count) :-
    decode(Text, Problem),
    rule_count(Problem, Count).
request(axioms_key, [Text], Key) :-
    decode(Text, problem(Axioms, _, _)),
    variant_sha1(Axioms, Key).
request(fingerprint, [Text], Key) :-
    decode(Text, problem(Axioms0, Goals0, _)),
    canonical_problem(Axioms0, Goals0, Axioms, Goals, _),
    variant_sha1(Axioms-Goals, Key).
request(problem_text, [Text], Tptp) :-
    decode(Text, Problem),
    problem_text(Problem, Tptp).
request(scrambled_text, [Text, Seed], Tptp) :-
    decode(Text, Problem),
    scrambled_text(Problem, Seed, Tptp).
request(pack, [Text], Results) :-
    decode(Text, Problem),
    packing_problems(Problem, Packed, Recovery, Converse),
    maplist(problem_result, [Packed, Recovery, Converse], Results).
request(parse_strategies, [Source, Text], Results) :-
    parse_strategies(Source, Text, Strategies),
    maplist(strategy_result, Strategies, Results).
request(named_strategies, [], Results) :-
    findall([Name, Result],
            ( named_strategy(Name, Strategy),
              strategy_result(Strategy, Result)
            ),
            Results).
request(default_schedule, [Route], Results) :-
    default_schedule(Route, Strategies),
    maplist(strategy_result, Strategies, Results).
request(search, [Text, Settings], [Final, AnswerText, Lists]) :-
    decode(Text, Problem),
    maplist(search_option, Settings, Options),
    search(Problem, Options, answer(Verdict, Strategy, Inferences, Kept)),
    (   compound(Verdict)
    ->  Final = @(true)
    ;   Final = @(false)
    ),
    dag_lists(Kept, Lists),
    encode(answer(Verdict, Strategy, Inferences, dag([], [])), AnswerText).
request(conclude, [Text, AnswerText], [Status, Proofs, Matrices, By, Inferences]) :-
    decode(Text, Problem),
    decode(AnswerText, Answer),
    conclude(Problem, Answer, outcome(Status, Proof, [strategy(Strategy), inferences(Inferences)])),
    findall(Lists, (proof_dag(Proof, Dag), dag_lists(Dag, Lists)), Proofs),
    findall(Lists,
            ( Answer = answer(refuted(Matrix), _, _, _),
              matrix_lists(Problem, Matrix, Lists)
            ),
            Matrices),
    (   is_list(Strategy)
    ->  strategy_result(Strategy, By)
    ;   By = Strategy
    ).
request(check, [Text, Lists, Claim], [Checked, Tree, Compacted, Height]) :-
    decode(Text, Problem),
    checked(Problem, Lists, Claim, Proof),
    proof_dag(Proof, Dag),
    dag_lists(Dag, Checked),
    proof_sizes(Proof, sizes(Tree, Compacted, Height)).
request(proof_text, [Text, Lists, Format, Notation], ProofText) :-
    decode(Text, Problem),
    checked(Problem, Lists, lemmas, Proof),
    memberchk(Format-Style, [meredith-meredith(Notation), tstp-tstp]),
    proof_text(Style, Problem, Proof, ProofText).
request(theorems, [Text, Lists, Notation], Texts) :-
    decode(Text, Problem),
    checked(Problem, Lists, lemmas, proof(_, _, _, Theorems)),
    shown_formulas(Notation, Problem, Theorems, Texts).
request(generate, [Text, Count, Settings], Lists) :-
    decode(Text, Problem),
    maplist(search_option, Settings, Options),
    generate(Problem, Count, Dag, Options),
    dag_lists(Dag, Lists).
request(enumerate, [Text, Kind, Levels, Given, Notation], [N, Lists, Shown]) :-
    decode(Text, Problem),
    Problem = problem(Axioms, Goals, _),
    set_axioms(Axioms),
    length(Axioms, Count),
    ignore(Levels = [N]),
    ignore(Goals = [[Formula]]),
    Level =.. [Kind, N],
    (   Given = [Lists]
    ->  dag_lists(Dag, Lists),
        dag_dterms(Count, Dag, [DTerm]),
        enum_dterm_mgt_pairs(Level, DTerm, Formula)
    ;   enum_dterm_mgt_pairs(Level, DTerm, Formula),
        dterms_dag(Count, [DTerm], Dag),
        dag_lists(Dag, Lists)
    ),
    (   Goals == []
    ->  Theorem = Formula
    ;   check_proof(Axioms, [Formula], Dag, proof(_, _, _, [Theorem]))
    ),
    shown_formulas(Notation, Problem, [Theorem], [Shown]).
request(clauses, [Name|Args], Result) :-
    clause_request(Name, Args, Result).
request(workbench, [Name|Args], Result) :-
    workbench_request(Name, Args, Result).
request(games, [Name|Args], Result) :-
    game_request(Name, Args, Result).
request(equations, [Name|Args], Result) :-
    equation_request(Name, Args, Result).
request(lemmas, [Name|Args], Result) :-
    lemma_request(Name, Args, Result).

strategy_result(Settings, Result) :-
    complete_strategy(Settings, Strategy),
    findall([Name, Text],
            ( member(Setting, Strategy),
              Setting =.. [Name, Value],
              format(string(Text), "~W", [Value, [quoted(true), spacing(next_argument)]])
            ),
            Result).

search_option([Name, Value], Option) :-
    (   Name == lemmas
    ->  dag_lists(Term, Value)
    ;   memberchk(Name, [ranker, selector, runner, solver, exchange])
    ->  Term = lemmata_tasks:ask(Name)
    ;   Name == job
    ->  Value = [Job, Jobs],
        Term = Job/Jobs
    ;   memberchk(Name, [strategy, strategies])
    ->  decode(Value, Term)
    ;   Term = Value
    ),
    Option =.. [Name, Term].

checked(Problem, Lists, Claim, Proof) :-
    dag_lists(Dag, Lists),
    (   Claim == goal
    ->  proved_goal(Problem, Dag, _, Proof)
    ;   Problem = problem(Axioms, _, _),
        check_proof(Axioms, _, Dag, Proof)
    ).
