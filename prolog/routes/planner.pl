:- module(lemmata_planner,
          [ run_routes/6                % +Route, +Axioms, +Goals, +Options, +Opening, -Answer
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, subset/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(ordsets), [ord_subset/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../cd/dterm', [dterms_dag/3, join_dags/4]).
:- use_module('../cd/formula', [formula_size/3]).
:- use_module('../cd/merge', [first/4]).
:- use_module('../cd/schedule', [attempt/8, is_final/2]).
:- use_module('../cd/shorten').
:- autoload('../equation/outside', [equational_proof/6]).
:- use_module(algebra).
:- use_module(deduction).
:- use_module(landmarks).
:- use_module(laws, [derivable/3, law_rules/2, leading_to/4, link/5]).
:- use_module(matrix, [find_matrix/5]).
:- use_module(timetable).

/** <module> One job's work on the routes

It takes the steps of `timetable.pl` in turn. After each it adds what was found, here or by other
jobs, to the pool of landmarks, and links a plan if it now has the laws. A search, whatever its aim,
watches for landmarks, and gives way once it has passed a milestone: the laws of a plan, or
composition, which is the hard part of most single axioms.

The task is a dict of what stays fixed. The state is a dict of

  - pool, found: as from survey/5; known: the laws found or derivable; plans;
  - answer, kept: from the last search;
  - urgent: steps to take first; waiting: runs of E that lack their laws; timetable.
*/

%!  run_routes(+Route, +Axioms, +Goals, +Options, +Opening, -Answer) is det.
%
%   Route is `auto`, `deduction`, `algebra` or `refutation`, and Opening the answer so far. Options
%   and Answer are as for run_schedule/4. Where no search gave the answer, the route's name stands
%   for the strategy, and the verdict may be refuted(Matrix). Further options, each a closure:
%
%     - runner(Runner): as for equational_proof/6.
%     - solver(Solver): as for find_matrix/5, with the inferences allowed before its arguments.
%     - exchange(Closure): call(Closure, Own, Others) offers a list of new pools, and takes one.
run_routes(Route, Axioms, Goals, Options, Opening, Answer) :-
    landmarks(Axioms, Readings, Landmarks),
    pairs_keys(Landmarks, Names),
    sort(Names, Laws),
    law_rules(Laws, Rules),
    findall(Plan, plan(Route, Axioms, Goals, Readings, Laws, Plan), Plans),
    Task = task{route:Route, axioms:Axioms, goals:Goals, options:Options, landmarks:Landmarks,
                rules:Rules},
    timetable(Route, Options, Timetable),
    (   option(job(0/_), Options, 0/1)
    ->  follow_up(Route, Urgent)
    ;   Urgent = []
    ),
    State0 = state{pool:dag([], []), found:[], known:[], plans:Plans, answer:Opening,
                   kept:kept([], [], []), urgent:Urgent, waiting:[], timetable:Timetable},
    option(lemmas(Given), Options),
    gather(Task, [Given], State0, State),
    catch(steps(Task, State, Answer),
          error(resource_error(_), _),
          Answer = answer(memory_limit, [], 0, dag([], []))).

plan(Route, Axioms, Goals, Readings, Laws, Plan) :-
    memberchk(Route, [auto, deduction]),
    first_plans(Axioms, Goals, Readings, Laws, Plans),
    member(Plan, Plans).
plan(Route, _, Goals, Readings, Laws, plan(Needs, Alternative, equations(Formulas))) :-
    memberchk(Route, [auto, algebra]),
    nth1(Alternative, Goals, Goal),
    some_instance(Goal, Formulas),
    algebra_needs(Readings, Formulas, Needs),
    ord_subset(Needs, Laws).

steps(Task, State0, Answer) :-
    (   is_final(State0.answer, Task.options)
    ->  Answer = State0.answer
    ;   exchange(Task, [], State0, State1),
        (   linked(Task, State1, Alternative, Dag)
        ->  proved(Task, deduction, Alternative, Dag, State1, State),
            Answer = State.answer
        ;   take(Task, Step, State1, State2)
        ->  (   catch(step(Step, Task, State2, State), error(resource_error(_), _), fail)
            ->  true
            ;   State = State2
            ),
            steps(Task, State, Answer)
        ;   State1.answer = answer(_, Strategy, Used, Found),
            Answer = answer(exhausted, Strategy, Used, Found)
        )
    ).

take(_, Step, State0, State) :-
    [Step|Urgent] = State0.urgent,
    !,
    State = State0.put(urgent, Urgent).
take(_, Step, State0, State) :-
    [Step|Waiting] = State0.waiting,
    ready(State0, _, equations(_)),
    !,
    State = State0.put(waiting, Waiting).
take(Task, Step, State0, State) :-
    ( State0.plans \== [] ; memberchk(Task.route, [auto, refutation]) ),
    !,
    arg(3, State0.answer, Used),
    next_step(Used, State0.timetable, Step, Timetable),
    State = State0.put(timetable, Timetable).

ready(State, Alternative, Work) :-
    member(plan(Needs, Alternative, Work), State.plans),
    ord_subset(Needs, State.known).

%   A step that fails, or runs out of memory, has changed nothing.
step(search(Open, Strategy, Later), Task, State0, State) :-
    aim(Open, Task, State0, Goals, Sought),
    input_lemmas(Open, Goals, Task, State0, Lemmas),
    watch(Task, State0, Sought, Watch),
    Options = [Watch, keep(300), lemmas(Lemmas)|Task.options],
    arg(3, State0.answer, Used),
    attempt([Strategy|Later], Task.axioms, Goals, Options, State0.kept, Used, Own, Kept),
    Kept = kept(Steps, Solved, Best),
    (   Goals == [],
        Own = answer(saturated(_), _, Spent, Found)
    ->  Answer = answer(exhausted, Strategy, Spent, Found)
    ;   Answer = Own
    ),
    State1 = State0.put(_{answer:Answer, kept:kept(Steps, [], Best)}),
    discover(Task, dag(Steps, Solved), State1, State).
step(decide(Budget), Task, State0, State) :-
    ready(State0, _, open(_, _, _, Spent)),
    Spent < Budget,
    affordable(Task, State0, Budget),
    retry_plans(Task.axioms, State0.known, Budget, State0.plans, Plans),
    State = State0.put(plans, Plans).
step(algebra(Aim, Flags, Cost), Task, State0, State) :-
    (   ready(State0, _, equations(_))
    ->  affordable(Task, State0, Cost),
        algebra(Aim, Flags, Cost, Task, State0, State)
    ;   append(State0.waiting, [algebra(Aim, Flags, Cost)], All),
        first(3, All, Waiting, _),
        State = State0.put(waiting, Waiting)
    ).
step(matrix(Size, Budget), Task, State0, State) :-
    option(solver(Solver), Task.options),
    affordable(Task, State0, Budget),
    (   call_with_inference_limit(find_matrix(solve(Solver, Budget), Task.axioms, Task.goals, Size,
                                              Matrix),
                                  Budget, Result),
        Result \== inference_limit_exceeded
    ->  arg(3, State0.answer, Used),
        State = State0.put(answer, answer(refuted(Matrix), refutation, Used, dag([], [])))
    ;   charge(Budget, State0, State)
    ).

%   Linearity is the hard part of many proofs in Wajsberg algebras, and E finds it fast on its own.
algebra(linearity, Flags, Cost, Task, State0, State) :-
    \+ memberchk(linearity, State0.known),
    subset([inversion, transposition(_)], State0.known),
    memberchk(linearity-Formula, Task.landmarks),
    (   by_equations(Flags, Task, State0, [Formula], Dag)
    ->  share(Task, [Dag], State0, State)
    ;   charge(Cost, State0, State)
    ).
algebra(goal, Flags, Cost, Task, State0, State) :-
    (   ready(State0, Alternative, equations(Formulas)),
        by_equations(Flags, Task, State0, Formulas, Dag)
    ->  proved(Task, algebra, Alternative, Dag, State0, State)
    ;   charge(Cost, State0, State)
    ).

by_equations(Flags, Task, State, Formulas, Dag) :-
    algebra_theorems(Task.axioms, Task.landmarks, State.known, Theorems),
    maplist(algebra_proof(equational_proof(Task.options, Flags), Theorems, State.known),
            Formulas, Codes),
    length(Task.axioms, Count),
    dterms_dag(Count, Codes, Code),
    link_code(Task, State, Code, Dag).

solve(Solver, Budget, Question, Reply) :-
    call(Solver, [Budget|Question], Reply).

affordable(Task, State, Cost) :-
    option(inferences(Budget), Task.options, inf),
    arg(3, State.answer, Used),
    Used + Cost =< Budget.

charge(Cost, State0, State) :-
    answer(Verdict, Strategy, Used0, Found) = State0.answer,
    Used is Used0 + Cost,
    State = State0.put(answer, answer(Verdict, Strategy, Used, Found)).

%   Search seldom reaches a long goal, so there every other turn goes to the landmarks, and every
%   turn until composition is known.
aim(Aim, Task, State, Goals, Sought) :-
    findall(Name, (member(plan(Needs, _, _), State.plans), member(Name, Needs)), All),
    sort(All, Needed),
    leading_to(Task.rules, State.known, Needed, Leads),
    findall(Name-Formula, (member(Name, Leads), memberchk(Name-Formula, Task.landmarks)), Missing),
    (   (   Aim == landmarks
        ;   Aim = turn(Turn),
            Missing \== [],
            \+ ( member(Goal, Task.goals), formula_size(Goal, 36, _) ),
            ( Turn mod 2 =:= 0 ; \+ composes(State) )
        )
    ->  Missing \== [],
        Goals = [],
        Sought = Missing
    ;   ( Aim \== goal ; arg(1, State.pool, [_|_]) )
    ->  Goals = Task.goals,
        Sought = []
    ).

composition([b]).
composition([syllogism]).
composition([mirror(b)]).

composes(State) :-
    composition(Needs),
    ord_subset(Needs, State.known),
    !.

%   Before composition, the few landmarks found would only crowd a narrow search; after it, one turn
%   in three still goes without. The pool also carries the conjuncts already proved.
input_lemmas(Aim, Goals, Task, State, Lemmas) :-
    option(lemmas(Given), Task.options),
    (   Aim = turn(Turn),
        \+ member([_, _|_], Goals),
        ( Turn mod 3 =:= 1 ; \+ composes(State) )
    ->  Lemmas = Given
    ;   length(Task.axioms, Count),
        join_dags(Count, Given, State.pool, Lemmas)
    ).

watch(Task, State, Sought, landmarks(Sought, Watched, Passed)) :-
    findall(Name-Formula,
            ( member(Name-Formula, Task.landmarks),
              \+ memberchk(Name-_, State.found)
            ),
            Watched),
    findall(Needs,
            ( ( member(plan(Needs, _, _), State.plans) ; State.plans \== [], composition(Needs) ),
              \+ ord_subset(Needs, State.known)
            ),
            Milestones),
    Passed = lemmata_planner:passed(Task.rules, State.known, Milestones),
    ignore(call(Passed, [])).           % A first call costs inferences more: see `rehearse.pl`.

:- public passed/4.

passed(Rules, Known0, Milestones, Names) :-
    append(Names, Known0, Found),
    derivable(Rules, Found, Known),
    member(Needs, Milestones),
    ord_subset(Needs, Known),
    !.

%   A goal that took some search is a lemma worth keeping.
discover(Task, Solved, State0, State) :-
    (   State0.answer = answer(proved(_, Proof), _, _, _)
    ->  Dags = [Proof, Solved]
    ;   Dags = [Solved]
    ),
    share(Task, Dags, State0, State1),
    (   State1.known == State0.known
    ->  State = State1
    ;   follow_up(Task.route, Urgent),
        State = State1.put(urgent, Urgent)
    ).

share(Task, Dags, State0, State) :-
    gather(Task, Dags, State0, State1),
    (   State1.pool == State0.pool
    ->  State = State1
    ;   exchange(Task, [State1.pool], State1, State)
    ).

exchange(Task, Own, State0, State) :-
    (   option(exchange(Closure), Task.options),
        call(Closure, Own, Others),
        Others \== []
    ->  gather(Task, Others, State0, State)
    ;   State = State0
    ).

gather(Task, Dags, State0, State) :-
    append(Dags, [State0.pool], All),
    survey(Task.axioms, Task.landmarks, All, Pool, Found),
    pairs_keys(Found, Names),
    derivable(Task.rules, Names, Known),
    State = State0.put(_{pool:Pool, found:Found, known:Known}).

%   The plan that is ready and gives the fewest steps.
linked(Task, State, Alternative, Dag) :-
    findall(Length-(Each-Linked),
            ( ready(State, Each, code(Code)),
              link_code(Task, State, Code, Linked),
              arg(1, Linked, Steps),
              length(Steps, Length)
            ),
            Proofs),
    keysort(Proofs, [_-(Alternative-Dag)|_]).

link_code(Task, State, Code, Dag) :-
    length(Task.axioms, Count),
    landmark_proofs(Count, State.pool, State.found, Proofs),
    link(Task.rules, Proofs, Count, Code, Dag).

proved(Task, Route, Alternative, Dag0, State0, State) :-
    answer(_, _, Used, Lemmas) = State0.answer,
    shorten(Task.axioms, Lemmas, Dag0, Dag),
    State = State0.put(answer, answer(proved(Alternative, Dag), Route, Used, dag([], []))).
