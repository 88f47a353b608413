:- module(lemmata_merge,
          [ admit/6,                    % +Candidates, +Count, +Level, +Scales, -Numbers, -Rest
            trim_cache/2,               % +Limit, -Full
            best_lemmas/3,              % +Numbers, +Count, -Best
            cached_lemmas/1,            % -Numbers
            first/4                     % +Count, +List, -Front, -Back
          ]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(cache).
:- use_module(index).
:- use_module(weight, [inorganic_penalty/2]).
:- set_prolog_flag(optimise, true).

/** <module> Merging a level into the cache

Candidates are admitted lightest first, unless a lemma subsumes them by then. The whole cache
is then trimmed to its best. Level 0, the axioms and added input lemmas, is never trimmed.
*/

%!  admit(+Candidates, +Count, +Level, +Scales, -Numbers, -Rest) is det.
%
%   Caches the best Count of the sorted Candidates at Level, as the lemmas Numbers. Rest are the
%   candidates that had no turn, sorted.
admit(Candidates, Count, Level, Scales, Numbers, Rest) :-
    inorganic_penalty(Scales, Penalty),
    admit(Candidates, Late, Late, Count, Level, Penalty, Numbers, Unsorted),
    keysort(Unsorted, Rest),
    index_commit.

%   Late-Tail queues the candidates that took the penalty; adding a constant keeps them sorted.
admit(Candidates0, Late0, Tail0, Count, Level, Penalty, Numbers, Rest) :-
    (   Count > 0,
        lightest(Candidates0, Late0, Weight-Candidate, Candidates, Late)
    ->  Candidate = candidate(Formula, DTerm, Cells, Stage),
        (   Stage == new,
            Penalty =\= 0,
            has_known_part(Formula)
        ->  Heavier is Weight + Penalty,
            Tail0 = [Heavier-candidate(Formula, DTerm, Cells, final)|Tail],
            admit(Candidates, Late, Tail, Count, Level, Penalty, Numbers, Rest)
        ;   subsumed(Formula)
        ->  admit(Candidates, Late, Tail0, Count, Level, Penalty, Numbers, Rest)
        ;   DTerm = d(Major, Minor),
            add_lemma(Major, Minor, Formula, Number),
            cache_lemma(Level, Formula, Number, Weight),
            Numbers = [Number|More],
            Left is Count - 1,
            admit(Candidates, Late, Tail0, Left, Level, Penalty, More, Rest)
        )
    ;   Numbers = [],
        Tail0 = Candidates0,
        Rest = Late0
    ).

lightest(Candidates0, Late0, Lightest, Candidates, Late) :-
    (   nonvar(Late0),
        Late0 = [Lightest|Late],
        Lightest = Weight-_,
        \+ ( Candidates0 = [Other-_|_],
             Other < Weight
           )
    ->  Candidates = Candidates0
    ;   Candidates0 = [Lightest|Candidates],
        Late = Late0
    ).

%!  trim_cache(+Limit, -Full) is det.
%
%   Keeps the best Limit lemmas above level 0 that no other subsumes. Full is full(Weight) with
%   the weight of the worst, or `room`.
trim_cache(Limit, Full) :-
    findall(Number, (cached(Level, _, Number, _), Level > 0), All),
    best_lemmas(All, Limit, Best),
    sort(All, Before),
    sort(Best, After),
    uncache_others(Before, After),
    (   length(Best, Limit),
        last(Best, Worst)
    ->  once(cached(_, _, Worst, Weight)),
        Full = full(Weight)
    ;   Full = room
    ).

uncache_others([], _).
uncache_others([Number|Numbers], Kept0) :-
    (   Kept0 = [Number|Kept]
    ->  true
    ;   uncache_lemma(Number),
        Kept = Kept0
    ),
    uncache_others(Numbers, Kept).

%!  best_lemmas(+Numbers, +Count, -Best) is det.
%
%   Best are the lightest Count of the cached lemmas among Numbers that no other lemma subsumes,
%   lightest first.
best_lemmas(Numbers, Count, Best) :-
    findall(Weight-Number, (member(Number, Numbers), cached(_, _, Number, Weight)), Pairs),
    sort(Pairs, Sorted),
    most_general(Sorted, Count, Best).

most_general(Pairs0, Count, Best) :-
    (   Count > 0,
        Pairs0 = [_-Number|Pairs]
    ->  (   lemma(Number, Formula),
            subsuming_lemmas(Formula, Numbers),
            Numbers \== [],
            Numbers \== [Number]
        ->  most_general(Pairs, Count, Best)
        ;   Best = [Number|More],
            Left is Count - 1,
            most_general(Pairs, Left, More)
        )
    ;   Best = []
    ).

%!  cached_lemmas(-Numbers) is det.
cached_lemmas(Numbers) :-
    findall(Number, cached(_, _, Number, _), Numbers).

%!  first(+Count, +List, -Front, -Back) is det.
%
%   Front is the first Count elements of List, or all of a shorter one.
first(Count, List, Front, Back) :-
    length(List, Length),
    (   Length =< Count
    ->  Front = List,
        Back = []
    ;   length(Front, Count),
        append(Front, Back, List)
    ).
