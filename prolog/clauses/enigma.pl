:- module(lemmata_enigma,
          [ clause_walks/2,             % +Literals, -Walks
            clause_counts/2             % +Literals, -Counts
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [max_list/2, member/2, min_list/2, sum_list/2]).
:- use_module('../cd/formula', [formula_height/2, formula_size/2]).
:- set_prolog_flag(optimise, true).

/** <module> Features of a clause, after ENIGMA (Jakubuv and Urban)
*/

%!  clause_walks(+Literals, -Walks) is det.
%
%   Two atoms for each symbol in the clause: the last three symbols on the way down to it, from the
%   literal's sign on; and itself with the top symbols of its arguments. A variable is `*`.
clause_walks(Literals, Walks) :-
    foldl(literal_walks, Literals, Walks, []).

literal_walks(Literal) -->
    { Literal =.. [Sign, Atom] },
    walks('', Sign, Atom).

walks(Above, Parent, Term) -->
    { top(Term, Name),
      atomic_list_concat([Above, Parent, Name], ' ', Vertical)
    },
    [Vertical],
    (   { compound(Term) }
    ->  { compound_name_arguments(Term, _, Arguments),
          maplist(top, Arguments, Tops),
          atomic_list_concat([Name|Tops], ',', Horizontal)
        },
        [Horizontal],
        foldl(walks(Parent, Name), Arguments)
    ;   [Name]
    ).

top(Term, Name) :-
    (   var(Term)
    ->  Name = (*)
    ;   compound(Term)
    ->  compound_name_arity(Term, Name, _)
    ;   Name = Term
    ).

%!  clause_counts(+Literals, -Counts) is det.
%
%   Its symbols; its positive and negative literals and equations; the symbols in positive literals;
%   its largest and smallest literal; its height; its variables; and its ground literals.
clause_counts([], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]) :-
    !.
clause_counts(Literals, Counts) :-
    Counts = [ Size, Positive, Negative, Equal, Unequal, PositiveSize, Largest, Smallest, Height,
               Variables, Ground
             ],
    maplist(arg(1), Literals, Atoms),
    maplist(formula_size, Atoms, Sizes),
    sum_list(Sizes, Size),
    max_list(Sizes, Largest),
    min_list(Sizes, Smallest),
    maplist(like(Literals), [+_, -_, +(_ = _), -(_ = _)], [Positive, Negative, Equal, Unequal]),
    findall(Each, (member(+Atom, Literals), formula_size(Atom, Each)), PositiveSizes),
    sum_list(PositiveSizes, PositiveSize),
    maplist(formula_height, Atoms, Heights),
    max_list(Heights, Height),
    term_variables(Atoms, Own),
    length(Own, Variables),
    findall(-, (member(Atom, Atoms), ground(Atom)), Grounds),
    length(Grounds, Ground).

like(Literals, Pattern, Count) :-
    findall(-, member(Pattern, Literals), Matches),
    length(Matches, Count).
