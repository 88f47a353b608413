:- module(lemmata_meet,
          [ meet/4,                     % +Equations, +Goal, +Options, -Result
            lightest_lemmas/3           % +Start, +Reached, -Lemmas
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../cd/formula', [formula_size/2, formula_size/3]).
:- use_module('../cd/merge', [first/4]).
:- use_module(rules).
:- set_prolog_flag(optimise, true).

/** <module> Searching from both sides of an equation

Each side keeps the terms that it has reached in a trie, and an agenda, lightest first. A round takes
some terms from an agenda and makes their paramodulants. The search ends once one of those unifies
with a term of the other side. Rounds grow, because a trie compiles again after any insertion.

An expansion is of use only to a rule that takes in its new symbols, so after one, only the rules
above it are tried at first. The term comes back later for all the others.

A learned distance costs more than a weight, so only the front of the agenda gets one. Those terms
wait in a second queue, by their weight and distance together.

A side is side(Trie, Agenda, Ranked, Aim). Aim is left(Goal) or right(Goal). An entry of an agenda is
Weight-open(Term, Moves, Scope), with the latest move first.
*/

%   A trie's values are numbers for these. Compiling puts any other value on the stack, and SWI-Prolog
%   aborts if that overflows.
:- thread_local moves/2.                % Number, Moves

%!  meet(+Equations, +Goal, +Options, -Result) is det.
%
%   Result is proved(Chain), not yet checked or ground; `exhausted`; or reached(Lemmas), as from
%   lightest_lemmas/3, once the search has kept its most terms. Options:
%
%     - max_terms(Count): default a million.
%     - memory(Megabytes): default 1000.
%     - distance(Module:Closure): as aimleap/4's advisor.
%     - exhaustive(Steps): try every chain of one step, then of two, and so on up to Steps.
meet(Equations, Goal, Options, Result) :-
    setup_call_cleanup(( trie_new(One), trie_new(Other) ),
                       with_rules(Equations, start(Goal, One, Other, Options, Result)),
                       ( trie_destroy(One), trie_destroy(Other), retractall(moves(_, _)) )).

start(Left = Right, _, _, _, proved([])) :-
    Left == Right,
    !.
start(Goal, One, Other, Options, Result) :-
    option(max_terms(Most), Options, 1_000_000),
    option(memory(Megabytes), Options, 1000),
    Nodes is 2000 * Megabytes,          % With its compiled copy and its share of the agenda.
    option(distance(Distance), Options, none),
    first_side(left(Goal), One, Left),
    first_side(right(Goal), Other, Right),
    catch((   option(exhaustive(Steps), Options)
          ->  levels(Steps, Nodes, Left, Right, Result)
          ;   rounds(1, Distance-Nodes, Most, Left, Right, Result)
          ),
          met(Moves),
          ( joined_chain(Goal, Moves, Chain),
            Result = proved(Chain)
          )).

first_side(Aim, Trie, side(Trie, [0-open(Start, [], all)], [], Aim)) :-
    oriented(Aim, Start, _),
    enter(Trie, Start, []).

enter(Trie, Term, Moves) :-
    statistics(inferences, Number),     % A count that only rises.
    trie_insert(Trie, Term, Number),
    assertz(moves(Number, Moves)).

oriented(left(Start = Target), Start, Target).
oriented(right(Target = Start), Start, Target).

%   The last level is only looked at, not kept.
levels(Steps, Nodes, side(Trie, Level, _, Aim), Other, Result) :-
    arg(1, Other, Facing),
    (   Steps =:= 0
    ->  Result = exhausted
    ;   findall(0-open(Term, Moves, all),
                ( member(_-open(Term0, Earlier, _), Level),
                  paramodulant(Term0, Rule, Path, Term),
                  Moves = [Rule-Path|Earlier],
                  fresh(Trie, Facing, Aim, Term, Moves),
                  Steps > 1,
                  enter(Trie, Term, Moves),
                  (   is_full(Nodes, Trie, Facing)
                  ->  throw(error(resource_error(memory), _))
                  ;   true
                  )
                ),
                Next),
        Fewer is Steps - 1,
        levels(Fewer, Nodes, Other, side(Trie, Next, [], Aim), Result)
    ).

is_full(Nodes, One, Other) :-
    trie_property(One, node_count(First)),
    trie_property(Other, node_count(Second)),
    First + Second > Nodes.

rounds(Effort, Distance-Nodes, Left0, Side0, Other, Result) :-
    (   Side0 = side(_, [], [], _),
        Other = side(_, [], [], _)
    ->  Result = exhausted
    ;   (   Left0 =< 0
        ;   maplist(arg(1), [Side0, Other], [Trie, Facing]),
            is_full(Nodes, Trie, Facing)
        )
    ->  findall(Lemma, (member(Side, [Side0, Other]), reached(Side, Lemma)), Lemmas),
        Result = reached(Lemmas)
    ;   Taken is floor(Effort),
        round(Taken, Distance-Nodes, Side0, Other, Side, Count),
        Left is Left0 - Count,
        (   Taken =:= 1,
            is_shrinking(Side0, Side)
        ->  rounds(Effort, Distance-Nodes, Left, Side, Other, Result)
        ;   Next is Effort * 1.12 + 0.3,
            rounds(Next, Distance-Nodes, Left, Other, Side, Result)
        )
    ).

%   A side that only has to be simplified keeps its turn, and its rounds stay small.
is_shrinking(side(_, [Before-_|_], _, _), side(_, [After-_|_], _, _)) :-
    ( Before =:= 0 ; After < Before ),
    After > 200.

%   Easy goals are done before the first question, so they never wait for a model to load.
round(Taken, Distance-Nodes, side(Trie, Agenda0, Ranked0, Aim), Other, Side, Count) :-
    Side = side(Trie, Agenda, Ranked, Aim),
    Room is 5000 + 30 * Taken,
    (   ( Distance == none ; Taken < 8 )
    ->  first(Taken, Agenda0, Front, Rest),
        Ranked = Ranked0
    ;   Asked is 16 * Taken,
        first(Asked, Agenda0, Candidates, Rest),
        maplist(subgoal(Aim), Candidates, Goals),
        call(Distance, Goals, Estimates),
        maplist(ranked, Candidates, Estimates, Scored),
        merged(Room, Ranked0, Scored, Queue),
        first(Taken, Queue, Best, Ranked),
        pairs_values(Best, Front)
    ),
    arg(1, Other, Facing),
    findall(Entry,
            ( member(Open, Front),
              \+ is_full(Nodes, Trie, Facing),
              successor(Open, Trie, Facing, Aim, Entry)
            ),
            Fresh),
    length(Fresh, Count),
    merged(Room, Rest, Fresh, Agenda).

merged(Room, Old, New, Queue) :-
    append(Old, New, Unsorted),
    keysort(Unsorted, Sorted),
    first(Room, Sorted, Queue, _).

subgoal(left(_ = Right), _-open(Term, _, _), Term = Right).
subgoal(right(Left = _), _-open(Term, _, _), Left = Term).

ranked(Entry, Estimate, Score-Entry) :-
    Entry = Weight-_,
    Score is Weight + 60 * Estimate.

successor(Weight0-open(Term, Moves, above(_)), _, _, _, Weight-open(Term, Moves, all)) :-
    Weight is Weight0 + 60.
successor(_-open(Term0, Earlier, Scope0), Trie, Facing, Aim, Weight-open(Term, Moves, Scope)) :-
    oriented(Aim, _, Target),
    move(Scope0, Term0, Rule, Path, Term, Scope),
    Moves = [Rule-Path|Earlier],
    fresh(Trie, Facing, Aim, Term, Moves),
    formula_size(Term, Size),
    enter(Trie, Term, Moves),
    common(Term, Target, 0, Common),
    length(Moves, Depth),
    Weight is 6 * Size + 3 * (Size - Common) + 10 * Depth.

%   Throws met(OnLeft-OnRight) if Term unifies with a term of the other side.
fresh(Trie, Facing, Aim, Term, Moves) :-
    \+ trie_lookup(Trie, Term, _),
    (   \+ meets(Facing, Term, _)
    ->  true
    ;   findall(Length-Each, (meets(Facing, Term, Each), length(Each, Length)), Ways),
        sort(Ways, [_-Shortest|_]),
        (   Aim = left(_)
        ->  throw(met(Moves-Shortest))
        ;   throw(met(Shortest-Moves))
        )
    ).

meets(Trie, Term, Moves) :-
    trie_gen_compiled(Trie, Term, Number),
    acyclic_term(Term),
    moves(Number, Moves).

move(all, Term0, Rule, Path, Term, Scope) :-
    (   narrowed(Term0, Rule, Path, Term),
        Scope = all
    ;   expanded(Term0, Rule, Path, Term),
        Scope = above(Path)
    ).
move(above(Place), Term0, Rule, Path, Term, all) :-
    append(Path, Rest, Place),
    Rest \= [_, _, _, _|_],
    narrowed(Term0, Rule, Path, Term).

%   Counts the symbols of Term that are in the same place in Target.
common(Term, Target, Count0, Count) :-
    (   compound(Term),
        compound(Target),
        compound_name_arguments(Term, Name, Arguments),
        compound_name_arguments(Target, Name, Others),
        Count1 is Count0 + 1,
        all_common(Arguments, Others, Count1, Count2)
    ->  Count = Count2
    ;   ( var(Term) ; Term == Target )
    ->  Count is Count0 + 1
    ;   Count = Count0
    ).

all_common([], [], Count, Count).
all_common([Term|Terms], [Target|Targets], Count0, Count) :-
    common(Term, Target, Count0, Count1),
    all_common(Terms, Targets, Count1, Count).

reached(side(Trie, _, _, Aim), Lemma) :-
    oriented(Aim, Start, _),
    formula_size(Start, Size),
    Most is Size + 10,
    findall(Term-Moves,
            ( trie_gen(Trie, Term, Number),
              ground(Term),
              formula_size(Term, Most, _),
              moves(Number, Moves)
            ),
            Reached),
    lightest_lemmas(Start, Reached, Lemmas),
    member(Lemma, Lemmas).

%!  lightest_lemmas(+Start, +Reached, -Lemmas) is det.
%
%   Reached pairs ground terms with their moves from Start. Lemmas are for the 30 smallest, each as
%   lemma(Start = Term, Chain). Must run inside with_rules/2.
lightest_lemmas(Start, Reached, Lemmas) :-
    findall((Size-Term)-Moves,
            ( member(Term-Moves, Reached),
              Term \== Start,
              formula_size(Term, Size)
            ),
            All),
    sort(1, @<, All, Sorted),
    first(30, Sorted, Best, _),
    findall(lemma(Start = Term, Chain),
            ( member((_-Term)-Moves, Best),
              replayed(Moves, Start, Term, Chain)
            ),
            Lemmas).
