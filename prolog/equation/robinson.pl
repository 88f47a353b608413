:- module(lemmata_robinson,
          [ robinson_equations/1,       % -Equations
            robinson_game/1,            % -Game
            parse_arithmetic/3,         % +Source, +Text, -Term
            numeral_value/2             % +Term, -Value
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../tptp/tokens').
:- use_module(game).

/** <module> Robinson arithmetic: rewriting a term to its numeral

Terms are written as in Gauthier's data: 0, (SUC T), (+ T T) and (* T T).
*/

%!  robinson_equations(-Equations) is det.
robinson_equations([ plus(A, zero) = A,
                     plus(B, s(C)) = s(plus(B, C)),
                     times(_, zero) = zero,
                     times(D, s(E)) = plus(times(D, E), D)
                   ]).

%!  robinson_game(-Game) is det.
%
%   The third equation has no rule backward, which would bring in a variable.
robinson_game(Game) :-
    robinson_equations(Equations),
    directed_game(Equations, [1, -1, 2, -2, 3, 4, -4], is_numeral, Game).

is_numeral(zero).
is_numeral(s(Term)) :-
    is_numeral(Term).

%!  numeral_value(+Term, -Value) is semidet.
numeral_value(zero, 0).
numeral_value(s(Term), Value) :-
    numeral_value(Term, Less),
    Value is Less + 1.

%!  parse_arithmetic(+Source, +Text, -Term) is det.
parse_arithmetic(Source, Text, Term) :-
    text_codes(Source, Text, Codes),
    with_positions(Source, Codes,
                   ( sentence_tokens(Codes, Tokens, _),
                     arithmetic(Term, Tokens, Rest),
                     (   Rest = [end-_]
                     ->  true
                     ;   unexpected("the end of the term", Rest, _)
                     )
                   )).

arithmetic(Term) -->
    (   next(literal("0"))
    ->  { Term = zero }
    ;   next(symbol('('))
    ->  operator(Term),
        { Term =.. [_|Arguments] },
        foldl(arithmetic, Arguments),
        expect(')')
    ;   unexpected("0 or '('")
    ).

operator(Term) -->
    (   next(Token),
        { memberchk(Token-Term, [upper('SUC')-s(_), symbol(+)-plus(_, _), symbol(*)-times(_, _)]) }
    ->  []
    ;   unexpected("SUC, + or *")
    ).
