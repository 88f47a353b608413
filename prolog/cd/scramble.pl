:- module(lemmata_scramble,
          [ scrambled_text/3            % +Problem, +Seed, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(random), [random_between/3, random_permutation/2]).
:- use_module(formula, [map_symbols/3]).
:- use_module(render, [problem_text/2]).

/** <module> A problem in disguise

For benchmarks that show whether a prover depends on names or on order.
*/

%!  scrambled_text(+Problem, +Seed, -Text) is det.
%
%   Text is Problem in TPTP, with random symbols, and its clauses in random order.
scrambled_text(problem(Axioms0, Goals0, origin(_, Kind, HasConjecture, Labels)), Seed, Text) :-
    variant_sha1(Seed-Axioms0-Goals0, Hash),
    atom_concat('0x', Hash, Hexadecimal),
    atom_number(Hexadecimal, Salt),
    set_random(seed(Salt)),
    trie_new(Names),
    maplist(maplist(map_symbols(disguise(Names))), [Axioms0|Goals0], [Axioms|Goals]),
    random_name(Predicate),
    random_name(Arrow),
    (   Kind = horn(_),
        Labels = names(Rule, AxiomLabels0, GoalLabels0)
    ->  maplist(maplist(disguise(Names)), [AxiomLabels0, GoalLabels0], [AxiomLabels, GoalLabels]),
        Origin = origin(Predicate, horn(Arrow), HasConjecture, names(Rule, AxiomLabels, GoalLabels))
    ;   Origin = origin(Predicate, forward(Arrow), HasConjecture, none)
    ),
    problem_text(problem(Axioms, Goals, Origin), Ordered),
    split_string(Ordered, "\n", "", Split),
    once(append(Clauses, [""], Split)),
    random_permutation(Clauses, Shuffled),
    append(Shuffled, [""], Lines),
    atomic_list_concat(Lines, '\n', Text).

disguise(Names, Symbol, Name) :-
    (   Symbol == i/2
    ->  Name = i
    ;   trie_lookup(Names, Symbol, Known)
    ->  Name = Known
    ;   random_name(Name),
        trie_insert(Names, Symbol, Name)
    ).

random_name(Name) :-
    random_between(0'a, 0'z, Letter),
    random_between(0, 0xffffffffffff, Number),
    format(atom(Name), "~c~36r", [Letter, Number]).
