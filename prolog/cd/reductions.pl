:- module(lemmata_reductions,
          [ with_reductions/1,          % :Goal
            reduction/6,                % +Tier, +Goal, -Subgoals, -Free, -Cost, -Context
            filled/3                    % +Context, +DTerms, -DTerm
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(cache, [axiom_count/1]).
:- use_module(formula, [detach/3, formula_size/3, ignores_minor/1]).
:- use_module(index, [has_known_part/1, subsumed/1]).
:- use_module(stock, [stocked/4]).
:- set_prolog_flag(optimise, true).

/** <module> Derived rules, to be used backward

A *context* is a D-term with one or two holes, around one lemma of the stock. It is a proof macro: a
non-unit lemma, whose premises are what the holes must prove. With the usual axioms, d(d(2, d(1, hole)), X)
is the rule of syllogism with X for its first premise.

A rule's tier starts from its lemma's. It is better if the premises are smaller than the conclusion, and
worse if they have a variable that the conclusion leaves free, or a known theorem as a part.
*/

:- meta_predicate with_reductions(0).

:- thread_local
    rules/2,                            % Tier, Trie of rule(Conclusion, Premises, Free)
    rule/3.                             % Number, Cost, Context

worst_tier(10).

%   context(Lemma, Context, Handicap)
context(X, d(X, hole), 0).
context(X, d(d(X, hole), hole), 1).
context(X, d(d(axiom, hole), X), 1).
context(X, d(d(axiom, d(axiom, hole)), X), 1).
context(X, d(d(axiom, d(X, hole)), hole), 1).
context(X, d(X, d(axiom, hole)), 3).
context(X, d(d(X, d(axiom, hole)), hole), 3).
context(X, d(d(axiom, d(X, d(axiom, hole))), hole), 3).

%!  with_reductions(:Goal) is nondet.
%
%   Runs Goal with the rules that the stock gives.
with_reductions(Goal) :-
    worst_tier(Worst),
    setup_call_cleanup(forall(between(0, Worst, Tier), ( trie_new(Trie), assertz(rules(Tier, Trie)) )),
                       ( add_rules, call(Goal) ),
                       ( forall(retract(rules(_, Trie)), trie_destroy(Trie)), retractall(rule(_, _, _)) )).

add_rules :-
    findall(Cost-Rule, derived(Cost, Rule), Rules),
    keysort(Rules, Sorted),
    trie_new(Seen),
    foldl(add_rule(Seen), Sorted, 1, _),
    trie_destroy(Seen).

add_rule(Seen, Cost-derived(Tier, Context, Rule), Number, Next) :-
    Next is Number + 1,
    (   trie_insert(Seen, Rule)
    ->  rules(Tier, Trie),
        trie_insert(Trie, Rule, Number),
        assertz(rule(Number, Cost, Context))
    ;   true
    ).

derived(Cost, derived(Tier, Context, rule(Conclusion, Premises, Free))) :-
    worst_tier(Worst),
    stocked(Number, _, Own, _),
    context(Number, Pattern, Handicap),
    Own + Handicap =< Worst + 1,
    concludes(Pattern, Context, Conclusion, Cost, Premises, []),
    term_variables(Conclusion, Fixed),
    term_variables(Fixed-Premises, All),
    append(Fixed, Free, All),
    length(Free, Open),
    Open =< 1,
    \+ subsumed(Conclusion),
    \+ ( member(Premise, Premises), Premise == Conclusion ),
    formula_size(Conclusion, 60, Size),
    foldl(larger, Premises, 0, Largest),
    Plain is Own + Handicap + 4 * Open + max(Largest - Size, -6),
    Plain =< Worst,
    (   member(Premise, Premises),
        has_known_part(Premise)
    ->  Tier is max(Plain + 4, 0),
        Tier =< Worst
    ;   Tier is max(Plain, 0)
    ).

larger(Formula, Largest0, Largest) :-
    formula_size(Formula, 60, Size),
    Largest is max(Largest0, Size).

concludes(hole, hole, Formula, 0, [Formula|Premises], Premises).
concludes(axiom, Number, Formula, 0, Premises, Premises) :-
    axiom_count(Count),
    between(1, Count, Number),
    stocked(Number, _, _, Formula).
concludes(d(Left, Right), d(Major, Minor), Conclusion, Cost, Premises0, Premises) :-
    concludes(Left, Major, Implication, MajorCost, Premises0, Premises1),
    \+ ignores_minor(Implication),
    concludes(Right, Minor, Antecedent, MinorCost, Premises1, Premises),
    detach(Implication, Antecedent, Conclusion),
    Cost is MajorCost + MinorCost + 1.
concludes(Number, Number, Formula, Cost, Premises, Premises) :-
    integer(Number),
    stocked(Number, Cost, _, Formula).

%!  reduction(+Tier, +Goal, -Subgoals, -Free, -Cost, -Context) is nondet.
%
%   Context proves the ground Goal in Cost steps, given proofs of Subgoals. Free lists their variables.
reduction(Tier, Goal, Subgoals, Free, Cost, Context) :-
    rules(Tier, Trie),
    trie_gen_compiled(Trie, rule(Goal, Subgoals, Free), Number),
    rule(Number, Cost, Context).

%!  filled(+Context, +DTerms, -DTerm) is det.
filled(Context, DTerms, DTerm) :-
    filled(Context, DTerm, DTerms, []).

filled(hole, DTerm, [DTerm|DTerms], DTerms) :-
    !.
filled(d(Left, Right), d(Major, Minor), DTerms0, DTerms) :-
    !,
    filled(Left, Major, DTerms0, DTerms1),
    filled(Right, Minor, DTerms1, DTerms).
filled(Number, Number, DTerms, DTerms).
