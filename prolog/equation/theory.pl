:- module(lemmata_theory,
          [ read_theory/2,              % +File, -Theory
            parse_theory/3,             % +Source, +Text, -Theory
            parse_goal/3,               % +Source, +Text, -Goal
            parse_equation/3,           % +Source, +Text, -Equation
            equation_symbols/2,         % +Equations, -Symbols
            term_text/2,                % +Term, -Text
            problem_tptp/3              % +Theory, +Goal, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../cd/formula', [formula_symbol/2, must_be_formula/1]).
:- use_module('../cd/write', [formula_text/3, joint_texts/3]).
:- use_module('../errors').
:- use_module('../tptp/clausify').
:- use_module('../tptp/parser').
:- use_module('../tptp/tokens').
:- use_module(article).
:- use_module(chain, [subterm/3]).

/** <module> Equational problems

A theory is theory(Equations, Goals). Both pair names with terms Left = Right. The variables of an
equation are Prolog's. A goal is ground: each of its universal variables is a string, its name. No
symbol is such a string, as numbers and distinct objects start with no letter.
*/

%!  read_theory(+File, -Theory) is det.
%!  parse_theory(+Source, +Text, -Theory) is det.
%
%   From unit equations in TPTP, or from an article of aimleap. See `errors.pl` for what is raised.
read_theory(File, Theory) :-
    source_text(File, Text),
    parse_theory(File, Text, Theory).

parse_theory(Source, Text, Theory) :-
    Theory = theory(Equations, Goals),
    (   is_article(Text)
    ->  parse_article(Source, Text, Equations, Goals)
    ;   parse_tptp(Source, Text, Statements),
        findall(Name-Equation, tptp_unit(Statements, equation, Name, Equation), Equations),
        findall(Name-Goal, tptp_unit(Statements, goal, Name, Goal), Goals)
    ),
    (   Equations == []
    ->  input_error("~w has no equations", [Source])
    ;   forall(( member(_-Each, Equations) ; member(_-Each, Goals) ), must_be_formula(Each))
    ).

%   Conjectures are taken one by one, with their own names for their variables.
tptp_unit(Statements, goal, Name, Goal) :-
    member(formula(_, Name, conjecture, Formula), Statements),
    (   universal_equation(Formula, Open)
    ->  tptp_term(universal, Open, Goal)
    ;   inappropriate("conjecture ~q is not a universal equation", [Name])
    ).
tptp_unit(Statements, Kind, Name, Left = Right) :-
    findall(Each, (member(Each, Statements), \+ arg(3, Each, conjecture)), Premises),
    clausify(Premises, Clauses, _),
    member(clause(Name, Literals), Clauses),
    (   Literals = [+(Left = Right)]
    ->  Kind = equation
    ;   Literals = [-(Left = Right)],
        ground(Literals)
    ->  Kind = goal
    ;   inappropriate("clause ~q is neither an equation nor the denial of a ground one", [Name])
    ).

universal_equation(all(_, Formula), Equation) :-
    universal_equation(Formula, Equation).
universal_equation(atom(app(=, Sides)), app(=, Sides)).

tptp_term(Variables, var(Name), Term) :-
    (   Variables == universal
    ->  atom_string(Name, Term)
    ;   memberchk(Name-Term, Variables)
    ).
tptp_term(Variables, app(Name, Arguments), Term) :-
    maplist(tptp_term(Variables), Arguments, Terms),
    (   Terms == []
    ->  Term = Name
    ;   Term =.. [Name|Terms]
    ).

%!  parse_goal(+Source, +Text, -Goal) is det.
%!  parse_equation(+Source, +Text, -Equation) is det.
%
%   Text is `LHS = RHS` in TPTP's syntax.
parse_goal(Source, Text, Goal) :-
    parse_sides(Source, Text, universal, Goal).

parse_equation(Source, Text, Equation) :-
    parse_sides(Source, Text, _, Equation).

parse_sides(Source, Text, Variables, Equation) :-
    text_codes(Source, Text, Codes),
    with_positions(Source, Codes,
                   ( sentence_tokens(Codes, Tokens, Rest),
                     once(sides(Sides, Tokens, _)),
                     sentence_tokens(Rest, After, _),
                     finished("the end of the equation", After, _)
                   )),
    tptp_term(Variables, app(=, Sides), Equation),
    must_be_formula(Equation).

sides([Left, Right]) -->
    term(Left),
    expect(=),
    term(Right),
    finished("the end of the equation").

%!  equation_symbols(+Equations, -Symbols) is det.
%
%   The ordered set of each Name/Arity on their sides.
equation_symbols(Equations, Symbols) :-
    findall(Symbol,
            ( member(Left = Right, Equations),
              ( formula_symbol(Left, Symbol) ; formula_symbol(Right, Symbol) )
            ),
            All),
    sort(All, Symbols).

%!  term_text(+Term, -Text) is det.
%
%   In TPTP's syntax.
term_text(Term, Text) :-
    formula_text(term, Term, Text).

%!  problem_tptp(+Theory, +Goal, -Text) is det.
%
%   The equations, numbered, and Goal as their one conjecture.
problem_tptp(theory(Named, _), Goal, Text) :-
    Goal = (Left = Right),
    maplist(term_text, [Left, Right], [LeftText, RightText]),
    (   setof(Name, Path^(subterm(Goal, Path, Name), is_universal(Name)), Names)
    ->  atomic_list_concat(Names, ',', List),
        format(string(Prefix), "![~w]: ", [List])
    ;   Prefix = ""
    ),
    with_output_to(string(Text),
                   ( forall(( nth1(Number, Named, _-(From = To)),
                              joint_texts(term, [From, To], [One, Other])
                            ),
                            format("cnf(e~d, axiom, ~w = ~w).~n", [Number, One, Other])),
                     format("fof(goal, conjecture, ~w~w = ~w).~n", [Prefix, LeftText, RightText])
                   )).

is_universal(Term) :-
    string(Term),
    string_code(1, Term, Code),
    code_type(Code, csymf).
