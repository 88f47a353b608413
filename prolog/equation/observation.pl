:- module(lemmata_observation,
          [ signature/2,                % +Equations, -Signature
            token_arities/2,            % +Signature, -Arities
            observation/4               % +Signature, +Term, +Cursor, -Tokens
          ]).
:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../errors').
:- use_module(theory, [equation_symbols/2]).
:- set_prolog_flag(optimise, true).

/** <module> A term as a model sees it

An observation is a string with one token for each node, in prefix order.

| Token | Node |
|---|---|
| 1 | The equality sign |
| 2 | The cursor, above its subterm |
| 3 | Above the subterm that faces the cursor: as far along the same path as the other side agrees |
| 4 | Above each largest compound subterm that the other side also has |
| 5 to 14 | Whatever the equations have no symbol for, such as the goal's variables |
| 15 to 18 | Open variables |
| 19 on | The equations' symbols |

The leaves from 5 to 18 are numbered as they first occur, going round if there are more.
*/

%!  signature(+Equations, -Signature) is det.
%
%   Signature pairs each Name/Arity with its token.
signature(Equations, Signature) :-
    equation_symbols(Equations, Symbols),
    foldl(numbered, Symbols, Signature, 19, Next),
    (   Next =< 256
    ->  true
    ;   input_error("a model can take at most 237 symbols", [])
    ).

numbered(Symbol, Symbol-Token, Token, Next) :-
    Next is Token + 1.

%!  token_arities(+Signature, -Arities) is det.
%
%   The arity of each token, from 0, which is padding.
token_arities(Signature, Arities) :-
    findall(0, between(5, 18, _), Leaves),
    findall(Arity, member(_/Arity-_, Signature), Own),
    append([0, 2, 1, 1, 1|Leaves], Own, Arities).

%!  observation(+Signature, +Term, +Cursor, -Tokens) is det.
%
%   Cursor is a path in Term, which may be an equation.
observation(Signature, Term, Cursor, Tokens) :-
    findall(Text, observed(Signature, Term, Cursor, Text), [Tokens]).

observed(Signature, Term, Cursor, Text) :-
    term_variables(Term, Variables),
    foldl(cyclic(15, 4), Variables, 0, _),
    Key = Signature-Names,
    (   Term = (Left = Right)
    ->  side_marks(Cursor, Left, Right, Codes, [1|Sides], OnLeft, OnRight),
        compounds(Left, InLeft, []),
        compounds(Right, InRight, []),
        tokens(Left, OnLeft, InRight, Key, Sides, Rest),
        tokens(Right, OnRight, InLeft, Key, Rest, [])
    ;   tokens(Term, 2-Cursor, [], Key, Codes, [])
    ),
    number_names(Names, 0),
    string_codes(Text, Codes).

cyclic(First, Count, Token, Seen, Next) :-
    Token is First + Seen mod Count,
    Next is Seen + 1.

number_names(Names, Seen) :-
    (   var(Names)
    ->  true
    ;   Names = [_-Token|More],
        cyclic(5, 10, Token, Seen, Next),
        number_names(More, Next)
    ).

%   A mark is Token-Path, or `none`.
side_marks([], _, _, [2|Codes], Codes, none, none).
side_marks([Side|Path], Left, Right, Codes, Codes, OnLeft, OnRight) :-
    agreed(Path, Left, Right, Facing),
    (   Side == 1
    ->  OnLeft = 2-Path,
        OnRight = 3-Facing
    ;   OnLeft = 3-Facing,
        OnRight = 2-Path
    ).

agreed(Path, One, Other, Agreed) :-
    (   Path = [Place|Below],
        functor(One, Name, Arity),
        functor(Other, Name, Arity)
    ->  arg(Place, One, Argument),
        arg(Place, Other, Counterpart),
        Agreed = [Place|More],
        agreed(Below, Argument, Counterpart, More)
    ;   Agreed = []
    ).

compounds(Term) -->
    (   { compound(Term) }
    ->  [Term],
        { compound_name_arguments(Term, _, Arguments) },
        all_compounds(Arguments)
    ;   []
    ).

all_compounds([]) -->
    [].
all_compounds([Term|Terms]) -->
    compounds(Term),
    all_compounds(Terms).

tokens(Term, Mark, Shared, Key) -->
    (   { Mark = Token-[] }
    ->  [Token],
        tokens(Term, none, Shared, Key)
    ;   { integer(Term) }
    ->  [Term]
    ;   { compound(Term),
          memberchk(Term, Shared)
        }
    ->  [4],
        tokens(Term, Mark, [], Key)
    ;   { Key = Signature-_,
          functor(Term, Name, Arity),
          memberchk(Name/Arity-Token, Signature)
        }
    ->  [Token],
        arguments(1, Term, Mark, Shared, Key)
    ;   { Key = _-Names,
          memberchk(Term-Token, Names)
        },
        [Token]
    ).

arguments(Place, Term, Mark, Shared, Key) -->
    (   { compound(Term),
          arg(Place, Term, Argument)
        }
    ->  (   { Mark = Token-[Place|Below] }
        ->  tokens(Argument, Token-Below, Shared, Key)
        ;   tokens(Argument, none, Shared, Key)
        ),
        { Next is Place + 1 },
        arguments(Next, Term, Mark, Shared, Key)
    ;   []
    ).
