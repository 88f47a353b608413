:- module(lemmata_tptp_parser,
          [ read_tptp/2,                % +File, -Statements
            tptp_includes/2,            % +File, -Includes
            parse_tptp/3,               % +Source, +Text, -Statements
            source_text/2,              % +File, -Text
            term//1,                    % -Term
            labelled//2,                % +Language, -Statement
            closed_formula//1,          % -Formula
            balanced//0
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../errors').
:- use_module(tokens).

/** <module> Reading TPTP: CNF, FOF and includes

A statement is formula(Language, Name, Role, Formula), and its Formula is built from

  - all(Names, F), some(Names, F), not(F), and(F, G), or(F, G), iff(F, G), `true` and `false`;
  - atom(Term), where equality is the symbol `=`.

A term is var(Name) or app(Symbol, Args). Symbols are atoms, and numbers and distinct objects
strings. Free variables are closed universally. Annotations are checked for balance and dropped.
*/

%!  read_tptp(+File, -Statements) is det.
%!  parse_tptp(+Source, +Text, -Statements) is det.
%
%   Statements has the included formulas in their places. An include is looked for beside the
%   file that names it, and then under $TPTP. Source is a file name for Text, real or not.
read_tptp(File, Statements) :-
    file_statements(File, [], used(0, 0, []), Statements).

parse_tptp(Source, Text, Statements) :-
    text_statements(Source, Text, [], used(0, 0, []), Statements).

%!  tptp_includes(+File, -Includes) is det.
%
%   Includes has [Source, Path, Included] for each include that reading File meets, in order. A file
%   that is not ours to read has those met so far.
tptp_includes(File, Includes) :-
    Used = used(0, 0, []),
    catch(file_statements(File, [], Used, _), error(_, _), true),
    arg(3, Used, Latest),
    reverse(Latest, Includes).

%   Open are the files that include this one. Used counts characters and includes, and lists the latter,
%   in place.
file_statements(File, Open, Used, Statements) :-
    source_text(File, Text),
    text_statements(File, Text, [File|Open], Used, Statements).

%!  source_text(+File, -Text) is det.
%
%   The text of File, up to just past the limit.
source_text(File, Text) :-
    limit(characters, Limit),
    Most is Limit + 1,
    catch(file_text(File, Most, Text),
          error(_, context(_, Why)),
          input_error("cannot read ~w: ~w", [File, Why])).

%   Bytes that are not UTF-8 are harmless in a comment, and a syntax error anywhere else.
file_text(File, Most, Text) :-
    setup_call_cleanup(( open(File, read, In, [encoding(utf8), bom(true)]),
                         asserta(user:thread_message_hook(io_warning(_, _), _, _), Quiet)
                       ),
                       read_string(In, Most, Text),
                       ( close(In),
                         erase(Quiet)
                       )).

text_statements(Source, Text, Open, Used, Statements) :-
    string_length(Text, Length),
    use(1, characters, Length, Source, Used),
    string_codes(Text, Codes),
    with_positions(Source, Codes, statements(Codes, Own)),
    expand(Own, Source, Open, Used, Statements).

use(Arg, What, Amount, Source, Used) :-
    arg(Arg, Used, Before),
    After is Before + Amount,
    nb_setarg(Arg, Used, After),
    limit(What, Limit),
    (   After =< Limit
    ->  true
    ;   input_error("~w: the problem has more than ~D ~w", [Source, Limit, What])
    ).

expand([], _, _, _, []).
expand([Statement|Own], Source, Open, Used, Statements) :-
    (   Statement = include(Path, Selection)
    ->  use(2, includes, 1, Source, Used),
        included_file(Path, Source, Open, File),
        arg(3, Used, Earlier),
        nb_setarg(3, Used, [[Source, Path, File]|Earlier]),
        file_statements(File, Open, Used, All),
        selected(Selection, File, All, Chosen),
        append(Chosen, Rest, Statements)
    ;   Statements = [Statement|Rest]
    ),
    expand(Own, Source, Open, Used, Rest).

included_file(Path, Source, Open, File) :-
    (   (   is_absolute_file_name(Path)
        ->  File = Path
        ;   (   file_directory_name(Source, Folder)
            ;   getenv('TPTP', Folder)
            ),
            atomic_list_concat([Folder, /, Path], File)
        ),
        catch(exists_file(File), error(_, _), fail)
    ->  (   member(Outer, Open),
            same_file(Outer, File)
        ->  input_error("~w: including ~w makes a cycle", [Source, Path])
        ;   true
        )
    ;   input_error("~w: the included file ~w is neither beside it nor under $TPTP", [Source, Path])
    ).

selected(all, _, Statements, Statements).
selected(only(Names), File, All, Chosen) :-
    forall(( member(Name, Names),
             \+ memberchk(formula(_, Name, _, _), All)
           ),
           input_error("~w has no formula ~q to include", [File, Name])),
    findall(Statement,
            ( member(Statement, All),
              arg(2, Statement, Name),
              memberchk(Name, Names)
            ),
            Chosen).

statements(Codes, Statements) :-
    sentence_tokens(Codes, Tokens, Rest),
    (   Tokens = [end-_]
    ->  Statements = []
    ;   once(statement(Statement, Tokens, _)),
        Statements = [Statement|More],
        statements(Rest, More)
    ).

statement(Statement) -->
    (   next(lower(include))
    ->  expect('('),
        include(Statement)
    ;   next(lower(Language)),
        { memberchk(Language, [cnf, fof, tff, thf, tcf, tpi]) }
    ->  expect('('),
        annotated(Language, Statement)
    ;   unexpected("cnf, fof or include")
    ),
    expect(')'),
    expect('.').

include(include(Path, Selection)) -->
    (   next(quoted(Path))
    ->  []
    ;   unexpected("a file name in single quotes")
    ),
    (   next(symbol(','))
    ->  (   next(symbol(*))
        ->  { Selection = all }
        ;   expect('['),
            sequence(name, Names),
            expect(']'),
            { Selection = only(Names) }
        )
    ;   { Selection = all }
    ).

name(Name) -->
    (   ( next(lower(Name)) ; next(quoted(Name)) ; next(upper(Name)) )
    ->  []
    ;   next(literal(Text))
    ->  { atom_string(Name, Text) }
    ;   unexpected("a name")
    ).

annotated(Language, Statement) -->
    labelled(Language, Statement),
    (   next(symbol(','))
    ->  balanced
    ;   []
    ).

%!  labelled(+Language, -Statement)// is det.
%
%   The tokens of a name, a role and a formula.
labelled(Language, formula(Language, Name, Role, Formula)) -->
    name(Name),
    expect(','),
    role(Role),
    expect(','),
    (   { memberchk(Language, [cnf, fof]) }
    ->  here(Start),
        formula(Open),
        { close_formula(Language, Role, Start, Open, Formula) }
    ;   { inappropriate("formula ~q is in ~w; only cnf and fof are read", [Name, Language]) }
    ).

%!  closed_formula(-Formula)// is det.
%
%   The tokens of a formula, whose free variables are universal.
closed_formula(Formula) -->
    formula(Open),
    { close_formula(cnf, plain, _, Open, Formula) }.

role(Role) -->
    (   next(lower(Role)),
        { memberchk(Role, [ axiom, hypothesis, definition, assumption, lemma, theorem, corollary,
                            conjecture, negated_conjecture, plain, question, unknown, type,
                            interpretation, logic, fi_domain, fi_functors, fi_predicates
                          ])
        }
    ->  (   next(symbol(-))
        ->  name(_)
        ;   []
        )
    ;   unexpected("a role, such as axiom, conjecture or negated_conjecture")
    ).

here(Codes), [Token-Codes] -->
    [Token-Codes].

%!  balanced// is det.
%
%   Passes over tokens up to the bracket that closes the enclosing one.
balanced -->
    (   next(symbol(Open)),
        { memberchk(Open-Close, ['('-')', '['-']']) }
    ->  balanced,
        expect(Close),
        balanced
    ;   next(Token),
        { \+ memberchk(Token, [symbol(')'), symbol(']'), symbol('.'), end]) }
    ->  balanced
    ;   []
    ).

close_formula(Language, Role, Start, Open, all(Free, Open)) :-
    phrase(free_variables(Open, []), Names),
    sort(Names, Free),
    (   Language == fof,
        memberchk(Role, [conjecture, question]),
        Free = [Name|_]
    ->  syntax_error_at(Start, "the conjecture's variable ~w has no quantifier", [Name])
    ;   true
    ).

free_variables(var(Name), Bound) -->
    !,
    (   { memberchk(Name, Bound) }
    ->  []
    ;   [Name]
    ).
free_variables(app(_, Args), Bound) -->
    !,
    all_free(Args, Bound).
free_variables(Formula, Bound0) -->
    (   { Formula = all(Names, Body) ; Formula = some(Names, Body) }
    ->  { append(Names, Bound0, Bound) },
        free_variables(Body, Bound)
    ;   { Formula =.. [_|Parts] },
        all_free(Parts, Bound0)
    ).

all_free([], _) -->
    [].
all_free([Part|Parts], Bound) -->
    free_variables(Part, Bound),
    all_free(Parts, Bound).

%   TPTP gives binary connectives no precedence, and only & and | chain.
formula(Formula) -->
    unit(Left),
    (   next(symbol(Symbol)),
        { binary(Symbol, Left, Right, Formula) }
    ->  (   { Symbol == (&) ; Symbol == ('|') }
        ->  chain(Symbol, Right)
        ;   unit(Right)
        ),
        (   \+ ( next(symbol(Other)), { binary(Other, _, _, _) } )
        ->  []
        ;   unexpected("brackets to group the connectives")
        )
    ;   { Formula = Left }
    ).

chain(Symbol, Formula) -->
    unit(Left),
    (   next(symbol(Symbol))
    ->  { binary(Symbol, Left, Right, Formula) },
        chain(Symbol, Right)
    ;   { Formula = Left }
    ).

binary(&,     A, B, and(A, B)).
binary('|',   A, B, or(A, B)).
binary(=>,    A, B, or(not(A), B)).
binary(<=,    A, B, or(A, not(B))).
binary(<=>,   A, B, iff(A, B)).
binary(<~>,   A, B, not(iff(A, B))).
binary('~|',  A, B, not(or(A, B))).
binary(~&,    A, B, not(and(A, B))).

unit(Formula) -->
    (   next(symbol('('))
    ->  formula(Formula),
        expect(')')
    ;   next(symbol(~))
    ->  { Formula = not(Negated) },
        unit(Negated)
    ;   next(symbol(Symbol)),
        { memberchk(Symbol-Formula, [(!)-all(Names, Body), (?)-some(Names, Body)]) }
    ->  expect('['),
        sequence(variable, Names),
        expect(']'),
        expect(:),
        unit(Body)
    ;   next(dollar(Word)),
        { memberchk(Word-Formula, ['$true'-true, '$false'-false]) }
    ->  []
    ;   term(Left),
        (   next(symbol(=))
        ->  term(Right),
            { Formula = atom(app(=, [Left, Right])) }
        ;   next(symbol('!='))
        ->  term(Right),
            { Formula = not(atom(app(=, [Left, Right]))) }
        ;   { Left = app(Name, _), atom(Name) }
        ->  { Formula = atom(Left) }
        ;   unexpected("'=' after a term that is not a formula")
        )
    ).

variable(Name) -->
    (   next(upper(Name))
    ->  []
    ;   unexpected("a variable")
    ).

%!  term(-Term)// is det.
term(Term) -->
    (   next(upper(Name)),
        { Name \== '_' }
    ->  { Term = var(Name) }
    ;   next(literal(Text))
    ->  { Term = app(Text, []) }
    ;   ( next(lower(Name)) ; next(quoted(Name)) )
    ->  { Term = app(Name, Args) },
        (   next(symbol('('))
        ->  sequence(term, Args),
            expect(')')
        ;   { Args = [] }
        )
    ;   next(dollar(Name)),
        { Name \== ($) }
    ->  { inappropriate("the interpreted symbol ~w is not supported", [Name]) }
    ;   unexpected("a term")
    ).
