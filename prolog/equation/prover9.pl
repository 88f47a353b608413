:- module(lemmata_prover9,
          [ prover9_input/3,            % +Equations, +Goal, -Input
            prover9_derivation/2        % +Output, -Lines
          ]).
:- use_module(library(apply), [convlist/3, foldl/4]).
:- use_module(library(dcg/basics), [integer//1, remainder//1, string//1, string_without//2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../cd/write', [joint_texts/3]).
:- use_module('../tptp/derivation').

/** <module> Unit equations for Prover9, and its proof as a derivation

A line of its proof is a number, a clause with attributes, and the steps that led to the clause:

    11 f(g(A),f(A,B)) = B.  [para(2(a,1),3(a,1,1)),rewrite([1(2)]),flip(a)].

Only the parents are read, as `expansion.pl` finds the places again.
*/

%!  prover9_input(+Equations, +Goal, -Input) is det.
%
%   Equations are Name-Equation, in symbols that need no quotes.
prover9_input(Equations, Goal, Input) :-
    with_output_to(string(Input),
                   ( format("set(prolog_style_variables).~nset(quiet).~nclear(print_given).~n"),
                     format("formulas(sos).~n"),
                     forall(member(Equation, Equations), write_clause(=, Equation)),
                     write_clause('!=', goal-Goal),
                     format("end_of_list.~n")
                   )).

write_clause(Sign, Name-(Left = Right)) :-
    joint_texts(term, [Left, Right], [LeftText, RightText]),
    format("~w ~w ~w # label(~w).~n", [LeftText, Sign, RightText, Name]).

%!  prover9_derivation(+Output, -Lines) is semidet.
%
%   Lines are as for parse_derivation/2. An input clause is derived from its label.
prover9_derivation(Output, Lines) :-
    split_string(Output, "\n", " \r", All),
    once(( append(_, [Opening|Texts], All),
           sub_string(Opening, _, _, _, "= PROOF =")
         )),
    convlist(proof_line, Texts, Lines).

proof_line(Text, line(Number, Literals, Source)) :-
    string_codes(Text, Codes),
    once(phrase(proof_line(Number, Clause, Source), Codes)),
    (   Clause = [0'$, 0'F|_]
    ->  Literals = []
    ;   format(string(Stated), "cnf(line, plain, ~s, stated).", [Clause]),
        parse_derivation(Stated, [line(_, Literals, _)])
    ).

proof_line(Number, Clause, Source) -->
    integer(Number),
    " ",
    string_without(`#.`, Clause),
    string(Attributes),
    ".  [",
    (   "assumption"
    ->  { phrase((string(_), "label(", string(Label), ")", remainder(_)), Attributes),
          atom_codes(Name, Label),
          Source = inference(copy, [Name])
        }
    ;   steps(_, Source)
    ),
    "].".

steps(Source0, Source) -->
    string_without(`(`, Word),
    "(",
    parents(Parents),
    ")",
    { atom_codes(Step, Word),
      step(Step, Parents, Source0, Source1)
    },
    (   ","
    ->  steps(Source1, Source)
    ;   { Source = Source1 }
    ).

%   The numbers outside any further brackets.
parents(Parents) -->
    (   integer(Parent)
    ->  { Parents = [Parent|More] },
        parents(More)
    ;   "("
    ->  parents(_),
        ")",
        parents(Parents)
    ;   [Code],
        { Code \== 0') }
    ->  parents(Parents)
    ;   { Parents = [] }
    ).

step(para, Parents, _, inference(pm, Parents)).
step(copy, [Parent], _, inference(copy, [Parent])).
step(back_rewrite, [Parent], _, inference(copy, [Parent])).
step(back_unit_del, [Parent], _, inference(copy, [Parent])).
step(xx_res, [Parent], _, inference(copy, [Parent])).
step(rewrite, Rules, Source0, Source) :-
    foldl(rewritten, Rules, Source0, Source).
step(flip, [], Source, Source).
step(xx, [], Source, Source).
step(resolve, Parents, _, inference(sr, Parents)).
step(unit_del, [Parent], Source, inference(sr, [Parent, Source])).

rewritten(Rule, Source, inference(rw, [Source, Rule])).
