:- module(lemmata_write,
          [ formula_text/3,             % +Notation, +Formula, -Text
            formula_texts/3,            % +Notation, +Formulas, -Texts
            joint_texts/3,              % +Notation, +Formulas, -Texts
            can_write/2,                % +Notation, +Formulas
            spelling/3,                 % +Symbol, -Letter, -Sign
            tptp_name/2                 % +Name, -Text
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(error), [must_be/2]).
:- use_module('../errors').
:- use_module(formula, [formula_size/3, formula_symbol/2]).
:- use_module(notation, [connective/5]).

/** <module> Writing formulas in Polish, infix and term notation

Variables are named in order of appearance, so variants have the same text. Term notation is
also TPTP.
*/

%!  formula_text(+Notation, +Formula, -Text) is det.
%!  formula_texts(+Notation, +Formulas, -Texts) is det.
%!  joint_texts(+Notation, +Formulas, -Texts) is det.
%
%   Notation is `polish`, `infix` or `term`. Where Polish lacks a letter for some symbol, or two
%   symbols would look alike, all of Formulas are written as terms. Each formula names its
%   variables afresh, except in joint_texts/3.
formula_text(Notation, Formula, Text) :-
    formula_texts(Notation, [Formula], [Text]).

formula_texts(Wanted, Formulas, Texts) :-
    usable_notation(Wanted, Formulas, Notation),
    maplist(own_text(Notation), Formulas, Texts).

%   Infix with no sign in it would be read as a term, in which small letters are constants.
own_text(Notation, Formula, Text) :-
    (   Notation == infix,
        compound(Formula),
        \+ ( formula_symbol(Formula, Symbol), spelling(Symbol, _, _) )
    ->  named_texts(term, [Formula], [Text])
    ;   named_texts(Notation, [Formula], [Text])
    ).

joint_texts(Wanted, Formulas, Texts) :-
    usable_notation(Wanted, Formulas, Notation),
    named_texts(Notation, Formulas, Texts).

usable_notation(Wanted, Formulas, Notation) :-
    (   memberchk(Wanted, [polish, infix, term])
    ->  true
    ;   must_be(oneof([polish, infix, term]), Wanted)
    ),
    limit(formula_size, Limit),
    forall(( member(Formula, Formulas),
             \+ formula_size(Formula, Limit, _)
           ),
           input_error("a formula of more than ~D symbols is too long to write", [Limit])),
    (   can_write(Wanted, Formulas)
    ->  Notation = Wanted
    ;   Notation = term
    ).

%!  can_write(+Notation, +Formulas) is semidet.
%
%   Writing Formulas in Notation needs no falling back to terms.
can_write(term, _) :-
    !.
can_write(Notation, Formulas) :-
    findall(Symbol, (member(Formula, Formulas), formula_symbol(Formula, Symbol)), All),
    sort(All, Symbols),
    findall(Letter, (member(Symbol, Symbols), spelling(Symbol, Letter, _)), Letters),
    is_distinct(Letters),
    (   Notation == polish
    ->  length(Symbols, Count),
        length(Letters, Count)
    ;   true
    ).

is_distinct(List) :-
    sort(List, Set),
    msort(List, Set).

%!  spelling(+Symbol, -Letter, -Sign) is semidet.
%
%   The Polish letter, as a code, and the infix sign of Name/Arity.
spelling(Name/Arity, Letter, Sign) :-
    connective(Names, Arity, [Letter|_], [Sign|_], _),
    memberchk(Name, Names),
    !.

named_texts(Notation, Formulas0, Texts) :-
    copy_term(Formulas0, Formulas),
    term_variables(Formulas, Variables),
    foldl(name_variable(Notation), Variables, 0, _),
    maplist(text(Notation), Formulas, Texts).

%   The name is an attribute, as any term in its place could be a user's symbol.
name_variable(Notation, Variable, Index, Next) :-
    (   Notation == term
    ->  Letters = 'PQRSTUVWXYZ'
    ;   Letters = pqrstuvwxyz
    ),
    divmod(Index, 11, Round, Place),
    sub_atom(Letters, Place, 1, _, Letter),
    (   Round =:= 0
    ->  Name = Letter
    ;   atom_concat(Letter, Round, Name)
    ),
    put_attr(Variable, lemmata_write, Name),
    Next is Index + 1.

text(Notation, Formula, Text) :-
    phrase(pieces(Notation, Formula), Pieces),
    atomic_list_concat(Pieces, Atom),
    atom_string(Atom, Text).

pieces(_, Variable) -->
    { get_attr(Variable, lemmata_write, Name) },
    !,
    [Name].
pieces(Notation, Formula) -->
    { Formula =.. [Name|Args],
      length(Args, Arity)
    },
    (   { Notation \== term,
          spelling(Name/Arity, Code, Sign)
        }
    ->  (   { Notation == polish }
        ->  { char_code(Letter, Code) },
            [Letter],
            foldl(pieces(polish), Args)
        ;   { Args = [Left, Right] }
        ->  operand(Left), [' ', Sign, ' '], operand(Right)
        ;   [Sign],
            foldl(operand, Args)
        )
    ;   { Args = [First|Rest] }
    ->  { tptp_name(Name, Text) },
        [Text, '('],
        pieces(Notation, First),
        foldl(further_argument(Notation), Rest),
        [')']
    ;   {   Notation == infix,
            atom(Name)
        ->  quote(Name, Text)           % Unquoted, it would read back as a variable.
        ;   tptp_name(Name, Text)
        },
        [Text]
    ).

further_argument(Notation, Arg) -->
    [','],
    pieces(Notation, Arg).

operand(Formula) -->
    (   { compound(Formula),
          functor(Formula, Name, 2),
          spelling(Name/2, _, _)
        }
    ->  ['('], pieces(infix, Formula), [')']
    ;   pieces(infix, Formula)
    ).

%!  tptp_name(+Name, -Text) is det.
%
%   Text is Name, quoted if TPTP needs that. Numbers and distinct objects stay as they are.
tptp_name(Name, Text) :-
    (   atom(Name),
        atom_codes(Name, Codes),
        \+ ( Codes = [First|_],
             between(0'a, 0'z, First),
             forall(member(Code, Codes), (Code < 128, code_type(Code, csym)))
           )
    ->  quote(Name, Text)
    ;   Text = Name
    ).

quote(Name, Text) :-
    atom_codes(Name, Codes),
    foldl(escape, Codes, Escaped, []),
    format(atom(Text), "'~s'", [Escaped]).

escape(Code) -->
    (   { Code == 0'\' ; Code == 0'\\ }
    ->  "\\", [Code]
    ;   { Code < 0'\s }
    ->  " "
    ;   [Code]
    ).
