:- module(lemmata_assisted,
          [ assisted_chain/6            % +Options, +Flags, +Equations, +Lemmas, +Goal, -Chain
          ]).
:- use_module(library(apply), [convlist/3, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../cd/formula', [map_symbols/3]).
:- use_module(chain, [flat_chain/3, subterm/3]).
:- use_module(outside, [equational_proof/6]).
:- use_module(theory, [equation_symbols/2]).

/** <module> Lemmas for an outside prover, and its proof as one chain

It gets plain names for all symbols, and a constant for each compound subterm of the goal. Both are
undone in the chain.
*/

%!  assisted_chain(+Options, +Flags, +Equations, +Lemmas, +Goal, -Chain) is semidet.
%
%   Chain, not yet checked or ground, proves Goal from Equations. Lemmas are ground, and as for
%   flat_chain/3. Options and Flags are as for equational_proof/6.
assisted_chain(Options, Flags, Equations, Lemmas, Left = Right, Chain) :-
    findall(Equation, member(lemma(Equation, _), Lemmas), Shortcuts),
    append(Equations, Shortcuts, Given),
    equation_symbols([Left = Right|Given], Symbols),
    foldl(plain_name(f), Symbols, Names, 1, _),
    findall(Term, (member(Side, [Left, Right]), subterm(Side, _, Term), compound(Term)), Compounds),
    sort(Compounds, Subterms),
    foldl(plain_name(g), Subterms, Constants, 1, _),
    maplist(definition(Names, Constants), Constants, Definitions),
    maplist(both_sides(map_symbols(name_of(Names))), Given, Plain),
    both_sides(constant_of(Names, Constants), Left = Right, Goal),
    equational_proof(Options, Flags, Plain, Definitions, Goal, Proof),
    length(Given, Count),
    length(Definitions, Defined),
    Inputs is Count + Defined,
    flat_chain(Inputs, Proof, Flat),
    convlist(own_rewrite(Count, Names, Constants), Flat, Own),
    length(Equations, Axioms),
    flat_chain(Axioms, proof(Lemmas, Own), Chain).

both_sides(Map, Left0 = Right0, Left = Right) :-
    call(Map, Left0, Left),
    call(Map, Right0, Right).

plain_name(Prefix, Own, Own-Name, Number, Next) :-
    atom_concat(Prefix, Number, Name),
    Next is Number + 1.

name_of(Names, Own, Name) :-
    memberchk(Own-Name, Names).

constant_of(Names, Constants, Term, Name) :-
    (   compound(Term)
    ->  name_of(Constants, Term, Name)
    ;   name_of(Names, Term/0, Name)
    ).

definition(Names, Constants, Term-Constant, Flat = Constant) :-
    compound_name_arguments(Term, Own, Arguments),
    length(Arguments, Arity),
    name_of(Names, Own/Arity, Name),
    maplist(constant_of(Names, Constants), Arguments, Named),
    compound_name_arguments(Flat, Name, Named).

own_rewrite(Count, Names, Constants, rewrite(Number, Direction, Path, From0, To0), Rewrite) :-
    Number =< Count,
    own_term(Names, Constants, From0, From),
    own_term(Names, Constants, To0, To),
    Rewrite = rewrite(Number, Direction, Path, From, To).

own_term(Names, Constants, Plain, Term) :-
    (   var(Plain)
    ->  Term = Plain
    ;   memberchk(Defined-Plain, Constants)
    ->  Term = Defined
    ;   Plain =.. [Name|Arguments],
        memberchk(Own/_-Name, Names),
        maplist(own_term(Names, Constants), Arguments, Terms),
        (   Terms == []
        ->  Term = Own
        ;   Term =.. [Own|Terms]
        )
    ).
