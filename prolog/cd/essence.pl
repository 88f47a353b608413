:- module(lemmata_essence,
          [ set_gates/2,                % +Axioms, +Goals
            circuit/2,                  % +Formula, -Circuit
            essence/3                   % +Circuit, -Arrows, -Others
          ]).
:- use_module(library(apply), [foldl/5, maplist/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(formula, [formula_symbol/2]).
:- use_module(truth).
:- set_prolog_flag(optimise, true).

/** <module> The part of a formula that makes it true

A subgoal is easier than it looks if it stays true when some subformulas become new atoms. What cannot be
so replaced is its essence, whose size tells how long its proof will be. Truth is by the tables of
`truth.pl`, so this only ever steers a search.

A circuit is part(Formula, Cell, Parts). Cell is +(Expression) over the cells of Parts, so that one call of
is/2 evaluates a formula, and one of setarg/3 replaces a subformula.
*/

:- thread_local
    gate/4,                             % Formula, Args, Cells, Expression
    blind/0.                            % There are no tables.

%!  set_gates(+Axioms, +Goals) is det.
%
%   For formulas over the symbols of these.
set_gates(Axioms, Goals) :-
    retractall(gate(_, _, _, _)),
    retractall(blind),
    truth_tables(Axioms, Goals, Tables),
    append(Axioms, Goals, Formulas),
    findall(Symbol, (member(Formula, Formulas), formula_symbol(Formula, Symbol)), Symbols0),
    sort([i/2|Symbols0], Symbols),
    forall(member(Symbol, Symbols), add_gate(Tables, Symbol)).

add_gate(Tables, Name/Arity) :-
    length(Args, Arity),
    Formula =.. [Name|Args],
    length(Cells, Arity),
    length(Values, Arity),
    foldl(sample, Samples, Values, 0, _),
    Sampled =.. [Name|Samples],
    truth_bits(Tables, Sampled, Bits),
    (   Tables \== none,
        shape(Cells, Bits, Expression),
        \+ \+ ( Cells = Values, Expression /\ 0xffffffffffff =:= Bits )
    ->  true
    ;   Expression = 0,
        assertz(blind)
    ),
    assertz(gate(Formula, Args, Cells, Expression)).

sample(bits(Bits), Bits, Index, Next) :-
    atom_bits(Index, Bits),
    Next is Index + 1.

%   Each cell occurs once, so evaluation is linear.
shape([X, Y], _, Expression) :-
    literal(X, Left),
    literal(Y, Right),
    member(Expression, [Left \/ Right, Left /\ Right, Left xor Right]).
shape(Cells, _, Expression) :-
    member(Cell, Cells),
    literal(Cell, Expression).
shape(Cells, Bits, Bits) :-
    Cells \= [_, _, _|_].

literal(Cell, Cell).
literal(Cell, \Cell).

%!  circuit(+Formula, -Circuit) is semidet.
%
%   Fails if the tables make the ground Formula false.
circuit(Formula, part(Formula, Cell, Parts)) :-
    wire(Formula, Cell, Parts),
    (   blind
    ->  true
    ;   true(Cell)
    ).

wire(Formula, +(Expression), Parts) :-
    gate(Formula, Args, Cells, Expression),
    !,
    wires(Args, Cells, Parts).

wires([], [], []).
wires([Arg|Args], [Cell|Cells], [part(Arg, Cell, Own)|Parts]) :-
    wire(Arg, Cell, Own),
    wires(Args, Cells, Parts).

true(Cell) :-
    \Cell /\ 0xffffffffffff =:= 0.

%!  essence(+Circuit, -Arrows, -Others) is det.
%
%   Counts the occurrences of i/2, and of other connectives, that are left after single occurrences
%   of subformulas have become atoms where they can, and then all the copies of one together.
essence(Circuit, Arrows, Others) :-
    Circuit = part(_, Whole, Parts),
    (   blind
    ->  true
    ;   free_each(Parts, Whole),
        bound_parts(Parts, Pairs, []),
        keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Copies),
        maplist(free_copies(Whole), Copies)
    ),
    count([Circuit], 0, Arrows, 0, Others).

free_each([], _).
free_each([part(_, Cell, Own)|Parts], Whole) :-
    (   ( Own == [] ; freed([Cell], Whole) )
    ->  true
    ;   free_each(Own, Whole)
    ),
    free_each(Parts, Whole).

free_copies(Whole, _-Cells) :-
    (   Cells = [_, _|_],
        freed(Cells, Whole)
    ->  true
    ;   true
    ).

%   If the whole is true both with a value and with its complement, it is true with any.
freed(Cells, Whole) :-
    Cells = [Cell|_],
    Complement is \Cell,
    \+ \+ ( set_cells(Cells, Complement), true(Whole) ),
    Noise is random(0x1000000000000),
    set_cells(Cells, Noise).

set_cells([], _).
set_cells([Cell|Cells], Value) :-
    setarg(1, Cell, Value),
    set_cells(Cells, Value).

bound_parts([], Pairs, Pairs).
bound_parts([part(Formula, Cell, Own)|Parts], Pairs0, Pairs) :-
    (   is_atom(Cell, Own)
    ->  Pairs2 = Pairs0
    ;   Pairs0 = [Formula-Cell|Pairs1],
        bound_parts(Own, Pairs1, Pairs2)
    ),
    bound_parts(Parts, Pairs2, Pairs).

is_atom(_, []) :-
    !.
is_atom(+(Value), _) :-
    integer(Value),
    \+ blind.

count([], Arrows, Arrows, Others, Others).
count([part(Formula, Cell, Own)|Parts], Arrows0, Arrows, Others0, Others) :-
    (   is_atom(Cell, Own)
    ->  count(Parts, Arrows0, Arrows, Others0, Others)
    ;   (   Formula = i(_, _)
        ->  Arrows1 is Arrows0 + 1,
            Others1 = Others0
        ;   Arrows1 = Arrows0,
            Others1 is Others0 + 1
        ),
        count(Own, Arrows1, Arrows2, Others1, Others2),
        count(Parts, Arrows2, Arrows, Others2, Others)
    ).
