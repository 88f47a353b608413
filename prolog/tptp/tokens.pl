:- module(lemmata_tokens,
          [ text_codes/3,               % +Source, +Text, -Codes
            sentence_tokens/3,          % +Codes, -Tokens, -Rest
            with_positions/3,           % +Source, +Codes, :Goal
            expect//1,                  % +Symbol
            next//1,                    % ?Token
            sequence//2,                % :Element, -Elements
            finished//1,                % +Expected
            unexpected//1,              % +Expected
            syntax_error_at/3,          % +Rest, +Format, +Args
            refusal_at/3,               % +Rest, +Format, +Args
            layout/1                    % +Code
          ]).
:- use_module('../errors').
:- set_prolog_flag(optimise, true).

/** <module> The tokens of TPTP, and positions in errors

A token is lower(Name), upper(Name), dollar(Name), quoted(Name), literal(Text) for a number or a
distinct object, symbol(Atom), or `end`. Each is paired with the codes from its start onwards,
which costs nothing until an error needs the line and column.
*/

:- meta_predicate
    with_positions(+, +, 0),
    sequence(3, -, ?, ?).

%!  text_codes(+Source, +Text, -Codes) is det.
%
%   @error input_error(Message) for a text past the limit.
text_codes(Source, Text, Codes) :-
    limit(characters, Limit),
    (   string_length(Text, Length),
        Length > Limit
    ->  input_error("~w has more than ~D characters", [Source, Limit])
    ;   string_codes(Text, Codes)
    ).

%!  with_positions(+Source, +Codes, :Goal) is semidet.
%
%   Runs Goal, a parser of Codes, and gives its errors their place in Source.
with_positions(Source, Codes, Goal) :-
    catch(Goal, misread(Kind, Text, Left), positioned(Kind, Text, Source, Codes, Left)).

positioned(Kind, Text, Source, Codes, Left) :-
    length(Codes, Length),
    Offset is Length - Left,
    position(Offset, Codes, 1, 1, Line, Column),
    (   Kind == syntax
    ->  throw(error(syntax_error(Text), file(Source, Line, Column, Offset)))
    ;   input_error("~w:~d:~d: ~w", [Source, Line, Column, Text])
    ).

position(0, _, Line, Column, Line, Column) :-
    !.
