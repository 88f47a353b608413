:- module(lemmata_lines,
          [ parse_lines/4,              % +Source, +Text, +Given, -Collection
            summary_text/2,             % +Collection, -Text
            dstrings_text/2,            % +Collection, -Text
            flat_dterms/2               % +Collection, -DTerms
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(dcg/basics), [digits//1, string_without//2, whites//0]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2, sum_list/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../cd/dterm', [dag_dterms/3, dag_tree_sizes/3]).
:- use_module('../cd/notation', [parse_formulas/3]).
:- use_module('../cd/problem', [in_own_symbols/3, stated_problem/4]).
:- use_module('../cd/render', [shown_formulas/4]).
:- use_module('../cd/write', [can_write/2]).
:- use_module('../errors').
:- use_module('../tptp/tokens').
:- use_module(collection).
:- use_module(dstring).

/** <module> Proofs a line at a time

| Line | Is |
|---|---|
| `1. CpCqp` | An axiom, in Meredith's style |
| `*4. Cpp = D3.1` | A step. If any line has a star, the others are only steps on the way. |
| `CpCqp = 1` | An axiom, in a summary of pmGenerator |
| `[0] Cpp = DD211` | A theorem there |
| `DD211` | A bare D-string |

A comment goes from % to the end of its line.
*/

%!  parse_lines(+Source, +Text, +Given, -Collection) is det.
%
%   Given is a list of at most one problem, whose axioms count if Text has none.
parse_lines(Source, Text, Given, Collection) :-
    text_codes(Source, Text, Codes),
    with_positions(Source, Codes, lines_collection(Source, Codes, Given, Collection)).

lines_collection(Source, Codes, Given, Collection) :-
    lines(Codes, Source-1, [], Written),
    foldl(line_formulas, Written, Lines, Slots, []),
    pairs_keys_values(Slots, Inputs, Formulas),
    parse_formulas(Inputs, [], Formulas),
    findall(Label-Axiom, member(axiom(Label, Axiom, _), Lines), Stated),
    pairs_keys_values(Stated, Labels, Axioms),
    (   Axioms \== []
    ->  own_problem(Axioms, Given, Problem),
        Numbered = Labels
    ;   Given = [Problem]
    ->  Problem = problem(Own, _, _),
        findall(Number, nth1(Number, Own, _), Numbered)
    ;   input_error("~w states no axioms: give the problem, or its axioms", [Source])
    ),
    empty_assoc(Empty),
    foldl(label_axiom, Numbered, Empty-0, Known-Count),
    (   memberchk(step(_, star, _, _, _, _), Lines)
    ->  Shown = star
    ;   Shown = _
    ),
    foldl(line_claim(Problem, Shown), Lines, Known-(Count-Placed)-Claims, _-(_-[])-[]),
    (   Claims == []
    ->  input_error("~w has no proof", [Source])
    ;   Lines = [axiom(_, _, Comments)|_]
    ->  Header = summary-Comments
    ;   Header = none
    ),
    checked_collection(Problem, Placed, Claims, Header, Collection).

%   All formulas are parsed together, as a lone name is a constant only beside terms.
line_formulas(axiom(Label, Input, Notes), axiom(Label, Formula, Notes)) -->
    slot(Input, Formula).
line_formulas(step(Label, Mark, Inputs, Start, DString, Notes),
              step(Label, Mark, Formulas, Start, DString, Notes)) -->
    foldl(slot, Inputs, Formulas).

slot(Input, Formula) -->
    [Input-Formula].

%   Lines in the symbols of the given problem have its arrow, which could not always be guessed.
own_problem(Written, Given, Problem) :-
    (   Given = [Whole],
        Whole = problem(Own, _, origin(Predicate, Arrow, _, _)),
        maplist(in_own_symbols(Whole), Written, Axioms),
        forall(member(Axiom, Axioms), ( member(Each, Own), Each =@= Axiom ))
    ->  Problem = problem(Axioms, [], origin(Predicate, Arrow, true, none))
    ;   stated_problem(Written, [], [], Problem)
    ).

label_axiom(Label, Known0-Last, Known-Number) :-
    Number is Last + 1,
    (   get_assoc(Label, Known0, _)
    ->  input_error("two axioms have the number ~w", [Label])
    ;   put_assoc(Label, Known0, Number, Known)
    ).

%   A step is step(Label, Mark, Formulas, Start, DString, Comments). Start is the rest of the whole
%   text, from the D-string on.
lines([], _, _, []) :-
    !.
lines(Codes, Source-Row, Comments0, Lines) :-
    phrase((string_without(`\r\n`, Whole), line_end), Codes, Rest),
    phrase(string_without(`%`, Own), Whole, _),
    (   ( maplist(layout, Own) ; append(`Compacted`, _, Own) )
    ->  format(string(Comment), "~s~n", [Whole]),
        Comments = [Comment|Comments0],
        Lines = More
    ;   reverse(Comments0, Above),
        atomic_list_concat(Above, Notes),
        format(string(Where), "~w:~d: formula", [Source, Row]),
        once(line(Own, Codes, Where, Notes, Lines, More)),
        Comments = []
    ),
    Next is Row + 1,
    lines(Rest, Source-Next, Comments, More).

line_end -->
    ( "\r\n" -> [] ; [_] -> [] ; [] ).

line(Own, Codes, Where, Notes) -->
    { phrase((whites, label(Label, Mark)), Own, Body) },
    (   { append(Before, [0'=|DString], Body),
          DString \= [0'>|_]
        }
    ->  { formula(Where, Before, Formula) },
        (   { Label == none,
              phrase((whites, [Code], whites), DString),
              axiom_number(Code, Number)
            }
        ->  [axiom(Number, Formula, Notes)]
        ;   { placed(Own, Codes, DString, Start) },
            [step(Label, Mark, [Formula], Start, DString, Notes)]
        )
    ;   { integer(Label) }
    ->  { formula(Where, Body, Formula) },
        [axiom(Label, Formula, Notes)],
        (   { Mark == star }
        ->  { number_codes(Label, Cited) },
            [step(none, star, [], Cited, Cited, '')]
        ;   []
        )
    ;   { placed(Own, Codes, Body, Start) },
        [step(Label, Mark, [], Start, Body, Notes)]
    ).

label(Label, Mark) -->
    (   "*"
    ->  whites,
        { Mark = star }
    ;   { Mark = plain }
    ),
    (   digits([Digit|Digits]),
        "."
    ->  { number_codes(Label, [Digit|Digits]) }
    ;   "[",
        digits([Digit|Digits]),
        "]"
    ->  { number_codes(Number, [Digit|Digits]),
          Label = line(Number)
        }
    ;   { Label = none }
    ).

formula(Where, Codes, Where-Text) :-
    string_codes(Text, Codes).

axiom_number(Code, Number) :-
    (   between(0'1, 0'9, Code)
    ->  Number is Code - 0'0
    ;   between(0'a, 0'z, Code),
        Number is Code - 0'a + 10
    ).

%   Own starts Codes and ends with End. Start is Codes from there on.
placed(Own, Codes, End, Start) :-
    length(Own, Length),
    length(End, Left),
    Skipped is Length - Left,
    length(Front, Skipped),
    append(Front, Start, Codes).

line_claim(_, _, axiom(_, _, _), State, State).
line_claim(Problem, Shown, step(Label, Mark, Own, Start, DString, Notes), State0, State) :-
    State0 = Known0-Steps0-[claim(Number, Formulas, Start, Entry)|Claims],
    (   Label = line(_)
    ->  Style = letters
    ;   dstring_leaves(DString, Style)
    ),
    dstring(leaves(Style, known(Known0)), Number, Steps0, Steps, Start, Rest),
    whole_line(DString, Start, Rest),
    maplist(in_own_symbols(Problem), Own, Formulas),
    (   Label == none
    ->  Known = Known0
    ;   get_assoc(Label, Known0, _)
    ->  syntax_error_at(Start, "an earlier line has this line's number", [])
    ;   put_assoc(Label, Known0, Number, Known)
    ),
    (   \+ Mark = Shown
    ->  Entry = none
    ;   label_name(Label, Name),
        Entry = entry(Name, _, summary-Notes)
    ),
    State = Known-Steps-Claims.

:- public known/3.

known(Known, Cited, Number) :-
    get_assoc(Cited, Known, Number).

%   The reader, which stopped at Rest, has taken all of DString but its last blanks, and no more.
whole_line([], Here, Rest) :-
    (   same_term(Here, Rest)
    ->  true
    ;   syntax_error_at(Here, "the D-string ends too soon", [])
    ).
whole_line([Code|Codes], Here, Rest) :-
    (   same_term(Here, Rest)
    ->  (   forall(member(Each, [Code|Codes]), ( Each == 0'. ; layout(Each) ))
        ->  true
        ;   syntax_error_at(Rest, "the D-string is complete, but the line goes on", [])
        )
    ;   Here = [_|Next],
        whole_line(Codes, Next, Rest)
    ).

label_name(none, "").
label_name(line(Number), Name) :-
    format(string(Name), "[~d]", [Number]).
label_name(Number, Name) :-
    integer(Number),
    number_string(Number, Name).

%!  summary_text(+Collection, -Text) is det.
%
%   As pmGenerator summarises. Each root has a line, and so has each step that is cited twice.
summary_text(Collection, Text) :-
    Collection = collection(Problem, _, Entries, Header),
    Problem = problem(Axioms, _, _),
    (   length(Axioms, Count),
        Count =< 35,
        can_write(polish, Axioms)
    ->  true
    ;   input_error("a summary needs at most 35 axioms, all in Polish notation", [])
    ),
    shared_dterms(Collection, has_line, Lines, Roots),
    findall(Label-Notes,
            ( nth1(Place, Roots, line(Label)),
              nth1(Place, Entries, entry(_, _, summary-Notes))
            ),
            Noted),
    findall(Root, (member(Root, Roots), integer(Root)), Bare),
    length(Lines, Length),
    with_output_to(string(Text),
                   ( forall(Header = summary-Comments, write(Comments)),
                     forall(nth1(Number, Axioms, Axiom), write_line(Problem, "   ", Axiom, Number)),
                     forall(member(line(Label, DTerm, Theorem), Lines),
                            ( forall(member(Label-Notes, Noted), write(Notes)),
                              write_line(Problem, line(Label), Theorem, DTerm)
                            )),
                     forall(( nth1(Place, Bare, Number),
                              nth1(Number, Axioms, Axiom),
                              Label is Length + Place - 1
                            ),
                            write_line(Problem, line(Label), Axiom, Number))
                   )).

:- public has_line/2.

has_line(Uses, Size) :-
    (   Uses == root
    ;   Size > 1000
    ;   integer(Uses),
        Uses > 1,
        Size > 8
    ),
    !.

write_line(Problem, Label, Theorem, DTerm) :-
    (   label_name(Label, Name)
    ->  true
    ;   Name = Label
    ),
    shown_formulas(polish, Problem, [Theorem], [Formula]),
    dterm_string(letters, DTerm, DString),
    format("~w ~w = ~w~n", [Name, Formula, DString]).

%!  dstrings_text(+Collection, -Text) is det.
%
%   A line for each root, with dots if there are more than nine axioms.
dstrings_text(Collection, Text) :-
    Collection = collection(problem(Axioms, _, _), _, _, _),
    (   length(Axioms, Count),
        Count > 9
    ->  Style = dots
    ;   Style = digits
    ),
    flat_dterms(Collection, DTerms),
    with_output_to(string(Text),
                   forall(( member(DTerm, DTerms),
                            dterm_string(Style, DTerm, DString)
                          ),
                          writeln(DString))).

%!  flat_dterms(+Collection, -DTerms) is det.
%
%   @error input_error(Text) if their trees are too large to write out and read again.
flat_dterms(collection(problem(Axioms, _, _), Dag, _, _), DTerms) :-
    length(Axioms, Count),
    dag_tree_sizes(Count, Dag, Sizes),
    sum_list(Sizes, Size),
    limit(characters, Limit),
    (   Size * 5 =< Limit
    ->  dag_dterms(Count, Dag, DTerms)
    ;   input_error("a tree of size ~D is too large for this format; a summary shares steps", [Size])
    ).
