:- module(lemmata_clause,
          [ read_clauses/2,             % +File, -Clauses
            parse_clause/3,             % +Source, +Text, -Literals
            clause_text/2,              % +Literals, -Text
            closed_text/2,              % +Literals, -Text
            negation/3                  % +Prefix, +Literals, -Units
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../cd/write', [joint_texts/3, tptp_name/2]).
:- use_module('../errors').
:- use_module('../tptp/clausify').
:- use_module('../tptp/parser').
:- use_module('../tptp/tokens').

/** <module> First-order clauses

A clause is a list of literals, each +Atom or -Atom.
*/

%!  read_clauses(+File, -Clauses) is det.
%
%   Clauses are clause(Name, Role, Literals), with Name as TPTP writes it, if File states only
%   clauses. Otherwise Clauses is `formulas`.
read_clauses(File, Clauses) :-
    read_tptp(File, Statements),
    (   Statements == []
    ->  input_error("~w has no formulas", [File])
    ;   maplist(stated_clause, Statements, Own)
    ->  Clauses = Own
    ;   Clauses = formulas
    ).

stated_clause(Statement, clause(Written, Role, Literals)) :-
    Statement = formula(cnf, Name, Role, _),
    clausify([Statement], [clause(_, Literals)], false),
    tptp_name(Name, Written).

%!  parse_clause(+Source, +Text, -Literals) is det.
%
%   Text is a clause in TPTP's syntax, without `cnf` and a name around it.
parse_clause(Source, Text, Literals) :-
    text_codes(Source, Text, Codes),
    with_positions(Source, Codes,
                   ( sentence_tokens(Codes, Tokens, Rest),
                     once(closed_formula(Formula, Tokens, Last)),
                     finished("the end of the clause", Last, _),
                     sentence_tokens(Rest, After, _),
                     finished("the end of the clause", After, _)
                   )),
    clausify([formula(cnf, Source, plain, Formula)], Clauses, _),
    (   Clauses = [clause(_, Literals)],
        \+ sub_term(some(_, _), Formula)
    ->  true
    ;   input_error("~w is not one clause", [Source])
    ).

%!  clause_text(+Literals, -Text) is det.
clause_text([], "$false") :-
    !.
clause_text(Literals, Text) :-
    maplist(literal_terms, Literals, Nested),
    append(Nested, Terms),
    joint_texts(term, Terms, Texts),
    foldl(literal_text, Literals, Parts, Texts, []),
    atomic_list_concat(Parts, '|', Atom),
    atom_string(Atom, Text).

%!  closed_text(+Literals, -Text) is det.
%
%   As a formula of FOF, with its quantifier.
closed_text(Literals, Text) :-
    clause_text(Literals, Matrix),
    term_variables(Literals, Variables),
    (   Variables == []
    ->  Text = Matrix
    ;   joint_texts(term, Variables, Names),
        atomic_list_concat(Names, ',', List),
        format(string(Text), "![~w]: (~w)", [List, Matrix])
    ).

literal_terms(Literal, Terms) :-
    arg(1, Literal, Atom),
    (   Atom = (Left = Right)
    ->  Terms = [Left, Right]
    ;   Terms = [Atom]
    ).

literal_text(Literal, Text) -->
    (   { Literal =.. [Sign, _ = _] }
    ->  [Left, Right],
        { memberchk(Sign-Relation, [(+)-(=), (-)-'!=']),
          atomic_list_concat([Left, Relation, Right], Text)
        }
    ;   [Atom],
        {   Literal = -(_)
        ->  atom_concat(~, Atom, Text)
        ;   Text = Atom
        }
    ).

%!  negation(+Prefix, +Literals, -Units) is det.
%
%   The unit clauses that deny a clause. Its variables become the constants Prefix1, Prefix2, ...
negation(Prefix, Literals, Units) :-
    copy_term(Literals, Ground),
    term_variables(Ground, Variables),
    foldl(skolem(Prefix), Variables, 1, _),
    findall([Opposite], (member(Literal, Ground), opposite(Literal, Opposite)), Units).

skolem(Prefix, Constant, Number, Next) :-
    atom_concat(Prefix, Number, Constant),
    Next is Number + 1.

opposite(+Atom, -Atom).
opposite(-Atom, +Atom).
