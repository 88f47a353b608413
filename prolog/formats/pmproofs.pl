:- module(lemmata_pmproofs,
          [ parse_pmproofs/3,           % +Source, +Text, -Collection
            pmproofs_text/2,            % +Collection, -Text
            church_numbers/2            % +Problem, -Numbers
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/5]).
:- use_module(library(dcg/basics), [eos//0, string_without//2]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../cd/checker', [check_proof/4]).
:- use_module('../cd/dterm', [dag_dterms/4, dag_tree_sizes/3]).
:- use_module('../cd/formula', [map_symbols/3]).
:- use_module('../cd/problem', [stated_problem/4]).
:- use_module('../cd/write', [spelling/3]).
:- use_module('../errors').
:- use_module('../tptp/tokens').
:- use_module(collection).
:- use_module(dstring).
:- use_module(lines, [flat_dterms/2]).

/** <module> The format of Norman Megill's pmproofs.txt

A record is a statement, the result of the proof, and a D-string, each ended by a semicolon. A comment
goes from ! to the end of its line, and the statement's gives its name. All up to the last line of
dashes before the first semicolon is a header.

    ((P v P) -> P); ! *1.2 Taut
    ((~ P -> P) -> P); ! Result of proof
    DD2DD2D13D2DD2D1311; ! 19 steps
*/

%!  church_axioms(-Axioms) is det.
%
%   Metamath's ax-1, ax-2 and ax-3.
church_axioms([ i(A, i(_, A)),
                i(i(B, i(C, D)), i(i(B, C), i(B, D))),
                i(i(n(E), n(F)), i(F, E))
              ]).

%!  church_numbers(+Problem, -Numbers) is det.
%
%   For each axiom of Problem, its number among those, whatever it calls negation.
church_numbers(problem(Axioms, _, _), Numbers) :-
    church_axioms(Church),
    (   maplist(church_number(Church), Axioms, Numbers)
    ->  true
    ;   input_error("this format has the axioms ax-1, ax-2 and ax-3; rebase the proof to them", [])
    ).

church_number(Church, Axiom0, Number) :-
    map_symbols(plain_negation, Axiom0, Axiom),
    nth1(Number, Church, Own),
    Own =@= Axiom,
    !.

plain_negation(Symbol, Name) :-
    (   spelling(Symbol, 0'N, _)
    ->  Name = n
    ;   Symbol = Name/_
    ).

%!  parse_pmproofs(+Source, +Text, -Collection) is det.
parse_pmproofs(Source, Text, Collection) :-
    text_codes(Source, Text, Codes),
    church_axioms(Axioms),
    stated_problem(Axioms, [], [], Problem),
    with_positions(Source, Codes,
                   ( header_end(Codes, Codes, Body),
                     between_codes(Codes, Body, Header),
                     once(records(Claims, 3-Placed, Body, _)),
                     checked_collection(Problem, Placed, Claims, pmproofs-Header, Collection)
                   )).

header_end(Codes, Latest, Body) :-
    string_without(`\r\n;`, Line, Codes, Rest),
    (   Rest = [Code|Next],
        Code \== 0';
    ->  (   append(`----`, _, Line),
            forall(member(Each, Line), memberchk(Each, `- `))
        ->  header_end(Next, Next, Body)
        ;   header_end(Next, Latest, Body)
        )
    ;   Body = Latest
    ).

%   Text is what Codes has before its own tail End.
between_codes(Codes, End, Text) :-
    front(Codes, End, Front),
    string_codes(Text, Front).

front(Codes, End, Front) :-
    (   same_term(Codes, End)
    ->  Front = []
    ;   Codes = [Code|Rest],
        Front = [Code|More],
        front(Rest, End, More)
    ).

records(Claims, Steps0) -->
    here(Start),
    gap,
    (   eos
    ->  { Claims = [],
          Steps0 = _-[]
        }
    ;   formula(_, Statement),
        sign(`;`),
        string_without(`\r\n`, Remark),
        here(End),
        formula(_, Result),
        sign(`;`),
        gap,
        here(Place),
        dstring(leaves(digits, axiom), Number, Steps0, Steps),
        sign(`;`),
        rest_of_line,
        { between_codes(Start, End, Notes),
          split_string(Remark, "", " !\t", [Name|_]),
          Entry = entry(Name, _, pmproofs-Notes),
          Claims = [claim(Number, [Statement, Result], Place, Entry)|More]
        },
        records(More, Steps)
    ).

:- public axiom/2.

axiom(Number, Number) :-
    integer(Number),
    between(1, 3, Number).

here(Codes, Codes, Codes).

rest_of_line -->
    (   [Code],
        { memberchk(Code, ` \t`) }
    ->  rest_of_line
    ;   "!"
    ->  string_without(`\r\n`, _)
    ;   []
    ).

gap -->
    (   [Code],
        { layout(Code) }
    ->  gap
    ;   "!"
    ->  string_without(`\r\n`, _),
        gap
    ;   []
    ).

sign(Codes) -->
    gap,
    here(Start),
    (   literal(Codes)
    ->  []
    ;   { syntax_error_at(Start, "expected '~s'", [Codes]) }
    ).

literal(Codes, Text, Rest) :-
    append(Codes, Rest, Text).

formula(Variables, Formula) -->
    gap,
    here(Start),
    (   "("
    ->  formula(Variables, A),
        gap,
        here(Middle),
        (   { abbreviation(Sign, A, B, Formula) },
            literal(Sign)
        ->  formula(Variables, B)
        ;   { syntax_error_at(Middle, "expected ->, v, ^ or <->", []) }
        ),
        sign(`)`)
    ;   "~"
    ->  formula(Variables, Negated),
        { Formula = n(Negated) }
    ;   [Code],
        { between(0'A, 0'Z, Code) }
    ->  index(Index),
        { memberchk([Code|Index]-Formula, Variables) }
    ;   { syntax_error_at(Start, "expected a formula", []) }
    ).

index([Digit|Digits]) -->
    [Digit],
    { between(0'0, 0'9, Digit) },
    !,
    index(Digits).
index([]) -->
    [].

abbreviation(`->`, A, B, i(A, B)).
abbreviation(`v`, A, B, i(n(A), B)).
abbreviation(`^`, A, B, n(i(A, n(B)))).
abbreviation(`<->`, A, B, n(i(i(A, B), n(i(B, A))))).

%!  pmproofs_text(+Collection, -Text) is det.
%
%   The header, the statements and their comments are kept as they were read.
pmproofs_text(Collection, Text) :-
    Collection = collection(Problem, Dag0, Entries, Header),
    church_numbers(Problem, Numbers),
    flat_dterms(Collection, _),
    length(Numbers, Count),
    dag_tree_sizes(Count, Dag0, Sizes),
    dag_dterms(nth1_of(Numbers), Count, Dag0, DTerms),
    arg(1, Problem, Axioms),
    check_proof(Axioms, _, Dag0, proof(_, _, _, Theorems)),
    with_output_to(string(Text),
                   ( forall(Header = pmproofs-Above, write(Above)),
                     maplist(write_record, Entries, Theorems, DTerms, Sizes),
                     nl
                   )).

nth1_of(List, Place, Element) :-
    nth1(Place, List, Element).

write_record(entry(Name, Statement, Notes), Theorem, DTerm, Size) :-
    (   Notes = pmproofs-Own
    ->  write(Own)
    ;   format("~N~n"),
        write_formula(Statement),
        normalize_space(string(Plain), Name),
        format("; ! ~w", [Plain])
    ),
    nl,
    write_formula(Theorem),
    format("; ! Result of proof~n"),
    dterm_string(digits, DTerm, DString),
    write_wrapped(DString),
    Steps is 2 * Size + 1,
    (   Steps =:= 1
    ->  format("; ! 1 step")
    ;   format("; ! ~d steps", [Steps])
    ).

write_formula(Formula0) :-
    copy_term(Formula0, Formula),
    term_variables(Formula, Variables),
    foldl(variable_name, Variables, 0, _),
    phrase(words(Formula), Words),
    forall(member(Word, Words),
           (   Word == ' ',
               line_position(current_output, Column),
               Column > 62
           ->  format("~n ")
           ;   write(Word)
           )).

variable_name(Name, Number, Next) :-
    divmod(Number, 26, Round, Place),
    sub_string("PQRSTUVWXYZABCDEFGHIJKLMNO", Place, 1, _, Letter),
    (   Round =:= 0
    ->  Name = Letter
    ;   string_concat(Letter, Round, Name)
    ),
    Next is Number + 1.

words(Formula) -->
    (   { Formula = i(A, B) }
    ->  ['('], words(A), [' ->', ' '], words(B), [')']
    ;   { Formula =.. [Name, Negated],
          spelling(Name/1, 0'N, _)
        }
    ->  ['~ '], words(Negated)
    ;   { string(Formula) }
    ->  [Formula]
    ;   { input_error("this format has only implication and negation", []) }
    ).

write_wrapped(Text) :-
    string_length(Text, Length),
    Last is (Length - 1) // 69,
    forall(between(0, Last, Row),
           ( Start is 69 * Row,
             Width is min(69, Length - Start),
             sub_string(Text, Start, Width, _, Part),
             format("~N~w", [Part])
           )).
