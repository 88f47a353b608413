:- module(lemmata_ladr,
          [ is_prover9/1,               % +Text
            parse_prover9/3             % +Source, +Text, -Statements
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(dcg/basics), [string//1, string_without//2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../errors').
:- use_module('../tptp/tokens').

/** <module> Reading Prover9's input

The lists `assumptions`, `sos` and `usable` have the premises, and `goals` the conjectures. Other lists
and all commands are passed over, but for set(prolog_style_variables). Without that, a free name is a
variable if it starts with one of u to z. Terms are in prefix form, as op/3 is not supported.
*/

%!  is_prover9(+Text) is semidet.
is_prover9(Text) :-
    split_string(Text, "\r\n", " \t", Lines),
    member(Line, Lines),
    sub_string(Line, Before, _, _, "end_of_list."),
    sub_string(Line, 0, Before, _, Start),
    \+ sub_string(Start, _, _, _, "%"),
    \+ sub_string(Start, _, _, _, "'"),
    !.

%!  parse_prover9(+Source, +Text, -Statements) is det.
%
%   Statements are as from parse_tptp/3, and are named by their numbers.
parse_prover9(Source, Text, Statements) :-
    text_codes(Source, Text, Codes0),
    without_remarks(Codes0, Codes),
    with_positions(Source, Codes, sentences(Codes, outside, letters, Found)),
    foldl(numbered, Found, Statements, 1, _).

numbered(Role-Formula, formula(fof, Name, Role, Formula), Number, Next) :-
    format(atom(Name), "~d", [Number]),
    Next is Number + 1.

%   Blanks take the place of attributes and block comments, so that positions stay.
without_remarks([], []).
without_remarks([Code|Codes], Plain) :-
    (   (   Code == 0'%,
            append(`BEGIN`, _, Codes)
        ->  ( once(phrase((string(Inside), "END%"), Codes, Rest)) -> append(Inside, `END%`, Remark) )
        ;   Code == 0'%
        ->  string_without(`\r\n`, Remark, Codes, Rest)
        ;   Code == 0'#
        ->  attribute(Remark, Codes, Rest)
        )
    ->  maplist(blank, [Code|Remark], Blanks),
        append(Blanks, More, Plain)
    ;   Plain = [Code|More],
        Rest = Codes
    ),
    without_remarks(Rest, More).

attribute(Codes) -->
    (   "\"",
        string_without(`"`, Quoted),
        "\""
    ->  { append([0'", 0'"|Quoted], More, Codes) },
        attribute(More)
    ;   [Code],
        { Code \== 0'. }
    ->  { Codes = [Code|More] },
        attribute(More)
    ;   { Codes = [] }
    ).

blank(Code, Blank) :-
    (   layout(Code)
    ->  Blank = Code
    ;   Blank = 0'\s
    ).

sentences(Codes, List0, Style0, Found) :-
    sentence_tokens(Codes, Tokens, Rest),
    (   Tokens = [end-_]
    ->  (   List0 == outside
        ->  Found = []
        ;   unexpected("end_of_list", Tokens, _)
        )
    ;   once(sentence(List0, List, Style0, Style, Found, More, Tokens, _)),
        sentences(Rest, List, Style, More)
    ).

sentence(outside, List, Style0, Style, Found, Found) -->
    (   next(lower(Word)),
        { memberchk(Word, [formulas, clauses, list]) }
    ->  expect('('),
        name(Name),
        { Style = Style0,
          (   memberchk(Name, [assumptions, sos, usable])
          ->  List = axiom
          ;   Name == goals
          ->  List = conjecture
          ;   List = other
          )
        }
    ;   next(lower(op))
    ->  { inappropriate("op/3 is not supported: write the terms in prefix form", []) }
    ;   next(lower(set)),
        next(symbol('(')),
        next(lower(prolog_style_variables))
    ->  { List = outside,
          Style = capitals
        }
    ;   name(_),
        { List = outside,
          Style = Style0
        }
    ).
sentence(List, outside, Style, Style, Found, Found) -->
    { List \== outside },
    next(lower(end_of_list)).
sentence(other, other, Style, Style, Found, Found) -->
    [].
sentence(Role, Role, Style, Style, [Role-all(Free, Formula)|Found], Found) -->
    formula(0, scope(Style, [], Names), Formula),
    expect('.'),
    { once(length(Names, _)),
      Free = Names
    }.

name(Name) -->
    (   ( next(lower(Name)) ; next(upper(Name)) )
    ->  []
    ;   next(literal(Text))
    ->  { atom_string(Name, Text) }
    ;   unexpected("a name")
    ).

formula(Least, Scope, Formula) -->
    unit(Scope, Left),
    connected(Least, Scope, Left, Formula).

connected(Least, Scope, Left, Formula) -->
    (   next(symbol(Sign)),
        { connective(Sign, Binding, Left, Right, Joined),
          Binding >= Least
        }
    ->  formula(Binding, Scope, Right),
        connected(Least, Scope, Joined, Formula)
    ;   { Formula = Left }
    ).

connective(<->, 1, A, B, iff(A, B)).
connective(->,  1, A, B, or(not(A), B)).
connective('|', 2, A, B, or(A, B)).
connective(&,   3, A, B, and(A, B)).

unit(Scope, Formula) -->
    (   next(symbol(-))
    ->  { Formula = not(Negated) },
        unit(Scope, Negated)
    ;   next(symbol('('))
    ->  formula(0, Scope, Formula),
        expect(')')
    ;   next(lower(Word)),
        { memberchk(Word-Formula, [all-all([Name], Body), exists-some([Name], Body)]) }
    ->  name(Name),
        { Scope = scope(Style, Bound, Free) },
        unit(scope(Style, [Name|Bound], Free), Body)
    ;   { Formula = atom(app(Name, Arguments)) },
        name(Name),
        arguments(Scope, Arguments)
    ).

arguments(Scope, Arguments) -->
    (   next(symbol('('))
    ->  sequence(term(Scope), Arguments),
        expect(')')
    ;   { Arguments = [] }
    ).

%   Free is an open list.
term(Scope, Term) -->
    name(Name),
    arguments(Scope, Arguments),
    { Scope = scope(Style, Bound, Free),
      sub_atom(Name, 0, 1, _, First),
      (   Arguments == [],
          (   memberchk(Name, Bound)
          ;   is_variable(Style, First),
              memberchk(Name, Free)
          )
      ->  Term = var(Name)
      ;   Term = app(Name, Arguments)
      )
    }.

is_variable(letters, First) :-
    memberchk(First, [u, v, w, x, y, z]).
is_variable(capitals, First) :-
    ( First == '_' ; char_type(First, upper(_)) ).
