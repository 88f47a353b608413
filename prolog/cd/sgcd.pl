:- module(lemmata_sgcd,
          [ sgcd/5,                     % +Axioms, +Goals, +Strategy, +Options, -Run
            search_progress/3           % ?Thread, -Level, -Lemmas
          ]).
:- use_module(library(lists), [append/2, append/3, member/2, same_length/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../stop', [disarm_stop/0]).
:- use_module(cache).
:- use_module(goals).
:- use_module(inject).
:- use_module(merge).
:- use_module(sieve).
:- use_module(strategy).
:- use_module(subgoals).
:- use_module(truth, [truth_tables/3]).
:- use_module(weight, [scales/5]).
:- autoload(backward, [try_macros/1]).
:- autoload('../learn/guide', [guide/4]).
:- set_prolog_flag(optimise, true).

/** <module> SGCD: structure-generating theorem proving for condensed detachment

Nested loops around enum_dterm_mgt_pairs/3. For each level:

  1. Goal-driven: try the goals at this level and `pre_add` further ones, solving lower levels
     from the cache.
  2. Axiom-driven: generate the level.
  3. Merge it into the cache, and trim the cache.

A lemma is abandoned when it is trimmed, or never admitted. The best of the latter may wait in a
queue, and compete with the next level.
*/

%!  search_progress(?Thread, -Level, -Lemmas) is nondet.
%
%   How far the search in Thread has come. For other threads to read.
:- dynamic search_progress/3.

%!  sgcd(+Axioms, +Goals, +Strategy, +Options, -Run) is det.
%
%   One search with one strategy. Goals is a list of alternatives, each a list of formulas. Run is
%   run(Stop, Kept, Inferences), and Stop one of:
%
%     - proved(Alternative, Dag), with a root for each of its formulas, not yet checked;
%     - `exhausted`, `level_limit`, `inference_limit`, `memory_limit` or `lemma_limit`;
%     - `time_limit`, after stop/0, or `milestone`.
%
%   Kept is kept(Steps, Solved, Best): the steps of a DAG, its roots that prove conjuncts of the
%   goals or landmarks, and its roots for the best lemmas. Options:
%
%     - goal_test(false): only generate. The goals still set the caps.
%     - lemmas(Dag): input lemmas.
%     - landmarks(Sought, Watched, Module:Passed): see set_landmarks/3.
%     - keep(Count): how many of the best to return. By default none, or if `exhausted` 200, as
%       these may be all the theorems that there are.
%     - abandoned(true): after the cache, Kept goes on with abandoned lemmas.
%     - max_lemmas(Count): stop at the first level that ends with that many to return.
%     - memory(Megabytes): default 1000.
%     - ranker(Module:Closure): scores candidates, if the strategy has a `screen`; see `guide.pl`.
sgcd(Axioms, Goals, Settings, Options, Run) :-
    complete_strategy(Settings, Strategy),
    thread_self(Me),
    call_cleanup(with_axioms(Axioms, search(Axioms, Goals, Strategy, Options, Run)),
                 retractall(search_progress(Me, _, _))).

search(Axioms, Goals, Strategy, Options0, run(Stop, Kept, Inferences)) :-
    setting(Strategy, weight(Coefficients)),
    setting(Strategy, max_size(Size)),
    setting(Strategy, max_height(Height)),
    setting(Strategy, max_variables(Variables)),
    (   memberchk(landmarks(Sought, Watched, Passed), Options0)
    ->  pairs_values(Sought, Landmarks),
        Marking = set_landmarks(Sought, Watched, Passed)
    ;   Landmarks = [],
        Marking = true
    ),
    append([Landmarks|Goals], Formulas),
    (   option(ranker(Ranker), Options0),
        \+ setting(Strategy, screen(0))
    ->  guide(Ranker, Axioms, Formulas, Guide),
        Options = [guide(Guide)|Options0]
    ;   Options = Options0
    ),
    scales(Coefficients, caps(Size, Height, Variables), Axioms, Formulas, Scales),
    (   option(goal_test(false), Options)
    ->  set_goals([])
    ;   set_goals(Goals)
    ),
    call(Marking),
    setting(Strategy, input_lemmas(Use)),
    option(lemmas(Lemmas), Options, dag([], [])),
    inject_lemmas(Use, Lemmas, Scales, Given),
    option(memory(Megabytes), Options, 1000),
    Bytes is Megabytes * 1_000_000,
    setting(Strategy, inferences(Budget)),
    first_goal_phase(Budget, Due),
    truth_tables(Axioms, Formulas, Tables),
    (   setting(Strategy, goal_levels(macros))
    ->  predicate_property(try_macros(_), defined)      % Loads it now: a budget would cut that short.
    ;   true
    ),
    statistics(inferences, Start),
    Search = search(Strategy, Options, Scales, Sieve, Given, Tables-Start),
    with_sieve(Scales, Bytes, Sieve, until_stop(Budget, first_level(Search, Due), Reason)),
    statistics(inferences, End),
    (   option(goal_test(false), Options)
    ->  disarm_stop                     % The lemmas are the answer.
    ;   true
    ),
    Inferences is min(End - Start, Budget),
    stop(Reason, Stop),
    kept_lemmas(Stop, Options, Kept).

until_stop(Budget, Goal, Reason) :-
    catch(within(Budget, call(Goal, Reason), Reason = inference_limit),
          Ball,
          caught(Ball, Reason)).

within(inf, Goal, _) :-
    !,
    call(Goal).
within(Inferences, Goal, OnLimit) :-
    call_with_inference_limit(Goal, Inferences, Result),
    (   Result == inference_limit_exceeded
    ->  call(OnLimit)
    ;   true
    ).

caught(proved(Alternative, Numbers), proved(Alternative, Numbers)) :- !.
caught(memory_limit, memory_limit) :- !.
caught(milestone, milestone) :- !.
caught(stopped, time_limit) :- !.
caught(error(resource_error(_), _), memory_limit) :- !.
caught(Ball, _) :-
    throw(Ball).

stop(proved(Alternative, Numbers), proved(Alternative, Dag)) :-
    !,
    lemmas_dag(Numbers, Dag).
stop(Stop, Stop).

first_level(Search, Due, Reason) :-
    top_level(Top),
    cached_lemmas(Fresh),
    Level is Top + 1,
    levels(Level, Search, state([], [], Fresh, Top, Due), Reason).

%   The state is the queue, the best lemmas, the lemmas of the level below, the last level that
%   had any, and the count of inferences at which the next ranked goal phase is due.
levels(Level, Search, state(Queue0, Best0, Fresh0, Filled0, Due0), Reason) :-
    report(Level),
    choose_partners(Search, Best0, Fresh0, Best),
    look_up_goals,
    (   last_level(Level, Search, Filled0, Reason)
    ->  goal_phase(Level, Search, 0, _)
    ;   goal_phase(Level, Search, Due0, Due),
        axiom_phase(Level, Search, Queue0, Queue, Fresh),
        (   Fresh == []
        ->  Filled = Filled0
        ;   Filled = Level
        ),
        Next is Level + 1,
        levels(Next, Search, state(Queue, Best, Fresh, Filled, Due), Reason)
    ).

report(Level) :-
    thread_self(Me),
    lemma_count(Count),
    retractall(search_progress(Me, _, _)),
    assertz(search_progress(Me, Level, Count)).

last_level(Level, search(Strategy, Options, _, _, _, _), Filled, Reason) :-
    setting(Strategy, levels(Kind)),
    setting(Strategy, max_level(MaxLevel)),
    (   Level > MaxLevel
    ->  Reason = level_limit
    ;   option(max_lemmas(Wanted), Options),
        lemma_count(Count),
        Count > Wanted,
        lemmas_to_return(Options, Wanted, Numbers),
        length(Numbers, Wanted)
    ->  Reason = lemma_limit
    ;   (   Kind == size                % Two lemmas of size N still join at 2N + 1.
        ->  Level > 2 * Filled + 1
        ;   Level > Filled + 1
        )
    ->  Reason = exhausted
    ).

choose_partners(search(Strategy, _, _, _, Given, _), Best0, Fresh, Best) :-
    setting(Strategy, partners(Count)),
    append(Best0, Fresh, Rivals),
    best_lemmas(Rivals, Count, Best),
    append(Given, Best, Partners),
    set_partners(Partners).

axiom_phase(Level, search(Strategy, Options, Scales, Sieve, _, _), Queue0, Queue, Fresh) :-
    setting(Strategy, levels(Kind)),
    setting(Strategy, cache(Limit)),
    setting(Strategy, queue(Levels)),
    quota(Strategy, Quota),
    Waiting is Quota * Levels,
    Generated =.. [Kind, Level],
    (   option(guide(Guide), Options)
    ->  screen_level(Generated, Sieve, Quota, Strategy, Guide, Queue0, Candidates)
    ;   Room is Quota * (Levels + 3),
        sift_level(Generated, Sieve, Room, Queue0, Candidates)
    ),
    admit(Candidates, Quota, Level, Scales, Fresh, Rest),
    set_top_level(Level),
    first(Waiting, Rest, Queue, Abandoned),
    (   option(abandoned(true), Options)
    ->  forall(member(_-candidate(Formula, d(Major, Minor), _, _), Abandoned),
               add_lemma(Major, Minor, Formula, _))
    ;   true
    ),
    (   Limit \== inf,
        Fresh \== [],
        trim_cache(Limit, full(Worst)),
        \+ option(guide(_), Options)
    ->  lower_bar(Sieve, Worst)
    ;   true
    ).

%   The ranker's weights are not the sieve's, so the queue stays out of the sieve.
screen_level(Level, Sieve, Quota, Strategy, Guide, Queue, Candidates) :-
    setting(Strategy, screen(Factor)),
    setting(Strategy, trust(Trust)),
    Room is Quota * Factor,
    sift_level(Level, Sieve, Room, [], Sifted),
    first(Room, Sifted, Shown, _),
    call(Guide, Trust, Shown, Scored),
    append(Queue, Scored, Unsorted),
    keysort(Unsorted, Candidates).

%   How many lemmas a level may admit.
quota(Strategy, Quota) :-
    setting(Strategy, admit(Base)),
    setting(Strategy, growth(Percent)),
    setting(Strategy, cache(Limit)),
    lemma_count(Count),
    Quota is min(min(Base, 1_000_000_000) + Count * Percent // 100, Limit).

%   The classic goal phase runs at every level and to its end. The others start afresh each
%   time, so they run whenever the inferences have doubled, for their share of them.
goal_phase(Level, search(Strategy, _, _, _, _, Tables-Start), Due0, Due) :-
    setting(Strategy, goal_levels(Kind)),
    setting(Strategy, pre_add(PreAdd)),
    statistics(inferences, Now),
    Used is Now - Start,
    (   \+ goals_open
    ->  Due = Due0
    ;   Kind \== ranked,
        Kind \== macros
    ->  Due = Due0,
        (   Kind == compacted           % Its leaves are free, whatever their level.
        ->  First = 1
        ;   First = Level
        ),
        forall(between(0, PreAdd, Ahead),
               ( N is First + Ahead,
                 Tried =.. [Kind, N],
                 try_goals(Tried)
               ))
    ;   Used < Due0
    ->  Due = Due0
    ;   setting(Strategy, goal_share(Percent)),
        Share is max(Used, 2000) * Percent // 100,
        cached_lemmas(Cached),
        best_lemmas(Cached, 1_000_000_000, Ranking),
        (   Kind == macros
        ->  within(Share, try_macros(Ranking), true)
        ;   set_ranking(Ranking),
            MostSteps is min(PreAdd, 20),
            setting(Strategy, focus(Focus)),
            within(Share, reduce_goals(Tables, MostSteps, Focus), true)
        ),
        Spent is Used + Share,
        doubled_past(Spent, Due0, Due)
    ).

doubled_past(Spent, Due0, Due) :-
    (   Due0 > Spent
    ->  Due = Due0
    ;   Due1 is max(1, 2 * Due0),
        doubled_past(Spent, Due1, Due)
    ).

%   Timed so that the last phase ends about when the budget does.
first_goal_phase(inf, 2000) :-
    !.
first_goal_phase(Budget, Due) :-
    Last is max(1, Budget * 7 // 10),
    Due is Last >> max(0, msb(Last) - 11).

kept_lemmas(time_limit, Options, kept([], [], [])) :-
    \+ option(goal_test(false), Options),
    !.
kept_lemmas(Stop, Options, kept(Steps, SolvedRoots, BestRoots)) :-
    (   Stop == exhausted
    ->  Default = 200
    ;   Default = 0
    ),
    option(keep(Count), Options, Default),
    goal_lemmas(Proved),
    lemmas_to_return(Options, Count, Best),
    append(Proved, Best, Numbers),
    lemmas_dag(Numbers, dag(Steps, Roots)),
    same_length(Proved, SolvedRoots),
    append(SolvedRoots, BestRoots, Roots).

lemmas_to_return(_, 0, []) :-
    !.
lemmas_to_return(Options, Count, Numbers) :-
    axiom_count(AxiomCount),
    findall(Number, (cached(_, _, Number, _), Number > AxiomCount), Cached),
    best_lemmas(Cached, Count, Best),
    (   option(abandoned(true), Options)
    ->  findall(Number, (step(Number, _, _), \+ cached(_, _, Number, _)), Abandoned)
    ;   Abandoned = []
    ),
    append(Best, Abandoned, All),
    first(Count, All, Numbers, _).
