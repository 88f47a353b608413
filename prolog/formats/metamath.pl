:- module(lemmata_metamath,
          [ metamath_text/3             % +Kind, +Collection, -Text
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/4]).
:- use_module(library(lists), [append/3, max_list/2, member/2, nth0/3, nth1/3]).
:- use_module('../cd/formula', [formula_symbol/2]).
:- use_module('../cd/problem', [in_own_symbols/3]).
:- use_module('../cd/write', [spelling/3]).
:- use_module('../errors').
:- use_module(collection).
:- use_module(pmproofs, [church_numbers/2]).

/** <module> Writing Metamath

Metamath has no most general unifiers, so a proof spells out each instance. A step that is cited twice,
or has a large tree, becomes a theorem of its own, which keeps the text in proportion to the DAG.

Each statement names its variables in order of appearance, and that is then the order of its
hypotheses. While it is written, a variable is the integer of its place.
*/

%!  metamath_text(+Kind, +Collection, -Text) is det.
%
%   Kind is `database`, which needs nothing else, or `set.mm`, to go at the end of that file.
metamath_text(Kind, Collection, Text) :-
    Collection = collection(Problem, _, Entries, _),
    Problem = problem(Axioms, _, _),
    shared_dterms(Collection, has_theorem, Lines, Roots),
    findall(Formula,
            ( member(Formula, [i(_, _)|Axioms])
            ; member(entry(_, Formula, _), Entries)
            ; member(line(_, _, Formula), Lines)
            ),
            Formulas),
    findall(Symbol, (member(Formula, Formulas), formula_symbol(Formula, Symbol)), All),
    sort(All, Symbols),
    foldl(syntax(Kind), Symbols, Syntax, 1, _),
    (   Kind == database
    ->  findall(Number, nth1(Number, Axioms, _), Numbers)
    ;   church_numbers(Problem, Numbers)
    ),
    maplist(axiom_statement, Numbers, Axioms, Given),
    findall(Label-Theorem, (member(line(N, _, Theorem), Lines), lemma_label(N, Label)), Lemmas),
    compound_name_arguments(AxiomTable, axioms, Given),
    compound_name_arguments(LemmaTable, lemmas, Lemmas),
    Context = context(Syntax, AxiomTable, LemmaTable),
    with_output_to(string(Text),
                   ( write_variables(Kind, Formulas),
                     forall(Kind == database, write_system(Problem, Syntax, Given)),
                     forall(( member(line(N, DTerm, Theorem), Lines), lemma_label(N, Label) ),
                            write_theorem(Context, "A lemma", Label, Theorem, DTerm)),
                     foldl(write_entry(Context), Entries, Roots, 1, _)
                   )).

:- public has_theorem/2.

has_theorem(Uses, Size) :-
    (   Size > 40
    ->  true
    ;   Uses \== 1,
        Uses \== root,
        Size > 6
    ).

axiom_statement(Number, Axiom, Label-Axiom) :-
    atom_concat('ax-', Number, Label).

lemma_label(Number, Label) :-
    atom_concat('lemmata-l', Number, Label).