position(Offset, [Code|Codes], Line0, Column0, Line, Column) :-
    (   (   Code == 0'\n
        ;   Code == 0'\r,
            Codes \= [0'\n|_]
        )
    ->  Line1 is Line0 + 1,
        Column1 = 1
    ;   Line1 = Line0,
        Column1 is Column0 + 1
    ),
    Left is Offset - 1,
    position(Left, Codes, Line1, Column1, Line, Column).

%!  syntax_error_at(+Rest, +Format, +Args) is det.
%!  refusal_at(+Rest, +Format, +Args) is det.
%
%   Throw a syntax error, or an input error, at the start of the codes Rest, for with_positions/3.
syntax_error_at(Rest, Format, Args) :-
    misread(syntax, Rest, Format, Args).

refusal_at(Rest, Format, Args) :-
    misread(input, Rest, Format, Args).

misread(Kind, Rest, Format, Args) :-
    length(Rest, Left),
    format(string(Text), Format, Args),
    throw(misread(Kind, Text, Left)).

%!  next(?Token)// is semidet.
%!  expect(+Symbol)// is det.
%!  unexpected(+Expected)// is det.
%
%   For parsers of tokens: take one, insist on a symbol, or report the next as an error.
next(Token) -->
    [Token-_].

expect(Symbol) -->
    (   next(symbol(Symbol))
    ->  []
    ;   { format(string(Expected), "'~w'", [Symbol]) },
        unexpected(Expected)
    ).

unexpected(Expected) -->
    [Token-Rest],
    {   Token == end
    ->  syntax_error_at(Rest, "expected ~w, found the end of the input", [Expected])
    ;   Token = symbol(Char),
        atom_codes(Char, [Code]),
        \+ between(0'!, 0'~, Code)
    ->  syntax_error_at(Rest, "expected ~w, found the character U+~|~`0t~16R~4+", [Expected, Code])
    ;   arg(1, Token, Text),
        syntax_error_at(Rest, "expected ~w, found '~w'", [Expected, Text])
    }.

%!  sequence(:Element, -Elements)// is det.
%!  finished(+Expected)// is det.
%
%   One or more elements between commas; and the end of the sentence.
sequence(Element, [First|Rest]) -->
    call(Element, First),
    (   next(symbol(','))
    ->  sequence(Element, Rest)
    ;   { Rest = [] }
    ).

finished(Expected) -->
    (   ( next(end) ; next(symbol('.')) )
    ->  []
    ;   unexpected(Expected)
    ).

%!  sentence_tokens(+Codes, -Tokens, -Rest) is det.
%
%   The tokens up to the first full stop or the end of Codes, and then `end`.
sentence_tokens(Codes, Tokens, Rest) :-
    limit(nesting, Limit),
    Room is Limit + 10,                 % A statement puts a few brackets around its terms.
    tokens(Codes, Room, Tokens, Rest).

tokens(Codes0, Room0, [Token-Codes1|Tokens], Rest) :-
    skip_layout(Codes0, Codes1),
    (   Codes1 = [Code|Codes2]
    ->  token(Code, Codes1, Token, Codes2, Codes),
        (   Token == symbol('.')
        ->  Tokens = [end-Codes],
            Rest = Codes
        ;   nest(Code, Codes1, Room0, Room),
            tokens(Codes, Room, Tokens, Rest)
        )
    ;   Token = end,
        Tokens = [],
        Rest = []
    ).

nest(Code, Here, Room0, Room) :-
    (   ( Code == 0'( ; Code == 0'[ )
    ->  Room is Room0 - 1,
        (   Room < 0
        ->  limit(nesting, Limit),
            refusal_at(Here, "brackets are nested more than ~D deep", [Limit])
        ;   true
        )
    ;   ( Code == 0') ; Code == 0'] )
    ->  Room is Room0 + 1
    ;   Room = Room0
    ).

skip_layout(Codes0, Codes) :-
    (   Codes0 = [Code|Codes1],
        (   layout(Code)
        ->  Codes2 = Codes1
        ;   ( Code == 0'% ; Code == 0'# )
        ->  skip_line(Codes1, Codes2)
        ;   Code == 0'/,
            Codes1 = [0'*|Inside]
        ->  skip_block(Inside, Codes0, Codes2)
        )
    ->  skip_layout(Codes2, Codes)
    ;   Codes = Codes0
    ).

%!  layout(+Code) is semidet.
%
%   White space, with the kinds that come from pasting and from joining files.
layout(Code) :-
    (   Code =< 0'\s
    ->  ( Code == 0'\s ; Code >= 9, Code =< 13 ; Code == 26 ), !
    ;   Code >= 0xa0,
        ( Code >= 0x2000, Code =< 0x200b ; memberchk(Code, [0xa0, 0x202f, 0x3000, 0xfeff]) ), !
    ).

skip_line([], []).
skip_line([Code|Codes], Rest) :-
    (   ( Code == 0'\n ; Code == 0'\r )
    ->  Rest = Codes
    ;   skip_line(Codes, Rest)
    ).

skip_block([], Start, _) :-
    syntax_error_at(Start, "this comment is never closed", []).
skip_block([Code|Codes], Start, Rest) :-
    (   Code == 0'*,
        Codes = [0'/|After]
    ->  Rest = After
    ;   skip_block(Codes, Start, Rest)
    ).

token(Code, Start, Token) -->
    (   { Code >= 0'a, Code =< 0'z }
    ->  word(Code, Name),
        { Token = lower(Name) }
    ;   { Code >= 0'A, Code =< 0'Z ; Code == 0'_ }
    ->  word(Code, Name),
        { Token = upper(Name) }
    ;   { Code == 0'$ }
    ->  word(Code, Name),
        { Token = dollar(Name) }
    ;   { Code == 0'\' }
    ->  quoted(Code, Start, Codes),
        { atom_codes(Name, Codes),
          Token = quoted(Name)
        }
    ;   { Code == 0'" }
    ->  quoted(Code, Start, Codes),
        { string_codes(Inner, Codes),
          format(string(Text), "~q", [Inner]),
          Token = literal(Text)
        }
    ;   number_rest(Code, Codes)
    ->  { string_codes(Text, [Code|Codes]),
          Token = literal(Text)
        }
    ;   operator(Code, Symbol)
    ->  { Token = symbol(Symbol) }
    ;   { char_code(Symbol, Code),
          Token = symbol(Symbol)
        }
    ).

word(First, Name) -->
    word_rest(Codes),
    { atom_codes(Name, [First|Codes]) }.

word_rest([Code|Codes]) -->
    [Code],
    { Code < 128, code_type(Code, csym) },
    !,
    word_rest(Codes).
word_rest([]) -->
    [].

quoted(Quote, Start, Codes) -->
    (   [Quote]
    ->  { Codes = [] }
    ;   [0xfffd]
    ->  { syntax_error_at(Start, "this name is not in UTF-8", []) }
    ;   (   "\\", [Code], { Code == Quote ; Code == 0'\\ }
        ;   [Code], { Code >= 0'\s }
        )
    ->  { Codes = [Code|More] },
        quoted(Quote, Start, More)
    ;   { syntax_error_at(Start, "this quote is not closed on its line", []) }
    ).

number_rest(First, Codes) -->
    (   { digit(First) }
    ->  { Codes = Digits }
    ;   { First == 0'+ ; First == 0'- },
        [Digit],
        { digit(Digit), Codes = [Digit|Digits] }
    ),
    digits(Digits).

%   Takes in a fraction, a denominator or an exponent.
digits([Code|Codes]) -->
    [Code],
    { digit(Code) },
    !,
    digits(Codes).
digits([Mark|Codes]) -->
    [Mark],
    { memberchk(Mark, `./eE`) },
    [Code],
    { digit(Code) ; memberchk(Mark, `eE`), memberchk(Code, `+-`) },
    !,
    { Codes = [Code|More] },
    digits(More).
digits([]) -->
    [].

digit(Code) :-
    Code >= 0'0,
    Code =< 0'9.

%   The last four are for formulas in infix notation.
operator(0'<, '<=>') --> "=>".
operator(0'<, '<~>') --> "~>".
operator(0'<, '<=')  --> "=".
operator(0'=, '=>')  --> ">".
operator(0'!, '!=')  --> "=".
operator(0'~, '~|')  --> "|".
operator(0'~, '~&')  --> "&".
operator(0'<, '<->') --> "->".
operator(0'-, '->')  --> ">".
operator(0'/, '/\\') --> "\\".
operator(0'\\, '\\/') --> "/".