syntax(Kind, Symbol, Symbol-syntax(Label, Token), Number, Next) :-
    Next is Number + 1,
    (   Symbol == i/2
    ->  Label-Token = wi-(->)
    ;   Kind == database
    ->  atom_concat(w, Number, Label),
        (   Symbol == n/1
        ->  Token = '-.'
        ;   atom_concat(s, Number, Token)
        )
    ;   spelling(Symbol, 0'N, _)
    ->  Label-Token = wn-'-.'
    ;   input_error("for set.mm, a proof may have only implication and negation", [])
    ).

variable_name(Place, Name) :-
    (   nth0(Place, [ph, ps, ch, th, ta, et, ze, si, rh, mu, la, ka], Greek)
    ->  Name = Greek
    ;   atom_concat(lemmatav, Place, Name)
    ).

write_variables(Kind, Formulas) :-
    findall(Count,
            (   member(Formula, Formulas),
                term_variables(Formula, Variables),
                length(Variables, Count)
            ;   member(Formula, Formulas),
                formula_symbol(Formula, _/Count)
            ),
            Counts),
    max_list(Counts, Most),
    Last is Most - 1,
    (   Kind == database
    ->  First = 0,
        format("$c wff |- ( ) $.~n")
    ;   First = 12
    ),
    forall(( between(First, Last, Place), variable_name(Place, Name) ),
           format("$v ~w $. w~w $f wff ~w $.~n", [Name, Name, Name])).

write_system(Problem, Syntax, Axioms) :-
    forall(member(Name/Arity-syntax(Label, Token), Syntax),
           ( functor(Formula, Name, Arity),
             in_own_symbols(Problem, Formula, Own),
             functor(Own, OwnName, _),
             write_comment(OwnName),
             format("$c ~w $.~n", [Token]),
             write_statement(Syntax, [Label, '$a', wff], Formula, ['$.'])
           )),
    format("${~n  min $e |- ph $.~n  maj $e |- ( ph -> ps ) $.~n  ax-mp $a |- ps $.~n$}~n"),
    forall(member(Label-Axiom, Axioms), write_statement(Syntax, [Label, '$a', '|-'], Axiom, ['$.'])).

write_entry(Context, entry(Name, Statement, _), DTerm, Number, Next) :-
    atom_concat('lemmata-', Number, Label),
    write_theorem(Context, Name, Label, Statement, DTerm),
    Next is Number + 1.

write_theorem(Context, Comment, Label, Statement, DTerm) :-
    write_comment(Comment),
    arg(1, Context, Syntax),
    \+ \+ ( number_variables(Statement),
            instance(Context, DTerm, Statement, Tree),
            term_variables(Tree, Idle),
            maplist(=(0), Idle),
            phrase(proof(Syntax, Tree), Proof, ['$.']),
            write_statement(Syntax, [Label, '$p', '|-'], Statement, ['$='|Proof])
          ).

number_variables(Formula) :-
    term_variables(Formula, Variables),
    foldl(place, Variables, 0, _).

place(Place, Place, Next) :-
    Next is Place + 1.

instance(Context, d(Major, Minor), Formula, detached(Antecedent, Formula, OfMinor, OfMajor)) :-
    !,
    instance(Context, Major, i(Antecedent, Formula), OfMajor),
    instance(Context, Minor, Antecedent, OfMinor).
instance(context(_, Axioms, Lemmas), Cited, Formula, cited(Label, Values)) :-
    (   Cited = line(Number)
    ->  Place is Number + 1,
        arg(Place, Lemmas, Label-Schema)
    ;   arg(Cited, Axioms, Label-Schema)
    ),
    duplicate_term(Schema, Copy),
    term_variables(Copy, Values),
    unify_with_occurs_check(Copy, Formula).

proof(Syntax, detached(Antecedent, Formula, OfMinor, OfMajor)) -->
    foldl(built(Syntax), [Antecedent, Formula]),
    proof(Syntax, OfMinor),
    proof(Syntax, OfMajor),
    ['ax-mp'].
proof(Syntax, cited(Label, Values)) -->
    foldl(built(Syntax), Values),
    [Label].

built(Syntax, Formula) -->
    (   { integer(Formula) }
    ->  { variable_name(Formula, Name),
          atom_concat(w, Name, Label)
        }
    ;   { parts(Syntax, Formula, syntax(Label, _), Arguments) },
        foldl(built(Syntax), Arguments)
    ),
    [Label].

tokens(Syntax, Formula) -->
    (   { integer(Formula) }
    ->  { variable_name(Formula, Name) },
        [Name]
    ;   { parts(Syntax, Formula, syntax(_, Token), Arguments) },
        (   { Arguments = [Left, Right] }
        ->  ['('], tokens(Syntax, Left), [Token], tokens(Syntax, Right), [')']
        ;   [Token],
            foldl(tokens(Syntax), Arguments)
        )
    ).

parts(Syntax, Formula, Own, Arguments) :-
    Formula =.. [Name|Arguments],
    length(Arguments, Arity),
    memberchk(Name/Arity-Own, Syntax).

write_statement(Syntax, Before, Formula, After) :-
    \+ \+ ( number_variables(Formula),
            phrase(tokens(Syntax, Formula), Tokens, After),
            append(Before, Tokens, [First|Words]),
            write(First),
            maplist(write_word, Words),
            nl
          ).

write_word(Word) :-
    line_position(current_output, Column),
    atom_length(Word, Length),
    (   Column + Length > 78
    ->  format("~n    ~w", [Word])
    ;   format(" ~w", [Word])
    ).

%   Only plain characters stay, as $, ~ and the backquote have a meaning there.
write_comment(Text) :-
    atom_codes(Text, Codes),
    findall(Code,
            ( member(Own, Codes),
              (   Own < 128,
                  ( code_type(Own, alnum) ; memberchk(Own, ` *.-+>`) )
              ->  Code = Own
              ;   Code = 0'\s
              )
            ),
            Plain),
    format("$( ~s $)~n", [Plain]).
